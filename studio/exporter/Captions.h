// What is written above each pane.
#pragma once

#include "render/Scene.h"
#include "render/Typesetting.h"
#include "trace/Cursor.h"

namespace pathscope {

struct Caption
{
    QString name;
    QStringList counters; ///< as in "Iteration 40", "Frontier 172"
    QString remark;
};

/// A finished route alone has only its cost.
QStringList countersOf(const Moment& moment, const SceneStyle& style);
/// As wide as they get at any time before a run's end.
QStringList widestCountersOf(const Run& run);

QStringList countersOf(const Crowd& crowd, const Outcome& outcome);

/// The algorithm's latest note, if any.
QString noteAt(const Moment& moment);
QString longestNoteOf(const Run& run);

/// The lines that the panes keep for their captions, so that those line up and hold still.
class CaptionLines
{
public:
    /// With room for each of the samples.
    CaptionLines(const std::vector<Caption>& samples, double width, double textSize);

    /// With no more lines for names than these need.
    CaptionLines forRow(std::span<const Caption> samples) const;

    double height() const;
    void paint(QPainter& painter, QRectF rect, const Caption& caption, const Theme& theme) const;

private:
    qsizetype linesOfName(const Caption& caption) const;
    QString textOf(const QStringList& counters) const;

    double m_width;
    Typeface m_bold;
    Typeface m_plain;
    bool m_stacksCounters = false;
    qsizetype m_nameLines = 0;
    qsizetype m_counterLines = 0;
    qsizetype m_remarkLines = 0;
};

} // namespace pathscope
