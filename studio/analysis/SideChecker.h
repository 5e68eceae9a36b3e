#pragma once

#include "analysis/FaultList.h"
#include "analysis/TrueDistances.h"
#include "base/Strings.h"
#include "grid/SearchGrid.h"
#include "trace/Run.h"

namespace pathscope {

/// Follows one direction of a search.
class SideChecker
{
public:
    struct Node
    {
        double trueG; ///< summed along the parents
        float g;      ///< as reported, as is h
        float h;
        Cell parent;
        std::uint32_t epoch : 28; ///< the node is unreached unless this is the present one
        std::uint32_t isOpen : 1;
        std::uint32_t isExpanded : 1;
        std::uint32_t isAncestor : 1; ///< it may have children
        std::uint32_t hasBlamedH : 1;
    };

    SideChecker(const Run& run, const SearchGrid& grid, bool isBackward, Mapping memory,
                FaultList& faults)
        : m_grid(grid.view())
        , m_model(run.problem().map, run.problem().rules)
        // Without the walls, a heuristic that knows of them would seem too large.
        , m_traits(run.outcome()->traits & ~(run.lacksMap() ? unsigned(PATHSCOPE_ADMISSIBLE) : 0U))
        , m_lacksCosts(run.lacksCosts())
        , m_isBackward(isBackward)
        , m_root(cellOf(isBackward ? run.problem().goal : run.problem().start))
        , m_target(cellOf(isBackward ? run.problem().start : run.problem().goal))
        , m_safeH(m_grid.heuristicTo(m_target))
        , m_unscale(1 / run.info().costScale)
        , m_tolerance(toleranceOf(run.info()))
        , m_mayOmitG(run.info().origin != RunInfo::Origin::Plugin && (m_traits & everyGTrait) == 0)
        , m_memory(std::move(memory))
        , m_nodes(static_cast<Node*>(m_memory.data()))
        , m_open(m_grid)
        , m_faults(faults)
    {}

    void reset()
    {
        ++m_epoch;
        m_open.clear();
    }

    void generate(const Event& event, Position index)
    {
        const Cell cell = event.node();
        const auto g = float(event.g() * m_unscale);
        const auto h = float(event.h() * m_unscale);
        Node& node = m_nodes[cell];
        if (!isReached(cell))
            node = {.epoch = m_epoch};

        if (std::isnan(g) || std::isnan(h)) [[unlikely]]
            checkNumbers(index, event, event.parent());
        double trueG = g;
        if (event.parent() == noCell && (cell == m_root || m_root == noCell)) {
            trueG = 0;
            checkG(index, cell, g, 0, 0);
        } else if (checkParent(event, index)) {
            trueG = checkLink(event, index, g, h);
        }
        node.trueG = trueG;
        node.g = g;
        node.h = h;
        node.parent = event.parent();
        node.isOpen = true;
        if (has(PATHSCOPE_ADMISSIBLE))
            checkAdmissible(index, cell);
        if ((has(PATHSCOPE_ORDER_BY_F) || has(PATHSCOPE_ORDER_BY_H)) && !std::isnan(keyOf(node)))
            m_open.pushKey(cell, keyOf(node), sdk::OpenList::rank(h));
    }

    void expand(const Event& event, Position index)
    {
        const Cell cell = event.node();
        Node& node = m_nodes[cell];
        if (!isReached(cell))
            generate(event, index); // Some searches report no generation of their start.
        else
            checkRepeatedG(event, index);

        if (node.isExpanded && has(PATHSCOPE_EXPANDS_ONCE)) {
            m_faults.add(index, FaultKind::RepeatedExpansion, cell, [] {
                return Text::tr(
                    "this cell is expanded again, but the algorithm declares that none is");
            });
        } else if (has(PATHSCOPE_ORDER_BY_F) || has(PATHSCOPE_ORDER_BY_H)) {
            checkOrder(index, cell);
        }
        node.isOpen = false;
        node.isExpanded = true;
    }

    void leave(Cell cell) { m_nodes[cell].isAncestor = false; }

