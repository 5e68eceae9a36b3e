// Who takes part in a benchmark: as a user names them, and as they run.
#pragma once

#include "base/Task.h"
#include "solvers/Algorithm.h"

namespace pathscope {

/// One -a or --program, which may be a sweep.
struct Entrant
{
    std::string text; ///< an id or a path with its settings, or else a command
    bool isProgram = false;
    /// None, one for all of its variants, or one for each.
    std::vector<std::string> labels;

    bool operator==(const Entrant&) const = default;
};

struct Contender
{
    Algorithm algorithm;
    std::string label = algorithm.label();
};

/// It runs from any folder.
Entrant entrantOf(const Algorithm& algorithm);

/// A program's command that runs from any folder: words that name files are absolute.
std::string anchoredCommand(const std::string& command);

/// A program's command, with each of its words changed.
std::string withWordsChanged(const std::string& command,
                             const std::function<std::string(const std::string&)>& change);

/// How many algorithms its sweep gives.
Result<std::size_t> variantCountOf(const Entrant& entrant);

/// The entrant's variants, given its algorithm with no settings. The assignments that name a
/// parameter of it come last, and may be sweeps too.
Result<std::vector<Contender>> contendersOf(const Entrant& entrant, const Algorithm& plain,
                                            const std::vector<std::string>& assignments = {});

/// Loads each plugin, which runs its code.
Result<std::vector<Contender>> loadContenders(const std::vector<Entrant>& entrants,
                                              const std::vector<std::string>& assignments,
                                              const std::string& interpreter, const Task& task);

/// Fails if there are too many, or two have one label.
Result<> checkLabels(const std::vector<Contender>& contenders);

} // namespace pathscope
