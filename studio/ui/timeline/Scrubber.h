#pragma once

#include "document/Playback.h"
#include "ui/ViewState.h"

#include <QAbstractSlider>

namespace pathscope {

/// The timeline itself: the frontier's size, marks for what happened, and the playhead. It is a
/// slider, so that keyboards and screen readers know it as one.
class Scrubber : public QAbstractSlider
{
    Q_OBJECT

public:
    Scrubber(const RunList& runs, Playback& playback, ViewState& view);

    double xOf(std::uint64_t iteration) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Mark
    {
        enum class Kind { Refusal, Note, Solution, Fault, Bookmark, Replan, Change };

        Kind kind;
        std::uint64_t iteration; ///< of the clock
        std::optional<Position> event;
        QString text;
        std::optional<Fault> fault;
        std::optional<int> timeStep;
    };

    QRectF trackRect() const;
    std::uint64_t iterationAt(double x) const;
    void invalidate();
    void findMarks();
    void findReplans(const Track& track);
    void findChanges(const Track& track);
    /// Where the next mark of a kind has room, after the last that was found.
    Position clearOfLastMark(const Track& track, double pixels) const;
    const Mark* markNear(QPointF position) const;
    void paintBackground();
    void paintFrontier(QPainter& painter, const Track& track, double peak,
                       const QColor& colour) const;

    const RunList& m_runs;
    Playback& m_playback;
    ViewState& m_view;
    std::vector<Mark> m_marks;
    QPixmap m_background; ///< null when out of date
};

} // namespace pathscope
