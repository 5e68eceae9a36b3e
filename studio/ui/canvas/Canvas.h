#pragma once

#include "render/SceneRenderer.h"
#include "ui/tools/ToolBox.h"

#include <QPointer>
#include <QWidget>

namespace pathscope {

/// Shows one track, and passes the pointer to the chosen tool. Its picture is drawn in the
/// background; meanwhile the last one is shown, moved to where the view now is.
class Canvas : public QWidget
{
    Q_OBJECT

public:
    Canvas(Document& document, ViewState& view, ToolBox& tools);

    void setTrack(Track* track, bool isOneOfSeveral);
    /// Asks for a new picture.
    void refresh();
    /// Whether the picture on show is that of the latest request.
    bool isUpToDate() const
    {
        return !m_job.isBusy() && !m_hoverJob.isBusy() && !m_clickJob.isBusy();
    }

    /// In the widget's own pixels.
    const Viewport& viewport() const { return m_viewport; }
    /// `centre` is in cells.
    void setView(QPointF centre, double scale);
    /// That of the map now, which the viewport takes at the next setView().
    double cellAspect() const;
    Viewport fittingViewport() const;
    void zoom(double factor, QPointF around);

signals:
    void resized();

protected:
    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Drag { None, Tool, Pan };

    void endDrag();
    Tool::Pointer pointerAt(QPointF position) const;
    std::optional<Point> cellOnMap(QPointF position) const;
    /// Null unless this is the canvas of the active run, and that has something to show.
    MomentPointer activeMoment() const;
    /// Gives `found` the real node near a pixel, or noNode. Among real nodes that takes a moment.
    void findNodeNear(QPointF position, Job& job, const std::function<void(Node)>& found);
    /// Adds it to those that are chosen, if `adds`. False if no plan is on show.
    bool chooseAgentAt(QPointF position, bool adds);
    void followPointer();

    Document& m_document;
    ViewState& m_view;
    ToolBox& m_tools;
    QPointer<Track> m_track;
    bool m_isOneOfSeveral = false;
    Viewport m_viewport;

    std::shared_ptr<SceneRenderer> m_renderer = std::make_shared<SceneRenderer>();
    Job m_job;
    Job m_hoverJob;
    Job m_clickJob;
    QImage m_picture;
    Viewport m_pictureViewport;

    Drag m_drag = Drag::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    QPointF m_lastAt;
};

} // namespace pathscope
