// SPDX-License-Identifier: MIT
#include "grid/Timetable.h"

namespace pathscope {

Timetable::Timetable(std::vector<MapChange> changes)
{
    const auto keyOf = [](const MapChange& change) {
        return std::tuple(change.time, change.cell.y, change.cell.x);
    };
    std::ranges::reverse(changes);
    std::ranges::stable_sort(changes, {}, keyOf);
    changes.erase(std::ranges::unique(changes, {}, keyOf).begin(), changes.end());
    m_changes = std::make_shared<std::vector<MapChange>>(std::move(changes));
}

Result<> Timetable::check(const Map& map) const
{
    if (changes().size() > mostChanges)
        return fail(Text::tr("a map has up to {0} scheduled changes", mostChanges));
    for (const auto& [time, cell, tile] : changes()) {
        if (!map.contains(cell))
            return fail(Text::tr("the cell {0} is off the map", toText(cell)));
        if (time < 0 || time > mostSteps || tile > Tile::Tree)
            return fail(Text::tr("the change at {0} has no valid time or tile", toText(cell)));
    }
    return {};
}

} // namespace pathscope
