// SPDX-License-Identifier: MIT
#pragma once

#include "tree.hpp"

#include <random>

/// The edge of what a tree can see. A random point seldom falls where it leads round the next
/// corner of a maze, but a point on the horizon always does.
class Horizon
{
public:
    /// The centre of a cell that a vertex sees, next to a cell that none does.
    struct Lookout
    {
        Point cell;
        Point unseen;
        Tree::Vertex seenFrom = 0;
    };

    /// A vertex sees as far as `range`.
    Horizon(const Geometry& map, double range)
        : m_map(map)
        , m_range(range)
        , m_isSeen(map.cellCount())
    {}

    /// Spreads from a new vertex over the cells whose centres it is the first to see.
    void lookFrom(Tree::Vertex vertex, RealPoint eye)
    {
        for (std::vector<Point> seen{eye.rounded()}; !seen.empty();) {
            const Point cell = seen.back();
            seen.pop_back();
            for (int direction = 0; direction < 4; ++direction) {
                const Point next = cell + offsetOf(direction);
                if (m_isSeen[m_map.cellAt(next)] || !isClear(next, next))
                    continue;
                if ((RealPoint(next) - eye).length() <= m_range && isClear(eye, next)) {
                    m_isSeen[m_map.cellAt(next)] = true;
                    seen.push_back(next);
                } else {
                    m_lookouts.push_back({cell, next, vertex});
                }
            }
        }
    }

    /// Removes one at random. There is none once all that can be reached has been seen.
    std::optional<Lookout> take(std::mt19937& random)
    {
        while (!m_lookouts.empty()) {
            std::swap(m_lookouts[random() % m_lookouts.size()], m_lookouts.back());
            const Lookout lookout = m_lookouts.back();
            m_lookouts.pop_back();
            if (!m_isSeen[m_map.cellAt(lookout.unseen)])
                return lookout;
        }
        return std::nullopt;
    }

private:
    static bool isClear(RealPoint from, RealPoint to)
    {
        return Grid::segmentCost(from, to) != infiniteCost;
    }

    Geometry m_map;
    double m_range;
    std::vector<bool> m_isSeen;
    std::vector<Lookout> m_lookouts;
};
