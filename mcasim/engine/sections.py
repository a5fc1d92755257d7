"""How compiled code sees memory: as named sections, each of rows of 64-bit words.

A task is called with one block. That holds the task's number, then the address and the words of each section whose size
varies, and then the other sections themselves.
"""

import functools
from array import array
from collections.abc import Iterable, Iterator
from itertools import chain
from struct import Struct
from typing import Annotated, Any, NamedTuple, Protocol, TypeVar, get_args, get_origin

from ..base.records import maker

WORD_BYTES = 8
SIMULATE, LOWER, FIND_CHAIN, RECORD, MARK = range(5)

Row = TypeVar("Row")
Record = TypeVar("Record", bound=tuple[Any, ...])


class Rows(Protocol[Row]):
    def __getitem__(self, index: int) -> Row: ...

    def __setitem__(self, index: int, value: Row) -> None: ...


class Section(NamedTuple):
    fields: tuple[str, ...]  # none: bare words
    row_words: int
    rows: int  # 0: as many as the task needs
    marked: dict[str, tuple[str, ...]]  # by mark: the fields that have it
    start: int = 0  # in the block: of its rows, or of their address
    is_inline: bool = False


def _section(declared: object) -> Section:
    rows = 1
    if get_origin(declared) is Annotated:
        declared, rows = get_args(declared)
    elif get_origin(declared) is Rows:
        rows = 0
    (record,) = get_args(declared) or (declared,)
    kinds = getattr(record, "__annotations__", {})
    special = {name: kind for name, kind in kinds.items() if kind is not int}
    marks = [name for name, kind in special.items() if get_origin(kind) is tuple]
    marked = {mark: tuple(name for name, kind in special.items() if mark in get_args(kind)) for mark in marks}
    fields = tuple(name for name in kinds if name not in marks)
    return Section(fields, len(fields) or 1, rows, marked)


@functools.cache
def sections_of(task: int, block: type) -> dict[str, Section]:
    """In the order of the block. The tasks of a traced run share their sections, so none of those is inline."""
    sections = {
        name: _section(declared)
        for each in reversed(block.__mro__[:-1])
        for name, declared in each.__annotations__.items()
    }
    placed, start = {}, 1
    for is_inline in (False, True):
        for name, section in sections.items():
            if is_inline == (section.rows > 0 and task not in (RECORD, MARK)):
                placed[name] = Section(*section[:4], start, is_inline)
                start += section.rows * section.row_words if is_inline else 2
    return placed


def zeros(count: int) -> "array[int]":
    return _ZERO * count


def words_of(rows: Iterable[Iterable[int]]) -> "array[int]":
    return array("q", [*chain.from_iterable(rows)])


def row_bytes(rows: Iterable[Iterable[int]]) -> bytes:
    return words_of(rows).tobytes()


def records(record: type[Record], rows: bytes) -> Iterator[Record]:
    make, row = _reader(record)
    return map(make, row.iter_unpack(rows))


@functools.cache
def _reader(record: Any) -> tuple[Any, Struct]:
    return maker(record), Struct(f"{len(record._fields)}q")


_ZERO = array("q", [0])
