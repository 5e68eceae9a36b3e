// What is asked before any work, so that a mistaken name costs neither an input nor a long job.
#pragma once

#include "base/Result.h"

#include <vector>

namespace pathscope {

using Paths = std::vector<std::string>;

/// Fails if an output is an input or another output, by any spelling or link, or if it cannot be
/// written. It leaves nothing on the disk.
Result<> checkOutputs(const Paths& outputs, const Paths& inputs);

/// Only the first of those checks, for files that will be removed.
Result<> checkSparesInputs(const Paths& doomed, const Paths& inputs);

/// `stem + suffix` or, if that is an input, a name such as "height-export.png" that is none.
std::string defaultOutputName(const std::string& stem, const std::string& suffix,
                              const Paths& inputs);

} // namespace pathscope
