#include "render/Vectors.h"

#include "base/Strings.h"
#include "render/Furniture.h"
#include "render/SearchTint.h"
#include "render/SparseCells.h"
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
    {}

    void paint()
    {
        paintSparseCells(m_painter, m_scene, m_viewport, m_dirty);
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintFurniture(m_painter, m_scene, m_viewport, m_dirty);
        if (m_scene.state()) {
            if (m_scene.other)
                paintPath(shownPathOf(*m_scene.other), colourOfComparedPath(m_scene, false));
            else
                paintBestPath();
            paintPath(shownPathOf(*m_scene.moment),
                      m_scene.other ? colourOfComparedPath(m_scene, true) : colourOfPath(m_scene));
            if (m_scene.style.pathSoFar)
                paintCurrent();
        }
        paintMarkers();
        if (m_cellSize >= 16)
            m_visible.forEach([this](Point cell) { paintValues(cell); });
    }

private:
    bool isWanted(QRectF pixels) const
    {
        return m_dirty ? m_dirty->intersects(pixels) : pixels.intersects({{}, m_viewport.size});
    }
    bool showsLabels() const
    {
        return m_scene.style.labels && m_scene.showsSearch() && m_cellSize >= leastCellForLabels;
    }

    const std::vector<RealPoint>& shownPathOf(const Moment& moment) const
    {
        static const std::vector<RealPoint> none;
        const bool isSolution = moment.pathKind == Moment::PathKind::Solved;
        return isSolution || m_scene.style.pathSoFar ? moment.path : none;
    }

    /// The corners of a path, without those that fall within a pixel or so of the one before.
    QPolygonF cornersOf(const std::vector<RealPoint>& path) const
    {
        const double shift = (m_scene.moment->state.blockSize() - 1) / 2.0;
        QPolygonF corners;
        for (std::size_t index = 0; index < path.size(); ++index) {
            const bool isEnd = index == 0 || index + 1 == path.size();
            // Some are kept along straight runs too, so that a change at the end stays local.
            if (!isEnd && index % 16 != 0
                && path[index] - path[index - 1] == path[index + 1] - path[index])
                continue;
            const QPointF corner =
                m_viewport.centreOf(path[index]) + m_viewport.spanOf({shift, shift});
            if (isEnd || (corner - corners.back()).manhattanLength() >= 2)
                corners << corner;
        }
        return corners;
    }

    double pathWidth() const
    {
        const double least = m_scene.style.isRouteOnly ? 4.5 : 3;
        return std::max(m_unit * (showsLabels() ? 0.08 : 0.3), least * m_scene.pixelRatio);
    }

    void paintPath(const std::vector<RealPoint>& path, QRgb colour)
    {
        const QPolygonF corners = cornersOf(path);
        if (m_scene.hasBusyGround() || m_scene.hasRealNodes())
            stroke(corners, m_theme.floor, pathWidth() + 2.5 * m_scene.pixelRatio);
        const bool liesUnderLabels = showsLabels() && !m_scene.hasRealNodes();
        stroke(corners, liesUnderLabels ? mixed(colour, m_theme.floor, 70) : colour, pathWidth());
    }

    /// Wider than the path so far, which often runs along it.
    void paintBestPath()
    {
        const QPolygonF corners = cornersOf(m_scene.moment->bestPath);
        const double edge = std::max(pathWidth() * 0.3, 1.8 * m_scene.pixelRatio);
        stroke(corners, m_theme.solved, pathWidth() * 0.8 + 2 * edge);
        stroke(corners, coreOfBestPath(m_theme), pathWidth() * 0.8);
    }

    void stroke(const QPolygonF& corners, QRgb colour, double width)
    {
        m_painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const QRectF bounds = grown(QRectF({}, m_viewport.size), m_dirty ? 2 * width : 0);
        if (!m_dirty && encloses(bounds, corners.boundingRect().topLeft())
            && encloses(bounds, corners.boundingRect().bottomRight())) {
            m_painter.drawPolyline(corners);
            return;
        }
        // Qt takes far longer over one long line than over its pieces, and longer still to smooth
        // them.
        const qsizetype smoothPieces = m_cellSize < 4 && m_dirty ? 4000 : corners.size();
        const QMarginsF margins(width, width, width, width);
        for (qsizetype index = 1; index < corners.size(); ++index) {
            const auto line = clipped(QLineF(corners[index - 1], corners[index]), bounds);
            const QRectF box = line ? QRectF(line->p1(), line->p2()).normalized() : QRectF();
            if (!line || !isWanted(box + margins))
                continue;
            if (index > smoothPieces && std::min(box.width(), box.height()) <= 2)
                m_painter.fillRect((box + margins / 3).toRect(), QColor(colour));
            else
                m_painter.drawLine(*line);
        }
    }

    void paintCurrent()
    {
        const Moment& moment = *m_scene.moment;
        const Node node = moment.state.current().node();
        const auto place = pixelOf(node, moment.state.nodes(), m_viewport);
        const double half = std::max(m_unit * 0.44, 4.5 * m_scene.pixelRatio);
        if (moment.isFinal || !m_scene.showsSearch() || !place
            || !encloses(grown(QRectF({}, m_viewport.size), 2 * half), *place))
            return;
        const bool isRefused = moment.pathKind == Moment::PathKind::Refused;
        const bool isReal = moment.state.nodes().realPointOf(node).has_value();
        if (showsLabels() && !isRefused && !isReal) {
            paintRingRoundLabels(*place);
            return;
        }
        const QPointF centre = *place;
        const QRectF square(centre - QPointF(half, half), centre + QPointF(half, half));
        m_painter.setPen(QPen(QColor(colourOfPath(m_scene)),
                              std::max(half * 0.16, 2 * m_scene.pixelRatio), Qt::SolidLine,
                              Qt::RoundCap));
        m_painter.setBrush(showsLabels() && !isRefused ? QBrush() : QBrush(QColor(m_theme.floor)));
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
    void paintRingRoundLabels(QPointF centre)
    {
        const double width = std::min(m_viewport.shorterSide() * 0.07, 5 * m_scene.pixelRatio);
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
    }

    void paintValues(Point cell)
    {
        const QRectF rect = m_viewport.rectOf(cell);
        if (!isWanted(rect))
            return;
        const auto known =
            m_scene.showsSearch() && !m_scene.other ? m_scene.state()->knownAt(cell) : std::nullopt;
        const bool isMarked = cell == m_scene.problem.start || cell == m_scene.problem.goal;
        const Tile tile = m_scene.problem.map.tiles.at(cell);
        const QRgb ink = inkOn(known ? backgroundOf(*known, tile) : m_theme.floor);
        if (weightOf(tile) > 1)
            paintWeight(rect, weightOf(tile), ink, known || isMarked);
        if (!known)
            return;
        const auto parent = pixelOf(known->record.parent, m_scene.state()->nodes(), m_viewport);
        if (m_scene.style.arrows && m_cellSize >= leastCellForArrows && !isMarked && parent)
            paintArrow(rect.center(), *parent, ink);
        if (!showsLabels() || std::isnan(known->record.g))
            return;
        const double scale = m_scene.moment->run->info().costScale;
        const auto text = [scale](double value) {
            value /= scale;
            return QString::fromStdString(value >= 1000 && value < 1e5
                                              ? fmt::format("{:.0f}", value)
                                              : shortNumber(value, value >= 1e5 ? 1 : 3));
        };
        const double inset = m_viewport.shorterSide() * 0.07;
        const QRectF inner = rect.adjusted(inset, inset * 0.6, -inset, -inset * 0.6);
        paintText(inner, Qt::AlignTop | Qt::AlignLeft, text(known->record.g + known->record.h),
                  0.24, QFont::DemiBold, ink);
        paintText(inner, Qt::AlignBottom | Qt::AlignLeft, text(known->record.g), 0.19,
                  QFont::Normal, ink);
        paintText(inner, Qt::AlignBottom | Qt::AlignRight, text(known->record.h), 0.19,
                  QFont::Normal, faded(ink, 170));
    }

    /// Where the middle of the cell may be taken, it moves to the corner that f, g and h leave
    /// free.
    void paintWeight(QRectF rect, int weight, QRgb ink, bool isReached)
    {
        const double inset = m_viewport.shorterSide() * 0.06;
        if (isReached && m_cellSize >= 30)
            paintText(rect.adjusted(0, inset, -inset, 0), Qt::AlignTop | Qt::AlignRight,
                      QString("×%1").arg(weight), showsLabels() ? 0.17 : 0.26, QFont::Normal, ink);
        else
            paintText(rect, Qt::AlignCenter, QString::number(weight), 0.42, QFont::Normal,
                      faded(ink, isReached ? 220 : 150));
    }

    QRgb backgroundOf(const SearchState::Known& known, Tile tile) const
    {
        const double share = m_heat.shareOf(known);
        return std::isnan(share) ? colourOfCell(m_scene, known.look, tile) : heatColour(share);
    }

    void paintText(QRectF rect, int alignment, const QString& text, double size,
                   QFont::Weight weight, QColor colour)
    {
        m_painter.setPen(colour);
        m_painter.setFont(sceneFont(m_viewport.shorterSide() * size, weight));
        m_painter.drawText(rect, alignment, text);
    }

    void paintArrow(QPointF centre, QPointF parent, QRgb ink)
    {
        const double length = QLineF(centre, parent).length();
        if (length == 0)
            return;
        const QPointF along =
            (parent - centre) * (m_viewport.shorterSide() * (showsLabels() ? 0.12 : 0.22) / length);
        const QPointF across(-along.y() * 0.6, along.x() * 0.6);
        m_painter.setPen(QPen(faded(ink, 140),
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
};

} // namespace

double markerReach(const Scene& scene, const Viewport& viewport)
{
    const int block = scene.moment ? scene.moment->state.blockSize() : 1;
    return std::max(viewport.longerSide() * 0.5 * block, markerRadius(scene, viewport) * 1.4)
           + 3 * scene.pixelRatio;
}

void paintMarker(QPainter& painter, Marker marker, QPointF centre, double radius,
                 const Theme& theme)
{
    const QColor rim(theme.floor);
    painter.setPen(QPen(rim, radius * 0.22, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(
        std::array{theme.start, theme.goal, theme.refused, theme.solved}[std::size_t(marker)]));
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * radius; };
    if (marker == Marker::Observer)
        painter.drawPolygon(QPolygonF{{at(-1.25, 0), at(0, -1.05), at(1.25, 0), at(0, 1.05)}});
    else
        painter.drawEllipse(centre, radius, radius);

    // Shapes tell them apart without colour.
    if (marker == Marker::Goal)
        painter.drawEllipse(centre, radius * 0.42, radius * 0.42);
    painter.setPen(Qt::NoPen);
    painter.setBrush(rim);
    if (marker == Marker::Start)
        painter.drawPolygon(QPolygonF{{at(-0.28, -0.46), at(0.5, 0), at(-0.28, 0.46)}});
    else if (marker == Marker::Observer)
        painter.drawEllipse(centre, radius * 0.32, radius * 0.32);
    if (marker == Marker::Wait) {
        for (const double left : {-0.38, 0.1})
            painter.drawRect(QRectF(at(left, -0.42), at(left + 0.28, 0.42)));
    }
}

void paintGridLines(QPainter& painter, const Scene& scene, const Viewport& viewport)
{
    const Area visible = viewport.visibleArea().intersected(scene.problem.map.area());
    if (viewport.shorterSide() < 9 * scene.pixelRatio || scene.problem.map.terrain
        || visible.isEmpty() || !scene.hasCells())
        return;
    const QRect bounds = viewport.rectOf(visible).toRect() & QRect({}, viewport.size);
    const int width = std::max(1, int(scene.pixelRatio));
    // Fainter beneath real nodes, whose lines they would compete with.
    const QColor colour = faded(scene.style.theme->wall, scene.hasRealNodes() ? 14 : 34);
    const auto edge = [](double pixel) { return int(std::ceil(pixel - 0.5)); };
    for (int x = visible.left + 1; x < visible.right; ++x)
        painter.fillRect(edge(viewport.toPixel(QPoint(x, 0)).x()), bounds.top(), width,
                         bounds.height(), colour);
    for (int y = visible.top + 1; y < visible.bottom; ++y)
        painter.fillRect(bounds.left(), edge(viewport.toPixel(QPoint(0, y)).y()), bounds.width(),
                         width, colour);
}

void paintVectors(QPainter& painter, const Scene& scene, const Viewport& viewport,
                  const DirtyBlocks* dirty)
{
    painter.save();
    VectorPainter(painter, scene, viewport, dirty).paint();
    painter.restore();
}

} // namespace pathscope
