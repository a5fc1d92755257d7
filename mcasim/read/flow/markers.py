"""The byte markers of IACA and OSACA, which are instructions and so survive into binaries."""

from collections.abc import Sequence
from itertools import compress, count
from operator import attrgetter
from typing import NamedTuple

from ...isa import instruction_set
from ...isa.instruction import Instruction
from ..program import Program, Span, Statement


class Markers(NamedTuple):
    spans: list[Span]
    positions: frozenset[int]  # of the markers' own instructions
    warnings: list[str]


def find_markers(program: Program, instructions: Sequence[Instruction]) -> Markers:
    statements, known = program.statements, instruction_set(program.isa).layout.markers
    spans: list[Span] = []
    positions: set[int] = set()
    warnings = []
    begun = None
    for position in compress(count(), map(known.__contains__, map(attrgetter("code"), instructions))):
        begins, tail = known[statements[position].instruction.code]
        if tail and not any(each.instruction.code == tail for each in statements[position + 1 : position + 2]):
            continue
        after = position + 1 + bool(tail)
        positions.update(range(position, after))
        if begins and begun is None:
            begun = after
        elif not begins and begun is not None:
            spans.append(Span("", begun, position))
            begun = None
        else:
            kind = "start marker inside a marked region" if begins else "end marker that ends no region"
            warnings.append(f"the {kind}, {_place(statements, position)}, is ignored")
    if begun is not None:
        stop = next((span.stop for span in program.functions if span.start < begun <= span.stop), len(statements))
        spans.append(Span("", begun, stop))
        warnings.append(f"the start marker {_place(statements, begun - 1)} has no end marker")
    return Markers(spans, frozenset(positions), warnings)


def _place(statements: Sequence[Statement], position: int) -> str:
    statement = statements[position]
    return f"at {statement.address:#x}" if statement.line is None else f"on line {statement.line}"
