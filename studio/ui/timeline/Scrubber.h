#pragma once

#include "ui/timeline/Marks.h"

#include <QAbstractSlider>

namespace pathscope {

/// The timeline itself: a curve, marks for what happened, and the playhead. It is a
/// slider, so that keyboards and screen readers know it as one.
class Scrubber : public QAbstractSlider
{
    Q_OBJECT

public:
    Scrubber(const RunList& runs, Playback& playback, ViewState& view);

    double xOf(std::uint64_t tick) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF trackRect() const;
    std::uint64_t tickAt(double x) const;
    void followClock();
    void invalidate();
    const Mark* markNear(QPointF position) const;
    void paintBackground();
    void paintCurve(QPainter& painter, const Track& track, double peak, const QColor& colour) const;

    const RunList& m_runs;
    Playback& m_playback;
    ViewState& m_view;
    std::vector<Mark> m_marks;
    QPixmap m_background; ///< null when out of date
};

} // namespace pathscope
