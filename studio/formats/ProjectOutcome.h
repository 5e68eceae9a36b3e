// An outcome in a project: its entries in the manifest, and the blocks of its routes.
#pragma once

#include "base/ByteStream.h"
#include "base/Json.h"
#include "trace/Outcome.h"

namespace pathscope {

Json describeOutcome(const Outcome& outcome);
Result<> writeRoutes(const Outcome& outcome, const ByteSink& sink);

/// Throws as Json does, so it belongs within readJson().
Result<Outcome> readOutcome(const Json& json, const Map& map, const ByteSource& source);

} // namespace pathscope
