# SPDX-License-Identifier: MIT
# The build takes the names of arguments and the docstrings of the compiled module from this file.
from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, TypeVar

from ._description import Feature
from ._plugin import Answer, Cell, Key, Node, Path, Query, RealPoint

State = TypeVar("State", bound=Hashable)


def offset_of(direction: int) -> tuple[int, int]:
    """What a step in a Direction adds to x and y."""


def direction_of(offset: tuple[int, int]) -> int:
    """The Direction that has the signs of an offset, or -1 for no offset."""


def opposite(direction: int) -> int:
    """The Direction that leads back."""


class Grid:
    """The map: the steps from each cell, and a heuristic that suits its costs."""

    @property
    def width(self) -> int:
        """In cells."""

    @property
    def height(self) -> int:
        """In cells."""

    def contains(self, cell: Cell) -> bool:
        """Whether it is on the map, open or not. The other methods raise IndexError if not."""

    def has(self, feature: Feature) -> bool:
        """Whether this map and its rules have diagonals, corner cutting or weights."""

    def steps(self, cell: Cell) -> list[tuple[Cell, float]]:
        """The legal moves out of a cell, each as where it leads and what it costs."""

    def reverse_steps(self, cell: Cell) -> list[tuple[Cell, float]]:
        """The legal moves into a cell, each as where it comes from and what it costs."""

    def heuristic_to(self, target: Cell | None) -> Callable[[Cell], float]:
        """A function for h that is admissible and consistent on every map. For None, it is 0."""

    def moves(self, cell: Cell) -> int:
        """One bit for each Direction in which the cell may be left."""

    def can_move(self, cell: Cell, direction: int) -> bool:
        """Whether the cell may be left in that Direction."""

    def neighbour(self, cell: Cell, direction: int, distance: int = 1) -> Cell:
        """The cell that many steps away, whatever lies between, and even off the map."""

    def least_cost(self, direction: int) -> float:
        """The cheapest step in that Direction anywhere. On a uniform map, every such step."""

    def typical_cost(self) -> float:
        """The cost of an ordinary step."""

    def line_of_sight(self, start: Cell, end: Cell) -> bool:
        """Whether the line between two centres touches no wall, not even at a corner."""

    def distance(self, start: Cell, end: Cell) -> float:
        """The straight-line distance, in cells."""

    def segment_cost(self, start: RealPoint, end: RealPoint) -> float:
        """The length of a straight line, each piece times the weight of its cell.

        It is infinite if the line leaves the map, enters a wall or passes between two.
        """

    def ground_costs(self) -> memoryview:
        """What a unit of distance costs in each cell, as floats by [y, x]: inf in a wall.

        Like the other arrays it is read-only, and numpy.asarray() takes it without a copy.
        """

    def heights(self) -> memoryview:
        """Each cell's height in metres, as floats by [y, x]. It is 0 in a maze."""

    def all_moves(self) -> memoryview:
        """What moves() gives for each cell, as bytes by [y, x]."""


class Measure:
    """A named number of the run's, from Trace.measure(). It is 0 when each search begins."""

    def add(self, amount: float = 1) -> None:
        """Counts something."""

    def set(self, number: float) -> None:
        """Replaces the number."""

    def value(self) -> float:
        """The number as it stands."""


class Shape:
    """Something to draw: an outline that lasts until it is erased, unless it is told otherwise."""

    @staticmethod
    def line(points: Sequence[RealPoint]) -> Shape:
        """Through two or more points."""

    @staticmethod
    def arrow(start: RealPoint, end: RealPoint) -> Shape:
        """With its head at the end."""

    @staticmethod
    def polygon(corners: Sequence[RealPoint]) -> Shape:
        """With three or more corners."""

    @staticmethod
    def circle(centre: RealPoint, radius: float) -> Shape:
        """The radius is in cells."""

    @staticmethod
    def rectangle(corner: RealPoint, opposite: RealPoint) -> Shape:
        """Between two opposite corners."""

    @staticmethod
    def around(first: Cell, last: Cell) -> Shape:
        """The rectangle around all the cells from a top left one to a bottom right one."""

    @staticmethod
    def text(centre: RealPoint, words: str) -> Shape:
        """Words that are centred on a point."""

    def filled(self) -> Shape:
        """The same shape, filled in."""

    def for_iteration(self) -> Shape:
        """The same shape, which is gone when the next iteration begins."""

    def while_current(self, node: Node) -> Shape:
        """The same shape, which shows only while that node is the one being expanded."""


