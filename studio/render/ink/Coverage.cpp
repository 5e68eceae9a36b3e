#include "render/ink/Coverage.h"

#include "platform/Vectorised.h"
#include "render/Ground.h"
#include "render/ink/Clipping.h"

#include <numbers>

namespace pathscope {

namespace {

/// The share of a pixel that a mark covers is counted in this many steps.
constexpr int coverSteps = 32;
constexpr std::uint32_t fullInk = coverSteps * Coverage::opaque;

/// A negative weight wraps round, and so subtracts.
std::uint32_t inkOf(double cover, int weight)
{
    return std::uint32_t(int(cover * coverSteps + 0.5) * weight); // NOLINT(*-incorrect-roundings)
}

/// The pixels, of `count`, that lie at least partly between two coordinates. The second is the end.
std::pair<int, int> pixelsTouched(double from, double to, int count)
{
    return {int(std::clamp(from, 0.0, double(count))), int(std::clamp(to + 1, 0.0, double(count)))};
}

/// The share of the pixel that begins at a coordinate.
double overlapOf(double pixel, double from, double to)
{
    return std::max(std::min(to, pixel + 1.0) - std::max(from, pixel), 0.0);
}

/// The first pixel whose centre is not before a coordinate.
int pixelFrom(double coordinate, int count)
{
    return int(std::ceil(std::clamp(coordinate - 0.5, 0.0, double(count))));
}

QRgb inked(QRgb pixel, QRgb colour, std::uint32_t ink, unsigned strength)
{
    const unsigned amount = std::min(ink, fullInk) * strength / fullInk;
    return withCover(mixed(pixel, colour, amount),
                     ((pixel >> 24) * (256 - amount) + 255 * amount) >> 8);
}

PATHSCOPE_VECTORISED void inkRow(QRgb* __restrict pixels, const std::uint32_t* __restrict sums,
                                 int count, QRgb colour, unsigned strength)
{
    for (int x = 0; x < count; ++x)
        pixels[x] = inked(pixels[x], colour, sums[x], strength);
}

} // namespace

std::uint32_t* Coverage::rowOf(int y)
{
    if (isBlank()) [[unlikely]]
        m_sums.resize(std::size_t(m_size.width()) * m_size.height());
    return m_sums.data() + indexOf(0, y);
}

void Coverage::addLine(const QLineF& line, double width, int weight)
{
    // Most of a million lines are too short for their direction to show.
    constexpr double speckSide = 1.7;
    if (const double square = line.dx() * line.dx() + line.dy() * line.dy();
        square < speckSide * speckSide && width < speckSide) {
        addSpeck(line.center(), std::sqrt(square) * width, weight);
        return;
    }
    const auto seen = clipped(line, grown(QRectF({}, m_size), width));
    if (!seen || (seen->dx() == 0 && seen->dy() == 0))
        return;
    // It is walked along its longer axis, which is x from here on.
    const bool isSteep = std::abs(seen->dy()) > std::abs(seen->dx());
    QPointF from = isSteep ? seen->p1().transposed() : seen->p1();
    QPointF to = isSteep ? seen->p2().transposed() : seen->p2();
    if (from.x() > to.x())
        std::swap(from, to);
    const QSize size = isSteep ? m_size.transposed() : m_size;
    const std::size_t along = isSteep ? m_size.width() : 1;
    const std::size_t across = isSteep ? 1 : m_size.width();
    const double slope = (to.y() - from.y()) / (to.x() - from.x());
    const double stretch = std::sqrt(1 + slope * slope);
    const double half = width / 2 * stretch;
    const double length = (to.x() - from.x()) * stretch;
    const double alongX = 1 / stretch;
    const double alongY = slope * alongX;
    const double overhang = std::abs(alongY) * (width + 1) / 2;

    std::uint32_t* const sums = rowOf(0);
    const auto [left, right] = pixelsTouched(from.x() - overhang, to.x() + overhang, size.width());
    for (int x = left; x < right; ++x) {
        const double middle = from.y() + (x + 0.5 - from.x()) * slope;
        const auto [top, bottom] = pixelsTouched(middle - half, middle + half, size.height());
        for (int y = top; y < bottom; ++y) {
            const double gone = (x + 0.5 - from.x()) * alongX + (y + 0.5 - from.y()) * alongY;
            sums[x * along + y * across] +=
                inkOf(overlapOf(gone - 0.5, 0, length) * overlapOf(y, middle - half, middle + half),
                      weight);
        }
    }
}

void Coverage::addDisc(QPointF centre, double radius, int weight)
{
    if (radius < 1) {
        addSpeck(centre, std::numbers::pi * radius * radius, weight);
        return;
    }
    const double reach = radius + 0.5;
    const auto [left, right] =
        pixelsTouched(centre.x() - radius, centre.x() + radius, m_size.width());
    const auto [top, bottom] =
        pixelsTouched(centre.y() - radius, centre.y() + radius, m_size.height());
    for (int y = top; y < bottom && left < right; ++y) {
        std::uint32_t* const sums = rowOf(y);
        for (int x = left; x < right; ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - centre;
            const double distance = std::sqrt(QPointF::dotProduct(offset, offset));
            sums[x] += inkOf(std::clamp(reach - distance, 0.0, 1.0), weight);
        }
    }
}

/// Shares its area out among the four nearest pixels.
void Coverage::addSpeck(QPointF centre, double area, int weight)
{
    const QPointF corner = centre - QPointF(0.5, 0.5);
    const auto [left, right] = pixelsTouched(corner.x(), corner.x() + 1, m_size.width());
    const auto [top, bottom] = pixelsTouched(corner.y(), corner.y() + 1, m_size.height());
    for (int y = top; y < bottom; ++y) {
        const double rowArea = area * (1 - std::abs(y - corner.y()));
        for (int x = left; x < right; ++x)
            rowOf(y)[x] += inkOf(rowArea * (1 - std::abs(x - corner.x())), weight);
    }
}

void Coverage::addPolygon(std::span<const QPointF> corners, int weight)
{
    // A scribble with more is all outline, and would take minutes to fill.
    constexpr std::size_t mostCrossings = 1 << 21;
    std::vector<std::pair<int, double>> crossings;
    crossings.reserve(32);
    for (QPointF from = corners.back(); const QPointF to : corners) {
        const int end = pixelFrom(std::max(from.y(), to.y()), m_size.height());
        for (int y = pixelFrom(std::min(from.y(), to.y()), m_size.height()); y < end; ++y)
            crossings.emplace_back(
                y, from.x() + (y + 0.5 - from.y()) / (to.y() - from.y()) * (to.x() - from.x()));
        if (crossings.size() > mostCrossings)
            return;
        from = to;
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2)
        addSpan(crossings[index].first, pixelFrom(crossings[index].second, m_size.width()),
                pixelFrom(crossings[index + 1].second, m_size.width()), inkOf(1, weight));
}

void Coverage::addSpan(int y, int left, int right, std::uint32_t amount)
{
    if (constexpr int longSpan = 64; right - left < longSpan) {
        std::uint32_t* const sums = rowOf(y);
        for (int x = left; x < right; ++x)
            sums[x] += amount;
        return;
    }
    m_steps.resize(m_size.height());
    m_steps[y].resize(m_size.width() + 1);
    m_steps[y][left] += amount;
    m_steps[y][right] -= amount;
}

void Coverage::settle()
{
    for (int y = 0; y < std::ssize(m_steps); ++y) {
        std::uint32_t level = 0;
        std::uint32_t* const sums = rowOf(y);
        for (int x = 0; x + 1 < std::ssize(m_steps[y]); ++x)
            sums[x] += level += m_steps[y][x];
    }
    m_steps.clear();
}

void Coverage::paint(QImage& image, QRect rect, QRgb colour, unsigned strength) const
{
    for (int y = rect.top(); y <= rect.bottom() && !isBlank(); ++y)
        inkRow(pixelsOf(image, y) + rect.left(), &m_sums[indexOf(rect.left(), y)], rect.width(),
               colour, strength);
}

void Coverage::paintAsHeat(QImage& image, QRect rect, const Coverage& shares,
                           const Theme& theme) const
{
    for (int y = rect.top(); y <= rect.bottom() && !isBlank(); ++y) {
        QRgb* const pixels = pixelsOf(image, y);
        for (int x = rect.left(); x <= rect.right(); ++x) {
            if (const std::uint32_t ink = m_sums[indexOf(x, y)]; ink != 0) {
                const double share = double(shares.m_sums[indexOf(x, y)]) * opaque / 255 / ink;
                pixels[x] = inked(pixels[x], heatColour(share, theme), ink, 256);
            }
        }
    }
}

} // namespace pathscope
