#pragma once

#include "base/Result.h"
#include "grid/Map.h"

#include <QImage>

namespace pathscope {

/// PNG, JPEG, Netpbm, BMP or GIF, turned upright. Nothing that could name another file is read.
Result<QImage> readPicture(const std::string& path);

/// Calls `visit(point, pixel)`. A row is converted at a time, so that a large picture is not held
/// twice.
template <typename Visit>
void forEachPixel(const QImage& picture, Visit visit)
{
    for (int y = 0; y < picture.height(); ++y) {
        const QImage row =
            picture.copy(0, y, picture.width(), 1).convertToFormat(QImage::Format_ARGB32);
        const auto* const pixels = reinterpret_cast<const QRgb*>(row.constBits());
        for (int x = 0; x < picture.width(); ++x)
            visit(Point{x, y}, pixels[x]);
    }
}

/// Which pixels of a picture are walls.
struct Ink
{
    /// Dark pixels, where light or transparent ones are floor. Among dark grey walls, colours are
    /// marks on the floor.
    static Ink of(const QImage& picture);

    Ink inverted() const;
    bool isAt(int x, int y) const { return walls.at({x, y}) != 0; }
    Area area() const { return walls.area(); }

    Layer<std::uint8_t> walls;
    std::optional<Point> greenMark; ///< the middle of it, if all that is green is one small spot
    std::optional<Point> redMark;
    bool hasColours = false;
    bool isTwoTone = false; ///< mostly dark and light, with little in between
};

} // namespace pathscope
