#pragma once

#include "trace/EventLog.h"
#include "trace/Look.h"
#include "trace/TileGrid.h"

namespace pathscope {

/// How the search has left some cells or nodes.
struct SearchTile
{
    static constexpr unsigned mostExpansions = 63;

    /// A node's values stay in the log, which halves the memory of states and keyframes.
    struct Entry
    {
        std::uint64_t event : 29;     ///< that last generated it
        std::uint64_t iteration : 29; ///< that last expanded it
        std::uint64_t expansions : 6;

        void expandIn(std::uint64_t present)
        {
            iteration = present;
            expansions += unsigned(expansions < mostExpansions);
        }
    };

    std::array<Look, tileCells> looks{};
    std::array<Entry, tileCells> entries{};
};

/// How many of a run's own nodes in each cell have each look but Unseen.
struct CrowdTile
{
    using Counts = std::array<std::uint32_t, lookCount - 1>;

    std::array<Counts, tileCells> counts{};

    /// Returns the look that the cell has now: the greatest, unless that would hide closed nodes.
    Look move(std::size_t place, Look before, Look after)
    {
        Counts& cell = counts[place];
        if (before != Look::Unseen)
            --cell[std::size_t(before) - 1];
        if (after != Look::Unseen)
            ++cell[std::size_t(after) - 1];
        std::size_t look = cell.size();
        while (look > 0 && cell[look - 1] == 0)
            --look;
        const auto has = [&](Look one) { return cell[std::size_t(one) - 1] > 0; };
        return isOpen(Look(look)) && (has(Look::Closed) || has(Look::ClosedBackward))
                   ? Look::PartlyClosed
                   : Look(look);
    }
};

} // namespace pathscope
