"""A breadth-first search that reports to Pathscope, one event on each line."""
import sys
from collections import deque
from pathlib import Path

Cell = tuple[int, int]


def text(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


rows = Path(sys.argv[1]).read_text().split()
symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
start = next(cell for cell, symbol in symbols.items() if symbol == "^")
parents = {start: start}
queue = deque([(start, 0)])

print("traits order-by-f expands-once")
print("generate", text(start), "-", 0)
while queue:
    cell, g = queue.popleft()
    print("expand", text(cell), g)
    if symbols[cell] == "$":
        path = [cell]
        while path[-1] != start:
            path.append(parents[path[-1]])
        print("path", *map(text, reversed(path)))
        break
    x, y = cell
    for step in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
        if symbols.get(step, "#") != "#" and step not in parents:
            parents[step] = cell
            queue.append((step, g + 1))
            print("generate", text(step), text(cell), g + 1)
