// Maps and runs for tests, through the real runner and plugins.
#pragma once

#include "io/Opening.h"
#include "solvers/Catalogue.h"
#include "solvers/Search.h"
#include "support/Support.h"

namespace pathscope::testing {

Problem mazeOf(std::string_view text);
Problem openProblem(const QString& path);
Algorithm algorithmOf(const QString& specification);
/// The installed plugins that take a single query.
std::vector<CatalogueEntry> pathPlugins();
/// A bundled algorithm's id, with the parameters for a test that runs it hundreds of times.
QString quickly(const std::string& id);
/// Without the second, unrecorded search that record() makes for its timing.
RunPointer recordOnce(const Algorithm& algorithm, const Problem& problem);
RunPointer recordRun(const QString& specification, const Problem& problem,
                     const Limits& limits = {});

} // namespace pathscope::testing
