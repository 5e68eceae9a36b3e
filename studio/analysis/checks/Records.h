#pragma once

#include "platform/Mapping.h"
#include "trace/Nodes.h"

#include <span>

namespace pathscope {

/// What one direction of a search has said of a node since the last reset.
struct Record
{
    static constexpr int epochBits = 24;

    double trueG; ///< summed along the parents
    float g;      ///< as reported, as is h
    float h;
    float step;      ///< what the link from its parent costs; NaN if that is unknown
    float expandedG; ///< g at its last expansion
    Node parent;
    std::uint32_t epoch : epochBits; ///< the node is unreached unless this is the present one
    std::uint32_t isOpen : 1;
    std::uint32_t isGenerated : 1; ///< and not only keyed or expanded, which tells no h
    std::uint32_t awaitsKey : 1;   ///< the next key is the one that goes with its g
    std::uint32_t isRekeyed : 1;   ///< a key came by itself, so g may have changed unreported
    std::uint32_t isExpanded : 1;
    std::uint32_t isAncestor : 1; ///< it may have children
    std::uint32_t hasHighH : 1;   ///< its h has been blamed for that
    std::uint32_t hasLowH : 1;    ///< h has been blamed for falling to it
};

class Records
{
public:
    /// In zeroed pages, so that a small search on a large map costs little.
    static Result<Records> make(std::size_t nodeCount, bool willFill)
    {
        return Mapping::anonymous(nodeCount * sizeof(Record), willFill).map([&](Mapping&& memory) {
            return Records(std::move(memory), nodeCount);
        });
    }

    Record& operator[](Node node) { return m_records[node]; }
    const Record& operator[](Node node) const { return m_records[node]; }

    /// Any id may be asked about.
    bool isReached(Node node) const
    {
        return node < m_records.size() && m_records[node].epoch == m_epoch;
    }

    /// Its record, which is blank if it was unreached.
    Record& reach(Node node)
    {
        Record& record = m_records[node];
        if (record.epoch != m_epoch)
            record = {.epoch = m_epoch};
        return record;
    }

    void clear()
    {
        if (++m_epoch == 1U << Record::epochBits) {
            std::ranges::fill(m_records, Record{});
            m_epoch = 1;
        }
    }

private:
    Records(Mapping memory, std::size_t count)
        : m_memory(std::move(memory))
        , m_records(static_cast<Record*>(m_memory.data()), count)
    {}

    Mapping m_memory;
    std::span<Record> m_records;
    std::uint32_t m_epoch = 1;
};

} // namespace pathscope
