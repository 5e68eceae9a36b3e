#include "trace/SearchState.h"

namespace pathscope {

Look SearchState::lookAt(Point point) const
{
    Look look = Look::Unseen;
    for (const TileGrid<SearchTile>& plane : m_planes) {
        if (const SearchTile* tile = plane.find(point))
            look = std::max(look, tile->looks[placeInTile(point)]);
    }
    return look;
}

SearchState::Slot SearchState::slotOf(Node node, Side side) const
{
    if (const Point point = m_geometry.pointOf(node); m_geometry.contains(point))
        return {m_planes[side].find(point), placeInTile(point)};
    if (node < m_nodes->firstOwn())
        return {};
    const std::size_t number = node - m_nodes->firstOwn();
    return {m_ownNodes[side].find(number / tileCells), number % tileCells};
}

SearchState::Known SearchState::knownFrom(Look look, SearchTile::Entry entry) const
{
    constexpr float unknown = std::numeric_limits<float>::quiet_NaN();
    const Event& source = (*m_log)[entry.event];
    const Event values = kinds::withParent.contains(source.kind())
                             ? source
                             : Event({}, noNode, noNode, unknown, unknown);
    return {look,
            sideOf(source),
            {values.g(), values.h(), values.parent(),
             std::uint32_t(isOpen(look) ? entry.event : entry.iteration),
             std::uint32_t(entry.expansions)},
            source.node()};
}

std::optional<SearchState::Known> SearchState::known(Node node, Side side) const
{
    const auto [tile, place] = slotOf(node, side);
    if (!tile || tile->looks[place] == Look::Unseen)
        return std::nullopt;
    return knownFrom(tile->looks[place], tile->entries[place]);
}

std::optional<SearchState::Known> SearchState::known(Node node) const
{
    const auto forward = known(node, Forward);
    const auto backward = known(node, Backward);
    return forward && !(backward && backward->look > forward->look) ? forward : backward;
}

std::optional<SearchState::Known> SearchState::knownAt(Point point) const
{
    if (!m_geometry.contains(point))
        return std::nullopt;
    if (const auto ofCell = known(m_geometry.cellAt(point)))
        return ofCell;
    const std::size_t place = placeInTile(point);
    const SearchTile* const tile = m_planes[ofOwnNodes].find(point);
    if (!tile || tile->looks[place] == Look::Unseen)
        return std::nullopt;
    return knownFrom(tile->looks[place], tile->entries[place]);
}

std::optional<Key> SearchState::keyOf(Node node, Side side) const
{
    const Event* const event = m_keys[side].of(node, *m_log);
    return event ? std::optional(event->key()) : std::nullopt;
}

const Event* SearchState::fieldOf(Node node, std::uint32_t nameId) const
{
    const auto field = std::ranges::find(fields(), nameId, &FieldColumn::textId);
    return field == fields().end() ? nullptr : field->values.of(node, *m_log);
}

std::vector<Node> SearchState::branchTo(Node node, Side side) const
{
    std::vector<Node> branch;
    // Brent's method ends the walk soon after a faulty search's cycle closes.
    for (Node landmark = noNode; m_nodes->contains(node) && node != landmark;) {
        branch.push_back(node);
        if (std::has_single_bit(branch.size()))
            landmark = node;
        // A node that a walk has left and forgotten still knows where it was entered from.
        const auto [tile, place] = slotOf(node, side);
        const Event* const source = tile ? &(*m_log)[tile->entries[place].event] : nullptr;
        node = source && source->node() == node && kinds::withParent.contains(source->kind())
                   ? source->parent()
                   : noNode;
    }
    std::ranges::reverse(branch);
    return branch;
}

std::vector<Node> SearchState::currentBranch() const
{
    if (const Node solved = m_solution ? m_solution->node() : noNode; m_nodes->contains(solved)) {
        const auto found = known(solved);
        if (found || m_solution->improvementNumber() == 0)
            return branchTo(solved, found ? found->side : Forward);
    }
    if (m_current.kind() != EventKind::Refuse)
        return branchTo(m_current.node(), sideOf(m_current));
    std::vector<Node> branch = branchTo(m_current.parent(), Forward);
    if (m_nodes->contains(m_current.node()))
        branch.push_back(m_current.node());
    return branch;
}

} // namespace pathscope
