#include "cli/SearchOptions.h"

#include "base/Strings.h"
#include "cli/Arguments.h"
#include "io/AgentProblems.h"
#include "io/Plans.h"
#include "io/Registry.h"
#include "solvers/Catalogue.h"

namespace pathscope::cli {

namespace {

/// `name` is --from or --to.
void defineCoordinates(CLI::App& app, const std::string& name, const std::string& help,
                       std::optional<Place>& end)
{
    const auto add = [&](const char* suffix, const char* form, const char* how, Notation notation) {
        addOption(app, name + suffix, form, help + how, [&end, notation](const std::string& text) {
            return parsePlace(text, notation).map([&](Place place) { end = place; });
        });
    };
    add("-lonlat", "LON,LAT", ", in degrees", Notation::LonLat);
    add("-world", "X,Y", ", in the map's own coordinates", Notation::World);
}

void defineTerrain(CLI::App& app, SearchOptions& options)
{
    const std::string earlierGroup = app.option_defaults()->get_group();
    app.option_defaults()->group("Terrain");
    defineOpenArguments(app, options.opening);
    defineTerrainArguments(app, options.opening.terrain);
    defineCoordinates(app, "--from", "The start", options.from);
    defineCoordinates(app, "--to", "The goal", options.to);
    app.option_defaults()->group(earlierGroup);
}

/// Other coordinates need the map, which is not open yet.
std::optional<Point> cellNamedBy(const std::optional<Place>& place)
{
    if (!place || place->notation != Notation::ColumnRow
        || std::max(std::abs(place->numbers.x), std::abs(place->numbers.y)) > Map::longestSide)
        return std::nullopt;
    return Point{int(place->numbers.x), int(place->numbers.y)};
}

/// A trace is another's work, so a search of ours takes its place only when one is named.
Result<> mayReplaceRuns(const Opened& opened, const AlgorithmOptions& algorithms)
{
    for (const SavedRun& saved : opened.runs) {
        const RunInfo::Origin origin = saved.run->info().origin;
        const bool isOurs = origin == RunInfo::Origin::Plugin || origin == RunInfo::Origin::Program;
        if (!isOurs && !algorithms.isGiven())
            return fail("these options ask for another search than the one in this file; "
                        "leave them out, or give -a ALGORITHM to search its map anew");
        if (saved.run->lacksMap() && saved.run->problem().map == opened.problem.map)
            return fail("this trace has no map to search; give --map MAP");
    }
    return {};
}

} // namespace

void defineInterpreter(CLI::App& app, std::string& interpreter)
{
    app.add_option("--interpreter", interpreter,
                   "The Python, or virtual environment, for .py plugins")
        ->type_name("PATH");
}

Result<double> parseSensor(const std::string& text)
{
    const auto range = parseNumber<double>(text);
    return range >= 0 ? Result<double>(*range) : fail("it is a range of 0 or more cells");
}

void defineSensor(CLI::App& app, std::optional<double>& sensor)
{
    addOption(app, "--sensor", "CELLS", "Walk a robot that sees only this far, and replans",
              [&sensor](const std::string& text) {
                  return parseSensor(text).map([&](double range) { sensor = range; });
              });
}

void AlgorithmOptions::define(CLI::App& app, bool takesLists)
{
    addRepeated(app, "-a,--algorithm", "ALGORITHM",
                "An id (default: astar) or a plugin's path; may end in :NAME=VALUE,...",
                specifications, takesLists);
    addRepeated(app, "--program", "COMMAND", "A program that is given a maze's path", programs);
    addRepeated(app, "--set", "NAME=VALUE", "Set a parameter", assignments);
    defineInterpreter(app, interpreter);
    addOption(app, "--time-limit", "S", "Stop a search after this many seconds",
              [this](const std::string& text) {
                  limits.seconds = parseNumber<double>(text).value_or(0);
                  return limits.seconds > 0 ? Result<>() : fail("it must be more than 0 seconds");
              });
    addOption(app, "--memory-limit", "MB",
              "Stop an algorithm that takes more (default: half of what may be used)",
              [this](const std::string& text) {
                  return parseWhole(text, 1, INT32_MAX).map([this](std::int64_t megabytes) {
                      limits.memoryBytes = std::size_t(megabytes) << 20;
                  });
              });
}

Result<std::vector<Algorithm>> AlgorithmOptions::resolve(const Task& task,
                                                         Algorithm::Asked asked) const
{
    std::vector<Algorithm> algorithms;
    const auto add = [&](Algorithm algorithm) { algorithms.push_back(std::move(algorithm)); };
    for (const std::string& specification :
         isGiven() ? specifications : std::vector<std::string>{Algorithm::usualIdFor(asked)})
        PATHSCOPE_TRY(findAlgorithm(specification, task, interpreter).map(add));
    for (const std::string& command : programs)
        PATHSCOPE_TRY(programAlgorithm(command).map(add));
    PATHSCOPE_TRY(checkAssignments(algorithms, assignments));
    for (const std::string& assignment : assignments) {
        for (Algorithm& algorithm : algorithms) {
            if (algorithm.hasParameter(assignment))
                PATHSCOPE_TRY(algorithm.set(assignment));
        }
    }
    return algorithms;
}

void SearchOptions::define(CLI::App& app)
{
    algorithms.define(app);
    addOption(app, "--from", "X,Y", "The start", [this](const std::string& text) {
        return parsePlace(text, Notation::ColumnRow).map([this](Place place) { from = place; });
    });
    addOption(app, "--to", "X,Y|none", "The goal; none floods the map",
              [this](const std::string& text) {
                  floods = lowered(text) == "none";
                  return floods ? Result<>()
                                : parsePlace(text, Notation::ColumnRow).map([this](Place place) {
                                      to = place;
                                  });
              });
    addMoves(app, diagonals);
    app.add_flag_function(
        "--cut-corners,!--no-cut-corners", [this](std::int64_t count) { cutsCorners = count > 0; },
        "Whether a diagonal may pass one blocked cell (default: only on terrain)");
    defineSensor(app, sensor);
    CLI::Option* const agents =
        addWhole(
            app, "--agents",
            "Move many agents: a scenario's first rows, or scattered on a map (default: -a lacam)",
            agentCount, 1, Plan::mostAgents)
            ->type_name("K");
    addWhole(app, "--seed", "Scatter them from this seed (default: 1)", agentSeed)->needs(agents);
    defineTerrain(app, *this);
}

Result<Opened> SearchOptions::open(const std::string& path, const Task& task) const
{
    OpenOptions options = opening;
    options.rules = {diagonals, cutsCorners};
    options.start = cellNamedBy(from);
    options.goal = cellNamedBy(to);
    auto opened = agentCount ? openWithAgents(path, {*agentCount, agentSeed}, options, task)
                             : openWholeFile(path, options, task);
    if (!opened && !agentCount && detectFormat(path).value_or(nullptr) == &formatWithId("scenario"))
        opened.error().cause += "; --agents K takes its first rows as agents";
    if (!opened && options.mapFile.empty() && opened.error().line == 0 && isPlanFile(path))
        opened.error().cause += "; give --map MAP";
    PATHSCOPE_TRY(opened);
    printNotices(opened->notices);
    for (const auto& [place, saved] : opened->unrecorded) {
        if (saved.recipe && saved.isShown)
            printNotices(
                {fmt::format("{} was saved before {} was searched", path, saved.recipe->name)});
    }
    Problem& problem = opened->problem;
    if (problem.hasAgents() && (from || to || floods))
        return fail("agents have starts and goals of their own; leave out --from and --to", path);
    for (const auto& [end, place] : {std::pair{&problem.start, from}, {&problem.goal, to}}) {
        if (!place)
            continue;
        const auto cell = inFile(path, cellAt(problem.map, *place));
        PATHSCOPE_TRY(cell);
        *end = *cell;
    }
    if (floods)
        problem.goal.reset();
    if (sensor)
        problem.sensor = sensor;
    return opened;
}

Result<> SearchOptions::check(const std::string& path, const Problem& problem,
                              const Algorithm& algorithm) const
{
    if (problem.hasAgents())
        return inFile(path, checkSearchable(algorithm, problem));
    if (algorithm.needsAgents())
        return fail(algorithm.id + " solves only problems with many agents; give --agents K", path);
    if (!problem.start)
        return fail("there is no start; give --from X,Y, or mark it with ^ in a maze", path);
    if (!problem.goal && !floods)
        return fail("there is no goal; give --to X,Y or --to none, or mark it with $ in a maze",
                    path);
    return inFile(path, checkSearchable(algorithm, problem));
}

bool SearchOptions::asksForOtherRuns(const Opened& opened) const
{
    if (algorithms.isGiven() || !algorithms.assignments.empty())
        return true;
    const bool setsProblem = from || to || floods || sensor || agentCount || diagonals
                             || cutsCorners || opening.robotRadius > 0
                             || opening.terrain != TerrainOptions();
    return setsProblem && std::ranges::any_of(opened.runs, [&](const SavedRun& saved) {
               return saved.run->problem() != opened.problem;
           });
}

Result<std::vector<SavedRun>> SearchOptions::runsOf(const std::string& path, const Opened& opened,
                                                    const Task& task) const
{
    if (!opened.runs.empty() && !asksForOtherRuns(opened)) {
        for (const SavedRun& saved : opened.runs)
            printNotices(saved.run->outcome()->notices);
        return opened.runs;
    }
    PATHSCOPE_TRY(inFile(path, mayReplaceRuns(opened, algorithms)));
    const auto chosen = algorithms.resolve(task, askedBy(opened.problem));
    PATHSCOPE_TRY(chosen);
    std::vector<SavedRun> runs;
    for (const Algorithm& algorithm : *chosen) {
        if (!opened.runs.empty())
            printNotices({fmt::format("{}: a new search by {} is used, instead of the file's runs",
                                      path, algorithm.label())});
        PATHSCOPE_TRY(check(path, opened.problem, algorithm));
        const auto run = makeRun(algorithm, opened.problem);
        record(algorithm, *run, algorithms.limits, task);
        printDiagnostics(*run->outcome(), run->printout().text());
        runs.push_back({run});
    }
    return runs;
}

ExitStatus exitStatusOf(Status status)
{
    if (status == Status::Solved || status == Status::Flooded)
        return Done;
    return status == Status::NoPath ? Negative : AlgorithmFailed;
}

bool failedBeforeItsFirstEvent(const Run& run)
{
    return !run.outcome()->isComplete() && !run.outcome()->plan && run.log().size() == 0;
}

void printDiagnostics(const Outcome& outcome, const std::string& printed)
{
    fmt::print(stderr, "{}{}", printed, printed.empty() || printed.ends_with('\n') ? "" : "\n");
    printNotices(outcome.notices);
    if (!outcome.message.empty())
        fmt::print(stderr, "{}\n", outcome.message);
}

void printEarlyFailure(const std::string& output)
{
    printNotices({output + " is not written, because the algorithm failed before its first event"});
}

} // namespace pathscope::cli
