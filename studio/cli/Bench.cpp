#include "base/Strings.h"
#include "bench/Batch.h"
#include "bench/BenchSummary.h"
#include "cli/Arguments.h"
#include "cli/SearchOptions.h"
#include "io/Registry.h"

namespace pathscope::cli {

namespace {

void printOutput(std::string_view printed)
{
    printDiagnostics({}, std::string(printed));
}

void printNotice(const std::string& notice)
{
    printNotices({notice});
}

ExitStatus reportBadRows(const BenchRows& rows)
{
    ExitStatus status = Done;
    int listed = 0;
    for (const BenchRow& row : rows) {
        if (row.verdict < Verdict::Wrong)
            continue;
        status = std::max(status, row.verdict == Verdict::Wrong ? Negative : AlgorithmFailed);
        if (++listed <= 20) {
            fmt::print(stderr, "{} row {}: {} is {}: {}\n", row.scenario, row.row, row.algorithm,
                       idOf(row.verdict),
                       row.message.empty()
                           ? fmt::format("cost {}, expected {}", shortNumber(row.cost),
                                         shortNumber(row.expectedCost))
                           : row.message);
        }
    }
    const auto stopped = std::ranges::find_if(rows, &BenchRow::wasStopped);
    if (stopped != rows.end())
        printNotice(fmt::format("{} row {}: {}: {}. Such rows: {}", stopped->scenario, stopped->row,
                                stopped->algorithm, stopped->message,
                                std::ranges::count_if(rows, &BenchRow::wasStopped)));
    return status;
}

struct BenchCommand
{
    BenchSetup setup;
    AlgorithmOptions algorithms{.limits = BenchOptions().limits};
    int jobs = coreCount();
    std::string csv;
    std::string table;
    bool resumes = false;

    Result<ExitStatus> operator()(const Task& task) const
    {
        if (setup.scenarios.empty() && setup.randomQueries == 0)
            return fail("give scenarios, or --random N with --map");
        const bool joinsResults =
            !setup.scenarios.empty()
            && detectFormat(setup.scenarios.front()) == &formatWithId("results");
        const auto results = joinsResults ? join() : measure(task);
        PATHSCOPE_TRY(results);
        const auto summary = summaryOf(*results);
        PATHSCOPE_TRY(summary);
        fmt::print("{}", plainTextOf(readableTableOf(*summary)));
        if (!table.empty())
            PATHSCOPE_TRY(saveSummary(*summary, table));
        if (joinsResults)
            printNotices(results->warnings());
        return reportBadRows(results->rows);
    }

    Result<BenchResults> join() const
    {
        Paths inputs = setup.scenarios;
        for (const std::string& rows : setup.scenarios)
            inputs.push_back(rows + ".json");
        PATHSCOPE_TRY(checkBenchOutputs(csv, table, inputs, {}));
        auto results = openBenchResults(setup.scenarios);
        if (!results || csv.empty())
            return results;
        const bool replaces = holdsResults(csv);
        PATHSCOPE_TRY(saveBenchResults(*results, csv));
        if (replaces)
            printNotice(Text::tr("the earlier results in {0} were replaced", csv));
        return results;
    }

    Result<BenchResults> measure(const Task& task) const
    {
        const auto chosen = algorithms.resolve(task);
        PATHSCOPE_TRY(chosen);
        // Twice, since planning may be slow, and only it finds the scenarios' maps.
        PATHSCOPE_TRY(checkBenchOutputs(csv, table, {setup.mapFile}, *chosen));
        const auto plan = planBench(setup, std::nullopt, task);
        PATHSCOPE_TRY(plan);
        PATHSCOPE_TRY(checkBenchOutputs(csv, table, plan->files, *chosen));
        BenchResults results;
        PATHSCOPE_TRY(withProgress(task, [&] {
            return runBatch(
                       {*plan,
                        *chosen,
                        {jobs, algorithms.limits, printOutput},
                        csv,
                        resumes,
                        printNotice},
                       [](const BenchRow&) {}, task)
                .map([&](BenchResults all) { results = std::move(all); });
        }));
        return results;
    }
};

} // namespace

Action defineBench(CLI::App& app)
{
    const auto command = std::make_shared<BenchCommand>();
    BenchSetup& setup = command->setup;
    app.add_option("SCEN", setup.scenarios,
                   "Scenario files or folders; or CSV files of results, to join");
    command->algorithms.define(app, true);
    app.add_option("--map", setup.mapFile, "Instead of the map that a scenario names")
        ->type_name("MAP");
    addMoves(app, setup.diagonals);
    addWhole(app, "--random", "Draw this many queries on --map", setup.randomQueries, 1);
    addWhole(app, "--seed", "For --random (default: 1)", setup.seed);
    addWhole(app, "--sample", "Take this many evenly spaced rows of each scenario", setup.sample,
             1);
    addWhole(app, "--jobs", "Searches at once (default: one per usable core)", command->jobs, 1,
             4096);
    addOption(app, "--shard", "K/N", "Take the Kth of N parts, from 1",
              [&setup](const std::string& text) -> Result<> {
                  const auto parts = split(text, "/");
                  setup.shard = parts.size() == 2 ? parseNumber<int>(parts[0]).value_or(0) : 0;
                  setup.shardCount = parts.size() == 2 ? parseNumber<int>(parts[1]).value_or(0) : 0;
                  return setup.shard >= 1 && setup.shard <= setup.shardCount
                             ? Result<>()
                             : fail("write it as K/N, with K from 1 to N");
              });
    CLI::Option* const csv =
        app.add_option("--csv", command->csv,
                       "Write each row here as it finishes, and the conditions to OUT.json")
            ->type_name("OUT");
    app.add_flag("--resume", command->resumes, "Keep the rows that --csv already has")->needs(csv);
    app.add_option("--table", command->table, "Write the summary as .md, .tex or .csv")
        ->type_name("OUT");
    app.option_defaults()->group("Terrain");
    defineOpenArguments(app, setup.opening);
    defineTerrainArguments(app, setup.opening.terrain);
    return [command](const Task& task) { return (*command)(task); };
}

} // namespace pathscope::cli
