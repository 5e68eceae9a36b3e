// SPDX-License-Identifier: MIT
// The helpers of a search for many agents.
#include "python/Bindings.h"

namespace pathscope::python {

namespace {

mapf::Time checkedTime(mapf::Time time)
{
    if (time < 0 || time >= mapf::never)
        raise(PyExc_ValueError, "a time must be 0 or more, and less than NEVER");
    return time;
}

} // namespace

void addAgents(const Object& module)
{
    using mapf::DistanceTable;
    using mapf::ReservationTable;
    using mapf::Time;
    Class<DistanceTable>("DistanceTable")
        .constructor([](const Grid& grid, MapCell goal) { return DistanceTable(grid, goal); })
        .method("distance",
                [](const DistanceTable& table, MapCell cell) { return table.distance(cell); })
        .addTo(module);

    Class<ReservationTable>("ReservationTable")
        .constructor([](const Grid& grid) { return ReservationTable(grid); })
        .method("clear", [](ReservationTable& table) { table.clear(); })
        .method("reserve",
                [](ReservationTable& table, const std::vector<MapCell>& path) {
                    table.reserve({path.begin(), path.end()});
                })
        .method("block", [](ReservationTable& table, MapCell cell,
                            Time time) { table.block(cell, checkedTime(time)); })
        .method("block_move", [](ReservationTable& table, MapCell from, MapCell to,
                                 Time time) { table.blockMove(from, to, checkedTime(time)); })
        .method("is_free", [](const ReservationTable& table, MapCell cell,
                              Time time) { return table.isFree(cell, checkedTime(time)); })
        .method("can_move", [](const ReservationTable& table, MapCell from, MapCell to,
                               Time time) { return table.canMove(from, to, checkedTime(time)); })
        .method("safe_intervals",
                [](const ReservationTable& table, MapCell cell) {
                    std::vector<std::pair<Time, Time>> intervals;
                    for (const auto [first, last] : table.safeIntervals(cell))
                        intervals.emplace_back(first, last);
                    return intervals;
                })
        .method("free_from",
                [](const ReservationTable& table, MapCell cell) { return table.freeFrom(cell); })
        .addTo(module);
}

} // namespace pathscope::python
