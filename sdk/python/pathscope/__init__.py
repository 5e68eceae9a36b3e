# SPDX-License-Identifier: MIT
"""Write a path-finding algorithm that Pathscope runs, draws, checks and times.

A plugin is a file with a subclass of Plugin. A cell is a tuple (x, y), counted from the top left.
The tables and lists are those of the C++ SDK, but heapq and dictionaries will do as well.
"""
from ._description import (
    A_STAR_TRAITS, Description, Direction, Feature, Parameter, Trait, choice, number, seed, toggle)
from ._native import (
    BestFirst, DistanceTable, Grid, KeyedList, Measure, NodeTable, OpenList, ReservationTable,
    Shape, StateTable, Trace, direction_of, offset_of, opposite)
from ._plugin import (
    NEVER, Agent, Answer, Cell, Changes, Key, Node, Plan, Plugin, Query, RealPoint, SearchesAfresh,
    Setup, cell_at_time)
from ._plugin import Path as Path  # noqa: F401  # Not in __all__, where it would hide pathlib's.

__all__ = [
    "A_STAR_TRAITS", "Agent", "Answer", "BestFirst", "Cell", "Changes", "Description", "Direction",
    "DistanceTable", "Feature", "Grid", "Key", "KeyedList", "Measure", "NEVER", "Node", "NodeTable",
    "OpenList", "Parameter", "Plan", "Plugin", "Query", "RealPoint", "ReservationTable",
    "SearchesAfresh", "Setup", "Shape", "StateTable", "Trace", "Trait", "cell_at_time", "choice",
    "direction_of", "number", "offset_of", "opposite", "seed", "toggle",
]
