#include "analysis/JointSearch.h"

#include "grid/SearchGrid.h"

#include <bit>
#include <queue>
#include <unordered_map>

namespace pathscope {

namespace {

constexpr int mostTinyCells = 256; ///< walls included
constexpr int mostPlacements = 20'000;
/// Eight can be placed in more ways than that.
constexpr std::size_t mostTinyAgents = 7;

/// Cost is the time of the last arrival, so a wait on the goal is free only if the agent never
/// leaves again. It therefore pays for every step until it chooses to retire there, for good.
struct JointState
{
    std::array<std::uint8_t, mostTinyAgents> cells{}; ///< numbered row by row
    std::uint8_t retired = 0;                         ///< a bit for each agent

    bool hasRetired(std::size_t agent) const { return (retired >> agent & 1) != 0; }
    std::uint64_t key() const { return std::bit_cast<std::uint64_t>(*this); }
};

/// Dijkstra's algorithm. It shares no code with the solvers that it judges.
class JointSearch
{
public:
    explicit JointSearch(const Problem& problem)
        : m_agents(problem.agents)
        , m_width(problem.map.width())
    {
        const SearchGrid searchGrid(problem.map, problem.rules);
        const sdk::Grid grid(searchGrid.view());
        problem.map.area().forEach([&](Point cell) {
            std::vector<std::uint8_t>& choices = m_choices.emplace_back(1, numberOf(cell));
            for (const sdk::Step step : grid.steps(grid.cellAt(cell)))
                choices.push_back(numberOf(grid.pointOf(step.to)));
        });
    }

    std::optional<Plan> run()
    {
        JointState first;
        for (std::size_t agent = 0; agent < m_agents.size(); ++agent)
            first.cells[agent] = numberOf(m_agents[agent].start);
        reach(first, {0, first});
        while (!m_frontier.empty()) {
            const auto [cost, key] = m_frontier.top();
            m_frontier.pop();
            if (cost > m_best.at(key).cost)
                continue;
            const auto now = std::bit_cast<JointState>(key);
            const int paying = int(m_agents.size()) - std::popcount(now.retired);
            if (paying == 0)
                return planTo(now);
            retireEach({cost, now});
            moveFrom(0, now, {cost + paying, now});
        }
        return std::nullopt;
    }

private:
    struct Way
    {
        int cost = 0;
        JointState from; ///< the first state has itself
    };

    std::uint8_t numberOf(Point cell) const { return std::uint8_t(cell.y * m_width + cell.x); }

    void reach(JointState state, Way way)
    {
        const auto [best, isNew] = m_best.try_emplace(state.key(), way);
        if (isNew || way.cost < best->second.cost) {
            best->second = way;
            m_frontier.emplace(way.cost, state.key());
        }
    }

    void retireEach(Way way)
    {
        for (std::size_t agent = 0; agent < m_agents.size(); ++agent) {
            JointState next = way.from;
            next.retired |= std::uint8_t(1U << agent);
            if (next.cells[agent] == numberOf(m_agents[agent].goal))
                reach(next, way);
        }
    }

    /// Tries every move of this agent and of those after it. Those before it have moved in `next`.
    void moveFrom(std::size_t agent, JointState next, const Way& way) // NOLINT(misc-no-recursion)
    {
        if (agent == m_agents.size())
            return reach(next, way);
        const JointState& now = way.from;
        const std::uint8_t here = now.cells[agent];
        for (const std::uint8_t to : m_choices[here]) {
            bool isLegal = to == here || !now.hasRetired(agent);
            for (std::size_t other = 0; other < agent && isLegal; ++other) {
                const bool swaps = next.cells[other] == here && now.cells[other] == to;
                isLegal = next.cells[other] != to && !swaps;
            }
            next.cells[agent] = to;
            if (isLegal)
                moveFrom(agent + 1, next, way);
        }
    }

    Plan planTo(JointState state) const
    {
        std::vector<JointState> steps{state};
        while (m_best.at(state.key()).cost > 0) {
            state = m_best.at(state.key()).from;
            // To retire takes no time.
            if (state.cells != steps.back().cells)
                steps.push_back(state);
        }
        std::ranges::reverse(steps);
        Plan plan;
        for (std::size_t agent = 0; agent < m_agents.size(); ++agent) {
            std::vector<Point> cells(steps.size());
            std::ranges::transform(steps, cells.begin(), [&](const JointState& step) {
                return Point{step.cells[agent] % m_width, step.cells[agent] / m_width};
            });
            plan.paths.push_back(AgentPath::through(cells));
        }
        return plan;
    }

    using Entry = std::pair<int, std::uint64_t>; ///< a cost and a key

    std::span<const Agent> m_agents;
    int m_width;
    std::vector<std::vector<std::uint8_t>> m_choices; ///< each cell, and then its neighbours
    std::unordered_map<std::uint64_t, Way> m_best;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_frontier;
};

} // namespace

bool isTiny(const Problem& problem)
{
    const Map& map = problem.map;
    if (map.width() * map.height() > mostTinyCells || problem.agents.size() > mostTinyAgents)
        return false;
    int free = 0;
    map.area().forEach([&](Point cell) { free += isWall(map.tiles.at(cell)) ? 0 : 1; });
    std::int64_t placements = 1;
    for (std::size_t agent = 0; agent < problem.agents.size(); ++agent)
        placements *= free--;
    return placements <= mostPlacements;
}

std::optional<Plan> cheapestPlan(const Problem& problem)
{
    return JointSearch(problem).run();
}

} // namespace pathscope
