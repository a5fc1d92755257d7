"""Reads one line of shader assembly."""

import functools
import re

from .opcodes import UNKNOWN, look_up
from .program import COMPONENTS, Instruction, Operand

_LONGEST_INSTRUCTION = 1000
_NUMBERING = re.compile(r"(?:\d+ +)?(?:0x[\da-f]+|\d+): *", re.IGNORECASE)  # from fxc's /Ni and /No
_OPCODE = re.compile(r"([a-z][a-z\d_]*)((?:\([^()]*\))*)(?: +(.*))?")
_REMARKS = re.compile(r'\[precise[^\]]*\]|\{[^{}]*\}|"[^"]*"')
_REGISTER = re.compile(r"([a-z_]+)(\d{0,9})(?:\[(.*)\])?(?:\.([xyzw]{1,4}))?")
_LITERAL = re.compile(r"[ld]\(([^()]*)\)")
_INTEGER = re.compile(r"-?(?:\d{1,10}|0x[\da-f]{1,8})")
_OPERAND = re.compile(r"(?:[^,()]|\([^()]*\))+")
_INNER_REGISTER = re.compile(r"\b([a-z]+?)(\d{0,9})(?:\[(\d{1,9})\])?(?:\.([xyzw]))?(?![\w.])")
_CONSTANT_TERM = re.compile(r"(?:^|([+-]) *)(\d{1,10})$")


def bare(line: str) -> str:
    """Without comment, instruction number and offset."""
    text = " ".join(line.partition("//")[0].split())
    numbering = _NUMBERING.match(text)
    return text[numbering.end() :] if numbering else text


def parse_instruction(text: str, line: int) -> Instruction | None:
    """None if the text is no instruction. An unknown opcode passes if a temporary is among its operands."""
    parts = _parsed(text) if len(text) <= _LONGEST_INSTRUCTION else None
    return Instruction(line, *parts) if parts else None


@functools.lru_cache(maxsize=1 << 14)
def _parsed(text: str) -> tuple[str, tuple[Operand, ...], tuple[Operand, ...]] | None:
    found = _OPCODE.fullmatch(_REMARKS.sub("", text.lower()).strip())
    if not found:
        return None
    operands = [_operand(part.strip()) for part in _OPERAND.findall(found[3] or "") if part.strip()]
    readable = tuple(operand for operand in operands if operand is not None)
    opcode = look_up(found[1])
    if len(readable) < len(operands) or (opcode is None and not any(each.file == "r" for each in readable)):
        return None
    results = (opcode or UNKNOWN).results
    return (found[1], readable[:results], readable[results:]) if len(readable) >= results else None


@functools.lru_cache(maxsize=1 << 14)
def _operand(text: str) -> Operand | None:
    inner = text.removeprefix("-")
    if inner.startswith("abs(") and inner.endswith(")"):
        inner = inner[4:-1]
    inner = inner.strip("| ")
    if literal := _LITERAL.fullmatch(inner):
        return _literal({value.strip() for value in literal[1].split(",")})
    if _INTEGER.fullmatch(inner):
        return _literal({inner})
    register = _REGISTER.fullmatch(inner)
    if not register:
        return None
    file, number, index, swizzle = register.groups("")
    if file in ("r", "x") and not (number and bool(index) == (file == "x")):
        return None
    relative = tuple(
        Operand(name, int(digits or 0), component or "x", int(element or 0))
        for name, digits, element, component in _INNER_REGISTER.findall(index)
    )
    constant = _CONSTANT_TERM.search(index.strip())
    offset = int("".join(constant.groups(""))) if constant else 0
    return Operand(file, int(number or 0), swizzle or COMPONENTS, offset, relative, inner == text)


def _literal(values: set[str]) -> Operand:
    value, *others = values
    if others or not _INTEGER.fullmatch(value):
        return Operand("l", is_plain=False)
    return Operand("l", offset=int(value, 16 if "x" in value else 10))
