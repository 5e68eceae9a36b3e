// SPDX-License-Identifier: MIT
#include "grid/Georeference.h"

#include <numbers>

namespace pathscope {

Extent metresPerDegree(double latitude)
{
    constexpr double radians = std::numbers::pi / 180;
    constexpr double equatorialRadius = 6378137;
    constexpr double eccentricitySquared = 6.69437999014e-3;
    const double angle = std::clamp(latitude, -89.999, 89.999) * radians;
    const double w = 1 - eccentricitySquared * std::sin(angle) * std::sin(angle);
    const double normalRadius = equatorialRadius / std::sqrt(w);
    return {normalRadius * std::cos(angle) * radians,
            normalRadius * (1 - eccentricitySquared) / w * radians};
}

Extent Georeference::cellSize(int y) const
{
    if (unit != Unit::Degrees || !transform)
        return cell;
    const Extent scale = metresPerDegree(coordinatesOf(0, y + 0.5).y);
    return {cell.x * scale.x, cell.y * scale.y};
}

Extent Georeference::coordinatesOf(double x, double y) const
{
    const std::array<double, 6>& t = transform.value();
    return {t[0] + x * t[1] + y * t[2], t[3] + x * t[4] + y * t[5]};
}

} // namespace pathscope
