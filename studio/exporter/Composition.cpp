#include "exporter/Composition.h"

#include "analysis/Queries.h"
#include "base/Strings.h"
#include "exporter/Captions.h"

namespace pathscope {

namespace {

/// One line, made smaller and at last shortened if it does not fit.
void paintFitted(QPainter& painter, QRectF rect, const QString& text, double size,
                 QFont::Weight weight, QRgb colour, int alignment = Qt::AlignHCenter)
{
    size = std::max(sizeThatFits(text, rect.width(), size, weight), size * 0.6);
    paintLine(painter, rect, text, sceneFont(size, weight), colour, alignment);
}

/// Adds a tree to the size of a map, and returns the tree's share of the width. A flat or narrow
/// map must not squeeze it.
double widenForTree(QSizeF& content, double leastAspect)
{
    const double height = std::max(content.height(), content.width() * leastAspect);
    const double treeWidth = std::max(content.width(), height);
    content = {content.width() + treeWidth, height};
    return treeWidth / content.width();
}

} // namespace

Result<Composition> Composition::make(const std::vector<RunPointer>& runs,
                                      const ExportSettings& settings, const Task& task)
{
    PATHSCOPE_TRY(settings.validate());
    const bool isStrip = isFigure(settings.format) && settings.iterations.size() > 1;
    const std::size_t panesPerRun = isStrip ? settings.iterations.size() : 1;
    if (runs.empty() || runs.size() > ExportSettings::mostRuns
        || runs.size() * panesPerRun > ExportSettings::mostPanes)
        return fail(Text::tr("a picture shows from 1 to {0} runs, in at most {1} panes",
                             ExportSettings::mostRuns, ExportSettings::mostPanes));

    Composition composition;
    composition.m_settings = settings;
    composition.m_namesRuns = runs.size() > 1;
    for (const RunPointer& run : runs)
        composition.addPanesOf(run, panesPerRun, task);
    PATHSCOPE_TRY(task.proceed());
    PATHSCOPE_TRY(composition.checkPlot());
    for (const std::uint64_t iteration : settings.iterations) {
        if (iteration > composition.m_lastIteration)
            return fail(Text::tr("there is no iteration {0}; the last is {1}", iteration,
                                 composition.m_lastIteration));
    }
    // The legend needs the end of each run, where all its layers are known.
    for (Pane& pane : composition.m_panes) {
        pane.scene.moment = pane.cursor.momentAt(EventLog::mostEvents, task);
        for (const Pane& other : composition.m_panes) {
            if (other.series)
                pane.scene.takeIn(*other.series);
        }
    }
    PATHSCOPE_TRY(task.proceed());
    composition.layOut();
    return composition;
}

void Composition::addPanesOf(const RunPointer& run, std::size_t count, const Task& task)
{
    const EventLog& log = run->log();
    m_lastIteration = std::max(m_lastIteration, log.iterationCount() - 1);
    m_hasNotes |= m_settings.showsCounters && lastNoteBefore(log, log.size()).has_value();
    const auto series = !m_settings.plot.empty() || needsSeries(m_settings.style, *run)
                            ? std::make_shared<const Series>(SeriesBuilder(run).update(task))
                            : nullptr;
    for (std::size_t index = 0; index < count; ++index) {
        m_panes.push_back({Cursor(run),
                           count > 1 ? std::optional(m_settings.iterations[index]) : std::nullopt,
                           m_settings.followsSearch ? std::optional(Camera(*run)) : std::nullopt,
                           series,
                           {run->problem(), m_settings.style}});
        if (!m_settings.showsTree && !livesOnlyInTree(*run))
            continue;
        Pane& pane = m_panes.back();
        pane.tree.emplace(run, m_settings);
        pane.showsMap = !leavesMapBlank(*run);
        if (!pane.showsMap) // or the legend would explain their markers
            pane.scene.problem.start = pane.scene.problem.goal = std::nullopt;
    }
}

Result<> Composition::checkPlot() const
{
    if (m_settings.plot.empty())
        return {};
    std::vector<std::string> names;
    for (const Pane& pane : m_panes) {
        for (const std::string& name : pane.series->curveNames()) {
            if (name == m_settings.plot)
                return {};
            if (std::ranges::count(names, name) == 0)
                names.push_back(name);
        }
    }
    return fail(Text::tr("no run has a curve called {0} to plot; the curves are: {1}",
                         excerpt(m_settings.plot), names.empty() ? "–" : joined(names)));
}

std::vector<Scene> Composition::scenes() const
{
    std::vector<Scene> scenes;
    std::ranges::transform(m_panes, std::back_inserter(scenes), &Pane::scene);
    return scenes;
}

void Composition::layOut()
{
    QSize size = m_settings.size.value_or(ExportSettings::defaultSize);
    if (!isFigure(m_settings.format))
        size = size.shrunkBy({size.width() % 2, size.height() % 2, 0, 0});
    else if (!m_settings.size) // 300 dots an inch
        size = {int(std::min(m_settings.widthMillimetres / 25.4 * 300, 8192.0)) / 2 * 2, 0};

    QSizeF content(1, 1);
    for (const Pane& pane : m_panes) {
        const Map& map = pane.scene.problem.map;
        const QRectF view = m_settings.view.value_or(toRect(map.area()));
        content = content.expandedTo({view.width(), view.height() * cellAspectOf(map)});
    }
    const bool hasTreeBesideMap =
        std::ranges::any_of(m_panes, [](const Pane& pane) { return pane.tree && pane.showsMap; });
    // Only a single pane in a frame of a given size has height to spare.
    const double leastAspect = m_panes.size() == 1 && size.height() > 0 ? 0.9 : 0.5;
    const double share = hasTreeBesideMap ? widenForTree(content, leastAspect) : 0;
    std::vector<double> treeShares;
    treeShares.reserve(m_panes.size());
    for (const Pane& pane : m_panes)
        treeShares.push_back(pane.showsMap ? (pane.tree ? share : 0) : 1);
    if (std::ranges::none_of(m_panes, &Pane::showsMap))
        content = m_panes.size() == 1 ? QSizeF(2, 1) : QSizeF(4, 3);
    else if (!std::ranges::all_of(m_panes, &Pane::showsMap))
        content.setHeight(std::max(content.height(), content.width() / 2));
    const bool isStill = size.height() == 0 && m_settings.iterations.empty();
    const auto legendHeight = [&](double width, double textSize) {
        return Legend(scenes(), textSize, isStill).sizeWithin(width).height();
    };
    const bool hasCounters = m_settings.showsCounters && m_lastIteration > 0;
    m_layout.emplace(m_settings, size,
                     Layout::Needs{m_panes.size(), content,
                                   int(m_namesRuns) + int(hasCounters) + int(m_hasNotes),
                                   legendHeight, treeShares,
                                   m_settings.iterations.size() > 1 && !hasTreeBesideMap});
    m_legend.emplace(scenes(), m_layout->textSize, isStill);
    for (Pane& pane : m_panes)
        pane.scene.pixelRatio = std::max(m_layout->textSize / (m_panes.size() > 2 ? 24 : 18), 0.6);
}

void Composition::seekTo(double iteration, const Task& task)
{
    m_iteration = iteration;
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        Pane& pane = m_panes[index];
        const EventLog& log = pane.cursor.run()->log();
        const auto last = double(log.iterationCount() - 1);
        double own = pane.fixedIteration ? double(*pane.fixedIteration) : iteration;
        if (m_settings.alignsByProgress && m_lastIteration > 0)
            own = own / double(m_lastIteration) * last;
        const Position position = log.endOf(std::uint64_t(own + 1e-6));
        if (position != pane.scene.moment->state.position())
            pane.scene.moment = pane.cursor.momentAt(position, task);
        if (pane.tree)
            pane.tree->show(pane.scene, layout().panes[index].tree.size(), task);
        if (!pane.showsMap)
            continue;

        const QRectF view = pane.camera
                                ? pane.camera->viewAt(last > 0 ? own / last : 1)
                                : m_settings.view.value_or(toRect(pane.scene.problem.map.area()));
        const bool isCropped = isFigure(m_settings.format) && !m_settings.size;
        // Room for a marker that is larger than its cell, at the map's edge.
        const QSize size = layout().panes[index].scene.size();
        const double aspect = cellAspectOf(pane.scene.problem.map);
        const Viewport tight = Viewport::fitting(view, size, false, aspect);
        const auto overhangOf = [&](double side) {
            return m_settings.view ? 0 : std::max(8 * pane.scene.pixelRatio / side - 0.5, 0.0);
        };
        const double across = overhangOf(tight.scale);
        const double down = overhangOf(tight.cellHeight());
        pane.viewport = Viewport::fitting(view.adjusted(-across, -down, across, down), size,
                                          !pane.camera && !isCropped, aspect);
    }
}

