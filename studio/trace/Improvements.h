#pragma once

#include "grid/Route.h"

#include <memory>

namespace pathscope {

/// A solution that a search reported on its way.
struct Improvement
{
    double cost = infiniteCost;     ///< worked out by us; infinite if the path is not legal
    double seconds = 0;             ///< since the search began
    std::uint64_t expanded = 0;     ///< until then
    double bound = graph::unstated; ///< it promised to cost at most this many times the cheapest
    /// Null if it is not legal, or if so many came before that it was let go.
    std::shared_ptr<const Route> route;
    std::string flaw; ///< why it is not legal
};

/// The improvements of a search, in the order that they came.
class Improvements
{
public:
    /// Further ones count only towards the best.
    static constexpr std::size_t mostListed = 100'000;

    void add(Improvement improvement)
    {
        if (improvement.route && (!m_best || improvement.cost <= m_best->cost))
            m_best = improvement;
        m_keptPoints += improvement.route ? improvement.route->cells.size() : 0;
        if (m_keptPoints > mostKeptPoints)
            improvement.route = nullptr;
        if (m_all.size() < mostListed)
            m_all.push_back(std::move(improvement));
    }

    const std::vector<Improvement>& all() const { return m_all; }
    /// It has a route. Among equals, it is the last.
    const std::optional<Improvement>& best() const { return m_best; }

    /// Takes the times of the same search without recording, if it did go the same way.
    void retime(const Improvements& timed)
    {
        if (!std::ranges::equal(m_all, timed.m_all, {}, &Improvement::expanded,
                                &Improvement::expanded))
            return;
        for (std::size_t index = 0; index < m_all.size(); ++index)
            m_all[index].seconds = timed.m_all[index].seconds;
    }

private:
    static constexpr std::size_t mostKeptPoints = 1 << 23;

    std::vector<Improvement> m_all;
    std::optional<Improvement> m_best;
    std::size_t m_keptPoints = 0;
};

} // namespace pathscope
