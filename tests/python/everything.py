"""Calls all of the Python SDK from inside a search, and asserts what comes back."""
import inspect
import math
import sys
from collections.abc import Callable
from typing import Any

import pathscope as ps


def raises(kind: type[BaseException], call: Callable[..., object], *arguments: Any) -> bool:
    try:
        call(*arguments)
    except kind:
        return True
    return False


class Everything(ps.Plugin):
    """It expects this map, with 8 moves:

        ^.3.
        .#..
        ...$
    """

    description = ps.Description(
        traits=ps.Trait.OWN_COSTS,
        parameters=[ps.number("size", "Size", 1.5, 0, 9), ps.choice("kind", "Kind", ["a", "b"]),
                    ps.toggle("loud", "Loud"), ps.seed("seed", "Seed")])

    def __init__(self, grid: ps.Grid, setup: ps.Setup) -> None:
        values = [setup.value(name) for name in ("size", "kind", "loud", "seed")]
        assert repr(values) == "[1.5, 'b', True, 1]", values
        assert raises(KeyError, setup.value, "other")
        self.calls = setup.trace.measure("calls")
        self.calls.set(2)

    def try_grid(self) -> None:
        grid = self.grid
        assert (grid.width, grid.height) == (4, 3)
        assert grid.contains((1, 1)) and not grid.contains((4, 0))
        assert grid.has(ps.Feature.WEIGHTS) and not grid.has(ps.Feature.CORNER_CUTTING)
        assert grid.steps((1, 0)) == [((2, 0), 2), ((0, 0), 1)] == grid.reverse_steps((1, 0))
        assert grid.moves((0, 0)) == 1 << ps.Direction.EAST | 1 << ps.Direction.SOUTH
        assert not grid.can_move((0, 0), ps.Direction.SOUTH_EAST)
        assert grid.neighbour((0, 0), ps.Direction.WEST, distance=3) == (-3, 0)
        assert ps.offset_of(ps.opposite(ps.direction_of((5, -2)))) == (-1, 1)
        assert grid.least_cost(ps.Direction.EAST) == 1 and grid.typical_cost() >= 1
        assert math.isclose(grid.heuristic_to((3, 2))((0, 0)), 1 + 2 * math.sqrt(2))
        assert grid.heuristic_to(None)((0, 0)) == 0
        assert grid.line_of_sight((0, 2), (3, 2)) and not grid.line_of_sight((0, 0), (2, 2))
        assert grid.distance((0, 0), (0, 2)) == 2
        assert math.isclose(grid.segment_cost((0.25, 0), (3, 0)), 4.75)
        assert grid.ground_costs().tolist()[:2] == [[1, 1, 3, 1], [1, math.inf, 1, 1]]
        assert grid.heights().shape == (3, 4) and grid.heights().readonly
        assert grid.all_moves()[2, 3] == grid.moves((3, 2))  # type: ignore[call-overload]
        assert raises(IndexError, grid.steps, (4, 0)) and raises(IndexError, grid.steps, (0, -9**9))
        for wrong in (None, 7, "ab", (1,), (1.0, 0), (1, 2, 3)):
            assert raises(TypeError, grid.steps, wrong), wrong
        assert raises(TypeError, grid.steps) and raises(TypeError, grid.can_move, (0, 0), 8)
        assert raises(TypeError, ps.Grid) and raises(TypeError, ps.NodeTable, 3)

    def try_tables(self, query: ps.Query, trace: ps.Trace) -> None:
        nodes = ps.NodeTable(self.grid)
        assert nodes.g((1, 0)) == math.inf and nodes.path_to((1, 0)) == []
        nodes.reach((0, 0), 0)
        assert nodes.improve((1, 0), g=1, parent=(0, 0)) and not nodes.improve((1, 0), 2, None)
        assert nodes.improving((0, 0), 0) == [((0, 1), 1)]
        assert nodes.path_to((1, 0)) == [(0, 0), (1, 0)] and nodes.parent((0, 0)) is None
        assert raises(ValueError, nodes.reach, (0, 0), math.nan)

        waiting: ps.OpenList[ps.Cell] = ps.OpenList(self.grid)
        waiting.push((1, 0), 1, 5)
        waiting.push_key((0, 0), 6, tie=1)
        assert waiting.peek() == ((0, 0), 6) and waiting.pop_and_close(nodes) == (0, 0)
        assert nodes.is_closed((0, 0)) and waiting.pop(lambda cell, key: key > 5) is None

        states: ps.StateTable[tuple[str, int]] = ps.StateTable()
        first, other = states.node_of(("a", 1), (0, 0), "a"), trace.node()
        second = states.node_of(("b", 2))
        assert states.node_of(("a", 1)) == first and states.find(("c", 3)) is None
        states.reach(first, 0)
        states.reach(second, 4, first)
        assert states.path_to(second) == [("a", 1), ("b", 2)] and len(states) == 2
        assert raises(KeyError, states.g, other) and raises(KeyError, nodes.g, first)
        assert raises(TypeError, states.node_of, []) and raises(TypeError, trace.remove, second + 1)

        keyed: ps.KeyedList[int] = ps.KeyedList()
        for node, key in ((first, (1, 2)), (second, (1, 1)), (other, (0, 0))):
            keyed.push(node, key)
        assert keyed.remove(other) and other not in keyed and keyed.top() == second
        keyed.rekey(states.g)
        assert keyed.top_key() == (0, 0) and sorted(keyed.entries())[1] == (second, (4, 0))
        assert [keyed.pop(), keyed.pop(), keyed.pop()] == [first, second, None] and not keyed

        ready = ps.BestFirst(self.grid)
        assert len(ready.search(query, trace, self.grid.heuristic_to(query.goal))) == 6
        assert ready.nodes().g((3, 2)) == 5
        trace.reset()

    def try_events(self, trace: ps.Trace) -> None:
        """The test compares these with the log."""
        trace.note("begin")
        point, label = trace.node((0.5, 2)), trace.node(label="far")
        trace.generate((0, 0), None, 0, h=4)
        trace.expand([0, 0], 0)  # type: ignore[arg-type]
        trace.generate_backward((3, 2), None, 0)
        trace.expand_backward((3, 2), 0)
        trace.push_path((0, 1), (0, 0), 1)
        trace.pop_path((0, 1), forget=True)
        trace.refuse((1, 1), (0, 0))
        trace.rewire(point, (0, 0), 2.5)
        trace.key(label, (1, 2))
        trace.key_backward(label, 3)
        trace.remove_backward(label)
        trace.link(label, point, 7)
        trace.set("mood", label, "glad")
        trace.set("age", (0, 0), 3)
        trace.paint("scent", (2, 2), 0.5)
        shapes = [
            ps.Shape.line([(0, 0), (1, 1), (2, 0)]), ps.Shape.arrow((0, 0), (1, 1)),
            ps.Shape.polygon([(0, 0), (1, 1), (2, 0)]).filled(), ps.Shape.circle((1, 1), 2),
            ps.Shape.rectangle((0, 0), (1, 1)).for_iteration(), ps.Shape.around((0, 0), (1, 1)),
            ps.Shape.text((1, 1), "hi").while_current(label)]
        trace.erase([trace.draw("ink", shape) for shape in shapes][0])
        trace.erase("ink")
        trace.solution_at((3, 2), 5)

    def search(self, query: ps.Query, trace: ps.Trace) -> ps.Answer:
        self.try_grid()
        self.try_tables(query, trace)
        self.try_events(trace)
        self.calls.add()
        self.calls.add(0.5)
        assert self.calls.value() == 1.5
        assert str(inspect.signature(trace.generate)) == "(node, parent, g, h=0)"
        assert "numpy" not in sys.modules
        trace.solution([(0, 0), (0, 2), (3.0, 2)], bound=2)
        return ps.Answer([(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2)], 4.25)
