"""Source lines from DWARF's .debug_line, versions 2 to 5.

pyelftools makes objects for every operation of a line program, which took a third of the time for all of libc.
"""

import functools
import os.path
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import repeat
from typing import NamedTuple

from ..inlining.entries import FormValue, Unit, form_sizes, leb128, number_at, read_form, start_of
from ..program import SourceLine

_EXTENDED, _COPY, _ADVANCE_PC, _ADVANCE_LINE, _SET_FILE = range(5)
_CONST_ADD_PC, _FIXED_ADVANCE_PC = 8, 9
_END_SEQUENCE, _SET_ADDRESS = 1, 2
_PATH, _FOLDER_INDEX = 1, 2
_STRING, _NUMBER = 0x08, 0x0F
# Before version 5 the header does not describe its entries. A file's time and size come last.
_OLD_FOLDER, _OLD_FILE = [(_PATH, _STRING)], [(_PATH, _STRING), (_FOLDER_INDEX, _NUMBER), (3, _NUMBER), (4, _NUMBER)]


class _Encoding(NamedTuple):
    instruction_bytes: int
    line_base: int
    line_range: int
    operands: bytes  # how many each standard operation has, from operation 1 on


class LineTable:
    """Of one compilation unit. Raises `ValueError`, `LookupError` or `ArithmeticError` for damaged data."""

    def __init__(self, unit: Unit) -> None:
        self.files: dict[int, str] = {}
        self.ranges: list[range] = []
        # The files and lines start with those before the first address.
        self._addresses, self._files, self._lines = array("Q"), array("q", [0]), array("q", [0])
        self._place = functools.cache(functools.partial(_source_line, self.files))
        if (offset := unit.line_table()) is None:
            return
        data = unit.sections["line"]
        width, at, end = start_of(data, offset)  # the assembler writes the table, and may do so in 32 bits for 64
        version = number_at(data, at, 2)
        if not 2 <= version <= 5:
            raise ValueError("only DWARF of versions 2 to 5 is read")
        at += 4 if version == 5 else 2
        program = at + width + number_at(data, at, width)
        instruction_bytes = data[at + width]
        at += width + (3 if version >= 4 else 2)
        line_base, line_range, first_special = data[at : at + 3]
        operands = data[at + 3 : at + 2 + first_special]
        self.files |= _Header(unit, data[:program], at + 2 + first_special, width, version).files()
        encoding = _Encoding(instruction_bytes, line_base - 256 * (line_base > 127), line_range, operands)
        for addresses, files, lines in sorted(_sequences(data[program:end], encoding)):
            if self._addresses and addresses[0] < self._addresses[-1]:  # a linker leaves dropped code at 0
                kept = bisect_right(self._addresses, addresses[0])
                del self._addresses[kept:], self._files[kept + 1 :], self._lines[kept + 1 :]
            self.ranges.append(range(addresses[0], addresses[-1]))
            self._addresses.extend(addresses)
            self._files.extend(files)
            self._lines.extend(lines)

    def at(self, addresses: Iterable[int]) -> Iterator[SourceLine | None]:
        rows = list(map(bisect_right, repeat(self._addresses), addresses))
        return map(self._place, map(self._files.__getitem__, rows), map(self._lines.__getitem__, rows))


def _source_line(files: Mapping[int, str], file: int, line: int) -> SourceLine | None:
    return SourceLine(files[file], line) if line and file in files else None


class _Header:
    def __init__(self, unit: Unit, data: bytes, at: int, width: int, version: int) -> None:
        self._unit, self._data, self._at, self._version = unit, data, at, version
        self._sizes = form_sizes(width, version)

    def files(self) -> dict[int, str]:
        """DWARF 5 counts files and folders from 0; before it, from 1, with folder 0 the compiler's own."""
        first = int(self._version < 5)
        folders = [""] * first + [name for name, _ in self._entries(_OLD_FOLDER)]
        root = self._unit.folder()
        folders[:1] = [each if each != root else "" for each in folders[:1]]  # a relative one would count twice
        files = enumerate(self._entries(_OLD_FILE), first)
        return {number: os.path.join(root, folders[folder], name) for number, (name, folder) in files}

    def _entries(self, fields: list[tuple[int, int]]) -> Iterator[tuple[str, int]]:
        """Each one's name, and the number of its folder."""
        if self._version == 5:
            fields = [(self._next(_NUMBER), self._next(_NUMBER)) for _ in range(self._next(0x0B))]
            for _ in range(min(self._next(_NUMBER), len(self._data) - self._at)):
                yield self._entry(fields)
            return
        while self._data[self._at]:
            yield self._entry(fields)
        self._at += 1

    def _entry(self, fields: list[tuple[int, int]]) -> tuple[str, int]:
        values = {content: FormValue(form, self._next(form)) for content, form in fields}
        return self._unit.string(values[_PATH], "line"), values.get(_FOLDER_INDEX, FormValue(0, 0)).number

    def _next(self, form: int) -> int:
        number, self._at = read_form(self._data, self._sizes, form, self._at)
        return number


def _sequences(program: bytes, encoding: _Encoding) -> Iterator[tuple[list[int], list[int], list[int]]]:
    """The addresses, files and lines of each one's rows. Its last row has line 0, and says where it ends."""
    step, line_base, line_range, operands = encoding
    first_special = len(operands) + 1
    advances = [divmod(code - first_special, line_range) for code in range(256)]
    addresses: list[int] = []
    files: list[int] = []
    lines: list[int] = []
    at, address, file, line, number = 0, 0, 1, 1, 0
    while at < len(program):
        code = program[at]
        at += 1
        if code >= first_special or code == _COPY:
            if code != _COPY:
                steps, down = advances[code]
                address += steps * step
                line += line_base + down
            addresses.append(address)
            files.append(file)
            lines.append(line)
        elif code == _EXTENDED:
            length, at = leb128(program, at)
            if program[at] == _SET_ADDRESS:
                address = number_at(program, at + 1, length - 1)
            elif program[at] == _END_SEQUENCE:
                if addresses and addresses[0] < address < 1 << 64:  # lld leaves dropped code at -1
                    yield [*addresses, address], [*files, 0], [*lines, 0]
                addresses, files, lines, address, file, line = [], [], [], 0, 1, 1
            at += length
        elif code == _ADVANCE_LINE:
            number, after = leb128(program, at)
            line += number - ((program[after - 1] & 0x40) << (7 * (after - at) - 6))  # it has a sign
            at = after
        elif code == _CONST_ADD_PC:
            address += advances[255][0] * step
        elif code == _FIXED_ADVANCE_PC:
            address, at = address + number_at(program, at, 2), at + 2
        else:
            for _ in range(operands[code - 1]):
                number, at = leb128(program, at)
            if code == _ADVANCE_PC:
                address += number * step
            elif code == _SET_FILE:
                file = number
