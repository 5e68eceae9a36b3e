// The picture of the map alone. Its alpha channel is not opacity, but how strongly the tint of a
// closed cell acts on the pixel, so that walls, water and roads stay readable under a search.
#pragma once

#include "render/Sampling.h"
#include "render/Scene.h"

#include <QImage>

namespace pathscope {

constexpr QRgb withCover(QRgb colour, unsigned cover)
{
    return (colour & 0xFFFFFFU) | cover << 24;
}

/// The cover of fog and of changed cells. A tint moves their colour, and so leaves them in sight.
inline constexpr unsigned showsThrough = 254;

inline QRgb* pixelsOf(QImage& image, int y)
{
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

/// A terrain whose heights are all equal has none, and is drawn as plainly as a maze.
inline bool hasRelief(const Map& map)
{
    return map.terrain && !map.terrain->heights.isUniform();
}

/// From 0 for plain floor to 256 for the heaviest.
unsigned heavinessOf(Tile tile);
QRgb colourOfTile(const Theme& theme, Tile tile);

/// `rect` lies on the map.
void paintMazeGround(QImage& image, QRect rect, const Scene& scene, const Sampling& sampling);

/// What shading a terrain needs to know of all of it.
struct ReliefScale
{
    explicit ReliefScale(const Terrain& terrain);

    bool isFlat;
    double lowest = 0;
    double highest = 0;
    double exaggeration = 1;
    double contourInterval = 0;
    double typicalSlope = 0; ///< in height per cell
    double cheapest = 1;     ///< of a cost raster
    double dearest = 1;
};

struct TerrainGround
{
    const Scene& scene;
    const Viewport& viewport;
    const Sampling& sampling;
    const ReliefScale& relief;
    const Layer<std::uint8_t>& sight;

    void paint(QImage& image, QRect rect) const;
};

} // namespace pathscope
