// Maps and runs for tests, through the real runner and plugins.
#pragma once

#include "io/Opening.h"
#include "solvers/Catalogue.h"
#include "solvers/Search.h"
#include "support/Support.h"

namespace pathscope::testing {

Problem mazeOf(std::string_view text);
Problem openProblem(const QString& path);
/// `count` of a Moving AI scenario's queries that cost up to `dearest`, with 8 moves.
std::vector<Problem> sampleOfScenario(const QString& path, int count, double dearest, int seed);
Algorithm algorithmOf(const QString& specification);
/// The installed plugins that take a single query.
std::vector<CatalogueEntry> pathPlugins();
/// A bundled algorithm's id, with the parameters for a test that runs it hundreds of times.
QString quickly(const std::string& id);
/// A timed search, which records nothing.
Outcome solveUnrecorded(const Algorithm& algorithm, const Problem& problem,
                        const Limits& limits = {});
/// Without the second, unrecorded search that record() makes for its timing.
RunPointer recordOnce(const Algorithm& algorithm, const Problem& problem);
RunPointer recordRun(const QString& specification, const Problem& problem,
                     const Limits& limits = {});

} // namespace pathscope::testing
