#pragma once

#include <string>

namespace pathscope {

/// As every caption, axis and legend writes a number: "13 681", "1 204.57". Whole digits are never
/// rounded away, and only extremes get an exponent.
std::string printedNumber(double value, int digits = 6);

/// With the decimal sign of the language that the text around it is in.
std::string withLocalPoint(const std::string& number);

/// The least of 1, 2, 5, 10, 20 and so on that is not below `value`.
double roundedUp(double value);

} // namespace pathscope
