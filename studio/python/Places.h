// SPDX-License-Identifier: MIT
// Cells, nodes and points as Python has them: a cell is a tuple (x, y), a node of one's own a
// number, and neither is None.
#pragma once

#include "python/Convert.h"

#include <pathscope/sdk.hpp>

namespace pathscope::python {

using namespace graph;

/// The one map of this process. Before there is one, it raises an error.
const Grid& theGrid();
void setTheGrid(const PathscopeGrid& grid);

/// Must be on the map.
struct MapCell
{
    Cell id;
    operator Cell() const { return id; } // NOLINT(*-explicit-*): the SDK takes the id
};

/// A cell of the map or of its border, where the checks will find it; a node of one's own; or None.
struct AnyNode
{
    Node id;
    operator Node() const { return id; } // NOLINT(*-explicit-*)
};

/// A cell of the map, or a node of one's own.
struct KnownNode
{
    Node id;
    operator Node() const { return id; } // NOLINT(*-explicit-*)
};

/// Whole numbers make a cell, and a float a real point.
struct Place
{
    RealPoint point;
    bool isReal = false;

    /// Calls `use` with the cell's id or with the point.
    auto visit(auto use) const { return isReal ? use(point) : use(idOf(point.rounded())); }
    /// Raises an error beyond the border.
    static Cell idOf(Point cell);
};

struct Direction
{
    int index;
};

#define PATHSCOPE_CONVERTS(Type)                                                                   \
    template <>                                                                                    \
    struct Convert<Type>                                                                           \
    {                                                                                              \
        static Type from(PyObject* object);                                                        \
        static Object to(const Type& value);                                                       \
    }

PATHSCOPE_CONVERTS(Point);
PATHSCOPE_CONVERTS(AnyNode);
PATHSCOPE_CONVERTS(Key);

#undef PATHSCOPE_CONVERTS

#define PATHSCOPE_TAKES(Type)                                                                      \
    template <>                                                                                    \
    struct Convert<Type>                                                                           \
    {                                                                                              \
        static Type from(PyObject* object);                                                        \
    }

PATHSCOPE_TAKES(MapCell);
PATHSCOPE_TAKES(KnownNode);
PATHSCOPE_TAKES(Place);
PATHSCOPE_TAKES(RealPoint);
PATHSCOPE_TAKES(Direction);
/// From a path, from pathscope.Answer, or from None.
PATHSCOPE_TAKES(Answer);

#undef PATHSCOPE_TAKES

/// A list of (cell, cost).
template <>
struct Convert<Steps>
{
    static Object to(const Steps& steps);
};

/// A list of cells.
Object pathToPython(const Path& path);

} // namespace pathscope::python
