#pragma once

#include "base/Result.h"

namespace pathscope {

/// Fails, with the reason, unless the folder holds an entry of the Grid-based Path Planning
/// Competition's classic track. Nothing in it is run.
Result<> checkGppcEntry(const std::string& folder);

} // namespace pathscope
