// Modal dialogs. Those that ask return nothing if the user cancels.
#pragma once

#include "document/Benchmark.h"
#include "grid/generators/Generators.h"
#include "ui/files/OnScreen.h"

namespace pathscope {

class ExportFlow;

std::optional<Problem> askNewMap(QWidget& parent);
/// The new map's place in the cells of the old.
std::optional<Area> askResize(QWidget& parent, const Map& map);

struct GeneratorChoice
{
    std::string_view id;
    GeneratorOptions options;
};

std::optional<GeneratorChoice> askGenerate(QWidget& parent, const Theme& theme);
/// Agents for the open map, or a scenario's with its own map.
std::optional<Problem> askAgents(QWidget& parent, const Problem& open, const Theme& theme);
/// What a new benchmark starts out from.
struct BenchmarkStart
{
    static constexpr int usualRandomQueries = 100;

    Experiment experiment;
    std::vector<Algorithm> algorithms; ///< that are loaded
    std::string interpreter;           ///< that the user has chosen
    Problem map;                       ///< for random queries
    std::string mapFile;               ///< if a file holds just that map
};
std::optional<Benchmark::Request> askBenchmark(QWidget& parent, BenchmarkStart start);

void editCostTable(QWidget& parent, Document& document);
/// Each of `waysToAdd` gets a button.
void managePlugins(QWidget& parent, AlgorithmLibrary& library, const QList<QAction*>& waysToAdd);
void showHelp(QWidget& parent, const QList<QAction*>& commands, const AlgorithmLibrary& library);
void showAbout(QWidget& parent);

void askExport(QWidget& parent, const OnScreen& screen, MediaFormat format, ExportFlow& exporting);

} // namespace pathscope
