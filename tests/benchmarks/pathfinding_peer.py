"""Times brean/python-pathfinding's A* on rows of a scenario, and prints the seconds.

Its arguments are the peer's folder, a Moving AI map, and each row as X,Y,X,Y,COST.
"""
import gc
import importlib
import math
import sys
import time


def main(folder: str, map_path: str, rows: list[str]) -> None:
    sys.path.insert(0, folder)
    grids = importlib.import_module("pathfinding.core.grid")
    rules = importlib.import_module("pathfinding.core.diagonal_movement").DiagonalMovement
    finders = importlib.import_module("pathfinding.finder.a_star")
    with open(map_path) as file:
        grid = grids.Grid(matrix=[[int(cell in ".GS") for cell in line]
                                  for line in file.read().split()[7:]])
    finder = finders.AStarFinder(diagonal_movement=rules.only_when_no_obstacle)
    # So that its many nodes do not slow every collection.
    gc.freeze()
    seconds = 0.0
    for row in rows:
        *ends, cost = map(float, row.split(","))
        x, y, goal_x, goal_y = map(int, ends)
        # Clearing the whole grid is left out of its time.
        grid.cleanup()
        grid.dirty = False
        begun = time.perf_counter()
        path, _ = finder.find_path(grid.node(x, y), grid.node(goal_x, goal_y), grid)
        seconds += time.perf_counter() - begun
        length = sum(math.hypot(a.x - b.x, a.y - b.y) for a, b in zip(path, path[1:]))
        assert abs(length - cost) < 0.01, f"{length} is not {cost}"
    print(seconds)


main(sys.argv[1], sys.argv[2], sys.argv[3:])
