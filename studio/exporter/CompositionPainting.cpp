// All that a composition has around its maps and trees.
#include "exporter/Composition.h"
#include "exporter/ValueKey.h"
#include "render/Rulers.h"
#include "render/ink/Clipping.h"

#include <QRegularExpression>

namespace pathscope {

namespace {

/// In a difference, each run's counters follow its name.
QStringList countersOfBoth(const Scene& scene,
                           const std::function<QStringList(const Moment&)>& counters)
{
    if (!scene.other)
        return counters(*scene.moment);
    QStringList both;
    for (std::size_t side = 0; const MomentPointer& moment : {scene.moment, scene.other})
        both << QString::fromStdString(scene.runNames[side++]) + ": "
                    + counters(*moment).join(", ");
    return both;
}

} // namespace

/// On paper there is one type size.
Typeface Composition::titleType(double textSize) const
{
    return {m_settings.isCropped() ? textSize : 1.65 * textSize, QFont::DemiBold};
}

Typeface Composition::messageType(double textSize) const
{
    return {m_settings.isCropped() ? textSize : 1.4 * textSize};
}

/// In a video it stays until the next. A figure has only that of its own iteration.
QString Composition::messageAt(double iteration) const
{
    const std::vector<Bookmark>& captions = m_settings.captions;
    const auto whole = std::uint64_t(iteration + 1e-6);
    const auto next = std::ranges::upper_bound(captions, whole, {}, &Bookmark::iteration);
    if (next == captions.begin() || (isFigure(m_settings.format) && next[-1].iteration != whole))
        return {};
    QStringList texts;
    for (const Bookmark& caption :
         std::ranges::equal_range(captions, next[-1].iteration, {}, &Bookmark::iteration))
        texts << paragraphOf(caption.name);
    texts.removeDuplicates();
    return texts.join('\n');
}

Caption Composition::captionOf(const Pane& pane) const
{
    Caption caption;
    if (!pane.other && (m_sources.size() > 1 || !m_settings.names.empty()))
        caption.name = QString::fromStdString(pane.scene.runNames[0]);
    if (pane.fixedIteration)
        caption.remark = messageAt(double(*pane.fixedIteration));
    if (pane.scene.crowd) {
        if (m_settings.showsCounters)
            caption.counters = countersOf(*pane.scene.crowd, *pane.cursor.run()->outcome());
        return caption;
    }
    if (m_settings.showsCounters && lastIteration() > 0)
        caption.counters = countersOfBoth(pane.scene, [this](const Moment& moment) {
            return countersOf(moment, m_settings.style);
        });
    // In a figure of the answer, the last note of the search would only take room.
    const Moment& moment = *pane.scene.moment;
    const bool showsAnswer = m_settings.isCropped() && moment.isFinal && moment.outcome->route;
    if (m_settings.showsCounters && caption.remark.isEmpty() && !showsAnswer)
        caption.remark = noteAt(moment);
    return caption;
}

Caption Composition::widestCaptionOf(const Pane& pane) const
{
    Caption caption = captionOf(pane);
    if (pane.scene.crowd) {
        caption.counters.replaceInStrings(QRegularExpression("[1-9]"), "0"); // No digit is wider.
        return caption;
    }
    if (!caption.counters.isEmpty())
        caption.counters = countersOfBoth(
            pane.scene, [](const Moment& moment) { return widestCountersOf(*moment.run); });
    if (m_settings.showsCounters)
        caption.remark = longestNoteOf(*pane.cursor.run());
    return caption;
}

/// In a strip, as far as the last pane. A run that is in none is drawn whole.
std::vector<PlotPane::Reach> Composition::reachesOfPlot() const
{
    std::vector<std::optional<PlotPane::Reach>> furthest(m_sources.size());
    const auto reach = [&](std::size_t place, PlotPane::Reach one) {
        if (!furthest[place] || one.iteration > furthest[place]->iteration)
            furthest[place] = one;
    };
    for (const Pane& pane : m_panes) {
        const Scene& scene = pane.scene;
        if (scene.crowd)
            reach(scene.placesOnShow[0], {std::uint64_t(scene.crowd->step())});
        for (std::size_t side = 0; const MomentPointer& moment : {scene.moment, scene.other}) {
            if (moment)
                reach(scene.placesOnShow[side++],
                      moment->isFinal ? PlotPane::Reach()
                                      : PlotPane::Reach{moment->state.iteration(),
                                                        moment->state.improvementCount()});
        }
    }
    std::vector<PlotPane::Reach> reaches(furthest.size());
    std::ranges::transform(furthest, reaches.begin(),
                           [](const auto& one) { return one.value_or(PlotPane::Reach()); });
    return reaches;
}

void Composition::paintFixedParts(QPainter& painter) const
{
    const Theme& theme = *m_settings.style.theme;
    const double textSize = layout().textSize;
    painter.fillRect(QRect({}, layout().size), QColor(theme.background));
    titleType(textSize).paint(painter, layout().title, paragraphOf(m_settings.title), theme.text);
    if (m_settings.showsLegend)
        m_legend.value().paint(painter, layout().legend);
    if (!layout().key.isEmpty())
        paintValueKeys(painter, m_labellings, layout().key, textSize, theme);
}

QRegion Composition::paintChangingParts(QPainter& painter) const
{
    const Theme& theme = *m_settings.style.theme;
    const double textSize = layout().textSize;
    QRegion region = QRegion(layout().progress) | layout().plot | layout().message;
    for (const Layout::Pane& pane : layout().panes)
        region |= pane.caption;
    for (const QRect rect : region)
        painter.fillRect(rect, QColor(theme.background));

    for (std::size_t index = 0; index < m_panes.size(); ++index)
        m_captionLines[index / layout().columns].paint(painter, layout().panes[index].caption,
                                                       captionOf(m_panes[index]), theme);
    if (!layout().message.isEmpty())
        messageType(textSize).paint(painter, layout().message, messageAt(m_iteration), theme.text);
    if (QRectF bar = layout().progress; m_settings.showsProgress) {
        painter.fillRect(bar, QColor(mixed(theme.background, theme.text, 36)));
        bar.setWidth(bar.width()
                     * (lastIteration() > 0 ? m_iteration / double(lastIteration()) : 1));
        painter.fillRect(bar, QColor(theme.path));
    }
    if (m_plot)
        m_plot->paint(painter, layout().plot, textSize, theme, reachesOfPlot());
    return region;
}

QRegion Composition::paintRulers(QPainter& painter, std::size_t index) const
{
    const Pane& pane = m_panes[index];
    if (!m_settings.showsRulers || !pane.showsMap || !pane.scene.hasCells())
        return {};
    const Theme& theme = *m_settings.style.theme;
    const Layout::Pane& place = layout().panes[index];
    const QRegion margins = QRegion(place.ruled) - place.scene;
    for (const QRect rect : margins)
        painter.fillRect(rect, QColor(theme.background));
    const Area map = pane.scene.problem.map.area();
    // They leave room for a marker that reaches over the map's edge.
    const QRectF frame = grown(pane.viewport.rectOf(map), 8 * pane.scene.pixelRatio)
                         & QRectF({}, pane.viewport.size);
    painter.save();
    painter.translate(place.scene.topLeft());
    painter.setFont(sceneFont(layout().textSize));
    pathscope::paintRulers(painter, pane.viewport, map, frame, std::nullopt, theme);
    painter.restore();
    return margins;
}

void Composition::paintEdgeOfMap(QPainter& painter, const Pane& pane) const
{
    if (!m_paperTheme)
        return;
    const double width = layout().textSize / 22;
    const QRectF edge =
        pane.viewport.rectOf(pane.scene.problem.map.area()) & QRectF({}, pane.viewport.size);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(QColor(m_paperTheme->wall), width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(edge.adjusted(width / 2, width / 2, -width / 2, -width / 2));
    painter.restore();
}

} // namespace pathscope
