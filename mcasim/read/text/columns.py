"""A listing's instructions in their places."""

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import NamedTuple

from ...base.records import defaults_after, maker
from ...isa.instruction import Instruction
from ..program import Statement
from ..source_text import SourceTexts
from ..statements import Statements
from .listing import Line

_CHUNK = 32
_statement = maker(Statement)
_UNSTATED = defaults_after(Statement, "latency")


class TextColumns(NamedTuple):
    lines: list[Line]
    instructions: list[Instruction]
    addresses: list[int]
    lengths: list[int]
    targets: list[int | None]
    symbols: list[str]
    alignments: list[int]

    def statements(self) -> Statements:
        texts = SourceTexts()

        def make(start: int, stop: int) -> list[Statement]:
            lines, instructions, addresses, lengths, targets, symbols, alignments = (each[start:stop] for each in self)
            numbers, shown, _, _, sources, latencies, *_ = zip(*lines, strict=True)
            columns: Sequence[Iterable[object]] = instructions, addresses, lengths, shown, numbers, targets, symbols
            rest = map(texts.__getitem__, sources), alignments, latencies, *map(repeat, _UNSTATED)
            return list(map(_statement, zip(*columns, *rest, strict=False)))

        return Statements(self.instructions, self.addresses, self.targets, range(0, len(self.lines), _CHUNK), make)
