// A run's code and printout in a project: their entries in the manifest, and the lines of its
// events.
#pragma once

#include "base/ByteStream.h"
#include "base/Json.h"
#include "trace/Run.h"

namespace pathscope {

Json describeListing(const Run& run);
/// Throws as Json does, so it belongs within readJson().
void readListing(const Json& json, Run& run);

Result<> writeSites(const Listing& listing, Position count, const ByteSink& sink);
Result<> readSites(Listing& listing, Position count, const ByteSource& source);

} // namespace pathscope
