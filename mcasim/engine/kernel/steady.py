"""Finds the steady state: the whole machine state recurs, with times taken relative to the current cycle."""

from ..jit import called, compiled
from ..layout import CYCLE, NAME_BITS
from ..memory import COMMITS, Sim
from .common import NEVER, has_one_bit
from .issue import reservations

FIRST_CHECKPOINT_SLOTS = 24
_SIGNING_GROUPS = 6


@compiled
def is_watched(sim: Sim) -> bool:
    """Whether the run has to stop after an iteration has been dispatched."""
    state = sim.state
    if state.next_uop > state.pause_at_uop:
        return True
    return state.is_searching != 0 and (state.iteration >= state.next_checkpoint or _sign(sim) == state.saved_sign)


@compiled
def _sign(sim: Sim) -> int:
    """It tells most states apart."""
    state = sim.state
    sign = ((state.next_uop - state.oldest_uop) << 16) + (state.queued << 8) + state.supply_index
    for group in range(min(sim.counts.groups, _SIGNING_GROUPS)):
        sign = (sign << 4) + sim.loads[group]
    return sign


@called
def state_recurs(sim: Sim) -> bool:
    """Compare with the last checkpoint. Checkpoints grow further apart, so every period is found in the end."""
    state = sim.state
    for saving in range(2):  # one call site, since the scan is inlined
        if saving == 0 and state.saved_iteration == 0:
            continue
        if saving == 1 and state.iteration < state.next_checkpoint:
            break
        state.saving = saving
        _scan(sim)
        if saving == 0 and not state.differs:
            return True
        if saving == 1:
            _checkpoint(sim)
    return False


@compiled
def _checkpoint(sim: Sim) -> None:
    state = sim.state
    state.saved_cycle, state.saved_sign = state.cycle, _sign(sim)
    state.saved_iteration = state.iteration
    state.next_checkpoint = state.iteration + state.iteration // 2 + 1 + FIRST_CHECKPOINT_SLOTS // sim.extent.slots
    for index in range(sim.state.counters):
        sim.saved_counters[index] = sim.counters[index]


@compiled
def _visit(sim: Sim, value: int) -> None:
    """Save the next word of the state, or compare it with the saved one."""
    state = sim.state
    if state.saving:
        sim.saved_state[state.cursor] = value
    state.differs |= sim.saved_state[state.cursor] ^ value
    state.cursor += 1


@compiled
def _visit_time(sim: Sim, cycle: int) -> None:
    _visit(sim, max(cycle - sim.state.cycle, 0))


@compiled
def _scan(sim: Sim) -> None:
    state = sim.state
    state.cursor = 0
    state.differs = 0
    _visit(sim, state.next_uop - state.oldest_uop)
    _visit(sim, state.iteration & state.phase_mask)
    for value in state.compared:
        _visit(sim, value)
    for cycle in state.deadlines:
        _visit_time(sim, cycle)
    if state.has_predecoder:
        _visit(sim, state.predecoded - state.supplied)
        _visit(sim, state.predecode_base & ((1 << sim.settings.predecode_block_bits) - 1))
    if not state.differs:
        for group in range(sim.counts.groups):
            _visit(sim, sim.seen[group])
    if not state.differs and state.horizon_mask:
        _scan_bookings(sim)
    elif not state.differs:
        _scan_window(sim)
    if not state.differs:
        _scan_resources(sim)


@compiled
def _scan_resources(sim: Sim) -> None:
    for group in range(sim.counts.groups):
        ports = sim.groups[group].ports
        _visit(sim, 0 if has_one_bit(ports) else sim.queues[group].next_port)
    for resource in range(sim.settings.resources):
        _visit_time(sim, sim.free_at[resource])
    if sim.extent.routes:
        _scan_transfers(sim)
    for bus in range(2 * sim.settings.resources if sim.state.has_buses else 0):
        _visit(sim, reservations(sim, bus) >> 1)
    for register in range(NAME_BITS if sim.settings.in_order else 0):
        _visit_time(sim, sim.written_at[register])
    for turn in range(sim.state.last_turn + 1):
        _visit(sim, sim.turns[turn])


@compiled
def _scan_transfers(sim: Sim) -> None:
    state = sim.state
    earliest = state.cycle - state.longest_lead
    for resource in range(sim.settings.resources):
        _visit(sim, max(sim.path_free[resource] - earliest * CYCLE, 0))
    _visit(sim, state.end_commit - state.first_commit)
    for number in range(state.first_commit, state.first_commit if state.differs else state.end_commit):
        _visit_time(sim, sim.commits[number % COMMITS].cycle)
        _visit(sim, sim.commits[number % COMMITS].pools)


@compiled
def _scan_bookings(sim: Sim) -> None:
    state = sim.state
    index = state.oldest_uop % sim.extent.uops
    for number in range(state.oldest_uop, state.next_uop + state.reach):
        booking = sim.bookings[number & state.window_mask]
        if number < state.next_uop:
            _visit(sim, booking.port if booking.issued >= state.cycle else NEVER)
            _visit_time(sim, booking.issued + sim.wiring[index].latency + 1)
            index = index + 1 if index + 1 < sim.extent.uops else 0
        else:
            _visit_time(sim, booking.ready)
        if state.differs:
            break


@compiled
def _scan_window(sim: Sim) -> None:
    state = sim.state
    for number in range(state.oldest_uop, state.next_uop + state.reach):
        entry = sim.window[number & sim.state.window_mask]
        if number >= state.next_uop:
            place = 0
            cycle = entry.ready
        elif entry.done != NEVER:
            place = entry.place if entry.issued >= state.cycle else NEVER
            cycle = entry.done + 1  # when it may retire
        else:
            place = entry.place
            cycle = max(entry.ready, entry.dispatched + sim.settings.issue_delay) if place >= 0 else entry.ready
            if place < 0:  # one in the overflow queue may still owe its delay on leaving; 4 keeps the places apart
                place -= 4 * max(entry.dispatched + sim.settings.issue_delay - state.cycle, 0)
        _visit(sim, place)
        _visit(sim, entry.missing)
        _visit_time(sim, cycle)
        if sim.extent.routes and number < state.next_uop:
            _visit_time(sim, entry.line_comes)
        if state.differs:
            break
