// A run's plan in a project file.
#pragma once

#include "base/ByteStream.h"
#include "base/Json.h"
#include "grid/Plan.h"

namespace pathscope {

/// All but the poses, for the manifest.
Json describeSavedPlan(const Plan& plan);
/// A block for each agent.
Result<> writePoses(const Plan& plan, const ByteSink& sink);
Result<Plan> readSavedPlan(const Json& description, const ByteSource& source);

} // namespace pathscope
