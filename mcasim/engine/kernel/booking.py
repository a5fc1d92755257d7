"""A quicker back end, for loops in which no uop can delay an older one. Its trace is the same.

That holds when each uop is bound to one port at dispatch and takes that port alone, for one cycle: the port then
serves its oldest ready uop, so a uop gets the first cycle that is free of older ones. Its producers are older too, so
the cycles in which it issues and retires are known at dispatch. Each group is the port of its number.
"""

from ..jit import called, compiled, lowest_bit
from ..layout import (
    CYCLE,
    LEAST_LOADED,
    NO_STALL,
    POOL_GUARDS,
    STALL_FRONT_END,
    STALL_GROUP,
    STALL_REORDER_BUFFER,
    STALL_SCHEDULER,
)
from ..memory import BOOKED_CYCLES, BUSY, STALLED, USAGE, Sim
from .binding import bind, note_loads, open_groups, release
from .common import go_to_mark, whole_cycles
from .dispatch import end_iteration, lacking_pool
from .front_end import run_front_end
from .statistics import count_details
from .steady import is_watched
from .wakeup import NO_PORT

_LAST_CYCLE = BOOKED_CYCLES - 1
_ALL_CYCLES = (1 << BOOKED_CYCLES) - 1


@called
def run_booked(sim: Sim) -> bool:
    """As `run_stages`. Few runs need notes, so the loop is compiled with and without."""
    state, request = sim.state, sim.request
    is_noted = sim.extent.marks or request.detailed or request.traced_uops or state.phase_mask
    is_at_boundary = _run(sim, True) if is_noted else _run(sim, False)
    state.retired_iterations = state.oldest_uop // sim.extent.uops
    return is_at_boundary


@compiled
def _run(sim: Sim, is_noted: bool) -> bool:
    state = sim.state
    watched_uop = state.watched_iterations * sim.extent.uops
    while True:
        iteration, cycle = state.iteration, state.cycle
        due = sim.due[cycle & state.horizon_mask]
        retired, issued = due.slots, _issue(sim, due.ports)
        in_flight = state.slots_in_flight = state.slots_in_flight - retired
        state.oldest_uop = max(state.oldest_uop, due.end_uop)
        state.free_pools += due.pools
        due.ports = due.slots = due.pools = 0
        if sim.settings.binding != LEAST_LOADED:
            note_loads(sim)
        if iteration >= state.last_iteration:
            stall = NO_STALL
        else:
            stall = STALL_FRONT_END if is_noted and cycle < state.dispatch_resume else _dispatch(sim, is_noted)
        sim.counters[STALLED + stall] += 1
        if sim.feed.front_end and not (is_noted and cycle < state.dispatch_resume):
            run_front_end(sim)
        if is_noted and sim.request.detailed:
            count_details(sim, state.slots_in_flight - in_flight, issued, retired, 1)
        state.cycle = cycle + 1
        if state.oldest_uop >= watched_uop or (state.iteration != iteration and is_watched(sim)):
            return state.iteration != iteration


@compiled
def _bookings_at(sim: Sim, cycle: int) -> int:
    """Where the ports' words for this cycle start in `booked`. There are no more ports than cycles in a word."""
    return cycle & sim.state.horizon_mask & ~_LAST_CYCLE


@compiled
def _issue(sim: Sim, ports: int) -> int:
    if not sim.state.cycle & _LAST_CYCLE:
        for port in range(BOOKED_CYCLES):
            sim.booked[_bookings_at(sim, sim.state.cycle - 1) + port] = 0
    issued = 0
    while ports:
        sim.counters[BUSY + lowest_bit(ports)] += 1
        release(sim, lowest_bit(ports))
        ports &= ports - 1
        issued += 1
    return issued


@compiled
def _dispatch(sim: Sim, is_noted: bool) -> int:
    """Returns why it stopped."""
    state, width = sim.state, sim.settings.dispatch_width
    limits, position = sim.settings.limits | POOL_GUARDS, 0
    while True:
        wiring = sim.wiring[state.uop_index]
        if wiring.starts_slot:
            if state.queued < wiring.queued:
                return STALL_FRONT_END
            if (
                wiring.has_rules
                and position
                and (position + wiring.needs_width > width or ~(limits - wiring.limits) & POOL_GUARDS)
            ):
                return STALL_GROUP
            if state.slots_in_flight == sim.settings.reorder_buffer:
                return STALL_REORDER_BUFFER
            if ~(state.free_pools - wiring.pools) & POOL_GUARDS:
                return lacking_pool(sim, wiring.pools)
        if not _book_uop(sim, position, is_noted):
            return STALL_SCHEDULER
        state.free_pools -= wiring.pools
        state.uop_index += 1
        if wiring.takes_width:
            position, limits = position + wiring.takes_width, limits - wiring.limits
            ends_group = _book_slot(sim, state.uop_index - 1, is_noted)
            if state.uop_index == sim.extent.uops:
                state.uop_index = 0
                ends_group |= end_iteration(sim)
                if state.iteration == state.last_iteration and not ends_group:
                    return NO_STALL
            if position >= width:
                return NO_STALL
            if ends_group:
                return STALL_FRONT_END


