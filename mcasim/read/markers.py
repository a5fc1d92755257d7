"""The byte markers of IACA and OSACA, which are instructions and so survive into binaries."""

from collections.abc import Sequence
from typing import NamedTuple

from ..isa import AARCH64, X86_64
from .program import Program, Span, Statement

# By the encoding of a marker's first instruction: whether it begins a region, and what must follow it.
_X86_TAIL, _ARM_TAIL = bytes([0x64, 0x67, 0x90]), bytes([213, 3, 32, 31])
_MARKERS = {
    X86_64: {
        bytes.fromhex("bb6f000000"): (True, _X86_TAIL),  # mov ebx, 111
        bytes.fromhex("bbde000000"): (False, _X86_TAIL),  # mov ebx, 222
        bytes.fromhex("65c604256f0000006f"): (True, b""),  # MSVC's mov byte ptr gs:[111], 111
        bytes.fromhex("65c60425de000000de"): (False, b""),
    },
    AARCH64: {
        bytes.fromhex("e10d80d2"): (True, _ARM_TAIL),  # mov x1, #111
        bytes.fromhex("c11b80d2"): (False, _ARM_TAIL),  # mov x1, #222
    },
}


class Markers(NamedTuple):
    spans: list[Span]
    positions: frozenset[int]  # of the markers' own instructions
    warnings: list[str]


def find_markers(program: Program) -> Markers:
    statements, known = program.statements, _MARKERS[program.isa]
    spans: list[Span] = []
    positions: set[int] = set()
    warnings = []
    begun = None
    for position in [index for index, statement in enumerate(statements) if statement.instruction.code in known]:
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
