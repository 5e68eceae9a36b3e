#include "formats/PosthocGrid.h"

#include "base/Strings.h"
#include "trace/Cursor.h"

namespace pathscope {

namespace {

std::size_t keyOfId(const std::string& id)
{
    return std::hash<std::string>()(id);
}

ClaimedPath pathByParents(Cell goal, const SearchState& state)
{
    ClaimedPath path;
    for (const Node node : state.branchTo(goal, SearchState::Forward))
        path.cells.push_back(state.geometry().pointOf(state.nodes().cellOf(node)));
    return path;
}

} // namespace

Result<> PosthocGridImporter::receive(const PosthocEvent& source)
{
    if (source.details.empty()) [[likely]]
        return receive(source, {});
    return readJson(source.details, [&](const Json& details) { return receive(source, details); });
}

Result<> PosthocGridImporter::receive(const PosthocEvent& source, const Json& details)
{
    const std::string typeName = lowered(source.type);
    PosthocType type = PosthocType::named(typeName, !details.is_null());
    if (type.kind == EventKind::Solution && source.hasFailedCost()) {
        type.kind = EventKind::Mark;
        m_hasGivenUp = true;
    }
    if (details.contains("node"))
        PATHSCOPE_TRY(declare(source, details.at("node")));
    const auto node = place(source, type.kind);
    m_hasMetOtherNodes = !node;
    if (!node)
        return fail({});

    std::uint32_t argument = noNode;
    if (type.kind == EventKind::Mark)
        argument = m_stage.textId(typeName);
    else if (kinds::withParent.contains(type.kind))
        argument = parentOf(source, *node);
    if (details.contains("answer") && typeName == "solution") {
        m_improvements.push_back(AnswerDetails::read(details.at("answer")));
        argument = std::uint32_t(m_improvements.size());
    } else if (details.contains("answer")) {
        m_answer = AnswerDetails::read(details.at("answer"));
    }
    Result<Event> event = Event(std::min(type.kind, EventKind::Mark), *node, argument,
                                float(source.g), float(source.estimate()));
    if (!details.is_null())
        event = readDetails(details, type.kind, *event, m_stage,
                            [this](const std::string& id) { return nodeOf(id); });
    PATHSCOPE_TRY(event);
    noteEnds(source, type, *node);
    m_stage.add(*event);
    for (const PosthocField& field : source.fields)
        m_stage.setField(*node, field);
    return m_stage.flushIfFull();
}

Result<> PosthocGridImporter::declare(const PosthocEvent& source, const Json& details)
{
    const Node node = m_firstDeclared + Node(m_declared.size());
    if (node == Event::lastNode)
        return fail(Text::tr("there is no room for more than {0} nodes", m_declared.size()));
    NodeDetails read = NodeDetails::read(details);
    const Cell cell = read.point ? noCell : cellAt(source.x, source.y).value_or(noCell);
    m_declared.push_back({cell, std::move(read)});
    m_known[keyOfId(source.id)] = {.node = node};
    return {};
}

/// Nothing if the event cannot be one of a grid.
std::optional<Node> PosthocGridImporter::place(const PosthocEvent& source, EventKind kind)
{
    const bool isSearched = kinds::withParent.contains(kind);
    if (std::isnan(source.x) || std::isnan(source.y)) {
        const Node node = m_known.value(keyOfId(source.id)).node;
        return node == noNode && isSearched ? std::nullopt : std::optional(node);
    }
    if (source.id.empty())
        return cellAt(source.x, source.y);
    Known& known = m_known[keyOfId(source.id)];
    if (known.node >= m_firstDeclared && known.node != Event::lastNode)
        return Node(known.node);
    const auto cell = cellAt(source.x, source.y);
    if (!cell || ((isSearched || known.isSearched) && !occupy(known, *cell)))
        return std::nullopt;
    known.node = *cell;
    known.g = std::isnan(source.g) ? known.g : float(source.g);
    return cell;
}

/// A faulty search may step just off its map.
std::optional<Cell> PosthocGridImporter::cellAt(double x, double y)
{
    if (x != std::floor(x) || y != std::floor(y) || std::min(x, y) < -1
        || std::max(x, y) >= Map::longestSide)
        return std::nullopt;
    const Point point{int(x), int(y)};
    m_extent = {std::max(m_extent.x, point.x + 1), std::max(m_extent.y, point.y + 1)};
    m_leavesTheMap = m_leavesTheMap || !m_staging.contains(point);
    return m_staging.contains(point) ? m_staging.cellAt(point) : Event::lastNode;
}

/// False if another id is being searched in the cell. Marks do not count, since some tools give a
/// source or a path ids of its own.
bool PosthocGridImporter::occupy(Known& known, Cell cell)
{
    if (known.isSearched && known.node == cell) [[likely]]
        return true;
    const auto exchange = [this](Cell where, bool isOccupied) {
        if (where == Event::lastNode)
            return false;
        const Point point = m_staging.pointOf(where);
        std::vector<bool>& row = m_occupied[point.y];
        if (std::ssize(row) <= point.x)
            row.resize(2 * point.x + 1);
        const bool wasOccupied = row[point.x];
        row[point.x] = isOccupied;
        return wasOccupied;
    };
    if (known.isSearched)
        exchange(known.node, false);
    known.isSearched = 1;
    return !exchange(cell, true);
}

Node PosthocGridImporter::nodeOf(const std::string& id) const
{
    if (const auto found = m_known.constFind(keyOfId(id)); found != m_known.cend())
        return found->node;
    return namesNoNode(id) ? noNode : Event::lastNode;
}

Node PosthocGridImporter::parentOf(const PosthocEvent& source, Node node)
{
    const auto parent = m_known.constFind(keyOfId(source.parentId));
    if (parent == m_known.cend())
        return nodeOf(source.parentId);
    m_calibration.addLink(m_staging.pointOf(node) - m_staging.pointOf(parent->node),
                          float(source.g) - parent->g);
    return parent->node;
}

std::optional<Point> PosthocGridImporter::cellUnder(Node node) const
{
    if (node >= m_firstDeclared && node != Event::lastNode)
        node = m_declared[node - m_firstDeclared].cell;
    return m_staging.contains(node) ? std::optional(m_staging.pointOf(node)) : std::nullopt;
}

void PosthocGridImporter::noteEnds(const PosthocEvent& source, PosthocType type, Node node)
{
    const bool isSolution = type.kind == EventKind::Solution;
    if (!m_start
        && (type.role == PosthocType::Source || type.kind == EventKind::Expand
            || type.kind == EventKind::Generate))
        m_start = cellUnder(node);
    if (!m_goal && (type.role == PosthocType::Destination || isSolution))
        m_goal = cellUnder(node);
    if (isSolution)
        m_claimedCost = source.g;
    if (const auto cell = type.role == PosthocType::PathStep ? cellUnder(node) : std::nullopt)
        m_listedPath.push_back(*cell);
}

bool PosthocGridImporter::suits(const PosthocHeader& header, bool hasMap) const
{
    return header.traits || (m_start && (hasMap || !m_leavesTheMap));
}

Result<RunPointer> PosthocGridImporter::finish(const PosthocSetting& setting)
{
    if (!m_start)
        return fail(Text::tr("this trace has no start: no event of the type source, expanding "
                             "or generating has an x and a y on a grid"));
    const auto& [traits, recorded, measures] = setting.header;
    const std::optional<Problem>& map = setting.map;
    Problem problem =
        setting.problemOn(map ? std::nullopt : std::optional(recorded ? recorded->size : m_extent));
    if (!problem.map.contains(*m_start) || (m_goal && !problem.map.contains(*m_goal)))
        return fail(Text::tr("the trace needs {0} x {1} cells, but the map has {2} x {3}",
                             m_extent.x, m_extent.y, problem.map.width(), problem.map.height()));
    problem.start = m_start;
    problem.goal = m_goal;
    RunInfo info = setting.infoOf(map.has_value());
    info.costScale = traits ? 1 : m_calibration.costScale();
    auto run = std::make_shared<Run>(problem, info);
    PATHSCOPE_TRY(moveTo(*run));

    const std::uint32_t declared = traits.value_or(m_calibration.reach()) & ~foreignNodesTrait;
    const bool lacksCosts = !map && recorded && recorded->hasWeights;
    std::vector<Measurement> measured;
    if (!measures.empty())
        PATHSCOPE_TRY(readJson(measures, [&](const Json& json) {
            measured = readMeasures(json);
            return Result<>();
        }));
    // Without the map's costs, those of its paths are taken on trust, like a search's own.
    Outcome outcome = outcomeOf(run, declared | (lacksCosts ? PATHSCOPE_OWN_COSTS : 0),
                                recorded && recorded->rules == problem.rules);
    outcome.traits = declared | (lacksCosts ? unknownCostsTrait : 0);
    // A puzzle's answer has no events of its own: it is only this measure.
    const auto stated = std::ranges::find(measured, Measurement::statedCost, &Measurement::name);
    if (stated != measured.end() && outcome.has(PATHSCOPE_OWN_COSTS) && m_listedPath.empty()
        && !m_hasGivenUp && !m_answer) {
        outcome.route.reset();
        outcome.message.clear();
        outcome.endWithPath({.cost = stated->value}, CostModel(problem.map, problem.rules),
                            *m_start, m_goal);
    }
    outcome.measures = std::move(measured);
    if (info.costScale != 1)
        outcome.notices.push_back(
            Text::tr("the costs in this trace are {0} times those of the grid; its path is "
                     "costed, and its g and h are checked, in the grid's units",
                     shortNumber(info.costScale)));
    if (map && recorded && !recorded->mayBeOf(map->map))
        outcome.notices.push_back(
            Text::tr("this trace was made on another map, or with other options for its terrain"));
    run->finish(outcome);
    return run;
}

Result<> PosthocGridImporter::moveTo(Run& run)
{
    Nodes& nodes = run.nodes();
    const auto moved = [&](Node node) {
        if (node >= m_firstDeclared)
            return node == Event::lastNode ? node : node - m_firstDeclared + nodes.firstOwn();
        const Point point = m_staging.pointOf(node);
        return nodes.geometry().contains(point) ? nodes.geometry().cellAt(point) : Event::lastNode;
    };
    for (const auto& [cell, details] : m_declared)
        PATHSCOPE_TRY(details.point
                          ? nodes.add(*details.point, details.label)
                          : nodes.add(cell == noCell ? noCell : moved(cell), details.label));
    return m_stage.moveTo(run, moved);
}

/// A path that was found invalid stays so only under the rules that it was found with.
Outcome PosthocGridImporter::outcomeOf(const RunPointer& run, std::uint32_t traits,
                                       bool hasItsRules)
{
    const Problem& problem = run->problem();
    Outcome outcome{.status = m_goal ? Status::NoPath : Status::Flooded, .traits = traits};
    for (const AnswerDetails& improvement : m_improvements)
        outcome.improvements.add(improvement.measured(problem, traits));
    if (!m_goal || m_hasGivenUp)
        return outcome;
    if (m_answer && !m_answer->improvement.flaw.empty() && hasItsRules) {
        outcome.end(Status::InvalidPath, m_answer->improvement.flaw);
        return outcome;
    }
    const auto endWith = [&](ClaimedPath path) {
        path.cost = std::isfinite(m_claimedCost) ? m_claimedCost : graph::unstated;
        outcome.endWithPath(path, CostModel(problem.map, problem.rules), *m_start, m_goal);
        return outcome;
    };
    if (m_answer && !m_answer->path.isEmpty())
        return endWith(m_answer->path);
    if (!m_listedPath.empty() && m_listedPath.front() != m_start)
        std::ranges::reverse(m_listedPath);
    if (!m_listedPath.empty() && m_listedPath.front() == m_start && m_listedPath.back() == m_goal)
        return endWith({m_listedPath});

    Cursor cursor(run);
    cursor.seekTo(run->log().size());
    const auto goal =
        cursor.state().known(problem.map.geometry().cellAt(*m_goal), SearchState::Forward);
    const bool claimsSolution = run->log().countsBefore(run->log().size()).of({EventKind::Solution})
                                > m_improvements.size();
    if (goal && (claimsSolution || goal->record.expansions > 0))
        return endWith(pathByParents(goal->node, cursor.state()));
    if (!claimsSolution)
        outcome.end(Status::Stopped, endsBeforeTheGoal());
    return outcome;
}

} // namespace pathscope
