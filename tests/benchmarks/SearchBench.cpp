#include "bench/BenchFiles.h"
#include "bench/BenchRow.h"
#include "bench/TrueCosts.h"
#include "benchmarks/BoostSearch.h"
#include "benchmarks/Harness.h"
#include "formats/MovingAi.h"
#include "grid/generators/Generators.h"
#include "io/Saving.h"
#include "solvers/RunnerProcess.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pathscope::testing {

namespace {

/// Makes about so many queries on one map.
using Queries = std::function<BenchPlan(int rows)>;

Queries realMap(const QString& name, int rowFactor = 1)
{
    return [=](int rows) { return planOf(name, rows * rowFactor); };
}

Queries generatedMap(const char* kind, int side, std::uint64_t seed, int rowFactor = 1)
{
    return [=](int rows) {
        Problem problem = must(generate(kind, {.width = side, .height = side, .seed = seed}));
        problem.rules.diagonals = true; // as Warthog has them
        return planOf(problem, {.randomQueries = rows * rowFactor, .seed = seed});
    };
}

struct Family
{
    const char* name;
    std::vector<Queries> maps;
    bool isSmall = false;
};

/// No map or seed is in both sets. Small maps get more rows, since each takes microseconds.
std::vector<Family> families()
{
    if (qEnvironmentVariableIsSet("PATHSCOPE_TUNING"))
        return {{"game", {realMap("den520d")}},
                {"small caves", {generatedMap("caves", 49, 501, 4)}, true},
                {"city", {realMap("Boston_0_512")}},
                {"narrow maze",
                 {generatedMap("backtracker", 511, 501), generatedMap("wilson", 255, 501)}}};
    return {{"game", {realMap("brc202d"), realMap("AR0011SR")}},
            {"small game", {realMap("arena", 4), realMap("lak203d", 4)}, true},
            {"city", {realMap("Berlin_0_256"), realMap("Paris_0_1024")}},
            {"maze", {realMap("maze512-8-0")}},
            {"narrow maze",
             {generatedMap("backtracker", 511, 7919), generatedMap("kruskal", 511, 7919)}},
            {"random", {realMap("random512-10-0")}},
            {"room", {realMap("16room_000")}}};
}

double warthogSeconds(const BenchPlan& plan, const QString& program, const QString& algorithm)
{
    const Map& map = plan.maps.front().map;
    std::string scenario = "version 1\n";
    for (const BenchQuery& query : plan.queries)
        scenario += fmt::format("0\tpeer.map\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", map.width(),
                                map.height(), query.start.x, query.start.y, query.goal.x,
                                query.goal.y, query.expectedCost);
    const QList<QByteArray> lines =
        usageOf({program, "--alg", algorithm, "--scen", writeScratch("peer.scen", scenario.c_str()),
                 "--map", writeScratch("peer.map", movingAiText(map).c_str())})
            .output.trimmed()
            .split('\n');
    const QList<QByteArray> columns = lines.first().split('\t');
    double seconds = 0;
    for (std::size_t row = 0; row < plan.queries.size(); ++row) {
        const QList<QByteArray> fields = lines.value(qsizetype(row) + 1).split('\t');
        const auto number = [&](const char* column) {
            return fields.value(columns.indexOf(column)).toDouble();
        };
        // It prints six digits, and the path of its dijkstra may be part of a step too dear.
        const double expected = plan.queries[row].expectedCost;
        const double rounding = 0.01 + 1e-5 * expected;
        const double excess = number("pcost") - expected;
        if (excess < -rounding || excess > rounding + (algorithm == "dijkstra" ? 1 : 0))
            qFatal("Warthog's %s costs %f, not %f", qPrintable(algorithm), number("pcost"),
                   expected);
        seconds += number("nanos") / 1e9;
    }
    return seconds;
}

using Timing = std::function<double(const BenchPlan&)>;

/// The geometric mean over a family's maps of how much longer `theirs` takes.
double ratioOn(const Family& family, int rows, const Timing& ours, const Timing& theirs)
{
    double product = 1;
    for (const Queries& queries : family.maps) {
        const BenchPlan plan = queries(rows);
        const auto ratio = [&] { return theirs(plan) / ours(plan); };
        product *= median({ratio(), ratio(), ratio()});
    }
    return std::pow(product, 1.0 / double(family.maps.size()));
}

/// The geometric mean over the families of how much longer `theirs` takes.
double compare(const std::string& work, int rows, const Timing& ours, const Timing& theirs,
               double target, double leastOfAFamily = 0,
               const std::vector<Family>& among = families())
{
    std::vector<std::string> details;
    double logSum = 0;
    double least = infiniteCost;
    for (const Family& family : among) {
        const double ratio = ratioOn(family, rows, ours, theirs);
        details.push_back(fmt::format("{} {:.1f}x", family.name, ratio));
        logSum += std::log(ratio);
        least = std::min(least, ratio);
    }
    const double mean = std::exp(logSum / double(details.size()));
    if (target > 0)
        atLeast(work, mean, target, fmt::format("{}", fmt::join(details, ", ")));
    if (leastOfAFamily > 0)
        atLeast(work + ", worst family", least, leastOfAFamily, "");
    return mean;
}

/// On a small map, asking the runner takes longer than the search, so those have a row apart.
void compareRecorded(const Timing& ours, const Timing& theirs)
{
    const std::string work = "astar, recorded, against Warthog unrecorded";
    std::vector<Family> large = families();
    const auto small = std::ranges::find_if(large, &Family::isSmall);
    const double onSmall = ratioOn(*small, 40, ours, theirs);
    large.erase(small);
    compare(work, 40, ours, theirs, 3, 0, large);
    observed(work + ", small maps", fmt::format("{:.3g}x", onSmall), "");
}

/// It should pay for its own queries, and hardly at all for those of the other shards.
void benchShard()
{
    must(saveData({generated("rooms", 512)}, scratch("rooms.map").toStdString()));
    const auto secondsOfFirst = [](int shards) {
        return usageOf({programPath(), "bench", scratch("rooms.map"), "-a", "jps", "--jobs=1",
                        QString("--random=%1").arg(500 * shards),
                        QString("--shard=1/%1").arg(shards)})
            .cpuSeconds;
    };
    const double few = secondsOfFirst(10);
    const double many = secondsOfFirst(100);
    atMost("A shard of 500 random queries, as one of 100 against one of 10", many / few, 1.5,
           versus(many, few));
}

} // namespace

