#pragma once

#include "bench/BenchPlan.h"
#include "formats/Opened.h"

#include <map>

namespace pathscope {

/// Finds and opens a plan's maps, each of them once. Maps are known by their place in the plan.
class BenchMaps
{
public:
    BenchMaps(BenchPlan& plan, const Task& task)
        : m_plan(plan)
        , m_task(task)
    {}

    std::size_t add(Problem problem, std::string name = {});
    std::size_t add(MapHistory history, const std::string& patchFile);
    Result<std::size_t> addFile(const std::string& path);

    /// Of the map as it is then, so later changes do not bear on it.
    const std::string& hashAt(std::size_t map, std::size_t epoch) const;

    /// The map that a scenario's row is for, or why the row has none.
    using Choice = Result<std::size_t>;
    /// Fails only if a map cannot be read.
    Result<Choice> chooseFor(const std::string& scenarioPath, const ScenarioRow& row);

private:
    Result<const Opened*> open(const std::string& path);
    Result<Choice> search(const std::string& scenarioPath, const ScenarioRow& row);
    void note(const std::string& text);

    BenchPlan& m_plan;
    const Task& m_task;
    std::map<std::string, Opened> m_opened; ///< also those that no row turned out to be for
    std::map<std::string, std::size_t> m_added;
    std::map<std::size_t, std::vector<std::string>> m_epochHashes;
    std::map<std::tuple<std::string, std::string, int, int>, Choice> m_choices;
};

} // namespace pathscope
