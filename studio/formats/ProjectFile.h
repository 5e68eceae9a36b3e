// The .pathscope format. docs/formats.md describes it.
#pragma once

#include "formats/Files.h"
#include "formats/Opened.h"

namespace pathscope {

inline constexpr std::string_view projectMagic = "\x89PATHSCOPE\r\n";
inline constexpr std::uint32_t projectVersion = 3;
inline constexpr std::size_t mostRunsInProject = 1000;

/// Verifies the whole file and reads its maps. Events stream in through loadEvents.
Result<Opened> openProject(std::unique_ptr<QIODevice> device, const std::string& name);

/// A run that is still going is saved as stopped, with its events so far.
Result<> writeProject(const Project& project, const ByteSink& sink, const Task& task);

} // namespace pathscope
