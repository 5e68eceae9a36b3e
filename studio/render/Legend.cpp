#include "render/Legend.h"

#include "base/LocalNames.h"
#include "render/CellLabels.h"
#include "render/Looks.h"
#include "render/Numbers.h"
#include "render/SearchTint.h"
#include "render/Vectors.h"

namespace pathscope {

namespace {

constexpr double legendLineHeight = 1.5;
constexpr double legendGap = 1.0;

/// Whether the search went on after it had reported a solution.
bool improves(const EventLog& log)
{
    const Position end = log.size();
    const Position first = log.find({EventKind::Solution}, 0);
    return first < end && (log[first].improvementNumber() > 0 || log[first].g() > 0)
           && log.iterationAt(first) < log.iterationAt(end);
}

bool isPainted(const Scene& scene, const std::string& name)
{
    return scene.state()
           && std::ranges::any_of(scene.state()->paintLayers(), [&](const PaintLayer& layer) {
                  return scene.moment->run->text(layer.textId) == name;
              });
}

bool showsHeat(const Scene& scene)
{
    return scene.style.heatMap != HeatMap::None && !scene.heatRange.isEmpty();
}

/// Whether the scene's run shows this look at any time.
bool hasLook(const Scene& scene, Look look)
{
    const Run& run = *scene.moment->run;
    const EventCounts counts = run.log().countsBefore(run.log().size());
    if (isExpanded(look) && showsHeat(scene) && !scene.hasUnheatedRuns)
        return false;
    switch (look) {
    case Look::Dropped:
        return scene.hasDroppedNodes && counts.of(kinds::removing) > 0;
    case Look::Closed:
        return counts.of(kinds::expanding) > counts.of({EventKind::ExpandBackward});
    case Look::ClosedBackward:
        return counts.of({EventKind::ExpandBackward}) > 0;
    case Look::PartlyClosed:
        return scene.hasPartlyClosedCells && run.nodes().ownCount() > 0 && !scene.hasRealNodes();
    case Look::Open:
        return counts.of({EventKind::Generate}) > 0;
    case Look::OpenBackward:
        return counts.of(kinds::backward) > 0;
    case Look::Unseen:
    case Look::OnPath:
        break;
    }
    return false;
}

bool solutionWaits(const Scene& scene)
{
    const Outcome& outcome = *scene.moment->outcome;
    return outcome.has(PATHSCOPE_WAITS)
           && (!scene.waits().empty()
               || (outcome.route && !waitsOn(outcome.route->line(), outcome).empty()));
}

} // namespace

Legend::Legend(const std::vector<Scene>& scenes, double textSize, bool isStill)
    : m_theme(scenes.front().style.theme)
    , m_unit(textSize)
    , m_font(sceneFont(textSize))
{
    for (const Scene& scene : scenes) {
        if (scene.problem.start)
            add(Swatch::Start, 0, Text::tr("Start"));
        if (scene.problem.goal)
            add(Swatch::Goal, 0, Text::tr("Goal"));
        if (scene.walk())
            addRobot(scene, isStill);
        if (scene.state() && scene.other)
            addDifference(scene);
    }
    addLooks(scenes);
    for (const Scene& scene : scenes) {
        if (scene.state() && !scene.other)
            addPaths(scene, isStill);
    }
    for (const Scene& scene : scenes)
        addGround(scene);
    addLayers(scenes);
}

Legend::Entry& Legend::add(Swatch swatch, QRgb colour, const std::string& label,
                           const std::string& lead)
{
    const Entry entry{swatch, colour, QString::fromStdString(label), QString::fromStdString(lead)};
    const auto known = std::ranges::find_if(m_entries, [&](const Entry& one) {
        return one.label == entry.label && one.swatch == swatch;
    });
    return known == m_entries.end() ? m_entries.emplace_back(entry) : *known;
}

void Legend::addDifference(const Scene& scene)
{
    if (!scene.showsSearch()) {
        add(Swatch::Line, colourOfComparedPath(scene, true), scene.moment->run->info().name);
        add(Swatch::Line, colourOfComparedPath(scene, false), scene.other->run->info().name + ' ');
        return;
    }
    add(Swatch::Square, colourOfDifference(scene, true, false),
        Text::tr("Only {0}", scene.runNames[0]));
    // The space keeps the entries of two runs with one name apart.
    add(Swatch::Square, colourOfDifference(scene, false, true),
        Text::tr("Only {0}", scene.runNames[1]) + ' ');
    add(Swatch::Square, colourOfDifference(scene, true, true), Text::tr("Both"));
}

void Legend::addLooks(const std::vector<Scene>& scenes)
{
    static constexpr std::array order{Look::Open,    Look::Closed,       Look::PartlyClosed,
                                      Look::Dropped, Look::OpenBackward, Look::ClosedBackward,
                                      Look::OnPath,  Look::Unseen};
    static_assert(order.size() == lookCount);
    for (const Look look : order) {
        for (const Scene& scene : scenes) {
            if (!scene.showsSearch() || scene.other)
                continue;
            if (look == Look::Closed && showsHeat(scene))
                add(Swatch::Ramp, 0, printedNumber(scene.heatRange.most),
                    nameOfHeat(scene.style.heatId()) + "   "
                        + printedNumber(scene.heatRange.least));
            if (hasLook(scene, look))
                addLook(scene, look);
        }
    }
}

void Legend::addLook(const Scene& scene, Look look)
{
    const bool isQueue = isOpen(look) && CellLabels(*scene.moment).labelling() == Labelling::Repair;
    Entry& entry = add(Swatch::Square, 0, isQueue ? Text::tr("Inconsistent") : nameOf(look));
    if (scene.hasRealNodes())
        entry.dot = colourOfLook(*m_theme, look, Surface::Dot);
    else if (scene.problem.map.terrain || scene.walk())
        entry.colour = colourOfCell(scene, look);
    else
        entry.colour = colourOfLook(*m_theme, look, Surface::Plain);
}

void Legend::addPaths(const Scene& scene, bool isStill)
{
    if (scene.walk() && !scene.showsSearch())
        return;
    const Run& run = *scene.moment->run;
    const EventCounts counts = run.log().countsBefore(run.log().size());
    const auto mayShow = [&](Moment::PathKind kind) {
        return !isStill || (scene.moment->pathKind == kind && !scene.moment->path.empty());
    };
    if (counts.of(kinds::expanding) > 0 && mayShow(Moment::PathKind::Partial)
        && scene.style.pathSoFar)
        add(Swatch::Line, m_theme->path, Text::tr("Path so far"));
    if (!scene.moment->bestPath.empty() || (!isStill && !scene.walk() && improves(run.log())))
        add(Swatch::HollowLine, m_theme->solved, Text::tr("Best so far"));
    if (scene.walk())
        return;
    if (scene.moment->outcome->status == Status::Solved && mayShow(Moment::PathKind::Solved))
        add(Swatch::Line, m_theme->solved, Text::tr("Solution"));
    if (solutionWaits(scene))
        add(Swatch::Wait, 0, Text::tr("Wait"));
    if (counts.of({EventKind::Refuse}) > 0 && mayShow(Moment::PathKind::Refused)
        && scene.style.pathSoFar)
        add(Swatch::Line, m_theme->refused, Text::tr("Refused move"));
}

void Legend::addLayers(const std::vector<Scene>& scenes)
{
    const Scene& first = scenes.front();
    for (const std::string& name : first.layerNames) {
        const auto paints = [&](const Scene& scene) { return isPainted(scene, name); };
        if (!first.other && first.style.shows(name))
            add(std::ranges::any_of(scenes, paints) ? Swatch::Square : Swatch::Outline,
                first.style.colourOf(name, first.layerNames), localName(name));
    }
}

double Legend::widthOf(const Entry& entry) const
{
    const QFontMetricsF metrics(m_font);
    return metrics.horizontalAdvance(entry.lead + entry.label)
           + m_unit * (entry.swatch == Swatch::Ramp ? 8 : 1.6);
}

double Legend::widthOf(const std::vector<Entry>& line) const
{
    double width = -legendGap * m_unit;
    for (const Entry& entry : line)
        width += widthOf(entry) + legendGap * m_unit;
    return width;
}

std::vector<std::vector<Legend::Entry>> Legend::linesWithin(double width) const
{
    std::vector<std::vector<Entry>> lines;
    for (const Entry& entry : m_entries) {
        if (lines.empty()
            || widthOf(lines.back()) + legendGap * m_unit + widthOf(entry) > width + 0.5)
            lines.emplace_back();
        lines.back().push_back(entry);
    }
    return lines;
}

QSizeF Legend::sizeWithin(double width) const
{
    QSizeF size(0, 0);
    for (const auto& line : linesWithin(width))
        size = {std::max(size.width(), widthOf(line)), size.height() + legendLineHeight * m_unit};
    return size;
}

void Legend::paint(QPainter& painter, QRectF rect) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_font);
    double top = rect.top();
    for (const auto& line : linesWithin(rect.width())) {
        // An entry that is wider than the whole legend shrinks, and is not cut.
        const double shrinkage = std::min(1.0, rect.width() / widthOf(line));
        painter.save();
        painter.translate(rect.center().x(), top + legendLineHeight * m_unit / 2);
        painter.scale(shrinkage, shrinkage);
        double left = -widthOf(line) / 2;
        for (const Entry& entry : line) {
            paintEntry(
                painter, entry,
                {left, -legendLineHeight * m_unit / 2, widthOf(entry), legendLineHeight * m_unit});
            left += widthOf(entry) + legendGap * m_unit;
        }
        painter.restore();
        top += legendLineHeight * m_unit;
    }
    painter.restore();
}

