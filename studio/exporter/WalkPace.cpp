#include "exporter/WalkPace.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace pathscope {

namespace {

constexpr double stepsPerSecond = 10;
constexpr double leastSecondsOfMoving = 3;
constexpr double mostSecondsOfMoving = 20;
constexpr double searchingToMoving = 0.5;

/// For each time step, how long its search plays. Those that play are spread over the walk.
std::vector<double> secondsOfSearches(const std::vector<std::uint64_t>& lengths, double moving)
{
    double budget = moving * searchingToMoving;
    const auto stepsInASecond = std::size_t(double(lengths.size()) / moving);
    std::set<std::size_t> played;
    std::vector<std::size_t> order(lengths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order.begin() + 1, order.end(), std::greater(),
                             [&](std::size_t step) { return lengths[step]; });
    std::vector<double> seconds(lengths.size());
    for (const std::size_t step : order) {
        constexpr std::uint64_t leastWorthPlaying = 8;
        const double wanted = std::clamp(std::sqrt(double(lengths[step])) / 30, 0.3, 1.5);
        const auto near = played.lower_bound(step - std::min(step, stepsInASecond));
        if (lengths[step] < leastWorthPlaying || wanted > budget
            || (near != played.end() && *near <= step + stepsInASecond))
            continue;
        played.insert(step);
        seconds[step] = wanted;
        budget -= wanted;
    }
    return seconds;
}

} // namespace

WalkPace::WalkPace(std::span<const std::uint64_t> stepTicks, std::uint64_t first,
                   std::uint64_t last)
{
    // The empty map before the first step is part of that step.
    std::vector<std::uint64_t> begins{first};
    for (const std::uint64_t tick : stepTicks) {
        if (tick > std::max<std::uint64_t>(first, 1) && tick <= last)
            begins.push_back(tick);
    }
    begins.push_back(last + 1);
    std::vector<std::uint64_t> lengths;
    for (std::size_t step = 0; step + 1 < begins.size(); ++step)
        lengths.push_back(begins[step + 1] - begins[step] - 1);

    const auto steps = double(lengths.size());
    const double moving =
        std::clamp(steps / stepsPerSecond, leastSecondsOfMoving, mostSecondsOfMoving);
    const std::vector<double> searching = secondsOfSearches(lengths, moving);
    m_knots.push_back({0, double(first)});
    for (std::size_t step = 0; step < lengths.size(); ++step) {
        const double answered = m_knots.back().seconds + searching[step];
        m_knots.push_back({answered, double(begins[step] + lengths[step])});
        m_knots.push_back({answered + moving / steps, double(std::min(begins[step + 1], last))});
    }
}

double WalkPace::tickAt(double share) const
{
    const double time = share * seconds();
    const auto next = std::ranges::upper_bound(m_knots, time, {}, &Knot::seconds);
    if (share <= 0 || next == m_knots.end())
        return (share <= 0 ? m_knots.front() : m_knots.back()).tick;
    const Knot& from = next[-1];
    return std::lerp(from.tick, next->tick, (time - from.seconds) / (next->seconds - from.seconds));
}

} // namespace pathscope
