// The cells that both sides of a bidirectional search have reached. Each shows one side, and a
// mark.
#pragma once

#include "render/Lines.h"
#include "render/Scene.h"

namespace pathscope {

std::vector<Point> meetingsIn(const SearchState& state, Area area);

/// In pixels. The mark may be larger than a small cell.
double radiusOfMeeting(const Scene& scene, const Viewport& viewport);
/// The side of the square of cells that share one diamond, so that diamonds never merge into a
/// blot.
int cellsPerMeeting(const Scene& scene, const Viewport& viewport);
void paintMeetings(const LinePainter& lines, const Scene& scene);
void paintMeeting(QPainter& painter, QPointF centre, double radius, const Theme& theme);

} // namespace pathscope
