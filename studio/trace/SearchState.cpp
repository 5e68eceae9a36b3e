#include "trace/SearchState.h"

#include <bit>

namespace pathscope {

SearchState::SearchState(const Geometry& geometry, const EventLog& log)
    : m_geometry(geometry)
    , m_log(&log)
    , m_sides{TileGrid<SearchTile>(geometry), TileGrid<SearchTile>(geometry)}
{}

inline void SearchState::applyToCell(const Event& event, Point point, Position index)
{
    const EventKind kind = event.kind();
    SearchTile& tile = m_sides[kinds::backward.contains(kind) ? Backward : Forward].edit(point);
    Look& look = tile.looks[placeInTile(point)];
    SearchTile::Entry& entry = tile.entries[placeInTile(point)];
    const Look before = std::exchange(look, lookAfter(event, look));
    m_frontierSize += int(isOpen(look)) - int(isOpen(before));
    m_cellsOnPath += int(look == Look::OnPath) - int(before == Look::OnPath);

    const bool isNew = before == Look::Unseen && look != Look::Unseen;
    // An expansion brings values only for a cell that was never generated.
    if (kinds::generating.contains(kind) || isNew)
        entry.event = index;
    if (kinds::expanding.contains(kind) || (kind == EventKind::Symbol && isNew)) {
        entry.iteration = m_iteration;
        entry.expansions += unsigned(entry.expansions < CellRecord::mostExpansions);
    }
}

inline void SearchState::apply(const Event& event, Position index)
{
    using enum EventKind;
    constexpr KindSet changingACell{Expand,   Generate, ExpandBackward, GenerateBackward,
                                    PathPush, PathPop,  Symbol};
    const EventKind kind = event.kind();
    if (kinds::beginningAnIteration.contains(kind)) {
        ++m_iteration;
        m_current = event;
        m_solution.reset();
    }
    const Point point = m_geometry.pointOf(event.cell());
    if (changingACell.contains(kind) && m_geometry.contains(point)) [[likely]]
        applyToCell(event, point, index);
    else if (kind == Solution)
        m_solution = event.cell();
    else if (kind == Reset)
        reset(event.parent);
    else if (kind == Paint && m_geometry.contains(point))
        paint(event, point);
}

void SearchState::replay(Position end)
{
    m_log->forEach(m_position, end,
                   [this](const Event& event, Position index) { apply(event, index); });
    m_position = std::max(m_position, end);
}

void SearchState::paint(const Event& event, Point point)
{
    auto layer = std::ranges::find(m_layers, event.parent, &PaintLayer::textId);
    if (layer == m_layers.end()) {
        if (m_layers.size() == mostLayers)
            return;
        layer = m_layers.insert(layer, {event.parent, TileGrid<PaintLayer::Tile>(m_geometry)});
    }
    layer->tiles.edit(point).values[placeInTile(point)] = event.g;
    if (std::isfinite(event.g)) {
        layer->least = std::min(layer->least, event.g);
        layer->most = std::max(layer->most, event.g);
    }
}

void SearchState::reset(std::uint32_t blockSize)
{
    for (TileGrid<SearchTile>& side : m_sides)
        side.clear();
    for (PaintLayer& layer : m_layers)
        layer.tiles.clear();
    m_frontierSize = m_cellsOnPath = 0;
    m_blockSize = int(std::clamp(blockSize, 1U, 1024U));
    m_current = {};
    m_solution.reset();
}

SearchState SearchState::snapshot()
{
    for (TileGrid<SearchTile>& side : m_sides)
        side.freeze();
    for (PaintLayer& layer : m_layers)
        layer.tiles.freeze();
    return *this;
}

Look SearchState::lookAt(Point point) const
{
    Look look = Look::Unseen;
    for (const TileGrid<SearchTile>& side : m_sides) {
        if (const SearchTile* tile = side.find(point))
            look = std::max(look, tile->looks[placeInTile(point)]);
    }
    return look;
}

std::optional<SearchState::Known> SearchState::knownAt(Point point, Side side) const
{
    const SearchTile* const tile = m_geometry.contains(point) ? m_sides[side].find(point) : nullptr;
    if (!tile || tile->looks[placeInTile(point)] == Look::Unseen)
        return std::nullopt;
    const Look look = tile->looks[placeInTile(point)];
    const SearchTile::Entry entry = tile->entries[placeInTile(point)];
    constexpr float unknown = std::numeric_limits<float>::quiet_NaN();
    const Event& source = (*m_log)[entry.event];
    const Event values = kinds::withParent.contains(source.kind())
                             ? source
                             : Event({}, noCell, noCell, unknown, unknown);
    return Known{look,
                 side,
                 {values.g, values.h, std::min(values.parent, Event::lastCell),
                  std::uint32_t(isOpen(look) ? entry.event : entry.iteration),
                  std::uint32_t(entry.expansions)}};
}

std::optional<SearchState::Known> SearchState::knownAt(Point point) const
{
    const auto forward = knownAt(point, Forward);
    return forward ? forward : knownAt(point, Backward);
}

std::vector<Point> SearchState::pathTo(Cell cell, Side side) const
{
    std::vector<Point> path;
    // Brent's method ends the walk soon after a faulty search's cycle closes.
    for (Cell landmark = noCell; m_geometry.contains(cell) && cell != landmark;) {
        const Point point = path.emplace_back(m_geometry.pointOf(cell));
        if (std::has_single_bit(path.size()))
            landmark = cell;
        const SearchTile* const tile = m_sides[side].find(point);
        // A cell that a walk has left and forgotten still knows where it was entered from.
        const SearchTile::Entry entry =
            tile ? tile->entries[placeInTile(point)] : SearchTile::Entry();
        const Event& source = (*m_log)[entry.event];
        cell = source.cell() == cell && kinds::withParent.contains(source.kind()) ? source.parent
                                                                                  : noCell;
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<Point> SearchState::currentPath() const
{
    if (m_solution && m_geometry.contains(*m_solution)) {
        const auto known = knownAt(m_geometry.pointOf(*m_solution));
        return pathTo(*m_solution, known ? known->side : Forward);
    }
    if (m_current.kind() != EventKind::Refuse)
        return pathTo(m_current.cell(),
                      kinds::backward.contains(m_current.kind()) ? Backward : Forward);
    std::vector<Point> path = pathTo(m_current.parent, Forward);
    if (m_geometry.contains(m_current.cell()))
        path.push_back(m_geometry.pointOf(m_current.cell()));
    return path;
}

std::size_t SearchState::bytesReplacedSince(const SearchState& earlier) const
{
    std::size_t bytes = 0;
    for (const Side side : {Forward, Backward})
        bytes += m_sides[side].bytesReplacedSince(earlier.m_sides[side]);
    for (std::size_t index = 0; index < std::min(m_layers.size(), earlier.m_layers.size()); ++index)
        bytes += m_layers[index].tiles.bytesReplacedSince(earlier.m_layers[index].tiles);
    return bytes;
}

} // namespace pathscope
