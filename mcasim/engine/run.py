"""Runs the kernel: packs a core and a program into a block of memory, and reads the results out of it."""

import functools
import struct
from array import array
from collections.abc import Sequence
from itertools import accumulate, chain, starmap
from operator import attrgetter, mul
from typing import NamedTuple

from . import memory
from .layout import MAX_TURNS, POOLS, STALLS, Core, Event, Program
from .memory import SECTIONS
from .native import load_kernel

# How long to look for a steady state before taking a slope instead.
SEARCH_WINDOWS = 24
SEARCH_ITERATIONS = 16

_WORD = 8
_ROW_WORDS = [len(section.fields) or 1 for section in SECTIONS.values()]
_RESULTS = list(SECTIONS).index("outcome")
_distance = attrgetter("distance")
_sections = struct.Struct(f"{len(SECTIONS)}q")
_request, _feed, _fetch, _slot, _uop, _edge, _event = (
    struct.Struct(f"{len(SECTIONS[name].fields)}q")
    for name in ("request", "feed", "fetches", "slots", "uops", "edges", "trace")
)


class Occupancy(NamedTuple):
    total: int  # summed over the cycles
    peak: int


class Details(NamedTuple):
    dispatched: list[int]  # [n]: cycles in which n slots were dispatched
    issued: list[int]
    retired: list[int]
    pools: dict[str, Occupancy]
    reorder_buffer: Occupancy
    schedulers: list[Occupancy]
    usage: list[list[int]]  # [uop][resource]: cycles held


class Run(NamedTuple):
    iterations: int
    cycles: int
    exact: bool  # False: no steady state was found, and the figures are the slope of the second half of the search
    counted_cycles: int  # the span that the counters below cover
    stalls: dict[str, int]  # cycles in which dispatch stopped short, by cause
    busy: list[int]  # cycles held, by resource
    details: Details | None
    trace: list[Event]  # by uop, iteration after iteration

    @property
    def cycles_per_iteration(self) -> float:
        return self.cycles / self.iterations


def run_to_steady_state(core: Core, program: Program, *, detailed: bool = False) -> Run:
    """One period of the steady state."""
    budget = max(SEARCH_WINDOWS * max(core.settings.reorder_buffer, 128) // len(program.slots), SEARCH_ITERATIONS)
    return _run(core, program, budget, True, False, detailed, 0)


def run_iterations(
    core: Core,
    program: Program,
    iterations: int,
    *,
    extrapolate: bool = True,
    detailed: bool = False,
    traced_iterations: int = 0,
) -> Run:
    """A run from an empty pipeline until the last iteration has retired."""
    traced_uops = min(traced_iterations, iterations) * len(program.uops)
    return _run(core, program, iterations, False, extrapolate, detailed, traced_uops)


@functools.lru_cache(maxsize=64)
def _packed_core(core: Core) -> tuple[bytes, ...]:
    parts = (core.settings, chain.from_iterable(core.groups), chain.from_iterable(core.schedulers))
    return tuple(array("q", part).tobytes() for part in parts)


def _run(
    core: Core, program: Program, iterations: int, until_steady: bool, extrapolate: bool, detailed: bool, traced: int
) -> Run:
    settings = core.settings
    feed, fetches, addresses, slots, uops, edges = program
    counters = memory.USAGE + len(uops) * settings.resources if detailed else memory.DISPATCHED
    live_iterations = settings.reorder_buffer // len(slots) + 3 + max(map(_distance, edges), default=0)
    window = 1 << (live_iterations * len(uops)).bit_length()
    counts = (len(core.groups), len(core.schedulers), len(fetches), len(slots), len(uops), len(edges), counters)
    inputs = (
        *_packed_core(core),
        _request.pack(iterations, until_steady, extrapolate, detailed, traced, *counts, window - 1),
        _feed.pack(*feed),
        b"".join(starmap(_fetch.pack, fetches)),
        array("q", addresses).tobytes(),
        b"".join(starmap(_slot.pack, slots)),
        b"".join(starmap(_uop.pack, uops)),
        b"".join(starmap(_edge.pack, edges)),
    )
    rows = (  # of each section after the given ones
        *(1, counters, memory.GAUGES, traced),
        *(counters, 1, len(core.groups), len(core.schedulers), settings.resources, 2 * settings.resources),
        *(MAX_TURNS, memory.CALENDAR_CYCLES, 2 * settings.move_slots, len(uops), len(edges), window),
        memory.SAVED_FIXED_WORDS + live_iterations * len(uops) * memory.SAVED_ENTRY_WORDS,
    )
    sizes = (*[len(part) // _WORD for part in inputs], *map(mul, rows, _ROW_WORDS[len(inputs) :]))
    *starts, end = accumulate(sizes, initial=len(SECTIONS))
    given = b"".join((_sections.pack(*starts), *inputs))
    block = bytearray(end * _WORD)
    block[: len(given)] = given
    load_kernel()(block)
    return _results(core, block, starts, detailed)


def _results(core: Core, block: bytearray, starts: list[int], detailed: bool) -> Run:
    words = memoryview(block).cast("q")
    outcome, counters, peaks, trace, end = starts[_RESULTS : _RESULTS + 5]
    iterations, cycles, exact, counted_cycles = words[outcome:counters]
    counted = words[counters:peaks].tolist()
    traced = words[trace:end]
    return Run(
        iterations,
        cycles,
        bool(exact),
        counted_cycles or cycles,
        dict(zip(STALLS, counted[memory.STALLED :], strict=False)),
        counted[memory.BUSY : memory.BUSY + core.settings.resources],
        _details(core, counted, words[peaks:trace].tolist()) if detailed else None,
        list(map(Event._make, _event.iter_unpack(traced))) if traced else [],
    )


def _details(core: Core, counted: list[int], peaks: Sequence[int]) -> Details:
    gauges = list(map(Occupancy, counted[memory.OCCUPIED : memory.USAGE], peaks))
    resources = core.settings.resources
    return Details(
        counted[memory.DISPATCHED : memory.ISSUED],
        counted[memory.ISSUED : memory.RETIRED],
        counted[memory.RETIRED : memory.OCCUPIED],
        dict(zip(POOLS, gauges, strict=False)),
        gauges[len(POOLS)],
        gauges[len(POOLS) + 1 :][: len(core.schedulers)],
        [counted[start : start + resources] for start in range(memory.USAGE, len(counted), resources)],
    )
