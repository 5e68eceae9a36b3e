// SPDX-License-Identifier: MIT
// Small pieces of text, read and written the same way in every locale.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pathscope {

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);

/// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

std::string joined(const std::vector<std::string>& pieces, std::string_view separator = ", ");

/// The words of a command line. Quotes of either kind group words; nothing is expanded.
std::vector<std::string> splitCommand(std::string_view command);

/// The words as a POSIX shell must be given them.
std::string shellCommand(const std::vector<std::string>& words);

/// Some of a user's text in quotes, short and printable enough for a one-line message.
std::string excerpt(std::string_view text);

/// Up to `digits` significant digits, without trailing zeros.
std::string shortNumber(double value, int digits = 7);

/// The whole of `text` as a number.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text)
{
    text = trimmed(text);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return number;
}

} // namespace pathscope
