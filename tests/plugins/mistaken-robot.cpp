// D* Lite with one of the mistakes that people make in it, or a robot that learns nothing.
#include "../../plugins/lifelong/lifelong.hpp"

using namespace pathscope::graph;

class MistakenRobot
{
public:
    static Description describe()
    {
        return {.id = "mistaken-robot",
                .name = "Mistaken robot",
                .features = lifelong::features,
                .traits = lifelong::traits,
                .parameters = {
                    choice("mistake", "Mistake",
                           "none|forgets-km|misses-corners|ignores-openings|learns-nothing")}};
    }

    MistakenRobot(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_search(grid, Setup::trace())
        , m_mistake(Mistake(int(setup.value("mistake"))))
    {
        if (m_mistake == Mistake::LearnsNothing)
            setup.traits = PATHSCOPE_REAL_TIME;
    }

    void update(Changes changes, Trace /*trace*/)
    {
        m_goesOn = changes.goal == m_search.root();
        if (!m_goesOn)
            return;
        if (m_mistake != Mistake::ForgetsKm)
            m_km += m_grid.heuristicTo(m_search.target())(changes.start);
        m_search.aimAt(changes.start, m_km);
        const auto isOpen = [this](Cell cell) { return m_grid.moves(cell) != 0; };
        if (m_mistake == Mistake::IgnoresOpenings && std::ranges::all_of(changes.cells, isOpen))
            return;
        for (const Cell cell :
             m_mistake == Mistake::MissesCorners ? changes.cells : changes.affected)
            m_search.update(cell);
    }

    Path search(Query query, Trace /*trace*/)
    {
        if (m_mistake == Mistake::LearnsNothing)
            return greedyStep(query);
        if (!std::exchange(m_goesOn, false)) {
            m_km = 0;
            m_search.startOver(query.goal, query.start, true);
        }
        return m_search.repair();
    }

private:
    enum class Mistake { None, ForgetsKm, MissesCorners, IgnoresOpenings, LearnsNothing };

    Path greedyStep(Query query) const
    {
        const Heuristic h = m_grid.heuristicTo(query.goal);
        Path path;
        for (const Step step : m_grid.steps(query.start)) {
            if (path.empty() || h(step.to) < h(path.back()))
                path = {query.start, step.to};
        }
        return query.start == query.goal ? Path{query.goal} : path;
    }

    Grid m_grid;
    lifelong::Search m_search;
    Mistake m_mistake;
    Cost m_km = 0;
    bool m_goesOn = false;
};

PATHSCOPE_PLUGIN(MistakenRobot)
