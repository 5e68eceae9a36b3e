// SPDX-License-Identifier: MIT
// One step for all agents, by priority inheritance with backtracking, after Okumura and others.
// Each agent in turn takes its best free cell. One that stands there must move on first, and if it
// cannot, the next best is tried.
#pragma once

#include "compass.hpp"

#include <random>

namespace lacam {

/// The cell of each agent.
using Configuration = std::vector<Cell>;
using AgentId = std::uint32_t;

class Pibt
{
public:
    Pibt(const Grid& grid, Agents agents, std::span<const Compass> compasses,
         std::mt19937_64& random)
        : m_grid(grid)
        , m_agents(agents)
        , m_compasses(compasses)
        , m_random(random)
        , m_cells(grid.cellCount())
    {}

    /// The first agents of the order go to the `fixed` cells. Nothing if no step was found.
    std::optional<Configuration> step(const Configuration& now, std::span<const AgentId> order,
                                      std::span<const Cell> fixed)
    {
        m_now = now;
        m_next.assign(now.size(), noCell);
        for (AgentId agent = 0; agent < now.size(); ++agent)
            m_cells[now[agent]].occupant = agent;
        bool isLegal = true;
        for (std::size_t rank = 0; rank < order.size() && isLegal; ++rank) {
            const AgentId agent = order[rank];
            if (rank < fixed.size())
                isLegal = claim(agent, fixed[rank]);
            else if (m_next[agent] == noCell)
                isLegal = move(agent);
        }
        for (AgentId agent = 0; agent < now.size(); ++agent)
            m_cells[now[agent]] = m_cells[m_next[agent]] = {};
        return isLegal ? std::optional(m_next) : std::nullopt;
    }

private:
    static constexpr AgentId nobody = ~AgentId{0} >> 1;

    struct Use
    {
        AgentId occupant : 31 = nobody;
        bool isClaimed : 1 = false; ///< for the next step
    };

    /// Up to five cells.
    struct Choices
    {
        std::array<Cell, 5> cells{};
        std::size_t count = 0;

        void add(Cell cell) { cells[count++] = cell; }
        std::span<Cell> all() { return {cells.data(), count}; }
    };

    bool leadsNearer(AgentId agent, Cell from, Cell to) const
    {
        return m_compasses[agent].leadsNearer(from, to);
    }

    Choices neighboursOf(Cell cell) const
    {
        Choices neighbours;
        for (unsigned moves = m_grid.moves(cell); moves != 0; moves &= moves - 1)
            neighbours.add(m_grid.neighbour(cell, std::countr_zero(moves)));
        return neighbours;
    }

    /// Fails if the cell is taken, or if the agent would trade places with the one in it.
    bool claim(AgentId agent, Cell cell)
    {
        Use& use = m_cells[cell];
        if (use.isClaimed || (use.occupant != nobody && m_next[use.occupant] == m_now[agent]))
            return false;
        use.isClaimed = true;
        m_next[agent] = cell;
        return true;
    }

    /// Returns whether the agent has found a cell. If not, it stays where it is.
    bool move(AgentId agent) // NOLINT(misc-no-recursion): that is the inheritance
    {
        const Cell here = m_now[agent];
        if (here == m_agents[agent].goal && claim(agent, here))
            return true;
        Choices choices = preferencesOf(agent);
        const AgentId partner = partnerToSwapWith(agent, choices.cells[0]);
        if (partner != nobody)
            std::ranges::reverse(choices.all());
        for (const Cell cell : choices.all()) {
            if (!claim(agent, cell))
                continue;
            const AgentId pushed = m_cells[cell].occupant;
            if (pushed != nobody && m_next[pushed] == noCell && !move(pushed))
                continue;
            if (partner != nobody && cell == choices.cells[0] && m_next[partner] == noCell)
                claim(partner, here);
            return true;
        }
        m_next[agent] = here;
        return false;
    }

