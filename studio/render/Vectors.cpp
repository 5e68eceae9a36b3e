#include "render/Vectors.h"

#include "render/AgentPainter.h"
#include "render/CellValues.h"
#include "render/Furniture.h"
#include "render/Markers.h"
#include "render/Meetings.h"
#include "render/SceneColours.h"
#include "render/SparseCells.h"
#include "render/WalkLines.h"
#include "render/ink/Clipping.h"
#include "render/ink/RealNodes.h"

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
        , m_unit(unitOfMarkers(scene, viewport))
        , m_values(scene, viewport)
        , m_lines{painter, viewport, dirty, scene.pixelRatio}
    {
        if (m_values.hasLabels())
            m_lines.textsNear = [this](QRectF pixels) { return m_values.textsNear(pixels); };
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
        m_values.paint(m_lines);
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

    QPainter& m_painter;
    const Scene& m_scene;
    const Theme& m_theme;
    const Viewport& m_viewport;
    const DirtyBlocks* m_dirty;
    double m_unit;
    CellValues m_values;
    LinePainter m_lines;
};

} // namespace

double markerReach(const Scene& scene, const Viewport& viewport)
{
    const int block = scene.moment ? scene.moment->state.blockSize() : 1;
    return std::max(viewport.longerSide() * 0.5 * block, markerRadius(scene, viewport) * 1.4)
           + 3 * scene.pixelRatio;
}

void paintVectors(QPainter& painter, const Scene& scene, const Viewport& viewport,
                  const DirtyBlocks* dirty)
{
    painter.save();
    VectorPainter(painter, scene, viewport, dirty).paint();
    painter.restore();
}

} // namespace pathscope
