#pragma once

#include "analysis/checks/Audit.h"
#include "analysis/checks/Records.h"
#include "analysis/checks/TrueDistances.h"
#include "base/Strings.h"

namespace pathscope {

/// Holds the h of one direction to the true distances on the map.
class MapHeuristic
{
public:
    MapHeuristic(Audit& audit, const sdk::Grid& grid, Course course)
        : m_audit(audit)
        , m_grid(grid)
        , m_course(course)
        , m_target(audit.targetOf(course))
        , m_safeH(grid.heuristicTo(m_target))
        // Without the walls, a heuristic that knows of them would seem too large.
        , m_applies(audit.has(PATHSCOPE_ADMISSIBLE) && m_target != noCell && !audit.run.lacksMap()
                    && audit.outcome->followsTheMap())
    {}

    void check(Position index, Node node, Record& record)
    {
        if (!m_applies || record.hasHighH)
            return;
        const Cell cell = m_audit.isPlain ? node : m_audit.nodes.cellOf(node);
        if (m_audit.exceeds(record.h, m_safeH(cell)) && m_grid.contains(cell))
            checkExactly(index, node, record);
    }

private:
    [[gnu::noinline]] void checkExactly(Position index, Node node, Record& record)
    {
        if (!m_distances)
            m_distances.emplace(m_grid, m_target,
                                m_course == Course::Backward ? TrueDistances::Way::FromOrigin
                                                             : TrueDistances::Way::ToOrigin);
        const double distance = m_distances->at(m_audit.nodes.cellOf(node));
        if (!m_audit.exceeds(record.h, distance))
            return;
        record.hasHighH = true;
        m_audit.faults.add(index, FaultKind::InadmissibleH, node, [&] {
            return Text::tr("h is {0}, but the true cost from here is only {1}",
                            shortNumber(record.h), shortNumber(distance));
        });
    }

    Audit& m_audit;
    sdk::Grid m_grid;
    Course m_course;
    Cell m_target;
    sdk::Heuristic m_safeH;
    bool m_applies;
    std::optional<TrueDistances> m_distances;
};

} // namespace pathscope
