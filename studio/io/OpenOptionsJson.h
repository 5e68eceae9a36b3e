// How a map was opened, for a file that must lead to the same map again.
#pragma once

#include "base/Json.h"
#include "io/OpenOptions.h"

namespace pathscope {

/// Only what differs from the defaults, and neither a trace's map nor the rules.
Json toJson(const OpenOptions& options);
/// Throws on a wrong type, so call it inside readJson().
OpenOptions openOptionsFromJson(const Json& json);
/// The same for what a user may have typed, where a misspelt key must not pass for the default.
Result<OpenOptions> typedOpenOptionsFromJson(const Json& json);

} // namespace pathscope
