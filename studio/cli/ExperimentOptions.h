#pragma once

#include "bench/Experiment.h"
#include "cli/SearchOptions.h"

namespace pathscope::cli {

/// The options of `bench` that an experiment's file can hold too. They override the file.
class ExperimentOptions
{
public:
    /// The app must outlive the call of experiment().
    void define(CLI::App& app);
    Result<Experiment> experiment() const;

private:
    void defineQueries(CLI::App& app);
    void defineRuns(CLI::App& app);
    void defineResults(CLI::App& app);
    Result<std::vector<Entrant>> entrants() const;
    /// Whether the options make other rows than the file does, or send them elsewhere.
    bool isVariation() const;
    void dropOutputsOfTheFile(Experiment& experiment) const;

    const CLI::App* m_app = nullptr;
    Experiment m_experiment;
    AlgorithmOptions m_algorithms{.limits = BenchOptions().limits};
    std::vector<std::string> m_labels;
    std::vector<Report::Plot> m_plots;
};

} // namespace pathscope::cli
