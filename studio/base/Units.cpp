// SPDX-License-Identifier: MIT
#include "base/Units.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <span>

namespace pathscope {

Scale scaleFor(Unit unit, double value)
{
    static constexpr Scale times[] = {{"ns", 1e-9}, {"µs", 1e-6}, {"ms", 1e-3}, {"s", 1}};
    static constexpr Scale sizes[] = {{"B", 1}, {"kB", 1e3}, {"MB", 1e6}, {"GB", 1e9}};
    if (unit == Unit::Plain)
        return {};
    const std::span scales = unit == Unit::Seconds ? times : sizes;
    if (value == 0 || !std::isfinite(value))
        return unit == Unit::Seconds ? scales.back() : scales.front();
    return *std::find_if(scales.begin(), scales.end() - 1, [value](const Scale& scale) {
        return std::round(std::abs(value) / scale.size) < 1000;
    });
}

int decimalsFor(double value, int digits)
{
    if (value == 0 || !std::isfinite(value))
        return 0;
    // Half a last digit more, since 9.996 rounds to 10.0 and not to 10.00.
    const double rounded = std::abs(value) * (1 + 0.5 * std::pow(10, -digits));
    return std::clamp(digits - 1 - int(std::floor(std::log10(rounded))), 0, 15);
}

std::string figureText(double value, int digits)
{
    std::string text = fmt::format("{:.{}f}", value, decimalsFor(value, digits));
    if (text.find('.') != std::string::npos)
        text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

} // namespace pathscope
