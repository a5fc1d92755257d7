"""Sorts a listing's items into instructions, and what stands between them."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from ...base.records import maker
from ...isa.descriptor import InstructionSet
from ...isa.instruction import DecodeError, Flow, Instruction
from ..program import Unreadable
from .encoding import Encoding, Key
from .listing import DataBytes, Item, Label, Line, Padding, RegionMark

_LONGEST_PREFIX = 14


class Row(NamedTuple):
    line: Line
    instruction: Instruction
    label: str = ""  # where it branches to
    symbol: str = ""


_row, _NOTHING = maker(Row), Encoding([])


class Rows:
    """Everything is keyed on the position of the row that follows it."""

    def __init__(self, items: list[Item], encodings: Mapping[Key, Encoding], isa: InstructionSet) -> None:
        self.rows: list[Row] = []
        self.labels: dict[int, list[Label]] = {}
        self.paddings: dict[int, list[Padding]] = {}
        self.marks: list[tuple[int, RegionMark]] = []
        self.unreadable: list[tuple[Unreadable, list[Label | RegionMark]]] = []  # with what precedes it at its position
        self._before_nops: dict[int, set[str]] = {}  # the labels that stand before padding, and not after it
        self._encodings = encodings
        self._decode = isa.decoder.decode
        self._branch_labels = {encoding.label for encoding in encodings.values()}
        self._data: list[DataBytes] = []
        self._prefix = b""
        self._follows_instruction = False
        self._sort(items)

    @cached_property
    def destinations(self) -> set[int]:
        """The addresses that a disassembly's jumps and branches go to."""
        jumps = [row for row in self.rows if row.instruction.flow in (Flow.BRANCH, Flow.JUMP)]
        named = {int(row.label, 16) for row in jumps if re.fullmatch("0x[0-9a-f]+", row.label)}
        return named | {(row.line.address or 0) + (row.instruction.target or 0) for row in jumps if not row.label}

    def branches_into_padding(self, targets: Mapping[int, int | None]) -> Iterator[int]:
        """Those that go to the padding before their target."""
        for position, target in targets.items() if self._before_nops else ():
            if target is not None and (names := self._before_nops.get(target)):
                label = self.rows[position].label.strip('"')
                if label in names or (label[:-1].isdecimal() and label[:-1] in names):
                    yield position

    def _sort(self, items: list[Item]) -> None:
        has_instructions = any(type(item) is Line for item in items)
        rows, encodings = self.rows, self._encodings
        for item in items:
            if type(item) is Line:
                if self._data:
                    self._end_data(is_code=True)
                instructions, label, symbol, _ = _NOTHING if item.code else encodings[item.spelling, item.is_intel]
                if len(instructions) == 1 and not self._prefix:  # nearly all
                    rows.append(_row((item, instructions[0], label, symbol)))
                else:
                    self._instruction(item)
                self._follows_instruction = True
            elif type(item) is DataBytes:
                self._data.append(item)
            else:
                if self._data:
                    self._end_data(is_code=type(item) is RegionMark)
                self._between(item)
        if self._data:
            self._end_data(is_code=not has_instructions and self._data[0].line.text.startswith(".byte"))

    def _between(self, item: Item) -> None:
        position = len(self.rows)
        if type(item) is Label:
            self.labels.setdefault(position, []).append(item)
            self._follows_instruction = False
        elif type(item) is Padding:
            if item.filler and position in self.labels and position not in self.paddings:
                self._before_nops[position] = {label.name for label in self.labels[position]}
            self.paddings.setdefault(position, []).append(item)
        elif type(item) is RegionMark:
            self.marks.append((position, item))

    def _instruction(self, line: Line) -> None:
        if line.code:
            self._bytes(line, line.code)
            return
        instructions, label, symbol, cause = self._encodings[line.spelling, line.is_intel]
        if self._prefix and instructions:
            try:
                instructions = self._decode(self._prefix + b"".join(each.code for each in instructions))
            except DecodeError:
                instructions, cause = [], "the bytes before it do not fit it"
        self._prefix = b""
        if instructions:
            self._several(line, instructions[:-1], Row(line, instructions[-1], label, symbol))
        else:
            self._reject(line, cause)

    def _bytes(self, line: Line, code: bytes) -> None:
        try:
            *others, last = self._decode(code)
        except DecodeError as error:
            if error.offset and len(code) > _LONGEST_PREFIX + 1:
                self._bytes(line, code[: error.offset])
            self._reject(line, f"the bytes {code[error.offset :][:16].hex(' ')} are no whole instruction")
        else:
            self._several(line, others, Row(line, last))

    def _several(self, line: Line, others: list[Instruction], last: Row) -> None:
        """One line that holds several instructions; each is shown as it decodes."""
        for instruction in others:
            self.rows.append(Row(line._replace(text=""), instruction))
            line = line._replace(
                text="", address=None if line.address is None else line.address + len(instruction.code)
            )
        self.rows.append(last._replace(line=line) if others else last)

    def _reject(self, line: Line, cause: str) -> None:
        position = len(self.rows)
        before: list[Label | RegionMark] = [*self.labels.get(position, ())[-8:]]
        before += [mark for place, mark in self.marks[-1:] if place == position]
        self.unreadable.append((Unreadable(position, line.number, line.text, cause), before))
        self.paddings.setdefault(position, []).append(Padding(is_unknown=True))

    def _end_data(self, is_code: bool) -> None:
        """Data is code if control can reach it. Otherwise it only takes room, and its labels name no instruction."""
        run, self._data = self._data, []
        position = len(self.rows)
        labels = self.labels.get(position, [])
        is_reached = any(label.name in self._branch_labels for label in labels) or run[0].is_instruction
        if self.rows:
            flow = self.rows[-1].instruction.flow
            is_filler = self.rows[-1].instruction.mnemonic == "nop" or flow == Flow.CALL
            is_reached |= self._follows_instruction if is_filler else flow in (Flow.NEXT, Flow.BRANCH)
        if (is_code or is_reached) and all(data.line.code for data in run):
            self._data_as_code(run)
            return
        self.labels.pop(position, None)
        self.paddings.setdefault(position, []).append(Padding(size=sum(data.size for data in run)))

    def _data_as_code(self, run: list[DataBytes]) -> None:
        code = self._prefix + b"".join(data.line.code for data in run)
        lines = [run[0].line] * len(self._prefix) + [data.line for data in run for _ in data.line.code]
        self._prefix = b""
        try:
            instructions = self._decode(code)
        except DecodeError as error:
            instructions, rest = self._decode(code[: error.offset]), code[error.offset :]
            if len(rest) <= _LONGEST_PREFIX and not rest.strip(b"\x26\x2e\x36\x3e\x64\x65\x66\x67\xf0\xf2\xf3\x48"):
                self._prefix = rest
        offset = 0
        for instruction in instructions:
            self.rows.append(Row(lines[offset]._replace(text=""), instruction))
            offset += len(instruction.code)
        if offset + len(self._prefix) < len(code):
            self._reject(lines[offset], "these bytes are no instruction")
