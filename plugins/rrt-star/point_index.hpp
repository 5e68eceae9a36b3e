// SPDX-License-Identifier: MIT
#pragma once

#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

/// Finds the points near a place. It is a k-d tree that halves each crowded box, so the order in
/// which points come cannot make it deep.
class PointIndex
{
public:
    /// For points on this map.
    explicit PointIndex(const Geometry& map)
        : m_boxes{{{-0.5, -0.5}, {map.width() - 0.5, map.height() - 0.5}}}
    {}

    void add(RealPoint point, std::size_t id)
    {
        std::size_t index = 0;
        while (m_boxes[index].halves != 0)
            index = nearerHalf(m_boxes[index], point);
        Box& box = m_boxes[index];
        box.items.push_back({point, id});
        if (box.items.size() > crowd && (box.high - box.low).length() > smallestBox)
            split(index);
    }

    /// It must not be empty.
    std::size_t nearest(RealPoint place) const
    {
        std::size_t found = 0;
        double reach = infiniteCost;
        visit(0, place, reach, [&](std::size_t id, double squaredDistance) {
            found = id;
            reach = squaredDistance;
        });
        return found;
    }

    std::vector<std::size_t> within(RealPoint place, double radius) const
    {
        std::vector<std::size_t> found;
        visit(0, place, radius * radius, [&](std::size_t id, double) { found.push_back(id); });
        return found;
    }

private:
    static constexpr std::size_t crowd = 16;
    static constexpr double smallestBox = 1e-3;

    struct Item
    {
        RealPoint point;
        std::size_t id = 0;
    };

    struct Box
    {
        RealPoint low;
        RealPoint high;
        std::size_t halves = 0;       ///< the index of the first of two, or 0 if it is whole
        std::vector<Item> items = {}; // NOLINT(*-member-init): lets callers leave it out
    };

    static double squared(RealPoint offset) { return offset.x * offset.x + offset.y * offset.y; }

    std::size_t nearerHalf(const Box& box, RealPoint point) const
    {
        const RealPoint second = m_boxes[box.halves + 1].low;
        const bool isBeyond = second.x > box.low.x ? point.x >= second.x : point.y >= second.y;
        return box.halves + (isBeyond ? 1 : 0);
    }

    void split(std::size_t index)
    {
        const RealPoint low = m_boxes[index].low;
        const RealPoint high = m_boxes[index].high;
        const RealPoint size = high - low;
        const RealPoint half =
            size.x > size.y ? RealPoint(size.x / 2, 0) : RealPoint(0, size.y / 2);
        m_boxes[index].halves = m_boxes.size();
        m_boxes.push_back({low, high - half});
        m_boxes.push_back({low + half, high});
        for (const Item& item : std::exchange(m_boxes[index].items, {}))
            m_boxes[nearerHalf(m_boxes[index], item.point)].items.push_back(item);
    }

    /// `take` gets each point whose squared distance is within `reach`, which it may shorten.
    void visit(std::size_t index, RealPoint place, const double& reach, const auto& take) const
    {
        const Box& box = m_boxes[index];
        const RealPoint closest{std::clamp(place.x, box.low.x, box.high.x),
                                std::clamp(place.y, box.low.y, box.high.y)};
        if (squared(closest - place) > reach)
            return;
        for (const Item& item : box.items) {
            if (const double distance = squared(item.point - place); distance <= reach)
                take(item.id, distance);
        }
        if (box.halves != 0) {
            const std::size_t nearer = nearerHalf(box, place);
            visit(nearer, place, reach, take);
            visit(nearer == box.halves ? nearer + 1 : box.halves, place, reach, take);
        }
    }

    std::vector<Box> m_boxes;
};
