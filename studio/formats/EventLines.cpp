#include "formats/EventLines.h"

#include "base/Strings.h"

namespace pathscope {

Result<Point> parsePoint(std::string_view text)
{
    const std::size_t comma = text.find(',');
    const auto x = parseNumber<int>(text.substr(0, comma));
    const auto y =
        comma == std::string_view::npos ? std::nullopt : parseNumber<int>(text.substr(comma + 1));
    constexpr int farOff = 1'000'000;
    if (!x || !y || std::clamp(*x, -farOff, farOff) != *x || std::clamp(*y, -farOff, farOff) != *y)
        return fail(Text::tr("{0} is not a cell; write it as X,Y", excerpt(text)));
    return Point{*x, *y};
}

Result<> EventLineDecoder::decode(std::string_view line)
{
    using enum EventKind;
    static constexpr std::pair<std::string_view, EventKind> verbs[] = {
        {"expand", Expand},
        {"generate", Generate},
        {"expand-backward", ExpandBackward},
        {"generate-backward", GenerateBackward},
        {"push", PathPush},
        {"pop", PathPop},
        {"refuse", Refuse},
        {"solution", Solution}};

    const auto words = split(line);
    if (words.empty() || words[0].starts_with('#'))
        return {};
    const std::string verb = lowered(words[0]);
    const auto arguments = std::span(words).subspan(1);
    for (const auto& [name, kind] : verbs) {
        if (verb == name)
            return decodeEvent(kind, arguments);
    }
    if (verb == "traits")
        return decodeTraits(arguments);
    if (verb == "reset") {
        m_writer.add({Reset, noCell, 1});
    } else if (verb == "note") {
        m_textBytes += line.size() + 64;
        if (m_textBytes < 64 << 20)
            m_writer.add({Note, noCell,
                          m_run.addText(std::string(trimmed(trimmed(line).substr(verb.size()))))});
    } else if (verb == "path") {
        m_path.clear();
        for (const std::string_view word : arguments)
            PATHSCOPE_TRY(parsePoint(word).map([this](Point point) { m_path.push_back(point); }));
    } else {
        return fail(Text::tr("{0} is not a kind of event", excerpt(words[0])));
    }
    return m_writer.flushIfFull();
}

Result<> EventLineDecoder::decodeEvent(EventKind kind, std::span<const std::string_view> words)
{
    const Geometry geometry = m_run.problem().map.geometry();
    const std::size_t cellCount =
        kinds::generating.contains(kind) || kind == EventKind::Refuse ? 2 : 1;
    std::array<Cell, 2> cells{};
    for (std::size_t index = 0; index < cellCount; ++index) {
        const std::string_view word = index < words.size() ? words[index] : "";
        if (index == 1 && word == "-")
            continue;
        const auto point = parsePoint(word);
        PATHSCOPE_TRY(point);
        cells[index] = geometry.contains(*point) ? geometry.cellAt(*point) : Event::lastNode;
    }
    std::array<float, 2> values{std::numeric_limits<float>::quiet_NaN(), 0};
    for (std::size_t index = cellCount; index < words.size(); ++index) {
        const auto number = parseNumber<double>(words[index]);
        if (!number || std::isnan(*number) || index - cellCount >= values.size())
            return fail(Text::tr("{0} is not a cost", excerpt(words[index])));
        values[index - cellCount] = float(*number);
    }
    m_writer.add({kind, cells[0], cells[1], values[0], values[1]});
    return m_writer.flushIfFull();
}

Result<> EventLineDecoder::decodeTraits(std::span<const std::string_view> words)
{
    for (const std::string_view word : words) {
        const auto bit = std::ranges::find(traitNames, lowered(word)) - traitNames.begin();
        if (bit == std::ssize(traitNames))
            return fail(Text::tr("{0} is not a trait", excerpt(word)));
        m_traits |= 1U << bit;
    }
    return {};
}

Outcome EventLineDecoder::outcome() const
{
    const Problem& problem = m_run.problem();
    Outcome outcome{.traits = m_traits};
    outcome.endWithPath({m_path}, CostModel(problem.map, problem.rules), problem.start.value(),
                        problem.goal);
    return outcome;
}

} // namespace pathscope
