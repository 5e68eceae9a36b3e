#include "geo/features/Lines.h"

#include <set>

namespace pathscope::gdal {

namespace {

/// The cells of a segment, after cutting off what lies well outside the map.
std::vector<Point> cellsOfSegment(Extent from, Extent to, Area area)
{
    double enter = 0;
    double leave = 1;
    for (const auto& [a, b, size] :
         {std::tuple{from.x, to.x, area.right}, {from.y, to.y, area.bottom}}) {
        if (!std::isfinite(b - a) || std::max(a, b) < 0 || std::min(a, b) > size)
            return {};
        if (a != b) {
            const auto [first, second] =
                std::minmax({(-1 - a) / (b - a), (size + 1 - a) / (b - a)});
            enter = std::max(enter, first);
            leave = std::min(leave, second);
        }
    }
    const auto cellAt = [&](double share) {
        return Point{
            int(std::clamp(std::floor(std::lerp(from.x, to.x, share)), -2.0, area.right + 2.0)),
            int(std::clamp(std::floor(std::lerp(from.y, to.y, share)), -2.0, area.bottom + 2.0))};
    };
    std::vector<Point> cells =
        enter <= leave ? cellsAlong(cellAt(enter), cellAt(leave)) : std::vector<Point>();
    std::erase_if(cells, [&](Point cell) { return !area.contains(cell); });
    return cells;
}

/// The first of `size` cells whose centre is not before `position`, or else `size`.
int firstCentreFrom(double position, int size)
{
    return int(std::clamp(std::ceil(position - 0.5), 0.0, double(size)));
}

} // namespace

std::vector<Point> cellsOfLine(const Line& line, Area map)
{
    std::vector<Point> cells;
    for (std::size_t index = 0; index < line.size(); ++index) {
        for (const Point cell :
             cellsOfSegment(line[index == 0 ? 0 : index - 1], line[index], map)) {
            if (cells.empty() || cells.back() != cell)
                cells.push_back(cell);
        }
    }
    return cells;
}

void forEachCrossing(Extent from, Extent to, Area map, const std::function<void(Point)>& visit)
{
    const int end = firstCentreFrom(std::max(from.y, to.y), map.bottom);
    for (int y = firstCentreFrom(std::min(from.y, to.y), map.bottom); y < end; ++y) {
        const double x = std::lerp(from.x, to.x, (y + 0.5 - from.y) / (to.y - from.y));
        visit({firstCentreFrom(x, map.right), y});
    }
}

std::vector<Area> spansWithin(std::span<const Line> outlines, Area map)
{
    std::vector<Point> crossings;
    for (const Line& line : outlines) {
        for (std::size_t index = 1; index < line.size(); ++index)
            forEachCrossing(line[index - 1], line[index], map,
                            [&](Point cell) { crossings.push_back(cell); });
    }
    std::ranges::sort(crossings, {}, [](Point cell) { return std::pair(cell.y, cell.x); });
    // A row crosses closed outlines an even number of times: in, out, in, out.
    std::vector<Area> spans;
    for (std::size_t index = 1; index < crossings.size(); index += 2) {
        const Point in = crossings[index - 1];
        if (const Point out = crossings[index]; in.x < out.x)
            spans.push_back({in.x, in.y, out.x, in.y + 1});
    }
    return spans;
}

std::vector<std::pair<std::size_t, std::size_t>>
pairUp(std::span<const Extent> ends, const std::function<bool(std::size_t, std::size_t)>& mayJoin)
{
    // Comparing each end with only so many others keeps the work in step with the input.
    constexpr std::size_t mostCandidates = 64;
    std::vector<std::tuple<double, std::size_t, std::size_t>> candidates;
    for (std::size_t a = 0; a < ends.size(); ++a) {
        for (std::size_t b = a + 1; b < std::min(ends.size(), a + mostCandidates); ++b) {
            if (mayJoin(a, b))
                candidates.emplace_back(gapBetween(ends[a], ends[b]), a, b);
        }
    }
    std::ranges::sort(candidates);
    std::vector<bool> isTaken(ends.size());
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (const auto& [gap, a, b] : candidates) {
        if (!isTaken[a] && !isTaken[b]) {
            isTaken[a] = isTaken[b] = true;
            pairs.emplace_back(a, b);
        }
    }
    return pairs;
}

std::vector<Line> linesThatClose(std::span<const Line> pieces)
{
    std::set<Extent, ByPosition> loose;
    for (const Line& piece : pieces) {
        for (const Extent end : {piece.front(), piece.back()}) {
            if (loose.erase(end) == 0)
                loose.insert(end);
        }
    }
    std::vector<Line> lines;
    while (!loose.empty()) {
        const Line ends(loose.begin(), loose.end());
        for (const auto& [a, b] : pairUp(ends, [](std::size_t, std::size_t) { return true; })) {
            lines.push_back({ends[a], ends[b]});
            loose.erase(ends[a]);
            loose.erase(ends[b]);
        }
    }
    return lines;
}

} // namespace pathscope::gdal
