#include "analysis/checks/MapLinks.h"

#include "base/Strings.h"
#include "grid/Segments.h"

namespace pathscope {

MapLinks::MapLinks(Audit& audit, const SearchGrid& grid, const ReportedLinks& reported)
    : m_audit(audit)
    , m_grid(grid.view())
    , m_model(audit.run.problem().map, audit.run.problem().rules)
    , m_reach(reachOf(audit.traits))
    , m_usesMapCosts(!audit.has(PATHSCOPE_IGNORES_COSTS) && !audit.has(PATHSCOPE_OWN_COSTS)
                     && !audit.run.lacksCosts())
    , m_otherCost(audit.has(PATHSCOPE_IGNORES_COSTS) && !audit.has(PATHSCOPE_SHORTCUTS)
                      ? 1
                      : graph::unstated)
{
    if (audit.has(PATHSCOPE_SHORTCUTS) && m_usesMapCosts && !audit.run.lacksMap())
        m_shortcuts.emplace(audit, grid, reported);
}

double MapLinks::betweenNodes(Node parent, Node child, Course course)
{
    const Nodes& nodes = m_audit.nodes;
    const bool hasOwnCosts = m_audit.has(PATHSCOPE_OWN_COSTS);
    if (m_audit.run.lacksMap() && hasOwnCosts)
        return graph::unstated;

    const Cell from = nodes.cellOf(parent);
    const Cell to = nodes.cellOf(child);
    if (!m_grid.contains(from) || !m_grid.contains(to)) {
        const auto first = nodes.placeOf(course == Course::Forward ? parent : child);
        const auto second = nodes.placeOf(course == Course::Forward ? child : parent);
        return first && second ? segmentCost(m_model.map(), *first, *second) : graph::unstated;
    }
    if (from == to && m_audit.has(PATHSCOPE_WAITS))
        return waitCost;
    if (m_audit.has(PATHSCOPE_SHORTCUTS) || (from == to && hasOwnCosts))
        return graph::unstated;
    return betweenCells(from, to, course);
}

double MapLinks::moveBetween(Node from, Node to)
{
    const Cell first = m_audit.nodes.cellOf(from);
    const Cell last = m_audit.nodes.cellOf(to);
    return m_grid.contains(first) && m_grid.contains(last)
               ? betweenCells(first, last, Course::Forward)
               : infiniteCost;
}

std::string MapLinks::withAdvice(const std::string& message, double cost, double mapCost) const
{
    if (!m_audit.has(PATHSCOPE_WAITS) || m_audit.has(PATHSCOPE_OWN_COSTS) || !(cost > mapCost))
        return message;
    return Text::tr("{0}; a link that holds more than one wait or move needs the trait own-costs",
                    message);
}

void MapLinks::blameIllegal(Position index, Node parent, Node child)
{
    if (m_audit.faults.isWrongLink(parent, child))
        return;
    if (!m_audit.isPlain)
        m_audit.faults.noteWrongLink(parent, child);
    const Nodes& nodes = m_audit.nodes;
    m_audit.faults.add(index, FaultKind::IllegalMove, child, [&] {
        if (nodes.realPointOf(parent) || nodes.realPointOf(child))
            return Text::tr("the line from {0} to {1} goes through a wall or off the map",
                            toText(nodes.placeOf(parent).value()),
                            toText(nodes.placeOf(child).value()));
        if (parent != child && nodes.cellOf(parent) == nodes.cellOf(child))
            return Text::tr("it stays in the cell of {0}, but the algorithm does not declare that "
                            "it waits",
                            nodes.nameOf(parent));
        return Text::tr("it should be one legal move from its parent, but there is none "
                        "from {0} to {1}",
                        nodes.nameOf(parent), nodes.nameOf(child));
    });
}

bool MapLinks::checkShortcut(Position index, Node blamed, Node from, Node to, double cost,
                             double slack)
{
    const Nodes& nodes = m_audit.nodes;
    const Cell first = nodes.cellOf(from);
    const Cell last = nodes.cellOf(to);
    if (!m_shortcuts || !m_grid.contains(first) || !m_grid.contains(last) || first == last
        || !m_audit.exceeds(betweenCells(first, last, Course::Forward), cost + slack)
        || m_shortcuts->mayCost(first, last, cost + slack))
        return true;
    m_audit.faults.noteWrongLink(from, to);
    m_audit.faults.add(index, FaultKind::CheapShortcut, blamed, [&] {
        // A rise in g is known to fewer digits than g is.
        return Text::tr("the link from {0} to {1} costs {2}, but the cheapest way costs {3}",
                        nodes.nameOf(from), nodes.nameOf(to), shortNumber(cost, 5),
                        shortNumber(m_shortcuts->distance(first, last)));
    });
    return false;
}

} // namespace pathscope
