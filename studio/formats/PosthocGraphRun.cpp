// The run that a trace's nodes amount to: their places, its ends, and its answer.
#include "formats/PosthocGraph.h"

#include "grid/Segments.h"

namespace pathscope {

namespace {

/// Many traces end with a cost of 0 in place of none.
bool isStated(double cost)
{
    return cost > 0 && cost < infiniteCost;
}

/// A point on an edge or a corner lies in several cells, of which some may be walls or off the map.
Point openCellAt(const Map& map, RealPoint point)
{
    const Point nearest{std::min(point.rounded().x, map.width() - 1),
                        std::min(point.rounded().y, map.height() - 1)};
    std::vector<Point> cells = cellsTouchedBy(map, point, point);
    std::erase_if(cells, [&](Point cell) { return groundCost(map, cell) == infiniteCost; });
    return cells.empty() || std::ranges::count(cells, nearest) > 0 ? nearest : cells.front();
}

} // namespace

Result<RunPointer> PosthocGraphImporter::finish(const PosthocSetting& setting)
{
    const PosthocFrame frame(m_bounds, setting.map ? &setting.map->map : nullptr);
    Problem problem = setting.problemOn(frame.standIn());
    const auto cellUnder = [&](Node node) -> std::optional<Point> {
        if (!isVertex(node) || !vertexOf(node).place)
            return std::nullopt;
        return openCellAt(problem.map, frame.placeOf(*vertexOf(node).place));
    };
    const std::optional<Answer> found = answer();
    problem.start = cellUnder(m_source) ? cellUnder(m_source) : cellUnder(m_root);
    problem.goal = cellUnder(found ? found->path.back() : m_destination);

    auto run = std::make_shared<Run>(problem, setting.infoOf(!frame.standIn()));
    Nodes& nodes = run->nodes();
    std::size_t placeless = 0;
    for (const Vertex& vertex : m_vertices) {
        const RealPoint place = frame.placeOf(vertex.place.value_or(RealPoint()));
        placeless += std::size_t(!vertex.place && vertex.isSearched);
        if (!vertex.place)
            PATHSCOPE_TRY(nodes.add(noCell, vertex.id));
        else if (frame.hasCells())
            PATHSCOPE_TRY(nodes.add(nodes.geometry().cellAt(place.rounded()), vertex.id));
        else
            PATHSCOPE_TRY(nodes.add(place, vertex.id));
    }
    PATHSCOPE_TRY(m_stage.moveTo(
        *run, [&](Node node) { return isVertex(node) ? nodes.firstOwn() + node - 1 : node; },
        [&](RealPoint point) { return frame.placeOf(point); }));

    Outcome outcome = outcomeOf(found, problem, frame);
    outcome.notices = frame.notes();
    const auto searched = std::ranges::count_if(m_vertices, &Vertex::isSearched);
    if (searched == 0)
        outcome.notices.push_back(
            Text::tr("none of its events generates or expands a node, so the map and the search "
                     "tree stay empty; the events are listed, with their fields"));
    if (placeless > 0)
        outcome.notices.push_back(
            Text::tr("nodes without coordinates appear only in the search tree and the tables, "
                     "under their ids: {0} of {1}",
                     placeless, searched));
    run->finish(outcome);
    return run;
}

/// Without an event that says so, a search is solved if the last node it expands is its goal.
std::optional<PosthocGraphImporter::Ending> PosthocGraphImporter::ending() const
{
    if (m_ending || m_destination == noNode || m_lastExpanded == noNode)
        return m_ending;
    const Vertex& last = vertexOf(m_lastExpanded);
    const bool isAtGoal =
        last.place && !last.hasInterval && last.place == vertexOf(m_destination).place;
    if (m_lastExpanded != m_destination && !isAtGoal)
        return std::nullopt;
    return Ending{m_lastExpanded};
}

std::optional<PosthocGraphImporter::Answer> PosthocGraphImporter::answer() const
{
    const std::optional<Ending> end = ending();
    if (m_hasGivenUp || (!end && m_listedPath.empty()))
        return std::nullopt;
    Answer answer{m_listedPath};
    if (!m_listedPath.empty()) {
        if (m_listedPath.back() == m_source || m_listedPath.back() == m_root)
            std::ranges::reverse(answer.path);
        answer.cost = end && isStated(end->g) ? end->g : graph::unstated;
        return answer;
    }
    // The goal of a search over intervals is no node of it, and only names the one that sees it.
    const Node goal = end->node != noNode ? end->node : m_destination;
    const Node last = isSearched(goal) ? goal : end->parent;
    if (!isSearched(last))
        return std::nullopt;
    if (goal != last && goal != noNode)
        answer.path.push_back(goal);
    for (Node node = last; isSearched(node) && answer.path.size() <= m_vertices.size();
         node = vertexOf(node).parent)
        answer.path.push_back(node);
    std::ranges::reverse(answer.path);

    const Vertex& vertex = vertexOf(last);
    if (vertex.hasInterval) // Its g reaches only as far as its root.
        answer.cost = isStated(end->f) ? end->f : asWritten(vertex.g + vertex.h);
    else if (isStated(end->g))
        answer.cost = end->g;
    else if (goal == last && !vertex.isBackward)
        answer.cost = asWritten(vertex.g);
    return answer;
}

Outcome PosthocGraphImporter::outcomeOf(const std::optional<Answer>& answer, const Problem& problem,
                                        const PosthocFrame& frame) const
{
    // Nothing is known of what its steps should cost, or which of them it allows itself.
    Outcome outcome{.status = Status::Solved,
                    .traits = foreignNodesTrait | unknownCostsTrait | PATHSCOPE_OWN_COSTS};
    if (frame.hasCells())
        outcome.traits |= PATHSCOPE_WAITS | unsigned(m_calibration.reach());
    if (!answer) {
        if (m_hasGivenUp || m_ending)
            outcome.status = Status::NoPath;
        else if (std::ranges::none_of(m_vertices, &Vertex::isSearched))
            outcome.end(Status::Stopped, Text::tr("no event of it generates or expands a node"));
        else if (m_destination == noNode)
            outcome.status = Status::Flooded;
        else
            outcome.end(Status::Stopped, endsBeforeTheGoal());
        return outcome;
    }

    ClaimedPath path{.cost = answer->cost};
    for (const Node node : answer->path) {
        const std::optional<RealPoint>& place = vertexOf(node).place;
        if (!place)
            continue;
        const RealPoint point = frame.placeOf(*place);
        if (frame.hasCells())
            path.cells.push_back(point.rounded());
        else if (path.points.empty() || path.points.back() != point)
            path.points.push_back(point);
    }
    // A route must be whole, and a stand-in's scale is no measure of its cost.
    const auto hasPlace = [this](Node node) { return vertexOf(node).place.has_value(); };
    const Node first = answer->path.front();
    const bool beginsAtStart =
        vertexOf(first).place == vertexOf(m_source != noNode ? m_source : first).place;
    if (problem.start && std::ranges::all_of(answer->path, hasPlace) && beginsAtStart
        && !(frame.isScaled() && std::isnan(answer->cost)))
        outcome.endWithPath(path, CostModel(problem.map, problem.rules), *problem.start,
                            problem.goal);
    else if (std::isfinite(answer->cost))
        outcome.measures.push_back({std::string(Measurement::statedCost), answer->cost});
    return outcome;
}

} // namespace pathscope
