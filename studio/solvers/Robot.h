#pragma once

#include "grid/Referee.h"
#include "grid/Sensor.h"
#include "solvers/WalkLog.h"

namespace pathscope {

/// The world of a walk: it moves the robot, makes the scheduled changes, and lets the robot look.
class Robot
{
public:
    /// It stands on the start at time 0, and has looked. Both arguments must outlive it.
    Robot(const Problem& problem, WalkLog& log);

    Point cell() const { return m_route.cells.back(); }
    int time() const { return m_time; }
    /// The cells so far, without waits, at what each step truly cost when it was taken.
    const Route& route() const { return m_route; }
    const Map& belief() const { return m_surroundings.belief(); }
    bool hasChangesToWaitFor() const { return !m_future.empty(); }

    /// To a neighbour, or to its own cell to wait. That takes one time step.
    void step(Point to);

    bool hasNews() const { return !m_news.empty(); }
    /// What it has come to believe since this was last called.
    std::vector<CellUpdate> takeNews() { return std::exchange(m_news, {}); }
    /// On the map that it believes in. It is made when it is first needed.
    Referee& referee();

private:
    void arrive();

    const Problem& m_problem;
    WalkLog& m_log;
    Surroundings m_surroundings;
    CostModel m_truth;
    std::optional<Sensor> m_sensor;
    std::span<const MapChange> m_future;
    std::vector<MapChange> m_overdue; ///< walls that wait for the robot to leave their cell
    Route m_route;
    int m_time = 0;
    std::vector<CellUpdate> m_news;
    std::optional<Referee> m_referee;
};

} // namespace pathscope
