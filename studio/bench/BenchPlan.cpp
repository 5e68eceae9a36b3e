#include "bench/BenchPlan.h"

#include "formats/Scenario.h"
#include "grid/ProblemCodec.h"
#include "grid/Routing.h"
#include "grid/generators/Random.h"
#include "io/Opening.h"
#include "solvers/Digest.h"

#include <QDirIterator>

#include <map>

namespace pathscope {

namespace {

Result<std::vector<std::string>> scenarioFiles(const std::vector<std::string>& paths)
{
    QStringList files;
    for (const std::string& path : paths) {
        const QFileInfo info(QString::fromStdString(path));
        QStringList found;
        for (QDirIterator entry(info.absoluteFilePath(), {"*.scen"}, QDir::Files,
                                QDirIterator::Subdirectories);
             info.isDir() && entry.hasNext();)
            found << entry.next();
        if (info.isDir() && found.isEmpty())
            return fail(Text::tr("the folder holds no .scen file"), path);
        found.sort();
        files << (info.isDir() ? found : QStringList(info.absoluteFilePath()));
    }
    files.removeDuplicates();
    std::vector<std::string> result;
    std::ranges::transform(files, std::back_inserter(result), &QString::toStdString);
    return result;
}

std::string hashOfMap(const Problem& problem)
{
    Digest digest;
    std::ignore = writeProblem({problem.map, problem.rules}, [&](std::string_view bytes) {
        digest.addBytes(bytes);
        return Result<>();
    });
    return shortHash(digest.hex());
}

class Planner
{
public:
    Planner(BenchPlan& plan, const Task& task)
        : m_plan(plan)
        , m_setup(plan.setup)
        , m_task(task)
    {}

    Result<> addScenario(const std::string& path, const std::string& name)
    {
        const auto rows =
            LineReader::open(path).and_then([](LineReader lines) { return readScenario(lines); });
        PATHSCOPE_TRY(rows);
        const std::size_t count =
            m_setup.sample > 0 ? std::min<std::size_t>(m_setup.sample, rows->size()) : rows->size();
        std::map<std::string, std::size_t> mapOfName;
        for (std::size_t taken = 0; taken < count; ++taken) {
            const std::size_t index = (2 * taken + 1) * rows->size() / (2 * count);
            const ScenarioRow& row = (*rows)[index];
            if (!mapOfName.contains(row.map)) {
                const auto file =
                    m_setup.mapFile.empty() ? findScenarioMap(path, row.map) : m_setup.mapFile;
                if (!file)
                    return fail(Text::tr("the map {0} is not beside the scenario", row.map), path,
                                row.line);
                PATHSCOPE_TRY(mapAt(*file).map([&](std::size_t map) { mapOfName[row.map] = map; }));
            }
            BenchQuery query{name,      int(index), row.bucket, mapOfName[row.map],
                             row.start, row.goal,   row.cost,   true};
            if (!deal(query))
                continue;
            if (const auto added = add(query, row.mapSize); !added)
                return fail(added.error().cause, path, row.line);
        }
        return {};
    }