@compiled
def _book_uop(sim: Sim, position: int, is_noted: bool) -> bool:
    state = sim.state
    number, wiring = state.next_uop, sim.wiring[state.uop_index]
    booking = sim.bookings[number & state.window_mask]
    if wiring.groups:
        groups = open_groups(sim, wiring.groups)
        if not groups:
            return False
        port = bind(sim, groups, wiring.turn, position)
        cycle = _book_port(sim, port, max(booking.ready, state.cycle + sim.settings.issue_delay))
    else:
        port, cycle = NO_PORT, max(booking.ready, state.cycle)
    booking.issued, booking.port = cycle, port
    state.last_retirement = max(state.last_retirement, cycle + wiring.latency + 1)
    for index in range(wiring.first_link, wiring.end_link):
        link = sim.links[index]
        is_fraction = is_noted and link.eighths & (CYCLE - 1)
        cycles = max(whole_cycles(link.eighths, state.iteration), link.cycles) if is_fraction else link.cycles
        consumer = sim.bookings[(number + link.ahead) & state.window_mask]
        consumer.ready = max(consumer.ready, cycle + cycles)
    if is_noted:
        _note_uop(sim)
    state.next_uop = number + 1
    return True


@compiled
def _book_port(sim: Sim, port: int, cycle: int) -> int:
    """For its first free cycle from this one on."""
    word = _bookings_at(sim, cycle) + port
    free = (sim.booked[word] ^ _ALL_CYCLES) & (-1 << (cycle & _LAST_CYCLE))
    while not free:
        cycle += BOOKED_CYCLES
        word = _bookings_at(sim, cycle) + port
        free = sim.booked[word] ^ _ALL_CYCLES
    sim.booked[word] |= free & -free
    cycle = (cycle & ~_LAST_CYCLE) | lowest_bit(free)
    sim.due[cycle & sim.state.horizon_mask].ports |= 1 << port
    return cycle


@compiled
def _note_uop(sim: Sim) -> None:
    """Statistics, a trace, and marks, which here are all mispredictions."""
    state = sim.state
    booking = sim.bookings[state.next_uop & state.window_mask]
    done = booking.issued + sim.wiring[state.uop_index].latency
    state.slot_done = max(state.slot_done, done)
    if sim.request.detailed and booking.port >= 0:
        sim.counters[USAGE + state.uop_index * sim.settings.resources + booking.port] += 1
    if state.next_uop < sim.request.traced_uops:
        event = sim.trace[state.next_uop]
        event.dispatched, event.ready = state.cycle, max(booking.ready, state.cycle)
        event.issued, event.done, event.port = booking.issued, done, booking.port
    while state.next_uop == state.marked_uop:
        state.redirect_cycles = sim.marks[state.next_mark].amount
        go_to_mark(sim, state.next_mark + 1)


@compiled
def _book_slot(sim: Sim, last_uop: int, is_noted: bool) -> bool:
    """For retirement. True if it is a mispredicted branch."""
    state, wiring = sim.state, sim.wiring[last_uop]
    state.last_retirement += sim.due[state.last_retirement & state.horizon_mask].slots == sim.settings.retire_width
    due = sim.due[state.last_retirement & state.horizon_mask]
    due.slots += 1
    due.pools += wiring.slot_pools
    due.end_uop = state.next_uop
    state.queued -= wiring.queued
    state.slots_in_flight += 1
    if not is_noted:
        return False
    for number in range(state.slot_start, min(state.next_uop, sim.request.traced_uops)):
        sim.trace[number].retired = state.last_retirement
    is_mispredicted = state.redirect_cycles > 0
    if is_mispredicted:
        state.dispatch_resume = state.slot_done + state.redirect_cycles
    state.slot_start, state.slot_done, state.redirect_cycles = state.next_uop, 0, 0
    return is_mispredicted
