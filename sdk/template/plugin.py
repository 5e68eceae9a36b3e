"""A working A* to make your own. Save it while Pathscope is open, and it runs again."""
from pathscope import (
    A_STAR_TRAITS, Cell, Description, Grid, NodeTable, OpenList, Path, Plugin, Query, Setup, Trace)


class MySearch(Plugin):
    # The checks hold the search to its traits: remove those that stop being true.
    description = Description(id="my-search", traits=A_STAR_TRAITS)

    def __init__(self, grid: Grid, setup: Setup) -> None:
        """Runs once per map, and is timed apart from the searches."""
        self.nodes = NodeTable(grid)
        self.frontier: OpenList[Cell] = OpenList(grid)

    def search(self, query: Query, trace: Trace) -> Path:
        nodes, frontier = self.nodes, self.frontier
        heuristic = self.grid.heuristic_to(query.goal)

        def reach(cell: Cell, parent: Cell | None, g: float) -> None:
            h = heuristic(cell)
            nodes.reach(cell, g, parent)
            frontier.push(cell, g, h)
            trace.generate(cell, parent, g, h)

        nodes.clear()
        frontier.clear()
        reach(query.start, None, 0)
        while cell := frontier.pop_and_close(nodes):
            g = nodes.g(cell)
            trace.expand(cell, g)
            if cell == query.goal:
                return nodes.path_to(cell)
            for neighbour, cost in nodes.improving(cell, g):
                reach(neighbour, cell, g + cost)
        return []
