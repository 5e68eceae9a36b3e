#include "render/TreePens.h"

#include "render/Theme.h"

#include <cmath>
#include <ranges>

namespace pathscope {

namespace {

/// The pixels of an axis that lie at least partly between two coordinates.
std::pair<int, int> pixelsBetween(double from, double to, int length)
{
    return {int(std::clamp(from, 0.0, double(length))),
            int(std::clamp(to + 0.999, 0.0, double(length)))};
}

} // namespace

void VectorPen::line(QPointF from, QPointF to, double width, QRgb colour)
{
    QPainterPath& path = m_paths[{width, colour}];
    if (path.isEmpty() || path.currentPosition() != from)
        path.moveTo(from);
    path.lineTo(to);
}

void VectorPen::dot(QPointF centre, double radius, QRgb colour)
{
    // A line with round ends and next to no length is a fifth of the text of a circle.
    line(centre - QPointF(0.02, 0), centre + QPointF(0.02, 0), 2 * radius, colour);
}

void VectorPen::endLayer()
{
    // The widest first, since a dot's rim is a larger dot below it.
    for (const auto& [kind, path] : std::views::reverse(m_paths))
        m_painter.strokePath(path, QPen(QColor(kind.second), kind.first, Qt::SolidLine,
                                        Qt::RoundCap, Qt::RoundJoin));
    m_paths.clear();
}

PixelPen::PixelPen(QImage& image)
    : m_pixels(reinterpret_cast<QRgb*>(image.bits()))
    , m_width(image.width())
    , m_height(image.height())
{}

void PixelPen::line(QPointF from, QPointF to, double width, QRgb colour)
{
    // From here on, x runs along the longer side of the line.
    const bool isSteep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
    if (isSteep) {
        from = from.transposed();
        to = to.transposed();
    }
    if (from.x() > to.x())
        std::swap(from, to);
    const double slope = to.x() > from.x() ? (to.y() - from.y()) / (to.x() - from.x()) : 0;
    const double half = width / 2 * std::sqrt(1 + slope * slope);
    const auto [first, end] = pixelsBetween(from.x(), to.x(), isSteep ? m_height : m_width);
    for (int x = first; x < end; ++x) {
        const double length = std::min(x + 1.0, to.x()) - std::max(double(x), from.x());
        const double middle = from.y() + (x + 0.5 - from.x()) * slope;
        const auto [top, bottom] =
            pixelsBetween(middle - half, middle + half, isSteep ? m_width : m_height);
        for (int y = top; y < bottom; ++y) {
            const double depth =
                std::min(y + 1.0, middle + half) - std::max(double(y), middle - half);
            QRgb& pixel = m_pixels[isSteep ? x * m_width + y : y * m_width + x];
            // Two lines that meet within a pixel must cover it between them.
            pixel = mixed(pixel, colour, unsigned(256 * depth * std::min(2 * length, 1.0)));
        }
    }
}

void PixelPen::dot(QPointF centre, double radius, QRgb colour)
{
    const auto [left, right] = pixelsBetween(centre.x() - radius, centre.x() + radius, m_width);
    const auto [top, bottom] = pixelsBetween(centre.y() - radius, centre.y() + radius, m_height);
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - centre;
            const double inside = radius + 0.5 - std::sqrt(QPointF::dotProduct(offset, offset));
            QRgb& pixel = m_pixels[y * m_width + x];
            pixel = mixed(pixel, colour, unsigned(256 * std::clamp(inside, 0.0, 1.0)));
        }
    }
}

} // namespace pathscope
