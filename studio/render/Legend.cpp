#include "render/Legend.h"

#include "render/CellLabels.h"
#include "render/Looks.h"
#include "render/Markers.h"
#include "render/Meetings.h"
#include "render/Numbers.h"
#include "render/SceneColours.h"

namespace pathscope {

namespace {

constexpr double legendLineHeight = 1.5;
constexpr double legendGap = 0.9;
constexpr double legendIndent = 1.5; ///< of a label, from where its swatch begins

/// Whether the search went on after it had reported a solution.
bool improves(const EventLog& log)
{
    const Position end = log.size();
    const Position first = log.find({EventKind::Solution}, 0);
    return first < end && (log[first].improvementNumber() > 0 || log[first].g() > 0)
           && log.iterationAt(first) < log.iterationAt(end);
}

/// Those that nodes have now. Real nodes count wherever they are.
std::bitset<lookCount> looksIn(const Scene& scene, Area area)
{
    std::bitset<lookCount> looks;
    const SearchState& state = *scene.state();
    for (const TileGrid<SearchTile>& plane : state.planes()) {
        plane.forEachTile([&](const SearchTile& tile, Point corner) {
            const Area cells{corner.x, corner.y, corner.x + tileSide, corner.y + tileSide};
            cells.intersected(area).forEach(
                [&](Point cell) { looks[std::size_t(tile.looks[placeInTile(cell)])] = true; });
        });
    }
    for (const SearchState::Side side : SearchState::sides) {
        state.ownNodes(side).forEach([&](const SearchTile& tile, std::size_t) {
            for (const Look look : tile.looks)
                looks[std::size_t(look)] = true;
        });
    }
    return looks;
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

Legend::Legend(const std::vector<Scene>& scenes, double textSize, std::optional<Area> still,
               const Legend* earlier)
    : m_theme(scenes.front().style.theme)
    , m_unit(textSize)
    , m_still(still)
{
    if (earlier)
        takeCensusesFrom(*earlier, scenes);
    for (const Scene& scene : scenes) {
        if (scene.problem.start)
            add(Swatch::Start, 0, Text::tr("Start"));
        if (scene.problem.goal)
            add(Swatch::Goal, 0, Text::tr("Goal"));
        if (scene.walk())
            addRobot(scene);
        if (scene.problem.hasAgents())
            addAgents(scene);
        if (scene.state() && scene.other)
            addDifference(scene);
    }
    addLooks(scenes);
    for (const Scene& scene : scenes) {
        if (scene.showsSearch())
            addMarks(scene);
    }
    for (const Scene& scene : scenes) {
        if (scene.state() && !scene.other)
            addPaths(scene);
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

Area Legend::areaOf(const Scene& scene) const
{
    const Area map = scene.problem.map.area();
    return m_still.value_or(map).intersected(map);
}

void Legend::addDifference(const Scene& scene)
{
    for (const bool isFirst : {true, false}) {
        const std::string& name = scene.runNames[isFirst ? 0 : 1];
        // The space keeps the entries of two runs with one name apart.
        const std::string end = isFirst ? "" : " ";
        const Swatch line =
            !isFirst && m_theme->isGrey() && !scene.walk() ? Swatch::HollowLine : Swatch::Line;
        const QRgb colour = colourOfComparedPath(scene, isFirst);
        if (!scene.showsSearch()) {
            add(line, colour, name + end);
            continue;
        }
        add(Swatch::Square, colourOfDifference(scene, isFirst, !isFirst),
            Text::tr("Only {0}", name) + end);
        const Moment& moment = isFirst ? *scene.moment : *scene.other;
        const bool hasPath =
            !moment.path.empty()
            && (scene.style.pathSoFar || moment.pathKind == Moment::PathKind::Solved);
        if (!scene.walk() && (!m_still || hasPath))
            add(line, colour, Text::tr("Path of {0}", name) + end);
    }
    if (scene.showsSearch())
        add(Swatch::Square, colourOfDifference(scene, true, true), Text::tr("Both"));
}

void Legend::addLooks(const std::vector<Scene>& scenes)
{
    static constexpr std::array order{Look::Open,    Look::Closed,       Look::PartlyClosed,
                                      Look::Dropped, Look::OpenBackward, Look::ClosedBackward,
                                      Look::OnPath,  Look::Unseen};
    static_assert(order.size() == lookCount);
    std::bitset<lookCount> present;
    for (const Scene& scene : scenes) {
        if (scene.showsSearch())
            present |= m_still ? looksIn(scene, areaOf(scene)) : ~std::bitset<lookCount>();
    }
    for (const Look look : order) {
        for (const Scene& scene : scenes) {
            if (!scene.showsSearch() || scene.other)
                continue;
            if (look == Look::Closed && showsHeat(scene))
                add(Swatch::Ramp, 0, printedNumber(scene.heatRange.most),
                    nameOfHeat(scene.style.heatId()) + "   "
                        + printedNumber(scene.heatRange.least));
            if (present[std::size_t(look)] && hasLook(scene, look))
                addLook(scene, look);
        }
    }
}

void Legend::addLook(const Scene& scene, Look look)
{
    const bool isQueue = isOpen(look) && CellLabels(*scene.moment).labelling() == Labelling::Repair;
    const std::string name = isQueue ? Text::tr("Inconsistent") : nameOf(look);
    if (scene.hasRealNodes())
        add(Swatch::Square, 0, name).dot = colourOfLook(*m_theme, look, Surface::Dot);
    else if (scene.problem.map.terrain && !isOpen(look))
        addCast(scene, look);
    else
        add(Swatch::Square, 0, name).colour = isOpen(look) || scene.walk()
                                                  ? colourOfCell(scene, look)
                                                  : colourOfLook(*m_theme, look, Surface::Plain);
}

void Legend::addMarks(const Scene& scene)
{
    const SearchState& state = *scene.state();
    const EventLog& log = scene.moment->run->log();
    const EventCounts counts = log.countsBefore(log.size());
    const bool hasTwoSides =
        counts.of({EventKind::Generate}) > 0 && counts.of({EventKind::GenerateBackward}) > 0;
    if (hasTwoSides && !scene.other && (!m_still || !meetingsIn(state, areaOf(scene)).empty()))
        add(Swatch::Meeting, 0, Text::tr("Reached by both sides"));
    const auto place = state.nodes().placeOf(state.current().node());
    const bool isExpanding = scene.showsCurrent() && place
                             && areaOf(scene).contains(place->rounded())
                             && scene.moment->pathKind == Moment::PathKind::Partial;
    if (m_still ? isExpanding : scene.style.pathSoFar && counts.of(kinds::expanding) > 0)
        add(Swatch::Outline, m_theme->path, Text::tr("Being expanded")).dot =
            colourOfLook(*m_theme, Look::Closed, Surface::Plain);
}

void Legend::addPaths(const Scene& scene)
{
    const bool isStill = m_still.has_value();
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

double Legend::widthOf(const Entry& entry) const
{
    const Typeface type{m_unit};
    return type.widthOf(entry.lead) + type.widthOf(entry.label)
           + m_unit * (entry.swatch == Swatch::Ramp ? 8 : legendIndent);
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
        if (widthOf(entry) > width && entry.swatch != Swatch::Ramp) {
            Entry part = entry;
            for (const QString& text :
                 Typeface{m_unit}.linesOf(entry.label, width - legendIndent * m_unit)) {
                part.label = text;
                lines.push_back({part});
                part.swatch = Swatch::None;
            }
            continue;
        }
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
    double top = rect.top();
    for (const auto& line : linesWithin(rect.width())) {
        // A ramp that is wider than the whole legend shrinks, and is not cut.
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
    const Typeface type{m_unit};
    const auto write = [&](const QString& text, Qt::Alignment side) {
        painter.setFont(type.fontFor(text));
        painter.drawText(rect, int(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
    };
    painter.setPen(QColor(m_theme->mutedText()));
    write(entry.lead, Qt::AlignLeft);
    write(entry.label, Qt::AlignRight);
    if (entry.swatch == Swatch::None)
        return;

    const double left = rect.left() + type.widthOf(entry.lead);
    QRectF swatch(left, rect.center().y() - m_unit * 0.55, m_unit * 1.1, m_unit * 1.1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(entry.colour));
    if (entry.swatch >= Swatch::Start) {
        paintMarker(painter, Marker(int(entry.swatch) - int(Swatch::Start)), swatch.center(),
                    m_unit * 0.58, *m_theme);
        return;
    }
    if (entry.swatch == Swatch::Meeting) {
        paintMeeting(painter, swatch.center(), m_unit * 0.36, *m_theme);
        return;
    }
    if (entry.swatch >= Swatch::Shadowed && entry.swatch <= Swatch::Road) {
        paintGroundSwatch(painter, entry, swatch);
        return;
    }
    if (entry.swatch >= Swatch::Outline && entry.swatch <= Swatch::Letters) {
        paintLayerSwatch(painter, entry, swatch);
        return;
    }
    if (entry.dot != 0) {
        if (entry.colour != 0)
            painter.drawRoundedRect(swatch, m_unit * 0.17, m_unit * 0.17);
        painter.setBrush(QColor(entry.dot));
        painter.drawEllipse(swatch.center(), m_unit * 0.33, m_unit * 0.33);
        return;
    }
    if (entry.swatch == Swatch::HollowLine) {
        swatch.adjust(m_unit * 0.08, m_unit * 0.33, -m_unit * 0.08, -m_unit * 0.33);
        painter.setPen(QPen(QColor(entry.colour), m_unit * 0.13));
        painter.setBrush(QColor(coreOfBestPath(*m_theme)));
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
            ramp.setColorAt(stop / 5.0, entry.ramp(stop / 5.0, *m_theme));
        painter.setBrush(ramp);
    }
    painter.drawRoundedRect(swatch, m_unit * 0.17, m_unit * 0.17);
}

} // namespace pathscope
