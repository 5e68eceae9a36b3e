// The lines that draw in a program's layers.
#include "base/Strings.h"
#include "formats/EventLines.h"
#include "formats/ShapeIds.h"

namespace pathscope {

Result<> EventLineDecoder::decodeShape(EventKind, Words& words)
{
    const auto layer = m_names.takeName(words, "LAYER");
    PATHSCOPE_TRY(layer);
    Shape shape{.layer = *layer};
    std::optional<std::string_view> name;
    for (;;) {
        if (words.takeIf("filled")) {
            shape.flags |= PATHSCOPE_FILLED;
        } else if (words.takeIf("brief")) {
            shape.flags |= PATHSCOPE_FOR_ITERATION;
        } else if (const auto current = words.takeOption("while")) {
            shape.flags |= PATHSCOPE_WHILE_CURRENT;
            PATHSCOPE_TRY(m_names.nodeOf(*current).map([&](Node node) { shape.node = node; }));
        } else if (const auto given = words.takeOption("name")) {
            name = given;
        } else {
            break;
        }
    }
    const auto type = words.need("SHAPE").and_then(shapeTypeOfId);
    PATHSCOPE_TRY(type);
    const auto points = takePoints(*type, words);
    PATHSCOPE_TRY(points);
    shape.type = *type;
    shape.points = *points;
    if (*type == PATHSCOPE_TEXT) {
        PATHSCOPE_TRY(Words(words).need("TEXT"));
        shape.text = words.takeRest();
    }
    PATHSCOPE_TRY(words.end());

    const auto drawing = m_run.addShape(shape);
    PATHSCOPE_TRY(drawing);
    if (name) {
        const auto replaced = m_names.nameShape(*layer, *name, drawing->shapeId());
        PATHSCOPE_TRY(replaced);
        if (*replaced)
            add(Event::detail(EventKind::Erase, noNode, 0, **replaced));
    }
    add(*drawing);
    return {};
}

Result<std::vector<RealPoint>> EventLineDecoder::takePoints(PathscopeDefinitionType type,
                                                            Words& words) const
{
    const bool hasCentre = type == PATHSCOPE_CIRCLE || type == PATHSCOPE_TEXT;
    const bool takesMore = !hasCentre && type != PATHSCOPE_RECTANGLE;
    const std::size_t least = hasCentre ? 1 : (type == PATHSCOPE_POLYGON ? 3 : 2);
    std::vector<RealPoint> points;
    while (points.size() < least || (takesMore && !words.isEmpty())) {
        const auto place = words.need("PLACE").and_then(
            [&](std::string_view word) { return m_names.placeOf(word); });
        PATHSCOPE_TRY(place);
        points.push_back(place->point);
    }
    if (type == PATHSCOPE_CIRCLE)
        PATHSCOPE_TRY(words.takeNumber("RADIUS").map(
            [&](double radius) { points.push_back(points[0] + RealPoint(radius, 0)); }));
    return points;
}

Result<> EventLineDecoder::decodeErasure(EventKind, Words& words)
{
    const auto layer = m_names.takeName(words, "LAYER");
    PATHSCOPE_TRY(layer);
    if (words.isEmpty()) {
        add(Event::detail(EventKind::EraseLayer, noNode, *layer));
        return {};
    }
    const std::string_view name = words.take();
    const auto shape = m_names.nameShape(*layer, name, std::nullopt);
    PATHSCOPE_TRY(shape);
    if (!*shape)
        return fail(Text::tr("no shape in this layer is named {0}", excerpt(name)));
    return words.end().map([&] { add(Event::detail(EventKind::Erase, noNode, 0, **shape)); });
}

Result<> EventLineDecoder::decodePaint(EventKind kind, Words& words)
{
    const auto layer = m_names.takeName(words, "LAYER");
    PATHSCOPE_TRY(layer);
    const auto node = takeNode(words);
    PATHSCOPE_TRY(node);
    const auto value = words.isEmpty() ? 1.0 : words.takeNumber("VALUE");
    PATHSCOPE_TRY(value);
    return words.end().map([&] { add({kind, *node, *layer, float(*value)}); });
}

} // namespace pathscope
