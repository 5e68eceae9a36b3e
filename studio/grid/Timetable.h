// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Map.h"

namespace pathscope {

/// A cell takes another tile once the robot has made so many steps.
struct MapChange
{
    int time = 0;
    Point cell;
    Tile tile = Tile::Wall;

    friend bool operator==(const MapChange&, const MapChange&) = default;
};

/// The changes that await a map. A value, whose copies are cheap.
class Timetable
{
public:
    static constexpr std::size_t mostChanges = 1'000'000;
    /// No robot walks for longer.
    static constexpr int mostSteps = 10'000'000;

    Timetable() = default;
    /// Of several for one cell and time, the last is kept.
    explicit Timetable(std::vector<MapChange> changes);

    /// In order of time.
    std::span<const MapChange> changes() const { return *m_changes; }
    bool isEmpty() const { return m_changes->empty(); }

    /// Fails if there are too many, or one is off the map, at no time or of no tile.
    Result<> check(const Map& map) const;

    friend bool operator==(const Timetable& a, const Timetable& b)
    {
        return a.m_changes == b.m_changes || *a.m_changes == *b.m_changes;
    }

private:
    std::shared_ptr<const std::vector<MapChange>> m_changes =
        std::make_shared<std::vector<MapChange>>();
};

} // namespace pathscope
