#pragma once

#include "trace/Cursor.h"

#include <map>

namespace pathscope {

/// Both directions of a search may know one node, and then each has it in its tree.
struct TreeNode
{
    Node node = noNode;
    SearchState::Side side = SearchState::Forward;

    friend auto operator<=>(const TreeNode&, const TreeNode&) = default;
};

/// Which nodes hide their descendants.
struct TreeFolds
{
    /// Folds every node that is on neither the current branch nor the solution.
    bool keepsOnlyBranch = false;
    /// Whether each is folded, whatever the rule above says.
    std::map<TreeNode, bool> chosen;

    bool isEmpty() const { return !keepsOnlyBranch && chosen.empty(); }
};

/// The nodes of one moment under their parents, laid out tidily. Any log gives a forest: a node
/// whose parent is unknown is a root, and so is the least node of a cycle.
class SearchTree
{
public:
    using Index = std::uint32_t;
    static constexpr Index none = ~Index{0};

    struct Item
    {
        double x = 0; ///< at least 1 from its neighbours
        Node node = noNode;
        Index parent = none;
        Index firstChild = 0;
        Index childCount = 0;
        Index hiddenCount = 0;    ///< the descendants that it has folded away
        Look look = Look::Unseen; ///< Unseen only keeps a place for a node that is to come
        SearchState::Side side = SearchState::Forward;
        bool isStray = false; ///< a root, though it names a parent

        TreeNode id() const { return {node, side}; }
        bool isSeen() const { return look != Look::Unseen; }
    };

    struct Extent
    {
        double left = 0;
        double right = 0;
        std::size_t levels = 0;
    };

    SearchTree() = default;
    /// Room is left for the nodes that `later` adds, so that none need move when they come.
    explicit SearchTree(const Moment& moment, const TreeFolds& folds = {},
                        const SearchState* later = nullptr);

    /// Takes the looks and branches of an earlier moment, and keeps its own parents and layout.
    /// That is many times quicker than making that moment's tree. It must have no folds.
    void recolour(const Moment& moment);

    /// Level by level, each from left to right. Siblings are in the order of their ids.
    std::span<const Item> items() const { return m_items; }
    const Item& operator[](Index index) const { return m_items[index]; }
    std::size_t levelCount() const { return m_levelStarts.size() - 1; }
    std::span<const Item> level(std::size_t depth) const
    {
        return items().subspan(m_levelStarts[depth],
                               m_levelStarts[depth + 1] - m_levelStarts[depth]);
    }
    Index indexOf(const Item& item) const { return Index(&item - m_items.data()); }
    std::size_t depthOf(Index index) const;

    /// The node's item, or that of the ancestor that hides it. None if the search has not seen it.
    Index find(TreeNode id) const;
    /// Those that have been seen, hidden or not.
    std::size_t nodeCount() const { return m_nodeCount; }
    /// Whether it hides any node, or would as soon as one off the branches had children.
    bool hasFolds() const { return m_hasFolds; }
    /// With and without the room for later nodes.
    const Extent& wholeExtent() const { return m_wholeExtent; }
    const Extent& seenExtent() const { return m_seenExtent; }

    /// Where the current branch ends, or none.
    Index current() const { return m_current; }
    /// Where the best solution so far ends, in each direction that has a part of it.
    const std::vector<Index>& solutionTips() const { return m_solutionTips; }

private:
    struct Links;
    /// One more than an index, so that a new tile holds none.
    using NumberTile = std::array<Index, tileCells>;

    Index lookUp(TreeNode id) const;
    void enter(TreeNode id, Index index);
    void renumber(const std::vector<Index>& indices);

    std::vector<Links> gather(const SearchState& state, const SearchState* later);
    void putInLevelOrder(std::vector<Links>& all);
    void findBranches(const Moment& moment);
    void fold(const TreeFolds& folds);
    void findLevels();
    void measure();

    std::vector<Item> m_items;
    std::vector<Index> m_levelStarts{0};
    std::array<std::vector<std::unique_ptr<NumberTile>>, 2> m_numbers;
    std::size_t m_nodeCount = 0;
    bool m_hasFolds = false;
    Extent m_wholeExtent;
    Extent m_seenExtent;
    Index m_current = none;
    std::vector<Index> m_solutionTips;
};

} // namespace pathscope
