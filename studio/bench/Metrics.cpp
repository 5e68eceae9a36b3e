#include "bench/Metrics.h"

#include "base/Strings.h"
#include "bench/BenchColumns.h"
#include "bench/Statistics.h"
#include "formats/Sheet.h"
#include "trace/WalkState.h"

#include <map>
#include <set>

namespace pathscope {

namespace {

using Value = std::optional<double>;
using Column = BenchColumns::Fixed;

std::string idOfColumn(Column column)
{
    return std::string(BenchColumns::nameOf(column));
}

Value firstOf(const BenchRow& row, double TimedCost::* part)
{
    const auto first = row.firstSolution();
    return first ? (*first).*part : Value();
}

/// The algorithms that reported no event in any row, whose counts therefore mean nothing. For any
/// other, 0 is a count: a search that keeps its state may have nothing to do.
std::set<std::string> silentAlgorithmsOf(const BenchRows& rows)
{
    std::set<std::string> silent;
    std::set<std::string_view> heard;
    for (const BenchRow& row : rows) {
        if (row.expanded + row.generated > 0)
            heard.insert(row.algorithm);
        else
            silent.insert(row.algorithm);
    }
    std::erase_if(silent, [&](const std::string& label) { return heard.contains(label); });
    return silent;
}

std::vector<Metric> ownMetrics(const BenchRows& rows)
{
    const auto counted = [silent = silentAlgorithmsOf(rows)](auto count) {
        return [silent, count](const BenchRow& row) {
            return silent.contains(row.algorithm) ? Value() : Value(row.*count);
        };
    };
    return {
        timeMetric(),
        {idOfColumn(Column::Expanded), Text::tr("expanded"), counted(&BenchRow::expanded)},
        {idOfColumn(Column::Generated), Text::tr("generated"), counted(&BenchRow::generated)},
        {idOfColumn(Column::Cost), Text::tr("cost"),
         [](const BenchRow& row) { return row.cost == infiniteCost ? Value() : row.cost; },
         Unit::Plain, 5},
        {idOfColumn(Column::CostRatio), Text::tr("cost ratio"),
         [](const BenchRow& row) { return row.ratioOf(row.cost); }, Unit::Plain, 4},
        agentsMetric(),
        {idOfColumn(Column::Makespan), Text::tr("makespan"), &BenchRow::makespan},
        {idOfColumn(Column::LowerBound), Text::tr("lower bound"), &BenchRow::lowerBound,
         Unit::Plain, 5},
        {idOfColumn(Column::PeakBytes), Text::tr("peak memory"), &BenchRow::peakBytes, Unit::Bytes},
        {idOfColumn(Column::PrepareSeconds), Text::tr("time to prepare"), &BenchRow::prepareSeconds,
         Unit::Seconds, 3, true},
        {idOfColumn(Column::PrepareBytes), Text::tr("prepared memory"), &BenchRow::prepareBytes,
         Unit::Bytes, 3, true},
        {idOfColumn(Column::ReExpansions), Text::tr("re-expansions"),
         counted(&BenchRow::reExpansions)},
        {idOfColumn(Column::PeakFrontier), Text::tr("peak frontier"),
         counted(&BenchRow::peakFrontier)},
        {idOfColumn(Column::FirstSeconds), Text::tr("time to first solution"),
         [](const BenchRow& row) { return firstOf(row, &TimedCost::seconds); }, Unit::Seconds},
        {idOfColumn(Column::FirstCost), Text::tr("first cost"),
         [](const BenchRow& row) { return firstOf(row, &TimedCost::cost); }, Unit::Plain, 5}};
}

std::string titleOfMeasure(const std::string& name)
{
    const std::map<std::string_view, std::string> ofWalks{
        {walking::walked, Text::tr("distance walked")},
        {walking::replans, Text::tr("replans")},
        {walking::steps, Text::tr("time steps")},
        {walking::longestReplan, Text::tr("longest replan")}};
    return ofWalks.contains(name) ? ofWalks.at(name) : name;
}

Metric metricOfMeasure(const std::string& name)
{
    const auto valueOf = [name](const BenchRow& row) {
        const auto measure = std::ranges::find(row.measures, name, &Measurement::name);
        return measure == row.measures.end() ? Value() : measure->value;
    };
    const Unit unit = name.ends_with("_seconds")
                          ? Unit::Seconds
                          : (name.ends_with("_bytes") ? Unit::Bytes : Unit::Plain);
    return {name, titleOfMeasure(name), valueOf, unit, 3, name.starts_with(Measurement::preparing)};
}

bool hasValues(const Metric& metric, const BenchRows& rows)
{
    return std::ranges::any_of(
        rows, [&](const BenchRow& row) { return metric.valueOf(row).has_value(); });
}

} // namespace

Metric timeMetric()
{
    return {idOfColumn(Column::SearchSeconds), Text::tr("time"), &BenchRow::searchSeconds,
            Unit::Seconds};
}

Metric agentsMetric()
{
    return {idOfColumn(Column::Agents), Text::tr("agents"), &BenchRow::agentCount};
}

std::vector<Metric> allMetricsOf(const BenchRows& rows)
{
    std::vector<Metric> metrics = ownMetrics(rows);
    const BenchColumns columns(rows);
    std::ranges::transform(columns.measures(), std::back_inserter(metrics), metricOfMeasure);
    return metrics;
}

std::vector<Metric> metricsOf(const BenchRows& rows)
{
    std::vector<Metric> metrics = allMetricsOf(rows);
    std::erase_if(metrics, [&](const Metric& metric) { return !hasValues(metric, rows); });
    return metrics;
}

std::optional<Metric> metricWithId(const BenchRows& rows, std::string_view id)
{
    const std::vector<Metric> all = allMetricsOf(rows);
    auto found = std::ranges::find(all, id, &Metric::id);
    if (found == all.end())
        found = std::ranges::find(all, Sheet::columnOf(id),
                                  [](const Metric& metric) { return Sheet::columnOf(metric.id); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Result<Metric> findMetric(const BenchRows& rows, std::string_view id)
{
    const std::optional<Metric> found = metricWithId(rows, id);
    if (found && hasValues(*found, rows))
        return *found;
    if (found && needsCounting(found->id))
        return fail(Text::tr("no row has a value for {0}, which takes a benchmark that counts "
                             "events",
                             found->id));
    std::vector<std::string> ids;
    std::ranges::transform(metricsOf(rows), std::back_inserter(ids), &Metric::id);
    return fail(Text::tr("no row has a value for {0}; the columns with values are {1}", excerpt(id),
                         joined(ids)));
}

bool needsCounting(std::string_view id)
{
    const std::string column = Sheet::columnOf(id);
    return column == idOfColumn(Column::ReExpansions) || column == idOfColumn(Column::PeakFrontier);
}

std::vector<double> sortedValuesOf(const Metric& metric, std::span<const BenchRow* const> rows)
{
    std::vector<double> values;
    std::map<std::string_view, std::vector<double>> valuesOfMap;
    for (const BenchRow* row : rows) {
        // Preparing went well, even if the search then did not.
        const Value value = metric.isOfMap || row->isAcceptable() ? metric.valueOf(*row) : Value();
        if (value)
            (metric.isOfMap ? valuesOfMap[row->mapHash] : values).push_back(*value);
    }
    for (auto& [map, own] : valuesOfMap)
        values.push_back(medianOf(std::move(own)));
    std::ranges::sort(values);
    return values;
}

} // namespace pathscope
