#include "base/Strings.h"
#include "formats/Posthoc.h"
#include "formats/PosthocParser.h"
#include "formats/PosthocTypes.h"
#include "trace/Cursor.h"

#include <QHash>

namespace pathscope {

namespace {

/// Works out from the first links what the costs are multiplied by, and whether paths run at any
/// angle.
class Calibration
{
public:
    void addLink(Point offset, double rise)
    {
        if (m_links.size() < 256 && rise > 0 && offset != Point())
            m_links.emplace_back(Point{std::abs(offset.x), std::abs(offset.y)}, rise);
    }

    double costScale() const
    {
        std::vector<double> ratios;
        for (const auto& [offset, rise] : m_links) {
            if (offset.x == 0 || offset.y == 0 || offset.x == offset.y)
                ratios.push_back(rise / distanceBetween({}, offset));
        }
        if (ratios.empty())
            return 1;
        std::ranges::sort(ratios);
        const double median = ratios[ratios.size() / 2];
        const double power = std::pow(10, std::round(std::log10(median)));
        return std::abs(median / power - 1) < 1e-3 ? power : median;
    }

    bool isAnyAngle() const
    {
        const double scale = costScale();
        return std::ranges::any_of(m_links, [scale](const auto& link) {
            const auto [offset, rise] = link;
            return offset.x != 0 && offset.y != 0 && offset.x != offset.y
                   && std::abs(rise / scale / distanceBetween({}, offset) - 1) < 1e-3;
        });
    }

private:
    std::vector<std::pair<Point, double>> m_links;
};

/// Cell ids depend on the map's width, which may be known only at the end. So events are first
/// staged on the largest map there can be.
class Importer
{
public:
    Result<> receive(const PosthocEvent& source)
    {
        const auto* const type = std::ranges::find(posthocTypes, std::string_view(source.type),
                                                   [](const auto& entry) { return entry.first; });
        EventKind kind = type == std::end(posthocTypes) ? EventKind::Mark : type->second;
        // A failed search ends on a goal of infinite cost.
        if (kind == EventKind::Solution && source.g > 1e300) {
            kind = EventKind::Mark;
            m_hasGivenUp = true;
        }
        const auto cell = place(source, kind);
        PATHSCOPE_TRY(cell);
        const double rest = source.f - source.g;
        Event event(kind, *cell, noCell, float(source.g),
                    float(source.h.value_or(std::isnan(rest) ? 0 : rest)));
        if (kind == EventKind::Mark)
            event = {kind, *cell, textId(source.type), event.g(), event.h()};
        else if (kinds::withParent.contains(kind))
            event = {kind, *cell, parentOf(source, event), event.g(), event.h()};

        const std::optional<Point> point =
            m_staging.contains(*cell) ? std::optional(m_staging.pointOf(*cell)) : std::nullopt;
        if (source.type == "source" || source.type == "start"
            || (!m_start && (kind == EventKind::Expand || kind == EventKind::Generate)))
            m_start = m_start ? m_start : point;
        if (source.type == "destination" || source.type == "goal" || kind == EventKind::Solution)
            m_goal = m_goal ? m_goal : point;
        if (kind == EventKind::Solution)
            m_claimedCost = source.g;
        if (source.type == "path" && point)
            m_listedPath.push_back(*point);
        m_writer.add(event);
        return m_writer.flushIfFull();
    }

    Result<Opened> finish(const std::string& name, const PosthocHeader& header,
                          const std::optional<Problem>& map, RuleChoices chosen)
    {
        PATHSCOPE_TRY(m_writer.flush());
        if (m_staged.size() == 0)
            return fail(Text::tr("this trace has no events"));
        if (!m_start)
            return fail(Text::tr("this trace has no start: no event of the type source, expanding "
                                 "or generating has an x and a y on a grid"));
        const std::optional<PosthocProblem>& recorded = header.problem;
        const Point size = recorded ? recorded->size : m_extent;
        Problem problem = map ? *map : Problem{Map(size.x, size.y), {.diagonals = true}};
        problem.rules = chosen.over(recorded ? recorded->rules : problem.rules);
        if (!problem.map.contains(*m_start) || (m_goal && !problem.map.contains(*m_goal)))
            return fail(Text::tr("the trace needs {0} x {1} cells, but the map has {2} x {3}",
                                 m_extent.x, m_extent.y, problem.map.width(),
                                 problem.map.height()));
        problem.start = m_start;
        problem.goal = m_goal;
        const auto run = std::make_shared<Run>(
            problem,
            RunInfo{.origin = map ? RunInfo::Origin::Posthoc : RunInfo::Origin::PosthocWithoutMap,
                    .name = fileNameOf(name),
                    .costScale = header.traits ? 1 : m_calibration.costScale()});
        for (const std::string& text : m_texts)
            run->addText(text);
        PATHSCOPE_TRY(moveEventsTo(*run));
        const bool lacksCosts = !map && recorded && recorded->hasWeights;
        const std::uint32_t traits = header.traits.value_or(
            m_calibration.isAnyAngle() ? PATHSCOPE_ANY_ANGLE : PATHSCOPE_JUMPS);
        Outcome outcome = outcomeOf(run, traits | (lacksCosts ? unknownCostsTrait : 0));
        if (lacksCosts && outcome.route && std::isfinite(m_claimedCost))
            outcome.route->cost = m_claimedCost;
        if (map && recorded && !recorded->mayBeOf(map->map))
            outcome.notices.push_back(Text::tr(
                "this trace was made on another map, or with other options for its terrain"));
        run->finish(outcome);
        return Opened{{problem, {{run}}}};
    }

private:
    struct Node
    {
        Cell cell = noCell;
        float g = 0;
    };