class Trace:
    """Reports a search's events. Each remembers the line that reported it."""

    def is_recording(self) -> bool:
        """False in timed runs. Ask before doing work that only the studio would see."""

    def generate(self, node: Node, parent: Node | None, g: float, h: float = 0) -> None:
        """The node joins the frontier, or is improved. The start's parent is None."""

    def expand(self, node: Node, g: float) -> None:
        """The node leaves the frontier, which begins an iteration."""

    def generate_backward(self, node: Node, parent: Node | None, g: float, h: float = 0) -> None:
        """As generate(), in a search from the goal."""

    def expand_backward(self, node: Node, g: float) -> None:
        """As expand(), in a search from the goal."""

    def push_path(self, node: Node, parent: Node | None, g: float, h: float = 0) -> None:
        """A walk steps on to the node, which begins an iteration."""

    def pop_path(self, node: Node, forget: bool = False) -> None:
        """The walk steps back off it. It stays marked as visited, unless it is forgotten."""

    def refuse(self, node: Node, source: Node) -> None:
        """A move was tried and is not allowed, which begins an iteration."""

    def solution(self, answer: Sequence[RealPoint] | Answer, bound: float | None = None) -> None:
        """A path so far, which costs at most `bound` times the cheapest.

        It is timed and drawn, and if the search is stopped, the best one stands.
        """

    def solution_at(self, node: Node, cost: float) -> None:
        """The parents of this node make a solution. It is only drawn."""

    def reset(self, block_size: int = 1) -> None:
        """Clears the picture. Above 1, each cell stands for the block whose top left it is."""

    def note(self, text: str, node: Node | None = None) -> None:
        """A mark on the timeline."""

    def paint(self, layer: str, cell: Cell, value: float = 1) -> None:
        """Gives a cell a value in a named layer. NaN erases it."""

    def node(self, place: RealPoint | None = None, label: str = "") -> int:
        """A new node: in a cell, at a point that has a float in it, or only in the tree."""

    def set(self, field: str, node: Node, value: float | str) -> None:
        """Gives a node a named value."""

    def key(self, node: Node, key: Key) -> None:
        """The node joins the frontier with this key, or moves in it."""

    def key_backward(self, node: Node, key: Key) -> None:
        """As key(), in a search from the goal."""

    def remove(self, node: Node) -> None:
        """The node leaves the frontier unexpanded."""

    def remove_backward(self, node: Node) -> None:
        """As remove(), in a search from the goal."""

    def rewire(self, node: Node, parent: Node, g: float, h: float = 0) -> None:
        """The node takes another parent and g, and is not on the frontier afterwards."""

    def link(self, node: Node, source: Node, cost: float) -> None:
        """A step from `source` to the node exists, whether or not it is taken."""

    def draw(self, layer: str, shape: Shape) -> int:
        """Draws in a named layer, and returns the number that erase() takes."""

    def erase(self, shape_or_layer: int | str) -> None:
        """Erases one shape, or all that a layer has so far."""

    def measure(self, name: str) -> Measure:
        """A number that the run's results include. It may be kept from one search to the next."""


class NodeTable:
    """The g and the parent of each cell, and whether it is closed. Make one per map."""

    def __init__(self, grid: Grid, /) -> None: ...

    def clear(self) -> None:
        """Costs only as much as the last search touched."""

    def g(self, cell: Cell) -> float:
        """Infinite for a cell that has not been reached."""

    def parent(self, cell: Cell) -> Cell | None:
        """None for the start, and for a cell that has not been reached."""

    def is_reached(self, cell: Cell) -> bool:
        """Whether it has a g."""

    def is_closed(self, cell: Cell) -> bool:
        """Whether it has been closed since it was last reached."""

    def reach(self, cell: Cell, g: float, parent: Cell | None = None) -> None:
        """Records a way to the cell, whatever was known. This reopens a closed cell."""

    def improve(self, cell: Cell, g: float, parent: Cell | None) -> bool:
        """Records the way if it is cheaper than the known one and the cell is not closed."""

    def improving(self, cell: Cell, g: float, reverse: bool = False) -> list[tuple[Cell, float]]:
        """Those of Grid.steps(), or of reverse_steps(), for which improve() would succeed."""

    def close(self, cell: Cell) -> None:
        """Marks it as expanded."""

    def path_to(self, cell: Cell) -> Path:
        """From the start, by parents. It is empty for a cell that has not been reached."""


class StateTable(Generic[State]):
    """What NodeTable is for cells, for any hashable states. Clear it for each search."""

    def __init__(self) -> None: ...

    def __len__(self) -> int: ...

    def clear(self) -> None:
        """Forgets every state."""

    def node_of(self, state: State, place: RealPoint | None = None, label: str = "") -> int:
        """The node of a state. When it is first met, it gets one as from Trace.node()."""

    def find(self, state: State) -> int | None:
        """None for a state that has not been met."""

    def state(self, node: int) -> State:
        """The reverse of node_of()."""

    def g(self, node: int) -> float:
        """Infinite for a node that has not been reached."""

    def parent(self, node: int) -> int | None:
        """None for the start."""

    def is_reached(self, node: int) -> bool:
        """Whether it has a g."""

    def is_closed(self, node: int) -> bool:
        """Whether it has been closed since it was last reached."""

    def reach(self, node: int, g: float, parent: int | None = None) -> None:
        """Records a way to the node, whatever was known. This reopens a closed node."""

    def improve(self, node: int, g: float, parent: int | None) -> bool:
        """Records the way if it is cheaper than the known one and the node is not closed."""

    def close(self, node: int) -> None:
        """Marks it as expanded."""

    def path_to(self, node: int) -> list[State]:
        """The states from the start, by parents."""


