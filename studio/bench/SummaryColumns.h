// What a summary can say of a series.
#pragma once

#include "bench/BenchGroups.h"
#include "bench/Metrics.h"
#include "bench/Statistics.h"

#include <unordered_map>

namespace pathscope {

/// A series within its group, with what several columns need worked out once.
class Sample
{
public:
    /// `baseline` is the group's first, or null for that one itself.
    Sample(const BenchSeries& series, Sample* baseline)
        : m_series(series)
        , m_baseline(baseline ? baseline : this)
    {}

    const std::vector<const BenchRow*>& rows() const { return m_series.rows; }
    /// A count or a total, shared out among the variants that are pooled.
    double perVariant(double total) const { return total / std::max(m_series.variantCount, 1); }
    const std::vector<double>& sortedValues(const Metric& metric);
    /// The share of its rows that are neither wrong nor failed.
    double success() const;
    /// The geometric mean of the baseline's time over its own, on the queries that both answered.
    Estimate speedUp();

private:
    /// For each query, the mean logarithm of its times: a pooled series has several.
    using LogTimes =
        std::unordered_map<BenchRow::QueryKey, std::pair<double, int>, BenchRow::KeyHash>;
    LogTimes logTimes() const;

    const BenchSeries& m_series;
    Sample* m_baseline;
    std::map<std::string, std::vector<double>> m_values;
    std::optional<LogTimes> m_logTimes;
};

struct SummaryColumn
{
    enum class Best { None, Least, Most };

    std::string id;    ///< such as "wrong", "speed_up" or "p90:expanded"
    std::string title; ///< in the user's language, without a unit
    std::function<Estimate(Sample&)> of;
    Best best = Best::None;
    Unit unit = Unit::Plain;
    int digits = 3;
    bool hasInterval = false;
};

/// An id is a count's, "speed_up", or [STATISTIC:]METRIC. This checks what it can without rows.
Result<> checkSummaryColumn(std::string_view id);
/// Empty for a count and the speed-up.
std::string_view metricIdIn(std::string_view column);
/// With no ids, it gives the usual ones.
Result<std::vector<SummaryColumn>> summaryColumnsOf(const BenchRows& rows,
                                                    const std::vector<std::string>& ids);
/// Those that a summary has unless others are chosen. The first are the same for any rows
/// but those of many agents.
std::vector<SummaryColumn> usualColumnsOf(const BenchRows& rows);
/// For a menu: the usual ones, and the median of each other metric that has values.
std::vector<SummaryColumn> offeredColumnsOf(const BenchRows& rows);

} // namespace pathscope
