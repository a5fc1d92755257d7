"""Reads blocks for `batch`: CSV with a `hex` column, as programs and spreadsheets save it, or a bare list."""

import csv
import io
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..base import limits
from ..base.errors import InputError
from ..base.text import text_stream
from .load import parse_hex

HEX_COLUMN = "hex"
_DELIMITERS = ",;|\t"
_HEAD_LINES = 20  # how far down the header may be
_BYTE = re.compile(r"\s*(0x|\\x)?[0-9a-f]{2}\s*", re.IGNORECASE)


class CsvHeader(NamedTuple):
    names: list[str]
    hex_position: int

    def block(self, row: list[str]) -> str | InputError:
        if len(row) > len(self.names):
            cause = f"the row has {len(row)} cells in a table of {len(self.names)}, so its block is not known"
            return InputError(f"{cause}; name every column, and quote a block that has commas")
        return row[self.hex_position] if self.hex_position < len(row) else ""


class Blocks(NamedTuple):
    columns: CsvHeader
    rows: Iterator[list[str]]  # read as they are asked for, without the blank ones


class _Layout(NamedTuple):
    columns: CsvHeader
    delimiter: str
    start: int  # the number of lines before its rows

    def code_bytes(self, lines: list[str]) -> int:
        rows = (_cells(line, self.delimiter)[self.columns.hex_position :] for line in lines)
        return sum(len(parse_hex(row[0])) for row in rows if row and _is_hex(row[0]))


def read_blocks(stream: io.BufferedReader, name: str) -> Blocks:
    csv.field_size_limit(max(csv.field_size_limit(), limits.BATCH_LINE_BYTES))
    lines = _lines(stream, name)
    head = list(itertools.islice(lines, _HEAD_LINES))
    layout = _by_header(head) or _by_rows(head, name)
    return Blocks(layout.columns, _rows(itertools.chain(head[layout.start :], lines), layout, name))


def _by_header(head: list[str]) -> _Layout | None:
    """A title may say `hex` too, so the header is the last such line before the blocks begin."""
    found = None
    for number, line in enumerate(head, 1):
        layout, rest = _header(line, number), head[number:]
        if found and found.code_bytes([line]):  # a name such as `f1` passes for a block
            return layout if layout and layout.code_bytes(rest) >= found.code_bytes([line, *rest]) else found
        if layout:
            widths = [len(_cells(each, layout.delimiter)) for each in rest if each.strip()]
            is_reached = not widths or max(widths) > layout.columns.hex_position
            found = layout if layout.code_bytes(rest) or (is_reached and not found) else found
    return found


def _header(line: str, number: int) -> _Layout | None:
    for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True) if HEX_COLUMN in line.lower() else ():
        cells = _cells(line, delimiter)
        if HEX_COLUMN in (names := [cell.lower() for cell in cells]):
            return _Layout(CsvHeader(cells, names.index(HEX_COLUMN)), delimiter, number)
    return None


def _by_rows(head: list[str], name: str) -> _Layout:
    """Without a header the blocks are the first column."""
    if not "".join(head).strip():
        raise InputError("there are no blocks to analyse", name)
    tables = {each: [row for line in head if _is_row(row := _cells(line, each))] for each in reversed(_DELIMITERS)}
    delimiter, rows = max(tables.items(), key=lambda each: len(each[1]))
    names = [HEX_COLUMN, *(f"column{number}" for number in range(2, max(map(len, rows), default=1) + 1))]
    layout = _Layout(CsvHeader(names, 0), delimiter if rows else ",", 0)
    if not layout.code_bytes(head):
        raise InputError(f"expected a column named {HEX_COLUMN}, or one block of hex a line", name, 1)
    if 2 * sum(any(_is_hex(cell) and not cell.isdecimal() for cell in row[1:]) for row in rows) > len(rows):
        raise InputError(f"several columns could hold the blocks; add a header that names one {HEX_COLUMN}", name, 1)
    return layout


def _cells(line: str, delimiter: str) -> list[str]:
    return [
        cell.strip() for cell in next(csv.reader([line.rstrip("\r\n")], delimiter=delimiter, skipinitialspace=True))
    ]


def _is_hex(cell: str) -> bool:
    try:
        return bool(parse_hex(cell))
    except InputError:
        return False


def _is_row(cells: list[str]) -> bool:
    """A block and other cells, which no list of bytes could be."""
    filled = list(filter(None, cells))
    return len(filled) > 1 and _is_hex(cells[0]) and not all(map(_BYTE.fullmatch, filled))


def _are_bytes(cells: list[str]) -> bool:
    """`90,50` may be a block and its cycles."""
    return all(map(_BYTE.fullmatch, cells)) and not all(cell.strip().isdecimal() for cell in cells[1:])


def _lines(stream: io.BufferedReader, name: str) -> Iterator[str]:
    text = text_stream(stream)
    for number in itertools.count(1):
        line = text.readline(limits.BATCH_LINE_BYTES)
        if not line:
            return
        if len(line) == limits.BATCH_LINE_BYTES:
            raise InputError(f"the line is past the limit of {limits.BATCH_LINE_BYTES >> 20} MiB", name, number)
        if "\0" in line:
            raise InputError("this is a binary file, not CSV", name, number)
        yield line


def _rows(lines: Iterator[str], layout: _Layout, name: str) -> Iterator[list[str]]:
    reader = csv.reader(lines, delimiter=layout.delimiter, strict=True, skipinitialspace=True)
    width, position = len(layout.columns.names), layout.columns.hex_position
    try:
        for row in reader:
            if width == 1 and row:  # nothing has shown the delimiter, and in hex a tab would pass for a space
                row[:1] = row[0].strip().split("\t")
            while len(row) > width and not row[-1].strip():
                row.pop()
            if len(row) > width == position + 1 and _are_bytes(row[position:]):
                row[position:] = [",".join(row[position:])]
            if "".join(row).strip():
                yield row
    except csv.Error as error:
        raise InputError(f"not valid CSV: {error}", name, layout.start + reader.line_num) from None
