#pragma once

#include "analysis/checks/Shortcuts.h"

namespace pathscope {

/// What the map says of links, under a run's traits.
class MapLinks
{
public:
    MapLinks(Audit& audit, const SearchGrid& grid, const ReportedLinks& reported);

    /// Of the link from a parent to its child. Infinite if it is not legal, and NaN if its cost is
    /// the search's to say.
    double costOf(Node parent, Node child, Course course)
    {
        const double cost = m_audit.isPlain ? betweenCells(parent, child, course)
                                            : betweenNodes(parent, child, course);
        return m_usesMapCosts || cost == infiniteCost ? cost : m_otherCost;
    }

    /// Of the one legal move between the cells of two nodes. Infinite if there is none.
    double moveBetween(Node from, Node to);

    /// For an event of a link whose costOf() is infinite.
    [[gnu::cold]] void blameIllegal(Position index, Node parent, Node child);
    /// For an event of a link whose costOf() is NaN. False if it is a shortcut, and too cheap
    /// even with the `slack` by which its cost may have been rounded.
    bool checkShortcut(Position index, Node blamed, Node from, Node to, double cost,
                       double slack = 0);
    /// Adds to the message on a link that is dearer than the map says, if waits may be the cause.
    std::string withAdvice(const std::string& message, double cost, double mapCost) const;

private:
    double betweenCells(Cell parent, Cell child, Course course)
    {
        const Point from = m_grid.pointOf(parent);
        const Point to = m_grid.pointOf(child);
        const bool isBackward = course == Course::Backward;
        if (const Point offset = to - from; std::max(std::abs(offset.x), std::abs(offset.y)) == 1) {
            sdk::Steps& steps = m_steps[std::size_t(course)];
            if (steps.from != parent)
                steps = isBackward ? m_grid.reverseSteps(parent) : m_grid.steps(parent);
            const int direction = sdk::directionOf(offset);
            if ((steps.directions >> direction & 1U) != 0)
                return steps.costs[direction];
        }
        return isBackward ? m_model.link(to, from, m_reach) : m_model.link(from, to, m_reach);
    }

    double betweenNodes(Node parent, Node child, Course course);

    Audit& m_audit;
    sdk::Grid m_grid;
    CostModel m_model;
    CostModel::Reach m_reach;
    bool m_usesMapCosts;
    double m_otherCost;
    std::array<sdk::Steps, 2> m_steps{}; ///< of the last parent in each course
    std::optional<Shortcuts> m_shortcuts;
};

} // namespace pathscope
