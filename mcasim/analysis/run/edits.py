"""Changes to what happens in an excerpt of a run. `rows` picks uops of the program; without it, all are meant."""

from collections.abc import Collection

import numpy as np

from ...engine import layout
from ...engine.arrays import Words
from .excerpt import ExcerptInput, Mask, spread

CACHES = (layout.L2, layout.L3, layout.MEMORY)


def _of(trial: ExcerptInput, rows: Words | None) -> Mask:
    return np.ones(len(trial.batch.marks), bool) if rows is None else np.isin(trial.row_of_marks, rows)


def _transfers(trial: ExcerptInput, causes: Collection[int]) -> Mask:
    """The marks of data that is on its way, for one of these causes."""
    marks = trial.batch.marks
    found = marks["kind"] >= layout.LOADS
    found[found] = np.isin(trial.batch.routes["cause"][marks["source"][found]], list(causes))
    return found


def _without(trial: ExcerptInput, gone: Mask) -> ExcerptInput:
    return trial.with_marks(trial.batch.marks, ~gone)


def predicted(trial: ExcerptInput, blocks: Mask | None = None) -> ExcerptInput:
    """The branches that end these blocks are never mispredicted."""
    is_chosen = True if blocks is None else blocks[trial.batch.blocks[trial.visit_of_marks]]
    return _without(trial, (trial.batch.marks["kind"] == layout.MISPREDICTED) & is_chosen)


def hitting(trial: ExcerptInput, causes: Collection[int]) -> ExcerptInput:
    return _without(trial, _transfers(trial, causes))


def with_code_cached(trial: ExcerptInput) -> ExcerptInput:
    return _without(trial, trial.batch.marks["kind"] == layout.FETCHED)


def well_fed(trial: ExcerptInput) -> ExcerptInput:
    return with_code_cached(trial)._replace(feed=layout.Feed())


def prefetched(trial: ExcerptInput, rows: Words | None = None) -> ExcerptInput:
    """Lines and pages are asked for in good time. They still take their time on the paths."""
    routes, marks = trial.batch.routes, trial.batch.marks.copy()
    early = routes.copy()
    early["lead"] = np.maximum(routes["lead"], routes["latency"])
    marks["source"][_transfers(trial, (*CACHES, layout.TLB)) & _of(trial, rows)] += len(routes)
    return trial._replace(batch=trial.batch._replace(marks=marks, routes=np.append(routes, early)))


def in_order(trial: ExcerptInput, rows: Words, share: float) -> ExcerptInput:
    """These accesses walk along their arrays, so only a share of their lines is fetched: the slowest, and early."""
    marks, own = trial.batch.marks, _of(trial, rows)
    lines = np.flatnonzero(_transfers(trial, CACHES) & own & (marks["earlier"] == 0))
    causes = trial.batch.routes["cause"][marks["source"][lines]]
    left, gone = share * len(lines), _transfers(trial, (*CACHES, layout.TLB)) & own
    for cause in reversed(CACHES):
        level = lines[causes == cause]
        gone[level[spread(marks["source"][level], min(left / max(len(level), 1), 1))]] = False
        left = max(left - len(level), 0)
    return prefetched(_without(trial, gone), rows)


def forwarded_in(trial: ExcerptInput, eighths: int, rows: Words | None = None) -> ExcerptInput:
    """Loads issue no later than so long after the stores that supply them."""
    marks = trial.batch.marks.copy()
    chosen = np.isin(marks["kind"], (layout.FORWARDED, layout.UNFORWARDED)) & _of(trial, rows)
    marks["kind"][chosen], marks["amount"][chosen] = layout.FORWARDED, np.minimum(marks["amount"][chosen], eighths)
    return trial.with_marks(marks, (marks["kind"] != layout.MISORDERED) | ~_of(trial, rows))


