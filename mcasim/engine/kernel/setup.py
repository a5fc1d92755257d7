"""Finds room for a run, and wires its program up before the first cycle."""

from ..jit import called, compiled, copy_rows, overlay, power_of_two_above, reserve
from ..layout import (
    CYCLE,
    FRACTION_BITS,
    MAX_RESOURCES,
    MAX_TURNS,
    MISPREDICTED,
    NAME_BITS,
    POOL_GUARDS,
    SPLIT,
    Extent,
    Feed,
    Visit,
)
from ..memory import (
    BOOKED_CYCLES,
    BUSY,
    CALENDAR_CYCLES,
    GAUGES,
    LENGTHENING,
    MAX_SCHEDULERS,
    RETIRED_UOPS,
    SAVED_ENTRY_WORDS,
    SAVED_FIXED_WORDS,
    USAGE,
    Sim,
)
from .common import CAUSE_COUNT, NEVER, NONE, go_to_mark

# How long to look for a steady state before taking a slope instead, in fillings of the reorder buffer.
_WINDOWS = 24
_WINDOWS_UNROLLED = 8  # such blocks come by the hundred thousand, and their alignment lengthens the period
_LEAST_ITERATIONS = 16
# A slope that is still changing is taken again over a longer run, within these limits.
_MOST_GROWTH, _MOST_GROWTH_UNROLLED = LENGTHENING**3, LENGTHENING
_MOST_SEARCHED_SLOTS = 1 << 20
_TRACE_WINDOW = 3  # uops for each slot of the reorder buffer
_FURTHEST_HORIZON = 1 << 16
_FEED_WORDS, _EXTENT_WORDS, _VISIT_WORDS = (len(record._fields) for record in (Feed, Extent, Visit))


@called
def prepare(sim: Sim) -> bool:
    """For the next workload of the series. False if it needs more room."""
    _clear(sim)
    if not (_take_workload(sim) and _reserve(sim)):
        return False
    state, first = sim.state, sim.visits[0]
    state.predecode_index = state.supply_index = first.first_fetch
    state.supply_end = first.end_fetch
    state.slot_index = state.retire_index = first.first_slot
    state.slot_end = state.retire_end = first.end_slot
    state.uop_index = first.first_uop
    go_to_mark(sim, 0)
    for index in range(sim.extent.routes):
        state.longest_lead = max(state.longest_lead, sim.routes[index].lead)
    state.last_iteration = NEVER if sim.request.until_steady else sim.request.iterations
    state.is_searching = sim.request.until_steady | sim.request.extrapolate
    _set_budget(sim)
    _prepare_core(sim)
    for index in range(sim.extent.fetches):
        state.has_prefix_stalls |= sim.fetches[index].prefix_stall
        state.has_predecoder |= 0 if sim.fetches[index].cached else sim.settings.predecode_width
    if state.horizon_mask:
        _wire_slots(sim)
    fractions = CYCLE | _wire_uops(sim) | _link_edges(sim)
    for index in range(0 if sim.request.is_trace else sim.extent.marks):
        fractions |= sim.marks[index].amount if sim.marks[index].kind == SPLIT else 0
    finest_fraction = fractions & -fractions  # the lowest bit that any figure in eighths has
    state.phase_mask = CYCLE // finest_fraction - 1  # the whole cycles that stand for them repeat with this period
    return True


@compiled
def _clear(sim: Sim) -> None:
    reserve(sim, sim.totals, 0, 1)
    reserve(sim, sim.state, 0, 1)
    reserve(sim, sim.peaks, 0, GAUGES)
    reserve(sim, sim.queues, 0, sim.counts.groups)
    reserve(sim, sim.loads, 0, MAX_RESOURCES)
    reserve(sim, sim.seen, 0, MAX_RESOURCES)
    reserve(sim, sim.seen_before, 0, MAX_RESOURCES)
    reserve(sim, sim.occupancy, 0, MAX_SCHEDULERS)
    reserve(sim, sim.free_at, 0, MAX_RESOURCES)
    reserve(sim, sim.buses, 0, 2 * MAX_RESOURCES)
    reserve(sim, sim.turns, 0, MAX_TURNS)
    reserve(sim, sim.written_at, 0, NAME_BITS)
    reserve(sim, sim.path_free, 0, MAX_RESOURCES)


