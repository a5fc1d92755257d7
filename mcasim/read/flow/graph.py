"""The control-flow graph of a span of a program."""

import functools
import re
from bisect import bisect_right
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...isa.instruction import Flow, Instruction, Trait
from ..program import Span, Statement
from ..statements import Statements

_DIRECT = (Flow.BRANCH, Flow.JUMP)
# Compilers put unrelated code right after such a call, and falling into it would invent loops.
_NEVER_RETURNS = (
    r"\b_*(abort|exit|stack_chk_fail|assert_fail|assert_rtn|cxa_throw|cxa_rethrow|Unwind_Resume|longjmp)\b"
    r"|__throw_|panicking|unwrap_failed|expect_failed|slice_\w+_fail|handle_alloc_error|RNGCHKFAIL|jl_throw"
)


class Graph(NamedTuple):
    """Basic blocks, numbered in the order of the input."""

    statements: Sequence[Statement]  # by position in the program; only the span's own are sure to be there
    bounds: list[int]  # block b is the statements from bounds[b] up to bounds[b + 1]
    successors: list[list[int]]  # the fall-through, if there is one, comes first
    predecessors: list[list[int]]
    is_sampled: bool = False  # the statements have a profile's shares
    calling: Container[int] = ()  # the blocks that hold a call

    def positions(self, block: int) -> range:
        return range(self.bounds[block], self.bounds[block + 1])

    def last(self, block: int) -> Statement:
        return self.statements[self.bounds[block + 1] - 1]

    def share_of(self, block: int) -> float:
        return sum(self.statements[position].share for position in self.positions(block)) if self.is_sampled else 0

    def is_cold_call(self, block: int) -> bool:
        """It has no samples, and calls other code or jumps there."""
        jumps_away = not self.successors[block] and self.last(block).instruction.flow is Flow.JUMP
        return (jumps_away or block in self.calling) and not self.share_of(block)

    def block_at(self, position: int) -> int:
        return bisect_right(self.bounds, position) - 1


def is_padding(statement: Statement) -> bool:
    return Trait.PADDING in statement.instruction.traits


@functools.lru_cache(maxsize=4096)
def never_returns(callee: str) -> bool:
    return bool(re.search(_NEVER_RETURNS, callee))


def flow_units(statements: Statements, functions: Sequence[Span]) -> list[Span]:
    """The spans that a loop cannot leave: functions and the gaps between them, joined where one runs on."""
    edges = sorted({0, len(statements), *(edge for span in functions for edge in span[1:])})
    units: list[Span] = []
    for start, stop in pairwise(edges):
        before = map(statements.instructions.__getitem__, reversed(range(start)))
        if units and statements.addresses[start] > statements.addresses[start - 1] and runs_on(before):
            units[-1] = units[-1]._replace(stop=stop)
        else:
            units.append(Span("", start, stop))
    return units


def runs_on(backwards: Iterable[Instruction]) -> bool:
    """Whether control can pass the end of this code, which is given from its last instruction back."""
    last = next((each for each in backwards if Trait.PADDING not in each.traits), None)
    return last is None or last.flow in (Flow.NEXT, Flow.BRANCH)


def build_graph(columns: Statements, span: Span, is_sampled: bool = False) -> Graph:
    """A branch that leaves the span, or whose label is missing, has no edge for being taken."""
    _, start, stop = span
    statements = columns.made_for(start, stop)
    position_of = dict(zip(reversed(columns.addresses[start:stop]), reversed(range(start, stop)), strict=True))
    calls = []
    targets: dict[int, int] = {}
    dead_ends: set[int] = set()
    leaders = {start, stop}
    for position in columns.branches(start, stop):
        statement = statements[position]
        flow = statement.instruction.flow
        if flow is Flow.CALL:
            calls.append(position)
            if not never_returns(statement.text):
                continue
        leaders.add(position + 1)
        if flow in _DIRECT and statement.target in position_of:
            targets[position] = position_of[statement.target]
        if flow is not Flow.BRANCH and Trait.SYSTEM_CALL not in statement.instruction.traits:
            dead_ends.add(position)
    leaders.update(targets.values())
    padding = _split_padding(statements, dead_ends, leaders, set(targets.values()), stop)

    bounds = sorted(leaders)
    block_of = {position: block for block, position in enumerate(bounds)}
    calling = {bisect_right(bounds, position) - 1 for position in calls}
    graph = Graph(statements, bounds, [[] for _ in bounds[1:]], [[] for _ in bounds[1:]], is_sampled, calling)
    for block, (first, end) in enumerate(pairwise(bounds)):
        if end < stop and end - 1 not in dead_ends and first not in padding:
            _connect(graph, block, block + 1)
        if end - 1 in targets:
            _connect(graph, block, block_of[targets[end - 1]])
    _connect_jump_tables(graph, padding)
    return graph


def _split_padding(
    statements: Sequence[Statement], dead_ends: set[int], leaders: set[int], targets: set[int], stop: int
) -> set[int]:
    """Make each run of filler that nothing reaches a block of its own, and return where those start."""
    starts = set()
    for dead_end in dead_ends:
        if is_padding(statements[dead_end]) and dead_end - 1 in dead_ends:
            starts.add(dead_end)
        end = dead_end + 1
        while end < stop and end not in targets and end not in dead_ends and is_padding(statements[end]):
            end += 1
        if end > dead_end + 1:
            starts.add(dead_end + 1)
            leaders.add(end)
    return starts


def _connect(graph: Graph, block: int, successor: int) -> None:
    if successor not in graph.successors[block][:1]:
        graph.successors[block].append(successor)
        graph.predecessors[successor].append(block)


def _connect_jump_tables(graph: Graph, padding: set[int]) -> None:
    """A switch's table is data. Its cases are taken to be the blocks that nothing else reaches."""
    jumps = [block for block in range(len(graph.successors)) if graph.last(block).instruction.flow is Flow.INDIRECT]
    for block in range(1, len(graph.successors) if jumps else 0):
        if not graph.predecessors[block] and graph.bounds[block] not in padding:
            jump = jumps[max(bisect_right(jumps, block - 1) - 1, 0)]
            if jump != block:
                _connect(graph, jump, block)
