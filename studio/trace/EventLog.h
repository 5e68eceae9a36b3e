#pragma once

#include "trace/Nodes.h"

#include <atomic>

namespace pathscope {

/// A place on the timeline: the number of events that have happened.
using Position = std::uint64_t;

/// The events of one run. One thread appends, while any number read without locking. A long log
/// spills into a nameless file.
class EventLog
{
public:
    static constexpr Position mostEvents = 500'000'000;

    /// Ids beyond those of `nodes`, which must outlive it, are counted as strays.
    explicit EventLog(const Nodes* nodes = nullptr);
    ~EventLog();

    /// Keeps as many as it can, and fails at the limit or on a full disk.
    Result<> append(std::span<const Event> events);

    Position size() const { return m_published.load(std::memory_order_acquire).size; }
    const Event& operator[](Position index) const
    {
        return chunkOf(index).events()[index % chunkSize];
    }

    /// The events from `begin`, up to `end` or as far as they are contiguous.
    std::span<const Event> slice(Position begin, Position end) const
    {
        return {&(*this)[begin], std::size_t(std::min(end - begin, chunkSize - begin % chunkSize))};
    }

    /// Calls `visit(event, index)`.
    template <typename Visit>
    void forEach(Position begin, Position end, Visit visit) const
    {
        while (begin < end) {
            for (const Event& event : slice(begin, end))
                visit(event, begin++);
        }
    }

    /// How many events have no known kind, or an id beyond the nodes. For the writer's thread.
    std::uint64_t strayCount() const { return m_strayIds + m_counts.of({EventKind::Unknown}); }

    EventCounts countsBefore(Position position) const;
    /// The index of the event, counting from 0 among those of these kinds; size() if there is none.
    Position find(KindSet set, std::uint64_t ordinal) const;

    /// Iteration 0 is the map as preparing has left it, so there is always one.
    std::uint64_t iterationCount() const
    {
        return m_published.load(std::memory_order_acquire).lastIteration + 1;
    }
    std::uint64_t iterationAt(Position position) const
    {
        return countsBefore(position).of(kinds::beginningAnIteration);
    }
    /// Where all of an iteration's events have happened.
    Position endOf(std::uint64_t iteration) const
    {
        if (iteration > 0)
            return find(kinds::beginningAnIteration, iteration);
        const Position prepared = find({EventKind::Prepared}, 0);
        // A robot's algorithm prepares once the walk has begun.
        const bool isFirst = prepared < size() && iterationAt(prepared) == 0;
        return isFirst && (*this)[prepared].kind() == EventKind::Prepared ? prepared + 1 : 0;
    }

private:
    static constexpr Position chunkSize = 1 << 17;
    static constexpr Position blockSize = 1 << 10;
    static constexpr Position eventsInMemory = 32 * chunkSize;

    struct Chunk
    {
        Mapping memory;
        std::array<EventCounts, chunkSize / blockSize> countsBeforeBlock;

        Event* events() const { return static_cast<Event*>(memory.data()); }
    };

    /// In one word, so that a reader never sees one without the other.
    struct alignas(8) Published
    {
        std::uint32_t size;
        std::uint32_t lastIteration;
    };
    static_assert(mostEvents <= UINT32_MAX);

    const Chunk& chunkOf(Position index) const { return *m_chunks[index / chunkSize]; }
    const EventCounts& countsBeforeBlock(Position block) const;
    Result<> store(std::span<const Event> events, Position at);
    void count(std::span<const Event> events, Position at);

    std::vector<std::unique_ptr<Chunk>> m_chunks; ///< never resized
    Descriptor m_spool;
    const Nodes* m_nodes;
    EventCounts m_counts;
    std::uint64_t m_strayIds = 0;
    std::atomic<Published> m_published = Published{0, 0};
};

/// Gathers single events into batches for a log.
class EventWriter
{
public:
    explicit EventWriter(EventLog& log)
        : m_log(log)
    {}

    void add(const Event& event) { m_pending.push_back(event); }
    Result<> flushIfFull() { return m_pending.size() >= 1 << 14 ? flush() : Result<>(); }
    Result<> flush()
    {
        auto result = m_log.append(m_pending);
        m_pending.clear();
        return result;
    }

private:
    EventLog& m_log;
    std::vector<Event> m_pending;
};

} // namespace pathscope
