#pragma once

#include "document/PlanClock.h"
#include "render/Scene.h"

#include <QPointF>

namespace pathscope {

/// How the canvases show the document, and where the user is pointing.
class ViewState : public QObject
{
    Q_OBJECT

public:
    struct Zoom
    {
        static constexpr double leastScale = 0.002;
        static constexpr double mostScale = 240;

        QPointF centre; ///< in cells
        double scale = 1;
    };

    ViewState(Document& document, PlanClock& plans);

    /// What the track's canvas shows.
    Scene sceneOf(const Track& track) const;

    const PlanClock& plans() const { return m_plans; }

    const SceneStyle& style() const { return m_style; }
    void changeStyle(const std::function<void(SceneStyle&)>& change);
    /// Those that the runs on show paint or draw in.
    std::vector<std::string> layerNames() const;
    /// The heat maps of their fields, and that of a field which is chosen but which they lack.
    std::vector<std::string> fieldHeatIds() const;
    bool showsDifference() const { return m_showsDifference && !m_plans.isOnShow(); }
    void setShowsDifference(bool shows);
    bool showsRulers() const { return m_showsRulers; }
    void setShowsRulers(bool shows);

    /// None while the whole map is fitted into the canvas.
    const std::optional<Zoom>& zoom() const { return m_zoom; }
    void setZoom(const std::optional<Zoom>& zoom);

    /// The cell under the pointer or, failing that, the one that was last clicked.
    std::optional<Point> inspectedCell() const { return m_hovered ? m_hovered : m_pinned; }
    std::optional<Point> hoveredCell() const { return m_hovered; }
    std::optional<Point> pinnedCell() const { return m_pinned; }
    void hover(std::optional<Point> cell);
    /// A node of the active run at real coordinates, which the pointer is near; or noNode.
    void hoverNode(Node node);
    Node hoveredNode() const { return m_hoveredNode; }
    Node chosenNode() const { return m_chosen; }
    void pin(std::optional<Point> cell);

    /// Pins a node of the active run, with the cell under it, and brings that into view.
    void choose(Node node);
    bool isChosen(Node node) const { return node == m_chosen && !m_hovered; }
    /// The chosen one, unless the pointer is over the map; or else the one that the inspected cell
    /// shows; or else noNode.
    Node inspectedNode(const SearchState& state) const;

    /// Chooses the node of a fault of the active run, and moves close enough to read its numbers.
    /// Of a fault in a plan, it chooses the agents.
    void zoomTo(const Fault& fault);

    void chooseAgents(const std::vector<int>& agents);
    /// Chooses one, and brings it into view.
    void revealAgent(int agent);
    /// Where the first that is chosen is now, in the active run's plan.
    std::optional<RealPoint> placeOfChosenAgent() const;
    bool followsAgent() const { return m_followsAgent; }
    void setFollowsAgent(bool follows);
    /// Brings the plans on show, at their beginning.
    void showStarts() { m_plans.seekTo(0); }

    Area selection() const { return m_selection; }
    void select(Area area);

    /// While a tool is dragged, nothing may move a canvas or what it shows: the stroke would jump.
    bool isToolDown() const { return m_isToolDown; }
    void setToolDown(bool isDown);

signals:
    void styleChanged();
    void zoomChanged();
    void pointerChanged();
    void toolLifted();
    void followingChanged();
    /// Asks the canvases to bring a cell into view.
    void revealed(pathscope::Point cell);
    /// Asks for a line of the active run's code to be shown.
    void lineAsked(const pathscope::SourceLine& line);
    /// Asks the canvases to centre a place, and to zoom in if it is small.
    void closedIn(pathscope::RealPoint place);

private:
    /// A node's id means something only in one run, and only while that keeps its algorithm.
    using NodeOwner = std::pair<RunId, std::string>;

    Crowd crowdOf(const Track& track) const;
    void forgetNodesOfOtherRuns();
    void describe(QJsonObject* view) const;
    void restore(const QJsonObject& view);

    const Document& m_document;
    PlanClock& m_plans;
    SceneStyle m_style{.labels = true, .arrows = true};
    bool m_showsDifference = false;
    bool m_showsRulers = false;
    bool m_followsAgent = false;
    std::optional<Zoom> m_zoom;
    std::optional<Point> m_hovered;
    std::optional<Point> m_pinned;
    Node m_chosen = noNode;
    Node m_hoveredNode = noNode;
    NodeOwner m_nodeOwner;
    Area m_selection;
    bool m_isToolDown = false;
};

} // namespace pathscope
