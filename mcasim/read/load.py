"""The way in: any input to a program."""

import os
from pathlib import Path
from typing import NamedTuple

from .. import limits
from ..errors import InputError
from ..isa import X86_64, instruction_set
from ..isa.instruction import Instruction
from ..model.machine import Machine
from .options import ReadOptions
from .program import Program, Statement


class Named(NamedTuple):
    """The content of a file that has no path, such as standard input."""

    name: str
    content: bytes


Code = str | bytes | os.PathLike[str] | Named


def read_program(code: Code, options: ReadOptions, machine: Machine | None = None) -> Program:
    """`machine` is the core that the code is meant for, if the user chose one."""
    if isinstance(code, bytes):
        return program_from_bytes(code, options.get("isa") or X86_64)
    if isinstance(code, os.PathLike):
        code = _read_file(Path(code))
    name, content = (None, code.encode()) if isinstance(code, str) else code
    if options.get("raw"):
        return program_from_bytes(content, options.get("isa") or X86_64, name)
    from .assembly import read_assembly

    return read_assembly(_text(content, name), name)


def program_from_bytes(code: bytes, isa: str, file: str | None = None) -> Program:
    if not code:
        raise InputError("there are no bytes to analyse", file)
    return Program(file, isa, place(instruction_set(isa).decode(code)), {})


def place(instructions: list[Instruction], address: int = 0) -> list[Statement]:
    """Instructions that follow each other in memory."""
    statements = []
    for instruction in instructions:
        target = None if instruction.target is None else address + instruction.target
        statements.append(Statement(instruction, address, len(instruction.code), "", None, target))
        address += len(instruction.code)
    return statements


def parse_hex(text: str) -> bytes:
    digits = "".join(part.removeprefix("0x") for part in text.lower().replace("\\x", " ").replace(",", " ").split())
    try:
        return bytes.fromhex(digits)
    except ValueError:
        raise InputError(f"{text[:40]!r} is not hex: expected pairs of the digits 0-9 and a-f") from None


def _read_file(path: Path) -> Named:
    try:
        with path.open("rb") as file:
            return Named(str(path), file.read(limits.TEXT_BYTES + 1))
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", str(path)) from None


def _text(content: bytes, name: str | None) -> str:
    if len(content) > limits.TEXT_BYTES:
        raise InputError(f"the text is past the limit of {limits.TEXT_BYTES >> 20} MiB", name)
    if b"\0" in content:
        raise InputError("this is a binary file of no known format; --raw reads bare machine code", name)
    return content.decode("utf-8-sig", "replace")
