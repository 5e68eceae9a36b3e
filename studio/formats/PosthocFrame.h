#pragma once

#include "grid/Map.h"

namespace pathscope {

/// The least box around the coordinates of a trace.
struct PosthocBounds
{
    RealPoint least{infiniteCost, infiniteCost};
    RealPoint most{-infiniteCost, -infiniteCost};
    bool areCells = true; ///< each was an x and a y, and both were whole

    void add(RealPoint point, bool mayBeCell);
    bool isEmpty() const { return least.x > most.x; }
};

/// Where a trace's coordinates lie on a map. Posthoc's cell x,y spans from x to x + 1, and ours has
/// its centre there.
class PosthocFrame
{
public:
    /// `map` is null if none was given.
    PosthocFrame(const PosthocBounds& bounds, const Map* map);

    /// The size of an empty grid, if the trace cannot lie on the map.
    std::optional<Point> standIn() const { return m_standIn; }
    /// Whether its nodes lie in cells, and not at points.
    bool hasCells() const { return m_hasCells; }
    bool isScaled() const { return m_halfSpan.has_value(); }
    /// What the user should know of it.
    const Notes& notes() const { return m_notes; }

    RealPoint placeOf(RealPoint point) const;

private:
    PosthocBounds m_bounds;
    std::optional<Point> m_standIn;
    bool m_hasCells;
    std::optional<double> m_halfSpan; ///< halved, so that it is finite
    Notes m_notes;
};

} // namespace pathscope
