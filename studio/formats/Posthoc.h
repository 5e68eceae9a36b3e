// Search traces of the Posthoc visualiser. Their expressions are never evaluated.
#pragma once

#include "formats/Files.h"
#include "formats/Opened.h"

namespace pathscope {

/// Reads YAML or JSON of any generation. Without a map, the trace gets an empty grid that fits.
Result<Opened> openPosthoc(QIODevice& device, const std::string& name,
                           const std::optional<Problem>& map, const Task& task);

enum class PosthocSyntax { BlockYaml, PlainJson };

/// A version 1.4.0 trace.
Result<> writePosthoc(const RunPointer& run, PosthocSyntax syntax, const ByteSink& sink,
                      const Task& task);

} // namespace pathscope
