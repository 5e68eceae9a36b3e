// The lines that tell of a search's nodes.
#include "formats/EventLines.h"

#include "base/Strings.h"

namespace pathscope {

Result<> EventLineDecoder::decode(std::string_view line)
{
    using enum EventKind;
    using Self = EventLineDecoder;
    struct Verb
    {
        std::string_view name;
        Result<> (Self::*decode)(EventKind, Words&);
        EventKind kind = Unknown;
    };
    static constexpr Verb verbs[] = {{"generate", &Self::decodeStep, Generate},
                                     {"expand", &Self::decodeStep, Expand},
                                     {"generate-backward", &Self::decodeStep, GenerateBackward},
                                     {"expand-backward", &Self::decodeStep, ExpandBackward},
                                     {"push", &Self::decodeStep, PathPush},
                                     {"pop", &Self::decodePop, PathPop},
                                     {"refuse", &Self::decodeStep, Refuse},
                                     {"solution", &Self::decodeStep, Solution},
                                     {"node", &Self::decodeNode},
                                     {"set", &Self::decodeField},
                                     {"key", &Self::decodeKey, Key},
                                     {"key-backward", &Self::decodeKey, KeyBackward},
                                     {"remove", &Self::decodeRemoval, Remove},
                                     {"remove-backward", &Self::decodeRemoval, RemoveBackward},
                                     {"link", &Self::decodeLink},
                                     {"reset", &Self::decodeReset, Reset},
                                     {"note", &Self::decodeNote, Note},
                                     {"draw", &Self::decodeShape},
                                     {"erase", &Self::decodeErasure},
                                     {"paint", &Self::decodePaint, Paint},
                                     {"prepared", &Self::decodePrepared, Prepared},
                                     {"traits", &Self::decodeTraits},
                                     {"measure", &Self::decodeMeasure},
                                     {"improve", &Self::decodeImprovement, Solution},
                                     {"path", &Self::decodePath}};

    Words words(line);
    const std::string_view first = words.take();
    if (first.empty() || first.starts_with('#'))
        return {};
    const auto* const verb = std::ranges::find(verbs, lowered(first), &Verb::name);
    if (verb == std::end(verbs))
        return fail(Text::tr("{0} is not a kind of event", excerpt(first)));
    PATHSCOPE_TRY((this->*verb->decode)(verb->kind, words));
    return m_writer.flushIfFull();
}

void EventLineDecoder::add(const Event& event)
{
    m_expanded += std::uint64_t(kinds::expanding.contains(event.kind()));
    m_isSearching = m_isSearching || !kinds::ofPreparing.contains(event.kind());
    m_writer.add(event);
}

Result<Node> EventLineDecoder::takeNode(Words& words) const
{
    return words.need("NODE").and_then([&](std::string_view word) { return m_names.nodeOf(word); });
}

Result<> EventLineDecoder::decodeNode(EventKind, Words& words)
{
    return m_names.declare(words);
}

Result<> EventLineDecoder::decodeStep(EventKind kind, Words& words)
{
    const auto node = takeNode(words);
    PATHSCOPE_TRY(node);
    Result<Node> parent = noNode;
    if (kinds::generating.contains(kind) || kind == EventKind::Refuse)
        parent = words.need("PARENT").and_then(
            [&](std::string_view word) { return word == "-" ? noNode : m_names.nodeOf(word); });
    PATHSCOPE_TRY(parent);
    const auto g = words.takeCost(graph::unstated);
    PATHSCOPE_TRY(g);
    const auto h = words.takeCost(0);
    PATHSCOPE_TRY(h);
    return words.end().map([&] { add({kind, *node, *parent, float(*g), float(*h)}); });
}

Result<> EventLineDecoder::decodePop(EventKind kind, Words& words)
{
    Words ahead = words;
    const auto node = takeNode(ahead);
    if (!node || !ahead.takeIf("forget"))
        return decodeStep(kind, words);
    return ahead.end().map([&] { add({kind, *node, 1}); });
}

Result<> EventLineDecoder::decodeKey(EventKind kind, Words& words)
{
    const auto node = takeNode(words);
    PATHSCOPE_TRY(node);
    const auto first = words.need("KEY").and_then(parseCost);
    PATHSCOPE_TRY(first);
    const auto second = words.takeCost(graph::unstated);
    PATHSCOPE_TRY(second);
    return words.end().map([&] { add(Event::ofKey(kind, *node, {*first, *second})); });
}

Result<> EventLineDecoder::decodeRemoval(EventKind kind, Words& words)
{
    const auto node = takeNode(words);
    PATHSCOPE_TRY(node);
    return words.end().map([&] { add(Event::detail(kind, *node)); });
}

Result<> EventLineDecoder::decodeLink(EventKind, Words& words)
{
    const auto node = takeNode(words);
    PATHSCOPE_TRY(node);
    const auto from = takeNode(words);
    PATHSCOPE_TRY(from);
    const auto cost = words.need("COST").and_then(parseCost);
    PATHSCOPE_TRY(cost);
    return words.end().map([&] { add(Event::ofLink(*node, *from, *cost)); });
}

Result<> EventLineDecoder::decodeField(EventKind, Words& words)
{
    const auto node = takeNode(words);
    PATHSCOPE_TRY(node);
    const auto name = m_names.takeName(words, "FIELD");
    PATHSCOPE_TRY(name);
    PATHSCOPE_TRY(Words(words).need("VALUE"));
    const std::string_view value = words.takeRest();
    if (const auto number = parseNumber<double>(value))
        add(Event::ofField(*node, *name, *number));
    else if (const auto text = m_names.textId(value))
        add(Event::ofTextField(*node, *name, *text));
    return {};
}

Result<> EventLineDecoder::decodeReset(EventKind kind, Words& words)
{
    const std::string_view block = words.takeOption("block").value_or("1");
    const auto size = parseNumber<std::uint32_t>(block);
    if (!size || *size == 0)
        return fail(Text::tr("{0} is not a number of cells", excerpt(block)));
    add({kind, noNode, *size});
    return {};
}

Result<> EventLineDecoder::decodeNote(EventKind kind, Words& words)
{
    if (const auto text = m_names.textId(words.takeRest()))
        add({kind, noNode, *text});
    return {};
}

Result<> EventLineDecoder::decodePrepared(EventKind kind, Words& words)
{
    if (m_isSearching)
        return fail(Text::tr("'prepared' may come only once, and before the search begins"));
    PATHSCOPE_TRY(words.end());
    m_prepareSeconds = m_stopwatch.seconds();
    for (Measurement& measure : m_measures)
        measure.name.insert(0, Measurement::preparing);
    add(Event::detail(kind, noNode));
    return {};
}

} // namespace pathscope
