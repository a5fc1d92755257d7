"""Warnings about listings that lack something which the figure rests on."""

import itertools
import re
from bisect import bisect_left
from collections.abc import Container, Iterator

from ...isa.descriptor import InstructionSet
from ...isa.instruction import NO_REGISTER, PROGRAM_COUNTER, Flow
from ..statements import Statements
from .encoding import Encoding, Key
from .listing import Line, Listing
from .rows import Rows

_CAPITALS = r"(?<![\w.%@])(?!(?:[A-Z]*WORD|BYTE|PTR|OFFSET|FLAT)\b)_*[A-Z][A-Z\d_]*\b"

_ADDRESS = r"(?:0x)?[0-9a-f]+ <.*>|0x[0-9a-f]+|<.*\+0x[0-9a-f]+>"
_32_BIT_STACK = r"(?i)(?:push|pop)l? %?e\w\w$"
_32_BIT_ADDRESS = r"(?i)(?!lea).*[\[(]%?e(?:[a-d]x|[sd]i|[sb]p)\b"
_64_BIT_REGISTER = r"(?i)\br(?:[a-d]x|[sd]i|[sbi]p|\d\d?[dwb]?)\b"
_START = 200  # instructions that are looked at for signs of that


def is_32_bit(lines: list[Line]) -> bool:
    texts = [line.text for line in lines[:_START]]
    if re.search(_64_BIT_REGISTER, "\n".join(texts)):
        return any(re.match(_32_BIT_STACK, text) for text in texts if text.startswith(("p", "P")))
    return any(re.match(_32_BIT_STACK, text) or re.match(_32_BIT_ADDRESS, text) for text in texts)


def doubts(rows: Rows, statements: Statements) -> Iterator[str]:
    if rows.rows[0].line.address is not None:
        yield from itertools.islice(_holes_in_loops(rows, statements), 1)
        return
    for row, target in zip(rows.rows, statements.targets, strict=True) if rows.labels.keys() <= {0} else ():
        is_lost = row.label and target is None and row.instruction.flow == Flow.BRANCH
        if is_lost and re.fullmatch(_ADDRESS, row.label):
            yield f"line {row.line.number} branches to an address, but no line has one, so a loop may have been missed"
            return


def _holes_in_loops(rows: Rows, statements: Statements) -> Iterator[str]:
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


def name_macros(encodings: dict[Key, Encoding], listing: Listing, defined: Container[str], isa: InstructionSet) -> None:
    """Rewords the refusals that a macro explains. One that passed for a symbol is refused too, or warned of."""
    doubted: dict[str, None] = {}
    for key, encoding in encodings.items():
        text, _ = key
        mnemonic, _, operands = text.partition(" ")
        names = [
            name
            for name in re.findall(_CAPITALS, operands)
            if name not in defined and not re.fullmatch(isa.text.register_pattern, name.lower())
        ]
        if not encoding.instructions and "mnemonic" in encoding.cause:
            names = [mnemonic]
        elif not encoding.instructions and not names:
            names = re.findall(r"^\w+(?=\()", mnemonic)
        elif encoding.instructions:
            names = [name for name in names if name in encoding.symbol]
        if not names or encoding.label:
            continue
        accesses = [access for instruction in encoding.instructions for access in instruction.memory]
        # With no register beside it, the macro most likely stands for one.
        if not encoding.instructions or any(each.base == each.index == NO_REGISTER for each in accesses):
            encodings[key] = Encoding([], cause=f"{names[0]} is not defined; {listing.macro_advice}")
        elif "rip" not in text and all(each.base != PROGRAM_COUNTER for each in accesses):
            doubted[names[0]] = None
    if doubted:
        others = f" (like {len(doubted) - 1} more)" if len(doubted) > 1 else ""
        listing.warnings.append(
            f"{next(iter(doubted))}{others} is not defined, and is read as 0; {listing.macro_advice}"
        )
