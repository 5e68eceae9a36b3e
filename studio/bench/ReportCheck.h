#pragma once

#include "bench/Batch.h"

namespace pathscope {

/// Looks, before any work, for columns of the report that no row will have. Algorithms do not
/// declare their measures, so each is tried briefly on one query. A user's own may report a measure
/// only for some queries, so then this gives a warning instead of failing.
Result<Notes> checkReportColumns(const Batch& batch, const BenchRows& resumed, const Task& task);

} // namespace pathscope