void Composition::paintFixedParts(QPainter& painter) const
{
    const Theme& theme = *m_settings.style.theme;
    painter.fillRect(QRect({}, layout().size), QColor(theme.background));
    if (!m_settings.title.empty())
        paintFitted(painter, layout().title, QString::fromStdString(m_settings.title),
                    layout().textSize * 1.65, QFont::DemiBold, theme.text);
    if (m_settings.showsLegend)
        m_legend.value().paint(painter, layout().legend);
}

std::vector<QString> Composition::captionOf(const Pane& pane) const
{
    const Moment& moment = *pane.scene.moment;
    std::vector<QString> lines;
    if (m_namesRuns)
        lines.push_back(QString::fromStdString(moment.run->info().name));
    if (m_settings.showsCounters && m_lastIteration > 0)
        lines.push_back(countersOf(moment));
    if (const auto note = lastNoteBefore(moment.run->log(), moment.state.position());
        note && m_hasNotes)
        lines.push_back(
            QString::fromStdString(moment.run->text(moment.run->log()[*note].textId())));
    return lines;
}

/// One for all panes. Counters always fit, and names within reason.
double Composition::captionSize() const
{
    const double usual = layout().textSize;
    const double width = layout().panes.front().caption.width();
    double size = usual;
    for (const Pane& pane : m_panes) {
        const Moment& moment = *pane.scene.moment;
        if (m_namesRuns) {
            const QString name = QString::fromStdString(moment.run->info().name);
            size = std::min(
                size, std::max(sizeThatFits(name, width, usual, QFont::DemiBold), usual * 0.75));
        }
        if (m_settings.showsCounters && m_lastIteration > 0)
            size = std::min(size, sizeThatFits(countersOf(moment), width, usual, QFont::Normal));
    }
    return size;
}

