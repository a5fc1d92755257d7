"""Tasks whose sections are numpy arrays, by name. Only traced runs use this, as importing numpy takes its time."""

import mmap
from array import array
from collections.abc import Iterable
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .native import TRACING, load_kernel
from .sections import WORD_BYTES, sections_of

Words = NDArray[np.int64]
_MAPPED_BYTES = 1 << 18


def row_type(record: type) -> np.dtype[Any]:
    return np.dtype([(name, np.int64) for name in record.__annotations__])


def as_words(rows: Iterable[Iterable[int]]) -> Words:
    return np.fromiter(chain.from_iterable(rows), np.int64)


def blank(count: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    """Zeros. A large table takes memory only where it is used; numpy would ask for huge pages."""
    if count * dtype.itemsize < _MAPPED_BYTES:
        return np.zeros(count, dtype)
    return np.frombuffer(mmap.mmap(-1, count * dtype.itemsize, access=mmap.ACCESS_COPY), dtype)


class Task:
    """A section of records reads as a structured array."""

    def __init__(self, number: int, block: type) -> None:
        sections = sections_of(number, block)
        self._places = {name: section.start for name, section in sections.items()}
        self._types = {
            name: np.dtype([(field, np.int64) for field in section.fields] or np.int64)
            for name, section in sections.items()
        }
        self._header = array("q", [number] + [0] * (2 * len(sections)))
        self._arrays: dict[str, NDArray[Any]] = {}
        self._kernel = load_kernel(TRACING)

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self._arrays[name]

    def __setitem__(self, name: str, rows: NDArray[Any]) -> None:
        if self._arrays.get(name) is not rows:
            self._arrays[name] = rows
            self.point(name, rows.ctypes.data, rows.nbytes // WORD_BYTES)

    def point(self, name: str, address: int, words: int) -> None:
        """At memory that the caller keeps alive."""
        place = self._places[name]
        self._header[place], self._header[place + 1] = address, words

    def reserve(self, **rows: int) -> None:
        """At least so many rows, zeros at first."""
        for name, count in rows.items():
            old = self._arrays.get(name)
            if old is None:
                self[name] = blank(count, self._types[name])
            elif len(old) < count:
                self[name] = blank(2 * count, old.dtype)
                self[name][: len(old)] = old

    def run(self) -> None:
        self._kernel(self._header)


class GrowingRows:
    """Rows that are added a few at a time, and read as one array."""

    def __init__(self, record: type | None = None) -> None:
        self._type = row_type(record) if record else np.dtype(np.int64)
        self._room = np.zeros(256, self._type)
        self._waiting = array("q")
        self._rows = self._room[:0]

    def __len__(self) -> int:
        return len(self._rows) + len(self._waiting) * WORD_BYTES // self._type.itemsize

    def add(self, row: Iterable[int]) -> None:
        self._waiting.extend(row)

    def add_bytes(self, rows: bytes) -> None:
        self._waiting.frombytes(rows)

    @property
    def rows(self) -> NDArray[Any]:
        """Earlier results stay as they are, so another thread may go on reading them."""
        if self._waiting:
            known, count = len(self._rows), len(self)
            if count > len(self._room):
                self._room = np.zeros(2 * count, self._type)
                self._room[:known] = self._rows
            self._room[known:count] = np.frombuffer(self._waiting.tobytes(), self._type)
            self._rows, self._waiting = self._room[:count], array("q")
        return self._rows
