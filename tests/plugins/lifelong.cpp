// Lifelong Planning A*, by Koenig and Likhachev, which runs backward in D* Lite. After each search
// it makes a cell of its path dearer, or bars it, or undoes that, and repairs the search.
#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

class Lifelong
{
public:
    static Description describe()
    {
        return {.id = "lifelong",
                .name = "LPA*",
                .features = PATHSCOPE_ALL_FEATURES & ~PATHSCOPE_FLOOD,
                .traits = PATHSCOPE_ADMISSIBLE | PATHSCOPE_CONSISTENT | PATHSCOPE_ORDER_BY_KEY,
                .parameters = {toggle("backward", "From the goal"),
                               toggle("tolls", "Dearer cells, as well as barred ones"),
                               toggle("parents", "Report parents, and not only keys", true)}};
    }

    Lifelong(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_isBackward(setup.value("backward") != 0)
        , m_hasTolls(setup.value("tolls") != 0)
        , m_reportsParents(setup.value("parents") != 0)
    {
        setup.traits |= m_hasTolls ? PATHSCOPE_OWN_COSTS | PATHSCOPE_OPTIMAL : PATHSCOPE_INCOMPLETE;
    }

    Answer search(Query query, Trace trace)
    {
        m_root = m_isBackward ? query.goal : query.start;
        m_target = m_isBackward ? query.start : query.goal;
        m_cells.assign(m_grid.cellCount(), {});
        m_open.clear();
        update(m_root, trace);
        Path path = repair(trace);
        Cell changed = noCell;
        for (int round = 1; round <= 6; ++round) {
            const bool undoes = round % 3 == 0 || path.size() < 3;
            if (!undoes)
                changed = path[1 + (path.size() - 2) * round / 7];
            if (changed == noCell)
                break;
            m_cells[changed].toll = undoes ? 1 : (m_hasTolls && round % 2 == 1 ? 8 : infiniteCost);
            update(changed, trace);
            path = repair(trace);
        }
        if (!m_isBackward)
            std::ranges::reverse(path);
        return {path, m_cells[m_target].g};
    }

private:
    struct Estimates
    {
        Cost g = infiniteCost;
        Cost rhs = infiniteCost;
        Cell parent = noCell;
        Cost toll = 1; ///< a factor on the step from its parent
    };

    Cost hOf(Cell cell) const { return m_grid.heuristicTo(m_target)(cell); }

    Key keyOf(Cell cell) const
    {
        const Cost least = std::min(m_cells[cell].g, m_cells[cell].rhs);
        return {least + hOf(cell), least};
    }

    void update(Cell cell, Trace trace)
    {
        Estimates& own = m_cells[cell];
        const Estimates before = own;
        own.rhs = cell == m_root ? 0 : infiniteCost;
        own.parent = noCell;
        for (const Step step : m_isBackward ? m_grid.steps(cell) : m_grid.reverseSteps(cell)) {
            if (const Cost rhs = m_cells[step.to].g + own.toll * step.cost; rhs < own.rhs) {
                own.rhs = rhs;
                own.parent = step.to;
            }
        }
        const bool isReported =
            m_reportsParents && (own.rhs != before.rhs || own.parent != before.parent);
        if (isReported && m_isBackward)
            trace.generateBackward(cell, own.parent, own.rhs, hOf(cell));
        else if (isReported)
            trace.generate(cell, own.parent, own.rhs, hOf(cell));

        if (own.g != own.rhs) {
            m_open.push(cell, keyOf(cell));
            m_isBackward ? trace.keyBackward(cell, keyOf(cell)) : trace.key(cell, keyOf(cell));
        } else if (m_open.remove(cell) || isReported) {
            m_isBackward ? trace.removeBackward(cell) : trace.remove(cell);
        }
    }

    /// Returns the path from the target to the root.
    Path repair(Trace trace)
    {
        while (m_open.topKey() < keyOf(m_target) || m_cells[m_target].g != m_cells[m_target].rhs) {
            const Cell cell = m_open.pop();
            Estimates& own = m_cells[cell];
            own.g = own.g > own.rhs ? own.rhs : infiniteCost;
            m_isBackward ? trace.expandBackward(cell, own.g) : trace.expand(cell, own.g);
            update(cell, trace);
            for (const Step step : m_isBackward ? m_grid.reverseSteps(cell) : m_grid.steps(cell))
                update(step.to, trace);
        }
        Path path;
        for (Cell cell = m_target; cell != noCell && m_cells[cell].g != infiniteCost;
             cell = m_cells[cell].parent)
            path.push_back(cell);
        return path;
    }

    Grid m_grid;
    bool m_isBackward;
    bool m_hasTolls;
    bool m_reportsParents;
    Cell m_root = noCell;
    Cell m_target = noCell;
    std::vector<Estimates> m_cells;
    KeyedList m_open;
};

PATHSCOPE_PLUGIN(Lifelong)
