"""Reads one thread's stream through the compiled recorder, and cuts the segments that are kept out of its logs."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.arrays import Task
from ..engine.recording import rows
from ..engine.sections import RECORD
from ..read.recording.contents import Segment
from .sampling import FULL_WARM_UP, WARM_UP, Lineage, Sample, Sampler, ThreadSamples

_DEEPEST_STACK = 128  # calls that are kept with a sample


class ThreadRecorder:
    def __init__(
        self, lineage: Lineage, sampler: Sampler, is_inside: bool, on_segment: Callable[[Segment], None] | None
    ) -> None:
        """`on_segment` hears of every segment, in full."""
        self._samples, self._sampler, self._on_segment = ThreadSamples(lineage), sampler, on_segment
        self._task = task = Task(RECORD, rows.RecordingJob)
        task.reserve(
            request=1,
            counts=1,
            state=1,
            filter=rows.FILTER_LINES,
            new_lines=2 * rows.NOTED,
            new_blocks=rows.NOTED,
            directory=1 << rows.DIRECTORY_BITS,
            last_used=rows.MOST_REGIONS * rows.REGION_WORDS,
            used_in=2 * rows.AGE_STEPS,
            distances=2 * rows.AGE_STEPS,
            frames=rows.FRAMES,
            edges=1 << rows.EDGE_BITS,
            segments=rows.SEGMENTS_KEPT,
            block_log=rows.BLOCK_LOG,
            access_log=rows.ACCESS_LOG,
        )
        self._state, self._request = task["state"][0], task["request"][0]
        self._state["is_inside"], self._state["leaves_at"] = is_inside, -1
        self._request["full_warm_up"], self._request["warm_up"] = FULL_WARM_UP, WARM_UP
        self._request["logs_all"] = on_segment is not None
        self._choose()

    @property
    def is_inside(self) -> bool:
        return bool(self._state["is_inside"])

    @property
    def work(self) -> int:
        """About as many instructions as it has run."""
        return int(self._state["segment"]) * rows.SEGMENT_WORK

    def consume(self, blocks: NDArray[Any], accesses: NDArray[Any], address: int, words: int) -> None:
        task = self._task
        task["blocks"], task["accesses"] = blocks, accesses
        task.reserve(counts=len(blocks))
        task.point("words", address, words)
        self._request["words"], self._state["position"] = words, 0
        task.run()
        while self._state["has_stopped"]:
            self._keep()
            task.run()

    def finish(self, blocks: NDArray[Any], accesses: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Its counts by block, and its indirect edges."""
        self._request["is_last"] = 1
        self.consume(blocks, accesses, 0, 0)
        edges = self._task["edges"]
        return self._task["counts"][: len(blocks)], edges[np.flatnonzero(edges["key"])]

    def _choose(self) -> None:
        self._request["chosen"] = self._samples.first_chosen(int(self._state["number"]), self._sampler.doublings)

    def _keep(self) -> None:
        state = self._state
        last = int(state["segment"]) - 1
        if self._on_segment:
            (segment,) = self._cut(last, last, last)
            self._on_segment(segment._replace(is_measured=bool(state["has_counted"])))
        if state["is_wanted"]:
            warming, measured = self._cut(last - 1, last - 1, last)
            self._sampler.add_extra(self._samples, [warming, measured._replace(is_measured=True, stack=self._stack())])
        if state["is_chosen"]:
            sample = Sample(int(state["number"]) - 1, last, self._stack())
            first = max(last - sample.warm_up, self._samples.last_segment + 1)
            self._sampler.add(self._samples, sample, self._cut(first, last - FULL_WARM_UP, last))
            self._choose()

    def _cut(self, first: int, first_in_full: int, last: int) -> list[Segment]:
        """Those of these segments that were logged."""
        ends = _from_ring(self._task["segments"], first - 1, last + 1).tolist()
        start, found = ends[0][0], []
        log = _from_ring(self._task["block_log"], start, ends[-1][0])
        ids = (log >> rows.ID_SHIFT).astype(np.int32) if first < first_in_full else log
        for number, (before, (end_block, end_access, logging)) in enumerate(pairwise(ends), first):
            own = slice(before[0] - start, end_block - start)
            if number >= first_in_full and logging == rows.IN_FULL:
                accesses = _from_ring(self._task["access_log"], before[1], end_access)
                found.append(Segment(number, log[own].copy(), accesses.copy()))
            elif number < first_in_full and logging != rows.UNLOGGED:
                found.append(Segment(number, ids[own], None))
        return found

    def _stack(self) -> list[int]:
        depth = int(self._state["depth"])
        return _from_ring(self._task["frames"]["call"], max(depth - _DEEPEST_STACK, 0), depth).tolist()  # type: ignore[no-any-return]


def _from_ring(ring: NDArray[Any], start: int, end: int) -> NDArray[Any]:
    at = start % len(ring)
    if at + end - start <= len(ring):
        return ring[at : at + end - start]
    return np.concatenate((ring[at:], ring[: end % len(ring)]))
