// Problems with many agents, from a scenario or from any map.
#pragma once

#include "io/Opening.h"

namespace pathscope {

struct AgentChoice
{
    int count = 1;
    /// Scatters them, even where the file has agents of its own.
    std::optional<std::uint64_t> seed;
};

/// The first agents of a scenario or of a project or, on a map without any, scattered ones. A
/// scenario's map is the options' file, or else the one that it names, or else their map.
Result<Opened> openWithAgents(const std::string& path, AgentChoice choice,
                              const OpenOptions& options, const Task& task = {});

} // namespace pathscope
