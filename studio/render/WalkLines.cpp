#include "render/WalkLines.h"

#include "grid/StepRules.h"
#include "render/SceneColours.h"
#include "render/ink/Clipping.h"

namespace pathscope {

namespace {

RealPoint nearestOnPiece(RealPoint from, RealPoint to, RealPoint point)
{
    const RealPoint along = to - from;
    const double square = along.x * along.x + along.y * along.y;
    const double reach = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
    const double share = square > 0 ? std::clamp(reach / square, 0.0, 1.0) : 0;
    return {from.x + along.x * share, from.y + along.y * share};
}

} // namespace

std::vector<RealPoint> planAhead(const Moment& moment)
{
    const WalkState& walk = moment.state.walk().value();
    const std::optional<Point> goal = moment.run->problem().goal;
    const Map& belief = walk.surroundings().belief();
    // A robot that sees a wall on its goal drops its plan, and asks for no other.
    if (!goal || !belief.contains(*goal) || walk.robot() == *goal
        || groundCost(belief, *goal) == infiniteCost)
        return {};
    std::vector<RealPoint> plan = walk.plan(moment.run->log());
    const RealPoint robot(walk.robot());
    std::size_t next = 0;
    RealPoint here;
    double least = infiniteCost;
    for (std::size_t index = 1; index < plan.size(); ++index) {
        const RealPoint nearest = nearestOnPiece(plan[index - 1], plan[index], robot);
        if (const double away = std::hypot(nearest.x - robot.x, nearest.y - robot.y);
            away < least) {
            least = away;
            here = nearest;
            next = index;
        }
    }
    if (next == 0)
        return {};
    plan.erase(plan.begin(), plan.begin() + std::ptrdiff_t(next - 1));
    plan.front() = here;
    return plan;
}

QRgb colourOfRobot(const Scene& scene, const Moment& moment)
{
    return scene.other ? colourOfComparedPath(scene, &moment == scene.moment.get())
                       : scene.style.theme->solved;
}

void paintTrailsAndPlans(const LinePainter& lines, const Scene& scene, double width)
{
    const Theme& theme = *scene.style.theme;
    const double rim = scene.hasBusyGround() ? 2.5 * scene.pixelRatio : 0;
    // Two trails often share their way, so the one beneath is wider.
    double trailWidth = scene.walks().size() > 1 ? 1.5 * width : width;
    for (const Moment* moment : scene.walks()) {
        const QPolygonF trail = cornersOf(moment->state.walk()->trail(), lines.viewport);
        if (rim > 0 && trailWidth >= width)
            lines.stroke(trail, theme.floor, trailWidth + rim);
        lines.stroke(trail, colourOfRobot(scene, *moment), trailWidth);
        trailWidth = 0.7 * width;
    }
    for (const Moment* moment : scene.walks()) {
        QPolygonF plan;
        for (const RealPoint corner : planAhead(*moment))
            plan << lines.viewport.centreOf(corner);
        const QRgb colour = scene.other ? colourOfRobot(scene, *moment) : theme.path;
        const bool isOutdated = moment->state.walk()->isSearching();
        if (rim > 0)
            lines.dash(plan, theme.floor, 0.8 * width + rim, 3.2 * width);
        lines.dash(plan, isOutdated ? mixed(colour, theme.floor, 120) : colour, 0.8 * width,
                   3.2 * width);
    }
}

void paintEdgeOfFog(const LinePainter& lines, const Scene& scene)
{
    const Viewport& viewport = lines.viewport;
    if (!scene.hasFog() || !scene.style.theme->isGrey()
        || viewport.shorterSide() < 3 * scene.pixelRatio)
        return;
    const std::vector<const Moment*> walks = scene.walks();
    const Layer<std::uint8_t>& one = walks.front()->state.walk()->surroundings().known();
    const Layer<std::uint8_t>& other = walks.back()->state.walk()->surroundings().known();
    const auto isKnown = [&](Point cell) { return (one.at(cell) | other.at(cell)) != 0; };
    const Area visible = viewport.visibleArea().intersected(scene.problem.map.area());
    visible.forEach([&](Point cell) {
        for (const Point next : {cell + Point{1, 0}, cell + Point{0, 1}}) {
            if (!visible.contains(next) || isKnown(cell) == isKnown(next))
                continue;
            const QRectF edge =
                grown(QRectF(viewport.rectOf(next).topLeft(), viewport.rectOf(cell).bottomRight()),
                      0.5 * scene.pixelRatio);
            if (lines.isWanted(grown(edge, 1)))
                lines.painter.fillRect(edge, QColor(scene.style.theme->wall));
        }
    });
}

} // namespace pathscope
