#include "exporter/Camera.h"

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
    for (int round = 0; round < 24; ++round) {
        const std::vector<QRectF> rough = m_stops;
        for (int stop = 0; stop <= stopCount; ++stop)
            m_stops[stop] = between(
                rough[stop],
                between(rough[std::max(stop - 1, 0)], rough[std::min(stop + 1, stopCount)], 0.5),
                0.5);
    }
    constexpr int pullBack = 15;
    for (int stop = 0; stop <= pullBack; ++stop) {
        const double time = double(stop) / pullBack;
        QRectF& view = m_stops[stopCount - pullBack + stop];
        view = between(view, toRect(run.problem().map.area()), time * time * (3 - 2 * time));
    }
}

QRectF Camera::viewAt(double share) const
{
    const double place = std::clamp(share, 0.0, 1.0) * stopCount;
    const int stop = std::min(int(place), stopCount - 1);
    return between(m_stops[stop], m_stops[stop + 1], place - stop);
}

} // namespace pathscope
