#include "ui/timeline/CurveKey.h"

#include "analysis/Series.h"
#include "ui/Words.h"

#include <QPainter>

namespace pathscope {

namespace {

constexpr int swatchRoom = 17;
constexpr int entryGap = 10;

} // namespace

QColor curveColour(std::size_t index, std::size_t count, const Theme& theme)
{
    return count == 1 ? QColor(themes()[theme.isDark() ? 1 : 0].open) : seriesColour(index);
}

TimelineCurve timelineCurveOf(const Track& track, bool isOfPlan)
{
    if (isOfPlan && track.planStudy())
        return {&track.planStudy()->series, &track.planStudy()->series.fields.front()};
    if (!isOfPlan && track.series())
        return {track.series().get(), &track.series()->curveOf(Quantity::Frontier)};
    return {};
}

CurveKey::CurveKey(const RunList& runs, const ViewState& view)
    : m_runs(runs)
    , m_view(view)
{
    setObjectName("curveKey");
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    for (const auto signal : {&RunList::changed, &RunList::analysisChanged})
        connect(&runs, signal, this, &CurveKey::refresh);
    connect(&view, &ViewState::styleChanged, this, &CurveKey::refresh);
}

void CurveKey::refresh()
{
    const std::vector<Track*> tracks = m_runs.shown();
    const auto& study = m_runs.active().planStudy();
    const QString measure = toQt(
        m_view.plans().isOnShow()
            ? titleOfPlanCurve(study ? study->series.fields.front().name : planCurveIds.front())
            : titleOfCurve(quantityIds[std::size_t(Quantity::Frontier)]));
    std::vector<Entry> entries;
    QStringList names;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        if (!tracks[index]->run())
            continue;
        names << tracks[index]->caption();
        entries.push_back({tracks.size() == 1 ? measure : names.back(),
                           curveColour(index, tracks.size(), *m_view.style().theme)});
    }
    if (tracks.size() > 1 && !entries.empty())
        entries.insert(entries.begin(), {measure});
    setAccessibleName(measure + ": " + names.join(", "));
    setToolTip(plainTip(accessibleName()));
    if (std::exchange(m_entries, entries) == entries)
        return;
    updateGeometry();
    update();
}

int CurveKey::widthOf(std::span<const Entry> entries) const
{
    int width = 0;
    for (const Entry& entry : entries)
        width += (entry.colour.isValid() ? swatchRoom : 0)
                 + fontMetrics().horizontalAdvance(entry.name) + entryGap;
    return width;
}

QSize CurveKey::sizeHint() const
{
    return {widthOf(m_entries), fontMetrics().height()};
}

void CurveKey::paintEvent(QPaintEvent*)
{
    // Short of room, the heading goes first, and then the ends of the longest names.
    const bool dropsHeading = m_entries.size() > 1 && widthOf(m_entries) > width();
    std::vector<Entry> shown(m_entries.begin() + int(dropsHeading), m_entries.end());
    constexpr int shortestName = 40;
    for (int longest = width();
         shown.size() > 1 && widthOf(shown) > width() && longest >= shortestName; longest -= 8) {
        for (Entry& entry : shown)
            entry.name = fontMetrics().elidedText(entry.name, Qt::ElideRight, longest);
    }
    if (widthOf(shown) > width())
        return;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int x = 0; const Entry& entry : shown) {
        QRect place(x, 0, widthOf({&entry, 1}), height());
        x += place.width();
        if (QColor tint = entry.colour; tint.isValid()) {
            painter.setPen(tint);
            tint.setAlpha(120);
            painter.setBrush(tint);
            painter.drawRoundedRect(QRectF(place.x() + 0.5, place.center().y() - 3.5, 11, 9), 2, 2);
            place.setLeft(place.left() + swatchRoom);
        }
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(place, Qt::AlignVCenter, entry.name);
    }
}

} // namespace pathscope
