// SPDX-License-Identifier: MIT
#include "scanner.hpp"

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
put the start on the frontier            @start
while the frontier is not empty:
  take the cell n of least f = g + h     @expand
  if n is the goal: return its path      @goal
  for each direction worth trying:
    run on to the next jump point m
    if m is new: add it                  @generate
    else if this is cheaper: lower g(m)  @improve
there is no path                         @fail
)";

class JumpPointSearch
{
public:
    static Description describe()
    {
        return {.id = "jps",
                .name = "Jump point search",
                .summary = "A* that skips the many equal paths of a uniform grid. It runs in "
                           "straight lines and stops only where a wall's corner may force a turn.",
                .features = PATHSCOPE_DIAGONALS | PATHSCOPE_FLOOD,
                .traits = aStarTraits | PATHSCOPE_JUMPS,
                .pseudocode = pseudocode};
    }

    explicit JumpPointSearch(const Grid& grid)
        : m_grid(grid)
        , m_nodes(grid)
        , m_open(grid.typicalCost() * 16)
        , m_scanners{Scanner(grid, 0), Scanner(grid, 1), Scanner(grid, 2), Scanner(grid, 3)}
        , m_straightDirections(grid.has(PATHSCOPE_DIAGONALS) ? eastAndWest | northAndSouth
                                                             : eastAndWest)
        , m_leads(grid.cellCount(), 0)
    {
        for (int direction = 0; direction < 4; ++direction)
            findLeads(direction);
    }

    void update(pathscope::graph::Changes changes, Trace trace)
    {
        trace.reset();
        for (int direction = 0; direction < 4; ++direction) {
            for (const Cell cell : changes.affected) {
                const Point point = m_grid.pointOf(cell);
                m_scanners[direction].refresh(m_grid, point);
                if (m_grid.canMove(cell, direction))
                    m_scanners[direction].refresh(m_grid, point + offsetOf(direction));
            }
            for (Cell cell : changes.affected) {
                // The cell before it always asks again, since the stop here may have changed.
                refreshLead(cell, direction);
                for (bool goesOn = true; goesOn && m_grid.canMove(cell, opposite(direction));) {
                    cell = m_grid.neighbour(cell, direction, -1);
                    goesOn = refreshLead(cell, direction);
                }
            }
        }
    }

    Path search(Query query, Trace trace)
    {
        const Heuristic heuristic = m_grid.heuristicTo(query.goal);
        const auto open = [&](Cell cell, Cell parent, Cost g) {
            if (!m_nodes.improve(cell, g, parent))
                return;
            const Cost h = heuristic(cell);
            m_open.push(cell, g, h);
            trace.generate(cell, parent, g, h);
        };

        m_goal = m_grid.pointOf(query.goal);
        for (int direction = 0; direction < 4; ++direction)
            m_goalIndices[direction] = m_scanners[direction].indexOf(m_goal);
        m_nodes.clear();
        m_open.clear();
        open(query.start, noCell, 0);
        while (const auto cell = m_open.popAndClose(m_nodes)) {
            const Cost g = m_nodes.g(*cell);
            trace.expand(*cell, g);
            if (*cell == query.goal)
                return m_nodes.pathTo(query.goal);

            const Point point = m_grid.pointOf(*cell);
            Steps steps = m_grid.steps(*cell);
            steps.directions &= worthTrying(*cell, point);
            for (const Step step : steps) {
                const int length = isStraight(step.direction) ? jump(*cell, point, step.direction)
                                                              : sweep(*cell, point, step.direction);
                if (length > 0)
                    open(m_grid.neighbour(*cell, step.direction, length), *cell,
                         g + length * step.cost);
            }
        }
        return {};
    }

private:
    /// With 4 moves, vertical runs play the part that diagonal ones have with 8.
    bool isStraight(int direction) const { return (m_straightDirections >> direction & 1U) != 0; }

