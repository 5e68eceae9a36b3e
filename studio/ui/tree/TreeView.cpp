// What a tree view shows. TreeViewInput.cpp has the pointer and the keys.
#include "ui/tree/TreeView.h"

#include "render/TreeLabels.h"
#include "render/TreePainter.h"
#include "ui/tree/TreeWords.h"

namespace pathscope {

TreeView::TreeView()
{
    setObjectName("treeView");
    setAccessibleName(tr("Search Tree"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
    mark({});
}

bool TreeView::isInView(Index index) const
{
    return index != SearchTree::none
           && m_viewport.rect().adjusted(8, 8, -8, -8).contains(m_viewport.pixelOf(tree(), index));
}

TreeView::Index TreeView::anchor() const
{
    if (const Index marked = tree().find(m_marked); isInView(marked))
        return marked;
    if (tree().items().empty())
        return SearchTree::none;
    const QPointF middle = m_viewport.toTree(m_viewport.rect().center());
    const auto row =
        tree().level(std::size_t(std::clamp(middle.y(), 0.0, double(tree().levelCount() - 1))));
    return tree().indexOf(
        *std::ranges::lower_bound(row.first(row.size() - 1), middle.x(), {}, &SearchTree::Item::x));
}

void TreeView::holdInPlace(const SearchTree& before, Index anchor)
{
    // One that has gone, or is now hidden, leaves the task to its parent.
    for (; anchor != SearchTree::none; anchor = before[anchor].parent) {
        const Index now = tree().find(before[anchor].id());
        if (now != SearchTree::none && tree()[now].node == before[anchor].node) {
            m_viewport.origin.rx() += (before[anchor].x - tree()[now].x) * m_viewport.scale.x();
            return;
        }
    }
}

void TreeView::setTree(GrownTreePointer grown)
{
    const Index held = anchor();
    const GrownTreePointer before = std::exchange(m_grown, std::move(grown));
    if (!m_isFitted) {
        holdInPlace(before->tree, held);
        if (m_follows && tree().current() != SearchTree::none)
            m_viewport.reveal(m_viewport.pixelOf(tree(), tree().current()));
    }
    redraw();
}

void TreeView::setLook(const SceneStyle& style)
{
    m_style = style;
    redraw();
}

void TreeView::mark(TreeNode id)
{
    m_marked = id;
    const Index index = tree().find(id);
    const QString description =
        index == SearchTree::none
            ? tr("Alt and the arrow keys choose a node, and Enter folds or unfolds it.")
            : linesAbout(*m_grown, index).join(". ");
    if (description != accessibleDescription())
        setAccessibleDescription(description);
    update();
}

void TreeView::revealMark()
{
    if (const Index index = tree().find(m_marked); index != SearchTree::none && !isInView(index)) {
        m_viewport.reveal(m_viewport.pixelOf(tree(), index));
        redraw();
    }
}

void TreeView::fit()
{
    m_isFitted = true;
    emit stoppedFollowing();
    redraw();
}

void TreeView::zoom(double factor)
{
    Index around = m_follows ? tree().current() : tree().find(m_marked);
    around = isInView(around) ? around : anchor();
    zoomAround(factor,
               isInView(around) ? m_viewport.pixelOf(tree(), around) : m_viewport.rect().center(),
               Qt::Horizontal | Qt::Vertical);
}

void TreeView::zoomAround(double factor, QPointF around, Qt::Orientations axes)
{
    const TreeViewport whole = fitting();
    m_viewport.zoom(factor, around, axes, whole);
    m_isFitted = (factor < 1 || m_isFitted) && m_viewport.scale.x() <= whole.scale.x() * 1.001
                 && m_viewport.scale.y() <= whole.scale.y() * 1.001;
    redraw();
}

void TreeView::pan(QPointF distance)
{
    m_viewport.origin += distance;
    m_isFitted = false;
    emit stoppedFollowing();
    redraw();
}

void TreeView::setFollows(bool follows)
{
    m_follows = follows;
    if (!follows)
        return;
    if (const QPointF readable = roomiestTreeScale * 0.7; std::exchange(m_isFitted, false))
        m_viewport.scale = {std::max(m_viewport.scale.x(), readable.x()),
                            std::max(m_viewport.scale.y(), readable.y())};
    if (tree().current() != SearchTree::none)
        m_viewport.origin +=
            m_viewport.rect().center() - m_viewport.pixelOf(tree(), tree().current());
    redraw();
}

void TreeView::redraw()
{
    if (m_isFitted)
        m_viewport = fitting();
    else
        m_viewport.keepInSight(tree().seenExtent());
    update();
    if (!isVisible())
        return;
    const auto draw = [grown = m_grown, scene = sceneOf(*m_grown), viewport = m_viewport,
                       ratio = devicePixelRatio()](const Task&) {
        return Picture{scene.moment ? renderTree(grown->tree, scene, viewport.times(ratio))
                                    : QImage(),
                       grown, viewport};
    };
    m_job.enqueue(draw, [this](Picture picture) {
        m_picture = std::move(picture);
        update();
    });
}

void TreeView::resizeEvent(QResizeEvent*)
{
    m_viewport.origin.rx() += (width() - m_viewport.size.width()) / 2;
    m_viewport.size = size();
    redraw();
}

void TreeView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& theme = *m_style.theme;
    const QRgb ink = inkOn(theme.floor, theme);
    painter.fillRect(rect(), QColor(theme.floor));
    if (!m_picture.grown || m_picture.grown->tree.nodeCount() == 0) {
        painter.setPen(QColor(mixed(ink, theme.floor, 85)));
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The search has no nodes at this iteration."));
        return;
    }
    // Until the next picture comes, the last one moves with the view.
    const TreeViewport& drawn = m_picture.viewport;
    const TreeViewport& shown = m_picture.grown == m_grown ? m_viewport : drawn;
    const QRectF target(shown.toPixel(drawn.toTree({})),
                        shown.toPixel(drawn.toTree(drawn.rect().bottomRight())));
    if (shown == drawn)
        painter.drawImage(QRectF({}, QSizeF(m_picture.image.size()) / devicePixelRatio()),
                          m_picture.image);
    else if (target.width() < 30'000 && target.height() < 30'000)
        painter.drawImage(target, m_picture.image);

    if (const Index index = m_picture.grown->tree.find(m_marked); index != SearchTree::none)
        paintTreeMark(painter, m_picture.grown->tree, sceneOf(*m_picture.grown), shown, index);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

} // namespace pathscope
