// SPDX-License-Identifier: MIT
#include "grid/Map.h"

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
    std::array<std::uint8_t, Profile::mostClasses> renumbered{};
    for (std::size_t index = 0; index < renumbered.size(); ++index) {
        const std::string& name = coverClass(std::uint8_t(index)).name;
        const auto same = std::ranges::find(replacement.cover, name, &GroundClass::name);
        renumbered[index] = same != replacement.cover.end()
                                ? std::uint8_t(same - replacement.cover.begin())
                                : replacement.coverOfTag(name).value_or(replacement.defaultCover());
    }
    Area{0, 0, cover.width(), cover.height()}.forEach(
        [&](Point point) { cover.set(point, renumbered[cover.at(point)]); });
    profile = replacement;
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
