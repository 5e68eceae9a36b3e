#pragma once

#include "document/Benchmark.h"
#include "document/Playback.h"
#include "document/Scheduler.h"
#include "ui/Actions.h"
#include "ui/files/SaveFlow.h"

namespace pathscope {

struct BenchmarkCommands
{
    BenchmarkCommands(Actions& actions, Benchmark& benchmark, const AlgorithmLibrary& library,
                      Document& document, Playback& playback, const Saver& saver, SaveFlow& saving,
                      Activities& activities);

    QAction* create;
    QAction* cancel;
    QAction* exportResults; ///< the panel carries it out, since it knows what is on show
    /// Asks for a new benchmark of these scenarios, once the algorithms are known.
    std::function<void(const QStringList& scenarios)> createFor;
    /// The same for an experiment's file, which runs nothing until the user says so.
    std::function<void(const QString& path)> openExperiment;
    std::function<void(const std::vector<std::string>& paths)> openResults;
    /// Replaces the document with the row's search, at its first fault.
    std::function<void(const BenchRow& row)> openRow;
};

} // namespace pathscope
