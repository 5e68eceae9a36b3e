#include "analysis/checks/Shortcuts.h"

namespace pathscope {

Shortcuts::Shortcuts(const Audit& audit, const SearchGrid& grid, const ReportedLinks& reported)
    : m_audit(audit)
    , m_grid(grid.view())
    , m_search(m_grid)
{
    for (std::span<const Link> rest = reported.all(); !rest.empty() && m_expansionsLeft > 0;) {
        const auto end = std::ranges::find_if(
            rest, [&](const Link& link) { return link.from != rest.front().from; });
        floodAround({rest.begin(), end});
        rest = {end, rest.end()};
    }
    std::ranges::sort(m_flooded, {}, &Way::ends);
}

template <typename Estimate>
void Shortcuts::search(sdk::Query query, Estimate estimate)
{
    PathscopeTrace unrecorded{};
    m_search.search(query, sdk::Trace(unrecorded), estimate);
    m_expansionsLeft -= std::int64_t(unrecorded.counts[PATHSCOPE_EXPAND]);
}

/// An abstract graph links a node with many that are near it. One flood of the box round them finds
/// a way to nearly all, and costs far less than a search for each.
void Shortcuts::floodAround(std::span<const Link> fromOneNode)
{
    constexpr std::size_t cellsWorthASearch = 128;
    const Cell from = m_audit.nodes.cellOf(fromOneNode.front().from);
    if (!m_grid.contains(from))
        return;
    std::vector<Cell> targets;
    Point least = m_grid.pointOf(from);
    Point most = least;
    for (const Link& link : fromOneNode) {
        if (const Cell to = m_audit.nodes.cellOf(link.to); m_grid.contains(to)) {
            const Point point = m_grid.pointOf(to);
            least = {std::min(least.x, point.x), std::min(least.y, point.y)};
            most = {std::max(most.x, point.x), std::max(most.y, point.y)};
            targets.push_back(to);
        }
    }
    const Area box = Area::spanning(least, most);
    if (std::size_t(box.width()) * std::size_t(box.height()) > cellsWorthASearch * targets.size())
        return;
    search({from, noCell},
           [&](Cell cell) { return box.contains(m_grid.pointOf(cell)) ? 0 : infiniteCost; });
    for (const Cell to : targets)
        m_flooded.push_back({ReportedLinks::endsOf({from, to}), m_search.nodes().g(to)});
}

bool Shortcuts::mayCost(Cell from, Cell to, double cost)
{
    const auto isEnough = [&](double way) { return !m_audit.exceeds(way, cost); };
    const std::uint64_t ends = ReportedLinks::endsOf({from, to});
    const auto flooded = std::ranges::lower_bound(m_flooded, ends, {}, &Way::ends);
    if (m_expansionsLeft <= 0
        || (flooded != m_flooded.end() && flooded->ends == ends && isEnough(flooded->cost)))
        return true;
    double& known = m_searched.try_emplace(ends, infiniteCost).first->second;
    if (isEnough(known))
        return true;

    // A way at that cost stays within an ellipse round its ends.
    const sdk::Heuristic back = m_grid.heuristicTo(from);
    const sdk::Heuristic ahead = m_grid.heuristicTo(to);
    search({from, to}, [&](Cell cell) {
        const double rest = ahead(cell);
        return isEnough(back(cell) + rest) ? rest : infiniteCost;
    });
    known = std::min(known, m_search.nodes().g(to));
    return isEnough(known);
}

double Shortcuts::distance(Cell from, Cell to)
{
    search({from, to}, m_grid.heuristicTo(to));
    return m_search.nodes().g(to);
}

} // namespace pathscope
