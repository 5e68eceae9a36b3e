"""A search over cell and heading, in which a quarter turn costs as much as two steps."""
import heapq
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HEADINGS = ["north", "east", "south", "west"]
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
TURN_COST = 2


class State(NamedTuple):
    x: int
    y: int
    heading: int

    def __str__(self) -> str:
        return f"{self.x},{self.y},{self.heading}"


rows = Path(sys.argv[1]).read_text().split()
symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
best: dict[State, int] = {}
parents: dict[State, State | None] = {}
frontier: list[tuple[int, State]] = []


def successors(state: State) -> Iterator[tuple[State, int]]:
    dx, dy = STEPS[state.heading]
    if symbols.get((state.x + dx, state.y + dy), "#") != "#":
        yield State(state.x + dx, state.y + dy, state.heading), 1
    for turn in 1, 3:
        yield State(state.x, state.y, (state.heading + turn) % 4), TURN_COST


def generate(state: State, parent: State | None, g: int) -> None:
    best[state], parents[state] = g, parent
    heapq.heappush(frontier, (g, state))
    print("node", state, f"{state.x},{state.y}", HEADINGS[state.heading])
    print("generate", state, parent or "-", g)
    print("set", state, "heading", 90 * state.heading)


print("traits optimal order-by-f expands-once own-costs")
start = next(cell for cell, symbol in symbols.items() if symbol == "^")
generate(State(*start, heading=1), None, 0)
while frontier:
    g, state = heapq.heappop(frontier)
    if g > best[state]:
        continue
    dx, dy = STEPS[state.heading]
    print("expand", state, g)
    print("draw heading brief arrow", state, f"{state.x + dx},{state.y + dy}")
    if symbols[state.x, state.y] == "$":
        path = [state]
        while parent := parents[path[-1]]:
            path.append(parent)
        print("path", f"cost={g}", *reversed(path))
        break
    for successor, cost in successors(state):
        if g + cost < best.get(successor, sys.maxsize):
            generate(successor, state, g + cost)
print("measure states", len(best))
