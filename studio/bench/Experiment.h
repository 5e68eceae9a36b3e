// All that a benchmark is asked to do, as a file and as a command.
#pragma once

#include "bench/PlotSettings.h"

namespace pathscope {

/// The files that are made from a benchmark's rows.
struct Report
{
    struct Plot
    {
        PlotSettings settings; ///< what it leaves open is as in the tables
        std::string path;
    };

    std::optional<Grouping> grouping; ///< by default none, but many agents go by their number
    std::string pooled;               ///< as in Arrangement
    std::vector<std::string> columns; ///< of its tables; empty for the usual ones
    Paths tables;
    std::vector<Plot> plots;

    Paths files() const;
    /// Whether it shows what only a benchmark that counts events has.
    bool needsCounting() const;
    Arrangement arrangementFor(const BenchRows& rows) const;
    PlotSettings settingsOf(const Plot& plot) const;
};

struct Experiment
{
    BenchSetup setup;
    std::vector<Entrant> entrants;
    std::vector<std::string> assignments; ///< NAME=VALUE, for each algorithm that has the parameter
    std::string interpreter;
    BenchOptions options;
    std::string csvPath; ///< may be empty
    Report report;
};

/// From an experiment's file, whose paths are taken from its own folder, or from the record beside
/// some results. Nothing is loaded or run.
Result<Experiment> openExperiment(const std::string& path);
/// Paths are written from the file's folder, so that the two can be moved together.
Result<> saveExperiment(const Experiment& experiment, const std::string& path);

/// For a POSIX shell.
std::string commandOf(const Experiment& experiment);

/// With each of its paths changed, and each word of a program's command that `isPath`.
Experiment withPaths(Experiment experiment, const std::function<std::string(std::string)>& change,
                     const std::function<bool(const std::string&)>& isPath);

} // namespace pathscope
