#include "base/Strings.h"
#include "cli/Outputs.h"
#include "cli/SearchOptions.h"
#include "grid/CostModel.h"
#include "grid/GridJson.h"
#include "solvers/Catalogue.h"
#include "stress/Stress.h"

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
void printCase(const Problem& problem)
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

Json jsonOfFailure(const Failure& failure, const std::string& command)
{
    const Problem& problem = failure.problem();
    const auto line = failure.event ? failure.run->listing().lineOf(*failure.event) : std::nullopt;
    Json changes = Json::array();
    for (const auto& [time, cell, tile] : problem.timetable.changes())
        changes.push_back(
            {{"time", time}, {"cell", {cell.x, cell.y}}, {"becomes", nameOfChange(tile)}});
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
            {"command", command}};
}

struct StressCommand
{
    AlgorithmOptions algorithms{.limits = StressOptions().limits};
    StressOptions options;
    std::string output;
    bool asJson = false;

    Result<ExitStatus> operator()(const Task& task)
    {
        if (algorithms.specifications.size() + algorithms.programs.size() != 1)
            return fail("stress takes one algorithm; give -a ALGORITHM or --program COMMAND");
        const auto chosen = algorithms.resolve(task);
        PATHSCOPE_TRY(chosen);
        const Algorithm& algorithm = chosen->front();
        const OutputOptions writing;
        if (!output.empty())
            PATHSCOPE_TRY(writing.check({output}, algorithm.files()));

        options.limits = algorithms.limits;
        StressReport report;
        PATHSCOPE_TRY(withProgress(task, [&] {
            return findFailingCase(algorithm, options, task).map([&](const StressReport& found) {
                report = found;
            });
        }));
        if (report.failure)
            printDiagnostics({}, report.failure->run->printout().text());
        printNotices(report.notices);
        asJson ? printJson(report, algorithm) : printText(report, algorithm);
        if (!report.failure)
            return Done;
        if (!output.empty())
            PATHSCOPE_TRY(writing.write(projectOf(*report.failure, algorithm), output, task));
        return Negative;
    }

    /// A project holds the whole case, so one search of it is enough.
    std::string commandToRepeat(const StressReport& report, const Algorithm& algorithm) const
    {
        const std::string& kind = report.failure.value().kind;
        const bool checks =
            formatToWrite(output) == &formatWithId("project") && kind != Failure::secondSearch;
        std::vector<std::string> words{"pathscope"};
        const auto add = [&](const std::string& name, const std::string& value) {
            words.insert(words.end(), {name, value});
        };
        if (checks)
            add("check", output);
        else
            words.emplace_back("stress");
        algorithm.isProgram() ? add("--program", algorithm.command)
                              : add("-a", specificationOf(algorithm));
        if (!algorithms.interpreter.empty())
            add("--interpreter", algorithms.interpreter);
        if (kind == Failure::hang || options.limits.seconds != StressOptions::defaultSeconds)
            add("--time-limit", shortNumber(options.limits.seconds));
        if (options.limits.memoryBytes != Limits().memoryBytes)
            add("--memory-limit", std::to_string(options.limits.memoryBytes >> 20));
        if (checks)
            return shellCommand(words);
        add("--seed", std::to_string(options.seed));
        add("--cases", std::to_string(report.cases));
        if (options.rules.diagonals)
            add("--moves", *options.rules.diagonals ? "8" : "4");
        if (options.rules.cutsCorners)
            words.emplace_back(*options.rules.cutsCorners ? "--cut-corners" : "--no-cut-corners");
        if (options.onlyWalks)
            add("--sensor", options.sensor ? shortNumber(*options.sensor) : "any");
        return shellCommand(words);
    }

    void printJson(const StressReport& report, const Algorithm& algorithm) const
    {
        const Json failure =
            report.failure ? jsonOfFailure(*report.failure, commandToRepeat(report, algorithm))
                           : Json();
        fmt::print("{}\n", writeJson({{"algorithm", algorithm.label()},
                                      {"seed", options.seed},
                                      {"cases", report.cases},
                                      {"seconds", report.seconds},
                                      {"failure", failure},
                                      {"notices", report.notices}}));
    }

    void printText(const StressReport& report, const Algorithm& algorithm) const
    {
        if (!report.failure) {
            fmt::print("{}: no failure in {} {} ({:.1f} s)\n", algorithm.label(), report.cases,
                       report.cases == 1 ? "case" : "cases", report.seconds);
            return;
        }
        const Failure& failure = *report.failure;
        const Map& map = failure.problem().map;
        fmt::print("{}: case {} fails; shrunk from {}x{} to {}x{}\n", algorithm.label(),
                   report.cases, report.firstArea.width(), report.firstArea.height(), map.width(),
                   map.height());
        printCase(failure.problem());
        fmt::print("fault      {}: {}\n", failure.kind, failure.message);
        if (failure.event) {
            const auto line = failure.run->listing().lineOf(*failure.event);
            fmt::print("event      {}{}{}\n", *failure.event,
                       failure.cell ? ", at " + toText(*failure.cell) : "",
                       line ? fmt::format(", from {}:{}", line->file->path, line->number) : "");
        }
        fmt::print("repeat     {}\n", commandToRepeat(report, algorithm));
    }
};

} // namespace

Action defineStress(CLI::App& app)
{
    const auto command = std::make_shared<StressCommand>();
    StressOptions& options = command->options;
    command->algorithms.define(app);
    app.get_option("--algorithm")
        ->description("An id or a plugin's path; may end in :NAME=VALUE,...");
    app.get_option("--time-limit")
        ->description("A search that takes longer may be a hang (default: 2)");
    addWhole(app, "--cases", "How many to try (default: 1000; 200 for scripts and programs)",
             options.cases, 1, 1'000'000'000);
    addWhole(app, "--seed", "Which cases (default: 1)", options.seed);
    addMoves(app, options.rules.diagonals);
    app.get_option("--moves")->description("Only these (default: both; 4 for programs)");
    app.add_flag_function(
        "--cut-corners,!--no-cut-corners",
        [&options](std::int64_t count) { options.rules.cutsCorners = count > 0; },
        "Only cases that do, or do not, cut corners");
    addOption(app, "--sensor", "[CELLS]", "Only robots' walks: with this range, or with any",
              [&options](const std::string& text) {
                  options.onlyWalks = true;
                  return text == "any"
                             ? Result<>()
                             : parseSensor(text).map([&](double range) { options.sensor = range; });
              })
        ->expected(0, 1)
        ->default_str("any");
    app.add_option("-o,--output", command->output,
                   "Save the failing case, at its first wrong event")
        ->type_name("PROJECT");
    app.add_flag("--json", command->asJson, "Print the result as JSON");
    return [command](const Task& task) { return (*command)(task); };
}

} // namespace pathscope::cli
