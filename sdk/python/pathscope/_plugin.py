# SPDX-License-Identifier: MIT
"""The class that a plugin derives from, and what it is given and returns."""
from __future__ import annotations

from ._description import Description, Parameter, Trait
from ._native import Grid, Trace

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

Cell = tuple[int, int]
# A cell's x and y are the coordinates of its centre, so it reaches 0.5 to each side.
RealPoint = tuple[float, float]
# A cell, or the number that Trace.node() returns.
Node = Cell | int
# The least leaves the open list first. A second number breaks ties.
Key = float | tuple[float, float]
# From start to goal, both included.
Path = list[Cell]
# For each agent, its cell at each time, up to its arrival or beyond.
Plan = list[Path]

# Later than any time.
NEVER = 1 << 30


class Query:
    """What to search for. In a flood, the goal is None."""

    def __init__(self, start: Cell, goal: Cell | None) -> None:
        self.start = start
        self.goal = goal

    def __repr__(self) -> str:
        return f"Query(start={self.start}, goal={self.goal})"


class Agent:
    """One of those that a plugin's search_agents() is given."""

    def __init__(self, start: Cell, goal: Cell) -> None:
        self.start = start
        self.goal = goal

    def __repr__(self) -> str:
        return f"Agent(start={self.start}, goal={self.goal})"


def cell_at_time(path: Path, time: int) -> Cell:
    """Where an agent is at a time. After the end of its path, it stays."""
    return path[min(time, len(path) - 1)]


class Changes:
    """What a plugin's update() is told before each search on a changing map.

    `cells` have become walls, or open, or cost something else. `affected` are those and their
    neighbours: the two ends of every step that may have changed. The grid has changed already.
    """

    def __init__(self, start: Cell, goal: Cell, cells: list[Cell], affected: list[Cell]) -> None:
        self.start = start
        self.goal = goal
        self.cells = cells
        self.affected = affected


class Answer:
    """A path with what it costs, for a search with Trait.OWN_COSTS.

    A path in which any coordinate is a float goes through real points, and not from cell to cell.
    """

    def __init__(self, path: Sequence[RealPoint], cost: float | None = None) -> None:
        self.path = path
        self.cost = cost


class Setup:
    """The user's parameter values, and the traits that hold under them, which may be changed.

    `trace` takes the nodes, shapes, paint, fields, links and measures of preparing.
    """

    def __init__(self, description: Description, values: list[float], trace: Trace) -> None:
        self.description = description
        self.traits: Trait = description.traits
        self.trace = trace
        self._values = values

    def value(self, id: str) -> Any:
        """A float, the name of a choice, a bool or a seed."""
        for parameter, value in zip(self.description.parameters, self._values):
            if parameter.id != id:
                continue
            if parameter.kind == Parameter.CHOICE:
                return parameter.choices[int(value)]
            if parameter.kind == Parameter.SWITCH:
                return bool(value)
            return int(value) if parameter.kind == Parameter.SEED else value
        raise KeyError(f"no parameter is called {id}")


class SearchesAfresh:
    """A further base for a plugin that works nothing out from the map in advance.

    It then need not be prepared again after each change.
    """

    def update(self, changes: Changes, trace: Trace) -> None:
        trace.reset()


class Plugin:
    """Derive from this, and write search(). If a file has several such classes, the last counts.

    To keep its state while a robot's map changes, write update(self, changes, trace) too.
    For many agents, write search_agents(self, agents, trace), which returns a Plan or None.
    """

    description = Description()
    grid: Grid
    setup: Setup

    def __init__(self, grid: Grid, setup: Setup) -> None:
        """Runs once per map, and is timed apart from the searches.

        self.grid and self.setup are there already, so an override need not call this.
        """

    def search(self, query: Query, trace: Trace) -> Sequence[RealPoint] | Answer | None:
        """Runs once per query. An empty path, or None, means that there is none."""
        raise NotImplementedError(f"{type(self).__name__} has no search(self, query, trace)")
