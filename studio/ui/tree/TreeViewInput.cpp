// How the pointer and the keys work a tree view.
#include "ui/Words.h"
#include "ui/tree/TreeView.h"
#include "ui/tree/TreeWords.h"

#include <QMouseEvent>
#include <QToolTip>

namespace pathscope {

namespace {

/// The parent, a child, or the next node on the same level. It is `from` if there is none.
SearchTree::Index stepInTree(const SearchTree& tree, SearchTree::Index from, int key)
{
    const SearchTree::Item& item = tree[from];
    const auto firstSeen = [&](const auto& begin, const auto& end) {
        const auto found = std::find_if(begin, end, std::mem_fn(&SearchTree::Item::isSeen));
        return found == end ? from : tree.indexOf(*found);
    };
    if (key == Qt::Key_Up)
        return item.parent == SearchTree::none ? from : item.parent;
    if (key == Qt::Key_Down) {
        const auto children = tree.items().subspan(item.firstChild, item.childCount);
        return firstSeen(children.begin(), children.end());
    }
    const auto row = tree.level(tree.depthOf(from));
    const auto at = row.begin() + (from - tree.indexOf(row.front()));
    return key == Qt::Key_Right ? firstSeen(at + 1, row.end())
                                : firstSeen(std::make_reverse_iterator(at), row.rend());
}

} // namespace

std::function<void()> TreeView::actionOf(const QKeyEvent& event)
{
    const int key = event.key();
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        return [this, key] { zoom(key == Qt::Key_Minus ? 1 / 1.5 : 1.5); };
    if (key == Qt::Key_0)
        return [this] { fit(); };
    if (key == Qt::Key_Escape)
        return [this] { emit chosen({}); };
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return {};
    if (modifiers == (Qt::AltModifier | Qt::ShiftModifier))
        return [this, key] {
            const std::array<QPointF, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
            pan(ways[key - Qt::Key_Left] * std::min(width(), height()) / 4);
        };
    // Left and Right alone belong to the timeline.
    const bool isVertical = key == Qt::Key_Up || key == Qt::Key_Down;
    if (modifiers != Qt::AltModifier && !(isVertical && modifiers == Qt::NoModifier))
        return {};
    return [this, key] {
        Index index = tree().find(m_marked);
        index = index == SearchTree::none ? tree().current() : stepInTree(tree(), index, key);
        if (tree().nodeCount() > 0)
            emit chosen(tree()[index == SearchTree::none ? 0 : index].id());
        revealMark();
    };
}

bool TreeView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && actionOf(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Show)
        redraw();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* const help = static_cast<QHelpEvent*>(event);
    const Index index = m_viewport.itemAt(tree(), help->pos());
    QStringList lines = index == SearchTree::none ? QStringList() : linesAbout(*m_grown, index);
    std::ranges::transform(lines, lines.begin(), plainTip);
    QToolTip::showText(help->globalPos(), lines.join("<br>"), this,
                       QRect(help->pos() - QPoint(4, 4), QSize(9, 9)));
    return true;
}

void TreeView::keyPressEvent(QKeyEvent* event)
{
    if (const auto action = actionOf(*event))
        action();
    else
        QWidget::keyPressEvent(event);
}

void TreeView::chooseAt(QPointF pixel)
{
    const Index index = m_viewport.itemAt(tree(), pixel);
    emit chosen(index == SearchTree::none ? TreeNode() : tree()[index].id());
}

void TreeView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    m_draggedTo.reset();
    // The context menu is about the marked node.
    if (event->button() == Qt::RightButton)
        chooseAt(m_pressedAt);
}

void TreeView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF distance = event->position() - m_draggedTo.value_or(m_pressedAt);
    if (!event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton)
        || (!m_draggedTo && distance.manhattanLength() < 4))
        return;
    m_draggedTo = event->position();
    setCursor(Qt::ClosedHandCursor);
    pan(distance);
}

void TreeView::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (m_draggedTo || event->button() != Qt::LeftButton)
        return;
    chooseAt(m_pressedAt);
    if (event->modifiers() == Qt::ControlModifier)
        emit foldClicked();
}

void TreeView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier) {
        mousePressEvent(event);
        return;
    }
    chooseAt(event->position());
    // The tree is about to change, so the release must not choose again.
    m_draggedTo = event->position();
    emit doubleClicked();
}

void TreeView::wheelEvent(QWheelEvent* event)
{
    Qt::Orientations axes = Qt::Horizontal | Qt::Vertical;
    if (event->modifiers() == Qt::ShiftModifier)
        axes = Qt::Horizontal;
    else if (event->modifiers() == Qt::ControlModifier)
        axes = Qt::Vertical;
    if (const int turn = event->angleDelta().y(); turn != 0)
        zoomAround(std::pow(1.35, turn / 120.0), event->position(), axes);
}

} // namespace pathscope
