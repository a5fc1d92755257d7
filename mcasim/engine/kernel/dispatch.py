"""Moves slots from the uop queue into the reorder buffer, and their uops into the schedulers."""

from ..jit import compiled, lowest_bit
from ..layout import (
    BRANCHES,
    FETCHED,
    FORWARDING,
    LATENCY,
    NO_STALL,
    POOL_BITS,
    POOL_GUARDS,
    RENAMED,
    STALL_FRONT_END,
    STALL_GROUP,
    STALL_REORDER_BUFFER,
    STALL_SCHEDULER,
    STORE_QUEUE,
)
from ..memory import Sim
from .binding import bind, open_groups
from .common import NEVER, go_to_mark, visit_after
from .in_order import start_in_order
from .marks import apply_marks, is_marked
from .transfers import fetch_code
from .wakeup import NO_PORT, OVERFLOWED, file_as_ready, inputs_known


@compiled
def dispatch(sim: Sim) -> int:
    """Returns the number of slots dispatched, and leaves in `state.stall` why there were no more."""
    state = sim.state
    width = sim.settings.dispatch_width
    limits = sim.settings.limits | POOL_GUARDS
    position = 0
    slots = 0
    state.stall = STALL_FRONT_END if _is_redirecting(sim) and state.iteration < state.last_iteration else NO_STALL
    while state.stall == NO_STALL and position < width and state.iteration < state.last_iteration:
        slot = sim.slots[state.slot_index]
        limits -= slot.limits
        if is_marked(sim, FETCHED) and fetch_code(sim):
            state.stall = STALL_FRONT_END
            break
        state.stall = _slot_stall(sim, position, limits)
        if state.stall == NO_STALL:
            state.stall = STALL_REORDER_BUFFER if _is_window_full(sim) else _place_slot(sim, position)
        if state.stall != NO_STALL:
            if state.stall == STALL_FRONT_END:
                state.starved = max(state.starved, 0) + width - position
            elif state.stall < STALL_GROUP:
                state.starved = -1
            break
        position += slot.takes_width
        slots += 1
        last = sim.window[(state.next_uop - 1) & sim.state.window_mask]
        last.held_by, last.starved = state.held_by, state.starved
        state.held_by, state.starved = LATENCY, 0
        if state.redirect_cycles:
            state.awaited_uops = slot.uops
            state.held_by = BRANCHES
        elif state.restart_cycles:
            state.dispatch_resume, state.held_by = state.cycle + state.restart_cycles, FORWARDING
        is_stopped = state.awaited_uops or state.restart_cycles
        state.restart_cycles = 0
        if (_advance(sim) or is_stopped) and position < width:
            state.stall = STALL_FRONT_END
    return slots


@compiled
def _slot_stall(sim: Sim, position: int, limits: int) -> int:
    """What keeps the next slot out of this cycle's group. `limits` are what would be left of them."""
    state, slot = sim.state, sim.slots[sim.state.slot_index]
    if state.queued < slot.queued and sim.feed.front_end:
        return STALL_FRONT_END
    if (position + slot.needs_width > sim.settings.dispatch_width or ~limits & POOL_GUARDS) and position > 0:
        return STALL_GROUP
    return STALL_REORDER_BUFFER if state.slots_in_flight == sim.settings.reorder_buffer else NO_STALL


@compiled
def lacking_pool(sim: Sim, wanted: int) -> int:
    return lowest_bit(~(sim.state.free_pools - wanted) & POOL_GUARDS) // POOL_BITS


@compiled
def _is_window_full(sim: Sim) -> bool:
    """Of taken branches; or of slots with very many uops, as a trace's window cannot hold a reorder buffer of them."""
    state = sim.state
    if 0 < sim.settings.taken_in_flight <= state.taken_in_flight:
        return True
    return state.slot_part == 0 and state.next_uop - state.oldest_uop > sim.state.most_uops


@compiled
def _is_redirecting(sim: Sim) -> bool:
    """After a mispredicted branch, nothing more comes until it has executed and the front end has started again."""
    state = sim.state
    if state.awaited_uops:
        done = 0
        for number in range(state.next_uop - state.awaited_uops, state.next_uop):
            done = max(done, sim.window[number & sim.state.window_mask].done)
        if done == NEVER:
            return True
        state.dispatch_resume = state.redirect_ended = done + state.redirect_cycles
        state.awaited_uops = state.redirect_cycles = 0
    return state.cycle < state.dispatch_resume


