"""A short cut for texts that hold nothing but instructions on registers and numbers, as a compiler's candidates do.

Such a line means the same in any text of its syntax, so it is read once, and a text is looked up line by line.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...base.errors import McasimError
from ...isa.descriptor import InstructionSet
from ...isa.instruction import Flow, Instruction
from ...isa.spelling import Names
from .encoding import Encoding, encode_lines
from .syntax import ATT, PREFIXES, isa_of, syntax_of

_LONGEST_TEXT = 1 << 16
_REMEMBERED = 1 << 17
# No label, directive, comment or macro, and no size without `ptr`, which would make it NASM's.
_BARE = re.compile(r"(?!.*(?:word|byte) ?\[)[a-z][a-z0-9.]*(?: (?:[-a-z0-9 %$,.()*+\[\]{}!]|(?<=, )#(?=-?\d))*+)?")


class _Line(NamedTuple):
    instruction: Instruction | None  # None for a blank line
    syntax: str | None  # that its registers show


_BLANK = _Line(None, None)
_known: dict[str, dict[str, _Line | None]] = {}  # by instruction set and line; None if it takes the whole reader


def bare_instructions(texts: Sequence[str], isa: InstructionSet) -> list[list[Instruction] | None]:
    """None for each text that is anything else."""
    known = _known.get(isa.name)
    if known is None or len(known) > _REMEMBERED:
        known = _known[isa.name] = {}
    split = [text.split("\n") if len(text) <= _LONGEST_TEXT and ":" not in text else [] for text in texts]
    try:
        known.update(_read({line for lines in split for line in lines if line not in known}, isa))
    except McasimError:  # as when there is no assembler
        return [None] * len(texts)
    return [_joined([known[line] for line in lines]) for lines in split]


def _joined(lines: list[_Line | None]) -> list[Instruction] | None:
    if None in lines or len({line.syntax for line in lines if line and line.syntax}) != 1:
        return None
    return [line.instruction for line in lines if line and line.instruction]


def _read(lines: set[str], isa: InstructionSet) -> dict[str, _Line | None]:
    found: dict[str, _Line | None] = dict.fromkeys(lines)
    by_syntax: dict[str, dict[str, str]] = {}
    for line in lines:
        text = " ".join(line.split()) if line.replace("\t", "").isprintable() else "?"
        if not text:
            found[line] = _BLANK
        elif _BARE.fullmatch(text) and text not in PREFIXES and (isa.text.hash_marks_constants or "#" not in text):
            by_syntax.setdefault(syntax_of(text) or "", {})[line] = text
    for syntax, texts in by_syntax.items():
        keys = [(text, None) for text in texts.values() if isa_of(syntax) == isa.name]
        encodings = encode_lines(keys, isa, syntax != ATT, Names(set()), {})
        for line, text in texts.items():
            instructions, label, symbol, _ = encodings.get((text, None)) or Encoding([])
            if len(instructions) == 1 and instructions[0].flow is Flow.NEXT and not (label or symbol):
                found[line] = _Line(instructions[0], syntax)
    return found
