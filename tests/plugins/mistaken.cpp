// Dijkstra's algorithm with one mistake for each check. A note comes just before the event to
// blame.
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

class Mistaken
{
public:
    static Description describe()
    {
        return {.id = "mistaken",
                .name = "Mistaken",
                .traits = aStarTraits,
                .parameters = {choice(
                    "mistake", "Mistake",
                    "wrong-g|off-map|illegal-move|unknown-parent|parent-cycle|inadmissible-h|"
                    "inconsistent-h|"
                    "out-of-order|repeated-expansion|not-a-number|nan-h|nan-expansion|"
                    "broken-path|suboptimal-path|false-no-path")}};
    }

    Mistaken(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_nodes(grid)
        , m_open(grid)
        , m_mistake(Mistake(int(setup.value("mistake"))))
    {}

    Path search(Query query, Trace trace)
    {
        m_nodes.clear();
        m_open.clear();
        open(query.start, noCell, 0, 0, trace);
        for (int count = 1; const auto cell = m_open.popAndClose(m_nodes); ++count) {
            const Cost g = m_nodes.g(*cell);
            trace.expand(*cell, g);
            if (*cell == query.goal)
                return finish(m_nodes.pathTo(query.goal), trace);
            for (const Step step : m_nodes.improving(m_grid.steps(*cell), g)) {
                if (count >= 5 && m_pending)
                    err(*cell, step, query, trace);
                else
                    open(step.to, *cell, g + step.cost, 0, trace);
            }
        }
        return {};
    }

private:
    enum class Mistake {
        WrongG,
        OffMap,
        IllegalMove,
        UnknownParent,
        Cycle,
        Inadmissible,
        Inconsistent,
        OutOfOrder,
        Repeated,
        NanG,
        NanH,
        NanExpansion,
        BrokenPath,
        Suboptimal,
        FalseNoPath
    };

    void open(Cell cell, Cell parent, Cost g, Cost h, Trace trace)
    {
        m_nodes.reach(cell, g, parent);
        m_open.push(cell, g, h);
        trace.generate(cell, parent, g, h);
    }

    void err(Cell cell, Step step, Query query, Trace trace)
    {
        m_pending = false;
        const Cost g = m_nodes.g(cell) + step.cost;
        const bool isInTheGeneration = m_mistake == Mistake::WrongG
                                       || m_mistake == Mistake::Inadmissible
                                       || m_mistake == Mistake::UnknownParent;
        if (!isInTheGeneration)
            open(step.to, cell, g, 0, trace);
        if (m_mistake == Mistake::Inconsistent)
            trace.generate(cell, m_nodes.parent(cell), m_nodes.g(cell), 2 * step.cost);
        if (m_mistake < Mistake::BrokenPath)
            trace.note("next");
        switch (m_mistake) {
        case Mistake::WrongG:
            open(step.to, cell, g - step.cost / 4, 0, trace);
            break; // Its descendants inherit this.
        case Mistake::OffMap:
            trace.generate(m_grid.cellAt({-1, 0}), cell, g);
            break;
        case Mistake::IllegalMove:
            trace.generate(query.goal, cell, 1000 * step.cost);
            break;
        case Mistake::UnknownParent:
            trace.generate(step.to, query.goal, g);
            m_nodes.reach(step.to, g, cell);
            m_open.push(step.to, g, 0);
            break;
        case Mistake::Cycle:
            trace.generate(m_nodes.parent(cell), cell, g);
            break;
        case Mistake::Inadmissible:
            open(step.to, cell, g, 1000 * step.cost, trace);
            break;
        case Mistake::Inconsistent:
            trace.generate(step.to, cell, g);
            break;
        case Mistake::OutOfOrder:
            trace.expand(step.to, g);
            m_nodes.close(step.to);
            break;
        case Mistake::Repeated:
            trace.expand(cell, m_nodes.g(cell));
            break;
        case Mistake::NanG:
            trace.generate(step.to, cell, NAN);
            trace.expand(step.to, NAN); // This only repeats it.
            break;
        case Mistake::NanH:
            trace.generate(step.to, cell, g, NAN);
            break;
        case Mistake::NanExpansion:
            trace.expand(step.to, NAN);
            break;
        default:
            break;
        }
    }

    Path finish(Path path, Trace trace)
    {
        m_pending = true;
        if (m_mistake < Mistake::BrokenPath || path.size() < 3)
            return path;
        trace.note("next");
        trace.solution(path.back(), m_nodes.g(path.back()));
        if (m_mistake == Mistake::BrokenPath)
            path.erase(path.begin() + 1, path.end() - 1);
        else if (m_mistake == Mistake::Suboptimal)
            path.insert(path.begin(), {path[0], path[1]});
        else
            path.clear();
        return path;
    }

    Grid m_grid;
    NodeTable m_nodes;
    OpenList m_open;
    Mistake m_mistake;
    bool m_pending = true;
};

PATHSCOPE_PLUGIN(Mistaken)
