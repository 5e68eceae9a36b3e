#pragma once

#include "trace/Run.h"

namespace pathscope {

/// Writes what happens between a walk's searches. With no run, it does nothing.
class WalkLog
{
public:
    explicit WalkLog(Run* run)
        : m_run(run)
    {}

    /// The event's value is what the walk has cost so far.
    void move(Point cell, double walked)
    {
        add(EventKind::Move, cell, 0, pathscope_bits_of_double(walked));
    }
    void change(Point cell, Tile tile) { add(EventKind::MapChange, cell, std::uint32_t(tile)); }
    /// The cells come row by row.
    void see(std::span<const Point> cells);
    void replan(Point robot, bool isAfresh) { add(EventKind::Replan, robot, isAfresh ? 1 : 0); }
    void reset();
    void circling(Point robot) { add(EventKind::Circling, robot); }
    /// Nothing unless the search came to an answer, legal or not.
    void answer(Point robot, const Outcome& outcome);

    /// Before anyone else writes to the log.
    Result<> flush();

private:
    void add(EventKind kind, Point cell, std::uint32_t number = 0, std::uint64_t value = 0);

    Run* m_run;
    std::vector<Event> m_events;
};

} // namespace pathscope
