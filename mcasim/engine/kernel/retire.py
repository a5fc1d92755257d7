"""Retires finished slots in program order."""

from ..jit import compiled
from ..layout import POOL_BITS, POOL_MAX, POOLS
from ..memory import COMMITS, Sim
from .charging import charge
from .common import NONE, visit_after

_STORE_QUEUE = POOL_MAX << (POOL_BITS * POOLS.index("store_queue"))


@compiled
def oldest_slot_done(sim: Sim) -> int:
    """The cycle in which the oldest slot finishes; NEVER while one of its uops has not issued."""
    first = sim.state.oldest_uop
    done = sim.window[first & sim.state.window_mask].done
    number = first + sim.slots[sim.state.retire_index].uops - 1
    while number > first:
        done = max(done, sim.window[number & sim.state.window_mask].done)
        number -= 1
    return done


@compiled
def retire(sim: Sim) -> int:
    state = sim.state
    while state.first_commit < state.end_commit and state.next_commit <= state.cycle:
        state.free_pools += sim.commits[state.first_commit % COMMITS].pools
        state.first_commit += 1
        if state.first_commit < state.end_commit:
            state.next_commit = sim.commits[state.first_commit % COMMITS].cycle
    retired = 0
    while retired < sim.settings.retire_width and state.slots_in_flight and oldest_slot_done(sim) < state.cycle:
        slot = sim.slots[state.retire_index]
        if state.oldest_uop < sim.request.traced_uops:
            for number in range(state.oldest_uop, state.oldest_uop + slot.uops):
                _record(sim, number)
        if sim.request.is_trace:
            charge(sim)
        if sim.extent.routes:
            _commit(sim, slot.uops, slot.pools & _STORE_QUEUE)
        state.oldest_uop += slot.uops
        state.free_pools += slot.pools
        state.slots_in_flight -= 1
        state.retire_index += 1
        if state.retire_index == state.retire_end:
            state.taken_in_flight -= sim.visits[state.retire_visit].is_taken
            state.retire_visit = visit_after(sim, state.retire_visit)
            state.retire_index = sim.visits[state.retire_visit].first_slot
            state.retire_end = sim.visits[state.retire_visit].end_slot
            state.retired_iterations += state.retire_visit == 0
        retired += 1
    return retired


@compiled
def _commit(sim: Sim, uops: int, pools: int) -> None:
    """Stores enter the cache in order, so one that waits for its line keeps all later ones in the queue too."""
    state = sim.state
    for number in range(state.oldest_uop, state.oldest_uop + uops):
        state.last_commit = max(state.last_commit, sim.window[number & sim.state.window_mask].line_comes)
    if not pools or state.last_commit <= state.cycle:
        return
    state.free_pools -= pools
    if state.end_commit - state.first_commit == COMMITS:  # the last ones leave together
        state.end_commit -= 1
        pools += sim.commits[state.end_commit % COMMITS].pools
    commit = sim.commits[state.end_commit % COMMITS]
    commit.cycle, commit.pools = state.last_commit, pools
    state.end_commit += 1
    state.next_commit = sim.commits[state.first_commit % COMMITS].cycle


@compiled
def _record(sim: Sim, number: int) -> None:
    entry = sim.window[number & sim.state.window_mask]
    event = sim.trace[number]
    event.dispatched = entry.dispatched
    event.ready = max(entry.ready, entry.dispatched)
    event.issued = entry.issued
    event.done = entry.done
    event.retired = sim.state.cycle
    event.port = max(entry.place, NONE)
