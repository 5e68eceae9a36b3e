# SPDX-License-Identifier: MIT
"""What a plugin says about itself.

These are plain classes, because importing dataclasses would double the time to start a search.
"""
import enum


class Direction(enum.IntEnum):
    """The eight moves. North is towards row 0."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3
    NORTH_EAST = 4
    SOUTH_EAST = 5
    SOUTH_WEST = 6
    NORTH_WEST = 7


class Feature(enum.IntFlag):
    """What a job may ask of a plugin. It is never given one that it does not support."""

    DIAGONALS = 1 << 0
    CORNER_CUTTING = 1 << 1
    WEIGHTS = 1 << 2  # costs or moves depend on the place or the direction
    FLOOD = 1 << 3  # a query without a goal
    ALL_FEATURES = 15
    NEEDS_DIAGONALS = 1 << 16  # it is never given a map with 4 moves
    NEEDS_AGENTS = 1 << 17  # set for a plugin that has search_agents() and no search()


class Trait(enum.IntFlag):
    """What a plugin declares about its search. The checks hold it to these, and to no others."""

    OPTIMAL = 1 << 0  # its path is a cheapest one
    ADMISSIBLE = 1 << 1  # h never exceeds the true cost that remains
    CONSISTENT = 1 << 2  # h never drops by more than the cost of the step
    ORDER_BY_F = 1 << 3  # it expands a frontier node of least g + h
    ORDER_BY_H = 1 << 4  # it expands a frontier node of least h
    EXPANDS_ONCE = 1 << 5  # no node is expanded twice between resets
    JUMPS = 1 << 6  # a link may be a diagonal run, then a straight one
    ANY_ANGLE = 1 << 7  # a parent may be any cell in line of sight
    IGNORES_COSTS = 1 << 8  # g counts steps
    ORDER_BY_KEY = 1 << 9  # it expands a frontier node of least reported key
    OWN_COSTS = 1 << 10  # steps cost what it says, and it may forbid legal ones
    WAITS = 1 << 11  # a link may stay in its cell, for 1, and it may forbid moves
    SHORTCUTS = 1 << 12  # a link may join any cells, for their distance or more
    INCOMPLETE = 1 << 13  # it may miss a path that exists
    REAL_TIME = 1 << 14  # for a robot, its path may end short of the goal


A_STAR_TRAITS = (
    Trait.OPTIMAL | Trait.ADMISSIBLE | Trait.CONSISTENT | Trait.ORDER_BY_F | Trait.EXPANDS_ONCE)


class Parameter:
    """A field in the Search panel, and a name for --set. Make one with number() and the like."""

    NUMBER, CHOICE, SWITCH, SEED = range(4)

    def __init__(self, kind: int, id: str, label: str, value: float, least: float = 0,
                 most: float = 0, choices: tuple[str, ...] = ()) -> None:
        self.kind = kind
        self.id = id
        self.label = label
        self.value = value
        self.least = least
        self.most = most
        self.choices = choices


def number(id: str, label: str, value: float, least: float, most: float) -> Parameter:
    """A number within limits. Setup.value() gives a float."""
    return Parameter(Parameter.NUMBER, id, label, value, least, most)


def choice(id: str, label: str, choices: list[str] | tuple[str, ...]) -> Parameter:
    """One of some names, of which the first is the default. Setup.value() gives the name."""
    if isinstance(choices, str) or not choices or any(not name or "|" in name for name in choices):
        raise ValueError(f"the choices of {id} must be a list of names without '|'")
    return Parameter(Parameter.CHOICE, id, label, 0, choices=tuple(choices))


def toggle(id: str, label: str, on: bool = False) -> Parameter:
    """A switch. Setup.value() gives a bool."""
    return Parameter(Parameter.SWITCH, id, label, int(on), 0, 1)


def seed(id: str, label: str) -> Parameter:
    """A whole number below 2**31, with a button for another. Setup.value() gives an int."""
    return Parameter(Parameter.SEED, id, label, 1)


class Description:
    """All of it may be left out.

    The id is then the name of the file, or of the folder of a plugin.py. The name is the id, and
    the summary is the docstring of the class. A line of the pseudocode may end in cues, such as
    "@expand", which say when it is lit.
    """

    def __init__(self, *, id: str = "", name: str = "", summary: str = "",
                 features: Feature = Feature.ALL_FEATURES, traits: Trait = Trait(0),
                 parameters: list[Parameter] | tuple[Parameter, ...] = (),
                 pseudocode: str = "") -> None:
        self.id = id
        self.name = name
        self.summary = summary
        self.features = features
        self.traits = traits
        self.parameters = tuple(parameters)
        self.pseudocode = pseudocode
