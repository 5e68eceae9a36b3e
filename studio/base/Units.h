// SPDX-License-Identifier: MIT
// Times and sizes in the unit that suits them.
#pragma once

#include <string>
#include <string_view>

namespace pathscope {

enum class Unit { Plain, Seconds, Bytes };

struct Scale
{
    std::string_view symbol; ///< empty for a plain number
    double size = 1;         ///< in seconds or bytes
};

/// The largest in which `value` rounds to at least 1.
Scale scaleFor(Unit unit, double value);

/// How many decimals show `digits` significant digits.
int decimalsFor(double value, int digits);
/// At least `digits` significant digits, with no exponent and no zeros that end a fraction.
std::string figureText(double value, int digits = 3);

} // namespace pathscope