QRegion Composition::paintChangingParts(QPainter& painter) const
{
    const Theme& theme = *m_settings.style.theme;
    const double textSize = layout().textSize;
    QRegion region = QRegion(layout().progress) | layout().plot;
    for (const Layout::Pane& pane : layout().panes)
        region |= pane.caption;
    for (const QRect rect : region)
        painter.fillRect(rect, QColor(theme.background));

    const double size = captionSize();
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        QRectF line = layout().panes[index].caption;
        line.setHeight(textSize * 1.5);
        for (bool isName = m_namesRuns; const QString& text : captionOf(m_panes[index])) {
            const QRgb nameColour =
                m_settings.plot.empty() ? theme.text : seriesColour(index).rgb();
            paintLine(painter, line, text,
                      sceneFont(size, isName ? QFont::DemiBold : QFont::Normal),
                      isName ? nameColour : theme.mutedText());
            line.translate(0, line.height());
            isName = false;
        }
    }
    if (QRectF bar = layout().progress; m_settings.showsProgress) {
        painter.fillRect(bar, QColor(mixed(theme.background, theme.text, 36)));
        bar.setWidth(bar.width()
                     * (m_lastIteration > 0 ? m_iteration / double(m_lastIteration) : 1));
        painter.fillRect(bar, QColor(theme.path));
    }
    if (!m_settings.plot.empty())
        paintPlot(painter);
    return region;
}

void Composition::paintPlot(QPainter& painter) const
{
    const Theme& theme = *m_settings.style.theme;
    const double textSize = layout().textSize;
    Series::Range range;
    for (const Pane& pane : m_panes) {
        if (const Series::Curve* const curve = pane.series->curveNamed(m_settings.plot))
            range.add(curve->overall);
    }
    if (range.isEmpty())
        return;
    QRectF labels = layout().plot;
    labels.setHeight(textSize * 1.3);
    const std::string heading = fmt::format("{}   {} – {}", titleOfCurve(m_settings.plot),
                                            shortNumber(range.least), shortNumber(range.most));
    paintFitted(painter, labels, QString::fromStdString(heading), textSize * 0.85, QFont::Normal,
                theme.mutedText(), Qt::AlignLeft);
    const double penWidth = textSize / 9;
    const QRectF area =
        QRectF(layout().plot).adjusted(penWidth, labels.height() + penWidth, -penWidth, -penWidth);
    painter.fillRect(area, QColor(mixed(theme.background, theme.text, 12)));

    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        const Series& series = *m_panes[index].series;
        const Series::Curve* const curve = series.curveNamed(m_settings.plot);
        if (!curve)
            continue;
        const auto span = double(std::max<std::uint64_t>(
            m_settings.alignsByProgress ? series.lastIteration : m_lastIteration, 1));
        const std::size_t shown = std::min<std::size_t>(
            m_panes[index].scene.moment->state.iteration() / series.iterationsPerBucket + 1,
            curve->buckets.size());
        const std::size_t stride = std::size_t(span) / series.iterationsPerBucket / 240 + 1;
        QPolygonF line;
        for (std::size_t bucket = 0; bucket < shown; bucket += stride) {
            const Series::Range value = curve->buckets[bucket];
            const double height = range.most > range.least
                                      ? (value.most - range.least) / (range.most - range.least)
                                      : 0.5;
            if (!value.isEmpty())
                line << area.bottomLeft()
                            + QPointF(double(bucket * series.iterationsPerBucket) / span
                                          * area.width(),
                                      -height * area.height());
        }
        painter.setPen(QPen(m_namesRuns ? seriesColour(index) : QColor(theme.path), penWidth,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace pathscope
