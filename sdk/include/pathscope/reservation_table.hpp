// SPDX-License-Identifier: MIT
// Where and when an agent may not be: the paths of others, or constraints.
#pragma once

#include "agents.hpp"

#include <algorithm>

namespace pathscope::mapf {

/// Both ends are included. The last may be `never`.
struct Interval
{
    Time first;
    Time last;
};

class ReservationTable
{
public:
    explicit ReservationTable(const Geometry& geometry)
        : m_indices(geometry.cellCount())
    {}

    void clear()
    {
        for (const Schedule& schedule : m_schedules)
            m_indices[schedule.cell] = 0;
        m_schedules.resize(1);
    }

    /// Keeps others from meeting an agent on this path, or on its last cell ever after.
    void reserve(const Path& path)
    {
        for (Time time = 0; time < std::ssize(path); ++time) {
            const Cell cell = cellAtTime(path, time);
            take(cell, {time, time + 1 == std::ssize(path) ? never : time});
            if (time > 0 && cellAtTime(path, time - 1) != cell)
                blockMove(cell, cellAtTime(path, time - 1), time);
        }
    }
    void block(Cell cell, Time time) { take(cell, {time, time}); }
    /// Here and below, the time of a move is that of its arrival.
    void blockMove(Cell from, Cell to, Time time)
    {
        std::vector<Entry>& entries = scheduleToChange(to).blockedEntries;
        const Entry entry(time, from);
        entries.insert(std::ranges::upper_bound(entries, entry), entry);
    }

    bool isFree(Cell cell, Time time) const
    {
        const std::span<const Interval> safe = safeIntervals(cell);
        const auto next = std::ranges::lower_bound(safe, time, {}, &Interval::last);
        return next != safe.end() && next->first <= time;
    }
    /// Whether `to` is free then, and the move is not blocked. A wait has the same cell twice.
    bool canMove(Cell from, Cell to, Time time) const
    {
        return m_indices[to] == 0
               || (isFree(to, time)
                   && !std::ranges::binary_search(scheduleOf(to).blockedEntries,
                                                  Entry(time, from)));
    }
    /// The longest stretches in which the cell is free, in order. Good until the table changes.
    std::span<const Interval> safeIntervals(Cell cell) const { return scheduleOf(cell).safe; }
    /// The time from which an agent may stay in the cell for good, or `never`.
    Time freeFrom(Cell cell) const
    {
        const std::span<const Interval> safe = safeIntervals(cell);
        return !safe.empty() && safe.back().last == never ? safe.back().first : never;
    }

private:
    using Entry = std::pair<Time, Cell>; ///< when, and from where

    struct Schedule
    {
        Cell cell = noCell;
        std::vector<Interval> safe{{0, never}};
        std::vector<Entry> blockedEntries;
    };

    const Schedule& scheduleOf(Cell cell) const { return m_schedules[m_indices[cell]]; }

    Schedule& scheduleToChange(Cell cell)
    {
        if (m_indices[cell] == 0) {
            m_indices[cell] = std::uint32_t(m_schedules.size());
            m_schedules.emplace_back().cell = cell;
        }
        return m_schedules[m_indices[cell]];
    }

    void take(Cell cell, Interval taken)
    {
        std::vector<Interval>& safe = scheduleToChange(cell).safe;
        const auto begin = std::ranges::lower_bound(safe, taken.first, {}, &Interval::last);
        const auto end = std::ranges::upper_bound(safe, taken.last, {}, &Interval::first);
        if (begin >= end)
            return;
        const Interval before{begin->first, taken.first - 1};
        const Interval after{taken.last + 1, std::prev(end)->last};
        auto place = safe.erase(begin, end);
        for (const Interval rest : {after, before}) {
            if (rest.first <= rest.last)
                place = safe.insert(place, rest);
        }
    }

    std::vector<std::uint32_t> m_indices; ///< for each cell; the first schedule is of all free ones
    std::vector<Schedule> m_schedules{1};
};

} // namespace pathscope::mapf
