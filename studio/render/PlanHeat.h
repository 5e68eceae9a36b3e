#pragma once

#include "render/Sampling.h"
#include "render/Scene.h"

#include <QImage>

namespace pathscope {

/// The counts that a heat map shows of a plan. Null for those of a search.
const PlanStudy::Tally* tallyOf(const PlanStudy& study, HeatMap heatMap);
/// Null unless the scene shows any.
const PlanStudy::Tally* tallyOf(const Scene& scene);

/// From 0 to 1. It begins near the floor's colour, so that agents stay visible on it.
QRgb planHeatColour(double share, const Theme& theme);

/// Over the ground in `rect`, which lies on the map. Cells that share a pixel show their highest.
void paintPlanHeat(QImage& image, QRect rect, const Scene& scene, const Sampling& sampling);

} // namespace pathscope
