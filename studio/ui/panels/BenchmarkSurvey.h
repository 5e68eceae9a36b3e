#pragma once

#include "bench/SummaryColumns.h"

namespace pathscope {

/// A benchmark's results at one moment, with what the panel must know to offer its choices. Making
/// one reads every row, so it is work for a job.
struct BenchmarkSurvey
{
    static constexpr const char* pooledParameter = "seed";

    BenchResults results;
    std::vector<Metric> metrics;
    std::vector<SummaryColumn> columns;
    std::vector<std::string> usualColumns;
    std::vector<std::string> series;
    std::vector<std::string> pooledSeries;
    std::size_t badRows = 0;
    bool isOfAgents = false;

    static std::shared_ptr<const BenchmarkSurvey> of(BenchResults results);

    bool hasSeeds() const { return pooledSeries.size() < series.size(); }
};

using SurveyPointer = std::shared_ptr<const BenchmarkSurvey>;

} // namespace pathscope
