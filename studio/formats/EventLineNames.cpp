#include "formats/EventLineNames.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

/// What keeping a string costs beyond its characters.
constexpr std::size_t bytesPerString = 64;

} // namespace

Result<> EventLineNames::declare(EventLineWords& words)
{
    const auto name = words.need("NAME");
    const auto where = words.need("PLACE");
    PATHSCOPE_TRY(name);
    PATHSCOPE_TRY(where);
    if (*name == "-" || parseRealPoint(*name))
        return fail(Text::tr("{0} cannot name a node, because it is a place", excerpt(*name)));
    std::optional<RealPoint> point;
    Cell cell = noCell;
    if (*where != "-") {
        const auto place = placeOf(*where);
        PATHSCOPE_TRY(place);
        point = place->isReal ? std::optional(place->point) : std::nullopt;
        cell = place->isReal ? noCell : cellAt(place->point.rounded());
    }
    Nodes& nodes = m_run.nodes();
    if (const auto known = m_nodes.find(*name); known != m_nodes.end()) {
        if (nodes.cellOf(known->second) == cell && nodes.realPointOf(known->second) == point)
            return {};
        return fail(Text::tr("the node {0} has another place already", excerpt(*name)));
    }
    PATHSCOPE_TRY(makeRoomFor(*name));
    const std::string_view label = words.isEmpty() ? *name : words.takeRest();
    return (point ? nodes.add(*point, label) : nodes.add(cell, label)).map([&](Node node) {
        m_nodes.emplace(*name, node);
    });
}

Result<Node> EventLineNames::nodeOf(std::string_view word) const
{
    if (const auto named = m_nodes.find(word); named != m_nodes.end())
        return named->second;
    if (const auto point = parsePoint(word))
        return cellAt(*point);
    return fail(Text::tr("{0} is not a cell; write it as X,Y, or declare it in a 'node' line first",
                         excerpt(word)));
}

Result<EventLineNames::Place> EventLineNames::placeOf(std::string_view word) const
{
    if (const auto point = parseRealPoint(word))
        return Place{*point, word.find_first_of(".eE") != word.npos};
    const auto node = nodeOf(word);
    PATHSCOPE_TRY(node);
    const auto point = m_run.nodes().placeOf(*node);
    if (!point)
        return fail(Text::tr("the node {0} has no place on the map", excerpt(word)));
    return Place{*point, m_run.nodes().realPointOf(*node).has_value(), *node};
}

Result<bool> EventLineNames::lackAPlace(EventLineWords words) const
{
    bool isLacking = false;
    while (!words.isEmpty()) {
        const std::string_view word = words.take();
        if (parseRealPoint(word))
            continue;
        const auto node = nodeOf(word);
        PATHSCOPE_TRY(node);
        isLacking = isLacking || !m_run.nodes().placeOf(*node);
    }
    return isLacking;
}

std::optional<std::uint32_t> EventLineNames::textId(std::string_view text)
{
    if (const auto known = m_texts.find(text); known != m_texts.end())
        return known->second;
    m_textBytes += text.size() + bytesPerString;
    if (m_textBytes >= 64 << 20)
        return std::nullopt;
    return m_texts.emplace(text, m_run.addText(std::string(text))).first->second;
}

Result<std::uint32_t> EventLineNames::takeName(EventLineWords& words, std::string_view what)
{
    const auto name = words.need(what);
    PATHSCOPE_TRY(name);
    if (const auto id = textId(*name))
        return *id;
    return fail(Text::tr("there is no room for more names"));
}

Result<std::optional<std::uint32_t>> EventLineNames::nameShape(std::uint32_t layer,
                                                               std::string_view name,
                                                               std::optional<std::uint32_t> shape)
{
    const std::string key = fmt::format("{} {}", layer, name);
    std::optional<std::uint32_t> before;
    if (const auto known = m_shapes.extract(key)) {
        before = known.mapped();
        m_nameBytes -= key.size() + bytesPerString;
    }
    if (shape) {
        PATHSCOPE_TRY(makeRoomFor(key));
        m_shapes.emplace(key, *shape);
    }
    return before;
}

Result<> EventLineNames::makeRoomFor(std::string_view name)
{
    m_nameBytes += name.size() + bytesPerString;
    if (m_nameBytes > mostDefinitionBytes)
        return fail(Text::tr("there is no room for more names"));
    return {};
}

Node EventLineNames::cellAt(Point point) const
{
    const Geometry& geometry = m_run.nodes().geometry();
    return geometry.contains(point) ? geometry.cellAt(point) : Event::lastNode;
}

} // namespace pathscope
