#include "analysis/SearchTree.h"

#include "analysis/TidyLayout.h"
#include "analysis/TreeQueries.h"

namespace pathscope {

/// A node while they are still in no order.
struct SearchTree::Links
{
    Node node;
    Index parent;
    Index firstChild;
    Index nextSibling;
    Look look;
    SearchState::Side side;
    bool isStray;

    /// Makes a root of the least node of each cycle.
    static void cutCycles(std::vector<Links>& all)
    {
        std::vector<Index> reachedFrom(all.size(), none);
        for (Index start = 0; start < all.size(); ++start) {
            Index at = start;
            for (; at != none && reachedFrom[at] == none; at = all[at].parent)
                reachedFrom[at] = start;
            if (at == none || reachedFrom[at] != start)
                continue;
            Index least = at;
            for (Index member = all[at].parent; member != at; member = all[member].parent)
                least = all[member].node < all[least].node ? member : least;
            all[least].parent = none;
            all[least].isStray = true;
        }
    }
};

SearchTree::SearchTree(const Moment& moment, const TreeFolds& folds, const SearchState* later)
{
    {
        std::vector<Links> all = gather(moment.state, later);
        Links::cutCycles(all);
        putInLevelOrder(all);
    }
    findLevels();
    findBranches(moment);
    if (!folds.isEmpty()) {
        fold(folds);
        findLevels();
    }
    layOutTidily(m_items);
    measure();
}

SearchTree::Index SearchTree::lookUp(TreeNode id) const
{
    const auto& tiles = m_numbers[id.side];
    const std::size_t tile = id.node / tileCells;
    return tile < tiles.size() && tiles[tile] ? (*tiles[tile])[id.node % tileCells] - 1 : none;
}

void SearchTree::enter(TreeNode id, Index index)
{
    auto& tiles = m_numbers[id.side];
    const std::size_t tile = id.node / tileCells;
    if (tile >= tiles.size())
        tiles.resize(tile + 1);
    if (!tiles[tile])
        tiles[tile] = std::make_unique<NumberTile>();
    (*tiles[tile])[id.node % tileCells] = index + 1;
}

void SearchTree::renumber(const std::vector<Index>& indices)
{
    for (const auto& tiles : m_numbers) {
        for (const auto& tile : tiles) {
            for (Index& number : tile ? std::span<Index>(*tile) : std::span<Index>())
                number = number > 0 ? indices[number - 1] + 1 : 0;
        }
    }
}

std::vector<SearchTree::Links> SearchTree::gather(const SearchState& state,
                                                  const SearchState* later)
{
    // Until all are numbered, `parent` holds a node.
    std::vector<Links> all;
    const auto add = [&](const SearchState& from, bool isSeen) {
        for (const SearchState::Side side : SearchState::sides) {
            from.forEachNode(side, Look::Dropped, [&](Node node, Look look) {
                if (!isSeen && lookUp({node, side}) != none)
                    return;
                enter({node, side}, Index(all.size()));
                all.push_back({node, from.known(node, side)->record.parent, none, none,
                               isSeen ? look : Look::Unseen, side, false});
            });
        }
    };
    add(state, true);
    m_nodeCount = all.size();
    if (later)
        add(*later, false);

    for (Links& one : all) {
        // Some searches say that the start is its own parent.
        const bool namesOne = one.parent != noNode && one.parent != one.node;
        const Index parent = namesOne ? lookUp({one.parent, one.side}) : none;
        one.parent = one.look == Look::Unseen || parent < m_nodeCount ? parent : none;
        one.isStray = namesOne && one.parent == none;
    }
    return all;
}

void SearchTree::putInLevelOrder(std::vector<Links>& all)
{
    Index firstRoot = none;
    for (Index index = 0; index < all.size(); ++index) {
        const Index parent = all[index].parent;
        all[index].nextSibling =
            std::exchange(parent == none ? firstRoot : all[parent].firstChild, index);
    }

    // Until an item's turn comes, `firstChild` holds its place in `all`.
    m_items.reserve(all.size());
    const auto addSiblings = [&](Index first, Index parent) {
        const auto begin = Index(m_items.size());
        for (Index at = first; at != none; at = all[at].nextSibling)
            m_items.push_back({.node = all[at].node,
                               .parent = parent,
                               .firstChild = at,
                               .look = all[at].look,
                               .side = all[at].side,
                               .isStray = all[at].isStray});
        if (m_items.size() > begin + 1)
            std::sort(m_items.begin() + begin, m_items.end(), [](const Item& a, const Item& b) {
                return std::pair(a.side, a.node) < std::pair(b.side, b.node);
            });
        return Index(m_items.size() - begin);
    };
    std::vector<Index> indices(all.size());
    addSiblings(firstRoot, none);
    for (Index index = 0; index < m_items.size(); ++index) {
        const Index source = std::exchange(m_items[index].firstChild, Index(m_items.size()));
        indices[source] = index;
        m_items[index].childCount = addSiblings(all[source].firstChild, index);
    }
    renumber(indices);
}

void SearchTree::findLevels()
{
    m_levelStarts = {0};
    while (m_levelStarts.back() < m_items.size())
        m_levelStarts.push_back(m_items[m_levelStarts.back()].firstChild);
}

void SearchTree::findBranches(const Moment& moment)
{
    const Event& event = moment.state.current();
    m_current = find({event.kind() == EventKind::Refuse ? event.parent() : event.node(),
                      SearchState::sideOf(event)});
    m_solutionTips = findSolutionTips(*this, moment);
}

void SearchTree::fold(const TreeFolds& folds)
{
    std::vector<bool> isFolded(m_items.size(), folds.keepsOnlyBranch);
    std::vector<Index> tips = m_solutionTips;
    tips.push_back(m_current);
    for (const Index tip : tips) {
        for (Index at = tip; at != none; at = m_items[at].parent)
            isFolded[at] = false;
    }
    for (const auto& [id, folded] : folds.chosen) {
        if (const Index index = find(id); index != none)
            isFolded[index] = folded;
    }

    // Whatever is hidden gets the index of the fold that hides it, and counts as folded itself.
    std::vector<Index> indices(m_items.size());
    std::vector<Item> shown;
    for (Index index = 0; index < m_items.size(); ++index) {
        Item item = m_items[index];
        if (item.parent != none && isFolded[item.parent]) {
            isFolded[index] = true;
            indices[index] = item.isSeen() ? indices[item.parent] : none;
            if (item.isSeen())
                ++shown[indices[index]].hiddenCount;
            continue;
        }
        indices[index] = Index(shown.size());
        item.parent = item.parent == none ? none : indices[item.parent];
        item.childCount = isFolded[index] ? 0 : item.childCount;
        shown.push_back(item);
    }
    for (auto next = Index(shown.empty() ? 0 : level(0).size()); Item & item : shown)
        item.firstChild = std::exchange(next, next + item.childCount);

    m_hasFolds = folds.keepsOnlyBranch || shown.size() < m_items.size();
    m_items = std::move(shown);
    renumber(indices);
    m_current = m_current == none ? none : indices[m_current];
    for (Index& tip : m_solutionTips)
        tip = indices[tip];
}

void SearchTree::measure()
{
    m_wholeExtent = m_seenExtent = {};
    const auto widen = [](Extent& extent, const Item& first, const Item& last, std::size_t depth) {
        extent = {extent.levels > 0 ? std::min(extent.left, first.x) : first.x,
                  extent.levels > 0 ? std::max(extent.right, last.x) : last.x, depth + 1};
    };
    const auto isSeen = [](const Item& item) { return item.isSeen(); };
    for (std::size_t depth = 0; depth < levelCount(); ++depth) {
        const auto row = level(depth);
        widen(m_wholeExtent, row.front(), row.back(), depth);
        if (const auto first = std::ranges::find_if(row, isSeen); first != row.end())
            widen(m_seenExtent, *first, *std::ranges::find_if(row.rbegin(), row.rend(), isSeen),
                  depth);
    }
}

void SearchTree::recolour(const Moment& moment)
{
    // Scattered writes are far quicker into an array that fits the processor's cache.
    std::vector<Look> looks(m_items.size());
    m_nodeCount = 0;
    for (const SearchState::Side side : SearchState::sides) {
        moment.state.forEachNode(side, Look::Dropped, [&](Node node, Look look) {
            if (const Index index = lookUp({node, side}); index != none) {
                looks[index] = look;
                ++m_nodeCount;
            }
        });
    }
    for (Index index = 0; index < m_items.size(); ++index)
        m_items[index].look = looks[index];
    findBranches(moment);
    measure();
}

std::size_t SearchTree::depthOf(Index index) const
{
    return std::ranges::upper_bound(m_levelStarts, index) - m_levelStarts.begin() - 1;
}

SearchTree::Index SearchTree::find(TreeNode id) const
{
    const Index index = lookUp(id);
    return index != none && m_items[index].isSeen() ? index : none;
}

} // namespace pathscope
