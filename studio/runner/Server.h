// SPDX-License-Identifier: MIT
// Serves one plugin on one map, whatever language it is in.
#pragma once

#include "platform/Descriptor.h"

#include <functional>
#include <pathscope/abi.h>

namespace pathscope {

struct LoadedPlugin
{
    const PathscopePlugin* plugin = nullptr;
    PathscopeFindExtension findExtension = nullptr; ///< among its own, if it has any
};

/// Is given the way to the host's extensions.
using PluginLoader = std::function<Result<LoadedPlugin>(PathscopeFindExtension)>;

PluginLoader libraryLoader(const std::string& path);

/// Answers searches until the input ends. A failure has been sent to the studio too.
Result<> serveStudio(const Descriptor& input, const Descriptor& output, const PluginLoader& load);
/// Runs what `pathscope solve --debug-job` saved, with no studio, for a debugger to watch.
Result<> replayJob(const std::string& jobFile, const PluginLoader& load);

} // namespace pathscope
