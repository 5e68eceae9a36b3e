#include "formats/Posthoc.h"
#include "formats/PosthocProblem.h"
#include "formats/PosthocTypes.h"
#include "trace/SearchState.h"

#include <fmt/format.h>

namespace pathscope {

namespace {

constexpr std::string_view yamlHead = R"(version: 1.4.0
pathscopeTraits: TRAITS
pathscopeProblem: PROBLEM
views:
  main:
    - $: rect
      fill: ${{ color[$.type] }}
      width: 1
      height: 1
      x: ${{ $.x }}
      y: ${{ $.y }}
pivot:
  x: ${{ $.x + 0.5 }}
  y: ${{ $.y + 0.5 }}
  scale: 1
events:)";

constexpr std::string_view jsonHead = R"({"version": "1.4.0",
"pathscopeTraits": TRAITS,
"pathscopeProblem": PROBLEM,
"views": {"main": [{"$": "rect", "fill": "${{ color[$.type] }}", "width": 1, "height": 1,
                    "x": "${{ $.x }}", "y": "${{ $.y }}"}]},
"pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
"events": [)";

/// How Posthoc ends a search that found no path.
constexpr double failedCost = 1.79769e308;

std::uint32_t writtenTraitsOf(const Run& run)
{
    const bool isPlugin = run.info().origin == RunInfo::Origin::Plugin;
    return (run.outcome()->traits & ~unknownCostsTrait) | (isPlugin ? everyGTrait : 0);
}

class TraceText
{
public:
    TraceText(PosthocSyntax syntax, const Run& run)
        : m_isJson(syntax == PosthocSyntax::PlainJson)
        , m_geometry(run.problem().map.geometry())
        , m_text(m_isJson ? jsonHead : yamlHead)
    {
        m_text.replace(m_text.find("TRAITS"), 6, std::to_string(writtenTraitsOf(run)));
        m_text.replace(m_text.find("PROBLEM"), 7, writeJson(PosthocProblem::of(run).toJson()));
    }

    /// With floats for an event's costs, and doubles for a path's.
    template <typename Number = float>
    void add(std::string_view type, Cell cell, Cell parent = noCell, std::optional<Number> g = {},
             std::optional<Number> h = {})
    {
        const auto out = std::back_inserter(m_text);
        if (m_isJson)
            fmt::format_to(out, "{}\n{{\"type\": \"{}\"",
                           std::exchange(m_isFirst, false) ? "" : ",", type);
        else
            fmt::format_to(out, "\n  - type: {}", type);
        if (cell != noCell) {
            field("id", cell);
            field("x", m_geometry.pointOf(cell).x);
            field("y", m_geometry.pointOf(cell).y);
        }
        if (parent != noCell)
            field("pId", parent);
        // Where g is large, f less g is too coarse to stand for h.
        if (g)
            cost("g", *g);
        if (h)
            cost("h", *h);
        if (g && h && std::isfinite(*g + *h))
            field("f", *g + *h);
        m_text += m_isJson ? "}" : "";
    }

    Result<> flushIfFull(const ByteSink& sink)
    {
        return m_text.size() > 1 << 16 ? sink(std::exchange(m_text, {})) : Result<>();
    }
    Result<> finish(const ByteSink& sink) { return sink(m_text + (m_isJson ? "\n]}\n" : "\n")); }

private:
    /// JSON has no such numbers, so these are the strings that JavaScript turns into them.
    void cost(std::string_view key, auto value)
    {
        if (std::isfinite(value))
            field(key, value);
        else if (std::isnan(value))
            field(key, "\"NaN\"");
        else
            field(key, value > 0 ? "\"Infinity\"" : "\"-Infinity\"");
    }

    void field(std::string_view key, auto value)
    {
        const auto out = std::back_inserter(m_text);
        m_isJson ? fmt::format_to(out, ", \"{}\": {}", key, value)
                 : fmt::format_to(out, "\n    {}: {}", key, value);
    }

    bool m_isJson;
    bool m_isFirst = true;
    Geometry m_geometry;
    std::string m_text;
};

void addEvent(TraceText& text, const Event& event, const SearchState& state, const Run& run)
{
    const EventKind kind = event.kind() == EventKind::Visit ? EventKind::Expand : event.kind();
    const auto* const type =
        std::ranges::find(posthocTypes, kind, [](const auto& entry) { return entry.second; });
    if (type == std::end(posthocTypes) || (event.node() == noCell && kind != EventKind::Reset))
        return;
    const auto side = SearchState::sideOf(event);
    const auto known = state.known(event.node(), side);
    const auto unscaled = [&](float cost) {
        return std::optional(float(cost / run.info().costScale));
    };
    const auto ifKnown = [&](float cost) {
        return std::isnan(cost) ? std::nullopt : unscaled(cost);
    };
    // An event's own g is written, be it right or wrong, so that the trace has the run's faults.
    const bool givesG = event.kind() != EventKind::Visit
                        && (!std::isnan(event.g()) || (writtenTraitsOf(run) & everyGTrait) != 0);
    if (kinds::generating.contains(kind))
        text.add(type->first, event.node(), event.parent(),
                 givesG ? unscaled(event.g()) : std::nullopt, unscaled(event.h()));
    else if (kinds::expanding.contains(kind) && known)
        text.add(type->first, event.node(), known->record.parent,
                 givesG ? unscaled(event.g()) : ifKnown(known->record.g), ifKnown(known->record.h));
    else
        text.add(type->first, event.node(), kind == EventKind::Refuse ? event.parent() : noCell);
}

} // namespace

Result<> writePosthoc(const RunPointer& run, PosthocSyntax syntax, const ByteSink& sink,
                      const Task& task)
{
    const Problem& problem = run->problem();
    const Geometry geometry = problem.map.geometry();
    const auto outcome = run->outcome();
    TraceText text(syntax, *run);
    if (problem.start)
        text.add("source", geometry.cellAt(*problem.start));
    const Cell goal = problem.goal ? geometry.cellAt(*problem.goal) : noCell;
    if (problem.goal)
        text.add("destination", goal);

    // Posthoc wants every expansion to repeat its cell's parent and f.
    SearchState state(*run);
    const EventLog& log = run->log();
    for (Position index = 0; index < log.size(); ++index) {
        state.replay(index + 1);
        if (state.blockSize() == 1)
            addEvent(text, log[index], state, *run);
        PATHSCOPE_TRY(text.flushIfFull(sink));
        PATHSCOPE_TRY(task.advance(double(index), double(log.size())));
    }

    if (outcome->route) {
        Cell parent = noCell;
        for (const Point point : outcome->route->cells)
            text.add("path", geometry.cellAt(point), std::exchange(parent, geometry.cellAt(point)));
        const std::vector<Point>& cells = outcome->route->cells;
        text.add<double>("end", goal,
                         cells.size() > 1 ? geometry.cellAt(cells[cells.size() - 2]) : noCell,
                         outcome->route->cost, 0.0);
    } else if (outcome->status == Status::NoPath) {
        text.add<double>("end", goal, noCell, failedCost);
    }
    return text.finish(sink);
}

} // namespace pathscope
