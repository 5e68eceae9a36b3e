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

double weightAt(const Map& map, Point cell)
{
    return map.contains(cell) ? groundCost(map, cell) : infiniteCost;
}

/// The true length of one cell's worth of a line with this offset, where it passes a point.
double scaleAt(const Map& map, RealPoint point, RealPoint offset)
{
    if (!map.terrain)
        return 1;
    const int row = std::clamp(point.rounded().y, 0, map.height() - 1);
    const Extent size = map.terrain->georeference.cellSize(row);
    return RealPoint(offset.x * size.x, offset.y * size.y).length() / offset.length();
}

/// The cells that a point lies in or on the edge of.
Area cellsTouching(RealPoint point)
{
    return Area::spanning((point - RealPoint(graze, graze)).rounded(),
                          (point + RealPoint(graze, graze)).rounded());
}

double leastWeightIn(const Map& map, Area area)
{
    double least = infiniteCost;
    area.forEach([&](Point cell) { least = std::min(least, weightAt(map, cell)); });
    return least;
}

/// Whether two pieces that follow each other meet only at a corner, between two walls.
bool squeezes(const Map& map, Area before, Area after)
{
    bool isJoined = false;
    before.forEach([&](Point a) {
        after.forEach([&](Point b) {
            const auto isOpen = [&](Point cell) { return weightAt(map, cell) != infiniteCost; };
            isJoined =
                isJoined || (isOpen(a) && isOpen(b) && (isOpen({a.x, b.y}) || isOpen({b.x, a.y})));
        });
    });
    return !isJoined;
}

} // namespace

double segmentCost(const Map& map, RealPoint from, RealPoint to)
{
    // Summed by stretches of one weight, so that on open floor the cost is exactly the length.
    double stretchWeight = leastWeightIn(map, cellsTouching(from));
    double stretchBegin = 0;
    double meanWeight = 0;
    if (stretchWeight == infiniteCost || leastWeightIn(map, cellsTouching(to)) == infiniteCost)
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
            const double weight = leastWeightIn(map, cells) * scaleAt(map, middle, to - from);
            const bool isPlainStep = before && cells.width() * cells.height() == 1
                                     && before->width() * before->height() == 1
                                     && (cells.left == before->left || cells.top == before->top);
            if (weight == infiniteCost || (before && !isPlainStep && squeezes(map, *before, cells)))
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
    if (cells.empty() || leastWeightIn(map, cellsTouching(to)) == infiniteCost)
        return cells;
    for (Crossings crossings : {Crossings(from.x, to.x), Crossings(from.y, to.y)}) {
        for (; crossings.next() < 1; crossings.pass())
            touch(from + (to - from) * crossings.next());
    }
    touch(to);
    return cells;
}

} // namespace pathscope
