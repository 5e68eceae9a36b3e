#pragma once

#include "ui/ViewState.h"

#include <QWidget>

namespace pathscope {

/// The colour of a run's curve on the timeline, by its place among the runs on show.
QColor curveColour(std::size_t index, std::size_t count, const Theme& theme);

struct TimelineCurve
{
    const Series* series = nullptr;
    const Series::Curve* curve = nullptr;
};

/// The size of a search's frontier, or the first curve of a plan. Null until it is known.
TimelineCurve timelineCurveOf(const Track& track, bool isOfPlan);

/// Says what the timeline's curves measure, and whose each is.
class CurveKey : public QWidget
{
public:
    CurveKey(const RunList& runs, const ViewState& view);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry
    {
        QString name;
        QColor colour; ///< a heading has none

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    void refresh();
    int widthOf(std::span<const Entry> entries) const;

    const RunList& m_runs;
    const ViewState& m_view;
    std::vector<Entry> m_entries;
};

} // namespace pathscope
