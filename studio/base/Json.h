// SPDX-License-Identifier: MIT
#pragma once

#include "base/Result.h"

#include <nlohmann/json.hpp>

namespace pathscope {

using Json = nlohmann::ordered_json;

inline bool isDeeperThan(const Json& json, int levels)
{
    return json.is_structured()
           && (levels == 0 || std::ranges::any_of(json, [levels](const Json& part) {
                   return isDeeperThan(part, levels - 1);
               }));
}

/// Parses `text` and hands it to `read`, which returns a Result. Syntax errors, and missing or
/// mistyped values met by `read`, become errors.
template <typename Read>
auto readJson(std::string_view text, Read read) -> decltype(read(Json()))
{
    try {
        const Json json = Json::parse(text, nullptr, true, true);
        // The library copies and prints recursively. A parser callback would take quadratic time.
        if (isDeeperThan(json, 32))
            throw std::length_error(Text::tr("it is nested too deeply"));
        return read(json);
    } catch (const std::exception& exception) {
        const std::string_view what = exception.what();
        const std::size_t afterCode = what.starts_with('[') ? what.find(' ') + 1 : 0;
        return fail(Text::tr("not the JSON that was expected: {0}", what.substr(afterCode, 200)));
    }
}

/// Never throws on text that is not UTF-8.
inline std::string writeJson(const Json& json, int indent = -1)
{
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace pathscope
