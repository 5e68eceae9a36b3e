#include "bench/SummaryColumns.h"

#include "base/Strings.h"
#include "formats/Sheet.h"
#include "trace/WalkState.h"

#include <numeric>

namespace pathscope {

namespace {

using Best = SummaryColumn::Best;
using Values = std::span<const double>;

struct Statistic
{
    std::string id;
    std::string name;
    std::function<double(Values sorted)> of;
};

double geometricMeanOf(Values values)
{
    std::vector<double> logarithms;
    for (const double value : values)
        logarithms.push_back(std::log(value));
    return std::exp(meanOf(logarithms));
}

Result<Statistic> statisticOf(const std::string& id)
{
    const auto at = [](double share) {
        return [share](Values sorted) { return percentile(sorted, share); };
    };
    const auto total = [](Values values) {
        return values.empty() ? noValue : std::reduce(values.begin(), values.end());
    };
    const std::array<Statistic, 6> named{{{"median", Text::tr("Median"), at(0.5)},
                                          {"mean", Text::tr("Mean"), meanOf},
                                          {"geomean", Text::tr("Geom. mean"), geometricMeanOf},
                                          {"min", Text::tr("Min."), at(0)},
                                          {"max", Text::tr("Max."), at(1)},
                                          {"sum", Text::tr("Total"), total}}};
    if (const auto* const found = std::ranges::find(named, id, &Statistic::id);
        found != named.end())
        return *found;
    const double percent =
        id.starts_with('p') ? parseNumber<double>(id.substr(1)).value_or(-1) : -1;
    if (percent >= 0 && percent <= 100)
        return Statistic{id, 'P' + id.substr(1), at(percent / 100)};
    return fail(Text::tr("{0} is not one of {1}", excerpt(id),
                         "median, mean, geomean, min, max, sum, p90 (p0 … p100)"));
}

SummaryColumn columnOf(const Statistic& statistic, const Metric& metric)
{
    // Times are what a table is about unless it says otherwise.
    return {statistic.id + ':' + metric.id,
            metric.id == timeMetric().id ? statistic.name : statistic.name + ' ' + metric.name,
            [statistic, metric](Sample& sample) {
                const double value = statistic.of(sample.sortedValues(metric));
                const bool isTotal = statistic.id == "sum" && !metric.isOfMap;
                return Estimate{isTotal ? sample.perVariant(value) : value};
            },
            Best::Least,
            metric.unit,
            metric.digits};
}

/// The counts and the speed-up.
std::vector<SummaryColumn> namedColumns()
{
    const auto counting = [](auto holds) {
        return [holds](const Sample& sample) {
            return Estimate{sample.perVariant(double(std::ranges::count_if(sample.rows(), holds)))};
        };
    };
    std::vector<SummaryColumn> columns;
    for (const Verdict verdict :
         {Verdict::Optimal, Verdict::Suboptimal, Verdict::Legal, Verdict::Wrong, Verdict::Failed})
        columns.push_back(
            {std::string(idOf(verdict)), nameOf(verdict),
             counting([verdict](const BenchRow* row) { return row->verdict == verdict; }),
             verdict == Verdict::Optimal ? Best::Most : Best::None});
    columns.insert(
        columns.end(),
        {{"stopped", Text::tr("Stopped"), counting(&BenchRow::wasStopped)},
         {"rows", Text::tr("Rows"), counting([](const BenchRow*) { return true; })},
         {"success", Text::tr("Success %"),
          [](const Sample& sample) { return Estimate{100 * sample.success()}; }, Best::Most},
         {"speed_up", Text::tr("Speed-up"), &Sample::speedUp, Best::Most, Unit::Plain, 3, true}});
    return columns;
}

std::optional<SummaryColumn> namedColumn(std::string_view id)
{
    const auto columns = namedColumns();
    std::string name = Sheet::columnOf(id);
    std::ranges::replace(name, '-', '_');
    const auto found =
        std::ranges::find(columns, name == "speedup" ? "speed_up" : name, &SummaryColumn::id);
    return found == columns.end() ? std::nullopt : std::optional(*found);
}

/// The ids of a statistic and a metric.
std::pair<std::string, std::string_view> partsOf(std::string_view id)
{
    const std::size_t colon = id.find(':');
    if (colon == std::string_view::npos)
        return {"median", trimmed(id)};
    return {lowered(trimmed(id.substr(0, colon))), trimmed(id.substr(colon + 1))};
}

} // namespace

const std::vector<double>& Sample::sortedValues(const Metric& metric)
{
    const auto [known, isNew] = m_values.try_emplace(metric.id);
    if (isNew)
        known->second = sortedValuesOf(metric, rows());
    return known->second;
}

double Sample::success() const
{
    // A program is not even started for a query that begins on its goal, so that has no time.
    const auto isAnswer = [](const BenchRow* row) { return row->verdict < Verdict::Wrong; };
    return double(std::ranges::count_if(rows(), isAnswer)) / double(rows().size());
}

Sample::LogTimes Sample::logTimes() const
{
    constexpr double clockTick = 1e-9;
    LogTimes times(rows().size());
    for (const BenchRow* row : rows()) {
        if (!row->isAcceptable())
            continue;
        auto& [mean, count] = times[row->queryKey()];
        mean += (std::log(std::max(row->searchSeconds.value(), clockTick)) - mean) / ++count;
    }
    return times;
}

Estimate Sample::speedUp()
{
    std::optional<LogTimes>& theirs = m_baseline->m_logTimes;
    if (!theirs)
        theirs = m_baseline->logTimes();
    if (m_baseline == this)
        return {theirs->empty() ? noValue : 1};
    std::vector<double> differences;
    for (const auto& [query, own] : logTimes()) {
        if (const auto other = theirs->find(query); other != theirs->end())
            differences.push_back(other->second.first - own.first);
    }
    const Estimate mean = estimateOfMean(differences);
    return {std::exp(mean.value), std::exp(mean.low), std::exp(mean.high)};
}

Result<> checkSummaryColumn(std::string_view id)
{
    return statisticOf(partsOf(id).first).map([](auto&&) {});
}

std::string_view metricIdIn(std::string_view column)
{
    return namedColumn(column) ? std::string_view() : partsOf(column).second;
}

Result<std::vector<SummaryColumn>> summaryColumnsOf(const BenchRows& rows,
                                                    const std::vector<std::string>& ids)
{
    if (ids.empty())
        return usualColumnsOf(rows);
    std::vector<SummaryColumn> columns;
    for (const std::string& id : ids) {
        if (const auto named = namedColumn(id)) {
            columns.push_back(*named);
            continue;
        }
        const auto statistic = statisticOf(partsOf(id).first);
        PATHSCOPE_TRY(statistic);
        const auto metric = findMetric(rows, metricIdIn(id));
        PATHSCOPE_TRY(metric);
        columns.push_back(columnOf(*statistic, *metric));
    }
    return columns;
}

std::vector<SummaryColumn> usualColumnsOf(const BenchRows& rows)
{
    const std::vector<Metric> metrics = allMetricsOf(rows);
    const auto column = [&](const char* statistic, const char* metric) {
        return columnOf(statisticOf(statistic).value(),
                        *std::ranges::find(metrics, metric, &Metric::id));
    };
    if (areOfAgents(rows))
        return {namedColumn("success").value(),  namedColumn("wrong").value(),
                namedColumn("failed").value(),   column("median", "search_seconds"),
                column("max", "search_seconds"), column("mean", "cost"),
                column("mean", "cost_ratio"),    column("mean", "makespan")};
    std::vector<SummaryColumn> columns;
    for (const char* id : {"optimal", "suboptimal", "wrong", "failed"})
        columns.push_back(namedColumn(id).value());
    for (const char* statistic : {"median", "p90", "p99"})
        columns.push_back(column(statistic, "search_seconds"));
    columns.push_back(column("median", "expanded"));
    columns.push_back(namedColumn("speed_up").value());
    columns.emplace_back(column("median", "prepare_seconds")).title = Text::tr("Prepare");

    const auto addIfAny = [&](auto holds, SummaryColumn wanted) {
        if (std::ranges::any_of(rows, holds))
            columns.push_back(std::move(wanted));
    };
    addIfAny([](const BenchRow& row) { return row.verdict == Verdict::Legal; },
             namedColumn("legal").value());
    addIfAny(&BenchRow::wasStopped, namedColumn("stopped").value());
    addIfAny([](const BenchRow& row) { return row.ratioOf(row.cost).value_or(1) != 1; },
             column("mean", "cost_ratio"));
    addIfAny([](const BenchRow& row) { return !row.solutions.empty(); },
             column("median", "first_seconds"));
    for (const char* counted : {"re_expansions", "peak_frontier"})
        addIfAny([](const BenchRow& row) { return row.reExpansions.has_value(); },
                 column("median", counted));
    const auto isWalk = [](const BenchRow& row) {
        return std::ranges::count(row.measures, walking::longestReplan, &Measurement::name) > 0;
    };
    if (std::ranges::none_of(rows, isWalk))
        return columns;
    for (const auto& [statistic, id] : {std::pair{"median", walking::walked},
                                        {"median", walking::replans},
                                        {"max", walking::longestReplan}}) {
        if (const auto metric = findMetric(rows, id))
            columns.push_back(columnOf(statisticOf(statistic).value(), *metric));
    }
    return columns;
}

std::vector<SummaryColumn> offeredColumnsOf(const BenchRows& rows)
{
    std::vector<SummaryColumn> columns = usualColumnsOf(rows);
    const auto offer = [&](const SummaryColumn& column) {
        if (std::ranges::count(columns, column.id, &SummaryColumn::id) == 0)
            columns.push_back(column);
    };
    std::ranges::for_each(namedColumns(), offer);
    for (const Metric& metric : metricsOf(rows)) {
        for (const char* statistic : {"median", "mean", "max"})
            offer(columnOf(statisticOf(statistic).value(), metric));
    }
    return columns;
}

} // namespace pathscope
