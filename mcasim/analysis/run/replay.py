"""Sends segments through the pass without a clock and then through the engine, a batch at a time.

Batches do not depend on each other in the engine, so other threads simulate them while the next is being marked.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.arrays import Task, Words, as_words, blank, row_type
from ...engine.layout import CAUSES, Core, Feed, Hold, Mark, Route, Visit
from ...engine.lowering.rows import Bypass
from ...engine.marking import rows
from ...engine.recording.rows import CONDITIONAL, FALLS, ID_SHIFT
from ...engine.run import Costs, run_trace
from ...lower.core import lower_core
from ...lower.marker import new_marker
from ...lower.region import bypass_rows
from ...lower.trace_routes import trace_routes
from ...lower.traced import TracedProgram
from ...read.recording.contents import Segment

GROUPS = 16  # samples are dealt to so many, whose estimates show the sampling error
_BATCH_SEGMENTS = 40  # that are measured
_MOST_THREADS = 4
_MARKS_OF_ACCESS = 18  # at most, and one more for each line of it
_MARKS_OF_BLOCK = 2  # and two for each line of its code
_NOTHING = np.zeros(0, np.int64)


class Batch(NamedTuple):
    """What the engine is about to run. A what-if analysis edits it."""

    core: Core
    visits: NDArray[Any]
    marks: NDArray[Any]
    routes: NDArray[Any]
    holds: NDArray[Any]
    blocks: Words  # by visit
    groups: Words  # likewise


def run_batch(batch: Batch, feed: Feed, tables: Sequence[NDArray[Any]], block_uops: int) -> Costs:
    """`tables` are as `TracedProgram` gives them."""
    parts = [each.view(np.uint8).data for each in (*tables, batch.visits, batch.marks, batch.routes, batch.holds)]
    return run_trace(batch.core, feed, parts, block_uops)


class Tally:
    """Sums over the visits that count. Costs are in slots of the dispatch width."""

    def __init__(self) -> None:
        self.by_slot = np.zeros((0, len(CAUSES)), np.int64)
        self.visits = np.zeros((0, GROUPS), np.int64)  # by block and group
        self.costs = np.zeros((0, GROUPS), np.int64)
        self.block_events = np.zeros(0, row_type(rows.BlockEvents))
        self.access_events = np.zeros(0, row_type(rows.AccessEvents))

    def make_room(self, program: TracedProgram) -> None:
        self.visits, self.costs, self.block_events = (
            _lengthened(each, len(program.blocks)) for each in (self.visits, self.costs, self.block_events)
        )
        self.access_events = _lengthened(self.access_events, len(program.accesses))

    def add(self, batch: Batch, costs: Costs) -> None:
        by_slot = np.frombuffer(costs.by_slot, np.int64).reshape(-1, len(CAUSES))
        self.by_slot = _lengthened(self.by_slot, len(by_slot))
        self.by_slot[: len(by_slot)] += by_slot
        cells = batch.blocks * GROUPS + batch.groups
        np.add.at(self.visits.reshape(-1), cells, np.ascontiguousarray(batch.visits["is_counted"]))
        np.add.at(self.costs.reshape(-1), cells, np.frombuffer(costs.by_visit, np.int64))  # 0 where it does not count


def _lengthened(known: NDArray[Any], length: int) -> NDArray[Any]:
    if len(known) >= length:
        return known
    return np.concatenate((known, np.zeros((length - len(known), *known.shape[1:]), known.dtype)))


class _Thread:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.last = -1  # the number of its last segment


class _Room:
    """Memory for one batch. A later one uses it again, as fresh pages are dear."""

    def __init__(self) -> None:
        self._rows: dict[type, NDArray[Any]] = {}

    def rows(self, record: type, count: int) -> NDArray[Any]:
        if len(self._rows.get(record, ())) <= count:
            self._rows[record] = blank(2 * count + 1, row_type(record))
        return self._rows[record][:count]


class Replay:
    """Segments of one thread come in order. `edit` may change each batch, or only look at it and return None."""

    def __init__(self, program: TracedProgram, edit: Callable[[Batch], Batch | None] = lambda batch: batch) -> None:
        self.program, self._edit, self._tally = program, edit, Tally()
        self._core, table = lower_core(program.machine), trace_routes(program.machine).table
        self._routes = as_words(table.routes).view(row_type(Route))
        self._holds = as_words(table.holds).view(row_type(Hold))
        self._threads: dict[int, _Thread] = {}
        self._waiting: list[tuple[_Thread, Segment]] = []
        self._measured = self._dealt = 0
        self._progress = np.zeros(1, row_type(rows.MarkingProgress))
        self._progress["uop"] = self._progress["first_mark"] = 1
        self._workers = min(os.cpu_count() or 1, _MOST_THREADS)
        self._pool = ThreadPoolExecutor(self._workers, "mcasim engine")
        self._running: deque[tuple[Batch, Future[Costs], _Room]] = deque()
        self._log = _NOTHING
        self._spare: list[_Room] = []

    def add_threads(self, threads: Iterable[Iterable[Segment]]) -> "Replay":
        for number, segments in enumerate(threads):
            for segment in segments:
                self.add_segment(number, segment)
            self.end_thread(number)
        return self

    def add_segment(self, thread: int, segment: Segment) -> None:
        if thread not in self._threads:
            self._threads[thread] = _Thread(new_marker(self.program.machine))
        self._waiting.append((self._threads[thread], segment))
        self._measured += segment.is_measured
        if self._measured == _BATCH_SEGMENTS:
            self._flush()

    def end_thread(self, thread: int) -> None:
        self._threads.pop(thread, None)

    def finish(self) -> Tally:
        self._flush()
        self._collect(0)
        self.close()
        return self._tally

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _flush(self) -> None:
        waiting, self._waiting, self._measured = self._waiting, [], 0
        self.program.take_new_blocks()
        self._tally.make_room(self.program)
        room = self._spare.pop() if self._spare else _Room()
        batch = self._mark(waiting, room) if any(segment.is_measured for _, segment in waiting) else None
        if batch and (batch := self._edit(batch)):
            self._collect(self._workers + 1)
            program = self.program
            future = self._pool.submit(run_batch, batch, program.feed, program.tables(), program.largest_uops)
            self._running.append((batch, future, room))

    def _collect(self, left: int) -> None:
        while len(self._running) > left:
            batch, future, room = self._running.popleft()
            self._tally.add(batch, future.result())
            self._spare.append(room)

    def _mark(self, waiting: Sequence[tuple[_Thread, Segment]], room: _Room) -> Batch:
        program, segments = self.program, [segment for _, segment in waiting]
        log, blocks = self._block_log(segments), program.blocks.rows
        table, groups = self._segment_rows(waiting)
        visited, following = (
            np.concatenate([log[each.first_visit + ahead : each.end_block + ahead] for each in table]) >> ID_SHIFT
            for ahead in (0, 1)
        )
        falls_to = np.where(blocks["exit"] == CONDITIONAL, blocks["end"], -1)
        keys = (2 * np.arange(len(blocks)) + (blocks["exit"] != FALLS)).take(visited)
        keys -= blocks["address"].copy().take(following) == falls_to.take(visited)
        program.lower(keys)
        sections = {
            "segments": as_words(table),
            "block_log": log,
            "access_log": np.concatenate([_NOTHING if each.accesses is None else each.accesses for each in segments]),
            "blocks": blocks,
            "accesses": program.accesses.rows,
            "variants": program.numbers.rows,
            **{name: getattr(program, name).rows for name in ("lowered", "uses", "entries", "exits")},
            "bypasses": np.array(bypass_rows(program.machine)),
            "progress": self._progress,
            "visits": room.rows(Visit, len(visited)),
            "marks": room.rows(Mark, self._most_marks(keys)),
            "block_events": self._tally.block_events,
            "access_events": self._tally.access_events,
        }
        progress = self._progress[0]
        progress["first_uop"], progress["first_mark"] = progress["uop"], progress["first_mark"] + progress["marks"]
        progress["visits"] = progress["marks"] = 0
        starts = [at for at, (thread, _) in enumerate(waiting) if at == 0 or thread is not waiting[at - 1][0]]
        for first, end in zip(starts, [*starts[1:], len(waiting)], strict=True):
            task = waiting[first][0].task
            for name, section in sections.items():
                task[name] = section
            task.reserve(block_states=len(blocks), access_states=len(program.accesses))
            task["request"][0] = rows.MarkingRequest(first, end, len(sections["bypasses"]) // len(Bypass._fields))
            task.run()
        marks = sections["marks"][: progress["marks"]]
        return Batch(self._core, sections["visits"], marks, self._routes, self._holds, visited, groups)

    def _block_log(self, segments: Sequence[Segment]) -> Words:
        """Theirs, one after another. The next batch overwrites it."""
        ends = np.cumsum([len(each.log) for each in segments])
        if len(self._log) < ends[-1]:
            self._log = np.empty(2 * ends[-1], np.int64)
        for segment, own in zip(segments, np.split(self._log, ends), strict=False):
            np.left_shift(segment.log, ID_SHIFT if segment.accesses is None else 0, out=own, dtype=np.int64)
        return self._log

    def _segment_rows(self, waiting: Sequence[tuple[_Thread, Segment]]) -> tuple[list[rows.Segment], Words]:
        """With the group of each block that the engine will run."""
        table, groups = [], []
        block = access = 0
        for (thread, segment), following in zip(waiting, [*waiting[1:], None], strict=True):
            first = end = block + len(segment.log) - 1
            if segment.is_measured:
                first, self._dealt = block, self._dealt + 1
            elif segment.accesses is not None and following and following[0] is thread and following[1].is_measured:
                first = end - self._filling(segment)
            first_access = -1 if segment.accesses is None else access
            table.append(
                rows.Segment(block, end, first_access, first, segment.is_measured, segment.number != thread.last)
            )
            groups.append(self._dealt % GROUPS)
            thread.last = segment.number + 1 if segment.accesses is not None else -1
            block, access = end + 1, access + (0 if segment.accesses is None else len(segment.accesses))
        return table, np.repeat(groups, [each.end_block - each.first_visit for each in table])

    def _filling(self, segment: Segment) -> int:
        """How many of its last blocks it takes to fill the pipeline, and its queues for the caches."""
        sizes = self.program.blocks.rows["instructions"][segment.ids[-2::-1]]
        return int(np.searchsorted(np.cumsum(sizes), 2 * self._core.settings.reorder_buffer + 200))

    def _most_marks(self, keys: Words) -> int:
        program = self.program
        blocks, lowered = program.blocks.rows, program.lowered.rows
        sums = np.concatenate(([0], np.cumsum(_MARKS_OF_ACCESS + program.accesses.rows["size"] // 32)))
        by_block = sums[blocks["end_access"]] - sums[blocks["first_access"]] + _MARKS_OF_BLOCK
        by_block += 2 * ((blocks["end"] - blocks["address"]) // 64 + 2)
        visits = np.bincount(keys)
        used = np.flatnonzero(visits)
        entries = (lowered["end_entry"] - lowered["first_entry"])[program.numbers.rows[used]]
        return int((by_block[used // 2] + entries) @ visits[used])
