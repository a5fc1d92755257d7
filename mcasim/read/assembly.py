"""Reads x86-64 assembly text as gcc and clang write it."""

import re
import struct

from ..errors import InputError
from ..isa import X86_64, instruction_set
from .assembler import AssemblerError, assemble
from .program import Program, Span, Statement

_LABEL = re.compile(r'\s*([\w.$@?]+|"[^"]*"):')
_MARKER = re.compile(r"LLVM-MCA-(BEGIN|END)\s*(.*)")
_KEPT = (".p2align", ".align", ".balign", ".intel_syntax", ".att_syntax")
_MAGIC = "mcasim code starts after this"


def read_assembly(text: str, file: str | None) -> Program:
    plain = ["" if re.search(r"%[a-z]", text) else ".intel_syntax noprefix"]
    numbers = [0]
    found: list[tuple[int, str]] = []
    labels: dict[str, int] = {}
    marks: list[Span] = []
    for number, line in enumerate(text.splitlines(), 1):
        line, _, comment = line.partition("#")
        if marker := _MARKER.search(comment):
            _mark(marks, marker[1], marker[2].strip(), len(found))
        if label := _LABEL.match(line):
            labels[label[1]] = len(found)
            plain.append(label[0])
            numbers.append(number)
            line = line[label.end() :]
        line = line.strip()
        if line and not line.startswith("."):
            plain.append(f".Lmcasim{len(found)}: {line}; .Lmcasim_end{len(found)}:")
            found.append((number, line))
        elif line.startswith(_KEPT):
            plain.append(line)
        numbers += [number] * (len(plain) - len(numbers))
    if not found:
        raise InputError("there are no instructions to analyse", file)
    table = (
        f".long .Lmcasim{index} - .Lmcasim_start, .Lmcasim_end{index} - .Lmcasim_start" for index in range(len(found))
    )
    plain[0] = "; ".join([f'.ascii "{_MAGIC}"', *table, ".p2align 6, 0", ".Lmcasim_start:", plain[0]])
    try:
        code = assemble("\n".join(plain)).partition(_MAGIC.encode())[2]
    except AssemblerError as error:
        place, cause = min(error.errors.items())
        raise InputError(cause, file, numbers[place - 1]) from None
    start = -(-(len(_MAGIC) + 8 * len(found)) // 64) * 64 - len(_MAGIC)
    extents = list(struct.iter_unpack("<II", code[: 8 * len(found)]))
    statements = []
    for (number, line), (begin, end) in zip(found, extents, strict=True):
        instruction = instruction_set(X86_64).decode(code[start + begin : start + end])[0]
        index = labels.get(line.split()[-1], len(found)) if instruction.target is not None else len(found)
        target = extents[index][0] if index < len(found) else None
        statements.append(Statement(instruction, begin, end - begin, " ".join(line.split()), number, target))
    starts = [(name, index) for name, index in labels.items() if not name.startswith(".")]
    stops = [index for _, index in starts[1:]] + [len(found)]
    functions = [Span(name, index, stop) for (name, index), stop in zip(starts, stops, strict=False)]
    marks = [mark._replace(stop=len(found)) if mark.stop < 0 else mark for mark in marks]
    return Program(file, X86_64, statements, {index: name for name, index in labels.items()}, functions, marks)


def _mark(marks: list[Span], kind: str, name: str, position: int) -> None:
    if kind == "BEGIN":
        marks.append(Span(name, position, -1))
        return
    for index, mark in reversed(list(enumerate(marks))):
        if mark.stop < 0 and name in ("", mark.name):
            marks[index] = mark._replace(stop=position)
            return
