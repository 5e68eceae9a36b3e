// Looking for a small problem on which an algorithm goes wrong.
#pragma once

#include "formats/Project.h"
#include "stress/Trial.h"

namespace pathscope {

struct StressOptions
{
    static constexpr double defaultSeconds = 2;

    std::optional<int> cases; ///< by default, as many as take a few seconds
    std::uint64_t seed = 1;
    RuleChoices rules; ///< those that every case has
    Limits limits{.seconds = defaultSeconds};
    bool onlyWalks = false;
    std::optional<double> sensor; ///< that they then all have
    bool onlyAgents = false;
    std::optional<Promise> promise; ///< that their plans are then held to
};

struct StressReport
{
    int cases = 0; ///< up to the one that failed, if one did
    double seconds = 0;
    std::optional<Failure> failure; ///< on the shrunk problem
    Area firstArea;                 ///< of the case before it was shrunk
    std::size_t firstAgentCount = 0;
    Notes notices;
};

/// Blocks, and works on all cores. The result depends on the options alone, as long as the
/// algorithm always does the same and comes nowhere near the time limit.
Result<StressReport> findFailingCase(const Algorithm& algorithm, const StressOptions& options,
                                     const Task& task);

/// The failure as a live run of the algorithm, which stands just after the event to blame.
Project projectOf(const Failure& failure, const Algorithm& algorithm);

} // namespace pathscope
