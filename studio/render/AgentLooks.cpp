#include "render/AgentLooks.h"

#include "render/PlanHeat.h"
#include "render/ink/Clipping.h"

#include <numbers>

namespace pathscope {

namespace {

/// 1 up to `few` agents, and fading to nothing beyond `many`.
double strengthAmong(double count, double few, double many)
{
    if (count > many)
        return 0;
    return 1 - 0.6 * std::max(std::log(count / few), 0.0) / std::log(many / few);
}

} // namespace

AgentDetail::AgentDetail(const Scene& scene, const Viewport& viewport)
{
    const SceneStyle& style = scene.style;
    const std::size_t count = scene.problem.agents.size();
    const QSizeF map = viewport.rectOf(scene.problem.map.area()).size();
    const QSizeF seen = map.boundedTo(viewport.size);
    const double inView =
        std::max(double(count) * seen.width() * seen.height() / (map.width() * map.height()), 1.0);
    radius = std::max((scene.state() ? 0.26 : 0.41) * viewport.shorterSide(),
                      scene.pixelRatio * std::max(8.5 / std::pow(inView, 0.22), 0.8));

    const double size = numberSizeIn(radius, std::max(int(count) - 1, 0));
    if (style.shows(MapLayer::Numbers) && size >= 6.5 * scene.pixelRatio)
        numberSize = size;
    // They would hide a heat map.
    if (tallyOf(scene))
        return;
    if (style.shows(MapLayer::Goals))
        goalStrength = strengthAmong(inView, 30, mostWithGoals);
    if (style.shows(MapLayer::Trails)) {
        pathStrength = strengthAmong(inView, 6, 32);
        trailMoves = inView <= 150 ? 5 : inView <= 1200 ? 3 : int(inView <= 4000);
    }
}

double numberSizeIn(double radius, int number)
{
    constexpr std::array byDigits{1.25, 1.05, 0.8, 0.64, 0.52, 0.44};
    return radius * byDigits[std::min(std::to_string(number).size(), byDigits.size()) - 1];
}

void paintAgent(QPainter& painter, QPointF centre, double radius, QRgb colour, QRgb rim,
                std::optional<double> quarterTurns)
{
    // This small, a square looks the same, and is drawn several times as fast.
    if (radius < 2) {
        painter.fillRect(grown({centre, centre}, 0.89 * radius), QColor(colour));
        return;
    }
    painter.setPen(radius >= 5 ? QPen(QColor(rim), radius * 0.1) : QPen(Qt::NoPen));
    painter.setBrush(QColor(colour));
    if (!quarterTurns || radius < 3.5) {
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    const double angle = *quarterTurns * std::numbers::pi / 2;
    const auto at = [&](double turn, double length) {
        return centre + QPointF(std::cos(angle + turn), std::sin(angle + turn)) * radius * length;
    };
    constexpr int sides = 18;
    constexpr double shoulder = std::numbers::pi / 4;
    QPolygonF drop{at(0, 1.3)};
    for (int side = 0; side <= sides; ++side)
        drop << at(shoulder + 2 * (std::numbers::pi - shoulder) * side / sides, 0.92);
    painter.drawConvexPolygon(drop);
}

void paintAgentsGoal(QPainter& painter, QPointF centre, double radius, QRgb colour,
                     const QBrush& inside)
{
    painter.setPen(QPen(QColor(colour), std::max(radius * 0.15, 1.0)));
    painter.setBrush(inside);
    painter.drawRoundedRect(grown({centre, centre}, radius * 1.04), radius * 0.25, radius * 0.25);
}

void paintPlanFault(QPainter& painter, QPointF centre, double radius, const Theme& theme)
{
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] : {std::pair{theme.floor, 0.22}, {theme.refused, 0.13}}) {
        painter.setPen(QPen(QColor(colour), radius * width));
        painter.drawEllipse(centre, radius, radius);
    }
}

} // namespace pathscope
