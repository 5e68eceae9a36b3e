#include "formats/PosthocDetails.h"
#include "formats/PosthocTypes.h"
#include "formats/PosthocViews.h"
#include "formats/PosthocWriter.h"

namespace pathscope {

namespace {

/// How Posthoc ends a search that found no path.
constexpr double failedCost = 1.79769e308;

std::uint32_t writtenTraitsOf(const Run& run)
{
    const bool isPlugin = run.info().origin == RunInfo::Origin::Plugin;
    return (run.outcome()->traits & ~unknownCostsTrait) | (isPlugin ? everyGTrait : 0);
}

std::optional<float> ifKnown(float cost)
{
    return std::isnan(cost) ? std::nullopt : std::optional(cost);
}

class GridWriter : public PosthocWriter
{
public:
    GridWriter(const Run& run, PosthocSyntax syntax)
        : PosthocWriter(run, syntax)
        , m_nodes(run.nodes())
        , m_outcome(run.outcome())
        , m_traits(writtenTraitsOf(run))
        , m_undeclared(m_nodes.firstOwn())
    {}

protected:
    void addHead() override
    {
        text().addHeader("pathscopeTraits", std::to_string(m_traits));
        text().addHeader("pathscopeProblem", writeJson(PosthocProblem::of(run()).toJson()));
        if (!m_outcome->measures.empty())
            text().addHeader("pathscopeMeasures", writeJson(detailsOf(m_outcome->measures)));
        addViewsOf(run(), text());
        if (const auto start = run().problem().start)
            begin("source", cellAt(start));
        if (const auto goal = run().problem().goal)
            begin("destination", cellAt(goal));
    }

    bool belongsTo(const Event& later, const Event& event) const override
    {
        return kinds::settingAField.contains(later.kind()) && later.node() == event.node();
    }

    void addEvent(const Event& event, bool isLast) override
    {
        // A coarse level is left out, but what outlasts it is not.
        const EventKind kind = event.kind();
        if (state().blockSize() > 1
            && (kinds::movingANode | KindSet{EventKind::Visit, EventKind::Refuse, EventKind::Reset})
                   .contains(kind))
            return;
        if (kind == EventKind::Mark ? addMark(event) : addOther(event, isLast)) {
            addFields(event.node());
        } else if (!fields().empty()) {
            begin("field", event.node());
            addFields(event.node());
        }
    }

    void addTail() override
    {
        const Cell goal = cellAt(run().problem().goal);
        if (const std::optional<Route>& route = m_outcome->route) {
            Cell last = noCell;
            Cell before = noCell;
            for (const Point point : route->cells) {
                before = std::exchange(last, cellAt(point));
                begin("path", last, before);
            }
            const auto real = [&] {
                return answerOf({.cost = route->cost, .route = std::make_shared<Route>(*route)});
            };
            begin("end", goal, before, route->points.empty() ? Json() : real());
            text().addNumber("g", route->cost);
            text().addNumber("h", 0);
            text().addNumber("f", route->cost);
        } else if (m_outcome->status == Status::NoPath) {
            begin("end", goal);
            text().addNumber("g", failedCost);
        } else if (m_outcome->status == Status::InvalidPath) {
            begin("invalid-path", noNode, noNode, answerOf({.flaw = m_outcome->message}));
        }
    }

private:
    Cell cellAt(std::optional<Point> point) const
    {
        return point ? m_nodes.geometry().cellAt(*point) : noCell;
    }

    static Json answerOf(const Improvement& improvement)
    {
        return {{"answer", AnswerDetails::of(improvement)}};
    }

    void addCosts(std::optional<float> g, std::optional<float> h)
    {
        const auto unscaled = [this](float cost) { return float(cost / run().info().costScale); };
        if (g)
            text().addNumber("g", unscaled(*g));
        // Where g is large, f less g is too coarse to stand for h.
        if (h)
            text().addNumber("h", unscaled(*h));
        if (g && h && std::isfinite(*g + *h))
            text().addNumber("f", unscaled(*g) + unscaled(*h));
    }

    /// Those of a trace's own head and tail are written anew. Returns whether it was added.
    bool addMark(const Event& event)
    {
        const std::string& name = textOf(event.textId());
        const PosthocType type = PosthocType::named(name);
        if (type.role != PosthocType::None || type.kind != EventKind::Mark
            || name == "invalid-path")
            return false;
        const auto known = state().known(event.node());
        begin(name, event.node(), known ? known->record.parent : noNode);
        if (!std::isnan(event.g()))
            addCosts(event.g(), event.h());
        return true;
    }

