// Draws a search tree, for the window, figures and videos alike. The scene gives the colours, and
// its moment must be the tree's.
#pragma once

#include "render/Scene.h"
#include "render/TreeViewport.h"

#include <QPainter>

namespace pathscope {

QImage renderTree(const SearchTree& tree, const Scene& scene, const TreeViewport& viewport);

/// Outlines a node, over a picture of the tree.
void paintTreeMark(QPainter& painter, const SearchTree& tree, const Scene& scene,
                   const TreeViewport& viewport, SearchTree::Index index);

/// As vectors and text, without clipping. In a huge tree, what is on no branch is a picture.
void paintTree(QPainter& painter, const SearchTree& tree, const Scene& scene,
               const TreeViewport& viewport);

} // namespace pathscope
