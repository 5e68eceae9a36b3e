#include "render/Furniture.h"

#include "base/Text.h"
#include "base/Units.h"
#include "render/Numbers.h"

namespace pathscope {

namespace {

std::string distanceText(double metres)
{
    return withLocalPoint(metres >= 1000 ? figureText(metres / 1000) + " km"
                                         : figureText(metres) + " m");
}

class FurniturePainter
{
public:
    FurniturePainter(QPainter& painter, const Scene& scene, const Viewport& viewport,
                     const DirtyBlocks* dirty)
        : m_painter(painter)
        , m_theme(*scene.style.theme)
        , m_viewport(viewport)
        , m_dirty(dirty)
        , m_unit(scene.furniture.value().textSize)
        , m_cells(viewport.visibleArea().intersected(scene.problem.map.area()))
        , m_frame(viewport.rectOf(scene.problem.map.area()) & QRectF({}, viewport.size))
    {}

    bool hasMap() const { return !m_frame.isEmpty() && !m_cells.isEmpty(); }
    bool hasRoomForScale() const
    {
        return std::min(m_frame.width() / 10, m_frame.height() / 5) > m_unit;
    }

    /// It shrinks to fit, since it may not be left out.
    void paintCredit()
    {
        const QString text = QString::fromStdString(Text::tr("© OpenStreetMap contributors"));
        const double usualWidth = widthOf(text, m_unit) + m_unit;
        const double size = std::floor(m_unit * std::min(0.85, m_frame.width() / usualWidth));
        m_credit = QRectF(0, 0, widthOf(text, size) + size, size * 1.5);
        m_credit.moveBottomRight(m_frame.bottomRight());
        if (paintPlate(m_credit, 0))
            paintText(m_credit, text, size);
    }

    void paintScaleBar(const Georeference& place)
    {
        const auto metresAcross = [&](int row) { return place.cellSize(row).x / m_viewport.scale; };
        const double metresPerPixel = metresAcross((m_cells.top + m_cells.bottom) / 2);
        const double metres = roundedUp(m_frame.width() * 0.11 * metresPerPixel);
        if (!std::isnormal(metres))
            return;
        const auto differs = [&](int row) {
            return std::abs(metresAcross(row) / metresPerPixel - 1) > 0.05;
        };
        const QString text =
            QString::fromStdString(differs(m_cells.top) || differs(m_cells.bottom - 1)
                                       ? Text::tr("{0} at the centre", distanceText(metres))
                                       : distanceText(metres));

        const double length = metres / metresPerPixel;
        const double gap = m_unit * 0.5;
        QRectF plate(0, 0, length + widthOf(text, m_unit) + 3 * gap, m_unit * 1.6);
        plate.moveBottomLeft(m_frame.bottomLeft() + QPointF(gap, -gap));
        if (plate.adjusted(0, 0, gap, 0).intersects(m_credit))
            plate.moveBottom(m_credit.top() - gap / 2);
        if (plate.right() > m_frame.right() || !paintPlate(plate, gap / 2))
            return;
        const QRectF bar(plate.left() + gap, plate.center().y() - m_unit * 0.18, length,
                         m_unit * 0.36);
        m_painter.setPen(outline());
        m_painter.setBrush(QColor(m_theme.floor));
        m_painter.drawRect(bar);
        m_painter.fillRect(bar.adjusted(0, 0, -length / 2, 0), ink());
        paintText(plate.adjusted(length + gap, 0, 0, 0), text, m_unit);
    }

    void paintNorthArrow(double degrees)
    {
        const double radius = m_unit * 1.5;
        QRectF plate(0, 0, 2 * radius, 2 * radius);
        plate.moveTopRight(m_frame.topRight() + QPointF(-m_unit, m_unit) / 2);
        if (!paintPlate(plate, radius))
            return;
        const QTransform turn = QTransform()
                                    .translate(plate.center().x(), plate.center().y())
                                    .rotate(degrees)
                                    .scale(m_unit, m_unit);
        const QPolygonF needle =
            turn.map(QPolygonF{{{0, -0.25}, {-0.45, 1.1}, {0, 0.78}, {0.45, 1.1}}});
        m_painter.setPen(outline());
        m_painter.setBrush(QColor(m_theme.floor));
        m_painter.drawPolygon(needle);
        m_painter.setBrush(ink());
        m_painter.drawPolygon(needle.constData(), 3);
        plate.moveCenter(turn.map(QPointF(0, -0.82)));
        paintText(plate, "N", m_unit * 0.9, QFont::DemiBold);
    }

private:
    static double widthOf(const QString& text, double size)
    {
        return QFontMetricsF(sceneFont(size)).horizontalAdvance(text);
    }

    QColor ink() const { return inkOn(m_theme.floor, m_theme); }
    QPen outline() const
    {
        return {ink(), std::max(m_unit * 0.07, 1.1), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
    }

    /// False if nothing there needs drawing.
    bool paintPlate(QRectF rect, double rounding)
    {
        if (m_dirty && !m_dirty->intersects(rect.adjusted(-1, -1, 1, 1)))
            return false;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(faded(m_theme.floor, 215));
        m_painter.drawRoundedRect(rect, rounding, rounding);
        return true;
    }

    void paintText(QRectF rect, const QString& text, double size,
                   QFont::Weight weight = QFont::Normal)
    {
        m_painter.setPen(ink());
        m_painter.setFont(sceneFont(size, weight));
        m_painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
    }

    QPainter& m_painter;
    const Theme& m_theme;
    const Viewport& m_viewport;
    const DirtyBlocks* m_dirty;
    double m_unit;
    Area m_cells;
    QRectF m_frame;
    QRectF m_credit;
};

} // namespace

void paintFurniture(QPainter& painter, const Scene& scene, const Viewport& viewport,
                    const DirtyBlocks* dirty)
{
    const std::optional<Terrain>& terrain = scene.problem.map.terrain;
    if (!terrain || !scene.furniture)
        return;
    FurniturePainter furniture(painter, scene, viewport, dirty);
    if (!furniture.hasMap())
        return;
    if (terrain->creditsOpenStreetMap)
        furniture.paintCredit();
    if (!scene.style.shows(MapLayer::Scale) || !furniture.hasRoomForScale())
        return;
    if (terrain->georeference.unit != Georeference::Unit::Cells)
        furniture.paintScaleBar(terrain->georeference);
    if (scene.furniture->north)
        furniture.paintNorthArrow(*scene.furniture->north);
}

} // namespace pathscope
