#include "exporter/Camera.h"

#include "analysis/PlanQueries.h"
#include "render/Viewport.h"

namespace pathscope {

namespace {

constexpr int stopCount = 100;

QRectF activityAround(const Run& run, int stop)
{
    constexpr int samples = 40;
    const EventLog& log = run.log();
    const KindSet followed =
        run.problem().isWalk() ? KindSet{EventKind::Move} : kinds::beginningAnIteration;
    const auto count = double(log.countsBefore(log.size()).of(followed));
    QRectF box;
    for (int sample = 0; sample < samples; ++sample) {
        const double share = std::clamp((stop - 6 + 10.0 * sample / samples) / stopCount, 0.0, 1.0);
        const Position index = log.find(followed, std::uint64_t(share * count));
        if (const auto cell =
                run.nodes().cellUnder(index < log.size() ? log[index].node() : noNode))
            box |= toRect(Area::spanning(*cell, *cell));
    }
    const QRectF map = toRect(run.problem().map.area());
    const double margin = std::max(5 + std::min(run.problem().sensor.value_or(0), 30.0),
                                   0.2 * std::max(box.width(), box.height())
                                       + 0.04 * std::max(map.width(), map.height()));
    return box.isEmpty() ? map : box.adjusted(-margin, -margin, margin, margin) & map;
}

QRectF between(QRectF from, QRectF to, double share)
{
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share,
            from.size() + (to.size() - from.size()) * share};
}

} // namespace

Camera::Camera(const Run& run)
{
    for (int stop = 0; stop <= stopCount; ++stop)
        m_stops.push_back(activityAround(run, stop));
    smooth(24);
    constexpr int pullBack = 15;
    for (int stop = 0; stop <= pullBack; ++stop) {
        const double time = double(stop) / pullBack;
        QRectF& view = m_stops[stopCount - pullBack + stop];
        view = between(view, toRect(run.problem().map.area()), time * time * (3 - 2 * time));
    }
}

Camera::Camera(const Plan& plan, int agent, const Map& map)
{
    const QSizeF size = QSizeF(32, 18).boundedTo(toRect(map.area()).size());
    const int last = std::max(plan.lastStep() / plan.stepsPerMove, 1);
    for (int stop = 0; stop <= last; ++stop) {
        const RealPoint place = glideOf(plan, agent, double(stop) / last * plan.lastStep()).place;
        m_stops.emplace_back(
            QPointF(
                std::clamp(place.x + 0.5 - size.width() / 2, 0.0, map.width() - size.width()),
                std::clamp(place.y + 0.5 - size.height() / 2, 0.0, map.height() - size.height())),
            size);
    }
    smooth(12);
}

void Camera::smooth(int rounds)
{
    const int last = int(m_stops.size()) - 1;
    for (int round = 0; round < rounds; ++round) {
        const std::vector<QRectF> rough = m_stops;
        for (int stop = 0; stop <= last; ++stop)
            m_stops[stop] = between(
                rough[stop],
                between(rough[std::max(stop - 1, 0)], rough[std::min(stop + 1, last)], 0.5), 0.5);
    }
}

QRectF Camera::viewAt(double share) const
{
    const int last = int(m_stops.size()) - 1;
    const double place = std::clamp(share, 0.0, 1.0) * last;
    const int stop = std::min(int(place), last - 1);
    return between(m_stops[stop], m_stops[stop + 1], place - stop);
}

} // namespace pathscope