void Legend::paintEntry(QPainter& painter, const Entry& entry, QRectF rect) const
{
    painter.setPen(QColor(m_theme->mutedText()));
    painter.drawText(rect, Qt::AlignVCenter | Qt::AlignLeft | Qt::TextDontClip, entry.lead);
    painter.drawText(rect, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, entry.label);

    const double left = rect.left() + QFontMetricsF(m_font).horizontalAdvance(entry.lead);
    QRectF swatch(left, rect.center().y() - m_unit * 0.55, m_unit * 1.1, m_unit * 1.1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(entry.colour));
    if (entry.swatch >= Swatch::Start) {
        paintMarker(painter, Marker(int(entry.swatch) - int(Swatch::Start)), swatch.center(),
                    m_unit * 0.58, *m_theme);
        return;
    }
    if (entry.swatch == Swatch::Hatching || entry.swatch == Swatch::Road) {
        paintGroundSwatch(painter, entry, swatch);
        return;
    }
    if (entry.dot != 0) {
        if (entry.colour != 0)
            painter.drawRoundedRect(swatch, m_unit * 0.17, m_unit * 0.17);
        painter.setBrush(QColor(entry.dot));
        painter.drawEllipse(swatch.center(), m_unit * 0.33, m_unit * 0.33);
        return;
    }
    if (entry.swatch == Swatch::Outline || entry.swatch == Swatch::HollowLine) {
        const bool isLine = entry.swatch == Swatch::HollowLine;
        const double inset = m_unit * (isLine ? 0.33 : 0.08);
        swatch.adjust(m_unit * 0.08, inset, -m_unit * 0.08, -inset);
        painter.setPen(QPen(QColor(entry.colour), m_unit * 0.13));
        painter.setBrush(QColor(isLine ? coreOfBestPath(*m_theme) : m_theme->floor));
    }
    if (entry.swatch == Swatch::Line || entry.swatch == Swatch::Dashes)
        swatch.adjust(0, m_unit * 0.38, 0, -m_unit * 0.38);
    if (entry.swatch == Swatch::Dashes) {
        swatch.adjust(0, m_unit * 0.04, -m_unit * 0.62, -m_unit * 0.04);
        painter.drawRoundedRect(swatch.translated(m_unit * 0.68, 0), m_unit * 0.17, m_unit * 0.17);
    }
    if (entry.swatch == Swatch::Square && entry.colour == m_theme->background)
        painter.setPen(QPen(QColor(m_theme->mutedText()), m_unit * 0.06));
    if (entry.swatch == Swatch::Ramp) {
        swatch.adjust(m_unit * 0.5, m_unit * 0.15, m_unit * 6.4, -m_unit * 0.15);
        QLinearGradient ramp(swatch.topLeft(), swatch.topRight());
        for (int stop = 0; stop <= 5; ++stop)
            ramp.setColorAt(stop / 5.0, heatColour(stop / 5.0));
        painter.setBrush(ramp);
    }
    painter.drawRoundedRect(swatch, m_unit * 0.17, m_unit * 0.17);
}

} // namespace pathscope
