// What views of a search tree ask of its run.
#pragma once

#include "analysis/SearchTree.h"

namespace pathscope {

/// Whether the run has nodes, and none that a map could show. It judges by a sample of the events,
/// so it is quick for any run.
bool livesOnlyInTree(const Run& run);
/// Whether it does, and neither draws nor paints on the map.
bool leavesMapBlank(const Run& run);

/// The items at which the moment's best solution ends. Only the tree's structure is read.
std::vector<SearchTree::Index> findSolutionTips(const SearchTree& tree, const Moment& moment);

/// The node's last event of these kinds before a position or, failing that, its next. It looks no
/// further than a reset.
std::optional<Position> nearestEventOf(const EventLog& log, TreeNode id, KindSet wanted,
                                       Position position, const Task& task);

/// Knows how the tree of a moment will end: at the next reset, or with the run. One thread at a
/// time.
class TreeHorizon
{
public:
    explicit TreeHorizon(RunPointer run)
        : m_cursor(std::move(run))
    {}

    const RunPointer& run() const { return m_cursor.run(); }
    /// The same object for all moments between two resets. Null while the run grows, or if more
    /// than `mostEvents` lie between them.
    MomentPointer after(const Moment& moment, Position mostEvents, const Task& task);

private:
    Cursor m_cursor;
    MomentPointer m_end;
};

} // namespace pathscope
