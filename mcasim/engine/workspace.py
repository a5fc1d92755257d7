"""The memory that a task is called with, and how plain Python sees it."""

import ctypes
import functools
import operator
from types import SimpleNamespace
from typing import Any, Protocol, cast

from .chains import Chains
from .linker import Buffer, address_of
from .lowering.rows import Lowering
from .marking.rows import Marking
from .memory import Sim
from .recording.rows import RecordingJob
from .sections import FIND_CHAIN, LOWER, MARK, RECORD, SIMULATE, WORD_BYTES, Section, sections_of, zeros


class Workspace(Protocol):
    """What the compiled code is called with. Its task says which of these it is."""

    task: int
    simulation: Sim
    lowering: Lowering
    chains: Chains
    recording: RecordingJob
    marking: Marking


TASKS = {"simulation": SIMULATE, "lowering": LOWER, "chains": FIND_CHAIN, "recording": RECORD, "marking": MARK}
TASK_SECTIONS = {task: sections_of(task, Workspace.__annotations__[name]) for name, task in TASKS.items()}


def plain_view(block: Buffer) -> Workspace:
    """The sections as Python objects that check every index, for the uncompiled code."""
    view = _PlainView(block)
    return cast(Workspace, SimpleNamespace(task=block[0], **dict.fromkeys(TASKS, view)))


class _PlainRows(dict[int, Any]):
    def __init__(self, row: Any, words: memoryview) -> None:
        self._row, self._words = row, words

    def __missing__(self, index: int) -> Any:
        """Compiled code may name the row after the last, as long as it reads nothing there."""
        start = index * ctypes.sizeof(self._row)
        self[index] = row = None if start == self._words.nbytes else self._row.from_buffer(self._words, start)
        return row


class _PlainView:
    def __init__(self, block: Buffer) -> None:
        self._block = block
        self._known: dict[int, tuple[str, memoryview]] = {}  # by the `id` of a section's view
        self._sections = TASK_SECTIONS[block[0]]
        for name, section in self._sections.items():
            if section.is_inline:
                self._show(name, address_of(block) + section.start * WORD_BYTES, section.rows * section.row_words)
            else:
                self._show(name, *block[section.start : section.start + 2])

    def _show(self, name: str, address: int, count: int) -> None:
        section = self._sections[name]
        words = memoryview((ctypes.c_char * (WORD_BYTES * count + WORD_BYTES)).from_address(address or 1))
        rows: Any = (words := words.cast("B").cast("q")[:count])
        if section.fields:
            rows = _PlainRows(_plain_row(self._block[0], name), words)
            rows = rows[0] if section.rows == 1 else rows
        self._known[id(rows)] = name, words
        setattr(self, name, rows)

    def _find(self, rows: object) -> tuple[Section, memoryview]:
        name, words = self._known[id(rows)]
        return self._sections[name], words

    def reserve(self, rows: object, first: int, count: int) -> bool:
        section, words = self._find(rows)
        start, end = first * section.row_words, (first + count) * section.row_words
        if end > len(words):
            assert not section.is_inline
            self._block[section.start + 1] = min(-end, self._block[section.start + 1])
            return False
        words[start:end] = zeros(end - start)
        return True

    def overlay(self, rows: object, words: memoryview, start: int, count: int) -> int:
        section, _ = self._find(rows)
        address, size = self._block[self._find(words)[0].start] + start * WORD_BYTES, count * section.row_words
        assert start + size <= len(words)
        self._block[section.start], self._block[section.start + 1] = address, size
        self._show(self._known[id(rows)][0], address, size)
        return start + size

    def copy_rows(self, target: object, at: int, source: object, start: int, count: int) -> int:
        (wanted, room), (given, words) = self._find(target), self._find(source)
        first, size = at * wanted.row_words, count * given.row_words
        room[first : first + size] = words[start * given.row_words :][:size]
        return at + size // wanted.row_words


@functools.cache
def _plain_row(task: int, name: str) -> Any:
    section = TASK_SECTIONS[task][name]
    marked = {mark: property(operator.attrgetter(*fields)) for mark, fields in section.marked.items()}
    return type(
        name, (ctypes.Structure,), {"_fields_": [(field, ctypes.c_int64) for field in section.fields], **marked}
    )
