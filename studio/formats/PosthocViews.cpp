#include "formats/PosthocViews.h"

namespace pathscope {

namespace {

/// Posthoc evaluates these as JavaScript, with `$` for the event.
std::string expression(std::string_view code)
{
    return fmt::format("${{{{ {} }}}}", code);
}

Json component(std::string_view primitive, const std::string& condition)
{
    return {
        {"$", primitive}, {"$if", expression(condition)}, {"fill", expression("color[$.type]")}};
}

Json pointAt(const std::string& x, const std::string& y)
{
    return {{"x", expression(x)}, {"y", expression(y)}};
}

/// The fields that hold a node's place.
struct Axes
{
    std::string x = "x";
    std::string y = "y";

    Json of(const std::string& event) const { return pointAt(event + '.' + x, event + '.' + y); }
    std::string areIn(const std::string& event) const
    {
        return event + "?." + x + " !== undefined";
    }
};

Json cellView(const std::string& condition)
{
    Json cell = component("rect", condition);
    cell.update({{"width", 1}, {"height", 1}});
    cell.update(Axes().of("$"));
    return cell;
}

/// A dot, and a line to its parent. `unit` is about the size of a cell.
std::vector<Json> pointViews(const std::string& condition, const Axes& axes, double unit)
{
    Json dot = component("circle", condition);
    dot["radius"] = unit / 4;
    dot.update(axes.of("$"));
    Json line = component("path", condition + " && " + axes.areIn("parent"));
    line["line-width"] = unit / 8;
    line["points"] = Json::array({axes.of("parent"), axes.of("$")});
    return {dot, line};
}

/// The triangle from a root to the ends of its interval, which are named by number.
Json intervalView(const Axes& root, int firstEnd)
{
    const auto end = [](int number) {
        return Axes{fmt::format("x{}", number), fmt::format("y{}", number)};
    };
    Json triangle = component("polygon", end(firstEnd + 1).areIn("$"));
    triangle.update({{"alpha", 0.25}, {"clear", true}});
    triangle["points"] =
        Json::array({root.of("$"), end(firstEnd).of("$"), end(firstEnd + 1).of("$")});
    return triangle;
}

/// One for the events whose details hold points. Shapes of one iteration or node go at once.
Json outlineView(const std::string& shapes, const std::string& points)
{
    Json line = component("path", fmt::format("{}.includes($.pathscope?.shape)", shapes));
    line.update({{"fill", expression("color.grey")},
                 {"line-width", 0.1},
                 {"clear", expression("$.pathscope?.flags > 1")},
                 {"points", expression(fmt::format("((p) => {})($.pathscope?.points ?? [])"
                                                   ".map(([x, y]) => ({{x: x + 0.5, y: y + 0.5}}))",
                                                   points))}});
    return line;
}

std::vector<Json> shapeViews()
{
    return {outlineView("['line', 'arrow']", "p"),
            outlineView("['polygon']", "[...p, ...p.slice(0, 1)]"),
            outlineView("['rectangle']", "p.length < 2 ? [] : [p[0], [p[1][0], p[0][1]], p[1], "
                                         "[p[0][0], p[1][1]], p[0]]"),
            outlineView("['circle']",
                        "p.length < 2 ? [] : [...Array(49).keys()].map((i) => [Math.cos, Math.sin]"
                        ".map((turn, axis) => p[0][axis] + turn(i * Math.PI / 24) * "
                        "Math.hypot(p[1][0] - p[0][0], p[1][1] - p[0][1])))")};
}

/// What a cell of the map measures in the coordinates of another tool's trace.
double unitOf(const Run& run, const Axes& axes)
{
    const std::vector<std::string> texts = run.texts();
    const auto name = std::uint32_t(std::ranges::find(texts, axes.x) - texts.begin());
    std::optional<std::pair<double, double>> first;
    for (Position index = 0; index < run.log().size(); ++index) {
        const Event& event = run.log()[index];
        const auto point = run.nodes().realPointOf(event.node());
        if (event.kind() != EventKind::Field || event.textId() != name || !point)
            continue;
        first = first.value_or(std::pair(event.value(), point->x));
        const double unit = (event.value() - first->first) / (point->x - first->second);
        if (unit > 0 && std::isfinite(unit))
            return unit;
    }
    return 1;
}

Axes foreignAxesOf(const Run& run)
{
    const std::vector<std::string> texts = run.texts();
    for (const Axes& axes : {Axes(), Axes{"cx", "cy"}, Axes{"x1", "y1"}}) {
        if (std::ranges::count(texts, axes.x) > 0)
            return axes;
    }
    return {};
}

} // namespace

void addViewsOf(const Run& run, PosthocText& text)
{
    const bool isForeign = (run.outcome()->traits & foreignNodesTrait) != 0;
    const bool hasPoints = run.nodes().hasRealPoints();
    const Axes axes = isForeign ? foreignAxesOf(run) : Axes();
    const double unit = isForeign ? unitOf(run, axes) : 1;
    // Events such as keys and fields leave a node's colour alone.
    const std::string isDrawn =
        axes.areIn("$")
        + (isForeign ? "" : " && !/^(node|field|key|link|note|paint|draw)/.test($.type)");

    std::vector<Json> views;
    if (hasPoints && isForeign) {
        views = pointViews(isDrawn, axes, unit);
        if (run.shapes().size() > 0)
            views.push_back(intervalView(axes, axes.x == "cx" ? 1 : 2));
    } else if (hasPoints) {
        const Node firstOwn = run.nodes().firstOwn();
        views = pointViews(fmt::format("{} && $.id >= {}", isDrawn, firstOwn), axes, unit);
        views.push_back(cellView(fmt::format("{} && $.id < {}", isDrawn, firstOwn)));
    } else {
        views.push_back(cellView(isDrawn));
    }
    if (!isForeign && run.shapes().size() > 0)
        std::ranges::move(shapeViews(), std::back_inserter(views));

    std::vector<std::string> components;
    components.reserve(views.size());
    for (const Json& view : views)
        components.push_back(writeJson(view));
    text.addViews(components);
    const std::string toCentre = hasPoints ? "" : " + 0.5";
    Json pivot = pointAt("$." + axes.x + toCentre, "$." + axes.y + toCentre);
    pivot["scale"] = unit;
    text.addHeader("pivot", writeJson(pivot));
}

} // namespace pathscope
