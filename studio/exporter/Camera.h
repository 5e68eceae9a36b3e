#pragma once

#include "trace/Run.h"

#include <QRectF>

namespace pathscope {

/// Glides after the cells that a run is expanding, or after its robot, and pulls back at the end.
/// Where it looks depends only on the iteration, so any frame can be drawn alone.
class Camera
{
public:
    explicit Camera(const Run& run);
    /// It stays with one agent to the end.
    Camera(const Plan& plan, int agent, const Map& map);

    /// In cells, at a share of the run from 0 to 1.
    QRectF viewAt(double share) const;

private:
    void smooth(int rounds);

    std::vector<QRectF> m_stops;
};

} // namespace pathscope
