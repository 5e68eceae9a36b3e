// Which queries a benchmark asks.
#pragma once

#include "base/Task.h"
#include "bench/ScenarioFiles.h"
#include "formats/DynamicScenario.h"
#include "io/OpenOptions.h"

#include <map>

namespace pathscope {

struct BenchSetup
{
    std::vector<std::string> scenarios; ///< files, or folders of them; maps, for random queries
    std::string mapFile;                ///< instead of the maps that the scenarios name
    int randomQueries = 0;              ///< drawn on each of those maps, and on `mapFile`
    std::uint64_t seed = 1;
    int sample = 0; ///< evenly spaced rows of each scenario; 0 for all
    int shard = 1;
    int shardCount = 1;
    std::optional<bool> diagonals; ///< instead of each map's own rule
    OpenOptions opening;           ///< for every map that is read from a file
    std::optional<double> sensor;  ///< makes each query a walk; instead of a project's own
    /// In rising order. With any, a scenario gives a query of its first rows for each, and a random
    /// query is a scattering of agents.
    std::vector<int> agentCounts;
};

struct BenchQuery
{
    std::string scenario;
    int row = 0;    ///< from 0; of many agents, the last that they take
    int bucket = 0; ///< of many agents, their number
    std::size_t map = 0;
    Point start;
    Point goal;
    /// Infinite where there is no path; of a plan, a lower bound. NaN if it takes a search, which
    /// is left until the query is run: a shard, or a resumed batch, needs few of them.
    double expectedCost = 0;
    bool isCostRounded = false; ///< as in a scenario file, unlike a cost that we worked out
    std::string hash;       ///< of the map, the rules, the ends, and what the scenario says of them
    std::uint64_t line = 0; ///< in the scenario's file, if it has one
    std::string folder;
    std::size_t epoch = 0; ///< in its map's history, if that has one
    int agentCount = 0;    ///< from the front of the roster, in place of the start and the goal
    std::shared_ptr<const std::vector<Agent>> roster;
};

struct BenchPlan
{
    BenchSetup setup; ///< with folders expanded, and paths absolute
    std::vector<Problem> maps;
    std::map<std::size_t, MapHistory> histories; ///< of those that change between queries
    std::vector<std::string> mapHashes;          ///< of each one's content and rules
    std::vector<std::string> mapNames;           ///< empty for one that came from no file
    std::vector<BenchQuery> queries;
    std::size_t sweepSize = 0; ///< the queries of all the shards
    SkippedRows skipped;       ///< of all the scenarios, whether or not they are sampled
    Notes notes;               ///< the guesses that were made in finding and opening the maps
    Paths files;               ///< all that were read
    std::string sweep; ///< a hash of the queries of all the shards, which therefore share it

    /// On the map of its time. For many queries, QueryMaps is quicker.
    Problem problemOf(const BenchQuery& query) const;
    /// Whether one instance must answer all the map's queries, in order, to hear of its changes.
    bool isSequence(std::size_t map) const
    {
        return histories.contains(map) && !maps[map].isWalk();
    }
};

/// `openMap`, if given, stands in for the setup's map file.
Result<BenchPlan> planBench(const BenchSetup& setup, const std::optional<Problem>& openMap,
                            const Task& task);

} // namespace pathscope
