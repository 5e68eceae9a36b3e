#include "render/Vectors.h"

#include "render/AgentPainter.h"
#include "render/CellLettering.h"
#include "render/Furniture.h"
#include "render/Markers.h"
#include "render/Meetings.h"
#include "render/SceneColours.h"
#include "render/SparseCells.h"
#include "render/WalkLines.h"
#include "render/ink/Clipping.h"
#include "render/ink/RealNodes.h"

#include <QPainterPath>

namespace pathscope {

namespace {

/// What the path and the markers are in proportion to. Among real nodes, a cell is no measure.
double unitOfMarkers(const Scene& scene, const Viewport& viewport)
{
    return scene.hasRealNodes() ? std::min(viewport.shorterSide(), 11 * scene.pixelRatio)
                                : viewport.shorterSide();
}

double markerRadius(const Scene& scene, const Viewport& viewport)
{
    return std::max(
        unitOfMarkers(scene, viewport)
            * (scene.style.labels && viewport.shorterSide() >= leastCellForLabels * scene.pixelRatio
                   ? 0.17
                   : 0.36),
        7 * scene.pixelRatio);
}

QColor faded(QRgb colour, int alpha)
{
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

class VectorPainter
{
public:
    VectorPainter(QPainter& painter, const Scene& scene, const Viewport& viewport,
                  const DirtyBlocks* dirty)
        : m_painter(painter)
        , m_scene(scene)
        , m_theme(*scene.style.theme)
        , m_viewport(viewport)
        , m_dirty(dirty)
        , m_visible(viewport.visibleArea().intersected(scene.problem.map.area()))
        , m_cellSize(viewport.shorterSide() / scene.pixelRatio)
        , m_unit(unitOfMarkers(scene, viewport))
        , m_heat(scene)
        , m_lines{painter, viewport, dirty, scene.pixelRatio}
    {
        if (showsLabels() && !scene.other) {
            m_labels.emplace(*scene.moment);
            m_lines.textsNear = [this](QRectF pixels) { return textsNear(pixels); };
        }
    }

    void paint()
    {
        paintSparseCells(m_painter, m_scene, m_viewport, m_dirty);
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintSparsePaint(m_painter, m_scene, m_viewport);
        paintEdgeOfFog(m_lines, m_scene);
        paintFurniture(m_painter, m_scene, m_viewport, m_dirty);
        if (m_scene.state()) {
            paintTrailsAndPlans(m_lines, m_scene, pathWidth());
            if (!m_scene.other)
                paintHollowPath(m_scene.moment->bestPath, m_theme.solved);
            else if (m_theme.isGrey())
                paintHollowPath(shownPathOf(*m_scene.other), colourOfComparedPath(m_scene, false));
            else
                paintPath(shownPathOf(*m_scene.other), colourOfComparedPath(m_scene, false));
            paintPath(shownPathOf(*m_scene.moment),
                      m_scene.other ? colourOfComparedPath(m_scene, true) : colourOfPath(m_scene));
            paintMeetings(m_lines, m_scene);
            paintCurrent();
        }
        paintMarkers();
        paintAgents(m_lines, m_scene);
        if (m_cellSize >= 16)
            m_visible.forEach([this](Point cell) { paintValues(cell); });
    }

private:
    bool isWanted(QRectF pixels) const { return m_lines.isWanted(pixels); }
    bool showsLabels() const { return m_scene.showsLabelsAt(m_viewport.shorterSide()); }

    const std::vector<RealPoint>& shownPathOf(const Moment& moment) const
    {
        static const std::vector<RealPoint> none;
        // A walk's route is its trail, and the rest belongs to its searches.
        if (moment.state.walk() && (moment.isFinal || !m_scene.showsSearch() || m_scene.other))
            return none;
        const bool isSolution = moment.pathKind == Moment::PathKind::Solved;
        return isSolution || m_scene.style.pathSoFar ? moment.path : none;
    }

    QPolygonF cornersOf(const std::vector<RealPoint>& path) const
    {
        return pathscope::cornersOf(path, m_viewport, (m_scene.state()->blockSize() - 1) / 2.0);
    }

    double pathWidth() const
    {
        const double least = m_scene.style.isRouteOnly ? 4.5 : 3;
        return std::max(m_unit * (showsLabels() ? 0.065 : 0.3), least * m_scene.pixelRatio);
    }

    void paintPath(const std::vector<RealPoint>& path, QRgb colour)
    {
        const QPolygonF corners = cornersOf(path);
        if (m_scene.hasBusyGround() || m_scene.hasRealNodes())
            m_lines.stroke(corners, m_theme.floor, pathWidth() + 2.5 * m_scene.pixelRatio);
        m_lines.stroke(corners, colour, pathWidth());
    }

    /// Wider than a plain path, which often runs along it.
    void paintHollowPath(const std::vector<RealPoint>& path, QRgb colour)
    {
        const QPolygonF corners = cornersOf(path);
        const double edge = std::max(pathWidth() * 0.3, 1.8 * m_scene.pixelRatio);
        m_lines.stroke(corners, colour, pathWidth() * 0.8 + 2 * edge);
        m_lines.stroke(corners, coreOfBestPath(m_theme), pathWidth() * 0.8);
    }

    void paintCurrent()
    {
        const Moment& moment = *m_scene.moment;
        const Node node = moment.state.current().node();
        const auto place = pixelOf(node, moment.state.nodes(), m_viewport);
        const double half = std::max(m_unit * 0.44, 4.5 * m_scene.pixelRatio);
        if (!m_scene.showsCurrent() || !place
            || !encloses(grown(QRectF({}, m_viewport.size), 2 * half), *place))
            return;
        const bool isRefused = moment.pathKind == Moment::PathKind::Refused;
        const bool isReal = moment.state.nodes().realPointOf(node).has_value();
        if (m_unit >= 16 * m_scene.pixelRatio && !isRefused && !isReal) {
            paintRingRoundCell(*place);
            return;
        }
        const QPointF centre = *place;
        const QRectF square(centre - QPointF(half, half), centre + QPointF(half, half));
        m_painter.setPen(QPen(QColor(colourOfPath(m_scene)),
                              std::max(half * 0.16, 2 * m_scene.pixelRatio), Qt::SolidLine,
                              Qt::RoundCap));
        const QRgb fill = isRefused ? m_theme.floor : colourOfCell(m_scene, Look::Closed);
        // Where it is no larger than its cell, the cell's own colour shows.
        const bool isFilled = isRefused || (!showsLabels() && (isReal || 2 * half > m_unit));
        m_painter.setBrush(isFilled ? QBrush(QColor(fill)) : QBrush());
        const double rounding = isReal ? half : half * 0.3;
        m_painter.drawRoundedRect(square, rounding, rounding);
        if (isRefused) {
            const QRectF cross =
                square.adjusted(half * 0.55, half * 0.55, -half * 0.55, -half * 0.55);
            m_painter.drawLine(cross.topLeft(), cross.bottomRight());
            m_painter.drawLine(cross.topRight(), cross.bottomLeft());
        }
    }

    /// It lies on the cell's very edge, clear of the numbers in the corners.
    void paintRingRoundCell(QPointF centre)
    {
        const double width = std::clamp(m_viewport.shorterSide() * 0.055, 2 * m_scene.pixelRatio,
                                        5 * m_scene.pixelRatio);
        const QPointF half = m_viewport.spanOf({0.5, 0.5});
        m_painter.setPen(
            QPen(QColor(colourOfPath(m_scene)), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(QRectF(centre - half, centre + half));
    }

    void paintMarkers()
    {
        const Problem& problem = m_scene.problem;
        const double radius = markerRadius(m_scene, m_viewport);
        const auto markAt = [&](Marker marker, QPointF centre, double size) {
            if (isWanted({centre - QPointF(2 * size, 2 * size), QSizeF(4 * size, 4 * size)}))
                paintMarker(m_painter, marker, centre, size, m_theme);
        };
        const auto mark = [&](Marker marker, std::optional<Point> cell) {
            if (cell)
                markAt(marker, m_viewport.centreOf(*cell), radius);
        };
        for (const Observer& observer :
             problem.map.terrain ? problem.map.terrain->observers : std::vector<Observer>())
            mark(Marker::Observer, observer.cell);
        mark(Marker::Start, problem.start);
        mark(Marker::Goal, problem.goal);
        for (const RealPoint place : m_scene.waits()) {
            // On the start or the goal, it is a badge that leaves their marker in sight.
            if (place.rounded() == problem.start || place.rounded() == problem.goal)
                markAt(Marker::Wait, m_viewport.centreOf(place) + QPointF(0.7, -0.7) * radius,
                       radius * 0.62);
            else
                markAt(Marker::Wait, m_viewport.centreOf(place), radius * 0.9);
        }
        for (const Moment* moment : m_scene.walks()) {
            Theme theme = m_theme;
            theme.solved = colourOfRobot(m_scene, *moment);
            const QPointF centre = m_viewport.centreOf(moment->state.walk()->robot());
            if (isWanted(grown({centre, centre}, 2 * radius)))
                paintMarker(m_painter, isStuck(*moment) ? Marker::StuckRobot : Marker::Robot,
                            centre, radius, theme);
        }
    }

    std::optional<SearchState::Known> knownAt(Point cell) const
    {
        return m_scene.showsSearch() && !m_scene.other ? m_scene.state()->knownAt(cell)
                                                       : std::nullopt;
    }

    bool isMarked(Point cell) const
    {
        return cell == m_scene.problem.start || cell == m_scene.problem.goal;
    }

    /// Where the middle of a cell may be taken, its weight moves to the corner that labels leave.
    bool hasWeightInCorner(Point cell) const
    {
        return weightOf(m_scene.problem.map.tiles.at(cell)) > 1 && m_cellSize >= 30
               && (isMarked(cell) || knownAt(cell));
    }

    CellLettering letteringOf(Point cell) const
    {
        const int weight = weightOf(m_scene.problem.map.tiles.at(cell));
        return {m_viewport.rectOf(cell), m_labels ? m_labels->at(cell) : CellLabel(),
                hasWeightInCorner(cell) ? QString("×%1").arg(weight) : QString()};
    }

    std::vector<QRectF> textsNear(QRectF pixels) const
    {
        std::vector<QRectF> texts;
        m_viewport.areaOf(pixels).intersected(m_visible).forEach([&](Point cell) {
            std::ranges::copy(letteringOf(cell).boxes(), std::back_inserter(texts));
        });
        return texts;
    }

    void paintValues(Point cell)
    {
        const QRectF rect = m_viewport.rectOf(cell);
        if (!isWanted(rect))
            return;
        const auto known = knownAt(cell);
        if (m_scene.walk() && isWall(searchedTileAt(cell)) && !(known && isOpen(known->look)))
            return;
        const Tile tile = m_scene.problem.map.tiles.at(cell);
        const QRgb ink = inkOn(known ? backgroundOf(*known, cell) : m_theme.floor, m_theme);
        if (weightOf(tile) > 1 && !hasWeightInCorner(cell)) {
            m_painter.setPen(faded(ink, known || isMarked(cell) ? 220 : 150));
            m_painter.setFont(sceneFont(m_viewport.shorterSide() * 0.42));
            m_painter.drawText(rect, Qt::AlignCenter, QString::number(weightOf(tile)));
        }
        const auto parent =
            known ? pixelOf(known->record.parent, m_scene.state()->nodes(), m_viewport)
                  : std::nullopt;
        if (m_scene.style.arrows && m_cellSize >= leastCellForArrows && !isMarked(cell) && parent)
            paintArrow(rect.center(), *parent, ink);
        if (m_labels || hasWeightInCorner(cell))
            letteringOf(cell).paint(m_painter, ink);
    }

    Tile searchedTileAt(Point cell) const { return m_scene.searchedMap().tiles.at(cell); }

    QRgb backgroundOf(const SearchState::Known& known, Point cell) const
    {
        const Tile tile = searchedTileAt(cell);
        if (m_scene.walk() && isWall(tile))
            return m_theme.wall;
        const double share = m_heat.shareOf(known);
        return std::isnan(share) ? colourOfCell(m_scene, known.look, tile)
                                 : heatColour(share, m_theme);
    }

    void paintArrow(QPointF centre, QPointF parent, QRgb ink)
    {
        const double length = QLineF(centre, parent).length();
        if (length == 0)
            return;
        const QPointF along =
            (parent - centre) * (m_viewport.shorterSide() * (showsLabels() ? 0.12 : 0.22) / length);
        const QPointF across(-along.y() * 0.6, along.x() * 0.6);
        m_painter.setPen(QPen(faded(ink, 170),
                              std::max(m_viewport.shorterSide() * 0.028, m_scene.pixelRatio),
                              Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const std::array points{centre - along, centre + along, centre + along * 0.3 + across,
                                centre + along, centre + along * 0.3 - across};
        m_painter.drawPolyline(points.data(), int(points.size()));
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const Theme& m_theme;
    const Viewport& m_viewport;
    const DirtyBlocks* m_dirty;
    Area m_visible;
    double m_cellSize;
    double m_unit;
    Heat m_heat;
    LinePainter m_lines;
    std::optional<CellLabels> m_labels;
};

} // namespace

double markerReach(const Scene& scene, const Viewport& viewport)
{
    const int block = scene.moment ? scene.moment->state.blockSize() : 1;
    return std::max(viewport.longerSide() * 0.5 * block, markerRadius(scene, viewport) * 1.4)
           + 3 * scene.pixelRatio;
}

GridLines gridLinesOf(const Scene& scene, const Viewport& viewport)
{
    const Area visible = viewport.visibleArea().intersected(scene.problem.map.area());
    if (viewport.shorterSide() < 9 * scene.pixelRatio || scene.problem.map.terrain
        || visible.isEmpty() || !scene.hasCells())
        return {};
    const QRect bounds = viewport.rectOf(visible).toRect() & QRect({}, viewport.size);
    const int width = std::max(1, int(scene.pixelRatio));
    // Fainter beneath real nodes, whose lines they would compete with.
    GridLines grid{faded(scene.style.theme->wall, scene.hasRealNodes() ? 14 : 34)};
    const auto edge = [](double pixel) { return int(std::ceil(pixel - 0.5)); };
    for (int x = visible.left + 1; x < visible.right; ++x)
        grid.lines.emplace_back(edge(viewport.toPixel(QPoint(x, 0)).x()), bounds.top(), width,
                                bounds.height());
    for (int y = visible.top + 1; y < visible.bottom; ++y)
        grid.lines.emplace_back(bounds.left(), edge(viewport.toPixel(QPoint(0, y)).y()),
                                bounds.width(), width);
    return grid;
}

void paintVectors(QPainter& painter, const Scene& scene, const Viewport& viewport,
                  const DirtyBlocks* dirty)
{
    painter.save();
    VectorPainter(painter, scene, viewport, dirty).paint();
    painter.restore();
}

} // namespace pathscope