BenchPlan planOf(const QString& map, int rows)
{
    return must(planBench(
        {.scenarios = {dataPath("movingai/" + map + ".map.scen").toStdString()}, .sample = rows},
        {}, {}));
}

BenchPlan planOf(const Problem& problem, const BenchSetup& setup)
{
    BenchPlan plan = must(planBench(setup, problem, {}));
    TrueCosts costs(plan);
    for (BenchQuery& query : plan.queries)
        query.expectedCost = costs.of(query);
    return plan;
}

double pluginSeconds(const BenchPlan& plan, const QString& specification, bool records)
{
    const Algorithm algorithm = algorithmOf(specification);
    RunnerProcess runner({}, {});
    if (!runner.start(*algorithm.image) || !runner.prepare(plan.maps.front(), algorithm.values))
        qFatal("the runner did not start");
    double seconds = 0;
    for (const BenchQuery& query : plan.queries) {
        const auto run = records ? makeRun(algorithm, plan.problemOf(query)) : nullptr;
        const Stopwatch stopwatch;
        const Outcome outcome = runner.search(query.start, query.goal, run.get());
        seconds += outcome.searchSeconds.value_or(stopwatch.seconds());
        if (BenchRow::of(query, {}, outcome).verdict != Verdict::Optimal)
            qFatal("%s is wrong on %s row %d", qPrintable(specification), query.scenario.c_str(),
                   query.row);
    }
    return seconds;
}

void benchSearch()
{
    if (dataPath().isEmpty()) {
        absent("Search", "PATHSCOPE_DATA is not set");
        return;
    }
    const auto plugin = [](const QString& id, bool records = false) {
        return [=](const BenchPlan& plan) { return pluginSeconds(plan, id, records); };
    };
    const auto warthog = [](const QString& program, const QString& id) {
        return [=](const BenchPlan& plan) { return warthogSeconds(plan, program, id); };
    };
    if (const QString core = qEnvironmentVariable("PATHSCOPE_WARTHOG"); core.isEmpty()) {
        absent("astar and dijkstra against Warthog", "PATHSCOPE_WARTHOG does not name its program");
    } else {
        compare("astar against Warthog", 40, plugin("astar"), warthog(core, "astar"), 4, 3);
        compare("dijkstra against Warthog", 20, plugin("dijkstra"), warthog(core, "dijkstra"), 4,
                3);
        compareRecorded(plugin("astar", true), warthog(core, "astar"));
    }
    if (const QString jps = qEnvironmentVariable("PATHSCOPE_WARTHOG_JPS"); jps.isEmpty())
        absent("jps against Warthog", "PATHSCOPE_WARTHOG_JPS does not name its program");
    else
        compare("jps against Warthog's jps", 300, plugin("jps"), warthog(jps, "jps"), 2);
    compare(
        "astar against Boost.Graph", 40, plugin("astar"),
        [](const BenchPlan& plan) { return boostSeconds(plan, true); }, 5);
    compare(
        "dijkstra against Boost.Graph", 20, plugin("dijkstra"),
        [](const BenchPlan& plan) { return boostSeconds(plan, false); }, 4);
    atMost("The plugin template's time against astar's",
           compare({}, 40, plugin("astar"), plugin(testPlugin("my-search")), 0), 1.3, "");
}

void benchBatch()
{
    benchShard();
    if (dataPath().isEmpty()) {
        absent("A batch", "PATHSCOPE_DATA is not set");
        return;
    }
    QStringList command{"taskset", "-c", "0", programPath(), "bench"};
    for (const char* map : {"16room_000", "AR0011SR", "maze512-8-0", "random512-10-0"})
        command << dataPath(QString("movingai/%1.map.scen").arg(map));
    const Usage usage = usageOf(command
                                + QStringList{"-a", "astar", "--jobs", "1", "--sample", "600",
                                              "--csv", scratch("batch.csv")});
    double searching = 0;
    const BenchResults results = must(openBenchResults({scratch("batch.csv").toStdString()}));
    for (const BenchRow& row : results.rows)
        searching += row.searchSeconds.value();
    atMost("A batch's wall time on one core against its searches", usage.seconds / searching, 1.2,
           versus(usage.seconds, searching));
}

} // namespace pathscope::testing
