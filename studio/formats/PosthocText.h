#pragma once

#include "base/Json.h"
#include "formats/Posthoc.h"

#include <fmt/format.h>

namespace pathscope {

/// Spells a trace as YAML or as JSON. Every value is JSON, which YAML takes too.
class PosthocText
{
public:
    explicit PosthocText(PosthocSyntax syntax);

    /// These two come before the events.
    void addHeader(std::string_view key, std::string_view json);
    /// The components of the main view, each as JSON.
    void addViews(const std::vector<std::string>& components);

    void beginEvent(std::string_view type);
    /// `key` is in quotes, unless it is a plain word.
    template <typename Number>
    void addNumber(std::string_view key, Number value);
    void addJson(std::string_view key, std::string_view json);
    /// As a number if it is a whole one.
    void addId(std::string_view key, std::string_view id);

    Result<> flushIfFull(const ByteSink& sink);
    Result<> finish(const ByteSink& sink);

private:
    void beginField(std::string_view key);
    void appendEscaped(std::string_view json);

    bool m_isJson;
    bool m_hasEvents = false;
    std::string m_text;
};

template <typename Number>
void PosthocText::addNumber(std::string_view key, Number value)
{
    beginField(key);
    // JSON has no such numbers, so these are the strings that JavaScript turns into them.
    if (std::isnan(value))
        m_text += "\"NaN\"";
    else if (std::isinf(value))
        m_text += value > 0 ? "\"Infinity\"" : "\"-Infinity\"";
    else
        fmt::format_to(std::back_inserter(m_text), "{}", value);
}

} // namespace pathscope
