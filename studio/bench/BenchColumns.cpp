#include "bench/BenchColumns.h"

#include "formats/Sheet.h"

namespace pathscope {

namespace {

constexpr std::array<std::string_view, BenchColumns::FixedCount> fixedNames{"scenario",
                                                                            "row",
                                                                            "bucket",
                                                                            "algorithm",
                                                                            "status",
                                                                            "cost",
                                                                            "expected_cost",
                                                                            "verdict",
                                                                            "expanded",
                                                                            "generated",
                                                                            "search_seconds",
                                                                            "cost_ratio",
                                                                            "peak_bytes",
                                                                            "agents",
                                                                            "makespan",
                                                                            "lower_bound",
                                                                            "prepare_seconds",
                                                                            "prepare_bytes",
                                                                            "re_expansions",
                                                                            "peak_frontier",
                                                                            "first_seconds",
                                                                            "first_cost",
                                                                            "solutions",
                                                                            "map",
                                                                            "folder",
                                                                            "map_hash",
                                                                            "query_hash",
                                                                            "algorithm_hash",
                                                                            "faulty_scenario_cost",
                                                                            "stopped",
                                                                            "message"};

std::string finiteOrBlank(std::optional<double> value)
{
    if (!value || !std::isfinite(*value))
        return {};
    // Counts keep all their digits.
    return fmt::format("{:.{}g}", *value, *value == std::floor(*value) ? 16 : 10);
}

std::string curveText(const std::vector<TimedCost>& curve)
{
    std::string text;
    for (const TimedCost& point : curve)
        text += fmt::format("{}{:.6g}:{:.10g}", text.empty() ? "" : " ", point.seconds, point.cost);
    return text;
}

} // namespace

std::string_view BenchColumns::nameOf(Fixed column)
{
    return fixedNames.at(column);
}

std::string BenchColumns::columnOfMeasure(const std::string& name)
{
    return std::ranges::count(fixedNames, Sheet::columnOf(name)) > 0 ? "measure_" + name : name;
}

BenchColumns::BenchColumns(const BenchRows& rows)
{
    for (const BenchRow& row : rows)
        admit(row);
}

bool BenchColumns::admit(const BenchRow& row)
{
    const std::pair before(m_measures.size(), m_hasAgents);
    m_hasAgents = m_hasAgents || row.agents > 0;
    for (const Measurement& measure : row.measures) {
        if (m_measures.size() < mostMeasures
            && std::ranges::find(m_measures, measure.name) == m_measures.end())
            m_measures.push_back(measure.name);
    }
    return std::pair(m_measures.size(), m_hasAgents) != before;
}

TableRow BenchColumns::arranged(TableRow fixed, const TableRow& measures) const
{
    fixed.insert(fixed.begin() + PrepareSeconds, measures.begin(), measures.end());
    if (!m_hasAgents)
        fixed.erase(fixed.begin() + Agents, fixed.begin() + PrepareSeconds);
    return fixed;
}

TableRow BenchColumns::header() const
{
    return arranged({fixedNames.begin(), fixedNames.end()}, m_measures);
}

TableRow BenchColumns::fieldsOf(const BenchRow& row) const
{
    const TimedCost first = row.firstSolution().value_or(TimedCost{infiniteCost, infiniteCost});
    TableRow fields{row.scenario,
                    std::to_string(row.row),
                    std::to_string(row.bucket),
                    row.algorithm,
                    std::string(idOf(row.status)),
                    finiteOrBlank(row.cost),
                    finiteOrBlank(row.expectedCost),
                    std::string(idOf(row.verdict)),
                    std::to_string(row.expanded),
                    std::to_string(row.generated),
                    finiteOrBlank(row.searchSeconds),
                    finiteOrBlank(row.ratioOf(row.cost)),
                    finiteOrBlank(row.peakBytes),
                    finiteOrBlank(row.agentCount()),
                    finiteOrBlank(row.makespan),
                    finiteOrBlank(row.lowerBound()),
                    finiteOrBlank(row.prepareSeconds),
                    finiteOrBlank(row.prepareBytes),
                    finiteOrBlank(row.reExpansions),
                    finiteOrBlank(row.peakFrontier),
                    finiteOrBlank(first.seconds),
                    finiteOrBlank(first.cost),
                    curveText(row.solutions),
                    row.map,
                    row.folder,
                    row.mapHash,
                    row.queryHash,
                    row.algorithmHash,
                    finiteOrBlank(row.faultyScenarioCost),
                    row.wasStopped ? "1" : "0",
                    row.message};
    TableRow measures;
    for (const std::string& name : m_measures) {
        const auto measure = std::ranges::find(row.measures, name, &Measurement::name);
        measures.push_back(measure == row.measures.end() ? "" : finiteOrBlank(measure->value));
    }
    return arranged(std::move(fields), measures);
}

} // namespace pathscope
