"""The steady state that a core usually has, where the simulated one is an accident of port binding.

While a queue is full, a uop enters only when another leaves. The choice of ports can then lock into one pattern, which
depends on the queue's exact size. A real core is soon knocked out of it, so the figure is taken from similar queues.
"""

from ..engine.layout import Core, Workload
from ..engine.packing import Packed
from ..engine.run import Outcome, run_to_steady_state

_OFTEN_FULL = 0.1  # of the cycles
_BUSY = 0.9  # a resource that is held so much sets the pace in any pattern
_ALIKE = 0.03
_OTHER_SIZES = (-1, 1, -2, 2)
_SMALLEST_QUEUE = 8  # in a smaller one, an entry more or less matters for itself


def typical_run(core: Core, program: Workload | Packed, run: Outcome | None = None) -> Outcome:
    """`run` is the core's own steady state, if that is known."""
    run = run or run_to_steady_state(core, program)
    if not _may_be_locked(core, run):
        return run
    others = (run_to_steady_state(_resized(core, entries), program) for entries in _OTHER_SIZES)
    nearest = next(others)
    if abs(nearest.cycles_per_iteration / run.cycles_per_iteration - 1) <= _ALIKE:
        return run
    runs = sorted([run, nearest, *others], key=lambda each: each.cycles_per_iteration)
    median = runs[len(runs) // 2]
    is_usual = abs(median.cycles_per_iteration / run.cycles_per_iteration - 1) <= _ALIKE
    return run if is_usual else median._replace(exact=False)


def _may_be_locked(core: Core, run: Outcome) -> bool:
    """A run without a period has already gone through many patterns."""
    return (
        run.exact
        and run.stalls["scheduler"] + run.stalls["reorder_buffer"] >= _OFTEN_FULL * run.counted_cycles
        and max(run.busy) < _BUSY * run.counted_cycles
        and len(core.groups) > 1
        and core.settings.reorder_buffer >= _SMALLEST_QUEUE
    )


def _resized(core: Core, entries: int) -> Core:
    schedulers = tuple(
        each._replace(size=each.size + entries) if each.size >= _SMALLEST_QUEUE else each for each in core.schedulers
    )
    settings = core.settings._replace(reorder_buffer=core.settings.reorder_buffer + entries)
    return core._replace(settings=settings, schedulers=schedulers)
