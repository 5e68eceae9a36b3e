#pragma once

#include "cli/Command.h"
#include "io/Opening.h"
#include "io/Places.h"
#include "solvers/Search.h"

namespace pathscope::cli {

/// --interpreter.
void defineInterpreter(CLI::App& app, std::string& interpreter);

/// --sensor.
void defineSensor(CLI::App& app, std::optional<double>& sensor);
Result<double> parseSensor(const std::string& text);

/// -a, --program, --set, --interpreter and the limits.
struct AlgorithmOptions
{
    std::vector<std::string> specifications;
    std::vector<std::string> programs;
    std::vector<std::string> assignments;
    std::string interpreter;
    Limits limits;

    void define(CLI::App& app, bool takesLists = false);
    bool isGiven() const { return !specifications.empty() || !programs.empty(); }
    /// A*, or LaCAM for a plan, if none is given. Each --set goes to all that have the parameter.
    Result<std::vector<Algorithm>> resolve(const Task& task,
                                           Algorithm::Asked asked = Algorithm::Asked::Path) const;
};

/// How solve, export and check turn a file into a search.
struct SearchOptions
{
    AlgorithmOptions algorithms;
    OpenOptions opening;
    std::optional<Place> from;
    std::optional<Place> to;
    bool floods = false;
    std::optional<bool> diagonals;
    std::optional<bool> cutsCorners;
    std::optional<double> sensor;
    std::optional<int> agentCount;
    std::optional<std::uint64_t> agentSeed;

    void define(CLI::App& app);

    /// Opens a file whole, and applies the ends and rules to its problem.
    Result<Opened> open(const std::string& path, const Task& task) const;
    /// Fails, with advice, unless the algorithm can search the problem.
    Result<> check(const std::string& path, const Problem& problem,
                   const Algorithm& algorithm) const;
    /// Whether the options name an algorithm, or a problem that the file's runs are not of.
    bool asksForOtherRuns(const Opened& opened) const;
    /// The file's own runs or, if it has none or others are asked for, new ones.
    Result<std::vector<SavedRun>> runsOf(const std::string& path, const Opened& opened,
                                         const Task& task) const;
};

ExitStatus exitStatusOf(Status status);
/// Such a run is not worth replacing a file with.
bool failedBeforeItsFirstEvent(const Run& run);
/// Says that this is why `output` was left as it was.
void printEarlyFailure(const std::string& output);
/// What the algorithm printed, its notices and its message, to standard error.
void printDiagnostics(const Outcome& outcome, const std::string& printed);

} // namespace pathscope::cli