def independent(trial: ExcerptInput, rows: Words) -> ExcerptInput:
    """These loads read nothing that has just been stored."""
    kinds = layout.FORWARDED, layout.UNFORWARDED, layout.MISORDERED
    return _without(trial, np.isin(trial.batch.marks["kind"], kinds) & _of(trial, rows))


def without_ports(trial: ExcerptInput) -> ExcerptInput:
    """A uop that needs a unit or a transfer keeps its port, so as to wait for that."""
    uops = trial.uops.copy()
    is_free = uops["units"] == 0
    is_free[trial.row_of_marks[trial.batch.marks["kind"] >= layout.LOADS]] = False
    uops["ports"][is_free] = uops["early_pools"][is_free] = 0
    return trial._replace(uops=uops)


def without_latency(trial: ExcerptInput) -> ExcerptInput:
    """A result can be used a cycle after its uop has issued, unless that waits for a line."""
    marks, edges = trial.batch.marks.copy(), trial.edges.copy()
    edges["eighths"] = np.minimum(edges["eighths"], layout.CYCLE)
    marks["amount"][(marks["kind"] == layout.AFTER) & (marks["amount"] > layout.CYCLE)] = layout.CYCLE
    return trial._replace(batch=trial.batch._replace(marks=marks), edges=edges)


def hastened(trial: ExcerptInput, on_path: Mask, closing: Mask, share: float, irregular: Words) -> ExcerptInput:
    """A loop does its work in a share of the iterations, as if unrolled at no cost, and all else happens as before.

    An iteration that stays takes over the lines of those that go. One stays in any case if it leaves the blocks that
    are `on_path`, is mispredicted, or misses in an `irregular` load, whose address may come from the miss before.
    """
    batch, marks, visit_of = trial.batch, trial.batch.marks.copy(), trial.visit_of_marks
    is_miss = _transfers(trial, (*CACHES, layout.TLB))
    is_pinned = ~on_path[batch.blocks]
    is_pinned[visit_of[(marks["kind"] == layout.MISPREDICTED) | (is_miss & _of(trial, irregular))]] = True
    iteration_of = np.cumsum(np.append(0, closing[batch.blocks[:-1]] | ~on_path[batch.blocks[:-1]]))
    is_free = np.bincount(iteration_of, is_pinned) == 0
    is_free &= np.bincount(iteration_of, closing[batch.blocks]) > 0
    stays = np.ones(len(is_free), bool)
    stays[is_free] = spread(np.zeros(np.count_nonzero(is_free), np.int64), share)
    is_kept = stays[iteration_of]
    heirs = _last_kept(batch.visits["first_uop"], is_kept)
    is_kept |= heirs < 0
    heirs[is_kept] = np.flatnonzero(is_kept)
    sizes = np.diff(trial.starts) * is_kept
    starts = np.cumsum(sizes) - sizes

    def renumbered(uops: Words) -> Words:
        visits = np.searchsorted(trial.starts, uops, "right") - 1
        return starts[heirs[visits]] + uops - trial.starts[visits]  # type: ignore[no-any-return]

    waits = np.isin(marks["kind"], (layout.AFTER, layout.FORWARDED, layout.UNFORWARDED))
    marks["uop"], marks["source"][waits] = renumbered(marks["uop"]), renumbered(marks["source"][waits])
    kept = is_kept[visit_of] | (is_miss & (marks["earlier"] == 0))
    fewer = batch._replace(visits=batch.visits[is_kept], blocks=batch.blocks[is_kept], groups=batch.groups[is_kept])
    return trial._replace(batch=fewer, starts=np.append(starts[is_kept], sizes.sum())).with_marks(marks, kept)


def _last_kept(keys: Words, is_kept: Mask) -> Words:
    """For each row, the last one up to it that has its key and is kept; or -1."""
    order = np.argsort(keys, kind="stable")
    last = order[np.maximum.accumulate(np.where(is_kept[order], np.arange(len(keys)), 0))]
    found = np.empty(len(keys), np.int64)
    found[order] = np.where(is_kept[last] & (keys[last] == keys[order]), last, -1)
    return found
