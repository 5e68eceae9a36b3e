// SPDX-License-Identifier: MIT
// Edits of a problem's timetable.
//
// A robot without a sensor walks only while its map has a timetable. So where nothing is scheduled,
// one idle change stands in, which gives a cell the tile that it has.
#pragma once

#include "grid/Problem.h"

#include <functional>

namespace pathscope {

/// The timetable's changes, but for an idle one.
std::span<const MapChange> scheduledChanges(const Problem& problem);
/// Replaces them, and makes the problem a walk. Those that are off the map are dropped.
void schedule(Problem& problem, std::vector<MapChange> changes);
void unscheduleAt(Problem& problem, int time);

/// With every change up to that time step; with none, the initial map.
Map mapAt(const Problem& problem, std::optional<int> time);

/// Makes an edit to the map of a time step, and schedules the tiles that then differ. With no time,
/// it edits the initial map. Fails, and changes nothing, if the timetable would be too long.
Result<> editTiles(Problem& problem, std::optional<int> time,
                   const std::function<void(Problem&)>& edit);

/// Fits a timetable that an edit has left alone to what the edit has made of the map.
void carryTimetable(Problem& problem, const Problem& before);

} // namespace pathscope
