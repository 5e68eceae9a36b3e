// The figures of a row that tables and plots can show.
#pragma once

#include "base/Units.h"
#include "bench/BenchRows.h"

namespace pathscope {

struct Metric
{
    std::string id;   ///< its column in the CSV file
    std::string name; ///< in the user's language, as it stands within a sentence
    std::function<std::optional<double>(const BenchRow&)> valueOf;
    Unit unit = Unit::Plain;
    int digits = 3;       ///< that tell its values apart
    bool isOfMap = false; ///< it comes from preparing, so a map's rows all repeat it
};

/// The search's time, which is the default wherever a metric is chosen.
Metric timeMetric();
/// The number of a row's agents.
Metric agentsMetric();
/// Ours, whether or not the rows have values for them, and then each of the rows' measures.
std::vector<Metric> allMetricsOf(const BenchRows& rows);
/// Those that any row has a value for.
std::vector<Metric> metricsOf(const BenchRows& rows);
/// Among all of them, however the id is spelt in capitals and spaces.
std::optional<Metric> metricWithId(const BenchRows& rows, std::string_view id);
/// Fails, with what can be chosen, unless a row has a value for it.
Result<Metric> findMetric(const BenchRows& rows, std::string_view id);

/// Whether only a benchmark that counts events has values for it.
bool needsCounting(std::string_view id);

/// In ascending order: one value for each acceptable row or, for a metric of maps, for each map.
std::vector<double> sortedValuesOf(const Metric& metric, std::span<const BenchRow* const> rows);

} // namespace pathscope
