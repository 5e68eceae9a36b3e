// SPDX-License-Identifier: MIT
// Lazy constraints addition search, after Okumura. It is a depth-first search over configurations,
// which asks PIBT for one successor at a time. Each time it returns to a configuration, it fixes
// other moves, of more and more agents, so that in the end it has tried every successor.
#include "pibt.hpp"

#include <numeric>
#include <unordered_map>

using namespace lacam;

constexpr const char* pseudocode = R"(
push the configuration of the starts                @start
while the stack is not empty:
  look at the configuration n on top                @expand
  if all are on their goals: return the way to n    @goal
  if n has no constraint left to try: pop it
  else fix some agents' moves by its next constraint
    let PIBT move the others, which gives m
    if m is new: push it                            @generate
    else: push the known m again
there is no plan                                    @fail
)";

class Lacam
{
public:
    static Description describe()
    {
        return {.id = "lacam",
                .name = "LaCAM",
                .summary = "Moves thousands of agents, all at once and a step at a time. Those "
                           "that have been under way longest push others aside. Given time, it "
                           "finds a plan if there is one.",
                .features = 0,
                .traits = PATHSCOPE_OWN_COSTS,
                .parameters = {seed("seed", "Seed")},
                .pseudocode = pseudocode};
    }

    Lacam(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_tiles(grid)
        , m_seed(std::uint64_t(setup.value("seed")))
    {}

    Plan searchAgents(Agents agents, Trace trace)
    {
        std::vector<Compass> compasses;
        Configuration starts;
        m_goals.clear();
        for (const Agent agent : agents) {
            if (compasses.emplace_back(m_tiles, agent).distance() == never)
                return {};
            starts.push_back(agent.start);
            m_goals.push_back(agent.goal);
        }
        m_farthestFirst.resize(agents.size());
        std::iota(m_farthestFirst.begin(), m_farthestFirst.end(), 0);
        std::ranges::stable_sort(m_farthestFirst, std::greater(),
                                 [&](AgentId agent) { return compasses[agent].distance(); });

        std::mt19937_64 random(m_seed);
        Pibt pibt(m_grid, agents, compasses, random);
        std::unordered_multimap<std::size_t, State> known; // by the hash of its cells
        std::vector<State*> stack;
        const auto push = [&](const Configuration& cells, const State* parent) {
            const std::size_t hash = hashOf(cells);
            const auto [first, last] = known.equal_range(hash);
            auto entry = std::find_if(
                first, last, [&](const auto& other) { return cellsOf(other.second) == cells; });
            const bool isNew = entry == last;
            if (isNew)
                entry = known.emplace(hash, makeState(cells, parent, random(), trace));
            // Now and then, a search that goes in circles is better begun again.
            constexpr unsigned circlesPerRestart = 1000;
            const bool restarts = !isNew && random() % circlesPerRestart == 0;
            stack.push_back(restarts ? stack.front() : &entry->second);
        };

        push(starts, nullptr);
        while (!stack.empty()) {
            State& state = *stack.back();
            if (state.moves.size() > agents.size()) {
                stack.pop_back();
                continue;
            }
            trace.expand(state.id, state.time);
            if (state.underWay.empty()) {
                compasses.clear(); // The plan takes their room.
                return planTo(state);
            }
            const Configuration cells = cellsOf(state);
            const std::vector<AgentId> order = orderOf(state, cells);
            if (const auto next = pibt.step(cells, order, takeConstraint(state, cells, order)))
                push(*next, &state);
        }
        return {};
    }

private:
    struct Traveller
    {
        AgentId agent;
        Cell cell;
    };

    struct State
    {
        const State* parent = nullptr;
        Time time = 0;
        Node id = noNode;
        std::uint64_t shuffle = 0; ///< varies the order in which moves are tried
        /// The longest away from its goal comes first. All others are on their goals.
        std::vector<Traveller> underWay;
        /// The next constraint: the number of a move for each of the first agents of the order.
        std::vector<std::uint8_t> moves;
    };

    static std::size_t hashOf(const Configuration& cells)
    {
        return std::hash<std::string_view>()(
            {reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(Cell)});
    }

    Configuration cellsOf(const State& state) const
    {
        Configuration cells = m_goals;
        for (const auto [agent, cell] : state.underWay)
            cells[agent] = cell;
        return cells;
    }

    /// Those under way, and then the others. `cells` are the state's own.
    std::vector<AgentId> orderOf(const State& state, const Configuration& cells) const
    {
        std::vector<AgentId> order(cells.size());
        const auto rest =
            std::ranges::transform(state.underWay, order.begin(), &Traveller::agent).out;
        std::ranges::copy_if(m_farthestFirst, rest,
                             [&](AgentId agent) { return cells[agent] == m_goals[agent]; });
        return order;
    }

    State makeState(const Configuration& cells, const State* parent, std::uint64_t shuffle,
                    Trace trace) const
    {
        State state{parent, parent ? parent->time + 1 : 0, Trace::node(), shuffle};
        std::vector<AgentId> order = parent ? orderOf(*parent, cellsOf(*parent)) : m_farthestFirst;
        std::erase_if(order, [&](AgentId agent) { return cells[agent] == m_goals[agent]; });
        state.underWay.reserve(order.size());
        for (const AgentId agent : order)
            state.underWay.push_back({agent, cells[agent]});

        trace.generate(state.id, parent ? parent->id : noNode, state.time);
        if (trace.isRecording()) {
            trace.set(trace.field("under way"), state.id, double(order.size()));
            draw(state.id, cells, trace);
        }
        return state;
    }

    /// Returns the cells that it fixes, and counts on to the next as an odometer does. After all
    /// the moves of the first n agents come those of the first n + 1.
    std::vector<Cell> takeConstraint(State& state, const Configuration& now,
                                     std::span<const AgentId> order) const
    {
        std::vector<Cell> fixed;
        bool carries = true;
        for (std::uint8_t& move : state.moves) {
            const Cell here = now[order[fixed.size()]];
            std::array<Cell, 5> cells{here};
            std::size_t count = 1;
            for (const Step step : m_grid.steps(here))
                cells[count++] = step.to;
            fixed.push_back(cells[(move + (state.shuffle >> fixed.size() % 16 * 4) % 60) % count]);
            if (carries) {
                move = std::uint8_t((move + 1U) % count);
                carries = move == 0;
            }
        }
        if (carries)
            state.moves.push_back(0);
        return fixed;
    }

    Plan planTo(const State& last) const
    {
        Plan plan;
        for (const Cell goal : m_goals)
            plan.push_back({goal});
        for (const State* state = &last; state; state = state->parent) {
            const auto time = std::size_t(state->time);
            for (const auto [agent, cell] : state->underWay) {
                // A path ends at the last arrival, which is met first on the way back.
                if (plan[agent].size() == 1)
                    plan[agent].resize(time + 2, m_goals[agent]);
                plan[agent][time] = cell;
            }
        }
        return plan;
    }

    void draw(Node node, std::span<const Cell> cells, Trace trace) const
    {
        constexpr std::size_t mostShown = 200;
        const Trace::Layer layer = trace.layer("agents");
        for (const Cell cell : cells.first(std::min(cells.size(), mostShown)))
            Trace::draw(layer,
                        Shape::circle(m_grid.pointOf(cell), 0.35).filled().whileCurrent(node));
    }

    Grid m_grid;
    TiledMap m_tiles;
    std::uint64_t m_seed;
    Configuration m_goals;
    std::vector<AgentId> m_farthestFirst;
};

PATHSCOPE_PLUGIN(Lacam)
