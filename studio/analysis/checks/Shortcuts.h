#pragma once

#include "analysis/checks/ReportedLinks.h"
#include "grid/SearchGrid.h"

#include <pathscope/best_first.hpp>
#include <unordered_map>

namespace pathscope {

/// Tells whether the map has a way between two cells at the cost that a shortcut claims.
class Shortcuts
{
public:
    Shortcuts(const Audit& audit, const SearchGrid& grid, const ReportedLinks& reported);

    /// False only if it is proved that every way costs more.
    bool mayCost(Cell from, Cell to, double cost);
    /// Infinite where there is no way. This search has no bound.
    double distance(Cell from, Cell to);

private:
    /// The cost of a way that is known, which need not be the cheapest.
    struct Way
    {
        std::uint64_t ends;
        double cost;
    };

    void floodAround(std::span<const Link> fromOneNode);
    template <typename Estimate>
    void search(sdk::Query query, Estimate estimate);

    const Audit& m_audit;
    sdk::Grid m_grid;
    sdk::BestFirst m_search;
    std::vector<Way> m_flooded; ///< sorted by their ends
    std::unordered_map<std::uint64_t, double> m_searched;
    std::int64_t m_expansionsLeft = 1 << 26; ///< then, shortcuts are taken on trust
};

} // namespace pathscope
