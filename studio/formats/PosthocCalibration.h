#pragma once

#include "grid/Point.h"

#include <pathscope/abi.h>

namespace pathscope {

/// Works out from a trace's first links what its costs are multiplied by, and whether its paths run
/// at any angle.
class PosthocCalibration
{
public:
    void addLink(Point offset, double rise)
    {
        if (m_links.size() < 256 && rise > 0 && std::isfinite(rise) && offset != Point())
            m_links.emplace_back(Point{std::abs(offset.x), std::abs(offset.y)}, rise);
    }

    double costScale() const
    {
        std::vector<double> ratios;
        for (const auto& [offset, rise] : m_links) {
            if (isStraight(offset))
                ratios.push_back(rise / distanceBetween({}, offset));
        }
        if (ratios.empty())
            return 1;
        std::ranges::sort(ratios);
        const double median = ratios[ratios.size() / 2];
        const double power = std::pow(10, std::round(std::log10(median)));
        return std::abs(median / power - 1) < 1e-3 ? power : median;
    }

    /// The trait that says how far a link may reach.
    PathscopeTrait reach() const
    {
        const double scale = costScale();
        const bool isAnyAngle = std::ranges::any_of(m_links, [scale](const auto& link) {
            const auto [offset, rise] = link;
            return !isStraight(offset)
                   && std::abs(rise / scale / distanceBetween({}, offset) - 1) < 1e-3;
        });
        return isAnyAngle ? PATHSCOPE_ANY_ANGLE : PATHSCOPE_JUMPS;
    }

private:
    static bool isStraight(Point offset)
    {
        return offset.x == 0 || offset.y == 0 || offset.x == offset.y;
    }

    std::vector<std::pair<Point, double>> m_links;
};

} // namespace pathscope
