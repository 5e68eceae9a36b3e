#pragma once

#include "analysis/checks/Audit.h"

#include <span>

namespace pathscope {

/// A step towards the goal.
struct Link
{
    Node from;
    Node to;
    float cost;
};

/// The usable Link events of a whole log, sorted by their ends.
class ReportedLinks
{
public:
    explicit ReportedLinks(const Audit& audit)
    {
        const EventLog& log = audit.run.log();
        m_links.reserve(audit.counts.of({EventKind::Link}));
        if (m_links.capacity() == 0)
            return;
        log.forEach(0, log.size(), [&](const Event& event, Position) {
            if (event.kind() == EventKind::Link && event.linkCost() >= 0
                && std::isfinite(event.linkCost()))
                m_links.push_back({event.linkSource(), event.node(), event.linkCost()});
        });
        std::ranges::sort(m_links, {}, [](const Link& link) { return endsOf(link); });
    }

    std::span<const Link> all() const { return m_links; }
    std::span<const Link> between(Node from, Node to) const
    {
        return std::ranges::equal_range(m_links, endsOf({from, to}), {},
                                        [](const Link& link) { return endsOf(link); });
    }

    static std::uint64_t endsOf(const Link& link)
    {
        return std::uint64_t{link.from} << 32 | link.to;
    }

private:
    std::vector<Link> m_links;
};

} // namespace pathscope
