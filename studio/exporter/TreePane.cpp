#include "exporter/TreePane.h"

namespace pathscope {

TreePane::TreePane(RunPointer run, const ExportSettings& settings)
    : m_folds{.keepsOnlyBranch = settings.foldsTree}
{
    if (!isFigure(settings.format) && !settings.foldsTree)
        m_horizon = std::make_shared<TreeHorizon>(std::move(run));
}

void TreePane::show(const Scene& scene, QSize size, const Task& task)
{
    if (std::exchange(m_moment, scene.moment) != scene.moment)
        grow(*m_moment, task);
    m_viewport = TreeViewport::fitting(m_extent, size, scene.pixelRatio);
}

void TreePane::grow(const Moment& moment, const Task& task)
{
    const MomentPointer end =
        m_horizon ? m_horizon->after(moment, EventLog::mostEvents, task) : nullptr;
    if (!end) {
        m_tree = std::make_shared<SearchTree>(moment, m_folds);
        m_extent = m_tree->wholeExtent();
        return;
    }
    if (std::exchange(m_end, end) != end) {
        // With more than these, no single line can be made out, nor a change of parent.
        constexpr std::size_t mostLaidOutAfresh = 20'000;
        m_tree = std::make_shared<SearchTree>(*end);
        m_isHuge = m_tree->nodeCount() > mostLaidOutAfresh;
        m_extent = m_tree->wholeExtent();
    }
    if (m_isHuge) {
        m_tree->recolour(moment);
        return;
    }
    m_tree = std::make_shared<SearchTree>(moment, m_folds, &end->state);
    // The view only ever widens, so that it does not shake.
    const SearchTree::Extent& seen = m_tree->seenExtent();
    m_extent = {std::min(m_extent.left, seen.left), std::max(m_extent.right, seen.right),
                std::max(m_extent.levels, seen.levels)};
}

} // namespace pathscope
