// SPDX-License-Identifier: MIT
// Chooses a few of the steps between clusters, so that wherever any path leads, one by these does.
#pragma once

#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

struct Crossing
{
    Cell from;
    Step step;
};

/// Steps may be one-way, as into water, so each cluster chooses only those that leave it.
class Crossings
{
public:
    /// Of the cluster from the top left cell `first` to the bottom right one `last`.
    Crossings(const Grid& grid, Point first, Point last)
        : m_grid(grid)
        , m_first(first)
        , m_last(last)
    {
        scanSide(first, PATHSCOPE_EAST, PATHSCOPE_NORTH);
        scanSide(first, PATHSCOPE_SOUTH, PATHSCOPE_WEST);
        scanSide({first.x, last.y}, PATHSCOPE_EAST, PATHSCOPE_SOUTH);
        scanSide({last.x, first.y}, PATHSCOPE_SOUTH, PATHSCOPE_EAST);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x)
                keepLoneDiagonals(grid.cellAt({x, y}));
        }
    }

    const std::vector<Crossing>& chosen() const { return m_chosen; }

private:
    static constexpr std::size_t wideEntrance = 6;
    static constexpr double muchCheaper = 0.75;

    bool isInside(Cell cell) const
    {
        const Point point = m_grid.pointOf(cell);
        return point.x >= m_first.x && point.x <= m_last.x && point.y >= m_first.y
               && point.y <= m_last.y;
    }

    bool isTwoWay(Cell cell, int direction) const
    {
        return m_grid.canMove(cell, direction)
               && m_grid.canMove(m_grid.neighbour(cell, direction), opposite(direction));
    }

    /// An entrance is a row of steps out, along which one can walk on both sides of the border.
    void scanSide(Point corner, int along, int out)
    {
        std::vector<Crossing> entrance;
        for (Cell cell = m_grid.cellAt(corner); isInside(cell);
             cell = m_grid.neighbour(cell, along)) {
            if (!m_grid.canMove(cell, out))
                continue;
            entrance.push_back(crossingAt(cell, out));
            const Cell next = m_grid.neighbour(cell, along);
            const bool goesOn = isInside(next) && m_grid.canMove(next, out) && isTwoWay(cell, along)
                                && isTwoWay(m_grid.neighbour(cell, out), along);
            if (!goesOn)
                chooseAmong(std::exchange(entrance, {}));
        }
    }

    /// Any step of an entrance can stand for all. These are the middle one, or the two ends if it
    /// is wide, and one that is much cheaper, such as a road.
    void chooseAmong(const std::vector<Crossing>& entrance)
    {
        const auto costOf = [](const Crossing& crossing) { return crossing.step.cost; };
        const bool isWide = entrance.size() >= wideEntrance;
        const Crossing first = isWide ? entrance.front() : entrance[entrance.size() / 2];
        const Crossing last = isWide ? entrance.back() : first;
        const Crossing cheapest = std::ranges::min(entrance, {}, costOf);
        m_chosen.push_back(first);
        if (isWide)
            m_chosen.push_back(last);
        if (costOf(cheapest) < muchCheaper * std::min(costOf(first), costOf(last)))
            m_chosen.push_back(cheapest);
    }

    /// Two straight steps can replace most diagonal ones, but not a road between two cliffs.
    void keepLoneDiagonals(Cell cell)
    {
        const auto canGo = [&](int first, int second) {
            return m_grid.canMove(cell, first)
                   && m_grid.canMove(m_grid.neighbour(cell, first), second);
        };
        for (int diagonal = PATHSCOPE_NORTH_EAST; diagonal < 8; ++diagonal) {
            if (!m_grid.canMove(cell, diagonal) || isInside(m_grid.neighbour(cell, diagonal)))
                continue;
            const int across = directionOf({offsetOf(diagonal).x, 0});
            const int down = directionOf({0, offsetOf(diagonal).y});
            if (!canGo(across, down) && !canGo(down, across))
                m_chosen.push_back(crossingAt(cell, diagonal));
        }
    }

    Crossing crossingAt(Cell cell, int direction) const
    {
        const Cost cost = m_grid.steps(cell).costs[direction];
        return {cell, {m_grid.neighbour(cell, direction), direction, cost}};
    }

    Grid m_grid;
    Point m_first;
    Point m_last;
    std::vector<Crossing> m_chosen;
};
