#include "render/TreeViewport.h"

namespace pathscope {

TreeViewport TreeViewport::fitting(const SearchTree::Extent& extent, QSizeF size, double unit)
{
    // The ruler stands at the left, and the counts of folds hang below.
    const double side = std::min(20 * unit, size.width() / 10);
    const double end = std::min(24 * unit, size.height() / 10);
    const QRectF room = QRectF({}, size).adjusted(2.2 * side, end, -side, -1.5 * end);
    const QPointF most = roomiestTreeScale * unit;
    const QPointF scale(
        std::min(std::max(room.width(), 1.0) / (extent.right - extent.left + 1), most.x()),
        std::min(std::max(room.height(), 1.0) / std::max(double(extent.levels) - 1, 1.0),
                 most.y()));
    return {size,
            unit,
            {room.center().x() - (extent.left + extent.right) / 2 * scale.x(), room.top()},
            scale};
}

std::pair<std::size_t, std::size_t> TreeViewport::levelsBetween(const SearchTree& tree, double top,
                                                                double bottom) const
{
    const auto levelFrom = [&](double y) {
        return std::size_t(
            std::clamp(std::ceil(toTree({0, y}).y()), 0.0, double(tree.levelCount())));
    };
    return {levelFrom(top), levelFrom(bottom)};
}

SearchTree::Index TreeViewport::itemAt(const SearchTree& tree, QPointF pixel) const
{
    const double across = std::clamp(scale.x() / 2, 16 * unit, 56 * unit);
    const double down = std::clamp(scale.y() / 2, 8 * unit, 20 * unit);
    const double x = toTree(pixel).x();
    SearchTree::Index nearest = SearchTree::none;
    double least = std::numeric_limits<double>::infinity();
    const auto [top, bottom] = levelsBetween(tree, pixel.y() - down, pixel.y() + down);
    for (std::size_t depth = top; depth < bottom; ++depth) {
        const auto consider = [&](const auto& from, const auto& end) {
            const auto item = std::find_if(from, end, [&](const SearchTree::Item& one) {
                return one.isSeen() || std::abs(one.x - x) * scale.x() > across;
            });
            if (item == end)
                return;
            const QPointF offset = toPixel({item->x, double(depth)}) - pixel;
            if (const double distance = QPointF::dotProduct(offset, offset);
                std::abs(offset.x()) <= across && distance < least) {
                least = distance;
                nearest = tree.indexOf(*item);
            }
        };
        const auto row = tree.level(depth);
        const auto split = std::ranges::lower_bound(row, x, {}, &SearchTree::Item::x);
        consider(split, row.end());
        consider(std::make_reverse_iterator(split), row.rend());
    }
    return nearest;
}

void TreeViewport::zoom(double factor, QPointF around, Qt::Orientations axes,
                        const TreeViewport& whole)
{
    const QPointF target = factor > 1 ? roomiestTreeScale * unit : whole.scale;
    const auto wayOf = [&](Qt::Orientation axis, double from, double to) {
        return axes.testFlag(axis) && (to > from) == (factor > 1) ? std::log(to / from) : 0;
    };
    const QPointF way(wayOf(Qt::Horizontal, scale.x(), target.x()),
                      wayOf(Qt::Vertical, scale.y(), target.y()));
    const double longer = std::max(std::abs(way.x()), std::abs(way.y()));
    if (longer == 0)
        return;
    const QPointF step = way * std::min(std::abs(std::log(factor)) / longer, 1.0);
    const QPointF place = toTree(around);
    scale = {scale.x() * std::exp(step.x()), scale.y() * std::exp(step.y())};
    origin += around - toPixel(place);
}

void TreeViewport::reveal(QPointF pixel)
{
    const auto within = [](double value, double length) {
        return std::clamp(value, length * 0.2, length * 0.8);
    };
    origin += QPointF(within(pixel.x(), size.width()), within(pixel.y(), size.height())) - pixel;
}

void TreeViewport::keepInSight(const SearchTree::Extent& extent)
{
    const QPointF first = toPixel({extent.left, 0});
    const QPointF last = toPixel({extent.right, std::max(double(extent.levels) - 1, 0.0)});
    reveal({std::clamp(size.width() / 2, first.x(), last.x()),
            std::clamp(size.height() / 2, first.y(), last.y())});
}

} // namespace pathscope
