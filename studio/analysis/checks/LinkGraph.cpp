#include "analysis/checks/LinkGraph.h"

#include <queue>

namespace pathscope {

Result<LinkGraph::Ways> LinkGraph::waysFrom(std::span<const Terminal> sources, Course course,
                                            const Task& task) const
{
    const auto tail = course == Course::Forward ? &Link::from : &Link::to;
    const auto head = course == Course::Forward ? &Link::to : &Link::from;
    // The links of each node form a list, by their numbers from 1.
    std::vector<std::uint32_t> firstLinks(m_nodeCount);
    std::vector<std::uint32_t> nextLinks(m_links.size() + 1);
    for (std::uint32_t number = 1; number <= m_links.size(); ++number)
        nextLinks[number] = std::exchange(firstLinks[m_links[number - 1].*tail], number);

    Ways ways{std::vector(m_nodeCount, infiniteCost), std::vector(m_nodeCount, noNode)};
    using Entry = std::pair<double, Node>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto offer = [&](Node node, Node previous, double cost) {
        if (cost < ways.costs[node]) {
            ways.costs[node] = cost;
            ways.previous[node] = previous;
            queue.emplace(cost, node);
        }
    };
    for (const Terminal& source : sources)
        offer(source.node, noNode, source.cost);
    while (!queue.empty() && !task.isCancelled()) {
        const auto [cost, node] = queue.top();
        queue.pop();
        for (std::uint32_t number = std::exchange(firstLinks[node], 0); number != 0;
             number = nextLinks[number]) {
            const Link& link = m_links[number - 1];
            offer(link.*head, node, cost + link.cost);
        }
    }
    PATHSCOPE_TRY(task.proceed());
    return ways;
}

} // namespace pathscope
