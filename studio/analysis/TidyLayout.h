#pragma once

#include "analysis/SearchTree.h"

namespace pathscope {

/// Gives each item its x, with every parent centred over its children and subtrees as close as
/// their outlines allow. The first root is at 0. The items must be in level order. It takes linear
/// time, and no recursion.
void layOutTidily(std::span<SearchTree::Item> items);

} // namespace pathscope
