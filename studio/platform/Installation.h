// SPDX-License-Identifier: MIT
// Where the program's own parts are. A build tree has the same layout as an installation.
#pragma once

#include "base/Module.h"
#include "platform/System.h"

#include <filesystem>

namespace pathscope {

/// A path relative to the folder that holds bin, lib and share.
inline std::string installedPath(std::string_view relative)
{
    return std::filesystem::path(executablePath()).parent_path().parent_path() / relative;
}

/// Loads a module once, and gives the same object or error ever after.
template <typename Interface>
Result<Interface*> loadModule(std::string_view name)
{
    static const Result<Interface*> module = [name] {
        const std::string path =
            installedPath(fmt::format("lib/pathscope/{}{}", name, librarySuffix));
        return inFile(path, loadSymbol(path, "pathscope_module")).map([](void* entry) {
            return static_cast<Interface*>(reinterpret_cast<ModuleEntry>(entry)(Text::translator));
        });
    }();
    return module;
}

} // namespace pathscope
