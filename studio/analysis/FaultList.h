#pragma once

#include "analysis/Fault.h"

#include <array>
#include <functional>

namespace pathscope {

/// Counts every fault, and describes only the first few of each kind.
class FaultList
{
public:
    explicit FaultList(const Geometry& geometry)
        : m_geometry(geometry)
    {}

    [[gnu::cold]] void add(Position event, FaultKind kind, Cell cell,
                           const std::function<std::string()>& describe)
    {
        ++report.total;
        if (m_counts[std::size_t(kind)]++ < CheckReport::mostListedOfAKind)
            report.faults.push_back(
                {event, kind,
                 m_geometry.contains(cell) ? std::optional(m_geometry.pointOf(cell)) : std::nullopt,
                 describe(), cell});
    }

    CheckReport report;

private:
    Geometry m_geometry;
    std::array<std::size_t, 16> m_counts{};
};

} // namespace pathscope
