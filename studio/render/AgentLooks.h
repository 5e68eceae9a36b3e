// How much is drawn of each of many agents, and the signs that it is drawn with.
#pragma once

#include "render/Scene.h"
#include "render/Viewport.h"

#include <QPainter>

namespace pathscope {

/// Detail thins out with the number of agents that a picture has room for. That does not depend on
/// where they are, so nothing comes and goes while they move. Lengths are in pixels.
struct AgentDetail
{
    static constexpr double mostWithGoals = 500;

    AgentDetail(const Scene& scene, const Viewport& viewport);

    double radius;
    double numberSize = 0;   ///< 0 where numbers would not be legible
    double goalStrength = 0; ///< from 0, where goals are left out, to 1
    double pathStrength = 0; ///< likewise for the paths ahead
    int trailMoves = 0;
};

/// The size of type at which it fits a disc.
double numberSizeIn(double radius, int number);

/// With a wedge towards its heading, if it has one.
void paintAgent(QPainter& painter, QPointF centre, double radius, QRgb colour, QRgb rim,
                std::optional<double> quarterTurns = {});
void paintAgentsGoal(QPainter& painter, QPointF centre, double radius, QRgb colour,
                     const QBrush& inside);
void paintPlanFault(QPainter& painter, QPointF centre, double radius, const Theme& theme);

} // namespace pathscope
