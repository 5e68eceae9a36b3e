#include "base/Json.h"
#include "formats/Posthoc.h"
#include "formats/PosthocTypes.h"
#include "trace/SearchState.h"

#include <fmt/format.h>

namespace pathscope {

namespace {

constexpr std::string_view yamlHead = R"(version: 1.4.0
pathscopeTraits: TRAITS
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
"views": {"main": [{"$": "rect", "fill": "${{ color[$.type] }}", "width": 1, "height": 1,
                    "x": "${{ $.x }}", "y": "${{ $.y }}"}]},
"pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
"events": [)";

class TraceText
{
public:
    TraceText(PosthocSyntax syntax, const Geometry& geometry, std::uint32_t traits)
        : m_isJson(syntax == PosthocSyntax::PlainJson)
        , m_geometry(geometry)
        , m_text(m_isJson ? jsonHead : yamlHead)
    {
        m_text.replace(m_text.find("TRAITS"), 6, std::to_string(traits));
    }

    /// A cost that is not finite is left out.
    void add(std::string_view type, Cell cell, Cell parent = noCell, double g = infiniteCost,
             double h = 0)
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
        if (g == failedCost) {
            field("g", g);
        } else if (std::isfinite(float(g + h))) {
            field("g", float(g));
            field("f", float(g + h));
        }
        m_text += m_isJson ? "}" : "";
    }

    Result<> flushIfFull(const ByteSink& sink)
    {
        return m_text.size() > 1 << 16 ? sink(std::exchange(m_text, {})) : Result<>();
    }
    Result<> finish(const ByteSink& sink) { return sink(m_text + (m_isJson ? "\n]}\n" : "\n")); }

    static constexpr double failedCost = 1.79769e308;

private:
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

void addEvent(TraceText& text, const Event& event, const SearchState& state, double scale)
{
    const EventKind kind = event.kind() == EventKind::Visit ? EventKind::Expand : event.kind();
    const auto* const type =
        std::ranges::find(posthocTypes, kind, [](const auto& entry) { return entry.second; });
    if (type == std::end(posthocTypes) || (event.cell() == noCell && kind != EventKind::Reset))
        return;
    const auto side = kinds::backward.contains(kind) ? SearchState::Backward : SearchState::Forward;
    const auto known = state.knownAt(state.geometry().pointOf(event.cell()), side);
    if (kinds::generating.contains(kind))
        text.add(type->first, event.cell(), event.parent, event.g / scale, event.h / scale);
    else if (kinds::expanding.contains(kind) && known)
        text.add(type->first, event.cell(), known->record.parent, known->record.g / scale,
                 known->record.h / scale);
    else
        text.add(type->first, event.cell(), kind == EventKind::Refuse ? event.parent : noCell);
}

} // namespace

Result<> writePosthoc(const RunPointer& run, PosthocSyntax syntax, const ByteSink& sink,
                      const Task& task)
{
    const Problem& problem = run->problem();
    const Geometry geometry = problem.map.geometry();
    const auto outcome = run->outcome();
    TraceText text(syntax, geometry, outcome->traits);
    if (problem.start)
        text.add("source", geometry.cellAt(*problem.start));
    const Cell goal = problem.goal ? geometry.cellAt(*problem.goal) : noCell;
    if (problem.goal)
        text.add("destination", goal);

    // Posthoc wants every expansion to repeat its cell's parent and f.
    SearchState state(geometry, run->log());
    const EventLog& log = run->log();
    for (Position index = 0; index < log.size(); ++index) {
        state.replay(index + 1);
        if (state.blockSize() == 1)
            addEvent(text, log[index], state, run->info().costScale);
        PATHSCOPE_TRY(text.flushIfFull(sink));
        PATHSCOPE_TRY(task.advance(double(index), double(log.size())));
    }

    if (outcome->route) {
        Cell parent = noCell;
        for (const Point point : outcome->route->cells)
            text.add("path", geometry.cellAt(point), std::exchange(parent, geometry.cellAt(point)));
        const std::vector<Point>& cells = outcome->route->cells;
        text.add("end", goal, cells.size() > 1 ? geometry.cellAt(cells[cells.size() - 2]) : noCell,
                 outcome->route->cost);
    } else if (outcome->status == Status::NoPath) {
        text.add("end", goal, noCell, TraceText::failedCost);
    }
    return text.finish(sink);
}

} // namespace pathscope
