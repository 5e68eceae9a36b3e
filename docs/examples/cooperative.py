import heapq

from pathscope import (
    Agent, Cell, Description, DistanceTable, Feature, Plan, Plugin, ReservationTable, Trace, Trait)


class Cooperative(Plugin):
    """Each agent in turn runs A* over cells and times, around the agents before it."""

    description = Description(features=Feature(0), traits=Trait.INCOMPLETE | Trait.WAITS)

    def search_agents(self, agents: list[Agent], trace: Trace) -> Plan | None:
        reserved = ReservationTable(self.grid)
        plan: Plan = []
        for agent in agents:
            trace.reset()
            path = self.find_path(agent, reserved, max(map(len, plan), default=0), trace)
            if not path:
                return None
            reserved.reserve(path)
            plan.append(path)
        return plan

    def find_path(self, agent: Agent, reserved: ReservationTable, settled: int,
                  trace: Trace) -> list[Cell]:
        """From the time `settled` on nobody else moves, so later times are all one state."""
        to_goal = DistanceTable(self.grid, agent.goal)
        frontier: list[tuple[int, int, int, list[Cell]]] = []
        closed = set()

        def add(path: list[Cell], parent: int | None) -> None:
            node = trace.node(path[-1])
            time, h = len(path) - 1, to_goal.distance(path[-1])
            trace.generate(node, parent, time, h)
            heapq.heappush(frontier, (time + h, h, node, path))

        add([agent.start], None)
        while frontier:
            _, _, node, path = heapq.heappop(frontier)
            cell, time = path[-1], len(path) - 1
            if (cell, min(time, settled)) in closed:
                trace.remove(node)
                continue
            closed.add((cell, min(time, settled)))
            trace.expand(node, time)
            if cell == agent.goal and time >= reserved.free_from(cell):
                return path
            for to in [cell, *(to for to, _ in self.grid.steps(cell))]:
                if reserved.can_move(cell, to, time + 1):
                    add([*path, to], node)
        return []
