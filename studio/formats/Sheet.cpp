#include "formats/Sheet.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

/// Whether the marks stand where those between thousands would.
bool groupsThousands(std::string_view whole, std::string_view mark)
{
    const std::size_t first = whole.find(mark);
    if (first == 0 || first > 3 || whole[0] == '0')
        return false;
    whole.remove_prefix(first);
    const std::size_t groupSize = mark.size() + 3;
    while (whole.size() >= groupSize && whole.starts_with(mark) && whole.find(mark, 1) >= groupSize)
        whole.remove_prefix(groupSize);
    return whole.empty();
}

} // namespace

Result<bool> Sheet::next()
{
    while (const auto line = m_lines.nextVerbatim()) {
        // Files that were joined end to end have several headers.
        if (takeHeader(*line) || m_header.empty())
            continue;
        PATHSCOPE_TRY(takeRow(std::string(*line)));
        if (std::ranges::any_of(m_fields, [](const auto& cell) { return !trimmed(cell).empty(); }))
            return true;
    }
    PATHSCOPE_TRY(m_lines.status());
    return false;
}

std::optional<std::string_view> Sheet::field(std::size_t place) const
{
    if (place >= std::min(m_header.size(), m_fields.size()))
        return std::nullopt;
    return trimmed(m_fields[place]);
}

std::string Sheet::verbatimField(std::size_t place) const
{
    TableRow fields = parseCsvLine(m_verbatim, m_separator).value_or(TableRow());
    return place < fields.size() ? std::move(fields[place]) : std::string();
}

std::string Sheet::columnOf(std::string_view title)
{
    std::string name = lowered(trimmed(title));
    std::ranges::replace(name, ' ', '_');
    return name;
}

bool Sheet::takeHeader(std::string_view line)
{
    if (lowered(line).find(m_landmarks.front()) == std::string::npos)
        return false;
    for (const char separator : {',', ';', '\t'}) {
        TableRow titles = parseCsvLine(line, separator).value_or(TableRow());
        TableRow names;
        for (std::string& title : titles) {
            title = std::string(trimmed(title));
            names.push_back(columnOf(title));
        }
        if (std::ranges::all_of(m_landmarks, [&](const std::string& landmark) {
                return std::ranges::count(names, landmark) > 0;
            })) {
            m_header = std::move(names);
            m_titles = std::move(titles);
            m_separator = separator;
            ++m_headerCount;
            return true;
        }
    }
    return false;
}

Result<> Sheet::takeRow(std::string text)
{
    // A cell in quotes may hold line breaks.
    m_firstLine = m_lines.lineNumber();
    m_verbatim = text;
    for (auto quotes = std::ranges::count(text, '"'); quotes % 2 != 0;) {
        const auto more = m_lines.nextVerbatim();
        PATHSCOPE_TRY(m_lines.status());
        if (!more)
            return fail(Text::tr("a quote is never closed"), m_lines.name(), m_firstLine);
        quotes += std::ranges::count(*more, '"');
        m_verbatim.append("\n").append(*more);
        if (!trimmed(*more).empty())
            text.append(" ").append(trimmed(*more));
    }
    m_fields = parseCsvLine(text, m_separator).value_or(TableRow());
    while (m_fields.size() > m_header.size() && trimmed(m_fields.back()).empty())
        m_fields.pop_back();
    if (m_fields.size() > m_header.size())
        return m_lines.failHere(Text::tr("this row has {0} cells, but the header gives {1}",
                                         m_fields.size(), m_header.size()));
    if (m_separator == '\t')
        m_fields.resize(m_header.size()); // An editor may have trimmed the last tabs as space.
    return {};
}

std::optional<double> parseSheetNumber(std::string_view text, char decimalMark)
{
    if (text.size() > 100)
        return std::nullopt;
    if (const auto plain = parseNumber<double>(text); plain && decimalMark == '.')
        return plain;
    std::string digits(trimmed(text));
    for (const std::string_view mark : {",", ".", " ", "'", "\u00A0", "\u202F", "\u2019"}) {
        const std::size_t first = digits.find(mark);
        if (first == std::string::npos)
            continue;
        const std::size_t end =
            digits.find_first_of(mark == "," ? "." : (mark == "." ? "," : ".,"));
        const bool isFraction =
            mark[0] == decimalMark && first == digits.rfind(mark) && end == std::string::npos;
        if (isFraction || end < first || !groupsThousands(digits.substr(0, end), mark))
            continue;
        for (std::size_t at = first; at != std::string::npos; at = digits.find(mark, at))
            digits.erase(at, mark.size());
        break;
    }
    std::ranges::replace(digits, ',', '.');
    return parseNumber<double>(digits);
}

} // namespace pathscope
