#include "render/Meetings.h"

#include "render/ink/Clipping.h"

namespace pathscope {

std::vector<Point> meetingsIn(const SearchState& state, Area area)
{
    std::vector<Point> cells;
    state.planes()[SearchState::Backward].forEachTile([&](const SearchTile& backward,
                                                          Point corner) {
        const SearchTile* const forward = state.planes()[SearchState::Forward].find(corner);
        if (!forward)
            return;
        Area{corner.x, corner.y, corner.x + tileSide, corner.y + tileSide}
            .intersected(area)
            .forEach([&](Point cell) {
                const std::size_t place = placeInTile(cell);
                if (forward->looks[place] != Look::Unseen && backward.looks[place] != Look::Unseen)
                    cells.push_back(cell);
            });
    });
    return cells;
}

double radiusOfMeeting(const Scene& scene, const Viewport& viewport)
{
    return std::max(0.11 * viewport.shorterSide(), 3.5 * scene.pixelRatio);
}

int cellsPerMeeting(const Scene& scene, const Viewport& viewport)
{
    const double diameter = 2 * radiusOfMeeting(scene, viewport);
    return viewport.shorterSide() >= diameter
               ? 1
               : int(std::ceil(2.5 * diameter / viewport.shorterSide()));
}

void paintMeetings(const LinePainter& lines, const Scene& scene)
{
    if (!scene.showsSearch() || scene.other)
        return;
    const Viewport& viewport = lines.viewport;
    const double radius = radiusOfMeeting(scene, viewport);
    // In a large cell it stands clear of the numbers and the arrow.
    const bool isLarge = viewport.shorterSide() >= 16 * scene.pixelRatio;
    const QPointF offset = viewport.spanOf({isLarge ? 0.34 : 0, 0});
    const int side = cellsPerMeeting(scene, viewport);
    const auto fromMiddle = [side](Point cell) {
        return std::tuple(std::abs(cell.x % side - side / 2) + std::abs(cell.y % side - side / 2),
                          cell.y, cell.x);
    };
    std::map<std::pair<int, int>, Point> marked;
    for (const Point cell : meetingsIn(*scene.state(), viewport.visibleArea().grown(side - 1))) {
        Point& own = marked.try_emplace({cell.y / side, cell.x / side}, cell).first->second;
        own = std::ranges::min(own, cell, {}, fromMiddle);
    }
    for (const auto& [square, cell] : marked) {
        const QPointF centre = viewport.centreOf(cell) + offset;
        if (lines.isWanted(grown({centre, centre}, 1.3 * radius)))
            paintMeeting(lines.painter, centre, radius, *scene.style.theme);
    }
}

void paintMeeting(QPainter& painter, QPointF centre, double radius, const Theme& theme)
{
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * radius; };
    painter.setPen(QPen(QColor(inkOn(theme.floor, theme)), 0.3 * radius, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(theme.floor));
    painter.drawPolygon(QPolygonF{{at(-1, 0), at(0, -1), at(1, 0), at(0, 1)}});
}

} // namespace pathscope
