#include "render/Numbers.h"

#include "base/Strings.h"
#include "base/Text.h"

#include <cmath>
#include <fmt/format.h>

namespace pathscope {

std::string printedNumber(double value, int digits)
{
    if (!(std::abs(value) < 1e15))
        return withLocalPoint(shortNumber(value, digits));
    std::string text = std::abs(value) >= std::pow(10, digits) - 0.5 ? fmt::format("{:.0f}", value)
                                                                     : shortNumber(value, digits);
    const std::size_t first = value < 0 ? 1 : 0;
    // A narrow space that no line breaks at reads the same in every language.
    for (std::size_t end = std::min(text.find_first_of(".e"), text.size()); end > first + 3;)
        text.insert(end -= 3, "\u202F");
    return withLocalPoint(text);
}

std::string withLocalPoint(const std::string& number)
{
    const std::size_t point = number.find('.');
    if (point == std::string::npos)
        return number;
    //: A number: its whole part, the decimal sign, and its decimals
    return Text::tr("{0}.{1}", number.substr(0, point), number.substr(point + 1));
}

double roundedUp(double value)
{
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= value)
            return factor * power;
    }
    return 10 * power;
}

} // namespace pathscope
