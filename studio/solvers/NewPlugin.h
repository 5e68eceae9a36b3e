#pragma once

#include "base/Result.h"

namespace pathscope {

/// Makes a small A* project in a folder that is new or empty, and returns the path that the plugin
/// will have once it is built.
Result<std::string> createPluginProject(const std::string& folder);

/// For the user to type into a shell.
std::string buildCommandOf(const std::string& folder);

} // namespace pathscope
