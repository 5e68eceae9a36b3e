#include "solvers/Robot.h"

namespace pathscope {

Robot::Robot(const Problem& problem, WalkLog& log)
    : m_problem(problem)
    , m_log(log)
    , m_surroundings(problem)
    , m_truth(problem.map, problem.rules)
    , m_future(problem.timetable.changes())
    , m_route{{problem.start.value()}}
{
    if (problem.sensor)
        m_sensor.emplace(problem.map, *problem.sensor);
    arrive();
}

void Robot::step(Point to)
{
    if (to != cell()) {
        m_route.cost += m_truth.link(cell(), to, CostModel::Reach::Neighbours);
        m_route.cells.push_back(to);
    }
    ++m_time;
    arrive();
}

void Robot::arrive()
{
    m_log.move(cell(), m_route.cost);
    std::vector<MapChange> due = std::exchange(m_overdue, {});
    for (; !m_future.empty() && m_future.front().time <= m_time; m_future = m_future.subspan(1))
        due.push_back(m_future.front());

    std::vector<Point> seen;
    for (const MapChange& change : due) {
        if (change.cell == cell()) {
            // Only the last counts, and no wall falls on the robot.
            m_overdue.assign(isWall(change.tile) ? 1 : 0, change);
            if (isWall(change.tile))
                continue;
        }
        if (m_surroundings.truth().tiles.at(change.cell) == change.tile)
            continue;
        m_log.change(change.cell, change.tile);
        m_surroundings.change(change.cell, change.tile);
        m_truth.cells().tiles.set(change.cell, change.tile);
        seen.push_back(change.cell);
    }
    if (m_sensor)
        seen = m_sensor->newlyInSight(m_surroundings, cell());
    m_log.see(seen);

    const std::size_t oldNews = m_news.size();
    for (const Point point : seen) {
        if (m_surroundings.see(point))
            m_news.push_back(CellUpdate::of(belief(), point));
    }
    if (m_referee)
        m_referee->apply(std::span(m_news).subspan(oldNews));
}

Referee& Robot::referee()
{
    return m_referee ? *m_referee
                     : m_referee.emplace(belief(), m_problem.rules, featuresOf(m_problem));
}

} // namespace pathscope
