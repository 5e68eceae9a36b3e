#pragma once

#include "base/Result.h"
#include "grid/Point.h"

#include <optional>

namespace pathscope {

/// The words of a line that a program printed, taken from the left.
class EventLineWords
{
public:
    explicit EventLineWords(std::string_view line);

    bool isEmpty() const { return m_rest.empty(); }
    std::string_view peek() const;
    /// Empty at the end.
    std::string_view take();
    /// Fails at the end. `what` is its name in the manual, such as LAYER.
    Result<std::string_view> need(std::string_view what);
    /// With the spaces within it.
    std::string_view takeRest() { return std::exchange(m_rest, {}); }
    /// Fails if a word is left.
    Result<> end() const;

    /// Takes the next word if it is this one, in any case.
    bool takeIf(std::string_view word);
    /// Takes the next word if it is NAME=VALUE, and returns the value.
    std::optional<std::string_view> takeOption(std::string_view name);

    Result<double> takeNumber(std::string_view what);
    /// One that is not NaN, or `otherwise` at the end.
    Result<double> takeCost(double otherwise);

private:
    std::string_view m_rest; ///< trimmed
};

Result<double> parseCost(std::string_view text);
/// "X,Y".
Result<Point> parsePoint(std::string_view text);
/// The same, of finite numbers.
std::optional<RealPoint> parseRealPoint(std::string_view text);

} // namespace pathscope
