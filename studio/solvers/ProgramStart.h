#pragma once

#include "grid/Problem.h"
#include "platform/Process.h"

namespace pathscope {

/// Starts a command that ends in the path of the problem's maze or, for agents, in the paths of
/// their map and their scenario, and their number.
Result<> startProgram(Process& process, const std::string& command, const Problem& problem);

} // namespace pathscope
