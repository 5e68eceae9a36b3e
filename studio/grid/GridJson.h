// SPDX-License-Identifier: MIT
// Points, costs, profiles and terrain settings as JSON. The readers throw on a wrong type, so call
// them inside readJson().
#pragma once

#include "base/Json.h"
#include "grid/Map.h"

namespace pathscope {

/// [x, y], or null.
Json toJson(std::optional<Point> point);
std::optional<Point> pointFromJson(const Json& json);

/// JSON has no infinity, so it is the text "Infinity", as in Dimdal's files.
Json costToJson(double cost);
double costFromJson(const Json& json);

/// "#rrggbb", or `otherwise`.
std::uint32_t colourFromJson(const Json& json, std::uint32_t otherwise);

/// A copy in which every key of every object is in lower case.
Json withLowerCaseKeys(const Json& json);

Json toJson(const Profile& profile);
Result<Profile> profileFromJson(const Json& json);

Json toJson(const TerrainSettings& terrain);
Result<TerrainSettings> terrainFromJson(const Json& json);

} // namespace pathscope
