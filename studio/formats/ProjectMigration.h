#pragma once

#include "base/Json.h"

namespace pathscope {

/// Rewrites the manifest of a project of an earlier format version as the present one has it. It
/// throws on a wrong type, so call it inside readJson().
Json migratedManifest(Json manifest, std::uint32_t version);

} // namespace pathscope
