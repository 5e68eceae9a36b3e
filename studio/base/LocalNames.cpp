// SPDX-License-Identifier: MIT
#include "base/LocalNames.h"

#include <vector>

namespace pathscope {

namespace {

/// "Round 2, weight 1.5" is in the catalogue as "Round {0}, weight {1}".
std::string localWithNumbers(const std::string& text)
{
    std::string pattern;
    std::vector<std::string> numbers;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] < '0' || text[at] > '9') {
            pattern += text[at++];
            continue;
        }
        pattern += fmt::format("{{{}}}", numbers.size());
        at += numbers.emplace_back(text, at, text.find_first_not_of("0123456789.", at) - at).size();
    }
    std::string local = nameTranslator(pattern.c_str());
    if (local == pattern)
        return text;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::string placeholder = fmt::format("{{{}}}", index);
        if (const std::size_t at = local.find(placeholder); at != std::string::npos)
            local.replace(at, placeholder.size(), numbers[index]);
    }
    return local;
}

} // namespace

std::string localName(const std::string& text)
{
    if (!nameTranslator || text.find('\0') != std::string::npos)
        return text;
    if (std::string local = nameTranslator(text.c_str()); local != text)
        return local;
    if (const std::size_t bracket = text.find(" (");
        bracket != std::string::npos && text.find('=', bracket) != std::string::npos)
        return nameTranslator(text.substr(0, bracket).c_str()) + text.substr(bracket);
    return localWithNumbers(text);
}

} // namespace pathscope
