// A benchmark's rows as CSV, with its record beside them.
#pragma once

#include "bench/BenchRecord.h"
#include "bench/BenchRows.h"

namespace pathscope {

struct BenchResults
{
    BenchRows rows;
    BenchRecord record;
    Notes notices; ///< of what neither the rows nor the record show

    /// All that a reader of the figures must know.
    Notes warnings() const;
};

/// Several files, such as a sweep's shards, as one. Of rows that repeat, the first is kept.
Result<BenchResults> openBenchResults(const std::vector<std::string>& paths);
/// The whole rows of a file that a batch may have been killed while writing.
Result<BenchResults> openInterruptedResults(const std::string& path);
/// If either the rows or the record cannot be written, both earlier files stay.
Result<> saveBenchResults(const BenchResults& results, const std::string& path);

} // namespace pathscope
