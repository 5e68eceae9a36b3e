#include "bench/BenchSummary.h"

namespace pathscope {

namespace {

std::string figure(double value)
{
    if (!std::isfinite(value))
        return "-";
    return value >= 1000 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
}

double speedUp(std::span<const BenchRow> rows, const std::string& baseline,
               const std::string& algorithm)
{
    constexpr double clockTick = 1e-9;
    const auto pairs = pairedRows(rows, baseline, algorithm);
    double logSum = 0;
    for (const auto& [base, own] : pairs)
        logSum += std::log(std::max(base->searchSeconds.value(), clockTick)
                           / std::max(own->searchSeconds.value(), clockTick));
    return std::exp(logSum / double(pairs.size()));
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return percentile(values, 0.5);
}

/// Each map counts once, however many instances were prepared for it.
double prepareSecondsOf(std::span<const BenchRow> rows, const std::string& algorithm)
{
    std::map<std::string_view, std::vector<double>> timesOfMap;
    for (const BenchRow& row : rows) {
        if (row.algorithm == algorithm && row.prepareSeconds)
            timesOfMap[row.mapHash].push_back(*row.prepareSeconds);
    }
    std::vector<double> medians;
    medians.reserve(timesOfMap.size());
    for (const auto& [map, times] : timesOfMap)
        medians.push_back(medianOf(times));
    return medianOf(medians);
}

} // namespace

std::vector<std::string> algorithmsIn(const BenchResults& results)
{
    std::vector<std::string> labels;
    std::ranges::transform(results.record.algorithms, std::back_inserter(labels),
                           &BenchRecord::Entry::label);
    for (const BenchRow& row : results.rows) {
        if (std::ranges::count(labels, row.algorithm) == 0)
            labels.push_back(row.algorithm);
    }
    return labels;
}

bool isAcceptable(const BenchRow& row)
{
    return row.verdict < Verdict::Wrong && row.searchSeconds;
}

std::vector<std::pair<const BenchRow*, const BenchRow*>>
pairedRows(std::span<const BenchRow> rows, const std::string& first, const std::string& second)
{
    std::map<BenchRow::QueryKey, const BenchRow*> firstRows;
    for (const BenchRow& row : rows) {
        if (row.algorithm == first && isAcceptable(row))
            firstRows[row.queryKey()] = &row;
    }
    std::vector<std::pair<const BenchRow*, const BenchRow*>> pairs;
    for (const BenchRow& row : rows) {
        if (row.algorithm != second || !isAcceptable(row))
            continue;
        if (const auto match = firstRows.find(row.queryKey()); match != firstRows.end())
            pairs.emplace_back(match->second, &row);
    }
    return pairs;
}

double percentile(std::span<const double> sorted, double share)
{
    if (sorted.empty())
        return std::numeric_limits<double>::quiet_NaN();
    const double place = share * double(sorted.size() - 1);
    return std::lerp(sorted[std::size_t(place)], sorted[std::size_t(std::ceil(place))],
                     place - std::floor(place));
}

Table summaryOf(const BenchResults& results)
{
    Table table{{Text::tr("Algorithm"), Text::tr("Optimal"), Text::tr("Suboptimal"),
                 Text::tr("Wrong"), Text::tr("Failed"), Text::tr("Median ms"), Text::tr("P90 ms"),
                 Text::tr("P99 ms"), Text::tr("Median expanded"), Text::tr("Speed-up"),
                 Text::tr("Prepare ms"), Text::tr("Legal"), Text::tr("Stopped")}};
    const std::vector<std::string> labels = algorithmsIn(results);
    for (const std::string& label : labels) {
        std::map<Verdict, std::size_t> verdicts;
        std::size_t stopped = 0;
        std::vector<double> times;
        std::vector<double> expansions;
        for (const BenchRow& row : results.rows) {
            if (row.algorithm != label)
                continue;
            ++verdicts[row.verdict];
            stopped += std::size_t(row.wasStopped);
            if (isAcceptable(row)) {
                times.push_back(row.searchSeconds.value_or(0) * 1000);
                expansions.push_back(double(row.expanded));
            }
        }
        std::ranges::sort(times);

        TableRow& row = table.rows.emplace_back(1, label);
        for (const Verdict verdict :
             {Verdict::Optimal, Verdict::Suboptimal, Verdict::Wrong, Verdict::Failed})
            row.push_back(std::to_string(verdicts[verdict]));
        for (const double value :
             {percentile(times, 0.5), percentile(times, 0.9), percentile(times, 0.99),
              medianOf(expansions), speedUp(results.rows, labels.front(), label),
              prepareSecondsOf(results.rows, label) * 1000})
            row.push_back(figure(value));
        row.push_back(std::to_string(verdicts[Verdict::Legal]));
        row.push_back(std::to_string(stopped));
    }
    table.notes = results.record.notes();
    table.warnings = results.warnings();
    return table;
}

} // namespace pathscope
