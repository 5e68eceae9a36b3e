// What a canvas shows over the scene, and that exports do not.
#pragma once

#include "render/Viewport.h"
#include "ui/ViewState.h"

#include <QPainter>

namespace pathscope {

/// The selection, and the cells or real nodes that are pinned and hovered. `nodes` are those of the
/// active run, and null on another's canvas.
void paintPointers(QPainter& painter, const Viewport& viewport, const ViewState& view,
                   const Nodes* nodes, bool hasCells);
int captionHeight(const QFontMetrics& metrics);
void paintCaption(QPainter& painter, QRect canvas, const QString& name, bool isActive,
                  const Theme& theme);

} // namespace pathscope
