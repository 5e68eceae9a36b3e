#include "render/TreePainter.h"

#include "render/SceneColours.h"
#include "render/TreeLabels.h"
#include "render/TreePens.h"

namespace pathscope {

namespace {

class TreePainter
{
public:
    TreePainter(const SearchTree& tree, const Scene& scene, const TreeViewport& viewport)
        : m_tree(tree)
        , m_scene(scene)
        , m_theme(*scene.style.theme)
        , m_viewport(viewport)
        , m_unit(viewport.unit)
        , m_radius(std::min(0.4 * std::min(viewport.scale.x(), viewport.scale.y()), 6 * m_unit))
        , m_lineWidth(std::clamp(m_radius / 3, 0.8 * m_unit, 1.3 * m_unit))
    {
        const QRgb ink = inkOn(m_theme.floor, m_theme);
        for (std::size_t look = 1; look < lookCount; ++look) {
            m_fills[look] = colourOfLook(scene, Look(look));
            m_rims[look] = mixed(m_fills[look], ink, isOpen(Look(look)) ? 40 : 66);
        }
        std::tie(m_top, m_bottom) = viewport.levelsBetween(
            tree, -20 * m_unit, viewport.size.height() + 20 * m_unit + viewport.scale.y());

        // A search that has ended is no longer anywhere.
        if (tree.current() != SearchTree::none && !scene.moment->isFinal)
            addBranch(tree.current(), colourOfCurrent());
        for (const Index tip : tree.solutionTips())
            addBranch(tip, m_theme.solved);
    }

