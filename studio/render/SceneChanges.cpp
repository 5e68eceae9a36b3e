#include "render/SceneChanges.h"

#include "base/ByteStream.h"
#include "render/CellLabels.h"
#include "render/Heat.h"
#include "render/Meetings.h"
#include "render/SceneColours.h"
#include "render/SparseCells.h"
#include "render/Vectors.h"
#include "render/WalkLines.h"

namespace pathscope {

namespace {

/// A cell may tint the whole of a coarse pixel that it only touches.
constexpr QMarginsF slack(3, 3, 3, 3);

/// How far a cell reaches beyond itself: enlarged, with a mark, or by breaking a line with its
/// text.
QMarginsF spillOf(const Scene& scene, const Viewport& viewport)
{
    double reach = 0.7 * sparseCellSide(scene, viewport);
    if (!scene.state()->planes()[SearchState::Backward].isEmpty())
        reach = std::max(reach, 1.3 * radiusOfMeeting(scene, viewport)
                                    + (cellsPerMeeting(scene, viewport) - 1)
                                          * std::max(viewport.scale, viewport.cellHeight()));
    if (scene.showsLabelsAt(viewport.shorterSide()))
        reach = std::max(reach, 0.25 * viewport.shorterSide());
    return {reach, reach, reach, reach};
}

bool colourAlike(const Scene& a, const Scene& b)
{
    const auto layerRanges = [](const Scene& scene) {
        std::vector<std::tuple<std::optional<QRgb>, float, float>> ranges;
        for (const PaintLayer& layer : scene.state()->paintLayers())
            ranges.emplace_back(scene.colourOfLayer(layer.textId), layer.least, layer.most);
        return ranges;
    };
    return a.heatRange.least == b.heatRange.least && a.heatRange.most == b.heatRange.most
           && !a.other == !b.other && a.placesOnShow == b.placesOnShow
           && a.moment->outcome->traits == b.moment->outcome->traits
           && a.state()->planes()[SearchState::Backward].isEmpty()
                  == b.state()->planes()[SearchState::Backward].isEmpty()
           && a.state()->blockSize() == 1 && b.state()->blockSize() == 1
           && layerRanges(a) == layerRanges(b) && a.layerNames == b.layerNames
           && a.hasRealNodes() == b.hasRealNodes() && a.hasCells() == b.hasCells()
           && colourOfLook(a, Look::Closed) == colourOfLook(b, Look::Closed)
           && CellLabels(*a.moment).labelling() == CellLabels(*b.moment).labelling()
           && a.walks().size() == b.walks().size()
           && (!(b.showsValues() || a.walk() || b.walk()) || a.moment->run == b.moment->run);
}

/// Calls `visit(area, before, after)` for each visible tile that is not shared. Either may be
/// null.
template <typename Tile>
void forEachChangedTile(const TileGrid<Tile>& before, const TileGrid<Tile>& after, Area visible,
                        auto visit)
{
    if (before.isEmpty() && after.isEmpty())
        return;
    for (int y = visible.top - visible.top % tileSide; y < visible.bottom; y += tileSide) {
        for (int x = visible.left - visible.left % tileSide; x < visible.right; x += tileSide) {
            if (before.find({x, y}) != after.find({x, y}))
                visit(Area{x, y, x + tileSide, y + tileSide}, before.find({x, y}),
                      after.find({x, y}));
        }
    }
}

void addStateChanges(DirtyBlocks& dirty, const SearchState& before, const SearchState& after,
                     const Scene& scene, const Viewport& viewport)
{
    const QMarginsF spill = spillOf(scene, viewport);
    const Area visible = viewport.areaOf(QRectF({}, viewport.size) + slack + spill)
                             .intersected(scene.problem.map.area());
    static const SearchTile blank;
    const auto compare = [&](Area area, const SearchTile* first, const SearchTile* second) {
        if (viewport.shorterSide() < 1) {
            dirty.add(viewport.rectOf(area) + slack + spill);
            return;
        }
        const SearchTile& a = first ? *first : blank;
        const SearchTile& b = second ? *second : blank;
        const bool showsValues = scene.showsValues();
        area.forEach([&](Point cell) {
            const std::size_t place = placeInTile(cell);
            if (a.looks[place] != b.looks[place]
                || (showsValues && bytesOf(&a.entries[place]) != bytesOf(&b.entries[place])))
                dirty.add(viewport.rectOf(cell) + spill);
        });
    };
    for (std::size_t plane = 0; plane < after.planes().size(); ++plane)
        forEachChangedTile(before.planes()[plane], after.planes()[plane], visible, compare);
    for (std::size_t index = 0;
         index < std::min(before.paintLayers().size(), after.paintLayers().size()); ++index) {
        forEachChangedTile(
            before.paintLayers()[index].tiles, after.paintLayers()[index].tiles, visible,
            [&](Area area, auto, auto) { dirty.add(viewport.rectOf(area) + slack); });
    }
}

void addFieldChanges(DirtyBlocks& dirty, const Scene& before, const Scene& after,
                     const Viewport& viewport)
{
    const Nodes& nodes = after.state()->nodes();
    const QMarginsF spill = spillOf(after, viewport);
    Heat(after).forEachFieldChange(Heat(before), [&](Node node) {
        if (const Cell cell = nodes.cellOf(node); nodes.geometry().contains(cell))
            dirty.add(viewport.rectOf(nodes.geometry().pointOf(cell)) + slack + spill);
    });
}

/// Keys and fields change while a cell's record does not.
void addLabelChanges(DirtyBlocks& dirty, const Scene& before, const Scene& after,
                     const Viewport& viewport)
{
    const CellLabels earlier(*before.moment);
    const CellLabels later(*after.moment);
    if (!after.showsLabelsAt(viewport.shorterSide()) || later.labelling() == Labelling::Costs)
        return;
    viewport.visibleArea().intersected(after.problem.map.area()).forEach([&](Point cell) {
        if (earlier.at(cell) != later.at(cell))
            dirty.add(viewport.rectOf(cell));
    });
}

void addCellsOnPath(DirtyBlocks& dirty, const Scene& scene, const Viewport& viewport)
{
    const SearchState& state = *scene.state();
    if (!state.hasCellsOnPath())
        return;
    const QMarginsF margins =
        spillOf(scene, viewport) + (viewport.shorterSide() < 1 ? slack : QMarginsF());
    const auto addTile = [&](const SearchTile& tile, Point corner) {
        for (int place = 0; place < int(tileCells); ++place) {
            if (tile.looks[place] == Look::OnPath)
                dirty.add(viewport.rectOf(corner + Point{place % tileSide, place / tileSide})
                          + margins);
        }
    };
    for (const TileGrid<SearchTile>& plane : state.planes())
        plane.forEachTile(addTile);
}

class MarkerChanges
{
public:
    MarkerChanges(DirtyBlocks& dirty, const Scene& scene, const Viewport& viewport)
        : m_dirty(dirty)
        , m_viewport(viewport)
        , m_reach(markerReach(scene, viewport))
    {}

