// SPDX-License-Identifier: MIT
#include "python/Bindings.h"
#include "python/Lines.h"

namespace pathscope::python {

/// A trace that has been told the line of the call.
struct Here : Trace
{
};

template <>
struct Convert<Here>
{
    static Here from(PyObject* /*self*/) { return {traceFromHere()}; }
};

namespace {

using Optional = std::optional<double>;
using Text = const std::string&;

void addMeasure(const Object& module)
{
    Class<Measure>("Measure")
        .method("add",
                [](const Measure& measure, Optional amount) { measure.add(amount.value_or(1)); })
        .method("set", [](const Measure& measure, double number) { measure.set(number); })
        .method("value", [](const Measure& measure) { return measure.value(); })
        .addTo(module);
}

void addShape(const Object& module)
{
    Class<Shape>("Shape")
        .staticMethod("line",
                      [](std::vector<RealPoint> points) { return Shape::line(std::move(points)); })
        .staticMethod("arrow",
                      [](RealPoint start, RealPoint end) { return Shape::arrow(start, end); })
        .staticMethod(
            "polygon",
            [](std::vector<RealPoint> corners) { return Shape::polygon(std::move(corners)); })
        .staticMethod("circle",
                      [](RealPoint centre, double radius) { return Shape::circle(centre, radius); })
        .staticMethod("rectangle", [](RealPoint a, RealPoint b) { return Shape::rectangle(a, b); })
        .staticMethod("around", [](Point first, Point last) { return Shape::around(first, last); })
        .staticMethod("text",
                      [](RealPoint centre, Text words) { return Shape::text(centre, words); })
        .method("filled", [](const Shape& shape) { return shape.filled(); })
        .method("for_iteration", [](const Shape& shape) { return shape.forIteration(); })
        .method("while_current",
                [](const Shape& shape, KnownNode node) { return shape.whileCurrent(node); })
        .addTo(module);
}

void addSearchEvents(Class<Trace>& type)
{
    type.method("generate", [](Here trace, AnyNode node, AnyNode parent, Cost g,
                               Optional h) { trace.generate(node, parent, g, h.value_or(0)); })
        .method("expand", [](Here trace, AnyNode node, Cost g) { trace.expand(node, g); })
        .method("generate_backward",
                [](Here trace, AnyNode node, AnyNode parent, Cost g, Optional h) {
                    trace.generateBackward(node, parent, g, h.value_or(0));
                })
        .method("expand_backward",
                [](Here trace, AnyNode node, Cost g) { trace.expandBackward(node, g); })
        .method("push_path", [](Here trace, AnyNode node, AnyNode parent, Cost g,
                                Optional h) { trace.pushPath(node, parent, g, h.value_or(0)); })
        .method("pop_path",
                [](Here trace, AnyNode node, bool forget) { trace.popPath(node, forget); })
        .method("refuse",
                [](Here trace, const Object& node, AnyNode source) {
                    // The border's first corner has no id.
                    trace.refuse(PyTuple_Check(node.get()) && from<Point>(node) == Point{-1, -1}
                                     ? noNode
                                     : from<AnyNode>(node).id,
                                 source);
                })
        .method("solution",
                [](Here, const Answer& answer, Optional bound) {
                    Trace::solution(answer, bound.value_or(unstated));
                })
        .method("solution_at",
                [](Here trace, AnyNode node, Cost cost) { trace.solution(node.id, cost); })
        .method("reset", [](Here trace, std::optional<int> size) { trace.reset(size.value_or(1)); })
        .method("key", [](Here trace, AnyNode node, Key key) { trace.key(node, key); })
        .method("key_backward",
                [](Here trace, AnyNode node, Key key) { trace.keyBackward(node, key); })
        .method("remove", [](Here trace, AnyNode node) { trace.remove(node); })
        .method("remove_backward", [](Here trace, AnyNode node) { trace.removeBackward(node); })
        .method("rewire", [](Here trace, AnyNode node, AnyNode parent, Cost g,
                             Optional h) { trace.rewire(node, parent, g, h.value_or(0)); })
        .method("link", [](Here trace, AnyNode node, AnyNode source, Cost cost) {
            trace.link(node, source, cost);
        });
}

void addAnnotations(Class<Trace>& type)
{
    type.method("note", [](Here trace, Text text, AnyNode node) { trace.note(text, node); })
        .method("paint",
                [](Here trace, Text layer, AnyNode cell, Optional value) {
                    trace.paint(trace.layer(layer), cell, value.value_or(1));
                })
        .method(
            "node",
            [](const Trace&, std::optional<Place> place, const std::optional<std::string>& label) {
                const auto make = [&](auto where) {
                    return Trace::node(where, label.value_or(""));
                };
                return place ? place->visit(make) : make(noCell);
            })
        .method("set",
                [](Here trace, Text field, AnyNode node, const Object& value) {
                    if (PyUnicode_Check(value.get()))
                        trace.set(trace.field(field), node, from<std::string>(value));
                    else
                        trace.set(trace.field(field), node, from<double>(value));
                })
        .method("draw",
                [](Here trace, Text layer, const Shape& shape) {
                    return std::uint32_t(Trace::draw(trace.layer(layer), shape));
                })
        .method("erase",
                [](Here trace, const Object& what) {
                    if (PyUnicode_Check(what.get()))
                        trace.erase(trace.layer(from<std::string>(what)));
                    else
                        trace.erase(ShapeId(from<std::uint32_t>(what)));
                })
        .method("measure", [](const Trace&, Text name) { return Trace::measure(name); });
}

} // namespace

void addTrace(const Object& module)
{
    addMeasure(module);
    addShape(module);
    Class<Trace> type("Trace");
    type.method("is_recording", [](const Trace& trace) { return trace.isRecording(); });
    addSearchEvents(type);
    addAnnotations(type);
    type.addTo(module);
}

} // namespace pathscope::python