@compiled
def _take_workload(sim: Sim) -> bool:
    extent, at = sim.extent, sim.starts[sim.series.number]
    copy_rows(sim, sim.feed, 0, sim.programs, at, _FEED_WORDS)
    copy_rows(sim, extent, 0, sim.programs, at + _FEED_WORDS, _EXTENT_WORDS)
    if not sim.request.is_trace:  # whose sections are lent as they are
        _find_sections(sim, at + _FEED_WORDS + _EXTENT_WORDS)
    sim.state.visits = max(extent.visits, 1)
    if not extent.visits:
        if not reserve(sim, sim.one_visit, 0, _VISIT_WORDS):
            return False
        overlay(sim, sim.visits, sim.one_visit, 0, 1)
        sim.visits[0].end_fetch, sim.visits[0].end_slot, sim.visits[0].is_counted = extent.fetches, extent.slots, 1
    return True


@compiled
def _find_sections(sim: Sim, at: int) -> None:
    extent = sim.extent
    at = overlay(sim, sim.fetches, sim.programs, at, extent.fetches)
    at = overlay(sim, sim.addresses, sim.programs, at, extent.fetches)
    at = overlay(sim, sim.slots, sim.programs, at, extent.slots)
    at = overlay(sim, sim.uops, sim.programs, at, extent.uops)
    at = overlay(sim, sim.edges, sim.programs, at, extent.edges)
    at = overlay(sim, sim.visits, sim.programs, at, extent.visits)
    at = overlay(sim, sim.marks, sim.programs, at, extent.marks)
    at = overlay(sim, sim.routes, sim.programs, at, extent.routes)
    overlay(sim, sim.holds, sim.programs, at, extent.holds)


@compiled
def _reserve(sim: Sim) -> bool:
    state, extent, request, settings = sim.state, sim.extent, sim.request, sim.settings
    state.counters = USAGE + extent.uops * settings.resources if request.detailed else BUSY + settings.resources
    live_iterations, horizon, saved = 1, 0, 0
    if request.is_trace:
        margin = 2 * request.block_uops + RETIRED_UOPS
        window = power_of_two_above(_TRACE_WINDOW * settings.reorder_buffer + margin)
        state.most_uops = window - margin
    else:
        for index in range(extent.edges):
            live_iterations = max(live_iterations, 1 + sim.edges[index].distance)
        live_iterations += settings.reorder_buffer // extent.slots + 2
        live_uops = live_iterations * extent.uops
        window = state.most_uops = power_of_two_above(live_uops + (RETIRED_UOPS if extent.marks else 0))
        horizon, saved = _booking_horizon(sim), SAVED_FIXED_WORDS + live_uops * SAVED_ENTRY_WORDS
    state.window_mask, state.horizon_mask = window - 1, max(horizon - 1, 0)
    return (
        reserve(sim, sim.counters, 0, state.counters)
        & reserve(sim, sim.saved_counters, 0, state.counters)
        & reserve(sim, sim.saved_state, saved, 0)
        & reserve(sim, sim.trace, 0, request.traced_uops)
        & reserve(sim, sim.slot_costs, 0, request.is_trace * extent.slots * CAUSE_COUNT)
        & reserve(sim, sim.visit_costs, 0, request.is_trace * extent.visits)
        & reserve(sim, sim.arrivals, 0, request.is_trace * extent.marks)
        & reserve(sim, sim.waiters, live_iterations * extent.marks + 1, 0)
        & reserve(sim, sim.wiring, 0, extent.uops)
        & reserve(sim, sim.links, extent.edges, 0)
        & reserve(sim, sim.window, 0, 0 if horizon else window)
        & reserve(sim, sim.bookings, 0, window if horizon else 0)
        & reserve(sim, sim.due, 0, horizon)
        & reserve(sim, sim.booked, 0, horizon)
    )


