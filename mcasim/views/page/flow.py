"""How control passes between the page's rows: where jumps and calls go, what runs before a row, and in which loops."""

from collections.abc import Sequence
from typing import Any

from ...isa.instruction import Flow
from ...read.flow.calls import CallFollower, is_call, ways_to_return
from ...read.flow.graph import Graph, is_padding, never_returns
from ...read.flow.loops import Forest, Loop
from ...read.flow.structure import Structure
from ...read.program import Region
from .rows import CodeRows

_DIRECT = (Flow.BRANCH, Flow.JUMP, Flow.CALL)


class RowFlow:
    def __init__(self, structure: Structure, rows: CodeRows, regions: Sequence[Region]) -> None:
        self._program = structure.program
        self._rows = rows
        self._follower = CallFollower(structure)
        self._addresses = {self._program.statements[position].address for position in rows.at}
        self._tops = {region.positions[0] for region in regions if region.place}
        self.cycles: list[dict[str, Any]] = []  # every loop, with the row that begins an iteration and the outer loop
        self.by_row: dict[int, dict[str, Any]] = {row: {} for row in rows.at.values()}
        for unit in structure.units:
            if not rows.at.keys().isdisjoint(range(unit.start, unit.stop)):
                forest = structure.forest_at(unit.start)
                self._add_edges(forest.graph)
                self._add_cycles(forest)

    def _set(self, position: int, **facts: Any) -> None:
        if position in self._rows.at:
            self.by_row[self._rows.at[position]] |= facts

    def _add_edges(self, graph: Graph) -> None:
        """Sets `after`, the rows that can run just before a row. Without it, that is the row above."""
        rows, statements = self._rows, graph.statements
        starts = {statements[position].address: position for position in reversed(graph.bounds[:-1])}
        for block, start in enumerate(graph.bounds[:-1]):
            ends = (graph.bounds[each + 1] - 1 for each in graph.predecessors[block])
            after = [rows.ends.get(end, rows.at[end]) for end in ends if end in rows.at and self._goes_on(end)]
            self._set(start, after=after)
        for position in filter(rows.at.__contains__, range(graph.bounds[0], graph.bounds[-1])):
            statement = statements[position]
            if statement.instruction.flow in _DIRECT and statement.instruction.target is not None:
                is_local = statement.instruction.flow is not Flow.CALL and statement.target in starts
                target = starts.get(statement.target or 0) if is_local else self._entry_from(position)
                if target in rows.at:
                    self._set(position, target=rows.at[target])

    def _entry_from(self, position: int) -> int | None:
        """Finding a callee in a binary decodes it, so one that cannot be on the page is not looked for."""
        target = self._program.statements[position].target
        callee = self._follower.reached_from(position)[0] if target is None or target in self._addresses else None
        return callee.entry if callee and callee.program.statements is self._program.statements else None

    def _goes_on(self, position: int) -> bool:
        """Whether to trust the graph's edge from here: not after an indirect jump, or a call that never returns."""
        while position and is_padding(self._program.statements[position]):
            position -= 1
        statement = self._program.statements[position]
        if not is_call(statement):
            return statement.instruction.flow is not Flow.INDIRECT
        callee, name = self._follower.reached_from(position)
        if never_returns(name):
            return False
        return not callee or ways_to_return(self._follower.structure_of(callee), callee.entry).total > 0

    def _add_cycles(self, forest: Forest) -> None:
        """An iteration begins where the timeline has it begin, or else where the loop is entered."""
        graph = forest.graph
        numbers: dict[Loop | None, int] = {loop: number for number, loop in enumerate(forest.loops, len(self.cycles))}
        for loop in forest.loops:
            own = (graph.bounds[block] for block in loop.own_blocks if forest.innermost[block] is loop)
            start = next((position for position in own if position in self._tops), graph.bounds[loop.header])
            self.cycles.append({"start": self._rows.at.get(start), "outer": numbers.get(loop.outer)})
        for block, loop in forest.innermost.items():
            for position in graph.positions(block):
                self._set(position, cycle=numbers[loop])
