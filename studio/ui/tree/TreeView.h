#pragma once

#include "document/Job.h"
#include "render/Scene.h"
#include "render/TreeViewport.h"

#include <QWidget>

namespace pathscope {

/// A tree with the moment that it is of.
struct GrownTree
{
    MomentPointer moment; ///< null if there is no run
    SearchTree tree;
};

using GrownTreePointer = std::shared_ptr<const GrownTree>;

/// Shows a search tree, which it draws in the background, and zooms and pans over it.
class TreeView : public QWidget
{
    Q_OBJECT

public:
    TreeView();

    const GrownTreePointer& grown() const { return m_grown; }
    const SearchTree& tree() const { return m_grown->tree; }
    const TreeViewport& viewport() const { return m_viewport; }

    /// Unless all is in view, the marked node or one near the middle stays where it is.
    void setTree(GrownTreePointer grown);
    void setLook(const SceneStyle& style);

    const TreeNode& marked() const { return m_marked; }
    void mark(TreeNode id);
    /// Pans to the marked node, if it is out of view.
    void revealMark();

    void fit();
    /// Around the marked node if that is in view, or else around the middle.
    void zoom(double factor);
    /// Keeps the current node in view, and first zooms in to it if all was in view.
    void setFollows(bool follows);

signals:
    /// By a click or an arrow key. A click beside all nodes gives noNode.
    void chosen(pathscope::TreeNode id);
    void doubleClicked();
    void foldClicked();
    void stoppedFollowing();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Index = SearchTree::Index;

    struct Picture
    {
        QImage image;
        GrownTreePointer grown;
        TreeViewport viewport;
    };

    TreeViewport fitting() const { return TreeViewport::fitting(tree().seenExtent(), size(), 1); }
    Scene sceneOf(const GrownTree& grown) const
    {
        return {.style = m_style, .moment = grown.moment};
    }
    bool isInView(Index index) const;
    Index anchor() const;
    void holdInPlace(const SearchTree& before, Index anchor);
    void zoomAround(double factor, QPointF around, Qt::Orientations axes);
    void pan(QPointF distance);
    void redraw();
    void chooseAt(QPointF pixel);
    /// Empty if the key is not for the tree.
    std::function<void()> actionOf(const QKeyEvent& event);

    GrownTreePointer m_grown = std::make_shared<GrownTree>();
    SceneStyle m_style;
    TreeViewport m_viewport;
    bool m_isFitted = true;
    bool m_follows = false;
    TreeNode m_marked;
    QPointF m_pressedAt;
    std::optional<QPointF> m_draggedTo;
    Picture m_picture;
    Job m_job;
};

} // namespace pathscope