    /// The two straight directions that branch off a sweeping one. North, east, south and west are
    /// 0 to 3, and diagonal 4 + d lies between d and the next clockwise, (d + 1) % 4.
    static std::array<int, 2> branchesOf(int direction)
    {
        if (direction < 4)
            return {PATHSCOPE_EAST, PATHSCOPE_WEST};
        return {direction - 4, (direction - 3) % 4};
    }

    /// Walks against the direction, so that each cell can ask the one that it runs into.
    void findLeads(int direction)
    {
        const bool descends = direction == PATHSCOPE_EAST || direction == PATHSCOPE_SOUTH;
        for (Cell index = 0; index < m_leads.size(); ++index)
            refreshLead(descends ? Cell(m_leads.size()) - 1 - index : index, direction);
    }

    /// Returns whether it has changed.
    bool refreshLead(Cell cell, int direction)
    {
        const unsigned bit = 1U << direction;
        const Cell next = m_grid.neighbour(cell, direction);
        // If `next` can be entered, a stop there is a jump point. Otherwise the run goes on, and
        // ends as the one from `next` does.
        const bool leads =
            m_grid.canMove(cell, direction)
            && (m_scanners[direction].stopsAt(m_grid.pointOf(next)) || (m_leads[next] & bit) != 0);
        const bool changes = leads != ((m_leads[cell] & bit) != 0);
        m_leads[cell] ^= changes ? bit : 0;
        return changes;
    }

    /// The directions in which no equally good path avoids this cell, as a bit for each.
    unsigned worthTrying(Cell cell, Point point) const
    {
        const Cell parent = m_nodes.parent(cell);
        if (parent == noCell)
            return 0xFF;
        const int direction = directionOf(point - m_grid.pointOf(parent));
        if (!isStraight(direction)) {
            const auto [first, second] = branchesOf(direction);
            return 1U << direction | 1U << first | 1U << second;
        }
        const unsigned straight = forcedSides(m_grid, cell, direction) | 1U << direction;
        // Diagonal 4 + d is tried where both d and (d + 1) % 4 are. `clockwise` turns the four bits
        // by one place, so that its bit d is bit (d + 1) % 4 of `straight`.
        const unsigned clockwise = straight >> 1 | straight << 3;
        return straight | (straight & clockwise) << 4;
    }

    /// The distance to the next jump point in a straight line, or 0 if a wall comes first.
    int jump(Cell cell, Point point, int direction) const
    {
        const unsigned index = m_scanners[direction].indexOf(point);
        const unsigned toStop = m_scanners[direction].distanceToStop(index);
        // A goal behind wraps round to a huge number, and one in a later line lies beyond the
        // border's stop. So only a goal on this run is nearer than the stop.
        const unsigned toGoal = m_goalIndices[direction] - index;
        if (toGoal < toStop)
            return int(toGoal);
        // A stop that can be entered is a jump point, and any other is a wall.
        const Cell beforeStop = m_grid.neighbour(cell, direction, int(toStop) - 1);
        return m_grid.canMove(beforeStop, direction) ? int(toStop) : 0;
    }

    /// The distance to the first cell from which a branch finds a jump point, or 0.
    int sweep(Cell cell, Point point, int direction) const
    {
        const auto [first, second] = branchesOf(direction);
        const Point offset = offsetOf(direction);
        for (int length = 1; m_grid.canMove(cell, direction); ++length) {
            cell = m_grid.neighbour(cell, direction);
            point = point + offset;
            if ((m_leads[cell] & (1U << first | 1U << second)) != 0)
                return length;
            // The leads know nothing of the goal, which a branch meets only in its row or column.
            if ((point.x == m_goal.x || point.y == m_goal.y)
                && (point == m_goal || (jump(cell, point, first) | jump(cell, point, second)) != 0))
                return length;
        }
        return 0;
    }

    Grid m_grid;
    NodeTable m_nodes;
    OpenList m_open;
    std::array<Scanner, 4> m_scanners;
    unsigned m_straightDirections;
    /// For each cell, the straight directions that reach a jump point before a wall.
    std::vector<std::uint8_t> m_leads;
    Point m_goal;
    std::array<unsigned, 4> m_goalIndices{};
};

PATHSCOPE_PLUGIN(JumpPointSearch)
