#pragma once

#include "bench/BenchFiles.h"

namespace pathscope {

/// The algorithms' labels: in the recorded order, or else in that of the rows.
std::vector<std::string> algorithmsIn(const BenchResults& results);

/// The rows of two algorithms for each query that both answered acceptably.
std::vector<std::pair<const BenchRow*, const BenchRow*>>
pairedRows(std::span<const BenchRow> rows, const std::string& first, const std::string& second);

/// Whether a row's time and expansions belong in statistics.
bool isAcceptable(const BenchRow& row);

/// Interpolates between the two nearest of the sorted values. NaN if there are none.
double percentile(std::span<const double> sorted, double share);

/// A row for each algorithm. The speed-up is a geometric mean, against the first algorithm.
/// The time to prepare is that for one map: the median over the maps.
Table summaryOf(const BenchResults& results);

} // namespace pathscope