@compiled
def _booking_horizon(sim: Sim) -> int:
    """A power of two above the longest time from dispatch to retirement, or 0 where `booking.py` does not apply."""
    can_book = not (sim.settings.in_order or sim.extent.visits or sim.counts.groups > BOOKED_CYCLES)
    for group in range(sim.counts.groups):
        can_book &= sim.groups[group].ports == 1 << group and not sim.schedulers[sim.groups[group].scheduler].overflows
    for index in range(sim.extent.marks):
        can_book &= sim.marks[index].kind == MISPREDICTED
    cycles = longest = 0  # of an iteration in which nothing overlaps, and of any one uop
    for index in range(sim.extent.uops):
        uop = sim.uops[index]
        can_book &= uop.port_eighths == CYCLE and not (uop.units or uop.result_cycles or uop.early_pools)
        cycles, longest = cycles + 3, max(longest, uop.latency)
    reached = consumer = 0
    for index in range(sim.extent.edges):  # a chain goes through one edge into each uop
        edge = sim.edges[index]
        reached = reached if edge.consumer == consumer else 0
        cycles += max((edge.eighths + CYCLE - 1) // CYCLE - reached, 0)
        reached, consumer = max(reached, (edge.eighths + CYCLE - 1) // CYCLE), edge.consumer
    iterations = sim.settings.reorder_buffer // sim.extent.slots + 2
    horizon = power_of_two_above(iterations * cycles + longest + sim.settings.issue_delay + 2 * BOOKED_CYCLES)
    return horizon if can_book and horizon <= _FURTHEST_HORIZON else 0


@compiled
def _set_budget(sim: Sim) -> None:
    """The iterations that a search takes at first, and at most."""
    state, slots = sim.state, sim.extent.slots
    windows, growth = (_WINDOWS_UNROLLED, _MOST_GROWTH_UNROLLED) if sim.feed.stride_bytes else (_WINDOWS, _MOST_GROWTH)
    if sim.request.windows:
        windows, growth = sim.request.windows, 1
    state.budget = max(windows * max(sim.settings.reorder_buffer, 128) // slots, _LEAST_ITERATIONS)
    state.most_iterations = min(state.budget * growth, _MOST_SEARCHED_SLOTS // slots)


@compiled
def _prepare_core(sim: Sim) -> None:
    state = sim.state
    state.free_pools = sim.settings.pools | POOL_GUARDS
    state.portless = NONE
    for cycle in range(CALENDAR_CYCLES):
        sim.calendar[cycle] = NONE
    for scheduler in range(sim.counts.schedulers):
        sim.occupancy[scheduler].room = sim.schedulers[scheduler].size
        state.has_widths |= sim.schedulers[scheduler].width
    for group in range(sim.counts.groups):
        sim.queues[group].head = NONE
        scheduler = sim.groups[group].scheduler
        sim.occupancy[scheduler].groups |= 1 << group
        if sim.schedulers[scheduler].overflows:
            state.overflow_groups |= 1 << group


@compiled
def _wire_uops(sim: Sim) -> int:
    fractions = 0
    for index in range(sim.extent.uops):
        uop = sim.uops[index]
        sim.wiring[index].latency, sim.wiring[index].turn = uop.latency, uop.turn
        for group in range(sim.counts.groups):
            if sim.groups[group].ports & uop.ports:
                sim.wiring[index].groups |= 1 << group
        sim.state.has_buses |= uop.result_cycles
        sim.state.last_turn = max(sim.state.last_turn, uop.turn)
        fractions |= uop.port_eighths | uop.unit_eighths
    return fractions


@compiled
def _wire_slots(sim: Sim) -> None:
    end = 0
    for index in range(sim.extent.slots):
        slot = sim.slots[index]
        first, last = sim.wiring[end], sim.wiring[end + slot.uops - 1]
        end += slot.uops
        first.starts_slot, first.pools, first.needs_width = 1, slot.pools, slot.needs_width
        first.has_rules = slot.limits or slot.needs_width > 1
        first.limits = last.limits = slot.limits
        first.queued = last.queued = slot.queued if sim.feed.front_end else 0
        last.takes_width, last.slot_pools = slot.takes_width, slot.pools


@compiled
def _link_edges(sim: Sim) -> int:
    for index in range(sim.extent.edges):
        sim.wiring[sim.edges[index].producer].end_link += 1
    end = fractions = 0
    for index in range(sim.extent.uops):
        end += sim.wiring[index].end_link
        sim.wiring[index].first_link = sim.wiring[index].end_link = end
    for index in range(sim.extent.edges):
        edge = sim.edges[index]
        sim.wiring[edge.producer].first_link -= 1
        link = sim.links[sim.wiring[edge.producer].first_link]
        link.ahead = edge.distance * sim.extent.uops + edge.consumer - edge.producer
        link.eighths = edge.eighths
        link.cycles = max(edge.eighths >> FRACTION_BITS, int(sim.uops[edge.producer].ports != 0))
        sim.wiring[edge.consumer].inputs += 1
        sim.state.reach = max(sim.state.reach, link.ahead)
        # Values from before the loop are there from the start.
        for iteration in range(0 if sim.state.horizon_mask or sim.settings.in_order else edge.distance):
            sim.window[iteration * sim.extent.uops + edge.consumer].missing -= 1
        fractions |= edge.eighths
    return fractions
