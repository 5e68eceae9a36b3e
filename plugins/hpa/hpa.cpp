// SPDX-License-Identifier: MIT
// Hierarchical Path-Finding A*, by Botea, Müller and Schaeffer, with one level and no smoothing.
#include "abstract_graph.hpp"
#include "cluster_search.hpp"
#include "crossings.hpp"

#include <map>
#include <set>

constexpr const char* pseudocode = R"(
once: join the entrances of each cluster  @prepared
join the start and goal to that graph     @start
while the frontier is not empty:
  take the node n of least f = g + h      @expand
  if n is the goal: refine its path       @goal
  for each edge from n to m:
    g′ ← g(n) + cost(n, m)
    if m is new: add it with g′           @generate
    else if g′ < g(m): g(m) ← g′          @improve
there is no path                          @fail
)";

class HierarchicalAStar
{
public:
    static Description describe()
    {
        return {.id = "hpa",
                .name = "HPA*",
                .summary = "Cuts the map into square clusters, once, and joins the entrances of "
                           "each into an abstract graph. A* searches that graph, and its edges are "
                           "then refined into steps. Fast, but the path may not be the cheapest.",
                .features = PATHSCOPE_ALL_FEATURES & ~PATHSCOPE_FLOOD,
                .traits = (aStarTraits & ~PATHSCOPE_OPTIMAL) | PATHSCOPE_SHORTCUTS,
                .parameters = {number("cluster", "Cluster size", 16, 2, 256)},
                .pseudocode = pseudocode};
    }

    HierarchicalAStar(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_inCluster(grid, int(setup.value("cluster")))
        , m_graph(grid, setup.trace(), "Abstract graph")
        , m_nodes(grid)
        , m_open(grid)
    {
        findEntrances(int(setup.value("cluster")), setup.trace());
        joinEntrances(setup.trace());
    }

    Path search(Query query, Trace trace)
    {
        const Path route = searchAbstract(query, joinEnds(query, trace), trace);
        if (route.empty())
            return {};
        drawRoute(route, trace);
        return refine(route);
    }

private:
    Cell clusterOf(Cell cell) const { return m_grid.cellAt(m_inCluster.cornerOf(cell)); }

    void findEntrances(int size, Trace trace)
    {
        const Trace::Layer layer = trace.layer("Clusters");
        for (int y = 0; y < m_grid.height(); y += size) {
            for (int x = 0; x < m_grid.width(); x += size) {
                const Point last{std::min(x + size, m_grid.width()) - 1,
                                 std::min(y + size, m_grid.height()) - 1};
                trace.draw(layer, Shape::around({x, y}, last));
                const Crossings crossings(m_grid, {x, y}, last);
                for (const auto& [from, step] : crossings.chosen()) {
                    m_graph.add(from, step.to, step.cost);
                    m_entrances[clusterOf(from)].insert(from);
                    m_entrances[clusterOf(step.to)].insert(step.to);
                }
            }
        }
    }

    void joinEntrances(Trace trace)
    {
        const Trace::Layer layer = trace.layer("Entrances");
        const Measure nodeCount = trace.measure("abstract_nodes");
        for (const auto& [cluster, entrances] : m_entrances) {
            for (const Cell from : entrances) {
                trace.paint(layer, from);
                nodeCount.add();
                m_inCluster.measureFrom(from);
                for (const Cell to : entrances)
                    m_graph.add(from, to, m_inCluster.cost(to));
            }
        }
        trace.measure("abstract_edges").set(double(m_graph.edgeCount()));
    }

    /// The edges that tie this query's start and goal to the abstract graph.
    AbstractGraph joinEnds(Query query, Trace trace)
    {
        AbstractGraph ends(m_grid, trace, "Edges of start and goal");
        m_inCluster.measureFrom(query.start);
        for (const Cell entrance : m_entrances[clusterOf(query.start)])
            ends.add(query.start, entrance, m_inCluster.cost(entrance));
        if (clusterOf(query.start) == clusterOf(query.goal))
            ends.add(query.start, query.goal, m_inCluster.cost(query.goal));
        m_inCluster.measureTo(query.goal);
        for (const Cell entrance : m_entrances[clusterOf(query.goal)])
            ends.add(entrance, query.goal, m_inCluster.cost(entrance));
        return ends;
    }

    Path searchAbstract(Query query, const AbstractGraph& ends, Trace trace)
    {
        const Heuristic heuristic = m_grid.heuristicTo(query.goal);
        const auto open = [&](Cell cell, Cell parent, Cost g) {
            if (!m_nodes.improve(cell, g, parent))
                return;
            const Cost h = heuristic(cell);
            m_open.push(cell, g, h);
            trace.generate(cell, parent, g, h);
        };

        m_nodes.clear();
        m_open.clear();
        open(query.start, noCell, 0);
        while (const auto cell = m_open.popAndClose(m_nodes)) {
            const Cost g = m_nodes.g(*cell);
            trace.expand(*cell, g);
            if (*cell == query.goal)
                return m_nodes.pathTo(query.goal);
            for (const auto& [to, cost] : m_graph.edgesFrom(*cell))
                open(to, *cell, g + cost);
            for (const auto& [to, cost] : ends.edgesFrom(*cell))
                open(to, *cell, g + cost);
        }
        return {};
    }

    /// An edge between clusters is one step already.
    Path refine(const Path& route)
    {
        Path path{route.front()};
        for (const Cell next : std::span(route).subspan(1)) {
            if (clusterOf(next) == clusterOf(path.back()))
                m_inCluster.extend(path, next);
            else
                path.push_back(next);
        }
        return path;
    }

    void drawRoute(const Path& route, Trace trace) const
    {
        if (!trace.isRecording() || route.size() < 2)
            return;
        std::vector<RealPoint> points;
        for (const Cell cell : route)
            points.emplace_back(m_grid.pointOf(cell));
        trace.draw(trace.layer("Abstract path"), Shape::line(points));
    }

    Grid m_grid;
    ClusterSearch m_inCluster;
    std::map<Cell, std::set<Cell>> m_entrances; ///< of each cluster
    AbstractGraph m_graph;
    NodeTable m_nodes;
    OpenList m_open;
};

PATHSCOPE_PLUGIN(HierarchicalAStar)
