"""Gives a uop, as it is dispatched, what the stream says about this execution of it."""

from ..jit import compiled
from ..layout import AFTER, FORWARDING, LATENCY, MISORDERED, MISPREDICTED, RENAMED, SPLIT, UNFORWARDED
from ..memory import RETIRED_UOPS, Sim
from .common import NEVER, go_to_mark
from .wakeup import result_at


@compiled
def is_marked(sim: Sim, kind: int) -> bool:
    """Whether the next uop's next mark is of this kind."""
    return sim.state.next_uop == sim.state.marked_uop and sim.marks[sim.state.next_mark].kind == kind


@compiled
def apply_marks(sim: Sim) -> None:
    state = sim.state
    entry = sim.window[state.next_uop & sim.state.window_mask]
    entry.late = entry.split_eighths = entry.first_transfer = entry.line_comes = 0
    entry.cause = LATENCY
    while state.next_uop == state.marked_uop:
        mark = sim.marks[state.next_mark]
        if AFTER <= mark.kind <= UNFORWARDED:
            _wait_for(sim, state.first_uop + mark.source, mark.amount)
            entry.cause = entry.cause if mark.kind == AFTER else FORWARDING
        elif mark.kind == MISPREDICTED:
            state.redirect_cycles = mark.amount
        elif mark.kind == MISORDERED:
            state.restart_cycles = mark.amount
        elif mark.kind == RENAMED:
            entry.late = -mark.amount
        elif mark.kind == SPLIT:
            entry.late, entry.split_eighths = mark.source, mark.amount
        elif not entry.first_transfer:
            entry.first_transfer = state.next_mark + 1
        go_to_mark(sim, state.next_mark + 1)


@compiled
def _wait_for(sim: Sim, number: int, eighths: int) -> None:
    state = sim.state
    if number < state.oldest_uop - RETIRED_UOPS:
        return
    entry = sim.window[state.next_uop & sim.state.window_mask]
    producer = sim.window[number & sim.state.window_mask]
    if producer.done != NEVER:
        entry.ready = max(entry.ready, result_at(sim, number, eighths))
        return
    index = state.free_waiters
    if index:
        state.free_waiters = sim.waiters[index].next
    else:
        state.waiters += 1
        index = state.waiters
    waiter = sim.waiters[index]
    waiter.next, waiter.consumer, waiter.eighths = producer.first_waiter, state.next_uop, eighths
    producer.first_waiter = index
    entry.missing += 1
