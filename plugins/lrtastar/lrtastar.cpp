// SPDX-License-Identifier: MIT
// Korf's Learning Real-Time A*, with Koenig and Sun's larger look-ahead (LSS-LRTA*).
#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

constexpr const char* pseudocode = R"(
stand on the start                      @start
until the goal is reached:              @replan @goal
  look a few cells ahead with A*        @expand @reset
    their neighbours join the rim       @generate
  raise their h by way of the rim       @remove
  move to the rim's cell of least f     @move @push @pop
give up if there is no rim              @fail
)";

class LrtaStar
{
public:
    static Description describe()
    {
        return {.id = "lrtastar",
                .name = "LRTA*",
                .summary = "Looks only a few cells ahead, raises their h to what it saw there, and "
                           "moves to the most promising cell on the rim. So it fills a dead end "
                           "with learnt h until the way out is the cheapest.",
                .features = PATHSCOPE_ALL_FEATURES & ~PATHSCOPE_FLOOD,
                .traits = PATHSCOPE_REAL_TIME | PATHSCOPE_INCOMPLETE,
                .parameters = {number("lookahead", "Cells to look ahead", 16, 1, 1e6)},
                .pseudocode = pseudocode};
    }

    LrtaStar(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_lookahead(std::size_t(setup.value("lookahead")))
        , m_nodes(grid)
        , m_learnt(grid.cellCount())
    {}

    /// What it has learnt holds while cells only get dearer, and is a fair guess otherwise.
    void update(Changes changes, Trace trace)
    {
        m_isRobot = true;
        if (changes.goal != m_goal) {
            trace.reset();
            aimAt(changes.goal);
        }
    }

    Path search(Query query, Trace trace)
    {
        if (!std::exchange(m_isRobot, false))
            return walkAlone(query, trace);
        for (const KeyedList::Entry& entry : m_open.entries())
            trace.remove(entry.node);
        return nextLeg(query.start, trace, trace);
    }

private:
    void aimAt(Cell goal)
    {
        m_goal = goal;
        m_heuristic = m_grid.heuristicTo(goal);
        std::ranges::fill(m_learnt, 0);
        m_open.clear();
    }

    Cost h(Cell cell) const { return std::max(m_heuristic(cell), m_learnt[cell]); }

    /// Looks ahead, learns, and returns the path to the best cell on the rim.
    Path nextLeg(Cell here, Trace looking, Trace trace)
    {
        lookAhead(here, looking);
        if (m_open.isEmpty())
            return {};
        learn(trace);
        return m_nodes.pathTo(m_open.top());
    }

    /// A* that stops early.
    void lookAhead(Cell here, Trace trace)
    {
        const auto open = [&](Cell cell, Cell parent, Cost g) {
            m_nodes.reach(cell, g, parent);
            m_open.push(cell, {g + h(cell), h(cell)});
            trace.generate(cell, parent, g, h(cell));
        };
        m_nodes.clear();
        m_open.clear();
        m_closed.clear();
        open(here, noCell, 0);
        while (!m_open.isEmpty() && m_open.top() != m_goal && m_closed.size() < m_lookahead) {
            const Cell cell = m_closed.emplace_back(m_open.pop());
            const Cost g = m_nodes.g(cell);
            m_nodes.close(cell);
            trace.expand(cell, g);
            for (const Step step : m_nodes.improving(m_grid.steps(cell), g))
                open(step.to, cell, g + step.cost);
        }
    }

    /// Each closed cell's h rises to the least cost of reaching the rim and going on from there.
    void learn(Trace trace)
    {
        const Trace::Layer layer = trace.layer("learnt h");
        m_settled.clear();
        m_inward.clear();
        for (const KeyedList::Entry& entry : m_open.entries())
            m_inward.push(entry.node, {h(entry.node)});
        while (!m_inward.isEmpty()) {
            const Cost value = m_inward.topKey().first;
            const Cell cell = m_inward.pop();
            m_settled.reach(cell, value);
            if (value > h(cell)) {
                m_raised.add(value - h(cell));
                m_learnt[cell] = value;
                trace.paint(layer, cell, value);
            }
            for (const Step step : m_grid.reverseSteps(cell)) {
                const Key key{value + step.cost};
                if (m_nodes.isClosed(step.to) && !m_settled.isReached(step.to)
                    && key < m_inward.key(step.to))
                    m_inward.push(step.to, key);
            }
        }
    }

    /// With no robot to move it walks by itself, and answers with its way less the loops.
    Path walkAlone(Query query, Trace trace)
    {
        aimAt(query.goal);
        PathscopeTrace unrecorded{};
        const Measure walked = Trace::measure("walked");
        std::vector<bool> isOnPath(m_grid.cellCount());
        Path path;
        std::vector<Cost> costs;
        const auto enter = [&](Cell cell, Cost cost) {
            if (isOnPath[cell]) {
                for (; path.back() != cell; path.pop_back(), costs.pop_back()) {
                    isOnPath[path.back()] = false;
                    trace.popPath(path.back());
                }
                return;
            }
            costs.push_back(cost + (costs.empty() ? 0 : costs.back()));
            trace.pushPath(cell, path.empty() ? noCell : path.back(), costs.back(), h(cell));
            isOnPath[path.emplace_back(cell)] = true;
        };
        enter(query.start, 0);
        // It cannot tell a goal that is cut off from one that is hard to find.
        for (std::size_t legs = 0; path.back() != query.goal; ++legs) {
            const Path leg = nextLeg(path.back(), Trace(unrecorded), trace);
            if (leg.empty() || legs > mostLegsPerCell * m_grid.cellCount() / m_lookahead + 100)
                return {};
            for (std::size_t index = 1; index < leg.size(); ++index) {
                for (const Step step : m_grid.steps(leg[index - 1])) {
                    if (step.to == leg[index])
                        enter(step.to, step.cost);
                }
            }
            walked.add(m_nodes.g(leg.back()));
        }
        return path;
    }

    static constexpr std::size_t mostLegsPerCell = 200;

    Grid m_grid;
    std::size_t m_lookahead;
    NodeTable m_nodes;
    NodeTable m_settled{m_grid};
    KeyedList m_open;
    KeyedList m_inward;
    std::vector<Cell> m_closed;
    std::vector<Cost> m_learnt;
    Cell m_goal = noCell;
    Heuristic m_heuristic = m_grid.heuristicTo(noCell);
    Measure m_raised = Trace::measure("learnt");
    bool m_isRobot = false;
};

PATHSCOPE_PLUGIN(LrtaStar)
