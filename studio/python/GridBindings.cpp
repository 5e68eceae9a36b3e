// SPDX-License-Identifier: MIT
#include "python/Bindings.h"

namespace pathscope::python {

namespace {

/// Lends out one of the host's arrays, as rows of the map.
struct MapArray
{
    const void* first;
    const char* format;
    std::array<Py_ssize_t, 2> shape;
    std::array<Py_ssize_t, 2> strides;

    template <typename T>
    static Object viewOf(const T* first, const char* format, int stride)
    {
        constexpr auto size = Py_ssize_t(sizeof(T));
        const MapArray array{
            first, format, {theGrid().height(), theGrid().width()}, {stride * size, size}};
        return Object::adopt(PyMemoryView_FromObject(toPython(array).get()));
    }

    static int lend(PyObject* self, Py_buffer* view, int flags)
    {
        auto& array = from<MapArray>(self);
        // Only a memoryview ever asks, and it wants all of this.
        if (PyBuffer_FillInfo(view, self, const_cast<void*>(array.first),
                              array.shape[0] * array.shape[1] * array.strides[1], 1, flags)
            < 0)
            return -1;
        view->itemsize = array.strides[1];
        view->format = const_cast<char*>(array.format);
        view->ndim = 2;
        view->shape = array.shape.data();
        view->strides = array.strides.data();
        return 0;
    }
};

/// A plain function is quicker to call than an object.
Object functionOf(const Heuristic& heuristic)
{
    static PyMethodDef definition{
        "heuristic",
        [](PyObject* self, PyObject* cell) {
            return guarded<PyObject*>(nullptr, [&] {
                return toPython(from<Heuristic>(self)(from<MapCell>(cell))).release();
            });
        },
        METH_O, "The least that the way from a cell to the target could cost."};
    return Object::adopt(PyCFunction_NewEx(&definition, toPython(heuristic).get(), nullptr));
}

} // namespace

void addGrid(const Object& module)
{
    addFunction(module, "offset_of", [](Direction direction) { return offsetOf(direction.index); });
    addFunction(module, "direction_of", [](Point offset) { return directionOf(offset); });
    addFunction(module, "opposite", [](Direction direction) { return opposite(direction.index); });
    Class<Heuristic>("Heuristic").addTo(module);
    Class<MapArray>("MapArray").slot(Py_bf_getbuffer, &MapArray::lend).addTo(module);

    Class<Grid>("Grid")
        .property("width", [](const Grid& grid) { return grid.width(); })
        .property("height", [](const Grid& grid) { return grid.height(); })
        .method("contains", [](const Grid& grid, Point cell) { return grid.contains(cell); })
        .method("has",
                [](const Grid& grid, unsigned feature) {
                    return grid.has(PathscopeFeature(feature & PATHSCOPE_ALL_FEATURES));
                })
        .method("steps", [](const Grid& grid, MapCell cell) { return grid.steps(cell); })
        .method("reverse_steps",
                [](const Grid& grid, MapCell cell) { return grid.reverseSteps(cell); })
        .method("heuristic_to",
                [](const Grid& grid, std::optional<MapCell> target) {
                    return functionOf(grid.heuristicTo(target ? target->id : noCell));
                })
        .method("moves", [](const Grid& grid, MapCell cell) { return grid.moves(cell); })
        .method("can_move", [](const Grid& grid, MapCell cell,
                               Direction direction) { return grid.canMove(cell, direction.index); })
        .method(
            "neighbour",
            [](const Grid&, Point cell, Direction direction, std::optional<std::int16_t> distance) {
                const Point offset = offsetOf(direction.index);
                return cell
                       + Point{offset.x * distance.value_or(1), offset.y * distance.value_or(1)};
            })
        .method("least_cost", [](const Grid& grid,
                                 Direction direction) { return grid.leastCost(direction.index); })
        .method("typical_cost", [](const Grid& grid) { return grid.typicalCost(); })
        .method("line_of_sight",
                [](const Grid& grid, MapCell a, MapCell b) { return grid.lineOfSight(a, b); })
        .method("distance",
                [](const Grid& grid, MapCell a, MapCell b) { return grid.distance(a, b); })
        .method("segment_cost",
                [](const Grid&, RealPoint a, RealPoint b) { return Grid::segmentCost(a, b); })
        .method("ground_costs",
                [](const Grid& grid) {
                    return MapArray::viewOf(grid.groundCosts().data(), "f", grid.width());
                })
        .method("heights",
                [](const Grid& grid) {
                    return MapArray::viewOf(grid.heights().data(), "f", grid.width());
                })
        .method("all_moves",
                [](const Grid& grid) {
                    return MapArray::viewOf(&grid.allMoves()[grid.cellAt({0, 0})], "B",
                                            grid.stride());
                })
        .addTo(module);
}

} // namespace pathscope::python
