// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Problem.h"

namespace pathscope {

/// The difference between two problems, holding only the cells that changed.
class Patch
{
public:
    /// A patch that turns `from` into `to`.
    Patch(const Problem& from, const Problem& to);

    /// Applies the patch, which then holds the way back.
    void swapWith(Problem& problem);

private:
    struct Span
    {
        int layer;
        Point first;
        std::string bytes;
    };

    Rules m_rules;
    std::optional<Point> m_start;
    std::optional<Point> m_goal;
    std::optional<double> m_sensor;
    Timetable m_timetable;
    std::optional<std::vector<Agent>> m_agents; ///< where they differ
    /// Where the shape or much else differs; otherwise the two below.
    std::optional<Map> m_wholeMap;
    std::optional<TerrainSettings> m_settings;
    std::vector<Span> m_spans;
};

} // namespace pathscope
