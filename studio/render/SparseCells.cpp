#include "render/SparseCells.h"

#include "render/Heat.h"
#include "render/SceneColours.h"

namespace pathscope {

namespace {

/// Whether many of the first cells that it generates lie away from the one that it is expanding.
bool leaps(const Run& run)
{
    const Geometry& geometry = run.nodes().geometry();
    const EventLog& log = run.log();
    std::optional<Point> expanded;
    int steps = 0;
    int jumps = 0;
    // Preparing may have drawn any number of things before.
    const Position first = log.find(kinds::expanding | KindSet{EventKind::Reset}, 0);
    for (Position index = first; index < std::min<Position>(log.size(), first + 200); ++index) {
        const Event& event = log[index];
        if (event.kind() == EventKind::Reset && event.blockSize() > 1)
            return false;
        const bool expands = kinds::expanding.contains(event.kind());
        if (!(expands || kinds::generating.contains(event.kind()))
            || !geometry.contains(event.node()))
            continue;
        const Point cell = geometry.pointOf(event.node());
        if (expands)
            expanded = cell;
        else if (expanded)
            ++(std::max(std::abs(cell.x - expanded->x), std::abs(cell.y - expanded->y)) > 1
                   ? jumps
                   : steps);
    }
    return 2 * jumps > steps;
}

/// Those whose squares may reach into the picture, with the frontier last.
std::vector<std::pair<Look, Point>> reachedCells(const SearchState& state, const Viewport& viewport,
                                                 int side, const DirtyBlocks* dirty)
{
    const auto isWanted = [&](QRectF pixels) {
        pixels += QMarginsF(side, side, side, side);
        return dirty ? dirty->intersects(pixels) : pixels.intersects({{}, viewport.size});
    };
    std::vector<std::pair<Look, Point>> cells;
    const auto addTile = [&](const SearchTile& tile, Point corner) {
        if (!isWanted(viewport.rectOf(
                Area{corner.x, corner.y, corner.x + tileSide, corner.y + tileSide})))
            return;
        for (int place = 0; place < int(tileCells); ++place) {
            if (tile.looks[place] == Look::Unseen)
                continue;
            const Point cell = corner + Point{place % tileSide, place / tileSide};
            if (isWanted(viewport.rectOf(cell)))
                cells.emplace_back(tile.looks[place], cell);
        }
    };
    for (const TileGrid<SearchTile>& plane : state.planes())
        plane.forEachTile(addTile);
    std::ranges::stable_sort(cells, {}, &std::pair<Look, Point>::first);
    return cells;
}

/// None if there are more than `most`.
std::vector<Point> fewCellsOf(const PaintLayer& layer, std::size_t most)
{
    std::vector<Point> cells;
    layer.tiles.forEachTile([&](const PaintLayer::Tile& tile, Point corner) {
        for (int place = 0; place < int(tileCells) && cells.size() <= most; ++place) {
            if (!std::isnan(tile.values[place]))
                cells.push_back(corner + Point{place % tileSide, place / tileSide});
        }
    });
    return cells.size() > most ? std::vector<Point>() : cells;
}

} // namespace

void paintSparsePaint(QPainter& painter, const Scene& scene, const Viewport& viewport)
{
    if (!scene.state() || scene.leastMark <= viewport.shorterSide())
        return;
    const QSizeF map = viewport.rectOf(scene.problem.map.area()).size();
    for (const PaintLayer& layer : scene.state()->paintLayers()) {
        const auto colour = scene.colourOfLayer(layer.textId);
        const std::vector<Point> cells = colour ? fewCellsOf(layer, 2000) : std::vector<Point>();
        // Together they may hide a twentieth of the map.
        const double room = std::sqrt(0.05 * map.width() * map.height() / double(cells.size() + 1));
        const double side = std::min(scene.leastMark, room);
        if (!colour || side <= viewport.shorterSide())
            continue;
        painter.setPen(QPen(QColor(scene.style.theme->floor), side / 7));
        painter.setBrush(QColor(*colour));
        for (const Point cell : cells) {
            const QRectF square(viewport.centreOf(cell) - QPointF(side, side) / 2,
                                QSizeF(side, side));
            if (square.intersects({{}, viewport.size}))
                painter.drawRect(square);
        }
    }
}

int sparseCellSide(const Scene& scene, const Viewport& viewport)
{
    const double cell = viewport.longerSide();
    if (!scene.showsSearch() || scene.other || cell >= 9 * scene.pixelRatio
        || !leaps(*scene.moment->run))
        return 0;
    // Together they may hide a tenth of the map. More of them show well enough by their number.
    const EventLog& log = scene.moment->run->log();
    const QSizeF map = viewport.rectOf(scene.problem.map.area()).size();
    const auto counts = log.countsBefore(log.size());
    // A cell may be generated many times over, but most that are reached are soon expanded.
    const auto reached = std::min(counts.of(kinds::generating), 2 * counts.of(kinds::expanding));
    const double room = std::sqrt(0.1 * map.width() * map.height() / double(reached + 1));
    const double side = std::max(std::min(room, 5.5 * scene.pixelRatio), cell);
    return std::min(side, room) < 3 ? 0 : int(std::ceil(side));
}

void paintSparseCells(QPainter& painter, const Scene& scene, const Viewport& viewport,
                      const DirtyBlocks* dirty)
{
    const int side = sparseCellSide(scene, viewport);
    if (side == 0)
        return;
    const Theme& theme = *scene.style.theme;
    const int rim = std::max(1, (side + 2) / 6);
    const Heat heat(scene);
    std::array<QRgb, lookCount> colours{};
    for (std::size_t look = 1; look < lookCount; ++look)
        colours[look] = colourOfCell(scene, Look(look));
    for (const auto& [look, cell] : reachedCells(*scene.state(), viewport, side, dirty)) {
        const auto known =
            scene.style.heatMap == HeatMap::None ? std::nullopt : scene.state()->knownAt(cell);
        const double share = known ? heat.shareOf(*known) : NAN;
        const QRgb colour =
            std::isnan(share) ? colours[std::size_t(look)] : heatColour(share, theme);
        const QRect square((viewport.centreOf(cell) - QPointF(side, side) / 2).toPoint(),
                           QSize(side, side));
        painter.fillRect(square, QColor(look == Look::Closed
                                            ? theme.path
                                            : mixed(colour, inkOn(theme.floor, theme), 130)));
        painter.fillRect(square.adjusted(rim, rim, -rim, -rim), QColor(colour));
    }
}

} // namespace pathscope
