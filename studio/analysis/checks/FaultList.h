#pragma once

#include "analysis/Fault.h"

#include <array>
#include <functional>
#include <unordered_set>

namespace pathscope {

/// Counts every fault, and describes only the first few of each kind.
class FaultList
{
public:
    explicit FaultList(const Nodes& nodes)
        : m_nodes(nodes)
    {}

    [[gnu::cold]] void add(Position event, FaultKind kind, Node node,
                           const std::function<std::string()>& describe);

    bool isEmpty() const { return m_report.total == 0; }
    bool has(FaultKind kind) const { return m_counts[std::size_t(kind)] > 0; }

    /// A wrong link is one mistake, however often and in whichever direction it is used.
    void noteWrongLink(Node a, Node b) { m_wrongLinks.insert(linkKey(a, b)); }
    bool isWrongLink(Node a, Node b) const
    {
        return !m_wrongLinks.empty() && m_wrongLinks.contains(linkKey(a, b));
    }

    CheckReport takeReport();

private:
    std::uint64_t linkKey(Node a, Node b) const;

    const Nodes& m_nodes;
    CheckReport m_report;
    std::array<std::size_t, faultKindCount> m_counts{};
    std::unordered_set<std::uint64_t> m_wrongLinks;
};

} // namespace pathscope
