#define BOOST_ALLOW_DEPRECATED_HEADERS
#include "benchmarks/BoostSearch.h"

#include "base/Stopwatch.h"
#include "grid/SearchGrid.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <numbers>

namespace pathscope::testing {

namespace {

struct Edge
{
    double cost;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                 boost::no_property, Cell, Cell>;

struct ReachedGoal
{
};

struct Visitor : boost::default_astar_visitor
{
    Cell goal;
    std::vector<Cell>* touched;

    // NOLINTBEGIN(readability-identifier-naming): Boost's names
    void discover_vertex(Cell cell, const Graph&) const { touched->push_back(cell); }
    void examine_vertex(Cell cell, const Graph&) const
    {
        if (cell == goal)
            throw ReachedGoal();
    }
    // NOLINTEND(readability-identifier-naming)
};

Graph graphOf(const sdk::Grid& grid)
{
    std::vector<std::pair<Cell, Cell>> ends;
    std::vector<Edge> edges;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        for (const sdk::Step step : grid.steps(cell)) {
            ends.emplace_back(cell, step.to);
            edges.push_back({step.direction < 4 ? 1 : std::numbers::sqrt2});
        }
    }
    return {boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(),
            Cell(grid.cellCount())};
}

} // namespace

double boostSeconds(const BenchPlan& plan, bool usesHeuristic)
{
    const SearchGrid searchGrid(plan.maps.front().map, plan.maps.front().rules);
    const sdk::Grid grid = searchGrid.view();
    const Graph graph = graphOf(grid);
    std::vector<Cell> parents(grid.cellCount());
    std::vector<double> g(grid.cellCount(), infiniteCost);
    std::vector<double> f(grid.cellCount(), infiniteCost);
    std::vector<boost::default_color_type> colours(grid.cellCount(), boost::white_color);
    std::vector<Cell> touched;
    const auto index = get(boost::vertex_index, graph);

    const Stopwatch stopwatch;
    for (const BenchQuery& query : plan.queries) {
        const Cell start = grid.cellAt(query.start);
        const Cell goal = grid.cellAt(query.goal);
        const sdk::Heuristic heuristic = grid.heuristicTo(usesHeuristic ? goal : noCell);
        g[start] = 0;
        f[start] = heuristic(start);
        try {
            boost::astar_search_no_init(graph, start, heuristic, Visitor{{}, goal, &touched},
                                        parents.data(), f.data(), g.data(), get(&Edge::cost, graph),
                                        colours.data(), index, std::less<>(), std::plus<>(),
                                        infiniteCost, 0.0);
        } catch (const ReachedGoal&) {
            if (std::abs(g[goal] - query.expectedCost) > 0.01)
                throw std::logic_error("Boost.Graph found another cost");
        }
        for (const Cell cell : touched) {
            g[cell] = f[cell] = infiniteCost;
            colours[cell] = boost::white_color;
        }
        touched.clear();
    }
    return stopwatch.seconds();
}

} // namespace pathscope::testing
