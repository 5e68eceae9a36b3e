#pragma once

#include "ui/tree/TreeView.h"

namespace pathscope {

/// The node's name, and then what there is to know of it, as plain text.
QStringList linesAbout(const GrownTree& grown, SearchTree::Index index);

} // namespace pathscope
