"""Runs the kernel: packs a core and a program into a block of memory, and reads the results out of it."""

import functools
import struct
from array import array
from collections.abc import Hashable, Sequence
from itertools import accumulate, chain
from operator import mul
from typing import NamedTuple

from . import memory
from .layout import CYCLE, POOLS, STALLS, Core, Event, Workload
from .memory import FIXED_END, FIXED_STARTS, SECTIONS
from .native import load_kernel
from .packing import Packed, pack_workload
from .sections import WORD_BYTES

# How long to look for a steady state before taking a slope instead, in fillings of the reorder buffer.
SEARCH_WINDOWS = 24
SEARCH_WINDOWS_UNROLLED = 8  # such blocks come by the hundred thousand, and their alignment lengthens the period
ROUGH_WINDOWS = 5  # enough to see a change of a few percent
SEARCH_ITERATIONS = 16
# A slope that is still changing by more than this is taken again over a longer run, within these limits.
_UNSETTLED = 0.01
_LENGTHENING = 4
_MOST_LENGTHENINGS = 3
_MOST_LENGTHENINGS_UNROLLED = 1
_MOST_SEARCHED_SLOTS = 1 << 20

_VARYING = [name for name in SECTIONS if name not in FIXED_STARTS]
_ROW_WORDS = [SECTIONS[name].row_words for name in _VARYING]
_COUNTERS = _VARYING.index("counters")
_IS_FINISHED = FIXED_STARTS["totals"] + SECTIONS["totals"].fields.index("is_finished")
_FURTHEST_HORIZON = 1 << 16
_LARGEST_REMEMBERED_BYTES = 3000
_MOST_REMEMBERED = 8000
_starts = struct.Struct(f"{len(_VARYING)}q")
_request, _feed, _totals, _event = (
    struct.Struct(f"{SECTIONS[name].row_words}q") for name in ("request", "feed", "totals", "trace")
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
    is_settled: bool = True  # False: an earlier part of the search had another slope

    @property
    def cycles_per_iteration(self) -> float:
        return self.cycles / self.iterations


class _Prepared(NamedTuple):
    core: Core
    start: bytes  # of a block, with the core filled in
    binds_every_port: bool


_remembered: dict[Hashable, Run] = {}  # short blocks often lower to the same program


def run_to_steady_state(
    core: Core, program: Workload | Packed, *, detailed: bool = False, windows: int | None = None
) -> Run:
    """One period of the steady state."""
    prepared, packed = _prepared(core), _packed(program)
    is_unrolled = bool(packed.feed.stride_bytes)
    lengthenings = 0 if windows else _MOST_LENGTHENINGS_UNROLLED if is_unrolled else _MOST_LENGTHENINGS
    windows = windows or (SEARCH_WINDOWS_UNROLLED if is_unrolled else SEARCH_WINDOWS)
    budget = max(windows * max(core.settings.reorder_buffer, 128) // packed.slots, SEARCH_ITERATIONS)
    if detailed or len(packed.rows) > _LARGEST_REMEMBERED_BYTES:
        return _search(prepared, packed, budget, lengthenings, detailed)
    key = (prepared.start, packed, budget, lengthenings)
    run = _remembered.get(key)
    if run is None:
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.clear()
        run = _remembered[key] = _search(prepared, packed, budget, lengthenings, False)
    return run


def _search(prepared: _Prepared, packed: Packed, budget: int, lengthenings: int, detailed: bool) -> Run:
    while True:
        run = _run(prepared, packed, budget, True, False, detailed, 0)
        budget, lengthenings = budget * _LENGTHENING, lengthenings - 1
        if run.is_settled or lengthenings < 0 or budget * packed.slots > _MOST_SEARCHED_SLOTS:
            return run


def run_iterations(
    core: Core,
    program: Workload | Packed,
    iterations: int,
    *,
    extrapolate: bool = True,
    detailed: bool = False,
    traced_iterations: int = 0,
) -> Run:
    """A run from an empty pipeline until the last iteration has retired."""
    packed = _packed(program)
    traced_uops = min(traced_iterations, iterations) * packed.uops
    return _run(_prepared(core), packed, iterations, False, extrapolate, detailed, traced_uops)


def _packed(program: Workload | Packed) -> Packed:
    return program if isinstance(program, Packed) else pack_workload(program)


@functools.lru_cache(maxsize=64)
def _prepared(core: Core) -> _Prepared:
    words = array("q", bytes(FIXED_END * WORD_BYTES))
    for name, rows in (("settings", [core.settings]), ("groups", core.groups), ("schedulers", core.schedulers)):
        values = array("q", chain.from_iterable(rows))
        words[FIXED_STARTS[name] : FIXED_STARTS[name] + len(values)] = values
    is_single = all(group.ports.bit_count() == 1 for group in core.groups)
    can_book = is_single and not core.settings.in_order and not any(each.overflows for each in core.schedulers)
    return _Prepared(core, words.tobytes(), can_book)


def _booking_horizon(prepared: _Prepared, packed: Packed, live_iterations: int) -> int:
    """A power of two above the longest wait for issue, or 0 where the shortcut in kernel/booking.py does not hold."""
    if not prepared.binds_every_port or packed.holds_more_than_ports:
        return 0
    one_by_one = packed.uops + packed.edges + packed.eighths // CYCLE
    horizon = 1 << (live_iterations * one_by_one + prepared.core.settings.issue_delay + 64).bit_length()
    return horizon if horizon <= _FURTHEST_HORIZON else 0


def _run(
    prepared: _Prepared,
    packed: Packed,
    iterations: int,
    until_steady: bool,
    extrapolate: bool,
    detailed: bool,
    traced: int,
) -> Run:
    core = prepared.core
    settings = core.settings
    feed, given, fetches, slots, uops, edges, *_ = packed
    counters = memory.USAGE + uops * settings.resources if detailed else memory.BUSY + settings.resources
    live_iterations = settings.reorder_buffer // slots + 3 + packed.longest_distance
    live_uops = live_iterations * uops
    horizon = _booking_horizon(prepared, packed, live_iterations)
    window = 1 << live_uops.bit_length()
    booking_rows = (horizon, horizon // memory.BOOKED_CYCLES * len(core.groups))
    saved_words = memory.SAVED_FIXED_WORDS + live_uops * memory.SAVED_ENTRY_WORDS
    rows = (
        fetches,
        fetches,
        slots,
        uops,
        edges,
        counters,
        traced,
        counters,
        uops,
        edges,
        window,
        *booking_rows,
        saved_words,
    )
    *starts, end = accumulate(map(mul, rows, _ROW_WORDS), initial=FIXED_END)
    block = bytearray(end * WORD_BYTES)
    block[: len(prepared.start)] = prepared.start
    block[len(prepared.start) : len(prepared.start) + len(given)] = given
    _starts.pack_into(block, WORD_BYTES, *starts)
    counts = (len(core.groups), len(core.schedulers), fetches, slots, uops, edges, counters)
    request = (iterations, until_steady, extrapolate, detailed, traced, *counts, window - 1, max(horizon - 1, 0))
    _request.pack_into(block, FIXED_STARTS["request"] * WORD_BYTES, *request)
    _feed.pack_into(block, FIXED_STARTS["feed"] * WORD_BYTES, *feed)
    kernel, words = load_kernel(), memoryview(block).cast("q")
    while not words[_IS_FINISHED]:
        kernel(block)
    return _results(core, words, starts, detailed)


def _results(core: Core, words: memoryview, starts: list[int], detailed: bool) -> Run:
    counters, trace, end = starts[_COUNTERS : _COUNTERS + 3]
    totals = _totals.unpack_from(words, FIXED_STARTS["totals"] * WORD_BYTES)
    _, iterations, cycles, exact, counted_cycles, earlier_iterations, earlier_cycles = totals
    if not iterations:
        raise RuntimeError("the uops of one iteration wait for each other in a circle")
    counted = words[counters:trace].tolist()
    return Run(
        iterations,
        cycles,
        bool(exact),
        counted_cycles or cycles,
        dict(zip(STALLS, counted, strict=False)),
        counted[memory.BUSY : memory.BUSY + core.settings.resources],
        _details(core, counted, words[FIXED_STARTS["peaks"] :]) if detailed else None,
        list(map(Event._make, _event.iter_unpack(words[trace:end]))) if end > trace else [],
        abs(earlier_cycles * iterations - cycles * earlier_iterations) <= _UNSETTLED * cycles * earlier_iterations,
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
