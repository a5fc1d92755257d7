"""Runs the kernel on a core and its workloads, and reads the results."""

import functools
import threading
from array import array
from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from ..base.records import BoundedCache, maker
from . import memory
from .jobs import Job, Pool
from .layout import CAUSES, POOLS, STALLS, Core, Event, Feed, Workload
from .memory import RunRequest, Sim
from .packing import PARTS, Packed, extent_of, head, pack_workload
from .sections import SIMULATE, WORD_BYTES, records, words_of, zeros

ROUGH_WINDOWS = 5  # fillings of the reorder buffer: enough to see a change of a few percent
THREAD_NAME = "mcasim engine"  # it holds no lock, so the assembler may fork beside it
_LARGEST_REMEMBERED_BYTES = 3000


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


class Outcome(NamedTuple):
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


class Costs(NamedTuple):
    """Where a trace's cycles went, in slots of the dispatch width."""

    run: Outcome
    by_slot: "array[int]"  # and by cause
    by_visit: "array[int]"


_made = maker(Outcome)
_jobs = Pool(SIMULATE, Sim)
_remembered = BoundedCache[Hashable, Outcome](8000)  # short blocks often lower to the same program


class SteadyStates:
    """One period of each workload's steady state. One call of the kernel finds them all."""

    def __init__(
        self, core: Core, programs: Sequence[Packed], windows: int = 0, *, in_background: bool = False
    ) -> None:
        """`in_background` starts a thread on them, which needs no lock of Python's."""
        self._core, self._request = core, RunRequest(until_steady=1, windows=windows)
        prefix = (_core_words(core)[0], windows)
        self._keys = [(prefix, program) for program in programs]
        self._runs = {key: _remembered.get(key) for key in self._keys}
        self._new = [key for key, run in self._runs.items() if run is None]
        new = [program for _, program in self._new]
        self._shared = {
            "programs": array("q", b"".join(new)),
            "starts": array("q", [size // WORD_BYTES for size in accumulate(map(len, new), initial=0)]),
            "is_taken": zeros(len(new)),
            "results": zeros(len(new) * _result_words(core, self._request, 0)),
        }
        self._thread = None
        if in_background and new:
            self._thread = threading.Thread(target=self._search, args=(0, 1), name=THREAD_NAME)
            self._thread.start()

    def runs(self) -> list[Outcome]:
        """Does what the thread has left, from the other end."""
        if self._new:
            self._search(len(self._new) - 1, -1)
            if self._thread:
                self._thread.join()
            results = self._shared["results"].tolist()
            size = len(results) // len(self._new)
            for number, key in enumerate(self._new):
                self._runs[key] = run = _run_from(self._core, results[number * size : (number + 1) * size])
                if len(key[1]) <= _LARGEST_REMEMBERED_BYTES:
                    _remembered.keep(key, run)
        return [self._runs[key] for key in self._keys]  # type: ignore[misc]

    def _search(self, first: int, direction: int) -> None:
        job = _jobs.take()
        for name, words in self._shared.items():
            job[name] = words
        _simulate(job, self._core, self._request, memory.Series(first, len(self._new), direction))
        _jobs.give_back(job)


def run_to_steady_state(core: Core, program: Workload | Packed, *, detailed: bool = False, windows: int = 0) -> Outcome:
    """One period of it. `windows` cuts the search short."""
    if detailed:
        return _run(core, _packed(program), RunRequest(until_steady=1, windows=windows, detailed=1)).run
    return SteadyStates(core, [_packed(program)], windows).runs()[0]


def run_iterations(
    core: Core,
    program: Workload | Packed,
    iterations: int,
    *,
    extrapolate: bool = True,
    detailed: bool = False,
    traced_iterations: int = 0,
) -> Outcome:
    """A run from an empty pipeline until the last iteration has retired."""
    packed = _packed(program)
    traced_uops = traced_iterations and min(traced_iterations, iterations) * extent_of(packed).uops
    return _run(core, packed, RunRequest(iterations, extrapolate, detailed, traced_uops)).run


def run_trace(
    core: Core, feed: Feed, parts: Sequence[bytes | memoryview], block_uops: int, traced_uops: int = 0
) -> Costs:
    """Once through a stream. `parts` are as for `packing.head`, and `block_uops` those of the largest block."""
    import numpy as np

    request = RunRequest(1, traced_uops=traced_uops, is_trace=1, block_uops=block_uops)
    rows = (np.frombuffer(part, np.int64) for part in parts)  # a stream is too long to copy
    lent = {name: (each.ctypes.data, len(each)) for name, each in zip(PARTS, rows, strict=True)}
    return _run(core, Packed(head(feed, parts)), request, lent)


def _packed(program: Workload | Packed) -> Packed:
    return pack_workload(program) if isinstance(program, Workload) else program


@functools.lru_cache(maxsize=64)
def _core_words(core: Core) -> "tuple[bytes, dict[str, array[int]]]":
    """A key for it, and its sections."""
    tables: dict[str, Sequence[tuple[int, ...]]] = {
        "counts": [(len(core.groups), len(core.schedulers))],
        "settings": [core.settings],
    }
    tables |= {"groups": core.groups, "schedulers": core.schedulers}
    sections = {name: words_of(rows) for name, rows in tables.items()}
    return b"".join(sections.values()), sections


def _result_words(core: Core, request: RunRequest, uops: int) -> int:
    resources = core.settings.resources
    return memory.TOTALS_WORDS + (memory.USAGE + uops * resources if request.detailed else memory.BUSY + resources)


def _simulate(job: Job, core: Core, request: RunRequest, series: memory.Series) -> None:
    for name, words in _core_words(core)[1].items():
        job[name] = words
    job["request"], job["series"] = array("q", request), array("q", series)
    job.run()
    while memory.Series._make(job["series"]).left:  # it pauses now and then, so that Python can handle signals
        job.run()


def _run(core: Core, packed: Packed, request: RunRequest, lent: Mapping[str, tuple[int, int]] = {}) -> Costs:
    """`lent` has the address and the words of each part that `packed` lacks."""
    job, extent = _jobs.take(), extent_of(packed)
    job["programs"], job["starts"], job["is_taken"] = array("q", packed), zeros(1), zeros(1)
    job["results"] = zeros(_result_words(core, request, extent.uops))
    for name, place in lent.items():
        job.lend(name, *place)
    _simulate(job, core, request, memory.Series(0, 1, 1))
    for name in lent:
        job.lend(name, 0, 0)
    results = job["results"].tolist()
    run = _run_from(core, results)
    if request.detailed:
        run = run._replace(details=_details(core, results[memory.TOTALS_WORDS :], job["peaks"]))
    if request.traced_uops:
        run = run._replace(trace=list(records(Event, job.words("trace", request.traced_uops).tobytes())))
    slots, visits = (request.is_trace * count for count in (extent.slots * len(CAUSES), extent.visits))
    costs = Costs(run, job.words("slot_costs", slots), job.words("visit_costs", visits))
    _jobs.give_back(job)
    return costs


def _run_from(core: Core, results: list[int]) -> Outcome:
    iterations, cycles, exact, counted_cycles, is_unsettled, *counted = results
    if not iterations:
        raise RuntimeError("the uops of one iteration wait for each other in a circle")
    stalls = dict(zip(STALLS, counted, strict=False))
    busy = counted[memory.BUSY : memory.BUSY + core.settings.resources]
    return _made((iterations, cycles, bool(exact), counted_cycles or cycles, stalls, busy, None, [], not is_unsettled))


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
