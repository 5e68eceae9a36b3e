#pragma once

#include "analysis/checks/Lineage.h"
#include "analysis/checks/LinkGraph.h"
#include "analysis/checks/MapHeuristic.h"
#include "analysis/checks/MapLinks.h"
#include "analysis/checks/OrderChecker.h"

namespace pathscope {

/// What both directions of a search know of links.
struct Links
{
    Links(Audit& audit, const SearchGrid& grid)
        : reported(audit)
        , onMap(audit, grid, reported)
        , graph(audit.nodes.end())
    {}

    ReportedLinks reported;
    MapLinks onMap;
    LinkGraph graph; ///< left empty by a plain search, of which the map tells all
};

/// Follows one direction of a search, and holds its g and h to the costs of its links. What every
/// event needs is here, to be inlined.
class SideChecker
{
public:
    SideChecker(Audit& audit, const SearchGrid& grid, Links& links, Course course, Records records);

    Course course() const { return m_course; }
    const Records& records() const { return m_records; }
    const Lineage& lineage() const { return m_lineage; }
    /// Those at the origin, or without a place. A plain search lists none.
    const std::vector<Terminal>& roots() const { return m_roots; }

    void reset(Position index);

    void generate(const Event& event, Position index)
    {
        const Node node = event.node();
        const auto g = float(event.g() * m_unscale);
        const auto h = float(event.h() * m_unscale);
        if (!m_audit.isPlain) [[unlikely]]
            checkArrival(index, node, g);
        Record& record = m_records.reach(node);
        if (std::isnan(g) || std::isnan(h)) [[unlikely]]
            checkNumbers(index, event, event.parent());

        const Way way = followParent(event, index, g, h);
        record.trueG = way.trueG;
        record.step = float(way.step);
        record.g = g;
        record.h = h;
        record.parent = event.parent();
        record.isGenerated = record.awaitsKey = true;
        record.isRekeyed = false;
        m_order.open(node);
        m_heuristic.check(index, node, record);
    }

    void expand(const Event& event, Position index)
    {
        const Node node = event.node();
        Record& record = m_records[node];
        if (m_records.isReached(node)) [[likely]]
            checkRepeatedG(event, index);
        else
            generateUnreported(event, index);

        m_order.close(node);
        if (record.isExpanded && m_audit.has(PATHSCOPE_EXPANDS_ONCE)) [[unlikely]]
            blameRepeatedExpansion(index, node);
        else
            m_order.check(index, node);
        record.isExpanded = true;
        record.awaitsKey = false;
        record.expandedG = record.g;
        m_lineage.noteExpansion(node);
    }

    void leave(Node node) { m_records[node].isAncestor = false; }
    void rekey(const Event& event, Position index);
    void remove(Node node);

    /// For an event that only repeats the g of a node.
    void checkRepeatedG(const Event& event, Position index)
    {
        const double g = event.g() * m_unscale;
        Record& record = m_records[event.node()];
        if (g == record.g) [[likely]]
            record.isRekeyed = false;
        else
            checkChangedG(event, index, g);
    }

    /// For a Link event whose cost is right.
    void checkHAlong(const Event& link, Position index);

private:
    struct Way
    {
        double trueG;
        double step;
    };

    Way followParent(const Event& event, Position index, float g, float h)
    {
        if (event.parent() == noNode || g == infiniteCost) [[unlikely]] {
            if (const auto way = wayWithoutParent(event, index, g))
                return *way;
        }
        if (!m_lineage.checkParent(event, index)) [[unlikely]]
            return {g, graph::unstated};
        const double cost = m_links.onMap.costOf(event.parent(), event.node(), m_course);
        if (!(cost < infiniteCost)) [[unlikely]]
            return followUnpricedLink(event, index, g, h, cost);
        return followLink(event, index, g, h, cost);
    }

    Way followLink(const Event& event, Position index, float g, float h, double cost)
    {
        const Record& parent = m_records[event.parent()];
        Way way{parent.trueG + cost, cost};
        // The second is what a search would compute from a parent's g that has been blamed already.
        if (m_audit.differs(g, way.trueG) && m_audit.differs(g, parent.g + cost)) [[unlikely]] {
            if (m_audit.faults.isWrongLink(event.parent(), event.node()))
                return {g, g - parent.trueG};
            way.trueG = checkOtherG(event, index, g, cost);
        }
        acceptLink(index, event.parent(), event.node(), h, cost);
        return way;
    }

    /// A cost that is only a rise in g may have been rounded down by `slack`.
    void acceptLink(Position index, Node parent, Node child, float h, double cost, double slack = 0)
    {
        checkConsistent(index, parent, child, h, cost, slack);
        if (!m_audit.isPlain) [[unlikely]]
            addToGraph(parent, child, cost + slack);
    }

    void checkConsistent(Position index, Node parent, Node child, float h, double cost,
                         double slack = 0)
    {
        if (m_audit.has(PATHSCOPE_CONSISTENT)
            && m_audit.exceeds(m_records[parent].h, cost + slack + h)) [[unlikely]]
            blameInconsistent(index, parent, child, h, cost, slack);
    }

    void checkArrival(Position index, Node node, float g);
    void checkNumbers(Position index, const Event& event, Node source);
    void generateUnreported(const Event& event, Position index);
    std::optional<Way> wayWithoutParent(const Event& event, Position index, float g);
    Way followUnpricedLink(const Event& event, Position index, float g, float h, double mapCost);
    std::optional<double> reportedCostOf(Node parent, Node child, float g) const;
    bool mayBeAnotherWay(Node parent, float g, std::span<const Link> reported) const;
    double checkOtherG(const Event& event, Position index, double g, double cost);
    void checkChangedG(const Event& event, Position index, double g);
    /// The ends of a link, in the order that leads to the goal.
    std::pair<Node, Node> endsOf(Node parent, Node child) const;
    void addToGraph(Node parent, Node child, double cost);
    void blameG(Position index, Node node, double g, double trueG);
    void blameInconsistent(Position index, Node parent, Node child, float h, double cost,
                           double slack);
    void blameRepeatedExpansion(Position index, Node node);

    Audit& m_audit;
    Links& m_links;
    Course m_course;
    double m_unscale;
    Records m_records;
    Lineage m_lineage;
    OrderChecker m_order;
    MapHeuristic m_heuristic;
    std::vector<Terminal> m_roots;
};

} // namespace pathscope
