// SPDX-License-Identifier: MIT
// The search itself is in lifelong.hpp. This file keeps it for as long as one of its ends stays.
#include "lifelong.hpp"

using namespace pathscope::graph;

constexpr const char* pseudocode = R"(
rhs(root) ← 0, and queue it             @start
while the target's g may be wrong:
  take the cell n of least key
  g(n) ← rhs(n), or ∞ if too low        @expand
  each neighbour m gets its best rhs    @generate
  keep m queued only if g(m) ≠ rhs(m)   @key @remove
follow the parents to the root          @goal @fail
move on, until the map has changed      @move
make new keys; update those cells       @replan @reset
)";

class LpaStar
{
public:
    static Description describe()
    {
        return {.id = "lpastar",
                .name = "LPA*",
                .summary = "Lifelong Planning A* keeps g and a look-ahead value, rhs, for each "
                           "cell, and after a change expands only cells where they differ. For a "
                           "robot it searches from the goal, and gives its whole queue new keys "
                           "after each move.",
                .features = lifelong::features,
                .traits = lifelong::traits,
                .pseudocode = pseudocode};
    }

    LpaStar(const Grid& grid, Setup& /*setup*/)
        : m_search(grid, Setup::trace())
    {}

    void update(Changes changes, Trace trace)
    {
        m_isUpdated = true;
        if (changes.goal != m_search.root()) {
            trace.reset();
            m_search.startOver(changes.goal, changes.start, true);
            return;
        }
        if (changes.start != m_search.target()) {
            m_search.aimAt(changes.start, 0);
            m_search.rekeyAll();
        }
        for (const Cell cell : changes.affected)
            m_search.update(cell);
    }

    Path search(Query query, Trace /*trace*/)
    {
        if (!std::exchange(m_isUpdated, false))
            m_search.startOver(query.start, query.goal, false);
        return m_search.repair();
    }

private:
    lifelong::Search m_search;
    bool m_isUpdated = false;
};

PATHSCOPE_PLUGIN(LpaStar)
