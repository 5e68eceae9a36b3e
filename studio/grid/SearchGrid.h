// SPDX-License-Identifier: MIT
#pragma once

#include "grid/CostModel.h"

#include <pathscope/grid.hpp>

namespace pathscope {

/// The PathscopeFeature bits that a plugin must support to search this map.
std::uint32_t featuresOf(const Map& map, Rules rules);

/// A map in the flat, padded form that searches run on. It keeps nothing of the Map.
class SearchGrid
{
public:
    SearchGrid(const Map& map, Rules rules)
        : SearchGrid(map, rules, featuresOf(map, rules))
    {}
    /// With more features than the map has yet.
    SearchGrid(const Map& map, Rules rules, std::uint32_t features);
    SearchGrid(const SearchGrid&) = delete;
    SearchGrid& operator=(const SearchGrid&) = delete;

    const PathscopeGrid& abi() const { return m_abi; }
    const Geometry& geometry() const { return m_geometry; }
    sdk::Grid view() const { return sdk::Grid(m_abi); }

    /// Takes in the cells of an area, which have changed. The least and typical costs stay.
    void update(const CostModel& model, Area area);

    /// As groundCost() gives it, in single precision. Off the map it is infinite.
    double groundAt(Point point) const;

    /// Has what the steps from a cell are made of brought into the cache. Any id will do.
    void prefetch(Cell cell) const;

private:
    /// Returns the least ground cost.
    double copySites(const CostModel& model, Area area);
    /// Each works on the moves out of an area's cells.
    void workOutMoves(const CostModel& model, Area area);
    void findMoves(Rules rules, Area area);
    void dropSteepMoves(Area area);
    void sealTunnels(const Map& map, Area area);
    void reverseMoves(Area area);
    void scaleCosts(double leastGround);

    Site siteAt(Cell cell) const;
    double rounded(double cost) const { return cost + m_rounder - m_rounder; }

    template <bool reverse, bool groundOnly>
    static void fillCosts(const PathscopeGrid* grid, Cell cell, double* costs);

    Geometry m_geometry;
    StepRules m_stepRules;
    std::array<int, 8> m_offsets{};
    std::uint8_t m_anyBits = 0; ///< the SiteBits that occur anywhere
    std::vector<std::uint8_t> m_bits;
    std::vector<float> m_ground;  ///< empty on a uniform map
    std::vector<float> m_heights; ///< empty where they make no difference
    std::vector<std::uint8_t> m_moves;
    std::vector<std::uint8_t> m_reverseMoves; ///< empty where every move goes both ways
    double m_rounder = 0;
    PathscopeGrid m_abi{};
};

} // namespace pathscope
