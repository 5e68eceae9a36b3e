// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Georeference.h"
#include "grid/Layer.h"
#include "grid/Profile.h"

namespace pathscope {

/// What a maze has in a cell. The values from 1 to 99 are floor of that weight.
enum class Tile : std::uint8_t {
    Wall = 0,
    Floor = 1,
    Heaviest = 99,
    Water = 100, ///< entered only from water
    Swamp = 101, ///< floor, and Tree is a wall: both are kept so that Moving AI maps save unchanged
    Tree = 102,
};

constexpr bool isWall(Tile tile)
{
    return tile == Tile::Wall || tile >= Tile::Tree;
}

constexpr int weightOf(Tile tile)
{
    return tile <= Tile::Heaviest ? int(tile) : 1;
}

struct Observer
{
    Point cell;
    double eyeHeight = 2;
    double range = infiniteCost;

    friend bool operator==(const Observer&, const Observer&) = default;
};

/// Bits of Terrain::sight, as in Dimdal's files.
enum SightBit : std::uint8_t { SightVisible = 1, SightKnown = 2 };

class ViewshedCache;

/// Everything about a terrain that is not a layer.
struct TerrainSettings
{
    Profile profile = readyProfiles().front();
    Georeference georeference;
    std::vector<Observer> observers;
    bool hasCostRaster = false; ///< `costs` then stands in for the costs of the cover classes
    double heightStep = 0;      ///< what one unit of a stored byte is worth, if heights were bytes
    double robotRadius = 0;     ///< in metres; see RobotMargin.h
    bool creditsOpenStreetMap = false; ///< as its licence asks of any picture of its data

    friend bool operator==(const TerrainSettings&, const TerrainSettings&) = default;
};

struct Terrain : TerrainSettings
{
    Terrain(int width, int height, TerrainSettings settings = {});

    Layer<float> heights; ///< NaN where there is no data
    Layer<float> costs;
    Layer<std::uint8_t> cover; ///< indices into profile.cover
    Layer<Road> roads;
    Layer<std::uint8_t> sight; ///< as stored in a file; observers add to it
    std::shared_ptr<ViewshedCache> viewsheds;
    Layer<Way> ways;     ///< who may use each of `roads`
    Layer<float> depths; ///< how far a tunnel lies below `heights`

    /// The road in a cell that the profile's traveller may use.
    Road usableRoad(Point point) const
    {
        const Road road = std::min(roads.at(point), Road::None);
        if (road == Road::None)
            return road;
        const Way way = ways.at(point);
        if (!way.isDescribed())
            return road;
        return (isInTunnel(point) ? way.tunnel : way.surface).of(profile.traveller);
    }

    /// Whether the profile's traveller is underground in this cell.
    bool isInTunnel(Point point) const
    {
        return roads.at(point) < Road::None
               && ways.at(point).tunnel.of(profile.traveller) != Road::None;
    }

    /// Lays a road that anyone may use, or none, in place of whatever ways the cell had.
    void setRoad(Point point, Road road);

    const GroundClass& coverClass(std::uint8_t index) const
    {
        return profile.cover[std::min(index, profile.defaultCover())];
    }

    /// Takes another profile, and renumbers the cover to that profile's classes.
    void setProfile(const Profile& replacement);
};

/// A value: copies are cheap and independent.
struct Map
{
    static constexpr int longestSide = 16000;

    Map()
        : Map(1, 1)
    {}
    Map(int width, int height, Tile fill = Tile::Floor)
        : tiles(width, height, fill)
    {}

    /// To be asked before anything of that size is made.
    static Result<> checkSize(std::int64_t width, std::int64_t height);

    int width() const { return tiles.width(); }
    int height() const { return tiles.height(); }
    Area area() const { return {0, 0, width(), height()}; }
    Geometry geometry() const { return {width(), height()}; }
    bool contains(Point point) const { return area().contains(point); }

    /// Whether any tile is more than plain floor or wall.
    bool hasWeightedTiles() const;

    Layer<Tile> tiles;
    std::optional<Terrain> terrain;
};

bool operator==(const Map& a, const Map& b);

/// Calls `visit` with each layer of a map, or with the matching layers of maps of one kind.
template <typename Visit, typename First, typename... Others>
void forEachLayer(Visit visit, First& first, Others&... others)
{
    visit(first.tiles, others.tiles...);
    if (!first.terrain)
        return;
    visit(first.terrain->heights, others.terrain->heights...);
    visit(first.terrain->costs, others.terrain->costs...);
    visit(first.terrain->cover, others.terrain->cover...);
    visit(first.terrain->roads, others.terrain->roads...);
    visit(first.terrain->sight, others.terrain->sight...);
    visit(first.terrain->ways, others.terrain->ways...);
    visit(first.terrain->depths, others.terrain->depths...);
}

/// Whether two maps differ at most in the contents of their layers.
bool haveSameShape(const Map& a, const Map& b);

} // namespace pathscope
