"""A* with nothing but heapq, dictionaries and tuples, and a weight on its heuristic."""
import heapq

from pathscope import (
    A_STAR_TRAITS, Cell, Description, Grid, Path, Plugin, Query, Setup, Trace, Trait, number)


class HeapAStar(Plugin):
    """A* on Python's own containers."""

    description = Description(
        id="heap-astar", name="A* with heapq", traits=A_STAR_TRAITS,
        parameters=[number("weight", "Heuristic weight", 1, 0, 10)])

    def __init__(self, grid: Grid, setup: Setup) -> None:
        self.weight: float = setup.value("weight")
        if self.weight > 1:
            setup.traits &= ~(Trait.OPTIMAL | Trait.ADMISSIBLE | Trait.CONSISTENT)

    def search(self, query: Query, trace: Trace) -> Path:
        heuristic = self.grid.heuristic_to(query.goal)
        best: dict[Cell, float] = {}
        parents: dict[Cell, Cell | None] = {}
        closed: set[Cell] = set()
        heap: list[tuple[float, float, Cell]] = []

        def reach(cell: Cell, parent: Cell | None, g: float) -> None:
            h = self.weight * heuristic(cell)
            best[cell], parents[cell] = g, parent
            heapq.heappush(heap, (g + h, h, cell))
            trace.generate(cell, parent, g, h)

        reach(query.start, None, 0)
        while heap:
            _, _, cell = heapq.heappop(heap)
            if cell in closed:
                continue
            closed.add(cell)
            g = best[cell]
            trace.expand(cell, g)
            if cell == query.goal:
                path = [cell]
                while parent := parents[path[-1]]:
                    path.append(parent)
                return path[::-1]
            for neighbour, cost in self.grid.steps(cell):
                if neighbour not in closed and g + cost < best.get(neighbour, float("inf")):
                    reach(neighbour, cell, g + cost)
        return []