    void add(RealPoint from, RealPoint to) const
    {
        m_dirty.add(QRectF(m_viewport.centreOf(from), m_viewport.centreOf(to))
                        .normalized()
                        .adjusted(-m_reach, -m_reach, m_reach, m_reach));
    }

    void addMove(std::optional<Point> before, std::optional<Point> after) const
    {
        for (const std::optional<Point>& cell : {before, after}) {
            if (cell && before != after)
                add(*cell, *cell);
        }
    }

    /// Of one run.
    void addWalk(const Moment& before, const Moment& after) const
    {
        const WalkState& first = before.state.walk().value();
        const WalkState& second = after.state.walk().value();
        const auto& [shorter, longer] = std::minmax(
            first, second, [](auto& a, auto& b) { return a.trail().size() < b.trail().size(); });
        if (shorter.trail().size() < longer.trail().size())
            addEnd(longer.trail(), std::ptrdiff_t(shorter.trail().size()));
        add(first.robot(), first.robot());
        add(second.robot(), second.robot());

        const std::array plans{planAhead(before), planAhead(after)};
        const auto left =
            std::mismatch(plans[0].rbegin(), plans[0].rend(), plans[1].rbegin(), plans[1].rend())
                .first;
        const std::ptrdiff_t shared =
            first.isSearching() == second.isSearching() ? left - plans[0].rbegin() : 0;
        for (const std::vector<RealPoint>& plan : plans) {
            const std::ptrdiff_t end = std::ssize(plan) - std::max<std::ptrdiff_t>(shared - 1, 0);
            for (std::ptrdiff_t index = 1; index < end; ++index)
                addLong(plan[index - 1], plan[index]);
        }
    }

