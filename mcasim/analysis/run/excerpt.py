"""A few of a run's samples, marked once, so that the engine can run them with one change after another."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.arrays import Words
from ...engine.layout import MISPREDICTED, Feed
from ...lower.traced import TracedProgram
from ...read.recording.contents import Segment
from .estimate import Estimate, Figures
from .replay import Batch, Replay, run_batch

Mask = NDArray[np.bool_]
_WARMING_SEGMENTS = 16
_SCORED_SAMPLES = 128


class ExcerptInput(NamedTuple):
    """All that the engine is given. An edit makes a new one."""

    batch: Batch
    feed: Feed
    uops: NDArray[Any]  # of the whole program
    edges: NDArray[Any]  # likewise
    starts: Words  # by visit: the number of its first uop as they run; and then the end of the last

    @property
    def visit_of_marks(self) -> Words:
        return np.searchsorted(self.starts, self.batch.marks["uop"], "right") - 1

    @property
    def row_of_marks(self) -> Words:
        return self.rows_of(self.batch.marks["uop"])

    def rows_of(self, numbers: Words) -> Words:
        """In `uops`, of these uops as they run."""
        visits = np.searchsorted(self.starts, numbers, "right") - 1
        return self.batch.visits["first_uop"][visits] + numbers - self.starts[visits]  # type: ignore[no-any-return]

    def with_marks(self, marks: NDArray[Any], kept: Mask | None = None) -> "ExcerptInput":
        """Edited copies of its own marks, which may have gone to other uops. A follower goes with its leader."""
        leaders = np.arange(len(marks)) - marks["earlier"]
        chosen = np.arange(len(marks)) if kept is None else np.flatnonzero(kept & kept[leaders])
        chosen = chosen[np.argsort(marks["uop"][chosen], kind="stable")]
        places = np.zeros(len(marks), np.int64)
        places[chosen] = np.arange(len(chosen))
        ordered = marks[chosen]
        ordered["earlier"] = np.maximum(places[chosen] - places[leaders[chosen]], 0)
        return self._replace(batch=self.batch._replace(marks=ordered))


Edit = Callable[[ExcerptInput], ExcerptInput]


def spread(keys: Words, shares: Figures | float) -> Mask:
    """Picks that share of the rows of each key, at even distances."""
    order = np.argsort(keys, kind="stable")
    ranks = np.empty(len(keys))
    ranks[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return np.floor((ranks + 1) * shares + 0.5) > np.floor(ranks * shares + 0.5)


class Excerpt:
    """It stands for the blocks by their `weights`: what each means to the question, over all of its executions."""

    def __init__(self, estimate: Estimate, weights: Figures, samples: int) -> None:
        self._estimate, self._weights = estimate, weights
        self._per_visit = weights / np.maximum(estimate.recording.counts.executions, 1)
        self._threads = list(_chosen(estimate, self._per_visit, samples))
        self.trials = self._marked(estimate.program)
        self._seen = sum(float(self._per_visit[_counted_blocks(each.batch)].sum()) for each in self.trials)

    @cached_property
    def cycles(self) -> float:
        return self.cycles_with(lambda same: same)

    def cycles_with(self, edit: Edit) -> float:
        return sum(self._run(edit(trial)) for trial in self.trials)

    def saved_by(self, edit: Edit) -> float:
        """The cycles of the whole run that the edit saves."""
        return self._scaled(self.cycles - self.cycles_with(edit))

    def saved_on(self, program: TracedProgram, both: Edit) -> float:
        """The same for a core that differs only in what marks the samples, with an edit of both."""
        return self._scaled(self.cycles_with(both) - sum(self._run(both(each)) for each in self._marked(program)))

    def _scaled(self, cycles: float) -> float:
        return cycles * float(self._weights.sum()) / self._seen if self._seen else 0

    def _marked(self, program: TracedProgram) -> list[ExcerptInput]:
        batches: list[Batch] = []
        Replay(program, batches.append).add_threads(self._threads).finish()
        lowered, (*_, uops, edges) = program.lowered.rows, program.tables()
        trials = []
        for batch in batches:
            sizes = lowered["uops"][np.searchsorted(lowered["first_uop"], batch.visits["first_uop"])]
            trials.append(
                self._as_trained(ExcerptInput(batch, program.feed, uops, edges, np.append(0, np.cumsum(sizes))))
            )
        return trials

    def _as_trained(self, trial: ExcerptInput) -> ExcerptInput:
        """The predictors learn from all of the samples, so in a few they are wrong more often than in the run."""
        batch, estimate = trial.batch, self._estimate
        wrong = np.flatnonzero(batch.marks["kind"] == MISPREDICTED)
        blocks, count = batch.blocks[trial.visit_of_marks[wrong]], len(self._weights)
        rates = estimate.block_events["mispredictions"] / np.maximum(estimate.recording.counts.executions, 1)
        due = rates[blocks] * np.bincount(batch.blocks, minlength=count)[blocks]
        kept = np.ones(len(batch.marks), bool)
        kept[wrong] = spread(blocks, np.minimum(due / np.bincount(blocks, minlength=count)[blocks], 1))
        return trial.with_marks(batch.marks, kept)

    def _run(self, trial: ExcerptInput) -> float:
        batch, program = trial.batch, self._estimate.program
        *static, uops, edges = program.tables()  # more may have been lowered
        tables = [
            *static,
            np.append(trial.uops, uops[len(trial.uops) :]),
            np.append(trial.edges, edges[len(trial.edges) :]),
        ]
        visits = batch.visits.copy()
        visits["is_mispredicted"] = 0
        visits["is_mispredicted"][trial.visit_of_marks[batch.marks["kind"] == MISPREDICTED]] = 1
        costs = run_batch(batch._replace(visits=visits), trial.feed, tables, program.largest_uops)
        slots = np.asarray(costs.by_visit)[batch.visits["is_counted"] != 0].sum()
        return float(slots) / batch.core.settings.dispatch_width


def _counted_blocks(batch: Batch) -> Words:
    return batch.blocks[batch.visits["is_counted"] != 0]  # type: ignore[no-any-return]


def _chosen(estimate: Estimate, per_visit: Figures, count: int) -> Iterator[list[Segment]]:
    """By thread: samples from even steps of the weight, each after the segments that warm the core for it."""
    recording = estimate.recording
    threads = [*recording.samples, *recording.extra_samples]
    places = [(number, at) for number, each in enumerate(threads) for at, one in enumerate(each) if one.is_measured]
    regular = [place for place in places if place[0] < len(recording.samples)]
    for tried in (_some(regular, max(_SCORED_SAMPLES, count)), regular, places):
        segments = (threads[number][at] for number, at in tried)
        scores = np.array([per_visit[each.ids[:-1][each.counted]].sum() for each in segments])
        if np.count_nonzero(scores) >= (count if len(tried) < len(regular) else 1):
            break
    else:
        return
    steps = np.searchsorted(np.cumsum(scores), (np.arange(count) + 0.5) / count * scores.sum())
    picked = {tried[at] for at in (steps if count < len(tried) else np.flatnonzero(scores)).tolist()}
    for number in sorted({number for number, _ in picked}):
        needed = {at - back for own, at in picked if own == number for back in range(min(_WARMING_SEGMENTS, at) + 1)}
        yield [threads[number][at]._replace(is_measured=(number, at) in picked) for at in sorted(needed)]


def _some(places: Sequence[tuple[int, int]], most: int) -> Sequence[tuple[int, int]]:
    return places[:: max(len(places) // most, 1)]
