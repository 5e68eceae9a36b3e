#include "render/CellValues.h"

#include "render/SceneColours.h"
#include "render/ink/RealNodes.h"

namespace pathscope {

CellValues::CellValues(const Scene& scene, const Viewport& viewport)
    : m_scene(scene)
    , m_theme(*scene.style.theme)
    , m_viewport(viewport)
    , m_visible(viewport.visibleArea().intersected(scene.problem.map.area()))
    , m_cellSize(viewport.shorterSide() / scene.pixelRatio)
    , m_heat(scene)
{
    if (scene.showsLabelsAt(viewport.shorterSide()) && !scene.other)
        m_labels.emplace(*scene.moment);
}

void CellValues::paint(const LinePainter& lines) const
{
    if (m_cellSize < 16)
        return;
    m_visible.forEach([&](Point cell) {
        if (lines.isWanted(m_viewport.rectOf(cell)))
            paintCell(lines.painter, cell);
    });
}

std::optional<SearchState::Known> CellValues::knownAt(Point cell) const
{
    return m_scene.showsSearch() && !m_scene.other ? m_scene.state()->knownAt(cell) : std::nullopt;
}

bool CellValues::isMarked(Point cell) const
{
    return cell == m_scene.problem.start || cell == m_scene.problem.goal;
}

/// Where the middle of a cell may be taken, its weight moves to the corner that labels leave.
bool CellValues::hasWeightInCorner(Point cell) const
{
    return weightOf(m_scene.problem.map.tiles.at(cell)) > 1 && m_cellSize >= 30
           && (isMarked(cell) || knownAt(cell));
}

CellLettering CellValues::letteringOf(Point cell) const
{
    const int weight = weightOf(m_scene.problem.map.tiles.at(cell));
    return {m_viewport.rectOf(cell), m_labels ? m_labels->at(cell) : CellLabel(),
            hasWeightInCorner(cell) ? QString("×%1").arg(weight) : QString()};
}

std::vector<QRectF> CellValues::textsNear(QRectF pixels) const
{
    std::vector<QRectF> texts;
    m_viewport.areaOf(pixels).intersected(m_visible).forEach([&](Point cell) {
        std::ranges::copy(letteringOf(cell).boxes(), std::back_inserter(texts));
    });
    return texts;
}

void CellValues::paintCell(QPainter& painter, Point cell) const
{
    const QRectF rect = m_viewport.rectOf(cell);
    const auto known = knownAt(cell);
    if (m_scene.walk() && isWall(searchedTileAt(cell)) && !(known && isOpen(known->look)))
        return;
    const Tile tile = m_scene.problem.map.tiles.at(cell);
    const QRgb ink = inkOn(known ? backgroundOf(*known, cell) : m_theme.floor, m_theme);
    if (weightOf(tile) > 1 && !hasWeightInCorner(cell)) {
        painter.setPen(faded(ink, known || isMarked(cell) ? 220 : 150));
        painter.setFont(sceneFont(m_viewport.shorterSide() * 0.42));
        painter.drawText(rect, Qt::AlignCenter, QString::number(weightOf(tile)));
    }
    const auto parent =
        known ? pixelOf(known->record.parent, m_scene.state()->nodes(), m_viewport) : std::nullopt;
    if (m_scene.style.arrows && m_cellSize >= leastCellForArrows && !isMarked(cell) && parent)
        paintArrow(painter, rect.center(), *parent, ink);
    if (m_labels || hasWeightInCorner(cell))
        letteringOf(cell).paint(painter, ink);
}

Tile CellValues::searchedTileAt(Point cell) const
{
    return m_scene.searchedMap().tiles.at(cell);
}

QRgb CellValues::backgroundOf(const SearchState::Known& known, Point cell) const
{
    const Tile tile = searchedTileAt(cell);
    if (m_scene.walk() && isWall(tile))
        return m_theme.wall;
    const double share = m_heat.shareOf(known);
    return std::isnan(share) ? colourOfCell(m_scene, known.look, tile) : heatColour(share, m_theme);
}

void CellValues::paintArrow(QPainter& painter, QPointF centre, QPointF parent, QRgb ink) const
{
    const double length = QLineF(centre, parent).length();
    if (length == 0)
        return;
    const QPointF along =
        (parent - centre)
        * (m_viewport.shorterSide()
           * (m_scene.showsLabelsAt(m_viewport.shorterSide()) ? 0.12 : 0.22) / length);
    const QPointF across(-along.y() * 0.6, along.x() * 0.6);
    painter.setPen(QPen(faded(ink, 170),
                        std::max(m_viewport.shorterSide() * 0.028, m_scene.pixelRatio),
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const std::array points{centre - along, centre + along, centre + along * 0.3 + across,
                            centre + along, centre + along * 0.3 - across};
    painter.drawPolyline(points.data(), int(points.size()));
}

} // namespace pathscope