    /// For an event that only repeats the g of a cell.
    void checkRepeatedG(const Event& event, Position index)
    {
        const Node& node = m_nodes[event.node()];
        if (std::isnan(event.g())) [[unlikely]]
            checkNumbers(index, event, event.node());
        else if (isReached(event.node()))
            checkG(index, event.node(), event.g() * m_unscale, node.trueG, node.g);
    }

private:
    Cell cellOf(std::optional<Point> point) const { return point ? m_grid.cellAt(*point) : noCell; }
    bool has(PathscopeTrait trait) const { return (m_traits & trait) != 0; }
    bool isReached(Cell cell) const
    {
        return cell < m_grid.cellCount() && m_nodes[cell].epoch == m_epoch;
    }
    bool exceeds(double value, double bound) const
    {
        return value > bound + m_tolerance * std::abs(bound);
    }
    bool differs(double a, double b) const { return exceeds(a, b) || exceeds(b, a); }
    double keyOf(const Node& node) const
    {
        return has(PATHSCOPE_ORDER_BY_H) ? node.h : double(node.g) + node.h;
    }
    std::string place(Cell cell) const { return toText(m_grid.pointOf(cell)); }

    /// For an event that holds a NaN. One that it only inherits from the g of `source` is excused.
    void checkNumbers(Position index, const Event& event, Cell source)
    {
        const bool isExcused = m_mayOmitG || (isReached(source) && std::isnan(m_nodes[source].g));
        const bool blamesG = std::isnan(event.g()) && !isExcused;
        if (blamesG || std::isnan(event.h())) {
            m_faults.add(index, FaultKind::NotANumber, event.node(), [&] {
                return Text::tr("{0} should be a cost, but is not a number", blamesG ? "g" : "h");
            });
        }
    }

    /// `inherited` is what a search would compute from a parent's g that has already been blamed.
    void checkG(Position index, Cell cell, double g, double trueG, double inherited)
    {
        if (differs(g, trueG) && differs(g, inherited)) {
            m_faults.add(index, FaultKind::WrongG, cell, [&] {
                return Text::tr("g is {0}, but the way through its parents costs {1}",
                                shortNumber(g), shortNumber(trueG));
            });
        }
    }

    bool checkParent(const Event& event, Position index)
    {
        const Cell cell = event.node();
        if (!isReached(event.parent())) {
            m_faults.add(index, FaultKind::UnknownParent, cell, [&] {
                return m_grid.contains(event.parent())
                           ? Text::tr(
                                 "its parent should have been reached first, but {0} never was",
                                 place(event.parent()))
                           : Text::tr("it should come from a cell that was reached, but has no "
                                      "such parent");
            });
            return false;
        }
        m_nodes[event.parent()].isAncestor = true;
        if (!m_nodes[cell].isAncestor)
            return true;
        // An ancestor of the parent is no dearer than it, so a true improvement ends this at once.
        std::size_t steps = 0;
        for (Cell above = event.parent();
             isReached(above) && m_nodes[above].trueG >= m_nodes[cell].trueG && ++steps < 1 << 16;
             above = m_nodes[above].parent) {
            if (above == cell) {
                m_faults.add(index, FaultKind::ParentCycle, cell, [&] {
                    return Text::tr(
                        "parents should lead to the start, but {0} descends from this cell",
                        place(event.parent()));
                });
                return false;
            }
        }
        return true;
    }

    double linkCost(Cell parent, Cell cell)
    {
        const Point from = m_grid.pointOf(parent);
        const Point to = m_grid.pointOf(cell);
        if (const Point offset = to - from; std::max(std::abs(offset.x), std::abs(offset.y)) == 1) {
            if (m_steps.from != parent)
                m_steps = m_isBackward ? m_grid.reverseSteps(parent) : m_grid.steps(parent);
            const int direction = sdk::directionOf(offset);
            if ((m_steps.directions >> direction & 1U) != 0)
                return m_steps.costs[direction];
        }
        return m_isBackward ? m_model.link(to, from, reachOf(m_traits))
                            : m_model.link(from, to, reachOf(m_traits));
    }

