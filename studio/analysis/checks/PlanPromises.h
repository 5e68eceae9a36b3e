#pragma once

#include "analysis/Fault.h"
#include "trace/Run.h"

namespace pathscope {

/// A legal plan that is dearer than was promised, or one that was missed. Only a tiny problem can
/// show either.
std::optional<Fault> brokenPromiseOf(const Run& run);

} // namespace pathscope
