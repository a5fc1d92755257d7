"""A program as the bytes that the kernel reads."""

from array import array
from collections.abc import Sequence
from itertools import starmap
from operator import attrgetter
from struct import Struct
from typing import NamedTuple

from ..base.records import maker
from .layout import CYCLE, Edge, Feed, Fetch, Slot, Uop, Workload

_fetch, _slot, _uop, _edge = (Struct(f"{len(record._fields)}q") for record in (Fetch, Slot, Uop, Edge))
_beyond_port = attrgetter("port_eighths", "units", "result_cycles", "early_pools")


class Packed(NamedTuple):
    feed: Feed
    rows: bytes  # of the fetches, addresses, slots, uops and edges
    fetches: int
    slots: int
    uops: int
    edges: int
    width: int  # that its slots take
    longest_distance: int
    eighths: int  # of all its edges
    holds_more_than_ports: int


def fetch_bytes(fetches: Sequence[Fetch], addresses: Sequence[int]) -> bytes:
    return b"".join(starmap(_fetch.pack, fetches)) + array("q", addresses).tobytes()


def pack_workload(program: Workload) -> Packed:
    feed, fetches, addresses, slots, uops, edges = program
    rows = (*starmap(_slot.pack, slots), *starmap(_uop.pack, uops), *starmap(_edge.pack, edges))
    return Packed(
        feed,
        fetch_bytes(fetches, addresses) + b"".join(rows),
        len(fetches),
        len(slots),
        len(uops),
        len(edges),
        sum(map(attrgetter("takes_width"), slots)),
        max(map(attrgetter("distance"), edges), default=0),
        sum(map(attrgetter("eighths"), edges)),
        set(map(_beyond_port, uops)) != {(CYCLE, 0, 0, 0)},
    )


def unpack_edges(packed: Packed) -> list[Edge]:
    return list(map(maker(Edge), _edge.iter_unpack(packed.rows[len(packed.rows) - packed.edges * _edge.size :])))


def unpack_workload(packed: Packed, fetches: Sequence[Fetch], addresses: Sequence[int]) -> Workload:
    edges_start = len(packed.rows) - packed.edges * _edge.size
    uops_start = edges_start - packed.uops * _uop.size
    slots = _slot.iter_unpack(packed.rows[uops_start - packed.slots * _slot.size : uops_start])
    uops = _uop.iter_unpack(packed.rows[uops_start:edges_start])
    return Workload(
        packed.feed,
        fetches,
        addresses,
        list(map(maker(Slot), slots)),
        list(map(maker(Uop), uops)),
        unpack_edges(packed),
    )
