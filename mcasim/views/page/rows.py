"""The page's instructions in order: those of the input, and under each followed call those of its callees."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...read.program import Program, Region, Statement


class CodeRow(NamedTuple):
    position: int  # in the program. For a callee's instruction, that of the call
    statement: Statement


class _Step(NamedTuple):
    """One of a region's own statements, with what it calls."""

    position: int
    called: tuple[Statement, ...]


class CodeRows:
    """They go by position in the program, since each section of an object has the same addresses."""

    def __init__(self, program: Program, positions: Sequence[int], regions: Sequence[Region]) -> None:
        # Regions that share a call can differ in how much of it fits within the limits.
        calls: dict[int, dict[_Step, None]] = {}
        for step in (step for region in regions for step in _steps(region) if step.called):
            calls.setdefault(step.position, {})[step] = None
        self.rows: list[CodeRow] = []
        self.at: dict[int, int] = {}  # by position
        self.ends: dict[int, int] = {}  # by position of a followed call: the last row of its callee
        self._called: dict[_Step, range] = {}
        for position in positions:
            self.at[position] = len(self.rows)
            self.rows.append(CodeRow(position, program.statements[position]))
            for step in calls.get(position, ()):
                self._called[step] = range(len(self.rows), len(self.rows) + len(step.called))
                self.rows += (CodeRow(position, each) for each in step.called)
                self.ends[position] = len(self.rows) - 1

    def path_of(self, region: Region) -> list[int | None]:
        """The row of each statement, or None where the rows were made without this region."""
        return [
            row
            for step in _steps(region)
            for row in (self.at.get(step.position), *self._called.get(step, [None] * len(step.called)))
        ]


def _steps(region: Region) -> Iterator[_Step]:
    statements = region.statements
    own = [at for at, statement in enumerate(statements) if not statement.call_depth]
    for position, at, following in zip(region.positions, own, [*own[1:], len(statements)], strict=False):
        yield _Step(position, tuple(statements[at + 1 : following]))
