// SPDX-License-Identifier: MIT
#include "grid/Georeference.h"

#include <numbers>

namespace pathscope {

bool Ellipsoid::isEarth() const
{
    return std::abs(radius / Ellipsoid().radius - 1) < 0.01;
}

Extent Ellipsoid::metresPerDegree(double latitude) const
{
    constexpr double radians = std::numbers::pi / 180;
    const double angle = std::clamp(latitude, -89.999, 89.999) * radians;
    const double w = 1 - eccentricitySquared * std::sin(angle) * std::sin(angle);
    const double normalRadius = radius / std::sqrt(w);
    return {normalRadius * std::cos(angle) * radians,
            normalRadius * (1 - eccentricitySquared) / w * radians};
}

bool Stretch::isValid() const
{
    return std::ranges::all_of(factors, [](Extent factor) {
        return std::isfinite(factor.x + factor.y) && factor.x > 0 && factor.y > 0;
    });
}

Extent Stretch::at(double northing) const
{
    if (factors.empty())
        return {};
    const double share = (northing - firstNorthing) / (lastNorthing - firstNorthing);
    const double place = (share > 0 ? std::min(share, 1.0) : 0) * double(factors.size() - 1);
    const auto index = std::size_t(place);
    const Extent before = factors[index];
    const Extent after = factors[std::min(index + 1, factors.size() - 1)];
    return {std::lerp(before.x, after.x, place - double(index)),
            std::lerp(before.y, after.y, place - double(index))};
}

Extent Georeference::cellSize(int y) const
{
    if (!variesByRow() || !transform)
        return cell;
    const double northing = coordinatesOf(0, y + 0.5).y;
    const Extent scale =
        unit == Unit::Degrees ? ellipsoid.metresPerDegree(northing) : stretch.at(northing);
    return {cell.x * scale.x, cell.y * scale.y};
}

void Georeference::setCellWidth(double metres, int row)
{
    const Extent size = cellSize(row);
    unit = Unit::Metres;
    cell = {metres, metres * (size.y / size.x)};
    stretch = {};
}

Extent Georeference::coordinatesOf(double x, double y) const
{
    const std::array<double, 6>& t = transform.value();
    return {t[0] + x * t[1] + y * t[2], t[3] + x * t[4] + y * t[5]};
}

} // namespace pathscope
