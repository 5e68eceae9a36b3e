#include "cli/StressCase.h"

#include "analysis/JointSearch.h"
#include "base/Strings.h"
#include "grid/CostModel.h"

namespace pathscope::cli {

namespace {

using CaseRows = std::vector<std::string>;

CaseRows rowsOfCase(const Map& map, const std::function<std::string(Point)>& textOf)
{
    CaseRows rows(map.height());
    map.area().forEach([&](Point cell) { rows[cell.y] += textOf(cell); });
    return rows;
}

CaseRows mazeOfCase(const Problem& problem)
{
    const CostModel model(problem.map, problem.rules);
    return rowsOfCase(problem.map, [&](Point cell) -> std::string {
        const Tile tile = problem.map.tiles.at(cell);
        if (cell == problem.start || cell == problem.goal)
            return cell == problem.start ? "^" : "$";
        if (model.site(cell).bits == 0)
            return "#";
        if (tile == Tile::Water)
            return "~";
        return tile == Tile::Floor ? "." : std::to_string(std::min(weightOf(tile), 9));
    });
}

void printCaseRows(const char* key, const CaseRows& rows)
{
    fmt::print("{:<11}{}\n", key, joined(rows, "\n           "));
}

std::string nameOfChange(Tile tile)
{
    if (isWall(tile))
        return "wall";
    return tile == Tile::Floor ? "floor" : fmt::format("weight {}", weightOf(tile));
}

/// With tables of what the maze's symbols cannot show.
void printMapOfCase(const Problem& problem)
{
    const Map& map = problem.map;
    const CostModel model(map, problem.rules);
    const auto printTable = [&](const char* key, const std::function<std::string(Point)>& textOf) {
        printCaseRows(key, rowsOfCase(map, [&](Point cell) {
                          return fmt::format(cell.x + 1 < map.width() ? fmt::runtime("{:<7}")
                                                                      : fmt::runtime("{}"),
                                             model.site(cell).bits == 0 ? "#" : textOf(cell));
                      }));
    };
    printCaseRows("maze", mazeOfCase(problem));
    if (map.terrain || map.hasWeightedTiles())
        printTable("ground", [&](Point cell) {
            return map.tiles.at(cell) == Tile::Water ? "water"
                                                     : shortNumber(model.site(cell).ground, 4);
        });
    if (map.terrain && !map.terrain->heights.isUniform())
        printTable("heights",
                   [&](Point cell) { return shortNumber(map.terrain->heights.at(cell)); });
    if (map.terrain && !map.terrain->sight.isUniform())
        printTable("seen",
                   [&](Point cell) { return map.terrain->sight.at(cell) != 0 ? "yes" : "no"; });
    if (map.terrain)
        fmt::print("profile    {}\n", map.terrain->profile.name);
}

void printQueryOfCase(const Problem& problem)
{
    fmt::print("query      from {} to {}, {} moves{}\n", toText(problem.start.value()),
               problem.goal ? toText(*problem.goal) : "none", problem.rules.diagonals ? 8 : 4,
               problem.rules.cutsCorners ? ", cutting corners" : "");
    if (problem.sensor)
        fmt::print("sensor     {}\n", shortNumber(*problem.sensor));
    CaseRows changes;
    for (const auto& [time, cell, tile] : problem.timetable.changes())
        changes.push_back(
            fmt::format("at step {}, {} becomes {}", time, toText(cell), nameOfChange(tile)));
    if (!changes.empty())
        printCaseRows("changes", changes);
}

std::optional<Plan> cheapestPlanIfKnown(const Problem& problem)
{
    return problem.hasAgents() && isTiny(problem) ? cheapestPlan(problem) : std::nullopt;
}

/// A row for each agent, and a column for each time.
void printPlanOfCase(const char* key, const std::optional<Plan>& plan)
{
    constexpr std::size_t mostShown = 40;
    if (!plan)
        return;
    CaseRows rows;
    for (const AgentPath& path : plan->paths) {
        std::string row = fmt::format("{}:", rows.size());
        for (const Pose pose : path.poses().first(std::min(path.poses().size(), mostShown)))
            row += ' ' + toText(pose.cell());
        rows.push_back(path.poses().size() > mostShown ? row + " ..." : row);
    }
    printCaseRows(key, rows);
}

void printAgentsOfCase(const Failure& failure)
{
    CaseRows rows;
    for (const auto& [start, goal] : failure.problem().agents)
        rows.push_back(fmt::format("{}: from {} to {}", rows.size(), toText(start), toText(goal)));
    printCaseRows("agents", rows);
    printPlanOfCase("plan", failure.run->outcome()->plan);
    printPlanOfCase("cheapest", cheapestPlanIfKnown(failure.problem()));
}

Json jsonOfCasePlan(const std::optional<Plan>& plan)
{
    if (!plan)
        return {};
    Json paths = Json::array();
    for (const AgentPath& path : plan->paths) {
        Json& cells = paths.emplace_back();
        for (const Pose pose : path.poses())
            cells.push_back(toJson(pose.cell()));
    }
    return paths;
}

} // namespace

void printCase(const Failure& failure)
{
    const Problem& problem = failure.problem();
    printMapOfCase(problem);
    problem.hasAgents() ? printAgentsOfCase(failure) : printQueryOfCase(problem);
}

Json jsonOfFailure(const Failure& failure, const std::string& command)
{
    const Problem& problem = failure.problem();
    const auto line = failure.event ? failure.run->listing().lineOf(*failure.event) : std::nullopt;
    Json changes = Json::array();
    for (const auto& [time, cell, tile] : problem.timetable.changes())
        changes.push_back(
            {{"time", time}, {"cell", {cell.x, cell.y}}, {"becomes", nameOfChange(tile)}});
    Json agents = Json::array();
    for (const auto& [start, goal] : problem.agents)
        agents.push_back({{"start", toJson(start)}, {"goal", toJson(goal)}});
    return {{"kind", failure.kind},
            {"message", failure.message},
            {"event", failure.event ? Json(*failure.event) : Json()},
            {"cell", toJson(failure.cell)},
            {"file", line ? Json(line->file->path) : Json()},
            {"line", line ? Json(line->number) : Json()},
            {"width", problem.map.width()},
            {"height", problem.map.height()},
            {"maze", mazeOfCase(problem)},
            {"terrain", problem.map.terrain.has_value()},
            {"start", toJson(problem.start)},
            {"goal", toJson(problem.goal)},
            {"moves", problem.rules.diagonals ? 8 : 4},
            {"cut_corners", problem.rules.cutsCorners},
            {"sensor", problem.sensor ? Json(*problem.sensor) : Json()},
            {"changes", changes},
            {"agents", agents},
            {"time", failure.time ? Json(*failure.time) : Json()},
            {"paths", jsonOfCasePlan(failure.run->outcome()->plan)},
            {"cheapest_paths", jsonOfCasePlan(cheapestPlanIfKnown(problem))},
            {"command", command}};
}

} // namespace pathscope::cli
