// Plugins that are Python files.
#pragma once

#include "solvers/Algorithm.h"
#include "trace/Listing.h"

namespace pathscope {

inline constexpr std::string_view scriptSuffix = ".py";

bool isScript(std::string_view path);

/// The program to run a script with: the one that the user has named, or else PATHSCOPE_PYTHON, or
/// else an environment called .venv or venv beside it, or else python3. A folder stands for the
/// environment in it.
std::string interpreterFor(const std::string& script, const std::string& named);

/// What an interpreter is started with, before its other arguments.
std::string scriptHostPath();

/// The script comes first. Fails if one of them cannot be a Python file.
Result<PluginImage> imageOfScripts(std::span<const SourceFile> files, std::string interpreter);

/// The plugins in one of the plugin folders: its files that speak of Pathscope's Plugin class, and
/// each plugin.py one folder down.
std::vector<std::string> scriptsIn(const std::string& folder);

} // namespace pathscope
