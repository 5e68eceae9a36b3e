#include "formats/PosthocStage.h"

#include "base/ByteStream.h"

namespace pathscope {

namespace {

Event withNodesMoved(const Event& event, auto moved)
{
    const Node node = moved(event.node());
    if (kinds::withParent.contains(event.kind()))
        return {event.kind(), node, moved(event.parent()), event.g(), event.h()};
    if (event.kind() == EventKind::Link)
        return Event::ofLink(node, moved(event.linkSource()), event.linkCost());
    return event.about(node);
}

} // namespace

void PosthocStage::add(const Event& event)
{
    if (event.kind() == EventKind::Reset)
        m_fields.clear();
    m_writer.add(event);
}

void PosthocStage::setField(Node node, const PosthocField& field)
{
    const std::uint32_t name = textId(field.name);
    const Event event = field.number
                            ? Event::ofField(node, name, *field.number)
                            : Event::ofTextField(node, name, textId(field.text), field.isJson);
    if (node != noNode) {
        const Event before = std::exchange(m_fields[std::uint64_t{name} << 32 | node], event);
        if (bytesOf(&before) == bytesOf(&event))
            return;
    }
    m_writer.add(event);
}

Result<Event> PosthocStage::addShape(const Shape& shape)
{
    return m_shapes.add(shape).map(
        [&](std::uint32_t id) { return Event::detail(EventKind::Draw, shape.node, 0, id); });
}

std::uint32_t PosthocStage::textId(const std::string& text)
{
    return m_textIds.try_emplace(text, std::uint32_t(m_textIds.size())).first->second;
}

Result<> PosthocStage::moveTo(Run& run, const std::function<Node(Node)>& nodeOf,
                              const std::function<RealPoint(RealPoint)>& placeOf)
{
    PATHSCOPE_TRY(m_writer.flush());
    if (m_log.size() == 0)
        return fail(Text::tr("this trace has no events"));
    const auto moved = [&](Node node) { return node == noNode ? noNode : nodeOf(node); };

    std::vector<const std::string*> texts(m_textIds.size());
    for (const auto& [text, id] : m_textIds)
        texts[id] = &text;
    for (const std::string* text : texts)
        run.addText(*text);

    std::vector<RealPoint> points;
    for (std::uint32_t id = 0; id < m_shapes.size(); ++id) {
        Shape shape = m_shapes[id];
        points.resize(shape.points.size());
        std::ranges::transform(shape.points, points.begin(), std::cref(placeOf));
        shape.points = points;
        shape.node = moved(shape.node);
        PATHSCOPE_TRY(run.addShape(shape));
    }

    EventWriter writer(run.log());
    for (Position index = 0; index < m_log.size(); ++index) {
        writer.add(withNodesMoved(m_log[index], moved));
        PATHSCOPE_TRY(writer.flushIfFull());
    }
    return writer.flush();
}

} // namespace pathscope
