// A* for one agent and prioritized planning for many, with one of the mistakes that people make.
#include <pathscope/sdk.hpp>

#include <set>
#include <thread>

using namespace pathscope::mapf;

class MistakenAgents
{
public:
    static Description describe()
    {
        return {.id = "mistaken-agents",
                .name = "Mistaken agents",
                .features = PATHSCOPE_WEIGHTS,
                .traits = PATHSCOPE_INCOMPLETE,
                .parameters = {choice("mistake", "Mistake",
                                      "none|ignores-swaps|forgets-finished|settles-early|"
                                      "claims-optimal|gives-up|tries-for-ever|throws|drops-resting|"
                                      "holds-eight|searches-once|jumps-alone")}};
    }

    MistakenAgents(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_search(grid)
        , m_reserved(grid)
        , m_mistake(Mistake(int(setup.value("mistake"))))
    {
        if (m_mistake == Mistake::ClaimsOptimal)
            setup.traits |= PATHSCOPE_OPTIMAL;
        if (m_mistake == Mistake::GivesUp)
            setup.traits = 0;
    }

    Path search(Query query, Trace trace)
    {
        Path path = m_search.search(query, trace, m_grid.heuristicTo(query.goal));
        if (m_mistake == Mistake::JumpsAlone && path.size() > 2)
            path.erase(path.begin() + 1);
        return path;
    }

    Plan searchAgents(Agents agents, Trace /*trace*/)
    {
        if (m_mistake == Mistake::SearchesOnce && std::exchange(m_hasSearched, true))
            throw std::logic_error("the table is not empty");
        m_reserved.clear();
        Plan plan;
        for (const Agent agent : agents) {
            const Path path = findPath(agent);
            if (path.empty())
                return giveUp();
            if (m_mistake != Mistake::HoldsEight || plan.size() < 8)
                reserve(path);
            if (m_mistake != Mistake::DropsResting || path.size() > 1 || plan.empty())
                plan.push_back(path);
        }
        return plan;
    }

private:
    enum class Mistake {
        None,
        IgnoresSwaps,
        ForgetsFinished,
        SettlesEarly,
        ClaimsOptimal,
        GivesUp,
        TriesForEver,
        Throws,
        DropsResting,
        HoldsEight,
        SearchesOnce,
        JumpsAlone,
    };

    Plan giveUp() const
    {
        if (m_mistake == Mistake::Throws)
            throw std::out_of_range("there is no path to read");
        while (m_mistake == Mistake::TriesForEver)
            std::this_thread::sleep_for(std::chrono::seconds(1));
        return {};
    }

    void reserve(const Path& path)
    {
        if (m_mistake != Mistake::IgnoresSwaps && m_mistake != Mistake::ForgetsFinished)
            return m_reserved.reserve(path);
        const Time end = m_mistake == Mistake::ForgetsFinished ? Time(path.size()) : horizon + 1;
        for (Time time = 1; time < end; ++time) {
            m_reserved.block(cellAtTime(path, time), time);
            if (m_mistake != Mistake::IgnoresSwaps)
                m_reserved.blockMove(cellAtTime(path, time), cellAtTime(path, time - 1), time);
        }
    }

    /// Breadth first, with one path to each cell at each time.
    Path findPath(Agent agent) const
    {
        const Time earliest =
            m_mistake == Mistake::SettlesEarly ? 0 : m_reserved.freeFrom(agent.goal);
        std::vector<Path> paths{{agent.start}};
        for (Time time = 0; time < horizon; ++time) {
            std::vector<Path> longer;
            std::set<Cell> reached;
            for (const Path& path : paths) {
                if (path.back() == agent.goal && time >= earliest)
                    return path;
                const auto go = [&](Cell to) {
                    if (m_reserved.canMove(path.back(), to, time + 1) && reached.insert(to).second)
                        longer.emplace_back(path).push_back(to);
                };
                go(path.back());
                for (const Step step : m_grid.steps(path.back()))
                    go(step.to);
            }
            paths = std::move(longer);
        }
        return {};
    }

    static constexpr Time horizon = 60;

    Grid m_grid;
    BestFirst m_search;
    ReservationTable m_reserved;
    Mistake m_mistake;
    bool m_hasSearched = false;
};

PATHSCOPE_PLUGIN(MistakenAgents)
