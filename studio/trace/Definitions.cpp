#include "trace/Definitions.h"

namespace pathscope {

namespace {

static_assert(sizeof(PathscopeDefinition) == sizeof(Event) && sizeof(RealPoint) == sizeof(Event));

std::size_t placesOf(const PathscopeDefinition& head)
{
    return 1 + head.point_count + (head.text_size + sizeof(Event) - 1) / sizeof(Event);
}

void appendDefinition(std::string& bytes, const Shape& shape)
{
    const PathscopeDefinition head{
        shape.node << 4 | PATHSCOPE_DEFINITION, std::uint32_t(shape.points.size()), shape.layer,
        std::uint16_t(shape.text.size()),       std::uint8_t(shape.type),           shape.flags};
    const std::size_t end = bytes.size() + placesOf(head) * sizeof(Event);
    bytes.append(bytesOf(&head)).append(bytesOf(shape.points.data(), shape.points.size()));
    bytes.append(shape.text).resize(end);
}

} // namespace

Result<std::optional<Definition>> DefinitionReader::read(std::span<const Event>& places)
{
    const auto head = std::bit_cast<PathscopeDefinition>(awaitsMore() ? m_pending[0] : places[0]);
    if (head.type > PATHSCOPE_PRINTED || head.point_count > PATHSCOPE_MOST_POINTS)
        return fail(Text::tr("the definition of a node or shape is garbled"));
    const std::size_t size = placesOf(head);
    const auto piece = places.first(std::min(size - m_pending.size(), places.size()));
    places = places.subspan(piece.size());
    if (piece.size() == size)
        return decode(piece);
    m_pending.insert(m_pending.end(), piece.begin(), piece.end());
    if (m_pending.size() < size)
        return std::nullopt;
    return decode(m_completed = std::exchange(m_pending, {}));
}

Definition DefinitionReader::decode(std::span<const Event> whole)
{
    const auto head = std::bit_cast<PathscopeDefinition>(whole[0]);
    m_points.clear();
    for (const Event& place : whole.subspan(1, head.point_count))
        m_points.push_back(std::bit_cast<RealPoint>(place));
    return {head,
            m_points,
            {reinterpret_cast<const char*>(whole.data() + 1 + head.point_count), head.text_size}};
}

Result<std::optional<Event>> Definition::addTo(Run& run) const
{
    const Node node = head.node_and_kind >> 4;
    if (head.type == PATHSCOPE_NODE)
        PATHSCOPE_TRY(points.empty() ? run.nodes().add(node, text)
                                     : run.nodes().add(points[0], text));
    else if (head.type <= PATHSCOPE_TEXT)
        return run.addShape(
            {PathscopeDefinitionType(head.type), head.flags, head.layer, node, points, text});
    return std::nullopt;
}

Result<> writeDefinitions(const Run& run, DefinitionCounts counts, const ByteSink& sink)
{
    std::string bytes;
    const auto flushFrom = [&](std::size_t size) {
        return bytes.size() >= size ? writeBlock(sink, std::exchange(bytes, {})) : Result<>();
    };
    constexpr std::size_t batchBytes = 1 << 20;
    const Nodes& nodes = run.nodes();
    for (Node node = nodes.firstOwn(); node < nodes.firstOwn() + counts.nodes; ++node) {
        const auto point = nodes.realPointOf(node);
        appendDefinition(bytes, {.type = PATHSCOPE_NODE,
                                 .node = nodes.cellOf(node),
                                 .points = point ? std::span(&*point, 1) : std::span<RealPoint>(),
                                 .text = nodes.labelOf(node)});
        PATHSCOPE_TRY(flushFrom(batchBytes));
    }
    for (std::uint32_t id = 0; id < counts.shapes; ++id) {
        appendDefinition(bytes, run.shapes()[id]);
        PATHSCOPE_TRY(flushFrom(batchBytes));
    }
    return flushFrom(1);
}

Result<> readDefinitions(Run& run, DefinitionCounts counts, const ByteSource& source)
{
    DefinitionReader reader;
    while (run.nodes().ownCount() < counts.nodes || run.shapes().size() < counts.shapes) {
        const auto bytes = readBlock(source);
        PATHSCOPE_TRY(bytes);
        std::vector<Event> batch(bytes->size() / sizeof(Event));
        bytes->copy(bufferOf(batch.data()).data(), batch.size() * sizeof(Event));
        for (std::span<const Event> places = batch; !places.empty();) {
            const auto definition = reader.read(places);
            PATHSCOPE_TRY(definition);
            if (*definition)
                PATHSCOPE_TRY((*definition)->addTo(run));
        }
    }
    return {};
}

} // namespace pathscope
