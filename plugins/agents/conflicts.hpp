// SPDX-License-Identifier: MIT
// Where the agents of a plan meet, and the constraints that would keep them apart.
#pragma once

#include "cheapest_paths.hpp"

namespace cbs {

/// The agent may not be in a cell at a time or, if `from` is a cell, enter it from there.
struct Constraint
{
    std::size_t agent = 0;
    Cell from = noCell;
    Cell cell = noCell;
    Time time = 0;

    void addTo(ReservationTable& table) const
    {
        from == noCell ? table.block(cell, time) : table.blockMove(from, cell, time);
    }

    /// Whether every path as cheap as this route breaks it.
    bool raisesCostOf(const Route& route) const
    {
        return route.isForcedAt(time) && (from == noCell || route.isForcedAt(time - 1));
    }
};

struct Conflict
{
    /// Any plan keeps at least one of them.
    std::array<Constraint, 2> remedies;
    /// How many of them raise the cost: 2 in a cardinal conflict, 1 in a semi-cardinal one.
    int cardinality = 0;
};

class ConflictFinder
{
public:
    explicit ConflictFinder(const Grid& grid)
        : m_occupants(grid.cellCount(), nobody)
    {}

    /// In order of time. Good until the next call.
    std::span<const Conflict> find(std::span<const Route* const> routes)
    {
        m_conflicts.clear();
        const auto add = [&](Constraint one, Constraint other) {
            m_conflicts.push_back({{one, other},
                                   int(one.raisesCostOf(*routes[one.agent]))
                                       + int(other.raisesCostOf(*routes[other.agent]))});
        };
        const Time end = std::ranges::max(routes, {}, &Route::cost)->cost();
        for (Time time = 1; time <= end; ++time) {
            for (std::size_t agent = 0; agent < routes.size(); ++agent) {
                const Cell from = routes[agent]->at(time - 1);
                const Cell to = routes[agent]->at(time);
                if (const std::size_t other = m_occupants[from];
                    other != nobody && from != to && routes[other]->at(time - 1) == to)
                    add({other, to, from, time}, {agent, from, to, time});
                if (const std::size_t other = std::exchange(m_occupants[to], agent);
                    other != nobody)
                    add({other, noCell, to, time}, {agent, noCell, to, time});
            }
            for (const Route* route : routes)
                m_occupants[route->at(time)] = nobody;
        }
        return m_conflicts;
    }

private:
    static constexpr std::size_t nobody = ~std::size_t{0};

    std::vector<std::size_t> m_occupants;
    std::vector<Conflict> m_conflicts;
};

} // namespace cbs