@compiled
def _place_slot(sim: Sim, position: int) -> int:
    """A slot's uops enter one by one, so that one with more uops than a scheduler holds still gets through."""
    state = sim.state
    slot = sim.slots[state.slot_index]
    while state.slot_part < slot.uops:
        wanted = (0 if state.slot_part else slot.pools) + sim.uops[state.uop_index].early_pools
        if ~(state.free_pools - wanted) & POOL_GUARDS:
            state.held_by = STORE_QUEUE if state.first_commit < state.end_commit else state.held_by
            return lacking_pool(sim, wanted)
        if sim.settings.in_order:
            hazard = start_in_order(sim)
            if hazard != NO_STALL:
                return hazard
        elif not _place_uop(sim, position):
            return STALL_SCHEDULER
        state.free_pools -= wanted
        state.slot_part += 1
        state.uop_index += 1
        state.next_uop += 1
    return NO_STALL


@compiled
def _place_uop(sim: Sim, position: int) -> bool:
    state = sim.state
    index = state.uop_index
    wiring = sim.wiring[index]
    entry = sim.window[state.next_uop & sim.state.window_mask]
    place = NO_PORT
    if wiring.groups == 0:
        pass
    elif is_marked(sim, RENAMED):
        state.free_pools += sim.uops[index].early_pools
    else:
        groups = open_groups(sim, wiring.groups)
        overflows = (wiring.groups & state.overflow_groups) != 0
        if groups and not (overflows and state.overflow_used):
            place = bind(sim, groups, wiring.turn, position)
        elif overflows and state.overflow_used < sim.settings.overflow_queue:
            place = OVERFLOWED
            _overflow(sim)
        else:
            return False
    entry.place = place
    entry.uop = index
    entry.execution = wiring.executions
    wiring.executions += 1
    entry.dispatched = state.cycle
    apply_marks(sim)
    entry.done = NEVER
    entry.missing += wiring.inputs
    if entry.missing == 0:
        inputs_known(sim, state.next_uop)
    return True


@compiled
def _advance(sim: Sim) -> bool:
    """Step past a dispatched slot. True if that ends the group."""
    state = sim.state
    if sim.feed.front_end:
        state.queued -= sim.slots[state.slot_index].queued
    state.slots_in_flight += 1
    state.slot_part = 0
    state.slot_index += 1
    if state.slot_index < state.slot_end:
        return False
    state.taken_in_flight += sim.visits[state.visit].is_taken
    state.visit = visit_after(sim, state.visit)
    visit = sim.visits[state.visit]
    state.slot_index, state.slot_end, state.uop_index = visit.first_slot, visit.end_slot, visit.first_uop
    return state.visit == 0 and end_iteration(sim)


@compiled
def end_iteration(sim: Sim) -> bool:
    """True at the end of the body that the loop buffer replays."""
    state = sim.state
    state.iteration += 1
    state.first_uop = state.next_uop
    go_to_mark(sim, 0)
    if not sim.feed.replay_iterations:
        return False
    state.replayed = state.replayed + 1 if state.replayed + 1 < sim.feed.replay_iterations else 0
    return state.replayed == 0


@compiled
def _overflow(sim: Sim) -> None:
    state = sim.state
    if state.overflow_used:
        sim.window[state.overflow_tail & sim.state.window_mask].next = state.next_uop
    else:
        state.overflow_head = state.next_uop
    state.overflow_tail = state.next_uop
    state.overflow_used += 1


@compiled
def drain_overflow(sim: Sim) -> int:
    """Move uops from the overflow queue into their schedulers, in order. Returns how many."""
    state = sim.state
    moved = 0
    while state.overflow_used and moved < sim.settings.dispatch_width:
        number = state.overflow_head
        entry = sim.window[number & sim.state.window_mask]
        groups = open_groups(sim, sim.wiring[entry.uop].groups)
        if not groups:
            break
        state.overflow_head = entry.next
        state.overflow_used -= 1
        entry.place = bind(sim, groups, sim.wiring[entry.uop].turn, moved)
        moved += 1
        if entry.missing == 0:
            file_as_ready(sim, number, max(state.cycle + 1, entry.ready, entry.dispatched + sim.settings.issue_delay))
    return moved
