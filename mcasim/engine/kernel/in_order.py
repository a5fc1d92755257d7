"""The second issue policy. There is no scheduler: a uop starts as it is dispatched, or holds up all behind it."""

from ..jit import compiled, lowest_bit
from ..layout import NO_STALL, STALL_OPERANDS, STALL_OVERWRITE, STALL_PORTS
from ..memory import BUSY, USAGE, Sim
from .common import NEVER, whole_cycles
from .marks import apply_marks
from .transfers import start_transfers
from .wakeup import NO_PORT, pass_on


@compiled
def start_in_order(sim: Sim) -> int:
    """Start the next uop in this cycle, or return what it has to wait for."""
    state = sim.state
    uop = sim.uops[state.uop_index]
    entry = sim.window[state.next_uop & sim.state.window_mask]
    if not state.is_blocked:
        entry.dispatched = state.cycle
        entry.execution = sim.wiring[state.uop_index].executions
        sim.wiring[state.uop_index].executions += 1
        apply_marks(sim)
    only_joins_values = uop.ports == 0 and uop.latency == 0
    stall = NO_STALL if only_joins_values else _hazard(sim)
    state.is_blocked = stall != NO_STALL
    if state.is_blocked:
        return stall
    entry.uop = state.uop_index
    entry.issued = max(entry.ready, state.cycle)
    if entry.first_transfer and uop.ports:
        start_transfers(sim, state.next_uop)
    entry.done = entry.issued + uop.latency + entry.late
    entry.place = NO_PORT
    if uop.ports:
        entry.place = _hold_first_free(sim, uop.ports, uop.port_eighths + (0 if uop.units else entry.split_eighths))
        if uop.units:
            _hold_first_free(sim, uop.units, uop.unit_eighths + entry.split_eighths)
        state.issued_now += 1
    registers = uop.overwrites
    while registers:
        register = lowest_bit(registers)
        registers &= registers - 1
        sim.written_at[register] = max(sim.written_at[register], entry.done)
    state.free_pools += uop.early_pools
    pass_on(sim, state.next_uop, state.uop_index, entry.issued, entry.late, uop.ports != 0, False)
    return NO_STALL


@compiled
def _hazard(sim: Sim) -> int:
    """Also notes when it ends, so that the cycles until then can be skipped."""
    state = sim.state
    uop = sim.uops[state.uop_index]
    state.hazard_ends = sim.window[state.next_uop & sim.state.window_mask].ready
    if state.hazard_ends > state.cycle:
        return STALL_OPERANDS
    if uop.ports:
        state.hazard_ends = max(_first_free(sim, uop.ports), _first_free(sim, uop.units) if uop.units else 0)
        if state.hazard_ends > state.cycle:
            return STALL_PORTS
    registers = uop.overwrites  # without renaming, its result must not land before an older one in the same register
    while registers:
        state.hazard_ends = max(state.hazard_ends, sim.written_at[lowest_bit(registers)] - uop.latency)
        registers &= registers - 1
    return STALL_OVERWRITE if state.hazard_ends > state.cycle else NO_STALL


@compiled
def _first_free(sim: Sim, resources: int) -> int:
    cycle = NEVER
    while resources:
        cycle = min(cycle, sim.free_at[lowest_bit(resources)])
        resources &= resources - 1
    return cycle


@compiled
def _hold_first_free(sim: Sim, resources: int, eighths: int) -> int:
    state = sim.state
    while sim.free_at[lowest_bit(resources)] > state.cycle:
        resources &= resources - 1
    resource = lowest_bit(resources)
    cycles = whole_cycles(eighths, sim.window[state.next_uop & sim.state.window_mask].execution)
    sim.free_at[resource] = state.cycle + cycles
    sim.counters[BUSY + resource] += cycles
    if sim.request.detailed:
        sim.counters[USAGE + state.uop_index * sim.settings.resources + resource] += cycles
    return resource