Item = TypeVar("Item", Cell, int)


class OpenList(Generic[Item]):
    """A priority queue of cells or nodes. To improve one, push it again."""

    def __init__(self, grid: Grid, /) -> None: ...

    def clear(self) -> None:
        """Empties it."""

    def push(self, node: Item, g: float, h: float) -> None:
        """Orders by g + h, and ties by the smaller h."""

    def push_key(self, node: Item, key: float, tie: float = 0) -> None:
        """Orders by the key, and ties by the smaller `tie`, which is 0 or more."""

    def pop_and_close(self, table: NodeTable | StateTable[Any]) -> Item | None:
        """Removes the least that is not closed, and closes it. None if there is none."""

    def pop(self, is_stale: Callable[[Item, float], bool] | None = None
            ) -> tuple[Item, float] | None:
        """Removes the least, with its key. Those that are stale are dropped on the way."""

    def peek(self, is_stale: Callable[[Item, float], bool] | None = None
             ) -> tuple[Item, float] | None:
        """As pop(), but it stays."""


class KeyedList(Generic[Item]):
    """A priority queue that holds each cell or node once. They may change their keys, or leave."""

    def __init__(self) -> None: ...

    def __len__(self) -> int: ...

    def __contains__(self, node: Item) -> bool: ...

    def clear(self) -> None:
        """Empties it."""

    def push(self, node: Item, key: Key) -> None:
        """Adds the node, or moves it up or down to its new key."""

    def pop(self) -> Item | None:
        """Removes top(), and returns it."""

    def top(self) -> Item | None:
        """The node of least key, or None if there is none."""

    def top_key(self) -> tuple[float, float]:
        """Infinite if there is none. A key of one number has 0 as its second."""

    def key(self, node: Item) -> tuple[float, float]:
        """Infinite for a node that is not in the list."""

    def remove(self, node: Item) -> bool:
        """Returns whether it was in the list."""

    def rekey(self, key_of: Callable[[Item], Key]) -> None:
        """Gives every node a new key, in linear time."""

    def entries(self) -> list[tuple[Item, tuple[float, float]]]:
        """Each node with its key, in no order."""


class BestFirst:
    """A* ready made, for plugins whose idea lies in the heuristic."""

    def __init__(self, grid: Grid, /) -> None: ...

    def search(self, query: Query, trace: Trace, heuristic: Callable[[Cell], float]) -> Path:
        """A cell whose h is infinite is left out. Ties go to the smaller h."""

    def nodes(self) -> NodeTable:
        """A copy of the table, as the last search left it."""


class DistanceTable:
    """The least number of steps from every cell to one goal."""

    def __init__(self, grid: Grid, goal: Cell, /) -> None: ...

    def distance(self, cell: Cell) -> int:
        """NEVER if the goal cannot be reached from there."""


class ReservationTable:
    """Where and when an agent may not be. The time of a move is that of its arrival."""

    def __init__(self, grid: Grid, /) -> None: ...

    def clear(self) -> None:
        """Frees every cell."""

    def reserve(self, path: Path) -> None:
        """Keeps others from meeting an agent on this path, or on its last cell ever after."""

    def block(self, cell: Cell, time: int) -> None:
        """Takes one cell at one time."""

    def block_move(self, source: Cell, to: Cell, time: int) -> None:
        """Forbids one move at one time."""

    def is_free(self, cell: Cell, time: int) -> bool:
        """Whether an agent may be there then."""

    def can_move(self, source: Cell, to: Cell, time: int) -> bool:
        """Whether `to` is free then, and the move is not blocked. A wait has one cell twice."""

    def safe_intervals(self, cell: Cell) -> list[tuple[int, int]]:
        """The first and last time of each stretch in which it is free. The last may be NEVER."""

    def free_from(self, cell: Cell) -> int:
        """The time from which an agent may stay in the cell for good, or NEVER."""


def serve(driver: object, requests: int, replies: int) -> bool:
    """Answers the studio through two descriptors, and returns whether all went well."""


def debug(driver: object, job: str) -> str:
    """Does the job that a file holds, with no studio, and returns any failure."""


def add_source(path: str, text: bytes) -> None:
    """Hands a file to the studio, so that events may name its lines."""


def report_printed(text: str) -> bool:
    """Returns whether the text was recorded."""


def report_return(path: str, line: int) -> None:
    """Names the line from which the search has returned."""


def report_failure(text: str, path: str, line: int) -> None:
    """Leaves a note from that line."""
