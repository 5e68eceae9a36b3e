// SPDX-License-Identifier: MIT
#include "python/Places.h"

#include <fmt/format.h>

namespace pathscope::python {

namespace {

std::optional<Grid> currentGrid;
/// Every column and row as a Python number, so that making a cell allocates only its tuple. They
/// are never freed, because Python may end first.
std::vector<PyObject*> coordinates;

/// The two items of a tuple, a list or an array.
std::pair<Object, Object> itemsOf(PyObject* object, const char* wanted)
{
    if (PyUnicode_Check(object) || PySequence_Size(object) != 2)
        raiseExpected(wanted, object);
    return {Object::adopt(PySequence_GetItem(object, 0)),
            Object::adopt(PySequence_GetItem(object, 1))};
}

Point wholePointOf(PyObject* x, PyObject* y, PyObject* whole)
{
    const long column = PyLong_AsLong(x);
    const long row = column == -1 && PyErr_Occurred() ? -1 : PyLong_AsLong(y);
    if (row == -1 && PyErr_Occurred())
        raiseExpected("a cell (x, y) of whole numbers", whole);
    constexpr long farOff = 1'000'000;
    return {int(std::clamp(column, -farOff, farOff)), int(std::clamp(row, -farOff, farOff))};
}

[[noreturn]] void raiseOffMap(Point cell)
{
    const Grid& grid = theGrid();
    raise(PyExc_IndexError, fmt::format("({}, {}) is not within the map's {} x {} cells{}", cell.x,
                                        cell.y, grid.width(), grid.height(),
                                        grid.contains(Point{cell.y, cell.x})
                                            ? "; a cell is (x, y), with its column first"
                                            : ""));
}

Node ownNodeOf(PyObject* object)
{
    const long id = PyLong_AsLong(object);
    if (id < long(theGrid().cellCount()) || id >= long(*sdk::detail::host.nodes->next_node))
        raiseExpected("a cell (x, y), or a node that was made for this search", object);
    return Node(id);
}

} // namespace

const Grid& theGrid()
{
    if (!currentGrid) [[unlikely]]
        raise(PyExc_RuntimeError, "there is no map until Pathscope prepares the plugin");
    return *currentGrid;
}

void setTheGrid(const PathscopeGrid& grid)
{
    currentGrid.emplace(grid);
    while (coordinates.size() < std::max(grid.width, grid.height))
        coordinates.push_back(toPython(coordinates.size()).release());
}

Cell Place::idOf(Point cell)
{
    // A move may be tried on to the border, but its first corner is noCell.
    const Grid& grid = theGrid();
    if (cell.x < -1 || cell.y < -1 || cell.x > grid.width() || cell.y > grid.height()
        || grid.cellAt(cell) == noCell)
        raiseOffMap(cell);
    return grid.cellAt(cell);
}

Point Convert<Point>::from(PyObject* object)
{
    if (PyTuple_CheckExact(object) && Py_SIZE(object) == 2) [[likely]]
        return wholePointOf(PyTuple_GetItem(object, 0), PyTuple_GetItem(object, 1), object);
    const auto [x, y] = itemsOf(object, "a cell (x, y)");
    return wholePointOf(x.get(), y.get(), object);
}

Object Convert<Point>::to(const Point& value)
{
    if (std::max(unsigned(value.x), unsigned(value.y)) < coordinates.size()) [[likely]]
        return Object::adopt(PyTuple_Pack(2, coordinates[value.x], coordinates[value.y]));
    return toPython(std::pair(value.x, value.y));
}

MapCell Convert<MapCell>::from(PyObject* object)
{
    const Point cell = python::from<Point>(object);
    const Grid& grid = theGrid();
    if (!grid.contains(cell))
        raiseOffMap(cell);
    return {grid.cellAt(cell)};
}

AnyNode Convert<AnyNode>::from(PyObject* object)
{
    if (object == Py_None)
        return {noNode};
    return {PyLong_CheckExact(object) ? ownNodeOf(object)
                                      : Place::idOf(python::from<Point>(object))};
}

Object Convert<AnyNode>::to(const AnyNode& value)
{
    if (value.id == noNode)
        return Object::share(Py_None);
    return value.id < theGrid().cellCount() ? toPython(theGrid().pointOf(value.id))
                                            : toPython(value.id);
}

KnownNode Convert<KnownNode>::from(PyObject* object)
{
    return {PyLong_CheckExact(object) ? ownNodeOf(object) : python::from<MapCell>(object).id};
}

Place Convert<Place>::from(PyObject* object)
{
    const auto [x, y] = itemsOf(object, "a point (x, y)");
    return {{python::from<double>(x), python::from<double>(y)},
            !PyIndex_Check(x.get()) || !PyIndex_Check(y.get())};
}

RealPoint Convert<RealPoint>::from(PyObject* object)
{
    return python::from<Place>(object).point;
}

Direction Convert<Direction>::from(PyObject* object)
{
    const int index = python::from<int>(object);
    if (index < 0 || index > PATHSCOPE_NORTH_WEST)
        raiseExpected("a Direction, from 0 to 7", object);
    return {index};
}

Key Convert<Key>::from(PyObject* object)
{
    if (!PyTuple_Check(object) && !PyList_Check(object))
        return {python::from<double>(object)};
    const auto [first, second] = itemsOf(object, "a key of one number or two");
    return {python::from<double>(first), python::from<double>(second)};
}

Object Convert<Key>::to(const Key& value)
{
    return toPython(std::pair(value.first, std::isnan(value.second) ? 0 : value.second));
}

Answer Convert<Answer>::from(PyObject* object)
{
    Answer answer;
    Object path = Object::share(object);
    if (PyObject_HasAttrString(object, "cost")) {
        answer.cost =
            python::from<std::optional<double>>(path.attribute("cost")).value_or(unstated);
        path = path.attribute("path");
    }
    const auto places =
        path.isNone() ? std::vector<Place>() : python::from<std::vector<Place>>(path);
    // A cell that is off the map has no id, and as a point it is still named rightly.
    const bool isReal = std::ranges::any_of(places, [](const Place& place) {
        return place.isReal || !theGrid().contains(place.point.rounded());
    });
    for (const Place& place : places) {
        if (isReal)
            answer.points.push_back(place.point);
        else
            answer.cells.push_back(Place::idOf(place.point.rounded()));
    }
    return answer;
}

Object Convert<Steps>::to(const Steps& steps)
{
    const Grid& grid = theGrid();
    Object list = Object::adopt(PyList_New(std::popcount(steps.directions)));
    for (Py_ssize_t index = 0; const Step step : steps)
        PyList_SetItem(list.get(), index++,
                       toPython(std::pair(grid.pointOf(step.to), step.cost)).release());
    return list;
}

Object pathToPython(const Path& path)
{
    std::vector<Point> cells;
    cells.reserve(path.size());
    for (const Cell cell : path)
        cells.push_back(theGrid().pointOf(cell));
    return toPython(cells);
}

} // namespace pathscope::python
