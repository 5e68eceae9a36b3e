// SPDX-License-Identifier: MIT
// Tells the studio which line of the plugin reports the next event.
#pragma once

#include "python/Object.h"

#include <pathscope/trace.hpp>

namespace pathscope::python {

void addSource(const std::string& path, const std::string& text);

/// The trace, after it has been told of the innermost line that is running in those files.
sdk::Trace traceFromHere();
/// The same, for a line that is no longer running.
sdk::Trace traceFrom(const std::string& path, int line);
/// For what follows from no line. The studio also begins each search so.
void forgetLine();

} // namespace pathscope::python
