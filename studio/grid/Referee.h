// SPDX-License-Identifier: MIT
#pragma once

#include "grid/ChangingGrid.h"
#include "grid/Routing.h"

namespace pathscope {

/// Our own search on the map that a robot believes in, to hold an algorithm's answers to.
class Referee
{
public:
    struct Objection
    {
        enum class Kind { Suboptimal, FalseNoPath };

        Kind kind;
        std::string message;
    };

    /// As for ChangingGrid.
    Referee(const Map& map, Rules rules, std::uint32_t features)
        : m_grid(map, rules, features)
        , m_router(m_grid.grid())
    {}

    void apply(std::span<const CellUpdate> updates) { m_grid.apply(updates); }
    Router& router() { return m_router; }

    /// `cost` is that of a legal answer, or infinite for none, from an algorithm with these traits.
    std::optional<Objection> judge(Point start, Point goal, double cost, std::uint32_t traits);

private:
    ChangingGrid m_grid;
    Router m_router;
};

} // namespace pathscope
