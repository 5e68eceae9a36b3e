// The parts of an outcome that more than one command prints.
#pragma once

#include "base/Json.h"
#include "trace/Outcome.h"

namespace pathscope::cli {

/// Cells as whole numbers, and real coordinates as they are. Empty without a route.
Json pathJson(const Outcome& outcome);
/// Those that are legal.
Json improvementsJson(const Outcome& outcome);
Json measuresJson(const Outcome& outcome);

} // namespace pathscope::cli
