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
    static constexpr int wideEntrance = 6;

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
    /// Any of them can then stand for all: the middle one, or the two ends if it is wide.
    void scanSide(Point corner, int along, int out)
    {
        const auto goesOn = [&](Cell cell) {
            const Cell next = m_grid.neighbour(cell, along);
            return isInside(next) && m_grid.canMove(next, out) && isTwoWay(cell, along)
                   && isTwoWay(m_grid.neighbour(cell, out), along);
        };
        for (Cell cell = m_grid.cellAt(corner); isInside(cell);
             cell = m_grid.neighbour(cell, along)) {
            if (!m_grid.canMove(cell, out))
                continue;
            const Cell first = cell;
            int width = 1;
            for (; goesOn(cell); ++width)
                cell = m_grid.neighbour(cell, along);
            if (width < wideEntrance) {
                keep(m_grid.neighbour(first, along, width / 2), out);
            } else {
                keep(first, out);
                keep(cell, out);
            }
        }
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
                keep(cell, diagonal);
        }
    }

    void keep(Cell cell, int direction)
    {
        for (const Step step : m_grid.steps(cell)) {
            if (step.direction == direction)
                m_chosen.push_back({cell, step});
        }
    }

    Grid m_grid;
    Point m_first;
    Point m_last;
    std::vector<Crossing> m_chosen;
};
