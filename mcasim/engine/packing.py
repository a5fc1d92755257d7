"""A workload as the bytes that the kernel reads."""

import functools
from array import array
from collections.abc import Sequence
from itertools import accumulate
from struct import Struct
from typing import Any, NewType

from ..base.records import maker
from .layout import Edge, Extent, Feed, Fetch, Hold, Mark, Route, Slot, Stream, Uop, Visit, Workload
from .sections import WORD_BYTES, records, row_bytes

Packed = NewType("Packed", bytes)

_RECORDS: dict[str, Any] = {"fetches": Fetch, "addresses": None, "slots": Slot, "uops": Uop, "edges": Edge}
_RECORDS |= {"visits": Visit, "marks": Mark, "routes": Route, "holds": Hold}
PARTS = tuple(_RECORDS)
_ROW_BYTES = [WORD_BYTES * (len(record._fields) if record else 1) for record in _RECORDS.values()]
_PLACES = {name: place for place, name in enumerate(_RECORDS)}
_feed, _extent = (Struct(f"{len(record._fields)}q") for record in (Feed, Extent))
_make_feed, _make_extent = maker(Feed), maker(Extent)
_HEAD_BYTES = _feed.size + _extent.size


def head(feed: Feed, parts: Sequence[bytes | memoryview]) -> bytes:
    """For these rows: of the fetches, addresses, slots, uops, edges, visits, marks, routes and holds."""
    _, *counts = (len(part) // size for part, size in zip(parts, _ROW_BYTES, strict=True))
    return _feed.pack(*feed) + _extent.pack(*counts)


def pack_workload(program: Workload) -> Packed:
    feed, fetches, addresses, slots, uops, edges, (marks, routes, holds, visits) = program
    parts = list(map(row_bytes, (fetches, [addresses], slots, uops, edges, visits, marks, routes, holds)))
    return Packed(b"".join([head(feed, parts), *parts]))


def with_parts(packed: Packed, **rows: bytes) -> Packed:
    parts = [rows[name] if name in rows else part_of(packed, name) for name in _RECORDS]
    return Packed(b"".join([head(feed_of(packed), parts), *parts]))


def feed_of(packed: Packed) -> Feed:
    return _make_feed(_feed.unpack_from(packed))


def extent_of(packed: Packed) -> Extent:
    return _make_extent(_extent.unpack_from(packed, _feed.size))


def part_of(packed: Packed, name: str) -> bytes:
    starts = _starts(packed[_feed.size : _HEAD_BYTES])
    return packed[starts[_PLACES[name]] : starts[_PLACES[name] + 1]]


def rows_of(packed: Packed, name: str) -> list[Any]:
    part = part_of(packed, name)
    return list(records(_RECORDS[name], part)) if _RECORDS[name] else array("q", part).tolist()


def unpack_workload(packed: Packed) -> Workload:
    fetches, addresses, slots, uops, edges, visits, marks, routes, holds = (rows_of(packed, name) for name in _RECORDS)
    return Workload(feed_of(packed), fetches, addresses, slots, uops, edges, Stream(marks, routes, holds, visits))


@functools.lru_cache(maxsize=256)
def _starts(extent: bytes) -> list[int]:
    counts = _extent.unpack(extent)
    return list(accumulate(map(int.__mul__, (counts[0], *counts), _ROW_BYTES), initial=_HEAD_BYTES))
