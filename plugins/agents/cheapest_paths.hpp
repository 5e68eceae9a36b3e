// SPDX-License-Identifier: MIT
// The low level of CBS. It lays out all of an agent's cheapest paths, time by time, in what Sharon
// and others call a multi-valued decision diagram, and takes the one that meets the fewest others.
#pragma once

#include <pathscope/sdk.hpp>

namespace cbs {

using namespace pathscope::mapf;

struct Route
{
    Path path;
    /// For each time, whether every path of this cost is in the same cell then.
    std::vector<bool> isForced;

    Time cost() const { return Time(path.size()) - 1; }
    Cell at(Time time) const { return cellAtTime(path, time); }
    bool isForcedAt(Time time) const { return time > cost() || isForced[std::size_t(time)]; }
};

class CheapestPaths
{
public:
    explicit CheapestPaths(const Grid& grid)
        : m_grid(grid)
        , m_places(grid.cellCount())
        , m_crowd(grid.cellCount())
    {}

    /// `atLeast` is a cost that is known not to be too high. Nothing if there is no path.
    std::optional<Route> find(Agent agent, const DistanceTable& toGoal,
                              const ReservationTable& constraints,
                              std::span<const Route* const> others, Time atLeast)
    {
        Time cost =
            std::max({atLeast, toGoal.distance(agent.start), constraints.freeFrom(agent.goal)});
        while (cost != never) {
            m_visits.assign(1, {agent.start});
            m_layers = {0, 1};
            Time nextCost = never;
            for (Time time = 1; time <= cost; ++time)
                nextCost = std::min(nextCost, addLayer(time, cost, toGoal, constraints, others));
            if (!layer(cost).empty())
                return chooseRoute(cost, constraints);
            cost = nextCost;
        }
        return std::nullopt;
    }

private:
    struct Visit
    {
        Cell cell = noCell;
        std::uint32_t parent = 0;
        int meetings = 0; ///< with others, on the best way here
    };

    std::span<const Visit> layer(Time time) const
    {
        const auto index = std::size_t(time);
        return std::span(m_visits).subspan(m_layers[index], m_layers[index + 1] - m_layers[index]);
    }

    /// Adds each cell that can be reached at this time, and from which the goal is near enough.
    /// Returns the least cost at which there would be more.
    Time addLayer(Time time, Time cost, const DistanceTable& toGoal,
                  const ReservationTable& constraints, std::span<const Route* const> others)
    {
        const std::uint32_t begin = m_layers.back();
        Time nextCost = never;
        for (const Route* other : others)
            m_crowd[other->at(time)] = other->at(time - 1);
        const auto visit = [&](std::uint32_t parent, Cell to) {
            const Visit from = m_visits[parent];
            if (!constraints.canMove(from.cell, to, time))
                return;
            if (const Time least = time + toGoal.distance(to); least > cost) {
                nextCost = std::min(nextCost, least);
                return;
            }
            const bool meets = m_crowd[to] != noCell || m_crowd[from.cell] == to;
            const Visit next{to, parent, from.meetings + int(meets)};
            std::uint32_t& place = m_places[to];
            if (place < begin || place >= m_visits.size() || m_visits[place].cell != to) {
                place = std::uint32_t(m_visits.size());
                m_visits.push_back(next);
            } else if (next.meetings < m_visits[place].meetings) {
                m_visits[place] = next;
            }
        };
        for (std::uint32_t parent = m_layers[std::size_t(time) - 1]; parent < begin; ++parent) {
            const Cell cell = m_visits[parent].cell;
            for (const Step step : m_grid.steps(cell))
                visit(parent, step.to);
            visit(parent, cell);
        }
        for (const Route* other : others)
            m_crowd[other->at(time)] = noCell;
        m_layers.push_back(std::uint32_t(m_visits.size()));
        return nextCost;
    }

    /// Goes back from the goal, which is all that the last layer holds.
    Route chooseRoute(Time cost, const ReservationTable& constraints)
    {
        Route route{Path(std::size_t(cost) + 1), std::vector<bool>(std::size_t(cost) + 1)};
        Visit chosen = m_visits.back();
        std::vector<Cell> useful{chosen.cell}; // those of a layer that lead on to the goal
        for (Time time = cost;; --time, chosen = m_visits[chosen.parent]) {
            route.path[std::size_t(time)] = chosen.cell;
            route.isForced[std::size_t(time)] = useful.size() == 1;
            if (time == 0)
                return route;
            useful = leadingTo(useful, time, constraints);
        }
    }

    std::vector<Cell> leadingTo(std::span<const Cell> cells, Time time,
                                const ReservationTable& constraints)
    {
        for (const Cell cell : cells)
            m_crowd[cell] = cell;
        std::vector<Cell> earlier;
        for (const Visit& visit : layer(time - 1)) {
            const auto leadsOn = [&](Cell to) {
                return m_crowd[to] != noCell && constraints.canMove(visit.cell, to, time);
            };
            bool isUseful = leadsOn(visit.cell);
            for (const Step step : m_grid.steps(visit.cell))
                isUseful = isUseful || leadsOn(step.to);
            if (isUseful)
                earlier.push_back(visit.cell);
        }
        for (const Cell cell : cells)
            m_crowd[cell] = noCell;
        return earlier;
    }

    Grid m_grid;
    std::vector<Visit> m_visits;
    std::vector<std::uint32_t> m_layers; ///< where each time begins among the visits
    std::vector<std::uint32_t> m_places; ///< of each cell's latest visit
    /// Marks some cells of one time, with where their agent came from. Empty between uses.
    std::vector<Cell> m_crowd;
};

} // namespace cbs
