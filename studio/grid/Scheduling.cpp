// SPDX-License-Identifier: MIT
#include "grid/Scheduling.h"

namespace pathscope {

namespace {

bool isOnlyIdle(const Problem& problem)
{
    const auto changes = problem.timetable.changes();
    return changes.size() == 1 && changes[0].time == 0
           && problem.map.tiles.at(changes[0].cell) == changes[0].tile;
}

} // namespace

std::span<const MapChange> scheduledChanges(const Problem& problem)
{
    return isOnlyIdle(problem) ? std::span<const MapChange>() : problem.timetable.changes();
}

void schedule(Problem& problem, std::vector<MapChange> changes)
{
    std::erase_if(changes,
                  [&](const MapChange& change) { return !problem.map.contains(change.cell); });
    if (changes.empty() && !problem.sensor)
        changes.push_back({0, {0, 0}, problem.map.tiles.at({0, 0})});
    problem.timetable = Timetable(std::move(changes));
}

void unscheduleAt(Problem& problem, int time)
{
    std::vector<MapChange> others;
    std::ranges::copy_if(scheduledChanges(problem), std::back_inserter(others),
                         [time](const MapChange& change) { return change.time != time; });
    schedule(problem, std::move(others));
}

Map mapAt(const Problem& problem, std::optional<int> time)
{
    Map map = problem.map;
    for (const MapChange& change : problem.timetable.changes()) {
        if (change.time > time)
            break;
        map.tiles.set(change.cell, change.tile);
    }
    return map;
}

Result<> editTiles(Problem& problem, std::optional<int> time,
                   const std::function<void(Problem&)>& edit)
{
    if (!time) {
        edit(problem);
        return {};
    }
    // It has no ends to spare: the robot has left its start, and can wait for a goal to open.
    Problem edited{mapAt(problem, time), problem.rules};
    const Layer<Tile> unedited = edited.map.tiles;
    edit(edited);
    const Layer<Tile>& tiles = edited.map.tiles;
    if (tiles == unedited)
        return {};

    Problem others = problem;
    unscheduleAt(others, *time);
    const Layer<Tile> earlier = mapAt(others, time).tiles;
    const auto kept = scheduledChanges(others);
    std::vector<MapChange> changes(kept.begin(), kept.end());
    for (int y = 0; y < tiles.height(); ++y) {
        for (auto [x, end] = tiles.changedColumns(earlier, y); x < end; ++x) {
            if (tiles.at({x, y}) != earlier.at({x, y}))
                changes.push_back({*time, {x, y}, tiles.at({x, y})});
        }
        if (changes.size() > Timetable::mostChanges)
            return fail(Text::tr("a map has up to {0} scheduled changes", Timetable::mostChanges));
    }
    schedule(problem, std::move(changes));
    return {};
}

void carryTimetable(Problem& problem, const Problem& before)
{
    if (problem.timetable.isEmpty() || problem.timetable != before.timetable
        || (!isOnlyIdle(before) && problem.map.area() == before.map.area()))
        return;
    const auto changes = scheduledChanges(before);
    schedule(problem, {changes.begin(), changes.end()});
}

} // namespace pathscope
