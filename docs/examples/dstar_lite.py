"""D* Lite as Koenig and Likhachev first wrote it, with nothing optimised."""
from collections import defaultdict
from math import inf

from pathscope import (
    Cell, Changes, Description, Feature, KeyedList, Path, Plugin, Query, Trace, Trait)


class DStarLite(Plugin):
    """Searches from the goal to a robot, and repairs the search when the map changes."""

    description = Description(
        id="my-dstar-lite", name="My D* Lite", traits=Trait.OPTIMAL,
        features=Feature.ALL_FEATURES & ~Feature.FLOOD)
    goal: Cell | None = None
    is_updated = False

    def start_over(self, start: Cell, goal: Cell, trace: Trace) -> None:
        self.start, self.goal, self.km = start, goal, 0.0
        self.h = self.grid.heuristic_to(start)
        self.g: dict[Cell, float] = defaultdict(lambda: inf)
        self.rhs: dict[Cell, float] = defaultdict(lambda: inf)
        self.queue: KeyedList[Cell] = KeyedList()
        trace.reset()
        self.update_vertex(goal, trace)

    def key(self, cell: Cell) -> tuple[float, float]:
        least = min(self.g[cell], self.rhs[cell])
        return least + self.h(cell) + self.km, least

    def best_step(self, cell: Cell) -> tuple[float, Cell | None]:
        return min(((cost + self.g[to], to) for to, cost in self.grid.steps(cell)),
                   default=(inf, None))

    def update_vertex(self, cell: Cell, trace: Trace) -> None:
        rhs, parent = (0, None) if cell == self.goal else self.best_step(cell)
        is_new = rhs != self.rhs[cell]
        if is_new:
            self.rhs[cell] = rhs
            trace.generate_backward(cell, parent if rhs < inf else None, rhs, self.h(cell))
            trace.set("rhs", cell, rhs)
        if self.g[cell] != rhs:
            self.queue.push(cell, self.key(cell))
            trace.key_backward(cell, self.key(cell))
        elif self.queue.remove(cell) or is_new:
            trace.remove_backward(cell)

    def update(self, changes: Changes, trace: Trace) -> None:
        self.is_updated = changes.goal == self.goal
        if self.is_updated:
            self.km += self.h(changes.start)
            self.start, self.h = changes.start, self.grid.heuristic_to(changes.start)
            for cell in changes.affected:
                self.update_vertex(cell, trace)

    def search(self, query: Query, trace: Trace) -> Path:
        assert query.goal is not None
        if not self.is_updated:
            self.start_over(query.start, query.goal, trace)
        self.is_updated = False
        g, rhs, start = self.g, self.rhs, self.start
        while self.queue.top_key() < self.key(start) or g[start] != rhs[start]:
            old_key, cell = self.queue.top_key(), self.queue.pop()
            assert cell is not None
            if old_key >= self.key(cell):
                g[cell] = rhs[cell] if g[cell] > rhs[cell] else inf
                trace.expand_backward(cell, g[cell])
                trace.set("settled g", cell, g[cell])
                for source, _ in self.grid.reverse_steps(cell):
                    self.update_vertex(source, trace)
            self.update_vertex(cell, trace)

        path = [start] if g[start] < inf else []
        while path and path[-1] != query.goal and (step := self.best_step(path[-1])[1]):
            path.append(step)
        return path
