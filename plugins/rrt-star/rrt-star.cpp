// SPDX-License-Identifier: MIT
// RRT*, by Karaman and Frazzoli. This file chooses the samples, and Planner grows the tree.
#include "horizon.hpp"
#include "planner.hpp"

constexpr const char* pseudocode = R"(
the tree is only the start               @start
for each random sample:
  n ← a point towards it, if in sight
  give n the cheapest parent nearby      @generate
  add n to the tree                      @expand
  rewire the points that gain by n       @rewire
  if the goal is cheaper: keep its path  @solution
return the best path                     @goal
)";

class RrtStar
{
public:
    static Description describe()
    {
        return {.id = "rrt-star",
                .name = "RRT*",
                .summary = "Grows a tree of straight lines towards random points, and rewires it "
                           "round each new one, so that the path keeps improving. Guided, it first "
                           "samples the edge of what it sees until it has a path, and then mostly "
                           "near that path. It knows walls and weights, but not heights or water.",
                .features = PATHSCOPE_ALL_FEATURES & ~PATHSCOPE_FLOOD,
                .traits = PATHSCOPE_INCOMPLETE,
                .parameters = {number("samples", "Samples", 2000, 0, 1e7),
                               number("range", "Longest edge in cells", 10, 2, 1000),
                               toggle("guided", "Guided sampling", true), seed("seed", "Seed")},
                .pseudocode = pseudocode};
    }

    RrtStar(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_samples(int(setup.value("samples")))
        , m_range(setup.value("range"))
        , m_isGuided(setup.value("guided") != 0)
        , m_seed(std::uint32_t(setup.value("seed")))
    {}

    Answer search(Query query, Trace trace)
    {
        m_random.seed(m_seed);
        Planner planner(m_grid, query, m_range, trace);
        if (m_isGuided && !explore(planner))
            return {};
        for (int count = 0; count < m_samples && query.start != query.goal; ++count) {
            RealPoint sample = anywhere();
            if (planner.path().empty() && uniform() < goalShare)
                sample = m_grid.pointOf(query.goal);
            else if (m_isGuided && uniform() < pathShare)
                sample = beside(planner.path());
            planner.extend(planner.tree().index().nearest(sample), sample);
        }
        return planner.path();
    }

private:
    static constexpr double goalShare = 0.05;
    static constexpr double pathShare = 0.6;

    /// Samples the horizon until there is a path. Returns false if the goal is out of reach.
    bool explore(Planner& planner)
    {
        Horizon horizon(m_grid, m_range);
        horizon.lookFrom(0, planner.tree().point(0));
        while (planner.path().empty()) {
            const auto lookout = horizon.take(m_random);
            if (!lookout)
                return false;
            if (const auto vertex = planner.extend(lookout->seenFrom, lookout->cell))
                horizon.lookFrom(*vertex, planner.tree().point(*vertex));
        }
        return true;
    }

    /// From 0 up to 1. The standard's distributions would differ from one library to the next.
    double uniform() { return double(m_random()) * 0x1p-32; }

    RealPoint anywhere()
    {
        return {uniform() * m_grid.width() - 0.5, uniform() * m_grid.height() - 0.5};
    }

    /// Near one of the path's corners: the shorter the edge to it, the nearer.
    RealPoint beside(const std::vector<RealPoint>& path)
    {
        const std::size_t corner = 1 + m_random() % (path.size() - 1);
        const double spread = (path[corner] - path[corner - 1]).length();
        return path[corner] + RealPoint{uniform() - 0.5, uniform() - 0.5} * spread;
    }

    Grid m_grid;
    int m_samples;
    double m_range;
    bool m_isGuided;
    std::uint32_t m_seed;
    std::mt19937 m_random;
};

PATHSCOPE_PLUGIN(RrtStar)
