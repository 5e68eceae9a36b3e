"""A probabilistic roadmap: nodes at real coordinates, shapes in layers, fields and measures."""
import math
import random

from pathscope import (
    Description, Feature, Grid, KeyedList, Plugin, Query, RealPoint, Setup, Shape, StateTable,
    Trace, Trait, number, seed)


class Roadmap(Plugin):
    """Scatters points, joins those that see each other nearby, and runs A* over them."""

    description = Description(
        id="roadmap", name="Probabilistic roadmap",
        features=Feature.DIAGONALS | Feature.CORNER_CUTTING,
        traits=Trait.ORDER_BY_KEY | Trait.CONSISTENT | Trait.EXPANDS_ONCE | Trait.INCOMPLETE,
        parameters=[number("points", "Points", 300, 0, 5000),
                    number("reach", "Longest edge", 7, 1, 100), seed("seed", "Seed")])

    def __init__(self, grid: Grid, setup: Setup) -> None:
        """What is drawn here is there from iteration 0."""
        self.reach: float = setup.value("reach")
        self.edges: dict[RealPoint, list[RealPoint]] = {}
        edge_count = setup.trace.measure("edges")
        chance = random.Random(setup.value("seed"))
        for _ in range(int(setup.value("points"))):
            point = chance.uniform(0, grid.width - 1), chance.uniform(0, grid.height - 1)
            if grid.segment_cost(point, point) == math.inf:
                continue
            self.edges[point] = self.in_sight(point)
            for other in self.edges[point]:
                self.edges[other].append(point)
                setup.trace.draw("Roadmap", Shape.line([point, other]))
                edge_count.add()

    def in_sight(self, point: RealPoint) -> list[RealPoint]:
        return [other for other in self.edges if self.sees(point, other)]

    def sees(self, a: RealPoint, b: RealPoint) -> bool:
        return math.dist(a, b) <= self.reach and self.grid.segment_cost(a, b) < math.inf

    def search(self, query: Query, trace: Trace) -> list[RealPoint]:
        assert query.goal  # The description leaves out Feature.FLOOD.
        start = float(query.start[0]), float(query.start[1])
        goal = float(query.goal[0]), float(query.goal[1])
        nodes: StateTable[RealPoint] = StateTable()
        frontier: KeyedList[int] = KeyedList()

        def reach(point: RealPoint, parent: int | None, g: float) -> None:
            node = nodes.node_of(point, place=point)
            if nodes.improve(node, g, parent):
                h = math.dist(point, goal)
                frontier.push(node, (g + h, h))
                trace.generate(node, parent, g, h)
                trace.key(node, (g + h, h))

        reach(start, None, 0)
        while node := frontier.pop():
            point, g = nodes.state(node), nodes.g(node)
            nodes.close(node)
            trace.expand(node, g)
            if point == goal:
                return nodes.path_to(node)
            near = self.edges[point] if point in self.edges else self.in_sight(point)
            trace.set("degree", node, len(near))
            trace.draw("Reach", Shape.circle(point, self.reach).for_iteration())
            for other in near + [goal] * self.sees(point, goal):
                reach(other, node, g + math.dist(point, other))
        return []
