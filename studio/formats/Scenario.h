// The scenarios of the Moving AI benchmarks.
#pragma once

#include "formats/LineReader.h"
#include "grid/Problem.h"

namespace pathscope {

struct ScenarioRow
{
    std::uint64_t line = 0;
    int index = 0; ///< from 0. Bad rows count, so that mending one renumbers no other
    int bucket = 0;
    std::string map;
    Point mapSize;
    Point start;
    Point goal;
    double cost = 0; ///< infinite where there is no path

    /// Fails unless the map has the size that the row gives. The error names no file.
    Result<> checkFits(const Map& found) const;
};

struct SkippedRows
{
    std::size_t count = 0;
    Error first;

    void add(Error error)
    {
        if (++count == 1 || error.line < first.line)
            first = std::move(error);
    }
};

struct Scenario
{
    std::vector<ScenarioRow> rows;
    SkippedRows skipped;
};

Result<Scenario> readScenario(LineReader& lines);
Result<Scenario> openScenario(const std::string& path);

/// A row for each agent. Their costs are 0 unless they are given; solvers work out their own.
std::string scenarioOfAgents(const Problem& problem, const std::string& mapName,
                             std::span<const int> costs = {});

/// The files that may be the map that a row names, the likeliest first. Scenarios often name a
/// folder that does not exist, or that holds the map at another size.
std::vector<std::string> findScenarioMaps(const std::string& scenarioPath,
                                          const std::string& mapName);

} // namespace pathscope
