// Finding plugins and reading their descriptions. They are loaded only in the runner.
#pragma once

#include "base/Task.h"
#include "solvers/Algorithm.h"

namespace pathscope {

struct CatalogueEntry
{
    std::string path;
    Result<Algorithm> algorithm;
};

/// In order: the bundled plugins, "plugins" beside the program, PATHSCOPE_PLUGIN_PATH, and the
/// user's.
std::vector<std::string> pluginFolders();
std::string userPluginFolder();

/// Here and below, `interpreter` is the Python that the user has named, if any.
Result<Algorithm> describePlugin(const std::string& path, const Task& task = {},
                                 const std::string& interpreter = {});

/// Every plugin in those folders. One whose id an earlier one has taken is an error.
std::vector<CatalogueEntry> scanPlugins(const Task& task = {}, const std::string& interpreter = {});

/// The reverse of findAlgorithm(): an id for a bundled plugin, and a path for any other.
std::string specificationOf(const Algorithm& algorithm);

struct Specification
{
    std::string name;
    std::string settings; ///< from the colon on

    bool isPath() const;
};

Specification splitSpecification(const std::string& text);

/// From an id or a path, which ":NAME=VALUE,..." may follow.
Result<Algorithm> findAlgorithm(const std::string& specification, const Task& task = {},
                                const std::string& interpreter = {});

} // namespace pathscope