    Result<> addRandomQueries(std::size_t map)
    {
        const Problem& problem = m_plan.maps[map];
        Random random(m_setup.seed);
        for (int row = 0, misses = 0; row < m_setup.randomQueries;) {
            const Point start = random.within(problem.map.width(), problem.map.height());
            const Point goal = random.within(problem.map.width(), problem.map.height());
            const bool isOpen = groundCost(problem.map, start) != infiniteCost
                                && groundCost(problem.map, goal) != infiniteCost;
            const double cost = isOpen ? routerFor(map).leastCost(start, goal) : infiniteCost;
            PATHSCOPE_TRY(m_task.advance(row, m_setup.randomQueries));
            if (cost == infiniteCost && ++misses > 100'000)
                return fail(Text::tr("hardly any two cells of the map are connected"));
            if (cost == infiniteCost)
                continue;
            BenchQuery query{fmt::format("random-{}", m_setup.seed),
                             row,
                             int(distanceBetween(start, goal) / 4),
                             map,
                             start,
                             goal,
                             cost};
            if (deal(query))
                m_plan.queries.push_back(std::move(query));
            ++row;
            misses = 0;
        }
        return {};
    }

    std::size_t addMap(Problem problem)
    {
        problem.rules.diagonals = m_setup.diagonals.value_or(problem.rules.diagonals);
        m_plan.mapHashes.push_back(hashOfMap(problem));
        m_plan.maps.push_back(std::move(problem));
        return m_plan.maps.size() - 1;
    }

    Result<std::size_t> mapAt(const std::string& path)
    {
        if (!m_mapOfPath.contains(path))
            PATHSCOPE_TRY(openFile(path, {}, m_task).map([&](const Opened& opened) {
                m_mapOfPath[path] = addMap(opened.problem);
                std::ranges::copy(inputsOf({path}), std::back_inserter(m_plan.files));
            }));
        return m_mapOfPath[path];
    }

    std::string sweep() const { return shortHash(m_sweep.hex()); }

private:
    /// Gives the sweep's next query its hash, and says whether it falls to this shard.
    bool deal(BenchQuery& query)
    {
        Digest digest;
        digest.add(m_plan.mapHashes[query.map], toText(query.start), toText(query.goal));
        if (query.isCostRounded)
            digest.add(query.bucket, query.expectedCost);
        query.hash = shortHash(digest.hex());
        m_sweep.add(query.scenario, query.row, query.hash);
        return m_dealt++ % m_setup.shardCount == m_setup.shard - 1;
    }

    Result<> add(BenchQuery query, Point mapSize)
    {
        const Problem& problem = m_plan.maps[query.map];
        const Map& map = problem.map;
        if (mapSize != Point{map.width(), map.height()})
            return fail(
                Text::tr("the row is for a map of {0} x {1} cells, but its map has {2} x {3}",
                         mapSize.x, mapSize.y, map.width(), map.height()));
        PATHSCOPE_TRY(m_plan.problemOf(query).checkEnds());
        // A scenario's costs are for 8 moves that cut no corners.
        if (problem.rules != Rules{.diagonals = true}) {
            query.expectedCost = routerFor(query.map).leastCost(query.start, query.goal);
            query.isCostRounded = false;
        }
        m_plan.queries.push_back(std::move(query));
        return m_task.proceed();
    }

    Router& routerFor(std::size_t map)
    {
        if (!m_router || map != m_routedMap)
            m_router.emplace(m_grid.emplace(m_plan.maps[map].map, m_plan.maps[map].rules));
        m_routedMap = map;
        return *m_router;
    }

    BenchPlan& m_plan;
    const BenchSetup& m_setup;
    const Task& m_task;
    std::map<std::string, std::size_t> m_mapOfPath;
    std::int64_t m_dealt = 0;
    Digest m_sweep;
    std::optional<SearchGrid> m_grid;
    std::optional<Router> m_router;
    std::size_t m_routedMap = 0;
};

} // namespace

Result<BenchPlan> planBench(const BenchSetup& setup, const std::optional<Problem>& openMap,
                            const Task& task)
{
    const auto files = scenarioFiles(setup.scenarios);
    PATHSCOPE_TRY(files);
    BenchPlan plan{setup};
    plan.files = plan.setup.scenarios = *files;
    if (!setup.mapFile.empty())
        plan.setup.mapFile =
            QFileInfo(QString::fromStdString(setup.mapFile)).absoluteFilePath().toStdString();

    Planner planner(plan, task);
    std::map<std::string, int> uses;
    for (const std::string& file : *files) {
        // Only the name, so that shards from different machines agree.
        const std::string name = fileNameOf(file);
        PATHSCOPE_TRY(planner.addScenario(
            file, ++uses[name] == 1 ? name : fmt::format("{} ({})", name, uses[name])));
    }
    if (setup.randomQueries > 0) {
        if (!openMap && setup.mapFile.empty())
            return fail(Text::tr("random queries need a map"));
        const auto map = openMap ? planner.addMap(*openMap) : planner.mapAt(setup.mapFile);
        PATHSCOPE_TRY(
            map.and_then([&](std::size_t index) { return planner.addRandomQueries(index); }));
    }
    plan.sweep = planner.sweep();
    return plan;
}

} // namespace pathscope
