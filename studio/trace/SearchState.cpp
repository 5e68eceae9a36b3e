// How events change a state. SearchStateQueries.cpp answers questions about it.
#include "trace/SearchState.h"

#include "trace/Run.h"

namespace pathscope {

SearchState::SearchState(const Run& run)
    : m_geometry(run.nodes().geometry())
    , m_log(&run.log())
    , m_nodes(&run.nodes())
    , m_shapes(&run.shapes())
    , m_planes{TileGrid<SearchTile>(m_geometry), TileGrid<SearchTile>(m_geometry),
               TileGrid<SearchTile>(m_geometry)}
    , m_crowds(m_geometry)
{
    if (run.problem().isWalk())
        m_walk = run.walkAtFirst();
}

/// Returns its look before.
inline Look SearchState::moveNode(SearchTile& tile, std::size_t place, const Event& event,
                                  Position index)
{
    const EventKind kind = event.kind();
    Look& look = tile.looks[place];
    SearchTile::Entry& entry = tile.entries[place];
    const Look before = std::exchange(look, lookAfter(event, look, entry.expansions > 0));
    m_frontierSize += int(isOpen(look)) - int(isOpen(before));
    m_nodesOnPath += int(look == Look::OnPath) - int(before == Look::OnPath);

    const bool isNew = before == Look::Unseen && look != Look::Unseen;
    // An expansion brings values only for a node that was never generated.
    if (kinds::generating.contains(kind) || isNew)
        entry.event = index;
    if (kinds::expanding.contains(kind) || (kind == EventKind::Symbol && isNew)) {
        m_reExpansions += std::uint64_t(entry.expansions > 0);
        entry.expandIn(m_iteration);
        m_mostExpansions = std::max<unsigned>(m_mostExpansions, entry.expansions);
    }
    return before;
}

void SearchState::moveOwnNode(const Event& event, Position index)
{
    const std::size_t number = event.node() - m_nodes->firstOwn();
    SearchTile& tile = m_ownNodes[sideOf(event)].edit(number / tileCells);
    const Look before = moveNode(tile, number % tileCells, event, index);

    const Point point = m_geometry.pointOf(m_nodes->cellOf(event.node()));
    if (!m_geometry.contains(point))
        return;
    const std::size_t place = placeInTile(point);
    SearchTile& cells = m_planes[ofOwnNodes].edit(point);
    SearchTile::Entry& entry = cells.entries[place];
    const Event& cheapest = (*m_log)[entry.event];
    if (cells.looks[place] == Look::Unseen
        || (kinds::generating.contains(event.kind())
            && (cheapest.node() == event.node() || event.g() < cheapest.g()
                || !kinds::withParent.contains(cheapest.kind()))))
        entry.event = index;
    cells.looks[place] = m_crowds.edit(point).move(place, before, tile.looks[number % tileCells]);
    m_hasPartlyClosedCells |= cells.looks[place] == Look::PartlyClosed;
    if (kinds::expanding.contains(event.kind())) {
        entry.expandIn(m_iteration);
        m_mostExpansions = std::max<unsigned>(m_mostExpansions, entry.expansions);
    }
}

inline void SearchState::apply(const Event& event, Position index)
{
    const EventKind kind = event.kind();
    if (kinds::beginningAnIteration.contains(kind)) {
        ++m_iteration;
        m_current = event;
        m_solution = nullptr;
        m_drawing.firstOfIteration = m_drawing.drawnCount;
    }
    const Point point = m_geometry.pointOf(event.node());
    if (!(kinds::movingANode | KindSet{EventKind::Symbol}).contains(kind)) [[unlikely]] {
        applyRare(event, index);
        return;
    }
    if (m_geometry.contains(point)) [[likely]]
        moveNode(m_planes[sideOf(event)].edit(point), placeInTile(point), event, index);
    else if (m_nodes->isOwn(event.node()))
        moveOwnNode(event, index);
    else
        return;
    if (kinds::keying.contains(kind)) [[unlikely]]
        m_keys[sideOf(event)].set(event.node(), index);
}

void SearchState::replay(Position end)
{
    m_log->forEach(m_position, end,
                   [this](const Event& event, Position index) { apply(event, index); });
    m_position = std::max(m_position, end);
}

void SearchState::applyRare(const Event& event, Position index)
{
    const EventKind kind = event.kind();
    if (kind == EventKind::Solution) {
        noteSolution(event);
    } else if (kind == EventKind::Reset) {
        reset(event.blockSize());
    } else if (kind == EventKind::Paint) {
        if (const Cell cell = m_nodes->cellOf(event.node()); m_geometry.contains(cell)) {
            m_annotations.paint(event.about(cell), m_geometry);
            m_drawing.useLayer(event.textId());
        }
    } else if (kinds::settingAField.contains(kind)) {
        if (m_nodes->contains(event.node()))
            m_annotations.setField(event, index);
    } else if (kind == EventKind::Prepared) {
        m_annotations.freeze();
        m_prepared = std::make_shared<Annotations>(m_annotations);
        m_drawing.preparedCount = m_drawing.drawnCount;
    } else if (kinds::ofTheWalk.contains(kind)) {
        applyToWalk(event, index);
    } else {
        applyToDrawing(event);
    }
}

void SearchState::applyToWalk(const Event& event, Position index)
{
    if (!m_walk)
        return;
    m_walk->apply(event, index);
    if (event.kind() != EventKind::Replan)
        return;
    m_bestCost = std::numeric_limits<float>::infinity();
    m_bestBranch = nullptr;
    if (!event.isAfresh())
        return;
    m_prepared = std::make_shared<Annotations>();
    for (Drawing::Layer& layer : m_drawing.layers)
        layer.erasedBefore = m_drawing.drawnCount;
    reset(1);
}

void SearchState::applyToDrawing(const Event& event)
{
    const std::uint32_t id = event.shapeId();
    if (event.kind() == EventKind::Draw && id < m_shapes->size()) {
        m_drawing.drawnCount = std::max(m_drawing.drawnCount, id + 1);
        m_drawing.useLayer((*m_shapes)[id].layer);
    } else if (event.kind() == EventKind::Erase && id < m_drawing.drawnCount) {
        m_drawing.erased.edit(id / tileCells).set(id % tileCells);
    } else if (event.kind() == EventKind::EraseLayer) {
        if (const auto layer = m_drawing.indexOfLayer(event.textId()))
            m_drawing.layers[*layer].erasedBefore = m_drawing.drawnCount;
    }
}

void SearchState::noteSolution(const Event& event)
{
    m_solution = &event;
    if (event.improvementNumber() > 0) {
        m_improvementCount = event.improvementNumber();
    } else if (event.g() > 0 && event.g() < m_bestCost) { // A cost that is not given is 0 or NaN.
        m_bestCost = event.g();
        m_bestBranch = std::make_shared<const std::vector<Node>>(currentBranch());
    }
}

template <typename Visit, typename... States>
void SearchState::forEachTileSet(Visit visit, States&... states)
{
    for (const Side side : sides) {
        visit(states.m_planes[side].tiles()...);
        visit(states.m_ownNodes[side]...);
        visit(states.m_keys[side].tiles...);
    }
    visit(states.m_planes[ofOwnNodes].tiles()...);
    visit(states.m_crowds.tiles()...);
}

void SearchState::reset(int blockSize)
{
    forEachTileSet([](auto& tiles) { tiles.clear(); }, *this);
    m_annotations.revertTo(*m_prepared);
    m_drawing.firstSinceReset = m_drawing.drawnCount;
    m_frontierSize = m_nodesOnPath = 0;
    m_blockSize = blockSize;
    // A search that starts over is still part of the replan that it began with.
    m_current = m_current.kind() == EventKind::Replan ? m_current : Event();
    m_solution = nullptr;
}

SearchState SearchState::snapshot()
{
    forEachTileSet([](auto& tiles) { tiles.freeze(); }, *this);
    m_annotations.freeze();
    m_drawing.erased.freeze();
    return *this;
}

std::size_t SearchState::tileCount() const
{
    std::size_t count = 0;
    forEachTileSet([&](const auto& tiles) { count += tiles.extent(); }, *this);
    return count;
}

std::size_t SearchState::bytesReplacedSince(const SearchState& earlier) const
{
    std::size_t bytes = m_annotations.bytesReplacedSince(earlier.m_annotations)
                        + m_drawing.erased.bytesReplacedSince(earlier.m_drawing.erased);
    forEachTileSet(
        [&](const auto& now, const auto& then) { bytes += now.bytesReplacedSince(then); }, *this,
        earlier);
    return bytes + (m_walk ? m_walk->bytesReplacedSince(earlier.m_walk.value()) : 0);
}

} // namespace pathscope
