// A cell is one place, so it is either in a tunnel or above it. A tunnel is therefore kept one cell
// thin, and what lies above crosses it on a diagonal, between two of its cells.
#include "geo/features/Ways.h"

#include <numeric>

namespace pathscope::gdal {

namespace {

Access surfaceOf(const Terrain& terrain, Point cell)
{
    const Road road = std::min(terrain.roads.at(cell), Road::None);
    if (road != Road::None && terrain.ways.at(cell).isDescribed())
        return terrain.ways.at(cell).surface;
    Access painted;
    for (const Traveller traveller : travellers)
        painted.set(traveller, road);
    return painted;
}

/// Whoever is kept out of one piece cannot get through.
Access throughBoth(Access a, Access b)
{
    for (const Traveller traveller : travellers) {
        if (a.of(traveller) != Road::None)
            a.set(traveller, b.of(traveller) == Road::None
                                 ? Road::None
                                 : std::min(a.of(traveller), b.of(traveller)));
    }
    return a;
}

Area areaOf(const Terrain& terrain)
{
    return terrain.heights.area();
}

bool touch(Point a, Point b)
{
    return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1;
}

double lengthOf(const Line& line)
{
    return std::transform_reduce(line.begin() + 1, line.end(), line.begin(), 0.0, std::plus(),
                                 gapBetween);
}

/// How many cells apart the portals of twin bores may be.
constexpr double twinGap = 3;

bool areTwins(const Line& a, const Line& b)
{
    const double length = lengthOf(a);
    return std::max(gapBetween(a.front(), b.front()), gapBetween(a.back(), b.back()))
               < std::min(twinGap, length / 4)
           && std::abs(lengthOf(b) - length) < length / 10;
}

/// With every corner cut, and a swerve wherever a way above would find no diagonal to cross on.
std::vector<Point> courseOf(const Line& line, const Terrain& above)
{
    std::vector<Point> cells;
    for (const Point cell : cellsOfLine(line, areaOf(above))) {
        while (cells.size() >= 2 && touch(cells[cells.size() - 2], cell))
            cells.pop_back();
        if (cells.empty() || cells.back() != cell)
            cells.push_back(cell);
    }
    for (std::size_t index = 1; index + 1 < cells.size(); ++index) {
        const Point step = cells[index] - cells[index - 1];
        if (std::abs(step.x) + std::abs(step.y) != 1 || cells[index + 1] - cells[index] != step
            || surfaceOf(above, cells[index]).isEmpty())
            continue;
        const Point aside{step.y, step.x};
        for (const Point cell : {cells[index] + aside, cells[index] - aside}) {
            if (areaOf(above).contains(cell))
                cells[index] = cell;
        }
    }
    return cells;
}

/// Encloses a cell of a course, and moves any way that was there to the cells around it.
void enclose(Terrain& terrain, const Terrain& above, std::span<const Point> course,
             std::size_t index, Access access)
{
    const Point cell = course[index];
    Way way{.tunnel = access};
    for (const std::size_t other : {index - 1, index + 1}) {
        if (other < course.size() && course[other] != cell && touch(cell, course[other]))
            way.exits |= 1 << sdk::directionOf(course[other] - cell);
    }
    addWay(terrain, cell, way);
    const Access displaced = surfaceOf(above, cell);
    for (int direction = 0; direction < 4 && !displaced.isEmpty(); ++direction) {
        if (const Point next = cell + sdk::offsetOf(direction); areaOf(terrain).contains(next))
            addWay(terrain, next, {.surface = displaced});
    }
}

} // namespace

void addWay(Terrain& terrain, Point cell, Way way)
{
    if (terrain.roads.at(cell) < Road::None) {
        way.surface.add(surfaceOf(terrain, cell));
        way.tunnel.add(terrain.ways.at(cell).tunnel);
        way.exits |= terrain.ways.at(cell).exits;
    }
    terrain.ways.set(cell, way);
    terrain.roads.set(
        cell, largerOf(way.surface.of(Traveller::Anyone), way.tunnel.of(Traveller::Anyone)));
}

void Tunnels::add(const Line& line, Access access)
{
    for (std::size_t index = 1; index < line.size(); ++index) {
        if (line[index - 1] != line[index]) {
            m_links[line[index - 1]][line[index]].add(access);
            m_links[line[index]][line[index - 1]].add(access);
        }
    }
}

void Tunnels::addOpenWay(const Line& line)
{
    m_openEnds.insert({line.front(), line.back()});
}

bool Tunnels::isPortal(Extent point) const
{
    return m_links.at(point).size() == 1 || m_openEnds.contains(point);
}

std::vector<Tunnels::Bore> Tunnels::bores() const
{
    const auto isEnd = [this](Extent point) {
        return isPortal(point) || m_links.at(point).size() > 2;
    };
    std::vector<Bore> bores;
    for (const auto& [start, links] : m_links) {
        if (!isEnd(start))
            continue;
        for (const auto& [second, access] : links) {
            Bore bore{{start, second}, access};
            while (!isEnd(bore.line.back())) {
                auto next = m_links.at(bore.line.back()).begin();
                if (next->first == bore.line[bore.line.size() - 2])
                    ++next;
                bore.line.push_back(next->first);
                bore.access = throughBoth(bore.access, next->second);
            }
            // Each is found from both ends.
            if (std::ranges::lexicographical_compare(
                    bore.line, Line(bore.line.rbegin(), bore.line.rend()), ByPosition()))
                bores.push_back(std::move(bore));
        }
    }
    return bores;
}

/// Side by side, two bores would leave no diagonal to cross on. So they are dug as one, and the
/// portals of the second lead to those of the first.
std::vector<Tunnels::Bore> Tunnels::withTwinsMerged(std::vector<Bore> bores, Terrain& terrain) const
{
    std::vector<Bore> kept;
    std::multimap<Extent, std::size_t, ByPosition> keptNear; // by blocks around their portals
    const auto blockOf = [](Extent point, Point shift) {
        return Extent{std::floor(point.x / twinGap) + shift.x,
                      std::floor(point.y / twinGap) + shift.y};
    };
    const auto joinsTwin = [&](Bore& bore) {
        auto [near, end] = keptNear.equal_range(blockOf(bore.line.front(), {0, 0}));
        for (; near != end; ++near) {
            Bore& other = kept[near->second];
            if (gapBetween(bore.line.front(), other.line.front())
                > gapBetween(bore.line.front(), other.line.back()))
                std::ranges::reverse(other.line);
            if (!areTwins(bore.line, other.line))
                continue;
            other.access.add(bore.access);
            for (const Line& link : {Line{bore.line.front(), other.line.front()},
                                     Line{bore.line.back(), other.line.back()}}) {
                for (const Point cell : cellsOfLine(link, areaOf(terrain)))
                    addWay(terrain, cell, {.surface = bore.access});
            }
            return true;
        }
        return false;
    };
    for (Bore& bore : bores) {
        if (isPortal(bore.line.front()) && isPortal(bore.line.back())) {
            if (joinsTwin(bore))
                continue;
            Area{-1, -1, 2, 2}.forEach([&](Point shift) {
                keptNear.emplace(blockOf(bore.line.front(), shift), kept.size());
                keptNear.emplace(blockOf(bore.line.back(), shift), kept.size());
            });
        }
        kept.push_back(std::move(bore));
    }
    return kept;
}

/// A portal is at ground level. A branch, or an end off the map, settles between its neighbours.
Tunnels::Floors Tunnels::floorsOf(const std::vector<Bore>& bores, const Terrain& terrain) const
{
    Floors floors;
    std::map<Extent, Line, ByPosition> neighboursOfUnknown;
    for (const Bore& bore : bores) {
        for (const auto& [end, other] : {std::pair{bore.line.front(), bore.line.back()},
                                         {bore.line.back(), bore.line.front()}}) {
            const double height = liesOn(end, areaOf(terrain))
                                      ? terrain.heights.at({int(end.x), int(end.y)})
                                      : infiniteCost;
            floors[end] = std::isfinite(height) ? height : 0;
            if (!isPortal(end) || !std::isfinite(height))
                neighboursOfUnknown[end].push_back(other);
        }
    }
    for (int round = 0; round < 50; ++round) {
        for (const auto& [end, neighbours] : neighboursOfUnknown) {
            double sum = 0;
            double weights = 0;
            for (const Extent other : neighbours) {
                const double weight = 1 / (1 + gapBetween(end, other));
                sum += weight * floors[other];
                weights += weight;
            }
            floors[end] = sum / weights;
        }
    }
    return floors;
}

void Tunnels::dig(Terrain& terrain) const
{
    const std::vector<Bore> all = withTwinsMerged(bores(), terrain);
    const auto opensOnMap = [&](Extent end) {
        return isPortal(end) && liesOn(end, areaOf(terrain));
    };
    for (const Bore& bore : all) {
        for (const Extent end : {bore.line.front(), bore.line.back()}) {
            if (opensOnMap(end))
                addWay(terrain, {int(end.x), int(end.y)}, {.surface = bore.access});
        }
    }
    const Floors floors = floorsOf(all, terrain);
    const Terrain above = terrain;
    for (const Bore& bore : all) {
        const std::vector<Point> course = courseOf(bore.line, above);
        const std::size_t first = opensOnMap(bore.line.front()) ? 1 : 0;
        const std::size_t portalsBehind = opensOnMap(bore.line.back()) ? 1 : 0;
        for (std::size_t index = first; index + portalsBehind < course.size(); ++index) {
            const Point cell = course[index];
            // Next to a portal, a way is the road that leads in, or the portal of a twin bore.
            const bool isMouth =
                (first == 1 && index == 1) || (portalsBehind == 1 && index + 2 == course.size());
            if (isMouth && !surfaceOf(above, cell).isEmpty()) {
                addWay(terrain, cell, {.surface = bore.access});
                continue;
            }
            enclose(terrain, above, course, index, bore.access);
            const double share = double(index) / std::max(double(course.size()) - 1, 1.0);
            const double depth =
                terrain.heights.at(cell)
                - std::lerp(floors.at(bore.line.front()), floors.at(bore.line.back()), share);
            terrain.depths.set(cell, std::isfinite(depth) ? float(depth) : 0);
        }
    }
}

} // namespace pathscope::gdal
