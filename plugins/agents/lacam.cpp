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
        std::unordered_map<Configuration, State, Hash> known;
        std::vector<State*> stack;
        const auto push = [&](Configuration cells, const State* parent) {
            const auto [entry, isNew] = known.try_emplace(std::move(cells));
            if (isNew)
                entry->second = makeState(entry->first, parent, random(), trace);
            // Now and then, a search that goes in circles is better begun again.
            constexpr unsigned circlesPerRestart = 1000;
            const bool restarts = !isNew && random() % circlesPerRestart == 0;
            stack.push_back(restarts ? stack.front() : &entry->second);
        };

        push(starts, nullptr);
        while (!stack.empty()) {
            State& state = *stack.back();
            if (state.isExhausted()) {
                stack.pop_back();
                continue;
            }
            trace.expand(state.id, state.time);
            if (*state.cells == m_goals)
                return planTo(state);
            if (auto next = pibt.step(*state.cells, state.order, takeConstraint(state)))
                push(std::move(*next), &state);
        }
        return {};
    }

private:
    struct State
    {
        const Configuration* cells = nullptr;
        const State* parent = nullptr;
        Time time = 0;
        Node id = noNode;
        std::uint64_t shuffle = 0; ///< varies the order in which moves are tried
        std::vector<AgentId> order;
        /// The next constraint: the number of a move for each of the first agents of the order.
        std::vector<std::uint8_t> moves;

        bool isExhausted() const { return moves.size() > order.size(); }
    };

    struct Hash
    {
        std::size_t operator()(const Configuration& cells) const
        {
            return std::hash<std::string_view>()(
                {reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(Cell)});
        }
    };

    State makeState(const Configuration& cells, const State* parent, std::uint64_t shuffle,
                    Trace trace) const
    {
        State state{&cells, parent, parent ? parent->time + 1 : 0, Trace::node(), shuffle};
        // Those under way keep their order, so the longest away from its goal comes first.
        const auto isUnderWay = [&](AgentId agent) { return cells[agent] != m_goals[agent]; };
        state.order.reserve(cells.size());
        std::ranges::copy_if(parent ? parent->order : m_farthestFirst,
                             std::back_inserter(state.order), isUnderWay);
        const std::size_t underWay = state.order.size();
        std::ranges::remove_copy_if(m_farthestFirst, std::back_inserter(state.order), isUnderWay);

        trace.generate(state.id, parent ? parent->id : noNode, state.time);
        if (trace.isRecording()) {
            trace.set(trace.field("under way"), state.id, double(underWay));
            draw(state, trace);
        }
        return state;
    }

    /// Returns the cells that it fixes, and counts on to the next as an odometer does. After all
    /// the moves of the first n agents come those of the first n + 1.
    std::vector<Cell> takeConstraint(State& state) const
    {
        std::vector<Cell> fixed;
        bool carries = true;
        for (std::uint8_t& move : state.moves) {
            const Cell here = (*state.cells)[state.order[fixed.size()]];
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

    static Plan planTo(const State& last)
    {
        const Configuration& goals = *last.cells;
        Plan plan(goals.size());
        for (const State* state = &last; state; state = state->parent) {
            for (std::size_t agent = 0; agent < plan.size(); ++agent) {
                // A path ends at the last arrival, which is met first on the way back.
                const bool arrives =
                    !state->parent || (*state->parent->cells)[agent] != goals[agent];
                if (plan[agent].empty() && arrives)
                    plan[agent].resize(std::size_t(state->time) + 1);
                if (!plan[agent].empty())
                    plan[agent][std::size_t(state->time)] = (*state->cells)[agent];
            }
        }
        return plan;
    }

    void draw(const State& state, Trace trace) const
    {
        constexpr std::size_t mostShown = 200;
        const Trace::Layer layer = trace.layer("agents");
        const std::span cells(*state.cells);
        for (const Cell cell : cells.first(std::min(cells.size(), mostShown)))
            Trace::draw(layer,
                        Shape::circle(m_grid.pointOf(cell), 0.35).filled().whileCurrent(state.id));
    }

    Grid m_grid;
    TiledMap m_tiles;
    std::uint64_t m_seed;
    Configuration m_goals;
    std::vector<AgentId> m_farthestFirst;
};

PATHSCOPE_PLUGIN(Lacam)
