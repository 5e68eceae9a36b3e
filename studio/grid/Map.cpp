// SPDX-License-Identifier: MIT
#include "grid/Map.h"

#include "grid/ProfileClasses.h"
#include "grid/Viewshed.h"

namespace pathscope {

Terrain::Terrain(int width, int height, TerrainSettings settings)
    : TerrainSettings(std::move(settings))
    , heights(width, height, 0)
    , costs(width, height, 1)
    , cover(width, height, profile.defaultCover())
    , roads(width, height, Road::None)
    , sight(width, height, 0)
    , viewsheds(std::make_shared<ViewshedCache>())
    , ways(width, height, {})
    , depths(width, height, 0)
{}

void Terrain::setRoad(Point point, Road road)
{
    roads.set(point, road);
    ways.set(point, {});
    depths.set(point, 0);
}

void Terrain::setProfile(const Profile& replacement)
{
    const Area all = cover.area();
    std::array<bool, Profile::mostClasses> hasCells{};
    all.forEach([&](Point point) { hasCells[cover.at(point)] = true; });
    Profile next = replacement;
    for (std::size_t index = 0; index < hasCells.size(); ++index) {
        const GroundClass& kind = coverClass(std::uint8_t(index));
        if (hasCells[index] && !counterpartOf(kind, profile, next))
            keepClass(kind, profile, next);
    }

    // Only a full table has no room to keep a class.
    const auto dearest = std::uint8_t(std::ranges::max_element(next.cover, {}, &GroundClass::cost)
                                      - next.cover.begin());
    std::array<std::uint8_t, Profile::mostClasses> renumbered{};
    for (std::size_t index = 0; index < renumbered.size(); ++index) {
        const GroundClass& kind = coverClass(std::uint8_t(index));
        renumbered[index] = counterpartOf(kind, profile, next)
                                .value_or(std::isinf(kind.cost) ? dearest : next.defaultCover());
    }
    all.forEach([&](Point point) { cover.set(point, renumbered[cover.at(point)]); });
    profile = std::move(next);
}

Result<> Map::checkSize(std::int64_t width, std::int64_t height)
{
    if (width < 1 || height < 1 || width > longestSide || height > longestSide) {
        return fail(Text::tr("the size is {0} x {1} cells, but each side must be from 1 to {2}",
                             width, height, longestSide));
    }
    return {};
}

bool Map::hasWeightedTiles() const
{
    for (int y = 0; y < height(); ++y) {
        unsigned found = 0;
        for (const Tile tile : tiles.row(y))
            found |= unsigned(tile > Tile::Floor && tile <= Tile::Water);
        if (found != 0)
            return true;
    }
    return false;
}

bool haveSameShape(const Map& a, const Map& b)
{
    return a.area() == b.area() && a.terrain.has_value() == b.terrain.has_value();
}

bool operator==(const Map& a, const Map& b)
{
    if (!haveSameShape(a, b)
        || (a.terrain && !(TerrainSettings(*a.terrain) == TerrainSettings(*b.terrain))))
        return false;
    bool isEqual = true;
    forEachLayer(
        [&](const auto& first, const auto& second) { isEqual = isEqual && first == second; }, a, b);
    return isEqual;
}

} // namespace pathscope
