#pragma once

#include "base/Result.h"

namespace pathscope {

enum class PluginLanguage { Python, Cpp };

/// Writes a working A* into a new or empty folder. Returns the path of the plugin: a script, or the
/// library that building will make.
Result<std::string> createPluginProject(const std::string& folder, PluginLanguage language);

/// The same for a project that wraps an entry of the Grid-based Path Planning Competition.
Result<std::string> createGppcProject(const std::string& folder, const std::string& entryFolder);

/// For a shell.
std::string buildCommandOf(const std::string& folder);

} // namespace pathscope
