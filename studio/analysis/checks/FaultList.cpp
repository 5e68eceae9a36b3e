#include "analysis/checks/FaultList.h"

namespace pathscope {

void FaultList::add(Position event, FaultKind kind, Node node,
                    const std::function<std::string()>& describe)
{
    ++m_report.total;
    if (m_counts[std::size_t(kind)]++ < CheckReport::mostListedOfAKind)
        m_report.faults.push_back({event, kind, m_nodes.cellUnder(node), describe(), node});
}

CheckReport FaultList::takeReport()
{
    std::ranges::stable_sort(m_report.faults, {}, &Fault::event);
    return std::move(m_report);
}

std::uint64_t FaultList::linkKey(Node a, Node b) const
{
    const auto cellOrSelf = [this](Node node) {
        return m_nodes.cellOf(node) == noCell ? node : m_nodes.cellOf(node);
    };
    const auto [low, high] = std::minmax({cellOrSelf(a), cellOrSelf(b)});
    return std::uint64_t{high} << 32 | low;
}

} // namespace pathscope
