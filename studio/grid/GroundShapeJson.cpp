// SPDX-License-Identifier: MIT
#include "grid/GroundShapeJson.h"

namespace pathscope {

void addGroundShape(Json& terrain, const Georeference& place)
{
    if (const Ellipsoid& ellipsoid = place.ellipsoid; ellipsoid != Ellipsoid())
        terrain["ellipsoid"] = {{"radius", ellipsoid.radius},
                                {"eccentricitySquared", ellipsoid.eccentricitySquared}};
    if (const Stretch& stretch = place.stretch; !stretch.factors.empty()) {
        Json factors = Json::array();
        for (const Extent factor : stretch.factors)
            factors.push_back({factor.x, factor.y});
        terrain["stretch"] = {{"firstNorthing", stretch.firstNorthing},
                              {"lastNorthing", stretch.lastNorthing},
                              {"factors", factors}};
    }
}

Result<> readGroundShape(const Json& terrain, Georeference& place)
{
    if (terrain.contains("ellipsoid")) {
        const Json& ellipsoid = terrain.at("ellipsoid");
        place.ellipsoid = {ellipsoid.at("radius"), ellipsoid.at("eccentricitySquared")};
    }
    if (terrain.contains("stretch")) {
        const Json& stretch = terrain.at("stretch");
        place.stretch = {stretch.at("firstNorthing"), stretch.at("lastNorthing")};
        for (const Json& factor : stretch.at("factors"))
            place.stretch.factors.push_back({factor.at(0), factor.at(1)});
    }
    if (!place.ellipsoid.isValid() || !place.stretch.isValid())
        return fail(Text::tr("the cell size must be more than 0"));
    return {};
}

} // namespace pathscope
