#include "formats/EventLineWords.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

template <typename Number>
std::optional<std::pair<Number, Number>> parsePair(std::string_view text)
{
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos)
        return std::nullopt;
    const auto x = parseNumber<Number>(text.substr(0, comma));
    const auto y = parseNumber<Number>(text.substr(comma + 1));
    return x && y ? std::optional(std::pair(*x, *y)) : std::nullopt;
}

} // namespace

EventLineWords::EventLineWords(std::string_view line)
    : m_rest(trimmed(line))
{}

std::string_view EventLineWords::peek() const
{
    const auto isSpace = [](char letter) { return letter == ' ' || letter == '\t'; };
    return {m_rest.begin(), std::ranges::find_if(m_rest, isSpace)};
}

std::string_view EventLineWords::take()
{
    const std::string_view word = peek();
    m_rest = trimmed(m_rest.substr(word.size()));
    return word;
}

Result<std::string_view> EventLineWords::need(std::string_view what)
{
    if (isEmpty())
        return fail(Text::tr("the line ends before its {0}", what));
    return take();
}

Result<> EventLineWords::end() const
{
    if (!isEmpty())
        return fail(Text::tr("the line should end before {0}", excerpt(m_rest)));
    return {};
}

bool EventLineWords::takeIf(std::string_view word)
{
    return lowered(peek()) == word && !take().empty();
}

std::optional<std::string_view> EventLineWords::takeOption(std::string_view name)
{
    if (lowered(peek().substr(0, name.size() + 1)) != std::string(name) + '=')
        return std::nullopt;
    return take().substr(name.size() + 1);
}

Result<double> EventLineWords::takeNumber(std::string_view what)
{
    const auto word = need(what);
    PATHSCOPE_TRY(word);
    if (const auto number = parseNumber<double>(*word))
        return *number;
    return fail(Text::tr("{0} is not a number", excerpt(*word)));
}

Result<double> EventLineWords::takeCost(double otherwise)
{
    return isEmpty() ? otherwise : parseCost(take());
}

Result<double> parseCost(std::string_view text)
{
    const auto number = parseNumber<double>(text);
    if (!number || std::isnan(*number))
        return fail(Text::tr("{0} is not a cost", excerpt(text)));
    return *number;
}

Result<Point> parsePoint(std::string_view text)
{
    const auto pair = parsePair<int>(text);
    const auto isNear = [](int value) { return value >= -1'000'000 && value <= 1'000'000; };
    if (!pair || !isNear(pair->first) || !isNear(pair->second))
        return fail(Text::tr("{0} is not a cell; write it as X,Y", excerpt(text)));
    return Point{pair->first, pair->second};
}

std::optional<RealPoint> parseRealPoint(std::string_view text)
{
    const auto pair = parsePair<double>(text);
    if (!pair || !std::isfinite(pair->first) || !std::isfinite(pair->second))
        return std::nullopt;
    return RealPoint(pair->first, pair->second);
}

} // namespace pathscope