    QImage renderNodes() const
    {
        QImage image(m_viewport.size.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        image.fill(m_theme.floor);
        PixelPen pen(image);
        drawNodes(pen);
        return image;
    }

    void drawNodes(TreePen& pen) const
    {
        // A pixel gets one short line and one dot, and no line is drawn over its twin.
        PixelMarks lined(m_viewport.size);
        PixelMarks dotted(m_viewport.size);
        std::vector<std::pair<const Item*, QPointF>> dots;
        const double finest = 0.9 / m_viewport.scale.x();
        const Item* last = nullptr;
        std::size_t lastDepth = 0;
        forEachInView([&](const Item& item, std::size_t depth) {
            if (radiusOf(item) > 0 && dotted.mark(pixelOf(item, depth)))
                dots.emplace_back(&item, pixelOf(item, depth));
            if (depth == 0
                || (depth == lastDepth && item.x - last->x < finest
                    && m_tree[item.parent].x - m_tree[last->parent].x < finest))
                return;
            last = &item;
            lastDepth = depth;
            const QPointF from = pixelOf(m_tree[item.parent], depth - 1);
            const QPointF to = pixelOf(item, depth);
            if ((to - from).manhattanLength() >= 4 || lined.mark(to))
                drawLink(pen, from, to, m_rims[std::size_t(item.look)]);
        });
        pen.endLayer();
        // The frontier wins over closed nodes, as on the map.
        for (const bool isFrontier : {false, true}) {
            for (const auto& [item, at] : dots) {
                if (isOpen(item->look) == isFrontier)
                    drawDot(pen, *item, at, rimOf(*item));
            }
            pen.endLayer();
        }
    }

    void drawBranches(TreePen& pen) const
    {
        const double width = std::clamp(m_radius * 0.7, 2.4 * m_unit, 3 * m_unit);
        for (const Branch& branch : m_branches) {
            const std::size_t first = std::max<std::size_t>(m_top, 1) - 1;
            const std::size_t end = std::min(m_bottom, branch.items.size());
            const auto pixelAt = [&](std::size_t depth) {
                return pixelOf(m_tree[branch.items[depth]], depth);
            };
            for (std::size_t from = first, to = first + 1; to < end; ++to) {
                if (to + 1 < end && (pixelAt(to) - pixelAt(from)).manhattanLength() < 2 * m_unit)
                    continue;
                pen.line(pixelAt(std::exchange(from, to)), pixelAt(to), width, branch.colour);
                pen.dot(pixelAt(to), width / 2, branch.colour);
            }
            pen.endLayer();
            for (std::size_t depth = first; depth < end && m_radius >= 4 * m_unit; ++depth)
                drawDot(pen, m_tree[branch.items[depth]], pixelAt(depth), branch.colour);
            pen.endLayer();
            const QPointF tip = pixelAt(branch.items.size() - 1);
            const double radius = std::max(m_radius + m_unit, 4 * m_unit);
            pen.dot(tip, radius + 1.5 * m_unit, m_theme.floor);
            pen.dot(tip, radius, branch.colour);
            pen.endLayer();
        }
    }

    void paintText(QPainter& painter) const
    {
        painter.setRenderHint(QPainter::Antialiasing);
        TreeLabels labels(painter, m_tree, m_scene, m_viewport);
        if (labels.fitBetweenLevels() || m_tree.hasFolds())
            paintLabels(labels);
        labels.paintRuler();
    }

private:
    using Item = SearchTree::Item;
    using Index = SearchTree::Index;

    void paintLabels(TreeLabels& labels) const
    {
        forEachInView([&](const Item& item, std::size_t depth) {
            const auto card = labels.cardOf(item, depth);
            if (!card && item.hiddenCount > 0)
                labels.paintFoldCount(item, depth, radiusOf(item));
            if (!card)
                return;
            QRgb fill = m_fills[std::size_t(item.look)];
            QRgb rim = rimOf(item);
            double rimWidth = item.isStray ? 2 : 1;
            for (const Branch& branch : m_branches) {
                if (depth < branch.items.size() && branch.items[depth] == m_tree.indexOf(item)) {
                    rim = branch.colour;
                    rimWidth = 2;
                    fill = depth + 1 == branch.items.size() ? rim : fill;
                }
            }
            labels.paintCard(*card, fill, rim, rimWidth * m_unit);
        });
    }

    struct Branch
    {
        std::vector<Index> items; ///< by depth
        QRgb colour;
    };

    class PixelMarks
    {
    public:
        explicit PixelMarks(QSizeF size)
            : m_width(int(size.width()) + 1)
            , m_height(int(size.height()) + 1)
            , m_marks(std::size_t(m_width) * m_height)
        {}

        /// Whether that pixel had no mark yet. All beyond an edge count as on it.
        bool mark(QPointF at)
        {
            auto mark = m_marks[std::size_t(std::clamp(at.y(), 0.0, m_height - 1.0)) * m_width
                                + std::size_t(std::clamp(at.x(), 0.0, m_width - 1.0))];
            const bool isNew = !mark;
            mark = true;
            return isNew;
        }

    private:
        int m_width;
        int m_height;
        std::vector<bool> m_marks;
    };

    QRgb colourOfCurrent() const
    {
        return m_scene.moment->pathKind == Moment::PathKind::Refused ? m_theme.refused
                                                                     : m_theme.path;
    }

    void addBranch(Index tip, QRgb colour)
    {
        Branch& branch = m_branches.emplace_back(Branch{{}, colour});
        for (Index at = tip; at != SearchTree::none; at = m_tree[at].parent)
            branch.items.push_back(at);
        std::ranges::reverse(branch.items);
    }

    QPointF pixelOf(const Item& item, std::size_t depth) const
    {
        return m_viewport.toPixel({item.x, double(depth)});
    }

    /// Those that are in view, or whose line is. Lines never cross, so on each level they are
    /// neighbours.
    template <typename Visit>
    void forEachInView(Visit visit) const
    {
        const double left = m_viewport.toTree({-8 * m_unit, 0}).x();
        const double right = m_viewport.toTree({m_viewport.size.width() + 8 * m_unit, 0}).x();
        const auto above = [&](const Item& item) {
            return item.parent == SearchTree::none ? item.x : m_tree[item.parent].x;
        };
        for (std::size_t depth = m_top; depth < m_bottom; ++depth) {
            const auto row = m_tree.level(depth);
            auto item = std::ranges::partition_point(
                row, [&](const Item& one) { return std::max(one.x, above(one)) < left; });
            const auto end = std::ranges::partition_point(
                row, [&](const Item& one) { return std::min(one.x, above(one)) <= right; });
            for (; item < end; ++item) {
                if (item->isSeen())
                    visit(*item, depth);
            }
        }
    }

    bool hasRims() const { return m_radius >= 2.2 * m_unit; }
    QRgb rimOf(const Item& item) const
    {
        return item.isStray ? m_theme.refused : m_rims[std::size_t(item.look)];
    }

    /// It is 0 for a node that its line shows well enough.
    double radiusOf(const Item& item) const
    {
        if (item.parent == SearchTree::none || item.hiddenCount > 0)
            return std::max(m_radius, 2.2 * m_unit);
        if (isOpen(item.look))
            return std::max(m_radius, 1.5 * m_unit);
        return m_radius >= 1.2 * m_unit ? m_radius : 0;
    }

    void drawLink(TreePen& pen, QPointF from, QPointF to, QRgb colour) const
    {
        // It may be the only one in its pixel, so it must be long enough to show.
        from.ry() = std::min(from.y(), to.y() - 1);
        pen.line(from, to, m_lineWidth, colour);
    }

    void drawDot(TreePen& pen, const Item& item, QPointF at, QRgb rim) const
    {
        const double radius = radiusOf(item);
        const QRgb fill = m_fills[std::size_t(item.look)];
        // A fold has the stumps of a subtree, which a card must be able to cover.
        for (int stump = -1; stump <= 1 && item.hiddenCount > 0; ++stump)
            pen.line(at, at + QPointF(stump * 0.6, 1) * std::min(2.2 * radius, 10 * m_unit),
                     m_lineWidth, rim);
        pen.dot(at, radius, isOpen(item.look) && !hasRims() && !item.isStray ? fill : rim);
        if (hasRims())
            pen.dot(at, radius - std::max(m_lineWidth, m_unit), fill);
    }

    const SearchTree& m_tree;
    const Scene& m_scene;
    const Theme& m_theme;
    const TreeViewport& m_viewport;
    double m_unit;
    double m_radius;
    double m_lineWidth;
    std::array<QRgb, lookCount> m_fills{};
    std::array<QRgb, lookCount> m_rims{};
    std::size_t m_top = 0; ///< the levels in view
    std::size_t m_bottom = 0;
    std::vector<Branch> m_branches;
};

} // namespace

QImage renderTree(const SearchTree& tree, const Scene& scene, const TreeViewport& viewport)
{
    const TreePainter drawing(tree, scene, viewport);
    QImage image = drawing.renderNodes();
    PixelPen pen(image);
    drawing.drawBranches(pen);
    QPainter painter(&image);
    drawing.paintText(painter);
    painter.end();
    return image;
}

void paintTreeMark(QPainter& painter, const SearchTree& tree, const Scene& scene,
                   const TreeViewport& viewport, SearchTree::Index index)
{
    const double unit = viewport.unit;
    const auto card =
        TreeLabels(painter, tree, scene, viewport).cardOf(tree[index], tree.depthOf(index));
    QRectF outline({}, card ? card->rect.size() + QSizeF(7, 7) * unit : QSizeF(18, 18) * unit);
    outline.moveCenter(card ? card->rect.center() : viewport.pixelOf(tree, index));
    if (!outline.intersects(viewport.rect()))
        return;
    const Theme& theme = *scene.style.theme;
    const double radius = (card ? 7 : 9) * unit;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] :
         {std::pair(theme.floor, 4), {inkOn(theme.floor, theme), 2}}) {
        painter.setPen(QPen(QColor(colour), width * unit));
        painter.drawRoundedRect(outline, radius, radius);
    }
}

void paintTree(QPainter& painter, const SearchTree& tree, const Scene& scene,
               const TreeViewport& viewport)
{
    constexpr std::size_t mostVectors = 20'000;
    const TreePainter drawing(tree, scene, viewport);
    VectorPen pen(painter);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    if (tree.items().size() > mostVectors) {
        const TreeViewport finer = viewport.times(2);
        painter.drawImage(viewport.rect(), TreePainter(tree, scene, finer).renderNodes());
    } else {
        painter.fillRect(viewport.rect(), QColor(scene.style.theme->floor));
        drawing.drawNodes(pen);
    }
    drawing.drawBranches(pen);
    drawing.paintText(painter);
    painter.restore();
}

} // namespace pathscope
