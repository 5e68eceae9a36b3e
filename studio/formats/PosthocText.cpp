#include "formats/PosthocText.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

/// Whether YAML takes it for a string without quotes, as it does all the types that we know.
bool isPlainWord(std::string_view text)
{
    static constexpr std::string_view others[] = {"true", "false", "null", "yes",
                                                  "no",   "on",    "off"};
    const auto isLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return text.size() > 1 && isLetter(text[0])
           && std::ranges::all_of(text, [&](char one) { return isLetter(one) || one == '-'; })
           && std::ranges::count(others, text) == 0;
}

} // namespace

PosthocText::PosthocText(PosthocSyntax syntax)
    : m_isJson(syntax == PosthocSyntax::PlainJson)
    , m_text(m_isJson ? R"({"version": "1.4.0")" : "version: 1.4.0")
{}

void PosthocText::addHeader(std::string_view key, std::string_view json)
{
    m_text += m_isJson ? fmt::format(",\n\"{}\": ", key) : fmt::format("\n{}: ", key);
    appendEscaped(json);
}

void PosthocText::addViews(const std::vector<std::string>& components)
{
    if (m_isJson)
        m_text += ",\n\"views\": {\"main\": [\n" + joined(components, ",\n") + "]}";
    else
        m_text += "\nviews:\n  main:\n    - " + joined(components, "\n    - ");
}

void PosthocText::beginEvent(std::string_view type)
{
    if (!std::exchange(m_hasEvents, true))
        m_text += m_isJson ? ",\n\"events\": [" : "\nevents:";
    else if (m_isJson)
        m_text += "},";
    m_text += m_isJson ? "\n{\"type\": " : "\n  - type: ";
    const std::string_view quote = m_isJson ? "\"" : "";
    if (isPlainWord(type))
        m_text.append(quote).append(type).append(quote);
    else
        appendEscaped(writeJson(type));
}

void PosthocText::addJson(std::string_view key, std::string_view json)
{
    beginField(key);
    appendEscaped(json);
}

void PosthocText::addId(std::string_view key, std::string_view id)
{
    const auto number = parseNumber<int>(id);
    addJson(key, number && std::to_string(*number) == id ? id : writeJson(id));
}

void PosthocText::beginField(std::string_view key)
{
    m_text += m_isJson ? ", " : "\n    ";
    if (key.starts_with('"'))
        appendEscaped(key);
    else if (m_isJson)
        m_text.append(1, '"').append(key).append(1, '"');
    else
        m_text += key;
    m_text += ": ";
}

/// YAML refuses some characters that JSON allows in a string, and breaks lines at others.
void PosthocText::appendEscaped(std::string_view json)
{
    if (std::ranges::all_of(json, [](unsigned char byte) { return byte < 0x7F; })) {
        m_text += json;
        return;
    }
    QString escaped;
    for (const QChar unit : QString::fromUtf8(json.data(), std::ssize(json))) {
        const char16_t code = unit.unicode();
        if ((code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029 || code >= 0xFEFF)
            escaped += QString::asprintf("\\u%04X", code);
        else
            escaped += unit;
    }
    m_text += escaped.toStdString();
}

Result<> PosthocText::flushIfFull(const ByteSink& sink)
{
    return m_text.size() > 1 << 16 ? sink(std::exchange(m_text, {})) : Result<>();
}

Result<> PosthocText::finish(const ByteSink& sink)
{
    if (!m_hasEvents)
        return sink(m_text + (m_isJson ? ",\n\"events\": []}\n" : "\nevents: []\n"));
    return sink(m_text + (m_isJson ? "}\n]}\n" : "\n"));
}

} // namespace pathscope
