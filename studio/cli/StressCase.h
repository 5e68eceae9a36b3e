// A failing case, as text and as JSON.
#pragma once

#include "grid/GridJson.h"
#include "stress/Trial.h"

namespace pathscope::cli {

/// The map and what is asked of it. For agents, also the plan, and a cheapest one if that is known.
void printCase(const Failure& failure);

Json jsonOfFailure(const Failure& failure, const std::string& command);

} // namespace pathscope::cli
