#pragma once

#include "trace/Annotations.h"
#include "trace/Drawing.h"
#include "trace/SearchTile.h"
#include "trace/WalkState.h"

namespace pathscope {

class Run;

/// What one direction of a search knows of a node.
struct NodeRecord
{
    float g;
    float h;
    Node parent;
    /// While the node is open, the event that generated it; after that, the iteration that expanded
    /// it.
    std::uint32_t order;
    std::uint32_t expansions;
};

/// The search as it stood after some number of events. It alone says what events do.
class SearchState
{
public:
    enum Side : std::uint8_t { Forward, Backward };
    static constexpr std::array sides{Forward, Backward};

    static Side sideOf(const Event& event)
    {
        return kinds::backward.contains(event.kind()) ? Backward : Forward;
    }

    struct Known
    {
        Look look;
        Side side;
        NodeRecord record;
        Node node;
    };

    /// The run must outlive it.
    explicit SearchState(const Run& run);

    /// Applies the events from position() up to `end`.
    void replay(Position end);
    /// The only way to copy a state that is still being replayed.
    SearchState snapshot();

    const Nodes& nodes() const { return *m_nodes; }
    const Geometry& geometry() const { return m_geometry; }
    Position position() const { return m_position; }
    std::uint64_t iteration() const { return m_iteration; }
    /// The event that began this iteration.
    const Event& current() const { return m_current; }
    /// The last Solution event of this iteration, or null.
    const Event* solution() const { return m_solution; }
    /// How many of the run's improvements have come.
    std::uint32_t improvementCount() const { return m_improvementCount; }
    /// The branch of the cheapest solution so far that only named its node, or null.
    const std::vector<Node>* bestBranch() const { return m_bestBranch.get(); }
    std::int64_t frontierSize() const { return m_frontierSize; }
    bool hasCellsOnPath() const { return m_nodesOnPath > 0; }
    /// At any time so far.
    bool hasPartlyClosedCells() const { return m_hasPartlyClosedCells; }
    /// How many expansions were of a node that had been expanded since the last reset.
    std::uint64_t reExpansions() const { return m_reExpansions; }
    unsigned mostExpansionsOfACell() const { return m_mostExpansions; }
    /// More than 1 on a coarse level, where a cell stands for a block.
    int blockSize() const { return m_blockSize; }

    /// The cells as each side has left them, and then as the run's own nodes in them have.
    const std::array<TileGrid<SearchTile>, 3>& planes() const { return m_planes; }
    /// The run's own nodes, counted from the first.
    const SharedTiles<SearchTile>& ownNodes(Side side) const { return m_ownNodes[side]; }
    const std::vector<PaintLayer>& paintLayers() const { return m_annotations.paintLayers(); }
    const std::vector<FieldColumn>& fields() const { return m_annotations.fields(); }
    const Drawing& drawing() const { return m_drawing; }
    /// Nothing unless a robot walks.
    const std::optional<WalkState>& walk() const { return m_walk; }

    Look lookAt(Point point) const;
    std::optional<Known> known(Node node, Side side) const;
    /// From the side whose look shows: the greater, if both know the node.
    std::optional<Known> known(Node node) const;
    /// Of the cell itself or, failing that, of the cheapest node in it, with the look and the
    /// expansions of them all.
    std::optional<Known> knownAt(Point point) const;
    /// Calls `visit(node, look)` for each that a side has seen, in no order, from `least` up.
    template <typename Visit>
    void forEachNode(Side side, Look least, Visit visit) const;

    /// The last key that was reported for it.
    std::optional<Key> keyOf(Node node, Side side) const;
    /// The event that set the node's field with this name, or null.
    const Event* fieldOf(Node node, std::uint32_t nameId) const;

    /// From the root of the search to a node, by parents.
    std::vector<Node> branchTo(Node node, Side side) const;
    /// To the current node, or to a solution just reported.
    std::vector<Node> currentBranch() const;

    /// How many tiles a copy would have to list.
    std::size_t tileCount() const;
    /// The memory that keeping `earlier` costs, beside this state.
    std::size_t bytesReplacedSince(const SearchState& earlier) const;

private:
    static constexpr std::size_t ofOwnNodes = 2; ///< among the planes

    struct Slot
    {
        const SearchTile* tile;
        std::size_t place;
    };

    void apply(const Event& event, Position index);
    void applyRare(const Event& event, Position index);
    Look moveNode(SearchTile& tile, std::size_t place, const Event& event, Position index);
    void moveOwnNode(const Event& event, Position index);
    void applyToWalk(const Event& event, Position index);
    void applyToDrawing(const Event& event);
    void noteSolution(const Event& event);
    void reset(int blockSize);
    /// The tile is null if nothing is known.
    Slot slotOf(Node node, Side side) const;
    Known knownFrom(Look look, SearchTile::Entry entry) const;
    /// Calls `visit` with the same tiles of this and each other state.
    template <typename Visit, typename... States>
    static void forEachTileSet(Visit visit, States&... states);

    Geometry m_geometry;
    const EventLog* m_log;
    const Nodes* m_nodes;
    const Shapes* m_shapes;
    std::array<TileGrid<SearchTile>, 3> m_planes;
    TileGrid<CrowdTile> m_crowds;
    std::array<SharedTiles<SearchTile>, 2> m_ownNodes;
    std::array<LatestEvents, 2> m_keys;
    Annotations m_annotations;
    std::shared_ptr<const Annotations> m_prepared = std::make_shared<Annotations>();
    Drawing m_drawing;
    std::optional<WalkState> m_walk;
    Position m_position = 0;
    std::uint64_t m_iteration = 0;
    Event m_current;
    const Event* m_solution = nullptr; ///< in the log
    std::uint32_t m_improvementCount = 0;
    float m_bestCost = std::numeric_limits<float>::infinity();
    std::shared_ptr<const std::vector<Node>> m_bestBranch;
    std::int64_t m_frontierSize = 0;
    std::int64_t m_nodesOnPath = 0;
    std::uint64_t m_reExpansions = 0;
    unsigned m_mostExpansions = 0;
    bool m_hasPartlyClosedCells = false;
    int m_blockSize = 1;
};

template <typename Visit>
void SearchState::forEachNode(Side side, Look least, Visit visit) const
{
    const auto visitTile = [&](const SearchTile& tile, auto nodeAt) {
        if (std::ranges::max(tile.looks) < least)
            return;
        for (int place = 0; place < int(tileCells); ++place) {
            if (tile.looks[place] >= least)
                visit(nodeAt(place), tile.looks[place]);
        }
    };
    m_planes[side].forEachTile([&](const SearchTile& tile, Point corner) {
        visitTile(tile, [&](int place) {
            return m_geometry.cellAt(corner + Point{place % tileSide, place / tileSide});
        });
    });
    m_ownNodes[side].forEach([&](const SearchTile& tile, std::size_t index) {
        visitTile(tile,
                  [&](int place) { return Node(m_nodes->firstOwn() + index * tileCells + place); });
    });
}

} // namespace pathscope
