#pragma once

#include "analysis/TreeQueries.h"
#include "exporter/ExportSettings.h"
#include "render/TreeViewport.h"

namespace pathscope {

/// One run's search tree in a figure or a video. In a video it grows into the place that it has at
/// its end, so that the picture holds still.
class TreePane
{
public:
    TreePane(RunPointer run, const ExportSettings& settings);

    /// The scene's moment must be of this run.
    void show(const Scene& scene, QSize size, const Task& task);

    const SearchTree& tree() const { return *m_tree; }
    const TreeViewport& viewport() const { return m_viewport; }

private:
    void grow(const Moment& moment, const Task& task);

    TreeFolds m_folds;
    std::shared_ptr<TreeHorizon> m_horizon; ///< null if the tree takes only the room that it needs
    MomentPointer m_end;
    MomentPointer m_moment;
    SearchTree::Extent m_extent;
    bool m_isHuge = false;
    std::shared_ptr<SearchTree> m_tree;
    TreeViewport m_viewport;
};

} // namespace pathscope
