// SPDX-License-Identifier: MIT
// Conflict-based search, after Sharon, Stern, Felner and Sturtevant, with the conflict priorities
// and the bypassing of Boyarski and others.
#include "constraint_tree.hpp"

#include <deque>
#include <queue>

using namespace cbs;

constexpr const char* pseudocode = R"(
the root has each agent's cheapest path             @start
while the frontier is not empty:
  take the node n of least sum of costs             @expand
  if its plan has no conflict: return it            @goal
  choose a conflict, a cardinal one if there is one
  for each of the two agents:
    forbid it that step, and find its path again
    if that costs no more and has fewer conflicts:
      n takes the path, and chooses again           @note
  add both children to the frontier                 @generate @key
there is no plan                                    @fail
)";

class ConflictBasedSearch
{
public:
    static Description describe()
    {
        return {.id = "cbs",
                .name = "Conflict-based search",
                .summary = "Finds the plan of least sum of costs, for tens of agents. Each agent "
                           "plans alone. Where two meet, it tries forbidding that step to one, "
                           "and then to the other.",
                .features = 0,
                .traits = PATHSCOPE_OPTIMAL | PATHSCOPE_ORDER_BY_KEY | PATHSCOPE_OWN_COSTS,
                .parameters = {toggle("priorities", "Cardinal conflicts first", true),
                               toggle("bypass", "Bypass conflicts", true)},
                .pseudocode = pseudocode};
    }

    ConflictBasedSearch(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_paths(grid)
        , m_conflicts(grid)
        , m_constraints(grid)
        , m_prioritizes(setup.value("priorities") != 0)
        , m_bypasses(setup.value("bypass") != 0)
    {}

    Plan searchAgents(Agents agents, Trace trace)
    {
        m_agents = agents;
        m_distances.clear();
        for (const Agent agent : agents)
            m_distances.emplace_back(m_grid, agent.goal);

        const auto isLater = [](const TreeNode* a, const TreeNode* b) {
            return std::tuple(b->cost, b->conflictCount, a->id)
                   < std::tuple(a->cost, a->conflictCount, b->id);
        };
        std::priority_queue<TreeNode*, std::vector<TreeNode*>, decltype(isLater)> frontier;
        std::deque<TreeNode> tree;
        TreeReporter reporter(m_grid, trace);
        const auto open = [&](TreeNode node) {
            reporter.generate(tree.emplace_back(std::move(node)));
            frontier.push(&tree.back());
        };

        Trace::measure("bypasses").set(0); // So that a search with none says so.
        if (auto root = makeRoot())
            open(std::move(*root));
        while (!frontier.empty()) {
            TreeNode& node = *frontier.top();
            frontier.pop();
            trace.expand(node.id, node.cost);
            std::vector<TreeNode> children = split(node, trace);
            reporter.describe(node);
            if (node.conflictCount == 0) {
                // So that the leaves of the tree have something to show too.
                for (int left = 1000; left > 0 && trace.isRecording() && !frontier.empty();
                     --left) {
                    reporter.draw(*frontier.top());
                    frontier.pop();
                }
                return planOf(node);
            }
            for (TreeNode& child : children)
                open(std::move(child));
            node.routes = decltype(node.routes)(); // Only its constraint is still needed.
        }
        return {};
    }

private:
    std::optional<TreeNode> makeRoot()
    {
        TreeNode root;
        m_constraints.clear();
        for (std::size_t agent = 0; agent < m_agents.size(); ++agent) {
            auto route =
                m_paths.find(m_agents[agent], m_distances[agent], m_constraints, routesOf(root), 0);
            if (!route)
                return std::nullopt;
            root.routes.push_back(std::make_shared<const Route>(std::move(*route)));
        }
        assess(root);
        return root;
    }

    /// Returns the children. Bypassing changes the node first, and may leave it with no conflict.
    std::vector<TreeNode> split(TreeNode& node, Trace trace)
    {
        std::vector<TreeNode> children;
        for (std::size_t side = 0; side < 2 && node.conflictCount > 0;) {
            std::optional<TreeNode> child = makeChild(node, node.conflict.remedies[side++]);
            if (child && m_bypasses && child->key().first == node.key().first
                && child->conflictCount < node.conflictCount) {
                trace.note("Bypass", child->constraint.cell);
                Trace::measure("bypasses").add();
                adoptPath(node, *child);
                children.clear();
                side = 0;
            } else if (child) {
                children.push_back(std::move(*child));
            }
        }
        return children;
    }

    std::optional<TreeNode> makeChild(const TreeNode& parent, Constraint constraint)
    {
        const std::size_t agent = constraint.agent;
        TreeNode child{&parent, constraint, parent.routes};
        m_constraints.clear();
        for (const Constraint& one : child.constraints()) {
            if (one.agent == agent)
                one.addTo(m_constraints);
        }
        std::vector<const Route*> others = routesOf(parent);
        others.erase(others.begin() + std::ptrdiff_t(agent));
        auto route = m_paths.find(m_agents[agent], m_distances[agent], m_constraints, others,
                                  parent.routes[agent]->cost());
        if (!route)
            return std::nullopt;
        child.routes[agent] = std::make_shared<const Route>(std::move(*route));
        assess(child);
        return child;
    }

    /// The node does not take the child's constraint, so what is forced on the agent stays.
    void adoptPath(TreeNode& node, const TreeNode& child)
    {
        const std::size_t agent = child.constraint.agent;
        node.routes[agent] = std::make_shared<const Route>(
            Route{child.routes[agent]->path, node.routes[agent]->isForced});
        assess(node);
    }

    void assess(TreeNode& node)
    {
        node.cost = 0;
        for (const auto& route : node.routes)
            node.cost += route->cost();
        const std::span<const Conflict> conflicts = m_conflicts.find(routesOf(node));
        node.conflictCount = int(conflicts.size());
        if (!conflicts.empty())
            node.conflict = m_prioritizes
                                ? *std::ranges::max_element(conflicts, {}, &Conflict::cardinality)
                                : conflicts.front();
    }

    static std::vector<const Route*> routesOf(const TreeNode& node)
    {
        std::vector<const Route*> routes(node.routes.size());
        std::ranges::transform(node.routes, routes.begin(),
                               [](const auto& route) { return route.get(); });
        return routes;
    }

    static Plan planOf(const TreeNode& node)
    {
        Plan plan;
        for (const auto& route : node.routes)
            plan.push_back(route->path);
        return plan;
    }

    Grid m_grid;
    CheapestPaths m_paths;
    ConflictFinder m_conflicts;
    ReservationTable m_constraints;
    Agents m_agents;
    std::vector<DistanceTable> m_distances;
    bool m_prioritizes;
    bool m_bypasses;
};

PATHSCOPE_PLUGIN(ConflictBasedSearch)
