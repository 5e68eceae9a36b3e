#include "bench/BenchPlan.h"

#include "bench/AgentQueries.h"
#include "bench/BenchMaps.h"
#include "bench/TrueCosts.h"
#include "grid/Agents.h"
#include "grid/generators/Random.h"
#include "io/AgentProblems.h"
#include "solvers/Digest.h"

namespace pathscope {

namespace {

class Planner
{
public:
    Planner(BenchPlan& plan, BenchMaps& maps, const Task& task)
        : m_plan(plan)
        , m_setup(plan.setup)
        , m_maps(maps)
        , m_task(task)
        , m_queryMaps(plan)
        , m_trueCosts(plan)
    {}

    Result<> addScenario(const std::string& path, const ScenarioName& name)
    {
        if (!m_setup.agentCounts.empty())
            return inFile(path, addAgentsOfScenario(path, name));
        auto queries = queriesOf(path, name.scenario);
        PATHSCOPE_TRY(queries);
        const std::size_t all = queries->size();
        const std::size_t count =
            m_setup.sample > 0 ? std::min<std::size_t>(m_setup.sample, all) : all;
        for (std::size_t taken = 0; taken < count; ++taken) {
            BenchQuery& query = (*queries)[(2 * taken + 1) * all / (2 * count)];
            if (!deal(query))
                continue;
            query.folder = name.folder;
            // A scenario's costs are for 8 moves that cut no corners, on level ground.
            const Problem& problem = m_plan.maps[query.map];
            if (problem.rules != Rules{.diagonals = true} || problem.map.terrain) {
                query.expectedCost = NAN;
                query.isCostRounded = false;
            }
            m_plan.queries.push_back(std::move(query));
            PATHSCOPE_TRY(m_task.proceed());
        }
        return {};
    }

