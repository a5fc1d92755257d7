"""Warnings about listings that lack something which the figure rests on."""

import itertools
import re
from bisect import bisect_left
from collections.abc import Iterator

from ...isa.instruction import Flow
from ..program import Statement
from .rows import Rows

_ADDRESS = r"(?:0x)?[0-9a-f]+ <.*>|0x[0-9a-f]+|<.*\+0x[0-9a-f]+>"
_32_BIT_STACK = r"(?i)pushl? %?e\w\w$"
_START = 50  # instructions that are looked at for signs of that


def doubts(rows: Rows, statements: list[Statement]) -> Iterator[str]:
    if any(row.instruction.mnemonic == "push" and re.match(_32_BIT_STACK, row.line.text) for row in rows.rows[:_START]):
        yield "this is 32-bit code, but it is read as 64-bit code"
    if rows.rows[0].line.address is not None:
        yield from itertools.islice(_holes_in_loops(rows, statements), 1)
        return
    for row, statement in zip(rows.rows, statements, strict=True):
        is_lost = row.label and statement.target is None and row.instruction.flow == Flow.BRANCH
        if is_lost and not rows.labels.keys() - {0} and re.fullmatch(_ADDRESS, row.label):
            yield f"line {row.line.number} branches to an address, but no line has one, so a loop may have been missed"
            return


def _holes_in_loops(rows: Rows, statements: list[Statement]) -> Iterator[str]:
    holes = [
        position
        for position, (own, following) in enumerate(itertools.pairwise(statements))
        if following.address > own.address + own.length
        and own.instruction.flow in (Flow.NEXT, Flow.BRANCH)
        and not any(padding.size or padding.is_unknown for padding in rows.paddings.get(position + 1, ()))
    ]
    for position, statement in enumerate(statements if holes else ()):
        index = bisect_left(holes, position) - 1
        if index >= 0 and statement.target is not None:
            before = statements[holes[index]]
            if statement.target <= before.address < statement.address:
                yield f"the listing leaves out code inside a loop, after line {before.line}"
