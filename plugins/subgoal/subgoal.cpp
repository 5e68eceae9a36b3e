// SPDX-License-Identifier: MIT
// A subgoal graph, by Uras, Koenig and Hernández, under a contraction hierarchy, by Geisberger,
// Sanders, Schultes and Delling.
//
//     subgoals.hpp      the cells at which a path may have to bend
//     lookout.hpp       which of them a cell is joined to
//     sweeps.hpp        where it need not look for them
//     contraction.hpp   their levels, and the shortcuts past each
//     hierarchy.hpp     the result, laid out for searching and for unpacking
//     climb.hpp         the search upward from one end
#include "climb.hpp"
#include "drawing.hpp"

constexpr const char* pseudocode = R"(
once: rank the corners, add shortcuts  @prepared
if no wall is in the way: walk there
join start and goal to their corners   @start
for each corner n reached, low to high:
  if the climbs meet at n: keep best   @note
  if n cannot beat that: drop it       @remove
  from the start: expand n             @expand
    follow its taut edges upward       @generate
  from the goal: expand n              @expand-backward
    follow its taut edges upward       @generate-backward
unpack the best meeting's shortcuts    @goal
if they never met, there is no path    @fail
)";

class SubgoalSearch
{
public:
    static Description describe()
    {
        return {.id = "subgoal",
                .name = "Subgoal hierarchy",
                .summary = "Joins the corners of walls into a graph, once, ranks them, and adds "
                           "shortcuts past the lower ones. A search only climbs, from both ends, "
                           "and so finds a cheapest path among very few nodes.",
                .features = PATHSCOPE_DIAGONALS,
                .traits = PATHSCOPE_OPTIMAL | PATHSCOPE_EXPANDS_ONCE | PATHSCOPE_SHORTCUTS,
                .pseudocode = pseudocode};
    }

    SubgoalSearch(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_subgoals(m_grid)
        , m_lookout(m_grid, m_subgoals)
        , m_hierarchy(contractedGraph(setup.trace()), m_subgoals)
        , m_fromStart(m_subgoals, m_hierarchy)
        , m_fromGoal(m_subgoals, m_hierarchy)
    {
        Trace::measure("subgoals").set(m_subgoals.count());
        Trace::measure("upward_edges").set(double(m_hierarchy.edgeCount()));
    }

    Path search(Query query, Trace trace)
    {
        Reporter<End::Start> forward(m_grid, m_subgoals, trace);
        Reporter<End::Goal> backward(m_grid, m_subgoals, trace);
        forward.begin(query.start);
        backward.begin(query.goal);

        // The graph has no way between ends that are direct to each other.
        const Dogleg dogleg = doglegOf(m_grid, query.start, query.goal);
        if (isFree(m_grid, query.start, dogleg)) {
            forward.expand(query.start, 0);
            return pathThrough(m_grid, std::array{query.start, query.goal}, dogleg.length());
        }

        const Meeting best = climb(query, forward, backward, trace);
        if (best.subgoal == noSubgoal)
            return {};
        findRoute(best.subgoal);
        drawRoute(m_route, m_subgoals, m_grid, trace);
        unpackRoute(query);
        return pathThrough(m_grid, m_waypoints, best.length);
    }

private:
    struct Meeting
    {
        Subgoal subgoal = noSubgoal;
        Length length = noLength;
    };

    Contracted contractedGraph(Trace trace)
    {
        Graph graph = subgoalGraph(m_subgoals, m_lookout);
        drawGraph(graph, m_subgoals, m_grid, trace);
        Contracted contracted = Contraction::of(std::move(graph), m_subgoals);
        drawLevels(contracted.levels, m_subgoals, m_grid, trace);
        return contracted;
    }

    /// The two climbs rise abreast, so that an early meeting spares them the dense top levels.
    Meeting climb(Query query, Reporter<End::Start>& forward, Reporter<End::Goal>& backward,
                  Trace trace)
    {
        Meeting best;
        const auto meet = [&](const Climb& other, Subgoal subgoal, Length g) {
            if (const Length length = g + other.g(subgoal); length < best.length) {
                best = {subgoal, length};
                if (trace.isRecording())
                    trace.note("The climbs meet, by the shortest path so far",
                               m_subgoals.cellOf(subgoal));
            }
        };
        const auto judgeAgainst = [&](const Climb& other, Cell target) {
            return [&, target](Subgoal subgoal, Length g) {
                meet(other, subgoal, g);
                return best.length == noLength
                       || g + doglegOf(m_grid, m_subgoals.cellOf(subgoal), target).length()
                              < best.length;
            };
        };

        m_fromStart.begin(query.start, m_lookout, forward, [](Subgoal, Length) {});
        m_fromGoal.begin(query.goal, m_lookout, backward,
                         [&](Subgoal subgoal, Length g) { meet(m_fromStart, subgoal, g); });
        const auto ofStart = m_fromStart.frontier();
        const auto ofGoal = m_fromGoal.frontier();
        for (std::size_t word = 0; word < ofStart.size(); ++word) {
            if ((ofStart[word] | ofGoal[word]) != 0) {
                m_fromStart.take(word, forward, judgeAgainst(m_fromGoal, query.goal));
                m_fromGoal.take(word, backward, judgeAgainst(m_fromStart, query.start));
            }
        }
        forward.finish();
        backward.finish();
        return best;
    }

    void findRoute(Subgoal top)
    {
        m_route.clear();
        for (Subgoal next = top; next != noSubgoal; next = m_fromStart.parent(next))
            m_route.push_back(next);
        std::ranges::reverse(m_route);
        for (Subgoal next = m_fromGoal.parent(top); next != noSubgoal;
             next = m_fromGoal.parent(next))
            m_route.push_back(next);
    }

    void unpackRoute(Query query)
    {
        m_waypoints = {query.start, m_subgoals.cellOf(m_route.front())};
        for (std::size_t index = 1; index < m_route.size(); ++index)
            m_hierarchy.unpack(m_route[index - 1], m_route[index], m_waypoints);
        m_waypoints.push_back(query.goal);
    }

    Grid m_grid;
    Subgoals m_subgoals;
    Lookout m_lookout;
    Hierarchy m_hierarchy;
    Climb m_fromStart;
    Climb m_fromGoal;
    std::vector<Subgoal> m_route;  ///< up to the best meeting, and down from it
    std::vector<Cell> m_waypoints; ///< the same with its ends, and with no shortcuts
};

PATHSCOPE_PLUGIN(SubgoalSearch)
