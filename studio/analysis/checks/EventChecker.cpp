#include "analysis/checks/EventChecker.h"

#include "analysis/checks/SideChecker.h"

namespace pathscope {

namespace {

class EventChecker
{
public:
    EventChecker(Audit& audit, const SearchGrid& grid)
        : m_audit(audit)
        , m_grid(grid)
        , m_geometry(audit.nodes.geometry())
        , m_links(audit, grid)
    {}

    Result<LoggedWays> check(const Task& task)
    {
        const EventLog& log = m_audit.run.log();
        PATHSCOPE_TRY(addSide(Course::Forward));
        if (m_audit.counts.of(kinds::backward) > 0)
            PATHSCOPE_TRY(addSide(Course::Backward));
        constexpr Position batch = 1 << 16;
        for (Position begin = 0; begin < log.size(); begin += batch) {
            PATHSCOPE_TRY(task.advance(double(begin), double(log.size())));
            log.forEach(begin, std::min(begin + batch, log.size()),
                        [this](const Event& event, Position index) { checkEvent(event, index); });
        }
        return checkWays(m_audit, m_sides, m_links.graph, m_resetAt, task);
    }

private:
    Result<> addSide(Course course)
    {
        const std::size_t nodeCount = m_audit.nodes.end();
        auto records = Records::make(nodeCount, m_audit.run.log().size() > nodeCount / 16);
        PATHSCOPE_TRY(records);
        m_sides.push_back(
            std::make_unique<SideChecker>(m_audit, m_grid, m_links, course, std::move(*records)));
        return {};
    }

    void checkEvent(const Event& event, Position index)
    {
        using enum EventKind;
        const EventKind kind = event.kind();
        if (!m_geometry.contains(event.node()) || m_isCoarse) [[unlikely]] {
            if (m_isCoarse || !m_audit.nodes.isOwn(event.node())) {
                checkNodeless(event, index);
                return;
            }
        }
        SideChecker& side = *m_sides[std::size_t(courseOf(event))];
        if (kinds::generating.contains(kind))
            side.generate(event, index);
        else if (kind == Expand || kind == ExpandBackward)
            side.expand(event, index);
        else if (kind == PathPop)
            side.leave(event.node());
        else
            checkRare(event, index, side);
    }

    [[gnu::noinline]] void checkRare(const Event& event, Position index, SideChecker& side)
    {
        using enum EventKind;
        const EventKind kind = event.kind();
        if (kinds::keying.contains(kind))
            side.rekey(event, index);
        else if (kinds::removing.contains(kind))
            side.remove(event.node());
        else if (kind == Link)
            checkLink(event, index);
        else if (kind == Mark && m_audit.run.text(event.textId()).starts_with("clos"))
            side.checkRepeatedG(event, index); // A trace's "close" or "closing" repeats the g.
        else if (kind == Visit && isInAWall(event.node()))
            m_audit.faults.add(index, FaultKind::IllegalMove, event.node(), [] {
                return Text::tr("this cell is a wall, but the move is not marked as refused");
            });
        else if (kind == Reset)
            reset(event, index);
    }

    /// For an event that names no node of the run's, or that comes on a coarse level.
    [[gnu::noinline]] void checkNodeless(const Event& event, Position index)
    {
        const EventKind kind = event.kind();
        const bool needsANode = (kinds::movingANode | KindSet{EventKind::Link}).contains(kind);
        const bool mayHaveANode =
            !m_audit.isPlain
            && (kinds::settingAField | KindSet{EventKind::Solution}).contains(kind);
        if (kind == EventKind::Reset)
            reset(event, index);
        else if (kind == EventKind::Prepared)
            m_links.graph.endPreparing();
        else if (needsANode || (mayHaveANode && event.node() != noNode))
            checkDefined(index, event.node());
    }

    void reset(const Event& event, Position index)
    {
        m_isCoarse = event.blockSize() > 1;
        m_resetAt = index;
        m_links.graph.reset();
        for (const auto& side : m_sides)
            side->reset(index);
    }

    bool isInAWall(Node node) const
    {
        const auto cell = m_audit.nodes.cellUnder(node);
        return cell && isWall(m_audit.run.problem().map.tiles.at(*cell));
    }

    bool checkDefined(Position index, Node node)
    {
        if (m_audit.nodes.contains(node))
            return true;
        m_audit.faults.add(index, FaultKind::OffMap, node, [&] {
            const bool isCell = node < m_geometry.cellCount();
            if (!isCell && node != Event::lastNode && m_audit.nodes.ownCount() > 0)
                return Text::tr("{0} is neither a cell nor a node that was made", node);
            return Text::tr("the cell {0} is not within the map's {1} x {2} cells",
                            isCell ? toText(m_geometry.pointOf(node)) : fmt::format("#{}", node),
                            m_geometry.width(), m_geometry.height());
        });
        return false;
    }

    void checkLink(const Event& event, Position index)
    {
        const Node from = event.linkSource();
        const Node to = event.node();
        // An infinite cost says that there is no such step.
        if (!checkDefined(index, from) || event.linkCost() == infiniteCost
            || m_audit.faults.isWrongLink(from, to) || !checkLinkCost(event, index))
            return;
        m_links.graph.add(from, to, event.linkCost());
        for (const auto& side : m_sides)
            side->checkHAlong(event, index);
    }

    bool checkLinkCost(const Event& event, Position index)
    {
        const Node from = event.linkSource();
        const Node to = event.node();
        const double cost = event.linkCost();
        const double mapCost = m_links.onMap.costOf(from, to, Course::Forward);
        if (mapCost == infiniteCost) {
            m_links.onMap.blameIllegal(index, from, to);
            return false;
        }
        if (cost >= 0 && !m_audit.differs(cost, mapCost))
            return !std::isnan(mapCost) || m_links.onMap.checkShortcut(index, to, from, to, cost);

        m_audit.faults.noteWrongLink(from, to);
        const FaultKind kind = std::isnan(cost) ? FaultKind::NotANumber : FaultKind::WrongG;
        m_audit.faults.add(index, kind, to, [&] {
            const std::string source = m_audit.nodes.nameOf(from);
            return std::isnan(mapCost)
                       ? Text::tr("the link from {0} should cost 0 or more, but costs {1}", source,
                                  shortNumber(cost))
                       : m_links.onMap.withAdvice(
                             Text::tr(
                                 "the link from {0} is said to cost {1}, but the step costs {2}",
                                 source, shortNumber(cost), shortNumber(mapCost)),
                             cost, mapCost);
        });
        return false;
    }

    Audit& m_audit;
    const SearchGrid& m_grid;
    Geometry m_geometry;
    Links m_links;
    std::vector<std::unique_ptr<SideChecker>> m_sides; ///< by their course
    Position m_resetAt = 0;
    bool m_isCoarse = false;
};

} // namespace

Result<LoggedWays> checkEvents(Audit& audit, const SearchGrid& grid, const Task& task)
{
    return EventChecker(audit, grid).check(task);
}

} // namespace pathscope
