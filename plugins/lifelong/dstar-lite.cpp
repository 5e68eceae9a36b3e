// SPDX-License-Identifier: MIT
// The search itself is in lifelong.hpp. This file adds km, which lets the robot move.
#include "lifelong.hpp"

using namespace pathscope::graph;

constexpr const char* pseudocode = R"(
rhs(goal) ← 0, and queue it             @start
while the robot's g may be wrong:
  take the cell n of least key
  if its key is old: queue it anew      @key
  else g(n) ← rhs(n), or ∞ if too low   @expand
  each neighbour m gets its best rhs    @generate
  keep m queued only if g(m) ≠ rhs(m)   @remove
follow the parents to the goal          @goal @fail
move on, until the map has changed      @move
km ← km + h(moved); update those cells  @replan @reset
)";

class DStarLite
{
public:
    static Description describe()
    {
        return {.id = "dstar-lite",
                .name = "D* Lite",
                .summary = "Searches from the goal to a robot, and repairs only what a change has "
                           "spoilt. When the robot moves it adds km to new keys, and so need not "
                           "sort its queue again. Give the robot a sensor to see it replan.",
                .features = lifelong::features,
                .traits = lifelong::traits,
                .pseudocode = pseudocode};
    }

    DStarLite(const Grid& grid, Setup& /*setup*/)
        : m_grid(grid)
        , m_search(grid, Setup::trace())
    {}

    void update(Changes changes, Trace trace)
    {
        m_goesOn = changes.goal == m_search.root();
        if (!m_goesOn) {
            trace.reset();
            return;
        }
        // No key in the queue can have fallen by more than the robot has moved.
        m_km += m_grid.heuristicTo(m_search.target())(changes.start);
        m_search.aimAt(changes.start, m_km);
        trace.set(trace.field("km"), changes.start, m_km);
        for (const Cell cell : changes.affected)
            m_search.update(cell);
    }

    Path search(Query query, Trace /*trace*/)
    {
        if (!std::exchange(m_goesOn, false)) {
            m_km = 0;
            m_search.startOver(query.goal, query.start, true);
        }
        return m_search.repair();
    }

private:
    Grid m_grid;
    lifelong::Search m_search;
    Cost m_km = 0;
    bool m_goesOn = false;
};

PATHSCOPE_PLUGIN(DStarLite)
