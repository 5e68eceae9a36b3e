#pragma once

#include "analysis/SearchTree.h"

#include <QRectF>

namespace pathscope {

/// Which part of a tree a rectangle shows. A place in the tree is an item's x and its depth. Each
/// axis has its own scale, since a tree may be a thousand times as deep as it is wide.
struct TreeViewport
{
    QSizeF size;
    double unit = 1; ///< the pixel ratio, by which all least and greatest sizes grow
    QPointF origin;  ///< the pixel of x = 0 on the roots' level
    QPointF scale{1, 1};

    /// Shows all of an extent, from the top, at no more than the scale that labels need.
    static TreeViewport fitting(const SearchTree::Extent& extent, QSizeF size, double unit);

    QPointF toPixel(QPointF place) const
    {
        return {origin.x() + place.x() * scale.x(), origin.y() + place.y() * scale.y()};
    }
    QPointF toTree(QPointF pixel) const
    {
        return {(pixel.x() - origin.x()) / scale.x(), (pixel.y() - origin.y()) / scale.y()};
    }
    QPointF pixelOf(const SearchTree& tree, SearchTree::Index index) const
    {
        return toPixel({tree[index].x, double(tree.depthOf(index))});
    }
    QRectF rect() const { return {{}, size}; }
    /// The first and one past the last level that lie between two rows of pixels.
    std::pair<std::size_t, std::size_t> levelsBetween(const SearchTree& tree, double top,
                                                      double bottom) const;

    /// The node that a click there means, or none.
    SearchTree::Index itemAt(const SearchTree& tree, QPointF pixel) const;

    /// Zooms in towards the scale of labels, or out towards that of `whole`. The axis with less far
    /// to go changes less, so that both arrive together.
    void zoom(double factor, QPointF around, Qt::Orientations axes, const TreeViewport& whole);
    /// Pans as little as brings a pixel well into view.
    void reveal(QPointF pixel);
    /// Pans until some of the extent is in view.
    void keepInSight(const SearchTree::Extent& extent);
    /// The same view, in other pixels.
    TreeViewport times(double ratio) const
    {
        return {size * ratio, unit * ratio, origin * ratio, scale * ratio};
    }

    friend bool operator==(const TreeViewport&, const TreeViewport&) = default;
};

/// At these distances between nodes, in units, every label fits.
inline constexpr QPointF roomiestTreeScale{132, 64};

} // namespace pathscope