    Result<> addRandomQueries(std::size_t map, const ScenarioName& name)
    {
        if (!m_setup.agentCounts.empty())
            return addScatteredAgents(map, name);
        const Problem& problem = m_plan.maps[map];
        Random random(m_setup.seed);
        for (int row = 0, misses = 0; row < m_setup.randomQueries;) {
            const Point start = random.within(problem.map.width(), problem.map.height());
            const Point goal = random.within(problem.map.width(), problem.map.height());
            const bool isOpen = groundCost(problem.map, start) != infiniteCost
                                && groundCost(problem.map, goal) != infiniteCost;
            BenchQuery query{name.scenario, row, int(distanceBetween(start, goal) / 4), map, start,
                             goal,          NAN};
            PATHSCOPE_TRY(m_task.advance(row, m_setup.randomQueries));
            if (!isOpen || !m_trueCosts.hasPath(query)) {
                if (++misses > 100'000)
                    return fail(Text::tr("hardly any two cells of the map are connected"));
                continue;
            }
            query.folder = name.folder;
            if (deal(query))
                m_plan.queries.push_back(std::move(query));
            ++row;
            misses = 0;
        }
        return {};
    }

    std::string sweep() const { return shortHash(m_sweep.hex()); }

private:
    struct Rows
    {
        std::vector<BenchQuery> good;
        SkippedRows skipped;
    };

    /// They are read as for a single search, so both ask the same.
    Result<> addAgentsOfScenario(const std::string& path, const ScenarioName& name)
    {
        if (m_setup.sample > 0)
            return fail(Text::tr("agents are a scenario's first rows, so they cannot be sampled"));
        OpenOptions options = m_setup.opening;
        options.mapFile = m_setup.mapFile;
        auto opened = openWithAgents(path, {m_setup.agentCounts.back()}, options, m_task);
        PATHSCOPE_TRY(opened);
        const auto scenario = openScenario(path);
        PATHSCOPE_TRY(scenario);
        // A run or a plan opens with agents too, but has no rows.
        if (scenario->rows.empty())
            return tl::unexpected(scenario->skipped.first);
        const auto map = m_maps.chooseFor(path, scenario->rows.front()).and_then([](auto choice) {
            return choice;
        });
        PATHSCOPE_TRY(map);
        return addAgents(*map, std::move(opened->problem.agents), name);
    }

    Result<> addScatteredAgents(std::size_t map, const ScenarioName& name)
    {
        for (int index = 0; index < m_setup.randomQueries; ++index) {
            const std::uint64_t seed = m_setup.seed + index;
            auto agents = scatterAgents(m_plan.maps[map].map, m_setup.agentCounts.back(), seed);
            PATHSCOPE_TRY(agents);
            PATHSCOPE_TRY(addAgents(map, std::move(*agents),
                                    {fmt::format("{} seed {}", name.scenario, seed), name.folder}));
            PATHSCOPE_TRY(m_task.advance(index, m_setup.randomQueries));
        }
        return {};
    }

    Result<> addAgents(std::size_t map, std::vector<Agent> agents, const ScenarioName& name)
    {
        auto queries = agentQueriesOf(m_plan, map, std::move(agents), m_task);
        PATHSCOPE_TRY(queries);
        for (BenchQuery& query : *queries) {
            query.scenario = name.scenario;
            query.folder = name.folder;
            if (deal(query))
                m_plan.queries.push_back(std::move(query));
        }
        return {};
    }

    /// A scenario's good rows. If it has none, it fails for the reason that the first is bad.
    Result<std::vector<BenchQuery>> queriesOf(const std::string& path, const std::string& name)
    {
        const auto isDynamic = LineReader::open(path).map(isDynamicScenario);
        PATHSCOPE_TRY(isDynamic);
        auto rows = *isDynamic ? dynamicRowsOf(path) : fixedRowsOf(path);
        PATHSCOPE_TRY(rows);
        const SkippedRows& skipped = rows->skipped;
        if (rows->good.empty())
            return inFile(path, Result<std::vector<BenchQuery>>(tl::unexpected(skipped.first)));
        if (m_plan.skipped.count == 0)
            m_plan.skipped.first = {skipped.first.cause, name, skipped.first.line};
        m_plan.skipped.count += skipped.count;
        for (BenchQuery& query : rows->good)
            query.scenario = name;
        return std::move(rows->good);
    }

    Result<Rows> fixedRowsOf(const std::string& path)
    {
        const auto scenario = openScenario(path);
        PATHSCOPE_TRY(scenario);
        Rows rows{.skipped = scenario->skipped};
        for (const ScenarioRow& row : scenario->rows) {
            const auto choice = m_maps.chooseFor(path, row);
            PATHSCOPE_TRY(choice);
            sortInto(rows, row, *choice, 0);
        }
        return rows;
    }

    Result<Rows> dynamicRowsOf(const std::string& path)
    {
        if (!m_setup.mapFile.empty())
            return fail(Text::tr("this scenario makes its own map from patches, so it cannot be "
                                 "asked on another"),
                        path);
        auto scenario = openDynamicScenario(path);
        PATHSCOPE_TRY(scenario);
        const std::size_t map = m_maps.add(std::move(scenario->history), scenario->patchFile);
        Rows rows;
        for (const auto& [row, epoch] : scenario->queries) {
            sortInto(rows, row, map, epoch);
            PATHSCOPE_TRY(m_task.proceed());
        }
        return rows;
    }

    void sortInto(Rows& rows, const ScenarioRow& row, const BenchMaps::Choice& map,
                  std::size_t epoch)
    {
        const BenchQuery query{.row = row.index,
                               .bucket = row.bucket,
                               .map = map.value_or(0),
                               .start = row.start,
                               .goal = row.goal,
                               .expectedCost = row.cost,
                               .isCostRounded = true,
                               .line = row.line,
                               .epoch = epoch};
        const auto checked =
            map.and_then([&](std::size_t) { return m_queryMaps.problemOf(query).checkEnds(); });
        if (checked)
            rows.good.push_back(query);
        else
            rows.skipped.add({checked.error().cause, {}, row.line});
    }

    /// Gives the sweep's next query its hash, and says whether it falls to this shard.
    bool deal(BenchQuery& query)
    {
        Digest digest;
        digest.add(m_maps.hashAt(query.map, query.epoch), toText(query.start), toText(query.goal));
        if (query.isCostRounded)
            digest.add(query.bucket, query.expectedCost);
        if (query.roster)
            digest.add(query.hash);
        query.hash = shortHash(digest.hex());
        m_sweep.add(query.scenario, query.row, query.hash);
        return int(m_plan.sweepSize++ % m_setup.shardCount) == m_setup.shard - 1;
    }

    BenchPlan& m_plan;
    const BenchSetup& m_setup;
    BenchMaps& m_maps;
    const Task& m_task;
    QueryMaps m_queryMaps;
    TrueCosts m_trueCosts;
    Digest m_sweep;
};

} // namespace

Problem BenchPlan::problemOf(const BenchQuery& query) const
{
    return QueryMaps(*this).problemOf(query);
}

Result<BenchPlan> planBench(const BenchSetup& setup, const std::optional<Problem>& openMap,
                            const Task& task)
{
    const auto files = scenarioFiles(
        setup.scenarios, setup.randomQueries > 0 && !openMap && setup.mapFile.empty(), task);
    PATHSCOPE_TRY(files);
    BenchPlan plan{setup};
    plan.files = plan.setup.scenarios = *files;
    const auto anchor = [](std::string& path) {
        path = path.empty() ? path : absolutePathOf(path);
    };
    anchor(plan.setup.mapFile);
    plan.setup.opening.forEachPath(anchor);
    if (setup.sensor) // No map tells longer ranges apart, and the record cannot hold infinity.
        plan.setup.sensor = std::min(*setup.sensor, 2.0 * Map::longestSide);

    BenchMaps maps(plan, task);
    Planner planner(plan, maps, task);
    const std::vector<ScenarioName> names = namesOfScenarios(*files);
    const auto addRandom = [&](const Result<std::size_t>& map, const ScenarioName& name) {
        return map.and_then(
            [&](std::size_t index) { return planner.addRandomQueries(index, name); });
    };
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string& file = (*files)[index];
        if (!isMapFile(file))
            PATHSCOPE_TRY(planner.addScenario(file, names[index]));
        else if (setup.randomQueries > 0)
            PATHSCOPE_TRY(inFile(file, addRandom(maps.addFile(file), names[index])));
        else
            return fail(Text::tr("this is a map, so it needs a number of random queries"), file);
    }
    if (setup.randomQueries > 0 && (openMap || !setup.mapFile.empty()))
        PATHSCOPE_TRY(addRandom(
            openMap ? maps.add(*openMap, fileNameOf(setup.mapFile)) : maps.addFile(setup.mapFile),
            {setup.agentCounts.empty() ? fmt::format("random-{}", setup.seed) : "random"}));
    else if (setup.randomQueries > 0 && std::ranges::none_of(*files, isMapFile))
        return fail(Text::tr("random queries need a map"));
    plan.sweep = planner.sweep();
    return plan;
}

} // namespace pathscope
