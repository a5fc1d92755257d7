"""Assembles and decodes each distinct line once."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from ...base.records import maker
from ...isa.descriptor import InstructionSet
from ...isa.instruction import DecodeError, Instruction
from ...isa.spelling import Names, Spelling, SpellingError
from ..toolchain.assembler import Encoded, encode
from .expressions import substitute
from .syntax import ATT, INTEL, syntax_of

Key = tuple[str, bool | None]  # a line's `spelling` and `is_intel`; plain, since there is one for every line
# Nothing that passes can begin a comment, a directive or a second statement.
_ONE_INSTRUCTION = re.compile(
    r"(?:\{\w+\} )?[a-z][\w.]*(?: (?![ :=])(?:[-\w +*%$.,:()\[\]{}<>|&^~!#]|/(?![/*]))*+)?", re.A
)
_LONGEST_LINE = 1 << 14
_BATCH_LINES = 3000


class Encoding(NamedTuple):
    instructions: list[Instruction]  # none if the line is unreadable; a few mnemonics stand for two
    label: str = ""
    symbol: str = ""
    cause: str = ""


_encoding = maker(Encoding)


def spell_lines(
    keys: Iterable[Key], isa: InstructionSet, prefers_intel: bool, names: Names, constants: Mapping[str, str]
) -> tuple[dict[bool, dict[Key, Spelling]], dict[Key, Encoding]]:
    """As the assembler takes them, by whether they are in Intel's syntax; and those that it must not be given."""
    found: dict[Key, Encoding] = {}
    by_syntax: dict[bool, dict[Key, Spelling]] = {False: {}, True: {}}
    for key in keys:
        written, declared_intel = key
        text = substitute(written, constants) if constants else written
        is_intel = INTEL in isa.text.syntaxes and _is_intel(text, declared_intel, prefers_intel)
        try:
            by_syntax[is_intel][key] = _spell(text, isa, is_intel, names)
        except SpellingError as error:
            found[key] = Encoding([], cause=str(error))
    return by_syntax, found


def encode_lines(
    keys: Iterable[Key], isa: InstructionSet, prefers_intel: bool, names: Names, constants: Mapping[str, str]
) -> dict[Key, Encoding]:
    """The assembler works on one batch of lines while the one before is decoded."""
    by_syntax, found = spell_lines(keys, isa, prefers_intel, names, constants)
    waiting: list[tuple[Key, Spelling, Encoded]] = []

    def decode_waiting() -> None:
        found.update([(key, _decoded(isa, spelling, code)) for key, spelling, code in waiting])
        waiting.clear()

    for is_intel, spellings in by_syntax.items():
        lines = iter(spellings.items())
        while batch := list(islice(lines, _BATCH_LINES)):
            codes = assemble_spellings([spelling.text for _, spelling in batch], isa, is_intel, decode_waiting)
            waiting += [(key, spelling, codes[spelling.text]) for key, spelling in batch]
    decode_waiting()
    return found


def _decoded(isa: InstructionSet, spelling: Spelling, code: Encoded) -> Encoding:
    if isinstance(code, str):
        return Encoding([], cause=code)
    try:
        instructions = isa.decoder.decode(isa.speller.finish(code, spelling))
    except DecodeError:
        instructions = []
    if not instructions:
        return Encoding([], cause="this is no instruction that mcasim can decode")
    if spelling.symbol and not isa.speller.symbol_matters(instructions[0], spelling.text):
        return Encoding(instructions)
    return _encoding((instructions, spelling.label, spelling.symbol, ""))


def _is_intel(text: str, declared: bool | None, prefers_intel: bool) -> bool:
    """Pastes mix the two, so a line's own registers have the last word."""
    if "%" in text:
        return syntax_of(text) != ATT and (prefers_intel if declared is None else declared)
    if declared is not None:
        return declared
    return prefers_intel or (not text.startswith(("j", "call")) and syntax_of(text) == INTEL)


def _spell(text: str, isa: InstructionSet, is_intel: bool, names: Names) -> Spelling:
    if len(text) > _LONGEST_LINE:
        raise SpellingError("this line is too long to be an instruction")
    spelling = isa.speller.spell(text, is_intel, names)
    if not _ONE_INSTRUCTION.fullmatch(spelling.text):
        raise SpellingError("this is no instruction")
    return spelling


def assemble_spellings(
    texts: list[str], isa: InstructionSet, is_intel: bool, meanwhile: Callable[[], object] = object
) -> dict[str, Encoded]:
    preamble = ".intel_syntax noprefix" if is_intel else ""
    codes = encode(texts, isa.name, preamble, meanwhile)
    others = {
        text: isa.speller.other_spellings(text, is_intel)
        for text, code in codes.items()
        if isinstance(code, str) and "mnemonic" not in code
    }
    again = encode([other for each in others.values() for other in each], isa.name, preamble)
    for text, each in others.items():
        codes[text] = next((again[other] for other in each if isinstance(again[other], bytes)), codes[text])
    return codes
