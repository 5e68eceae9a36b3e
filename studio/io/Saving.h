// Writing maps, runs and routes.
#pragma once

#include "io/Registry.h"

namespace pathscope {

/// What would be missing or changed if the problem were saved and opened again.
std::vector<std::string> lossesOf(const Problem& problem, const FileFormat& format);

/// As checkOutputs(), and for all else that saveData() would replace or remove. Other kinds of
/// output may be among them.
Result<> checkDataOutputs(const Paths& outputs, const Paths& inputs);

/// Fails if saveData() would replace a second file, and that is no part of what is at `path` now.
/// For a user who has agreed to that one name.
Result<> checkReplacesNoOther(const std::string& path);

/// In the format that the name asks for; see formatToWrite().
Result<> saveData(const Project& project, const std::string& path, const Task& task = {},
                  const FileFormat* preferred = nullptr);

} // namespace pathscope
