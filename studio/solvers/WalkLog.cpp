#include "solvers/WalkLog.h"

namespace pathscope {

void WalkLog::add(EventKind kind, Point cell, std::uint32_t number, std::uint64_t value)
{
    if (m_run)
        m_events.push_back(
            Event::detail(kind, m_run->nodes().geometry().cellAt(cell), number, value));
}

void WalkLog::reset()
{
    if (m_run)
        m_events.emplace_back(EventKind::Reset, noNode, 1);
}

void WalkLog::see(std::span<const Point> cells)
{
    for (std::size_t first = 0, end = 0; first < cells.size(); first = end) {
        end = first + 1;
        while (end < cells.size() && cells[end] == cells[end - 1] + Point{1, 0})
            ++end;
        add(EventKind::See, cells[first], std::uint32_t(end - first));
    }
}

void WalkLog::answer(Point robot, const Outcome& outcome)
{
    if (!m_run || !(outcome.isComplete() || outcome.status == Status::InvalidPath))
        return;
    const std::vector<RealPoint> line =
        outcome.route ? outcome.route->line()
                      : std::vector<RealPoint>(outcome.attempt.begin(), outcome.attempt.end());
    for (std::size_t index = 0; index < line.size(); ++index) {
        const bool isOnTheWay = index > 0 && index + 1 < line.size()
                                && line[index] - line[index - 1] == line[index + 1] - line[index];
        if (!isOnTheWay)
            m_events.push_back(Event::ofWaypoint(line[index]));
    }
    const double cost = outcome.route                      ? outcome.route->cost
                        : outcome.status == Status::NoPath ? infiniteCost
                                                           : graph::unstated;
    add(EventKind::Answer, robot, 0, pathscope_bits_of_double(cost));
}

Result<> WalkLog::flush()
{
    const Result<> appended = m_run ? m_run->log().append(m_events) : Result<>();
    m_events.clear();
    return appended;
}

} // namespace pathscope
