#include "analysis/checks/SideChecker.h"

namespace pathscope {

namespace {

std::string describeG(double g, double trueG)
{
    return Text::tr("g is {0}, but the way through its parents costs {1}", shortNumber(g),
                    shortNumber(trueG));
}

} // namespace

SideChecker::SideChecker(Audit& audit, const SearchGrid& grid, Links& links, Course course,
                         Records records)
    : m_audit(audit)
    , m_links(links)
    , m_course(course)
    , m_unscale(1 / audit.run.info().costScale)
    , m_records(std::move(records))
    , m_lineage(audit, m_records, course)
    , m_order(audit, m_records, grid.view().typicalCost())
    , m_heuristic(audit, grid.view(), course)
{}

void SideChecker::reset(Position index)
{
    m_records.clear();
    m_lineage.reset();
    m_order.reset(index);
    m_roots.clear();
}

void SideChecker::rekey(const Event& event, Position index)
{
    const Node node = event.node();
    const bool isNew = !m_records.isReached(node);
    if (isNew)
        checkArrival(index, node, 0);
    Record& record = m_records.reach(node);
    if (isNew)
        record.trueG = record.g = record.step = float(graph::unstated);

    // A key that is worked out from a g or h that is NaN only inherits that.
    if (std::isnan(event.key().first) && !(record.isGenerated && std::isnan(record.g + record.h)))
        m_audit.faults.add(index, FaultKind::NotANumber, node,
                           [] { return Text::tr("its key should be a number, but is not one"); });
    record.isRekeyed = !record.awaitsKey;
    record.awaitsKey = false;
    m_order.rekey(node, index);
    m_order.open(node);
}

void SideChecker::remove(Node node)
{
    if (m_records.isReached(node)) {
        m_order.close(node);
        m_lineage.noteRemoval(node);
    }
}

void SideChecker::checkHAlong(const Event& link, Position index)
{
    const auto [parent, child] = endsOf(link.linkSource(), link.node());
    const auto hasH = [this](Node node) {
        return m_records.isReached(node) && m_records[node].isGenerated;
    };
    if (hasH(parent) && hasH(child) && !m_lineage.hasRaised())
        checkConsistent(index, parent, child, m_records[child].h, link.linkCost());
}

/// For a node whose record is about to take this g.
void SideChecker::checkArrival(Position index, Node node, float g)
{
    if (m_records.isReached(node)) {
        if (m_audit.mayRaiseG && m_audit.exceeds(g, m_records[node].g))
            m_lineage.noteRaise();
        return;
    }
    const Geometry& geometry = m_audit.nodes.geometry();
    const Cell cell = m_audit.nodes.cellOf(node);
    if (cell != noCell && !geometry.contains(cell) && !m_audit.run.lacksMap()) {
        m_audit.faults.add(index, FaultKind::OffMap, node, [&] {
            return Text::tr("the cell of this node is not within the map's {0} x {1} cells",
                            geometry.width(), geometry.height());
        });
    }
}

/// For an event that holds a NaN. One that it only inherits from the g of `source` is excused.
void SideChecker::checkNumbers(Position index, const Event& event, Node source)
{
    const bool isInherited = m_records.isReached(source) && std::isnan(m_records[source].g)
                             && !m_records[source].isRekeyed;
    const bool blamesG = std::isnan(event.g()) && !m_audit.mayOmitG && !isInherited;
    if (blamesG || std::isnan(event.h())) {
        m_audit.faults.add(index, FaultKind::NotANumber, event.node(), [&] {
            return Text::tr("{0} should be a cost, but is not a number", blamesG ? "g" : "h");
        });
    }
}

/// Some searches report no generation of their start.
void SideChecker::generateUnreported(const Event& event, Position index)
{
    generate(event, index);
    m_records[event.node()].isGenerated = false;
}

/// Nothing, if the event does need a parent.
std::optional<SideChecker::Way> SideChecker::wayWithoutParent(const Event& event, Position index,
                                                              float g)
{
    if (g == infiniteCost && !m_audit.isPlain) // The node has lost its way, as in LPA*.
        return Way{g, g};
    if (event.parent() != noNode || !m_lineage.mayBeRoot(event, index))
        return std::nullopt;

    const Node node = event.node();
    const Cell origin = m_audit.originOf(m_course);
    const bool mayCost =
        !m_audit.isPlain
        && (m_audit.has(PATHSCOPE_OWN_COSTS) || m_audit.isForeign || !m_audit.isAt(node, origin));
    if (!mayCost && m_audit.differs(g, 0))
        blameG(index, node, g, 0);
    const double trueG = mayCost && !std::isnan(g) ? g : 0;
    if (!m_audit.isPlain && m_audit.isAtOrNowhere(node, origin))
        m_roots.push_back({node, trueG});
    return Way{trueG, 0};
}

/// For a link that the map forbids, or whose cost it leaves to the search.
SideChecker::Way SideChecker::followUnpricedLink(const Event& event, Position index, float g,
                                                 float h, double mapCost)
{
    const Node parent = event.parent();
    const Node child = event.node();
    const Way asReported{g, g - m_records[parent].trueG};
    if (mapCost == infiniteCost)
        m_links.onMap.blameIllegal(index, parent, child);
    if (mapCost == infiniteCost || m_audit.faults.isWrongLink(parent, child))
        return asReported;
    if (const auto cost = reportedCostOf(parent, child, g))
        return followLink(event, index, g, h, *cost);

    // The link may cost anything, so it is taken at the most that the rise in g allows.
    const double before = m_lineage.leastGOf(parent);
    const double slack = m_audit.tolerance * std::abs(g);
    if (g + slack < before && !m_audit.isPlain && !m_audit.isForeign) {
        m_audit.faults.add(index, FaultKind::WrongG, child, [&] {
            return Text::tr("g falls from {0} to {1}, but no step may cost less than 0",
                            shortNumber(m_records[parent].g), shortNumber(g));
        });
        return asReported;
    }
    const auto [from, to] = endsOf(parent, child);
    if (m_links.onMap.checkShortcut(index, child, from, to, g - before, slack))
        acceptLink(index, parent, child, h, std::max(g - before, 0.0), slack);
    return {g, before == m_records[parent].g ? g - before : graph::unstated};
}

/// What Link events say that it costs. Among several, the one that best fits the child's g.
std::optional<double> SideChecker::reportedCostOf(Node parent, Node child, float g) const
{
    const auto [from, to] = endsOf(parent, child);
    if (m_lineage.hasRaised())
        return std::nullopt;
    const std::span<const Link> links = m_links.reported.between(from, to);
    // More than a few are one link that is reported over and over.
    constexpr std::size_t mostCompared = 64;
    if (links.empty() || links.size() > mostCompared || mayBeAnotherWay(parent, g, links))
        return std::nullopt;
    const double rise = g - m_records[parent].g;
    return std::ranges::min(links, {}, [&](const Link& link) { return std::abs(link.cost - rise); })
        .cost;
}

/// Beside the reported shortcuts there may be a move of the map's, or a cheaper shortcut that was
/// taken and so needed no report.
bool SideChecker::mayBeAnotherWay(Node parent, float g, std::span<const Link> reported) const
{
    if (!m_audit.has(PATHSCOPE_SHORTCUTS) || m_audit.has(PATHSCOPE_OWN_COSTS))
        return false;
    const Link least = std::ranges::min(reported, {}, &Link::cost);
    const double before = m_records[parent].g;
    const double move = m_links.onMap.moveBetween(least.from, least.to);
    return !m_audit.exceeds(g, before + least.cost)
           || (move != infiniteCost && m_audit.agrees(g, before + move));
}

/// For a g that does not follow from what was last said of the parent. Returns the true one.
double SideChecker::checkOtherG(const Event& event, Position index, double g, double cost)
{
    const Record& parent = m_records[event.parent()];
    if ((parent.isExpanded && m_audit.agrees(g, parent.expandedG + cost)) || parent.isRekeyed
        || m_lineage.explains(event.parent(), cost, g))
        return g;
    m_audit.faults.add(index, FaultKind::WrongG, event.node(), [&] {
        return m_links.onMap.withAdvice(describeG(g, parent.trueG + cost), g, parent.trueG + cost);
    });
    return parent.trueG + cost;
}

/// For an event that repeats another g than the node's last.
void SideChecker::checkChangedG(const Event& event, Position index, double g)
{
    const Node node = event.node();
    Record& record = m_records[node];
    if (std::isnan(g)) {
        checkNumbers(index, event, node);
        return;
    }
    // LPA* may tell the g that a node had, or the infinity that it gets, rather than its rhs.
    const bool isFormer =
        m_audit.mayRaiseG
        && (g == infiniteCost || (record.isExpanded && m_audit.agrees(g, record.expandedG)));
    if (!m_records.isReached(node) || isFormer || m_audit.agrees(g, record.g))
        return;
    if (record.isRekeyed || m_lineage.explains(node, 0, g)) {
        if (m_audit.mayRaiseG && m_audit.exceeds(g, record.g))
            m_lineage.noteRaise();
        record.trueG = g;
        record.g = float(g);
        record.isRekeyed = false;
    } else if (m_audit.differs(g, record.trueG) && m_audit.differs(g, record.g)) {
        blameG(index, node, g, record.trueG);
    }
}

std::pair<Node, Node> SideChecker::endsOf(Node parent, Node child) const
{
    return m_course == Course::Forward ? std::pair(parent, child) : std::pair(child, parent);
}

void SideChecker::addToGraph(Node parent, Node child, double cost)
{
    const auto [from, to] = endsOf(parent, child);
    m_links.graph.add(from, to, cost);
}

void SideChecker::blameG(Position index, Node node, double g, double trueG)
{
    m_audit.faults.add(index, FaultKind::WrongG, node, [&] { return describeG(g, trueG); });
}

void SideChecker::blameInconsistent(Position index, Node parent, Node child, float h, double cost,
                                    double slack)
{
    Record& above = m_records[parent];
    Record& below = m_records[child];
    if (above.hasHighH || below.hasLowH)
        return;
    // Either h may be the wrong one, and reported links lead to a node many times.
    above.hasHighH = true;
    below.hasLowH = !m_audit.isPlain;
    m_audit.faults.add(index, FaultKind::InconsistentH, child, [&] {
        return Text::tr(
            "h falls from {0} to {1}, but it may fall by at most the step's cost of {2}",
            shortNumber(above.h), shortNumber(h),
            slack > 0 ? shortNumber(cost, 5) : shortNumber(cost));
    });
}

void SideChecker::blameRepeatedExpansion(Position index, Node node)
{
    m_audit.faults.add(index, FaultKind::RepeatedExpansion, node, [&] {
        return m_audit.nodes.isOwn(node)
                   ? Text::tr(
                         "this node is expanded again, but the algorithm declares that none is")
                   : Text::tr(
                         "this cell is expanded again, but the algorithm declares that none is");
    });
}

} // namespace pathscope