    /// Returns the cell's true g.
    double checkLink(const Event& event, Position index, float g, float h)
    {
        const Cell cell = event.node();
        const Node& parent = m_nodes[event.parent()];
        double cost = linkCost(event.parent(), cell);
        if (cost == infiniteCost) {
            m_faults.add(index, FaultKind::IllegalMove, cell, [&] {
                return Text::tr("it should be one legal move from its parent, but there is none "
                                "from {0} to {1}",
                                place(event.parent()), place(cell));
            });
            return g;
        }
        if (m_lacksCosts && !has(PATHSCOPE_IGNORES_COSTS)) {
            // The step may cost anything, so it is taken at the most that the rise in g allows.
            checkConsistent(index, event, h, std::max(g * (1 + m_tolerance) - parent.g, 0.0));
            return g;
        }
        cost = has(PATHSCOPE_IGNORES_COSTS) ? 1 : cost;
        checkG(index, cell, g, parent.trueG + cost, parent.g + cost);
        checkConsistent(index, event, h, cost);
        return parent.trueG + cost;
    }

    void checkConsistent(Position index, const Event& event, float h, double cost)
    {
        Node& parent = m_nodes[event.parent()];
        if (has(PATHSCOPE_CONSISTENT) && !parent.hasBlamedH && exceeds(parent.h, cost + h)) {
            parent.hasBlamedH = true;
            m_faults.add(index, FaultKind::InconsistentH, event.node(), [&] {
                return Text::tr(
                    "h falls from {0} to {1}, but it may fall by at most the step's cost of {2}",
                    shortNumber(parent.h), shortNumber(h), shortNumber(cost));
            });
        }
    }

    void checkAdmissible(Position index, Cell cell)
    {
        Node& node = m_nodes[cell];
        if (m_target == noCell || node.hasBlamedH || !exceeds(node.h, m_safeH(cell)))
            return;
        if (!m_distances)
            m_distances.emplace(m_grid, m_target,
                                m_isBackward ? TrueDistances::Way::FromOrigin
                                             : TrueDistances::Way::ToOrigin);
        if (const double distance = m_distances->at(cell); exceeds(node.h, distance)) {
            node.hasBlamedH = true;
            m_faults.add(index, FaultKind::InadmissibleH, cell, [&] {
                return Text::tr("h is {0}, but the true cost from here is only {1}",
                                shortNumber(node.h), shortNumber(distance));
            });
        }
    }

    void checkOrder(Position index, Cell cell)
    {
        const double key = keyOf(m_nodes[cell]);
        m_nodes[cell].isOpen = false;
        const auto isStale = [this](const sdk::OpenList::Entry& entry) {
            const Node& node = m_nodes[entry.cell];
            return !node.isOpen || std::isnan(keyOf(node)) || differs(entry.key, keyOf(node));
        };
        const auto least = m_open.peek(isStale);
        if (!least || !exceeds(key, least->key))
            return;
        m_faults.add(index, FaultKind::OutOfOrder, cell, [&] {
            return Text::tr("this cell is expanded with {0} = {1}, but {2} is waiting with {3}",
                            has(PATHSCOPE_ORDER_BY_H) ? "h" : "f", shortNumber(key),
                            place(least->cell), shortNumber(least->key));
        });
        // A cell that was passed over is not held against later expansions.
        for (auto passed = least; passed && exceeds(key, passed->key);
             passed = m_open.peek(isStale))
            m_nodes[passed->cell].isOpen = false;
    }

    sdk::Grid m_grid;
    CostModel m_model;
    std::uint32_t m_traits;
    bool m_lacksCosts;
    bool m_isBackward;
    Cell m_root;
    Cell m_target;
    sdk::Heuristic m_safeH;
    double m_unscale;
    double m_tolerance;
    bool m_mayOmitG; ///< it is then NaN
    Mapping m_memory;
    Node* m_nodes;
    std::uint32_t m_epoch = 1;
    sdk::OpenList m_open;
    sdk::Steps m_steps{};
    std::optional<TrueDistances> m_distances;
    FaultList& m_faults;
};

} // namespace pathscope
