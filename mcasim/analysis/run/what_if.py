"""What a whole run would gain from a core without one of its limits."""

from collections.abc import Mapping
from functools import partial

from ...engine import layout
from . import edits
from .estimate import Estimate
from .excerpt import Edit, Excerpt, ExcerptInput

_SAMPLES = 96


def _with_core(trial: ExcerptInput, schedulers: list[layout.Scheduler], **settings: int) -> ExcerptInput:
    core = trial.batch.core
    core = core._replace(settings=core.settings._replace(**settings), schedulers=tuple(schedulers))
    return trial._replace(batch=trial.batch._replace(core=core))


def _wider(trial: ExcerptInput) -> ExcerptInput:
    settings, _, schedulers = trial.batch.core
    return _with_core(
        trial._replace(feed=layout.Feed()),
        [each._replace(width=2 * each.width) for each in schedulers],
        dispatch_width=min(2 * settings.dispatch_width, layout.MAX_WIDTH),
        retire_width=min(2 * settings.retire_width, layout.MAX_WIDTH),
        limits=layout.pack([2 * each for each in layout.unpack(settings.limits)]),
    )


def _deeper(trial: ExcerptInput) -> ExcerptInput:
    settings, _, schedulers = trial.batch.core
    return _with_core(
        trial,
        [each._replace(size=2 * each.size) for each in schedulers],
        reorder_buffer=2 * settings.reorder_buffer,
        taken_in_flight=2 * settings.taken_in_flight,
        overflow_queue=2 * settings.overflow_queue,
        pools=layout.pack([2 * each for each in layout.unpack(settings.pools)]),
    )


# By kind: the change in words, and as an edit.
CHANGES: Mapping[str, tuple[str, Edit]] = {
    "predictor": ("a perfect branch predictor", edits.predicted),
    "caches": ("perfect caches: all data is in L1", partial(edits.hitting, causes=edits.CACHES)),
    "prefetcher": ("a perfect prefetcher, with the same bandwidth", edits.prefetched),
    "tlb": ("a perfect TLB", partial(edits.hitting, causes=[layout.TLB])),
    "front-end": ("a perfect front end and instruction cache", edits.well_fed),
    "forwarding": ("loads that get stored values as fast as any others", partial(edits.forwarded_in, eighths=0)),
    "latency": ("a latency of one cycle for all arithmetic, and for L1", edits.without_latency),
    "width": ("twice the width, with a front end that keeps up", _wider),
    "window": ("twice the window: reorder buffer, schedulers, registers and queues", _deeper),
    "ports": ("as many ports as the code can use", edits.without_ports),
}


def shares_saved(estimate: Estimate) -> dict[str, float]:
    """By kind of change, each made alone."""
    excerpt = Excerpt(estimate, estimate.instructions.astype(float), _SAMPLES)
    if not excerpt.cycles:
        return {}
    return {kind: max(1 - excerpt.cycles_with(edit) / excerpt.cycles, 0) for kind, (_, edit) in CHANGES.items()}
