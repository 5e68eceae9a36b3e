#pragma once

#include "analysis/checks/ReportedLinks.h"
#include "base/Task.h"

namespace pathscope {

/// Where a way through a LinkGraph may begin or end, and what that adds to its cost.
struct Terminal
{
    Node node = noNode;
    double cost = 0;
};

/// The links that a search has shown while preparing and since its last reset. Each has the most
/// that it can cost, so a way that is found among them does exist.
class LinkGraph
{
public:
    struct Ways
    {
        std::vector<double> costs;  ///< for each node; infinite where there is no way
        std::vector<Node> previous; ///< noNode at a source
    };

    explicit LinkGraph(std::size_t nodeCount)
        : m_nodeCount(nodeCount)
    {}

    void add(Node from, Node to, double cost)
    {
        if (cost >= 0 && m_links.size() < mostLinks)
            m_links.push_back({from, to, float(cost)});
    }
    void endPreparing() { m_preparedCount = m_links.size(); }
    void reset() { m_links.resize(m_preparedCount); }

    /// The cheapest ways from any of the sources, along the links or, if backward, against them.
    Result<Ways> waysFrom(std::span<const Terminal> sources, Course course, const Task& task) const;

private:
    static constexpr std::size_t mostLinks = 1 << 25;

    std::size_t m_nodeCount;
    std::vector<Link> m_links;
    std::size_t m_preparedCount = 0;
};

} // namespace pathscope
