"""Passes results on, and files each uop under the cycle in which it becomes ready."""

from ..jit import compiled
from ..layout import CYCLE, FRACTION_BITS
from ..memory import CALENDAR_CYCLES, Sim
from .common import NONE, whole_cycles

# `place` of a uop before it issues, where that is no group.
NO_PORT = -1
OVERFLOWED = -2


@compiled
def earliest_issue(sim: Sim, number: int) -> int:
    entry = sim.window[number & sim.state.window_mask]
    return max(entry.ready, entry.dispatched + sim.settings.issue_delay)


@compiled
def file_as_ready(sim: Sim, number: int, cycle: int) -> None:
    day = cycle & (CALENDAR_CYCLES - 1)
    sim.window[number & sim.state.window_mask].next = sim.calendar[day]
    sim.calendar[day] = number
    sim.state.calendar_mask |= 1 << day


@compiled
def inputs_known(sim: Sim, number: int) -> None:
    """Every producer of a dispatched uop has issued, so its first possible cycle is known."""
    entry = sim.window[number & sim.state.window_mask]
    if entry.place >= 0:
        file_as_ready(sim, number, earliest_issue(sim, number))
    elif entry.place != OVERFLOWED:
        entry.next = sim.state.portless
        sim.state.portless = number


@compiled
def pass_on(sim: Sim, number: int, uop: int, issued: int, late: int, least_cycles: int, may_be_waiting: bool) -> None:
    """To the consumers that its edges name."""
    for index in range(sim.wiring[uop].first_link, sim.wiring[uop].end_link):
        link = sim.links[index]
        consumer = sim.window[(number + link.ahead) & sim.state.window_mask]
        cycles = link.eighths >> FRACTION_BITS
        if link.eighths & (CYCLE - 1):
            cycles = whole_cycles(link.eighths, sim.window[number & sim.state.window_mask].execution)
        consumer.ready = max(consumer.ready, issued + max(cycles + late, least_cycles))
        if may_be_waiting:
            consumer.missing -= 1  # below zero until dispatch adds the number of inputs
            if consumer.missing == 0:
                inputs_known(sim, number + link.ahead)


@compiled
def wake_consumers(sim: Sim, number: int, least_cycles: int) -> None:
    entry = sim.window[number & sim.state.window_mask]
    pass_on(sim, number, entry.uop, entry.issued, entry.late, least_cycles, True)
    while entry.first_waiter:
        index = entry.first_waiter
        waiter = sim.waiters[index]
        entry.first_waiter = waiter.next
        waiter.next = sim.state.free_waiters
        sim.state.free_waiters = index
        consumer = sim.window[waiter.consumer & sim.state.window_mask]
        consumer.ready = max(consumer.ready, result_at(sim, number, waiter.eighths))
        consumer.missing -= 1
        if consumer.missing == 0:
            inputs_known(sim, waiter.consumer)


@compiled
def result_at(sim: Sim, number: int, eighths: int) -> int:
    """When a uop that has issued lets a consumer go that a mark ties to it."""
    entry = sim.window[number & sim.state.window_mask]
    return entry.issued + max(whole_cycles(eighths, entry.execution) + entry.late, 1 if entry.place >= 0 else 0)


@compiled
def settle_portless(sim: Sim) -> None:
    """Nothing can delay a uop that needs no port, so its cycles are fixed at once, even those still to come."""
    while sim.state.portless != NONE:
        number = sim.state.portless
        entry = sim.window[number & sim.state.window_mask]
        sim.state.portless = entry.next
        entry.issued = max(entry.ready, entry.dispatched)
        entry.done = entry.issued + max(sim.uops[entry.uop].latency + entry.late, 0)
        wake_consumers(sim, number, 0)