    void addPaths(const Moment& before, const Moment& after) const
    {
        const std::ptrdiff_t shared =
            before.pathKind == after.pathKind
                ? std::ranges::mismatch(before.path, after.path).in1 - before.path.begin()
                : 0;
        const bool isSame = shared == std::ssize(before.path) && shared == std::ssize(after.path);
        const bool hasSameBest = before.bestPath == after.bestPath;
        for (const Moment* moment : {&before, &after}) {
            for (std::size_t index = 1; index < moment->bestPath.size() && !hasSameBest; ++index)
                add(moment->bestPath[index - 1], moment->bestPath[index]);
            if (!isSame)
                addEnd(moment->path, shared);
            if (const auto current = moment->state.nodes().placeOf(moment->state.current().node()))
                add(*current, *current);
        }
    }

private:
    /// The last piece that two paths share is drawn as one line with what follows it.
    void addEnd(const auto& path, std::ptrdiff_t shared) const
    {
        const auto overlap = std::ptrdiff_t(18 + 4 / m_viewport.shorterSide());
        for (std::ptrdiff_t index = std::max<std::ptrdiff_t>(shared - overlap, 1);
             index < std::ssize(path); ++index)
            add(path[index - 1], path[index]);
    }

    /// In pieces, since the box round a long slanting line is mostly empty.
    void addLong(RealPoint from, RealPoint to) const
    {
        const double pixels = QLineF(m_viewport.centreOf(from), m_viewport.centreOf(to)).length();
        const int count = int(std::clamp(pixels / DirtyBlocks::side, 1.0, 200.0));
        const auto at = [&](double piece) {
            return RealPoint(std::lerp(from.x, to.x, piece / count),
                             std::lerp(from.y, to.y, piece / count));
        };
        for (int piece = 0; piece < count; ++piece)
            add(at(piece), at(piece + 1));
    }

    DirtyBlocks& m_dirty;
    const Viewport& m_viewport;
    double m_reach;
};

} // namespace

void addChanges(DirtyBlocks& dirty, const Scene& before, const Scene& after,
                const Viewport& viewport)
{
    const MarkerChanges markers(dirty, after, viewport);
    markers.addMove(before.problem.start, after.problem.start);
    markers.addMove(before.problem.goal, after.problem.goal);
    addAgentChanges(dirty, before, after, viewport);
    if (!before.state() && !after.state())
        return;
    if (!before.state() || !after.state() || !colourAlike(before, after)
        || sparseCellSide(before, viewport) != sparseCellSide(after, viewport)
        || (after.other && before.other->run != after.other->run)) {
        dirty.addAll();
        return;
    }
    addFieldChanges(dirty, before, after, viewport);
    addLabelChanges(dirty, before, after, viewport);
    if (colourOfLook(before, Look::OnPath) != colourOfLook(after, Look::OnPath))
        addCellsOnPath(dirty, after, viewport);
    for (const auto& [first, second] :
         {std::pair{before.moment, after.moment}, {before.other, after.other}}) {
        if (first != second && first->run->problem().map.area() == after.problem.map.area()) {
            if (after.showsSearch())
                addStateChanges(dirty, first->state, second->state, after, viewport);
            markers.addPaths(*first, *second);
            if (second->state.walk())
                markers.addWalk(*first, *second);
        }
    }
}

} // namespace pathscope