    bool addOther(const Event& event, bool isLast)
    {
        const EventKind kind = event.kind() == EventKind::Visit ? EventKind::Expand : event.kind();
        const std::string_view type = posthocTypeOf(kind, noteGeneration(event));
        const Node node = event.node();
        if (type.empty()
            || (node == noNode && (kinds::movingANode | kinds::withParent).contains(kind)))
            return false;
        if (kind == EventKind::Solution)
            return addSolution(event, isLast);
        // An event's own g is written, be it right or wrong, so that the trace has the run's
        // faults.
        const bool givesG = event.kind() != EventKind::Visit
                            && (!std::isnan(event.g()) || (m_traits & everyGTrait) != 0);
        const auto g = givesG ? std::optional(event.g()) : std::nullopt;
        if (kinds::generating.contains(kind)) {
            begin(type, node, event.parent());
            addCosts(g, event.h());
        } else if (const auto known = state().known(node, SearchState::sideOf(event));
                   known && kinds::expanding.contains(kind)) {
            // Posthoc wants every expansion to repeat its node's parent and f.
            begin(type, node, known->record.parent);
            addCosts(g ? g : ifKnown(known->record.g), ifKnown(known->record.h));
        } else {
            if (kind == EventKind::Link)
                introduce(event.linkSource());
            begin(type, node, kind == EventKind::Refuse ? event.parent() : noNode,
                  detailsOf(event, run()));
        }
        return true;
    }

    bool addSolution(const Event& event, bool isLast)
    {
        if (const auto improvement = run().improvement(event.improvementNumber())) {
            begin("solution", event.node(), noNode, answerOf(*improvement));
            if (std::isfinite(improvement->cost))
                text().addNumber("g", improvement->cost);
            return true;
        }
        // The end of a trace is written anew.
        if (event.node() == noNode || (isLast && run().isTrace() && m_outcome->route))
            return false;
        begin("solution", event.node());
        addCosts(std::isfinite(event.g()) ? std::optional(event.g()) : std::nullopt, {});
        return true;
    }

    /// Gives a node an event of its own, if the reader needs one to know its id.
    void introduce(Node node)
    {
        const bool isNewCell = node != noNode && node < m_nodes.firstOwn() && !m_named[node];
        if (isNewCell || (m_nodes.isOwn(node) && node >= m_undeclared))
            begin("node", node);
    }

    /// Own nodes are declared in their order, so that they keep their numbers.
    void begin(std::string_view type, Node node, Node parent = noNode, Json details = {})
    {
        if (parent != node)
            introduce(parent);
        while (m_nodes.isOwn(node) && m_undeclared < node)
            begin("node", m_undeclared);
        if (node == m_undeclared && m_nodes.isOwn(node))
            details["node"] = NodeDetails::of(m_undeclared++, m_nodes);
        text().beginEvent(type);
        if (node != noNode) {
            text().addNumber("id", node);
            addPlace(node);
        }
        if (parent != noNode)
            text().addNumber("pId", parent);
        if (!details.is_null())
            text().addJson("pathscope", writeJson(details));
    }

    void addPlace(Node node)
    {
        if (const auto point = m_nodes.realPointOf(node)) {
            text().addNumber("x", point->x + 0.5);
            text().addNumber("y", point->y + 0.5);
            return;
        }
        const Cell cell = m_nodes.cellOf(node);
        if (cell == noCell && m_nodes.isOwn(node))
            return;
        if (node < m_nodes.firstOwn())
            m_named[node] = true;
        // What is no node at all is put off the map.
        const Point point =
            cell < m_nodes.firstOwn() ? m_nodes.geometry().pointOf(cell) : Point{-1, -1};
        text().addNumber("x", point.x < Map::longestSide ? point.x : -1);
        text().addNumber("y", point.y < Map::longestSide ? point.y : -1);
    }

    const Nodes& m_nodes;
    std::shared_ptr<const Outcome> m_outcome;
    std::uint32_t m_traits;
    Node m_undeclared;                                                 ///< the first
    std::vector<bool> m_named = std::vector<bool>(m_nodes.firstOwn()); ///< cells
};

} // namespace

std::unique_ptr<PosthocWriter> makeGridWriter(const Run& run, PosthocSyntax syntax)
{
    return std::make_unique<GridWriter>(run, syntax);
}

} // namespace pathscope
