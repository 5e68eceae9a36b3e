// A* over more than cells, with one mistake for each check of that. Each mistake brings the sort
// of search that it can happen in. A note comes just before the event to blame.
#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

class MistakenNodes
{
public:
    static Description describe()
    {
        return {.id = "mistaken-nodes",
                .name = "Mistaken nodes",
                .parameters = {choice("mistake", "Mistake",
                                      "cheap-link|cheap-step|segment|bound|flawed-solution|"
                                      "own-bound|cheaper-path|key-order|tie-order|inconsistent-h|"
                                      "inadmissible-h|claimed-cost"),
                               toggle("planted", "Make the mistake", true)}};
    }

    MistakenNodes(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_mistake(Mistake(int(setup.value("mistake"))))
        , m_isPending(setup.value("planted") != 0)
    {
        setup.traits = aStarTraits | PATHSCOPE_ORDER_BY_KEY;
        if (m_mistake <= Mistake::CheapStep)
            setup.traits |= PATHSCOPE_SHORTCUTS;
        else if (m_mistake == Mistake::Segment)
            setup.traits = (setup.traits & ~PATHSCOPE_OPTIMAL) | PATHSCOPE_INCOMPLETE;
        else if (m_mistake >= Mistake::OwnBound)
            setup.traits |= PATHSCOPE_OWN_COSTS;
        if (m_mistake == Mistake::Inadmissible)
            setup.traits &= ~PATHSCOPE_CONSISTENT;
        if (m_mistake == Mistake::CheapLink)
            reportHops(setup.trace());
        m_wasPending = m_isPending;
    }

    Answer search(Query query, Trace trace)
    {
        m_isPending = m_wasPending;
        m_nodes.clear();
        m_open.clear();
        m_goal = query.goal;
        m_dipped = noNode;
        open(nodeOf({query.start}), noNode, 0, trace);
        while (!m_open.isEmpty()) {
            const Node node = take(trace);
            m_nodes.close(node);
            trace.expand(node, m_nodes.g(node));
            if (m_nodes.state(node).cell == query.goal)
                return finish(node, trace);
            for (const Move& move : movesFrom(m_nodes.state(node)))
                relax(node, move, trace);
        }
        return {};
    }

private:
    enum class Mistake {
        CheapLink, // These have shortcuts,
        CheapStep,
        Segment, // this has real coordinates,
        Bound,
        FlawedSolution,
        OwnBound, // these have their own costs,
        CheaperPath,
        KeyOrder, // and these have headings as well.
        TieOrder,
        Inconsistent,
        Inadmissible,
        ClaimedCost
    };

    struct State
    {
        Cell cell = noCell;
        int heading = -1;

        bool operator==(const State&) const = default;
    };

    struct Move
    {
        State to;
        Cost cost = 0;
    };

    /// True once, for the chosen mistake.
    bool errs(Mistake mistake, Trace trace)
    {
        if (m_mistake != mistake || !std::exchange(m_isPending, false))
            return false;
        trace.note("next");
        return true;
    }

    RealPoint pointOf(Cell cell) const
    {
        return RealPoint(m_grid.pointOf(cell)) + RealPoint(0.1, -0.2);
    }

    Node nodeOf(State state)
    {
        return m_mistake == Mistake::Segment ? m_nodes.nodeOf(state, pointOf(state.cell))
                                             : m_nodes.nodeOf(state, state.cell);
    }

    /// Two steps in one direction.
    std::vector<Move> hopsFrom(Cell cell) const
    {
        std::vector<Move> hops;
        for (const Step first : m_grid.steps(cell)) {
            for (const Step second : m_grid.steps(first.to)) {
                if (second.direction == first.direction)
                    hops.push_back({{second.to}, first.cost + second.cost});
            }
        }
        return hops;
    }

    void reportHops(Trace trace)
    {
        for (Cell cell = 0; cell < m_grid.cellCount(); ++cell) {
            for (const Move& hop : m_grid.contains(cell) ? hopsFrom(cell) : std::vector<Move>()) {
                if (errs(Mistake::CheapLink, trace))
                    m_cheapHop = {cell, hop.to.cell};
                trace.link(hop.to.cell, cell, claimedCost(cell, hop));
            }
        }
    }

    Cost claimedCost(Cell from, const Move& move) const
    {
        return m_cheapHop == std::pair(from, move.to.cell) ? 0.99 * move.cost : move.cost;
    }

    std::vector<Move> movesFrom(State state) const
    {
        std::vector<Move> moves;
        if (m_mistake == Mistake::Segment) {
            for (int direction = 0; direction < 8; ++direction) {
                const Cell to = m_grid.neighbour(state.cell, direction);
                if (m_grid.contains(to))
                    moves.push_back({{to}, Grid::segmentCost(pointOf(state.cell), pointOf(to))});
            }
            return moves;
        }
        if (m_mistake <= Mistake::CheapStep)
            moves = hopsFrom(state.cell);
        for (const Step step : m_grid.steps(state.cell)) {
            const int heading = m_mistake >= Mistake::KeyOrder ? step.direction : -1;
            const int factor = m_mistake >= Mistake::OwnBound ? 2 + (heading != state.heading) : 1;
            moves.push_back({{step.to, heading}, factor * step.cost});
        }
        return moves;
    }

    void relax(Node from, const Move& move, Trace trace)
    {
        const Cell cell = m_nodes.state(from).cell;
        const Node to = nodeOf(move.to);
        Cost cost = claimedCost(cell, move);
        if (m_mistake >= Mistake::OwnBound) {
            const bool isPassedOver = move.to.cell == m_goal && errs(Mistake::CheaperPath, trace);
            trace.link(to, from, cost);
            if (isPassedOver)
                return;
        }
        if (!m_nodes.isReached(to)) {
            if (cost == infiniteCost && errs(Mistake::Segment, trace))
                cost = m_grid.distance(cell, move.to.cell);
            if (m_grid.distance(cell, move.to.cell) >= 2 && errs(Mistake::CheapStep, trace))
                cost *= 0.99;
        }
        if (!m_nodes.isClosed(to) && m_nodes.g(from) + cost < m_nodes.g(to))
            open(to, from, m_nodes.g(from) + cost, trace);
    }

    void open(Node node, Node parent, Cost g, Trace trace)
    {
        if (m_open.size() > 3 && errs(Mistake::Inconsistent, trace))
            m_dipped = node;
        const bool isBlind = node == m_dipped || m_mistake == Mistake::Segment;
        Cost h = isBlind ? 0 : m_grid.heuristicTo(m_goal)(m_nodes.state(node).cell);
        if (errs(Mistake::Inadmissible, trace))
            h *= 4;
        m_nodes.reach(node, g, parent);
        m_open.push(node, {g + h, h});
        trace.generate(node, parent, g, h);
        trace.key(node, {g + h, h});
    }

    Node take(Trace trace)
    {
        const Key least = m_open.topKey();
        for (const auto [key, node] : m_open.entries()) {
            const Mistake mistake = key.first > least.first ? Mistake::KeyOrder : Mistake::TieOrder;
            if (least < key && errs(mistake, trace)) {
                m_open.remove(node);
                return node;
            }
        }
        return m_open.pop();
    }

    Answer finish(Node end, Trace trace)
    {
        const Cost g = m_nodes.g(end);
        if (m_mistake == Mistake::Segment)
            return m_nodes.pathTo(end, [this](State state) { return pointOf(state.cell); });
        const Path path = withoutHops(m_nodes.pathTo(end, &State::cell));
        if (errs(Mistake::Bound, trace) || errs(Mistake::OwnBound, trace)) {
            Path detour = path;
            detour.insert(detour.begin(), {path[0], path[1]});
            Trace::solution({detour, 1.2 * g}, 1.01);
        } else if (errs(Mistake::FlawedSolution, trace)) {
            Trace::solution(Path{path.front(), path.back()});
        } else if (errs(Mistake::ClaimedCost, trace)) {
            trace.solution(end, g);
            return {path, 0.9 * g};
        }
        Trace::solution({path, g}, 1);
        return {path, g};
    }

    Path withoutHops(const Path& route) const
    {
        Path path;
        for (const Cell cell : route) {
            if (!path.empty() && m_grid.distance(path.back(), cell) >= 2)
                path.push_back((path.back() + cell) / 2);
            path.push_back(cell);
        }
        return path;
    }

    Grid m_grid;
    Mistake m_mistake;
    bool m_isPending;
    bool m_wasPending = false; ///< when preparing ended
    std::pair<Cell, Cell> m_cheapHop;
    StateTable<State> m_nodes;
    KeyedList m_open;
    Cell m_goal = noCell;
    Node m_dipped = noNode;
};

PATHSCOPE_PLUGIN(MistakenNodes)
