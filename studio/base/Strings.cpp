// SPDX-License-Identifier: MIT
#include "base/Strings.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <fmt/ranges.h>
#include <utility>

namespace pathscope {

std::string_view trimmed(std::string_view text)
{
    const auto isSpace = [](char symbol) {
        return symbol == ' ' || (symbol >= '\t' && symbol <= '\r');
    };
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    return text;
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    for (char& symbol : result) {
        if (symbol >= 'A' && symbol <= 'Z')
            symbol = char(symbol - 'A' + 'a');
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> pieces;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, begin), text.size());
        if (end > begin)
            pieces.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return pieces;
}

std::string joined(const std::vector<std::string>& pieces, std::string_view separator)
{
    return fmt::format("{}", fmt::join(pieces, separator));
}

std::vector<std::string> splitCommand(std::string_view command)
{
    std::vector<std::string> words;
    char quote = 0;
    bool isInWord = false;
    for (const char symbol : command) {
        const bool separates = quote == 0 && (symbol == ' ' || symbol == '\t');
        if (!std::exchange(isInWord, !separates) && !separates)
            words.emplace_back();
        if (quote == 0 ? symbol == '"' || symbol == '\'' : symbol == quote)
            quote = quote == 0 ? symbol : '\0';
        else if (!separates)
            words.back() += symbol;
    }
    return words;
}

std::string shellCommand(const std::vector<std::string>& words)
{
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_./:,=+-";
    std::vector<std::string> quoted;
    for (const std::string& word : words) {
        std::string escaped;
        for (const char symbol : word)
            escaped += symbol == '\'' ? R"('\'')" : std::string(1, symbol);
        const bool isPlain =
            !word.empty() && lowered(word).find_first_not_of(plain) == std::string::npos;
        quoted.push_back(isPlain ? word : '\'' + escaped + '\'');
    }
    return joined(quoted, " ");
}

std::string excerpt(std::string_view text)
{
    constexpr std::size_t longest = 40;
    std::string result = "'";
    for (std::size_t count = 0; count < longest && !text.empty(); ++count) {
        // In UTF-8, the leading ones of a character's first byte count its bytes.
        const auto first = static_cast<unsigned char>(text[0]);
        const std::string symbol(text.substr(0, std::max(std::countl_one(first), 1)));
        // fmt's debug form only adds quotes to what is valid and printable.
        const bool isPrintable = first < 0x80 ? first >= ' ' && first <= '~'
                                              : fmt::format("{:?}", symbol) == '"' + symbol + '"';
        result += isPrintable ? symbol : fmt::format("\\x{:02x}", first);
        text.remove_prefix(isPrintable ? symbol.size() : 1);
    }
    return result + (text.empty() ? "'" : "...'");
}

std::string shortNumber(double value, int digits)
{
    return std::isinf(value) && value > 0 ? "∞" : fmt::format("{:.{}g}", value, digits);
}

} // namespace pathscope
