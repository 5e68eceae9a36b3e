#include "geo/features/Sea.h"

#include "grid/Layer.h"

#include <map>
#include <queue>

namespace pathscope::gdal {

namespace {

/// Where the coast runs between neighbouring cell centres, and on which side the sea is.
class Shores
{
public:
    Shores(std::span<const Line> coast, Area map)
        : m_west(map.right + 1, map.bottom + 1, 0)
        , m_north(m_west)
    {
        // The nudge keeps the coast off the centres, where rows and columns could disagree.
        const auto nudged = [](Extent point) {
            return Extent{point.x + 1.41e-6, point.y + 1.73e-6};
        };
        for (const Line& line : coast) {
            for (std::size_t index = 1; index < line.size(); ++index) {
                const Extent from = nudged(line[index - 1]);
                const Extent to = nudged(line[index]);
                forEachCrossing(from, to, map,
                                [&](Point cell) { count(m_west, cell, to.y < from.y); });
                forEachCrossing(
                    {from.y, from.x}, {to.y, to.x}, {0, 0, map.bottom, map.right},
                    [&](Point cell) { count(m_north, {cell.y, cell.x}, to.x > from.x); });
            }
        }
    }

    /// More than 0 if a step to the neighbour goes out to sea, and less if it goes ashore.
    int seaward(Point from, Point to) const
    {
        const Layer<std::int8_t>& crossings = from.y == to.y ? m_west : m_north;
        return to.x > from.x || to.y > from.y ? crossings.at(to) : -crossings.at(from);
    }

private:
    static void count(Layer<std::int8_t>& crossings, Point cell, bool isSeaward)
    {
        crossings.set(cell, std::int8_t(crossings.at(cell) + (isSeaward ? 1 : -1)));
    }

    Layer<std::int8_t> m_west; ///< for the step into each cell from the west
    Layer<std::int8_t> m_north;
};

/// Gives `mark` to the cells that no coast parts from `seed`. Returns whether most of their shore
/// says that they are sea, so that one way drawn backwards does not flood the land.
bool markShoreBound(const Shores& shores, Layer<std::uint8_t>& marks, Point seed, std::uint8_t mark)
{
    const Area map = marks.area();
    std::int64_t votesForSea = 0;
    std::queue<Point> queue;
    marks.set(seed, mark);
    for (queue.push(seed); !queue.empty(); queue.pop()) {
        for (int direction = 0; direction < 4; ++direction) {
            const Point next = queue.front() + sdk::offsetOf(direction);
            if (!map.contains(next))
                continue;
            const int seaward = shores.seaward(queue.front(), next);
            votesForSea -= seaward;
            if (seaward == 0 && marks.at(next) != mark) {
                marks.set(next, mark);
                queue.push(next);
            }
        }
    }
    return votesForSea > 0;
}

} // namespace

bool completeCoast(std::vector<Line>& coast, Area map)
{
    std::map<Extent, int, ByPosition> arrivals; // less departures
    Extent least{infiniteCost, infiniteCost};
    Extent most{-infiniteCost, -infiniteCost};
    for (const Line& line : coast) {
        --arrivals[line.front()];
        ++arrivals[line.back()];
        for (const Extent point : line) {
            least = {std::min(least.x, point.x), std::min(least.y, point.y)};
            most = {std::max(most.x, point.x), std::max(most.y, point.y)};
        }
    }
    std::erase_if(arrivals,
                  [&](const auto& end) { return end.second == 0 || !liesOn(end.first, map); });
    Line ends;
    for (const auto& [end, count] : arrivals)
        ends.push_back(end);
    const auto continueTo = [&](Extent end, Extent other) {
        coast.push_back(arrivals.at(end) > 0 ? Line{end, other} : Line{other, end});
    };

    std::vector<bool> isJoined(ends.size());
    for (const auto& [a, b] : pairUp(ends, [&](std::size_t one, std::size_t other) {
             return arrivals.at(ends[one]) * arrivals.at(ends[other]) < 0
                    && gapBetween(ends[one], ends[other]) < gapBetween(least, most) / 4;
         })) {
        continueTo(ends[a], ends[b]);
        isJoined[a] = isJoined[b] = true;
    }
    const Extent middle{(least.x + most.x) / 2, (least.y + most.y) / 2};
    for (std::size_t index = 0; index < ends.size(); ++index) {
        const Extent end = ends[index];
        const double reach = 1 + (map.right + map.bottom) / std::max(gapBetween(middle, end), 1e-9);
        if (!isJoined[index])
            continueTo(end, {std::lerp(middle.x, end.x, reach), std::lerp(middle.y, end.y, reach)});
    }
    return !ends.empty();
}

void forEachSeaCell(std::span<const Line> coast, Area map, const std::function<void(Point)>& visit)
{
    enum Mark : std::uint8_t { Unseen, Land, Sea };
    const Shores shores(coast, map);
    Layer<std::uint8_t> marks(map.right, map.bottom, Unseen);
    map.forEach([&](Point cell) {
        if (marks.at(cell) == Unseen && markShoreBound(shores, marks, cell, Land))
            markShoreBound(shores, marks, cell, Sea);
        if (marks.at(cell) == Sea)
            visit(cell);
    });
}

} // namespace pathscope::gdal