    static std::size_t keyOf(const std::string& id) { return std::hash<std::string>()(id); }

    Result<Cell> place(const PosthocEvent& source, EventKind kind)
    {
        if (std::isnan(source.x) || std::isnan(source.y)) {
            const Cell known = m_nodes.value(keyOf(source.id)).cell;
            if (known == noCell && kinds::withParent.contains(kind))
                return fail(Text::tr("this trace is not on a grid: this event lacks an x or a y"));
            return known;
        }
        if (source.x != std::floor(source.x) || source.y != std::floor(source.y)
            || std::max(std::abs(source.x), std::abs(source.y)) >= Map::longestSide)
            return fail(
                Text::tr("this trace is not on a grid: {0},{1} is not a cell", source.x, source.y));
        const Point point{int(source.x), int(source.y)};
        m_extent = {std::max(m_extent.x, point.x + 1), std::max(m_extent.y, point.y + 1)};
        const Cell cell = m_staging.contains(point) ? m_staging.cellAt(point) : Event::lastNode;
        if (!source.id.empty()) {
            Node& node = m_nodes[keyOf(source.id)];
            node = {cell, std::isnan(source.g) ? node.g : float(source.g)};
        }
        return cell;
    }

    Cell parentOf(const PosthocEvent& source, const Event& event)
    {
        static constexpr std::string_view none[] = {
            "", "null", "~", "-1", "none", "18446744073709551615", "18446744073709552000"};
        if (const auto parent = m_nodes.constFind(keyOf(source.parentId));
            parent != m_nodes.cend()) {
            m_calibration.addLink(m_staging.pointOf(event.node()) - m_staging.pointOf(parent->cell),
                                  event.g() - parent->g);
            return parent->cell;
        }
        return std::ranges::count(none, lowered(source.parentId)) > 0 ? noCell : Event::lastNode;
    }

    std::uint32_t textId(const std::string& text)
    {
        const auto index = std::uint32_t(std::ranges::find(m_texts, text) - m_texts.begin());
        if (index == m_texts.size() && index < 256)
            m_texts.push_back(text);
        return index;
    }

    Result<> moveEventsTo(Run& run) const
    {
        const Geometry geometry = run.problem().map.geometry();
        const auto moved = [&](Cell cell) {
            const Point point = m_staging.pointOf(cell);
            return geometry.contains(point) ? geometry.cellAt(point)
                                            : (cell == noCell ? noCell : Event::lastNode);
        };
        EventWriter writer(run.log());
        for (Position index = 0; index < m_staged.size(); ++index) {
            const Event& event = m_staged[index];
            const Cell parent =
                kinds::withParent.contains(event.kind()) ? moved(event.parent()) : event.textId();
            writer.add({event.kind(), moved(event.node()), parent, event.g(), event.h()});
            PATHSCOPE_TRY(writer.flushIfFull());
        }
        return writer.flush();
    }

    static ClaimedPath pathTo(Cell goal, const SearchState& state)
    {
        ClaimedPath path;
        for (const Cell cell : state.branchTo(goal, SearchState::Forward))
            path.cells.push_back(state.geometry().pointOf(cell));
        return path;
    }

    Outcome outcomeOf(const RunPointer& run, std::uint32_t traits)
    {
        Outcome outcome{.status = m_goal ? Status::NoPath : Status::Flooded, .traits = traits};
        if (!m_goal || m_hasGivenUp)
            return outcome;
        const Problem& problem = run->problem();
        Cursor cursor(run);
        cursor.seekTo(run->log().size());
        const auto goal =
            cursor.state().known(problem.map.geometry().cellAt(*m_goal), SearchState::Forward);
        const bool claimsSolution = run->log().find({EventKind::Solution}, 0) < run->log().size();
        if (!m_listedPath.empty() && m_listedPath.front() != m_start)
            std::ranges::reverse(m_listedPath);

        const CostModel model(problem.map, problem.rules);
        if (!m_listedPath.empty() && m_listedPath.front() == m_start
            && m_listedPath.back() == m_goal)
            outcome.endWithPath({m_listedPath}, model, *m_start, m_goal);
        else if (goal && (claimsSolution || goal->record.expansions > 0))
            outcome.endWithPath(pathTo(goal->node, cursor.state()), model, *m_start, m_goal);
        else if (!claimsSolution)
            outcome.end(Status::Stopped, Text::tr("the trace ends before it reaches the goal"));
        return outcome;
    }

    Geometry m_staging{Map::longestSide, Map::longestSide};
    EventLog m_staged;
    EventWriter m_writer{m_staged};
    QHash<std::size_t, Node> m_nodes; ///< by the 64-bit hash of their id
    std::vector<std::string> m_texts;
    Calibration m_calibration;
    Point m_extent{1, 1};
    std::optional<Point> m_start;
    std::optional<Point> m_goal;
    std::vector<Point> m_listedPath;
    double m_claimedCost = PosthocEvent::missing;
    bool m_hasGivenUp = false;
};

} // namespace

Result<Opened> openPosthoc(QIODevice& device, const std::string& name,
                           const std::optional<MapSource>& map, const Task& task,
                           RuleChoices chosen)
{
    Importer importer;
    const auto header =
        inFile(name, parsePosthoc(
                         device, [&](const PosthocEvent& event) { return importer.receive(event); },
                         task));
    PATHSCOPE_TRY(header);
    const auto finish = [&](const std::optional<Problem>& problem) {
        return inFile(name, importer.finish(name, *header, problem, chosen));
    };
    if (!map)
        return finish(std::nullopt);
    return (*map)(header->problem ? header->problem->terrain : std::nullopt).and_then(finish);
}

} // namespace pathscope
