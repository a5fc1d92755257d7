"""Brings lines and translations from beyond L1: each takes its latency, and its turn on the paths that carry it."""

from ..jit import called, compiled
from ..layout import CYCLE, FETCHED, FRACTION_BITS, LOADS, STORES
from ..memory import BUSY, USAGE, Sim
from .common import go_to_mark
from .marks import is_marked

_CAUSE_BITS = 4  # an arrival is a cycle, with the cause of the wait in its lowest bits
_CAUSE_MASK = (1 << _CAUSE_BITS) - 1


@called
def start_transfers(sim: Sim, number: int) -> None:
    """Those of a uop that issues now. Each begins when the one before has come, as a line needs its translation."""
    entry = sim.window[number & sim.state.window_mask]
    now = comes = sim.state.cycle
    index = entry.first_transfer - 1
    uop = sim.marks[index].uop
    longest, is_replayed = 0, False
    while index < sim.extent.marks and sim.marks[index].uop == uop:
        mark = sim.marks[index]
        arrival = _arrival(sim, index - mark.earlier, comes, 0, entry.uop) if mark.kind >= LOADS else 0
        cycle = arrival >> _CAUSE_BITS
        if mark.kind == LOADS and cycle > now + entry.late:
            if cycle - comes > longest:
                longest, entry.cause = cycle - comes, arrival & _CAUSE_MASK
            entry.late = cycle - now
            is_replayed |= sim.routes[mark.source].lead == 0
        elif mark.kind == STORES:
            entry.line_comes = max(entry.line_comes, cycle)
        comes = max(comes, cycle)
        index += 1
    if is_replayed and sim.settings.replays_misses:
        entry.split_eighths += CYCLE


@compiled
def fetch_code(sim: Sim) -> bool:
    """Whether dispatch has to wait for the next slot's code. Nothing is fetched ahead of a mispredicted branch."""
    state = sim.state
    comes = state.cycle
    while is_marked(sim, FETCHED):
        arrival = _arrival(sim, state.next_mark, comes, state.redirect_ended, state.uop_index)
        if arrival >> _CAUSE_BITS > comes:
            state.dispatch_resume = comes = arrival >> _CAUSE_BITS
            state.held_by = arrival & _CAUSE_MASK
        go_to_mark(sim, state.next_mark + 1)
    return comes > state.cycle


@called
def _arrival(sim: Sim, index: int, asked: int, earliest: int, uop: int) -> int:
    """Paths are booked from this cycle, even if the transfer begins later: else they would stand idle until then."""
    mark = sim.marks[index]
    if sim.request.is_trace and sim.arrivals[index]:
        return ~sim.arrivals[index]
    route = sim.routes[mark.source]
    cycle, cause = max(asked - route.lead, earliest) + route.latency, route.cause
    for at in range(route.first_hold, route.end_hold):
        hold = sim.holds[at]
        start = max(sim.path_free[hold.resource], max(sim.state.cycle - route.lead, earliest) * CYCLE)
        end = start + hold.eighths * mark.amount
        sim.path_free[hold.resource] = end
        cycles = (end >> FRACTION_BITS) - (start >> FRACTION_BITS)
        sim.counters[BUSY + hold.resource] += cycles
        if sim.request.detailed:
            sim.counters[USAGE + uop * sim.settings.resources + hold.resource] += cycles
        if end >> FRACTION_BITS > cycle:
            cycle, cause = end >> FRACTION_BITS, hold.cause
    arrival = (cycle << _CAUSE_BITS) | cause
    if sim.request.is_trace:  # its marks are used once, so this one can tell later ones that share the transfer
        sim.arrivals[index] = ~arrival
    return arrival
