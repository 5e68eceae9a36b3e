// The CSV files of MAPF Tracker: a plan in each row, as moves from the starts of a scenario.
#pragma once

#include "formats/plans/PlanFile.h"
#include "grid/Map.h"

namespace pathscope {

bool isTrackerPlan(std::string_view head);

/// Which row to take. Without a number, it is the scenario's plan of the most agents.
struct TrackerChoice
{
    std::string scenarioPath;
    std::optional<int> row; ///< from 1, below the header
};

struct TrackerRow
{
    int number = 0;
    std::uint64_t line = 0;
    std::string mapName;
    std::string scenarioName; ///< of its file, if the row tells
    int agentCount = 0;
    std::string moves; ///< a line for each agent
    Notes notes;
};

/// `head` is the beginning of the same text.
Result<TrackerRow> findTrackerRow(LineReader& lines, std::string_view head,
                                  const TrackerChoice& choice, const Task& task = {});

/// Older files have `u` as y + 1, and newer ones as y - 1; the sense that fits better is taken.
/// There are as many `agents` as the row says, and `map` may be null. Errors name no file.
Result<PlanFile> replayTrackerRow(const TrackerRow& row, std::vector<Agent> agents, const Map* map);

} // namespace pathscope
