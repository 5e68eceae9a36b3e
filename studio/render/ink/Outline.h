// Where a run's shapes lie in a picture, and how heavily they are drawn. Pixels and vector figures
// both start from here.
#pragma once

#include "render/Scene.h"
#include "render/Viewport.h"

namespace pathscope {

inline constexpr double strokeOpacity = 0.75;
/// Of the rim in the floor's colour that lines get on a busy ground.
inline constexpr double rimOpacity = 0.6;

struct Outline
{
    /// A closed one ends where it began. One alone stands for a shape too small to make out.
    std::vector<QPointF> points;
    std::vector<QPointF> head; ///< an arrow's closed triangle
    double fillOpacity = 0;
    bool hasCorners = true;
    QRectF reach; ///< with the width of its line and rim
};

class Outliner
{
public:
    Outliner(const Viewport& viewport, const Scene& scene);

    double lineWidth() const { return m_lineWidth; }
    double rimWidth() const { return m_lineWidth + 2 * m_pixelRatio; }

    /// Null if it is out of view, and otherwise valid until the next call. The shape must be
    /// drawable, and not a text.
    const Outline* outlineOf(const Shape& shape);

    /// About how many pixels it inks, in view or not.
    double inkOf(const Shape& shape) const;

private:
    QRectF boxOf(const Shape& shape) const;
    void addArc(const QRectF& ellipse, double from, double to);
    void addHead();

    Viewport m_viewport;
    double m_pixelRatio;
    double m_leastRadius; ///< of a circle, in cells
    double m_lineWidth;
    Outline m_outline;
};

/// The nodes whose own shapes show: the one being expanded, and the one that is inspected.
struct NodesInFocus
{
    Node current = noNode;
    Node inspected = noNode;

    static NodesInFocus of(const Scene& scene)
    {
        const SearchState& state = scene.moment->state;
        // A node of a search for many agents draws a whole plan, and two would be a tangle.
        const bool isAlone = scene.problem.hasAgents() && state.nodes().isOwn(scene.inspected);
        return {isAlone ? scene.inspected : state.current().node(), scene.inspected};
    }
    bool contains(Node node) const { return node == current || node == inspected; }
};

/// Whether a shape shows, if its layer does.
inline bool isOnShow(const Drawing& drawing, NodesInFocus focus, std::uint32_t id,
                     const Shape& shape)
{
    const bool isInspected = shape.node == focus.inspected && shape.node != noNode;
    return drawing.shows(id, shape, isInspected ? shape.node : focus.current) && shape.isDrawable();
}

} // namespace pathscope
