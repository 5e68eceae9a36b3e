// SPDX-License-Identifier: MIT
// A georeference's ellipsoid and stretch. Few maps have either, so their keys are optional.
#pragma once

#include "grid/GridJson.h"

namespace pathscope {

void addGroundShape(Json& terrain, const Georeference& place);
Result<> readGroundShape(const Json& terrain, Georeference& place);

} // namespace pathscope
