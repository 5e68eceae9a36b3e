// Viewers smooth each shape's edge by itself. Where two shapes only meet, the page shows between
// them; where one lies wholly under another, its colour shows round the edge. So a shape reaches a
// little way under the neighbours that are painted after it, and nowhere else.
#include "exporter/CellShapes.h"

#include "grid/Layer.h"

#include <QPainterPath>

#include <map>

namespace pathscope {

namespace {

constexpr double underlap = 0.25; ///< in cells

/// The commonest first, so that the rare and bright ones lie under nothing.
std::vector<QRgb> coloursOf(const QImage& cells)
{
    std::map<QRgb, int> counts;
    Area{0, 0, cells.width(), cells.height()}.forEach(
        [&](Point cell) { ++counts[cells.pixel(cell.x, cell.y)]; });
    std::vector<QRgb> colours;
    colours.reserve(counts.size());
    for (const auto& [colour, count] : counts)
        colours.push_back(colour);
    std::ranges::sort(colours, std::greater(),
                      [&](QRgb colour) { return std::pair(counts[colour], colour); });
    return colours;
}

/// Calls `visit(first, end)` for each run of columns that pass the test.
void forEachRun(int width, auto test, auto visit)
{
    for (int x = 0; x < width; ++x) {
        const int first = x;
        while (x < width && test(x))
            ++x;
        if (x > first)
            visit(first, x);
    }
}

/// `ranks` holds each cell's place in the order of painting.
QPainterPath shapeOf(const Layer<std::uint8_t>& ranks, int rank)
{
    const Area all = ranks.area();
    const auto isLater = [&](Point cell) { return all.contains(cell) && ranks.at(cell) > rank; };
    // Rows of whole cells meet exactly. QPainterPath::simplified() would drop some of them.
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (int y = 0; y < all.bottom; ++y) {
        const auto isOwn = [&](int x) { return ranks.at({x, y}) == rank; };
        forEachRun(all.right, isOwn, [&](int first, int end) {
            shape.addRect(QRectF(first, y, end - first, 1)
                              .adjusted(isLater({first - 1, y}) ? -underlap : 0, 0,
                                        isLater({end, y}) ? underlap : 0, 0));
        });
        for (const int next : {y - 1, y + 1}) {
            const double top = next < y ? y - underlap : next;
            forEachRun(
                all.right, [&](int x) { return isOwn(x) && isLater({x, next}); },
                [&](int first, int end) { shape.addRect(first, top, end - first, underlap); });
        }
    }
    return shape;
}

} // namespace

bool paintAsShapes(QPainter& painter, const QImage& cells, QRectF target)
{
    const std::vector<QRgb> colours = coloursOf(cells);
    // Each colour is a shape of its own, so only a close view can afford those of a heat map.
    const std::size_t mostColours = cells.width() * cells.height() <= 1200 ? 256 : 12;
    if (colours.size() > mostColours)
        return false;
    Layer<std::uint8_t> ranks(cells.width(), cells.height(), 0);
    Area{0, 0, cells.width(), cells.height()}.forEach([&](Point cell) {
        ranks.set(cell, std::uint8_t(std::ranges::find(colours, cells.pixel(cell.x, cell.y))
                                     - colours.begin()));
    });
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(target.width() / cells.width(), target.height() / cells.height());
    for (std::size_t rank = 0; rank < colours.size(); ++rank)
        painter.fillPath(shapeOf(ranks, int(rank)), QColor(colours[rank]));
    painter.restore();
    return true;
}

} // namespace pathscope
