#include "ui/tree/TreeWords.h"

#include "render/TreeLabels.h"
#include "ui/Words.h"

namespace pathscope {

QStringList linesAbout(const GrownTree& grown, SearchTree::Index index)
{
    const SearchTree::Item& item = grown.tree[index];
    QStringList lines{toQt(grown.moment->state.nodes().nameOf(item.node)).left(200),
                      treeValuesOf(*grown.moment, item.id()),
                      Ui::tr("Depth %1").arg(countText(grown.tree.depthOf(index)))};
    if (item.side == SearchState::Backward)
        lines << Ui::tr("In the backward search");
    if (isOpen(item.look))
        lines << Ui::tr("On the frontier");
    if (item.hiddenCount > 0)
        lines << Ui::tr("Nodes folded away: %1").arg(countText(item.hiddenCount));
    if (item.isStray)
        lines << Ui::tr("Its parent is unknown, or is its own descendant");
    lines.removeAll(QString());
    return lines;
}

} // namespace pathscope
