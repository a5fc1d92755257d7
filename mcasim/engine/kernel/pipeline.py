"""Steps the stages, last to first so that nothing crosses two in a cycle, and skips cycles in which all is still."""

from ..jit import called, compiled, lowest_bit
from ..layout import LEAST_LOADED
from ..memory import CALENDAR_CYCLES, STALLED, Sim
from .binding import note_loads
from .common import NEVER
from .dispatch import dispatch, drain_overflow
from .front_end import run_front_end
from .issue import issue
from .retire import oldest_slot_done, retire
from .statistics import count_details
from .steady import is_watched
from .wakeup import settle_portless


@called
def run_stages(sim: Sim) -> bool:
    """Until the run has something to look at. True if the last cycle has dispatched the end of an iteration."""
    state = sim.state
    while True:
        iteration = state.iteration
        _step(sim)
        is_over = state.retired_iterations >= state.watched_iterations or state.cycle >= NEVER
        if is_over or (state.iteration != iteration and is_watched(sim)):
            return state.iteration != iteration


@compiled
def _step(sim: Sim) -> None:
    state = sim.state
    retired = retire(sim)
    issue(sim)
    if sim.settings.binding != LEAST_LOADED:
        note_loads(sim)
    placed = state.next_uop
    drained = drain_overflow(sim) if state.overflow_used else 0
    dispatched = dispatch(sim)
    settle_portless(sim)
    moved = retired + state.issued_now + drained + state.next_uop - placed > 0
    if sim.feed.front_end and not state.awaited_uops and state.cycle >= state.dispatch_resume:
        moved |= run_front_end(sim)
    cycles = 1 if moved else _next_event(sim) - state.cycle
    if cycles > 1 and sim.settings.binding != LEAST_LOADED:
        note_loads(sim)
    sim.counters[STALLED + state.stall] += cycles
    if sim.request.detailed:
        count_details(sim, dispatched, state.issued_now, retired, cycles)
    state.cycle += cycles


@compiled
def _next_event(sim: Sim) -> int:
    """After a cycle in which nothing moved: the first one in which something may."""
    state = sim.state
    soonest = oldest_slot_done(sim) + 1 if state.slots_in_flight else NEVER
    if state.calendar_mask:
        # The calendar is a ring. Two turns of it, shifted so that bit 0 is the next cycle, show its next entry.
        two_turns = (state.calendar_mask << (CALENDAR_CYCLES - 1)) | (state.calendar_mask >> 1)
        soonest = min(soonest, state.cycle + 1 + lowest_bit(two_turns >> (state.cycle & (CALENDAR_CYCLES - 1))))
    if state.bus_wait_until > state.cycle:
        soonest = min(soonest, state.bus_wait_until)
    for timer in state.deadlines:
        if timer > state.cycle:
            soonest = min(soonest, timer)
    held = state.held_resources
    while held:
        timer = sim.free_at[lowest_bit(held)]
        held &= held - 1
        if timer > state.cycle:
            soonest = min(soonest, timer)
    return soonest
