#include "trace/EventLog.h"

#include "base/ByteStream.h"
#include "platform/Vectorised.h"

#include <mutex>

namespace pathscope {

namespace {

/// Memory that discarded logs have left for the next. Every edit of a map replaces its runs, and
/// for a short search, the system takes longer to zero a new chunk than we do to fill it.
class SpareChunks
{
public:
    /// It is never destroyed, since other threads may free runs while the program ends.
    static SpareChunks& instance()
    {
        static auto* const spares = new SpareChunks;
        return *spares;
    }

    /// Every chunk has the same size.
    Result<Mapping> take(std::size_t bytes)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_count == 0)
            return Mapping::anonymous(bytes, true);
        return std::move(m_chunks[--m_count]);
    }

    void offer(Mapping& chunk)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_count < m_chunks.size())
            m_chunks[m_count++] = std::move(chunk);
    }

private:
    std::mutex m_mutex;
    std::array<Mapping, 4> m_chunks;
    std::size_t m_count = 0;
};

/// Most searches report little but the two kinds that are counted here.
struct Screening
{
    std::uint32_t expanded = 0;
    std::uint32_t generated = 0;
    std::uint32_t strays = 0;
};

PATHSCOPE_VECTORISED Screening screenEvents(std::span<const Event> events, Node idEnd)
{
    Screening found;
    for (const Event& event : events) {
        found.expanded += std::uint32_t(event.code() == PATHSCOPE_EXPAND);
        found.generated += std::uint32_t(event.code() == PATHSCOPE_GENERATE);
        found.strays += std::uint32_t(event.node() >= idEnd);
    }
    return found;
}

void countByKind(std::span<const Event> events, EventCounts& counts)
{
    // Two tallies, so that a run of one kind does not wait on a single counter.
    std::array<std::array<std::uint32_t, eventKindCount>, 2> tallies{};
    for (std::size_t index = 0; index < events.size(); ++index)
        ++tallies[index % 2][std::size_t(events[index].kind())];
    for (std::size_t kind = 0; kind < eventKindCount; ++kind)
        counts.byKind[kind] += tallies[0][kind] + tallies[1][kind];
}

} // namespace

EventLog::EventLog(const Nodes* nodes)
    : m_chunks(mostEvents / chunkSize + 1)
    , m_nodes(nodes)
{}

EventLog::~EventLog()
{
    for (std::size_t index = 0; index < eventsInMemory / chunkSize && m_chunks[index]; ++index)
        SpareChunks::instance().offer(m_chunks[index]->memory);
}

Result<> EventLog::append(std::span<const Event> events)
{
    for (Position at = size(); !events.empty();) {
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
        m_published.store(
            {std::uint32_t(at), std::uint32_t(m_counts.of(kinds::beginningAnIteration))},
            std::memory_order_release);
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
                             : SpareChunks::instance().take(chunkBytes);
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
        const Screening found = screenEvents(events.first(length), idEnd);
        if (found.expanded + found.generated == length) {
            m_counts.byKind[PATHSCOPE_EXPAND] += found.expanded;
            m_counts.byKind[PATHSCOPE_GENERATE] += found.generated;
        } else {
            countByKind(events.first(length), m_counts);
        }
        m_strayIds += found.strays;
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
