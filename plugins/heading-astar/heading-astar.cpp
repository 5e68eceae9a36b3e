// SPDX-License-Identifier: MIT
#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

constexpr const char* pseudocode = R"(
put the start on the frontier              @start
while the frontier is not empty:
  take the state n of least f = g + h      @expand
  if n is at the goal: return its path     @goal
  for each step, to a cell and heading m:
    g′ ← g(n) + cost(n, m) + turning
    if m is new: add it with g′            @generate
    else if g′ < g(m): g(m) ← g′           @improve
there is no path                           @fail
)";

class HeadingAStar
{
public:
    static Description describe()
    {
        return {.id = "heading-astar",
                .name = "A* with headings",
                .summary = "A* for a vehicle that pays to turn. A state is a cell and the heading "
                           "of the step into it, so a cell may be expanded once for each heading. "
                           "The first step turns for nothing.",
                .traits = aStarTraits | PATHSCOPE_OWN_COSTS,
                .parameters = {number("turn", "Cost of turning 45 degrees", 0.5, 0, 1e6)},
                .pseudocode = pseudocode};
    }

    HeadingAStar(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_open(grid)
        , m_turnCost(setup.value("turn"))
    {}

    Answer search(Query query, Trace trace)
    {
        const Heuristic heuristic = m_grid.heuristicTo(query.goal);
        const Trace::Field heading = trace.field("heading");
        const auto open = [&](Pose pose, Node parent, Cost g) {
            const Node node = m_nodes.nodeOf(pose, pose.cell, names[pose.heading]);
            const bool isNew = !m_nodes.isReached(node);
            if (!m_nodes.improve(node, g, parent))
                return;
            const Cost h = heuristic(pose.cell);
            m_open.push(node, g, h);
            trace.generate(node, parent, g, h);
            if (isNew && pose.heading != anyHeading)
                trace.set(heading, node, degrees[pose.heading]);
        };

        m_nodes.clear();
        m_open.clear();
        open({query.start, anyHeading}, noNode, 0);
        while (const auto node = m_open.popAndClose(m_nodes)) {
            const Pose pose = m_nodes.state(*node);
            const Cost g = m_nodes.g(*node);
            trace.expand(*node, g);
            if (pose.cell == query.goal) {
                measureTurns(m_nodes.pathTo(*node));
                return {m_nodes.pathTo(*node, &Pose::cell), g};
            }
            for (const Step step : m_grid.steps(pose.cell)) {
                const Cost turning = m_turnCost * turnsBetween(pose.heading, step.direction);
                open({step.to, step.direction}, *node, g + step.cost + turning);
            }
        }
        return {};
    }

private:
    struct Pose
    {
        Cell cell;
        int heading; ///< a PathscopeDirection, or anyHeading at the start

        bool operator==(const Pose&) const = default;
    };

    static constexpr int anyHeading = 8;
    static constexpr int degrees[] = {0, 90, 180, 270, 45, 135, 225, 315};
    static constexpr std::string_view names[] = {"N",  "E",  "S",  "W",    "NE",
                                                 "SE", "SW", "NW", "start"};

    /// In turns of 45 degrees, the shorter way round.
    static int turnsBetween(int from, int to)
    {
        if (from == anyHeading)
            return 0;
        const int angle = std::abs(degrees[to] - degrees[from]);
        return std::min(angle, 360 - angle) / 45;
    }

    static void measureTurns(const std::vector<Pose>& path)
    {
        const Measure turns = Trace::measure("turns");
        for (std::size_t index = 1; index < path.size(); ++index)
            turns.add(turnsBetween(path[index - 1].heading, path[index].heading));
    }

    Grid m_grid;
    StateTable<Pose> m_nodes;
    OpenList m_open;
    Cost m_turnCost;
};

PATHSCOPE_PLUGIN(HeadingAStar)
