// The lines of a walk: where the robot has been, where it means to go, and where the fog ends.
#pragma once

#include "render/Lines.h"
#include "render/Scene.h"

namespace pathscope {

/// What the robot has still to walk of its last plan. During a search, that is the plan which is
/// being replaced.
std::vector<RealPoint> planAhead(const Moment& moment);

/// Whether the walk has ended short of the goal.
inline bool isStuck(const Moment& moment)
{
    return moment.isFinal && moment.outcome->status != Status::Solved;
}

/// That of its trail too.
QRgb colourOfRobot(const Scene& scene, const Moment& moment);

/// `width` is that of a path.
void paintTrailsAndPlans(const LinePainter& lines, const Scene& scene, double width);
/// Only in grey, where no tone is left to tell fog from closed cells.
void paintEdgeOfFog(const LinePainter& lines, const Scene& scene);

} // namespace pathscope
