#include "ui/ViewState.h"

#include "analysis/Checks.h"
#include "analysis/PlanQueries.h"
#include "render/StyleJson.h"

#include <QJsonArray>

namespace pathscope {

ViewState::ViewState(Document& document, PlanClock& plans)
    : m_document(document)
    , m_plans(plans)
{
    connect(&plans, &PlanClock::showChanged, this, &ViewState::styleChanged);
    connect(&document, &Document::describeView, this, &ViewState::describe);
    connect(&document, &Document::wasReset, this, &ViewState::restore);
    connect(&document.runs(), &RunList::changed, this, [this] {
        if (m_document.runs().shown().size() < 2)
            setShowsDifference(false);
        forgetNodesOfOtherRuns();
    });
}

void ViewState::forgetNodesOfOtherRuns()
{
    const Track& active = m_document.runs().active();
    const NodeOwner owner{active.id(), active.algorithm() ? active.algorithm()->source() : ""};
    if (std::exchange(m_nodeOwner, owner) == owner)
        return;
    hoverNode(noNode);
    if (m_chosen != noNode)
        pin(std::nullopt);
}

Crowd ViewState::crowdOf(const Track& track) const
{
    const auto plan = track.plan();
    // One that lingers may be for other agents.
    if (!plan || plan->paths.size() != m_document.problemOf(track).agents.size())
        return {};
    return {plan, m_plans.time(), track.planStudy(), track.report()};
}

Scene ViewState::sceneOf(const Track& track) const
{
    Scene scene{m_document.problemOf(track), m_style, track.moment()};
    if (m_plans.isOnShow() && scene.problem.hasAgents()) {
        scene.crowd = crowdOf(track);
        for (const Track* shown : m_document.runs().shown()) {
            if (shown->planStudy())
                scene.takeIn(*shown->planStudy());
        }
        return scene;
    }
    for (std::size_t place = 0; const Track* shown : m_document.runs().shown()) {
        if (shown->series())
            scene.takeIn(*shown->series());
        if (showsDifference() && shown == &track) {
            scene.placesOnShow[0] = place;
            scene.runNames[0] = shown->name().toStdString();
        } else if (showsDifference() && !scene.other && scene.moment) {
            scene.other = shown->moment();
            scene.placesOnShow[1] = place;
            scene.runNames[1] = shown->name().toStdString();
        }
        ++place;
    }
    if (scene.state() && &track == &m_document.runs().active())
        scene.inspected = inspectedNode(*scene.state());
    return scene;
}

std::vector<std::string> ViewState::layerNames() const
{
    std::vector<std::string> names;
    for (const Track* shown : m_document.runs().shown()) {
        if (shown->series() && !m_plans.isOnShow())
            addLayerNames(names, *shown->series());
    }
    return names;
}

std::vector<std::string> ViewState::fieldHeatIds() const
{
    std::vector<std::string> ids;
    for (const Track* shown : m_document.runs().shown()) {
        if (shown->series())
            addHeatIds(ids, *shown->series());
    }
    if (m_style.heatMap == HeatMap::Field && std::ranges::count(ids, m_style.heatId()) == 0)
        ids.push_back(m_style.heatId());
    return ids;
}

void ViewState::changeStyle(const std::function<void(SceneStyle&)>& change)
{
    const SceneStyle before = m_style;
    change(m_style);
    std::erase_if(m_style.pluginLayers,
                  [](const auto& layer) { return layer.second == LayerChoice(); });
    if (m_style != before)
        emit styleChanged();
}

void ViewState::setShowsDifference(bool shows)
{
    if (std::exchange(m_showsDifference, shows) != shows)
        emit styleChanged();
}

void ViewState::setShowsRulers(bool shows)
{
    if (std::exchange(m_showsRulers, shows) != shows)
        emit styleChanged();
}

void ViewState::setZoom(const std::optional<Zoom>& zoom)
{
    m_zoom = zoom;
    emit zoomChanged();
}

void ViewState::pin(std::optional<Point> cell)
{
    const bool hadNode = std::exchange(m_chosen, noNode) != noNode;
    if (std::exchange(m_pinned, cell) != cell || hadNode)
        emit pointerChanged();
}

void ViewState::choose(Node node)
{
    const RunPointer& run = m_document.runs().active().run();
    m_plans.setWanted(false);
    m_chosen = node;
    m_pinned = run ? run->nodes().cellUnder(node) : std::nullopt;
    emit pointerChanged();
    if (m_pinned)
        emit revealed(*m_pinned);
}

Node ViewState::inspectedNode(const SearchState& state) const
{
    if (state.nodes().contains(m_hoveredNode))
        return m_hoveredNode;
    if (!m_hovered && state.nodes().contains(m_chosen))
        return m_chosen;
    const auto cell = inspectedCell();
    if (!cell || !state.geometry().contains(*cell))
        return noNode;
    const auto known = state.knownAt(*cell);
    return known ? known->node : state.geometry().cellAt(*cell);
}

void ViewState::chooseAgents(const std::vector<int>& agents)
{
    if (agents.empty())
        setFollowsAgent(false);
    changeStyle([&](SceneStyle& style) { style.chosenAgents = agents; });
}

void ViewState::revealAgent(int agent)
{
    m_plans.setWanted(true);
    chooseAgents({agent});
    if (const auto place = placeOfChosenAgent())
        emit revealed(place->rounded());
}

std::optional<RealPoint> ViewState::placeOfChosenAgent() const
{
    const Crowd crowd = crowdOf(m_document.runs().active());
    if (!m_plans.isOnShow() || !crowd.plan || m_style.chosenAgents.empty()
        || m_style.chosenAgents.front() >= crowd.plan->agentCount())
        return std::nullopt;
    return glideOf(*crowd.plan, m_style.chosenAgents.front(), crowd.time).place;
}

void ViewState::setFollowsAgent(bool follows)
{
    if (std::exchange(m_followsAgent, follows) != follows)
        emit followingChanged();
}

void ViewState::zoomTo(const Fault& fault)
{
    if (fault.time && fault.cell) {
        chooseAgents(fault.agents);
        emit closedIn(*fault.cell);
        return;
    }
    const RunPointer& run = m_document.runs().active().run();
    const bool hasNode = run && run->nodes().contains(fault.node);
    hasNode ? choose(fault.node) : pin(fault.cell);
    if (const auto place = hasNode ? run->nodes().placeOf(fault.node) : fault.cell)
        emit closedIn(*place);
    if (const auto line = run ? lineOf(fault, *run) : std::nullopt)
        emit lineAsked(*line);
}

void ViewState::select(Area area)
{
    m_selection = area;
    emit pointerChanged();
}

void ViewState::setToolDown(bool isDown)
{
    if (std::exchange(m_isToolDown, isDown) && !isDown)
        emit toolLifted();
}

void ViewState::hover(std::optional<Point> cell)
{
    if (std::exchange(m_hovered, cell) != cell)
        emit pointerChanged();
}

void ViewState::hoverNode(Node node)
{
    if (std::exchange(m_hoveredNode, node) != node)
        emit pointerChanged();
}

void ViewState::describe(QJsonObject* view) const
{
    describeStyle(m_style, *view);
    view->insert("difference", m_showsDifference);
    const std::vector<Track*> shown = m_document.runs().shown();
    view->insert("activePane",
                 int(std::ranges::find(shown, &m_document.runs().active()) - shown.begin()));
    view->insert("rulers", m_showsRulers);
    if (m_zoom)
        view->insert("zoom", QJsonArray{m_zoom->centre.x(), m_zoom->centre.y(), m_zoom->scale});
    if (m_pinned)
        view->insert("pinnedCell", QJsonArray{m_pinned->x, m_pinned->y});
}

/// A file that says nothing of the style leaves it as it is.
void ViewState::restore(const QJsonObject& view)
{
    const QJsonValue pinned = view["pinnedCell"];
    const Point cell{pinned[0].toInt(-1), pinned[1].toInt(-1)};
    pin(m_document.problem().map.contains(cell) ? std::optional(cell) : std::nullopt);
    select({});
    setFollowsAgent(false);

    setShowsDifference(view["difference"].toBool());
    setShowsRulers(view["rulers"].toBool(m_showsRulers));
    changeStyle([&](SceneStyle& style) { restoreStyle(style, view); });

    // Last, since a canvas that first hears of the new map fits it.
    const QJsonValue zoom = view["zoom"];
    const auto within = [](const QJsonValue& value, double least, double most) {
        return std::clamp(value.toDouble(), least, most);
    };
    constexpr double farthest = 100.0 * Map::longestSide;
    m_zoom = zoom.isArray()
                 ? std::optional(Zoom{
                       {within(zoom[0], -farthest, farthest), within(zoom[1], -farthest, farthest)},
                       within(zoom[2], Zoom::leastScale, Zoom::mostScale)})
                 : std::nullopt;
}

} // namespace pathscope
