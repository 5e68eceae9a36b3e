// SPDX-License-Identifier: MIT
#pragma once

#include "base/Result.h"

#include <pathscope/abi.h>

namespace pathscope {

/// Checks a plugin's description, and gives it as JSON.
Result<std::string> describePlugin(const PathscopePlugin* plugin, const std::string& pseudocode,
                                   bool takesAgents);

} // namespace pathscope
