// SPDX-License-Identifier: MIT
#include "grid/Segments.h"

#include "grid/StepRules.h"

namespace pathscope {

namespace {

/// A line may reach this far into a wall, so that one that only touches it survives rounding.
constexpr double graze = 1e-6;

/// Where a line next leaves a column, or a row, as a share of its length.
class Crossings
{
public:
    Crossings(double from, double to)
        : m_from(from)
        , m_span(to - from)
        , m_edge(m_span > 0 ? std::floor(from + 0.5) + 0.5 : std::ceil(from - 0.5) - 0.5)
    {}

    double next() const { return m_span == 0 ? infiniteCost : (m_edge - m_from) / m_span; }
    void pass() { m_edge += m_span > 0 ? 1 : -1; }

private:
    double m_from;
    double m_span;
    double m_edge;
};

LineGround lineGroundOf(const Map& map)
{
    return {
        [&map](Point cell) { return map.contains(cell) ? groundCost(map, cell) : infiniteCost; },
        map.terrain ? &map.terrain->georeference : nullptr, map.height()};
}

/// The true length of one cell's worth of a line with this offset, where it passes a point.
double scaleAt(const LineGround& ground, RealPoint point, RealPoint offset)
{
    if (!ground.place)
        return 1;
    const int row = std::clamp(point.rounded().y, 0, ground.rows - 1);
    const Extent size = ground.place->cellSize(row);
    return RealPoint(offset.x * size.x, offset.y * size.y).length() / offset.length();
}

/// The cells that a point lies in or on the edge of.
Area cellsTouching(RealPoint point)
{
    return Area::spanning((point - RealPoint(graze, graze)).rounded(),
                          (point + RealPoint(graze, graze)).rounded());
}

double leastWeightIn(const LineGround& ground, Area area)
{
    double least = infiniteCost;
    area.forEach([&](Point cell) { least = std::min(least, ground.weightAt(cell)); });
    return least;
}

/// Whether two pieces that follow each other meet only at a corner, between two walls.
bool squeezes(const LineGround& ground, Area before, Area after)
{
    bool isJoined = false;
    before.forEach([&](Point a) {
        after.forEach([&](Point b) {
            const auto isOpen = [&](Point cell) { return ground.weightAt(cell) != infiniteCost; };
            isJoined =
                isJoined || (isOpen(a) && isOpen(b) && (isOpen({a.x, b.y}) || isOpen({b.x, a.y})));
        });
    });
    return !isJoined;
}

} // namespace

double segmentCost(const LineGround& ground, RealPoint from, RealPoint to)
{
    // Summed by stretches of one weight, so that on open floor the cost is exactly the length.
    double stretchWeight = leastWeightIn(ground, cellsTouching(from));
    double stretchBegin = 0;
    double meanWeight = 0;
    if (stretchWeight == infiniteCost || leastWeightIn(ground, cellsTouching(to)) == infiniteCost)
        return infiniteCost;
    const double length = (to - from).length();
    Crossings columns(from.x, to.x);
    Crossings rows(from.y, to.y);
    std::optional<Area> before;
    for (double done = 0; done < 1;) {
        Crossings& first = columns.next() < rows.next() ? columns : rows;
        const double end = std::min(first.next(), 1.0);
        first.pass();
        if ((end - done) * length > 4 * graze) {
            const RealPoint middle = from + (to - from) * ((done + end) / 2);
            const Area cells = cellsTouching(middle);
            const double weight = leastWeightIn(ground, cells) * scaleAt(ground, middle, to - from);
            const bool isPlainStep = before && cells.width() * cells.height() == 1
                                     && before->width() * before->height() == 1
                                     && (cells.left == before->left || cells.top == before->top);
            if (weight == infiniteCost
                || (before && !isPlainStep && squeezes(ground, *before, cells)))
                return infiniteCost;
            if (before && weight != stretchWeight)
                meanWeight += (done - std::exchange(stretchBegin, done)) * stretchWeight;
            stretchWeight = weight;
            before = cells;
        }
        done = end;
    }
    return length * (meanWeight + (1 - stretchBegin) * stretchWeight);
}

double segmentCost(const Map& map, RealPoint from, RealPoint to)
{
    return segmentCost(lineGroundOf(map), from, to);
}

std::vector<Point> cellsTouchedBy(const Map& map, RealPoint from, RealPoint to)
{
    std::vector<Point> cells;
    const auto touch = [&](RealPoint point) {
        cellsTouching(point).forEach([&](Point cell) {
            if (map.contains(cell))
                cells.push_back(cell);
        });
    };
    touch(from);
    if (cells.empty() || leastWeightIn(lineGroundOf(map), cellsTouching(to)) == infiniteCost)
        return cells;
    for (Crossings crossings : {Crossings(from.x, to.x), Crossings(from.y, to.y)}) {
        for (; crossings.next() < 1; crossings.pass())
            touch(from + (to - from) * crossings.next());
    }
    touch(to);
    return cells;
}

} // namespace pathscope
