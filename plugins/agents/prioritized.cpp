// SPDX-License-Identifier: MIT
// Prioritized planning, after Erdmann and Lozano-Pérez, over the safe intervals of Phillips and
// Likhachev. To arrive early in an interval is never worse, so each is one state, and g is the
// time.
#include "drawing.hpp"

#include <numeric>
#include <pathscope/sdk.hpp>

using namespace pathscope::mapf;

constexpr const char* pseudocode = R"(
for each agent, in order:                           @reset @note
  put its start on the frontier                     @start
  while the frontier is not empty:
    take the safe interval n of least f = g + h     @expand
    if it can stay on its goal: reserve its path    @solution
    for each safe interval m of a neighbour:
      g′ ← the earliest arrival in m, after waiting
      if g′ < g(m): g(m) ← g′                       @generate @improve
  if it has no path: put it first, and start again  @fail
return the paths                                    @goal
)";

class Prioritized
{
public:
    static Description describe()
    {
        return {.id = "prioritized",
                .name = "Prioritized planning",
                .summary = "Plans one agent after another, each around the paths of those before "
                           "it. It is quick, but may miss a plan that exists.",
                .features = 0,
                .traits = PATHSCOPE_INCOMPLETE | PATHSCOPE_WAITS | PATHSCOPE_OWN_COSTS,
                .parameters = {choice("order", "Who goes first", "given|nearest|farthest"),
                               number("restarts", "Restarts", 100, 0, 1e6)},
                .pseudocode = pseudocode};
    }

    Prioritized(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_reserved(grid)
        , m_open(grid)
        , m_order(Order(int(setup.value("order"))))
        , m_mostRestarts(int(setup.value("restarts")))
    {}

    Plan searchAgents(Agents agents, Trace trace)
    {
        const Measure restarts = Trace::measure("restarts");
        std::vector<std::size_t> order = firstOrder(agents);
        Plan plan(agents.size());
        m_reserved.clear();
        for (auto next = order.begin(); next != order.end();) {
            if (trace.isRecording())
                showTurn(*next, agents, {order.begin(), next}, plan, trace);
            plan[*next] = findPath(agents[*next], trace);
            if (!plan[*next].empty()) {
                m_reserved.reserve(plan[*next++]);
            } else if (next == order.begin() || restarts.value() >= m_mostRestarts) {
                return {};
            } else {
                std::rotate(order.begin(), next, next + 1);
                next = order.begin();
                m_reserved.clear();
                restarts.add();
            }
        }
        return plan;
    }

private:
    enum class Order { Given, Nearest, Farthest };

    /// A cell, during one of its safe intervals.
    struct Stay
    {
        Cell cell;
        Time until;

        bool operator==(const Stay&) const = default;
    };

    std::vector<std::size_t> firstOrder(Agents agents) const
    {
        std::vector<std::size_t> order(agents.size());
        std::iota(order.begin(), order.end(), 0);
        if (m_order == Order::Given)
            return order;
        std::vector<Time> distances;
        for (const Agent agent : agents)
            distances.push_back(DistanceTable(m_grid, agent.goal).distance(agent.start));
        std::ranges::stable_sort(order, {}, [&](std::size_t agent) {
            return m_order == Order::Nearest ? distances[agent] : -distances[agent];
        });
        return order;
    }

    Path findPath(Agent agent, Trace trace)
    {
        const DistanceTable toGoal(m_grid, agent.goal);
        const Trace::Field safeFrom = trace.field("safe from");
        const Trace::Field safeUntil = trace.field("safe until");
        const auto open = [&](Cell cell, Interval safe, Node parent, Time arrival) {
            const Node node = m_nodes.nodeOf({cell, safe.last}, cell);
            if (!m_nodes.improve(node, arrival, parent))
                return;
            m_open.push(node, arrival, toGoal.distance(cell));
            trace.generate(node, parent, arrival, toGoal.distance(cell));
            trace.set(safeFrom, node, safe.first);
            if (safe.last != never)
                trace.set(safeUntil, node, safe.last);
        };

        m_nodes.clear();
        m_open.clear();
        if (toGoal.distance(agent.start) != never)
            open(agent.start, m_reserved.safeIntervals(agent.start).front(), noNode, 0);
        while (const auto node = m_open.popAndClose(m_nodes)) {
            const auto [cell, until] = m_nodes.state(*node);
            const auto now = Time(m_nodes.g(*node));
            trace.expand(*node, now);
            if (cell == agent.goal && until == never) {
                trace.solution(*node, now);
                return pathTo(*node);
            }
            for (const Step step : m_grid.steps(cell)) {
                for (const Interval safe : m_reserved.safeIntervals(step.to)) {
                    const Time latest = std::min(until + 1, safe.last);
                    Time arrival = std::max(now + 1, safe.first);
                    while (arrival <= latest && !m_reserved.canMove(cell, step.to, arrival))
                        ++arrival;
                    if (arrival <= latest)
                        open(step.to, safe, *node, arrival);
                }
            }
        }
        return {};
    }

    /// The agent waits in each cell until it is time to enter the next.
    Path pathTo(Node last) const
    {
        Path path(std::size_t(m_nodes.g(last)) + 1);
        auto end = path.end();
        for (Node node = last; node != noNode; node = m_nodes.parent(node)) {
            const auto arrival = path.begin() + Time(m_nodes.g(node));
            std::fill(arrival, std::exchange(end, arrival), m_nodes.state(node).cell);
        }
        return path;
    }

    void showTurn(std::size_t agent, Agents agents, std::span<const std::size_t> earlier,
                  const Plan& plan, Trace trace) const
    {
        constexpr std::size_t mostPathsShown = 20;
        trace.reset();
        trace.note("Agent " + std::to_string(agent), agents[agent].start);
        trace.draw(trace.layer("goal"), Shape::circle(m_grid.pointOf(agents[agent].goal), 0.45));
        for (const std::size_t other : earlier.last(std::min(earlier.size(), mostPathsShown)))
            trace.draw(trace.layer("paths"), shapeOfPath(m_grid, plan[other]));
    }

    Grid m_grid;
    ReservationTable m_reserved;
    StateTable<Stay> m_nodes;
    OpenList m_open;
    Order m_order;
    int m_mostRestarts;
};

PATHSCOPE_PLUGIN(Prioritized)
