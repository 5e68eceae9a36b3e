#include "trace/EventLog.h"

#include "base/ByteStream.h"

namespace pathscope {

EventLog::EventLog(const Nodes* nodes)
    : m_chunks(mostEvents / chunkSize + 1)
    , m_nodes(nodes)
{}

Result<> EventLog::append(std::span<const Event> events)
{
    for (Position at = size(); !events.empty(); m_size.store(at, std::memory_order_release)) {
        if (at == mostEvents)
            return fail(
                Text::tr("the limit of {0} million events was reached", mostEvents / 1'000'000));
        const auto part = events.first(
            std::min({Position(events.size()), chunkSize - at % chunkSize, mostEvents - at}));
        if (const auto stored = store(part, at); !stored)
            return fail(Text::tr("no more events can be recorded: {0}", stored.error().cause));
        count(part, at);
        events = events.subspan(part.size());
        at += part.size();
    }
    return {};
}

Result<> EventLog::store(std::span<const Event> events, Position at)
{
    constexpr std::size_t chunkBytes = chunkSize * sizeof(Event);
    const bool spills = at >= eventsInMemory;
    if (spills && !m_spool.isOpen()) {
        auto file = Descriptor::onDisk();
        PATHSCOPE_TRY(file);
        m_spool = std::move(*file);
    }
    std::unique_ptr<Chunk>& chunk = m_chunks[at / chunkSize];
    if (!chunk) {
        auto memory = spills ? Mapping::of(m_spool, (at - eventsInMemory) * sizeof(Event),
                                           chunkBytes, Mapping::Access::Read)
                             : Mapping::anonymous(chunkBytes, true);
        PATHSCOPE_TRY(memory);
        chunk = std::make_unique<Chunk>();
        chunk->memory = std::move(*memory);
    }
    // Written rather than mapped for writing, so that a full disk is an error and not a signal.
    if (spills)
        return m_spool.write(bytesOf(events.data(), events.size()));
    std::ranges::copy(events, chunk->events() + at % chunkSize);
    return {};
}

void EventLog::count(std::span<const Event> events, Position at)
{
    const Node idEnd = m_nodes ? m_nodes->end() : Event::lastNode;
    while (!events.empty()) {
        if (at % blockSize == 0)
            m_chunks[at / chunkSize]->countsBeforeBlock[at % chunkSize / blockSize] = m_counts;
        const std::size_t length = std::min<std::size_t>(events.size(), blockSize - at % blockSize);
        // Two tallies, so that a run of one kind does not wait on a single counter.
        std::array<std::array<std::uint16_t, 16>, 2> tallies{};
        std::size_t strays = 0;
        for (std::size_t index = 0; index < length; ++index) {
            ++tallies[index % 2][events[index].code()];
            strays += std::size_t(events[index].node() >= idEnd);
        }
        std::size_t plain = 0;
        for (std::size_t kind = 0; kind < PATHSCOPE_DETAIL; ++kind) {
            m_counts.byKind[kind] += tallies[0][kind] + tallies[1][kind];
            plain += tallies[0][kind] + tallies[1][kind];
        }
        for (std::size_t index = 0; plain < length && index < length; ++index)
            m_counts.byKind[std::size_t(events[index].kind())] +=
                std::uint64_t(events[index].code() >= PATHSCOPE_DETAIL);
        m_strayIds += strays;
        events = events.subspan(length);
        at += length;
    }
}

const EventCounts& EventLog::countsBeforeBlock(Position block) const
{
    return chunkOf(block * blockSize).countsBeforeBlock[block % (chunkSize / blockSize)];
}

EventCounts EventLog::countsBefore(Position position) const
{
    position = std::min(position, size());
    if (position == 0)
        return {};
    const Position block = (position - 1) / blockSize;
    EventCounts counts = countsBeforeBlock(block);
    for (const Event& event : slice(block * blockSize, position))
        ++counts.byKind[std::size_t(event.kind())];
    return counts;
}

Position EventLog::find(KindSet set, std::uint64_t ordinal) const
{
    const Position end = size();
    if (end == 0)
        return 0;
    Position low = 0;
    for (Position high = (end - 1) / blockSize; low < high;) {
        const Position middle = (low + high + 1) / 2;
        if (countsBeforeBlock(middle).of(set) <= ordinal)
            low = middle;
        else
            high = middle - 1;
    }
    std::uint64_t seen = countsBeforeBlock(low).of(set);
    for (Position index = low * blockSize; index < std::min(end, (low + 1) * blockSize); ++index) {
        if (set.contains((*this)[index].kind()) && seen++ == ordinal)
            return index;
    }
    return end;
}

} // namespace pathscope