    /// Nearer cells, then its own, then farther ones. Among equals, it keeps out of the way of its
    /// neighbours, and then leaves it to chance.
    Choices preferencesOf(AgentId agent)
    {
        const Cell here = m_now[agent];
        Choices neighbours = neighboursOf(here);
        std::array<unsigned, 4> hindrances{};
        for (const Cell beside : neighbours.all()) {
            const AgentId other = m_cells[beside].occupant;
            for (std::size_t index = 0; other != nobody && index < neighbours.count; ++index) {
                const Cell cell = neighbours.cells[index];
                hindrances[index] += unsigned(cell != beside && leadsNearer(other, here, cell));
            }
        }
        // A score has those three things in its top bytes, in that order, and the cell below them.
        std::array<std::uint64_t, 5> scores{};
        scores.fill(~std::uint64_t{0});
        scores.back() = std::uint64_t{1} << 56 | here;
        std::uint64_t chance = m_random();
        for (std::size_t index = 0; index < neighbours.count; ++index, chance >>= 16) {
            const Cell cell = neighbours.cells[index];
            scores[index] = std::uint64_t(leadsNearer(agent, here, cell) ? 0 : 2) << 56
                            | std::uint64_t(hindrances[index]) << 48 | (chance & 0xFFFF) << 32
                            | cell;
        }
        // Counting the lower scores sorts so few without a branch.
        Choices choices{.count = neighbours.count + 1};
        for (const std::uint64_t score : scores) {
            std::size_t rank = 0;
            for (const std::uint64_t other : scores)
                rank += std::size_t(other < score);
            choices.cells[rank] = Cell(score);
        }
        return choices;
    }

    /// Two agents cannot pass in a corridor. One then backs out, and draws the other after it, to a
    /// junction. The other is the one ahead, or one that would follow it in and be stuck behind it.
    AgentId partnerToSwapWith(AgentId agent, Cell wanted) const
    {
        const Cell here = m_now[agent];
        if (wanted == here)
            return nobody;
        const AgentId ahead = m_cells[wanted].occupant;
        AgentId partner = nobody;
        if (ahead != nobody && m_next[ahead] == noCell && mustPass(agent, ahead, here, wanted))
            partner = ahead;
        for (Choices neighbours = neighboursOf(here); const Cell beside : neighbours.all()) {
            const AgentId follower = m_cells[beside].occupant;
            if (partner == nobody && follower != nobody && beside != wanted
                && mustPass(follower, agent, here, wanted))
                partner = follower;
        }
        return partner != nobody && leadsToJunction(wanted, here) ? partner : nobody;
    }

    /// The ways on from a cell, but for a dead end in which an agent has settled.
    Choices exitsOf(Cell cell, Cell cameFrom) const
    {
        Choices exits;
        for (Choices neighbours = neighboursOf(cell); const Cell next : neighbours.all()) {
            const AgentId occupant = m_cells[next].occupant;
            const bool isSettled = occupant != nobody && m_agents[occupant].goal == next;
            if (next != cameFrom && !(isSettled && std::has_single_bit(m_grid.moves(next))))
                exits.add(next);
        }
        return exits;
    }

    /// Whether pushing is of no use: the one ahead finds nowhere to step aside, and wants to
    /// return.
    bool mustPass(AgentId pusher, AgentId pushed, Cell behind, Cell ahead) const
    {
        while (leadsNearer(pusher, behind, ahead)) {
            const Choices exits = exitsOf(ahead, behind);
            if (exits.count > 1)
                return false;
            if (exits.count == 0)
                return leadsNearer(pushed, ahead, behind);
            behind = std::exchange(ahead, exits.cells[0]);
        }
        return behind == m_agents[pusher].goal && leadsNearer(pushed, ahead, behind);
    }

    bool leadsToJunction(Cell from, Cell cell) const
    {
        for (const Cell first = from; cell != first;) {
            const Choices exits = exitsOf(cell, from);
            if (exits.count != 1)
                return exits.count > 1;
            from = std::exchange(cell, exits.cells[0]);
        }
        return false;
    }

    const Grid& m_grid;
    Agents m_agents;
    std::span<const Compass> m_compasses;
    std::mt19937_64& m_random;
    std::vector<Use> m_cells;
    std::span<const Cell> m_now;
    Configuration m_next;
};

} // namespace lacam
