"""Starts ready uops on free ports, oldest first."""

from ..jit import compiled, lowest_bit
from ..memory import BUSY, CALENDAR_CYCLES, USAGE, Sim
from .binding import next_in_turn, release
from .common import NEVER, NONE, whole_cycles
from .transfers import start_transfers
from .wakeup import earliest_issue, file_as_ready, wake_consumers


@compiled
def issue(sim: Sim) -> None:
    state = sim.state
    state.issued_now = 0
    if (state.calendar_mask >> (state.cycle & (CALENDAR_CYCLES - 1))) & 1:
        _admit_ready(sim)
    if not state.ready_groups:
        return
    _release_resources(sim)
    # Each group first issues by itself, until it comes to a uop that needs a unit or a path. Groups share these, so
    # those that stopped then go on one at a time, oldest uop first.
    unvisited = state.ready_groups
    contested = 0
    while unvisited | contested:
        has_turn = unvisited == 0
        if has_turn:
            group = _oldest_candidate(sim, contested)
        else:
            group = lowest_bit(unvisited)
            unvisited &= unvisited - 1
            sim.queues[group].previous = NONE
            sim.queues[group].candidate = sim.queues[group].head
        if _serve(sim, group, has_turn):
            contested |= 1 << group
        else:
            contested &= ~(1 << group)


@compiled
def _admit_ready(sim: Sim) -> None:
    day = sim.state.cycle & (CALENDAR_CYCLES - 1)
    number = sim.calendar[day]
    sim.calendar[day] = NONE
    sim.state.calendar_mask &= ~(1 << day)
    while number != NONE:
        following = sim.window[number & sim.state.window_mask].next
        if earliest_issue(sim, number) > sim.state.cycle:  # due on a later turn of the calendar
            file_as_ready(sim, number, day)
        else:
            _insert_by_age(sim, number)
        number = following


@compiled
def _insert_by_age(sim: Sim, number: int) -> None:
    mask = sim.state.window_mask
    entry = sim.window[number & mask]
    queue = sim.queues[entry.place]
    sim.state.ready_groups |= 1 << entry.place
    if queue.head == NONE or number < queue.head:
        if queue.head == NONE:
            queue.tail = number
        entry.next = queue.head
        queue.head = number
        return
    if number > queue.tail:
        older = sim.window[queue.tail & mask]
        queue.tail = number
    else:
        older = sim.window[queue.head & mask]
        while older.next < number:
            older = sim.window[older.next & mask]
    entry.next = older.next
    older.next = number


@compiled
def _release_resources(sim: Sim) -> None:
    held = sim.state.held_resources
    while held:
        resource = lowest_bit(held)
        held &= held - 1
        if sim.free_at[resource] <= sim.state.cycle:
            sim.state.held_resources &= ~(1 << resource)
    sim.state.free_resources = ~sim.state.held_resources


@compiled
def _oldest_candidate(sim: Sim, groups: int) -> int:
    oldest = NEVER
    chosen = 0
    while groups:
        group = lowest_bit(groups)
        groups &= groups - 1
        if sim.queues[group].candidate < oldest:
            oldest = sim.queues[group].candidate
            chosen = group
    return chosen


@compiled
def _serve(sim: Sim, group: int, has_turn: bool) -> bool:
    """Issue from one group. True if it stopped at a uop that must wait its turn for a unit."""
    state = sim.state
    queue = sim.queues[group]
    group_ports = sim.groups[group].ports
    while queue.candidate != NONE and group_ports & state.free_resources:
        number = queue.candidate
        entry = sim.window[number & sim.state.window_mask]
        uop = sim.uops[entry.uop]
        ports = uop.ports & group_ports & state.free_resources
        if uop.result_cycles:
            ports = _with_free_bus(sim, ports, entry.uop)
        can_start = ports != 0 and (uop.units == 0 or (uop.units & state.free_resources) != 0)
        if can_start and (uop.units or entry.first_transfer) and not has_turn:
            return True
        has_turn = False
        queue.candidate = entry.next
        if can_start:
            _unlink(sim, group, number)
            _start(sim, group, number, ports)
        else:
            queue.previous = number
    return False


@compiled
def reservations(sim: Sim, bus: int) -> int:
    """Bit n: a result takes the bus n cycles from now."""
    return sim.buses[bus].reserved >> min(sim.state.cycle - sim.buses[bus].since, 63)


@compiled
def _with_free_bus(sim: Sim, ports: int, index: int) -> int:
    uop = sim.uops[index]
    untried = ports
    while untried:
        port = lowest_bit(untried)
        untried &= untried - 1
        if (reservations(sim, 2 * port + uop.result_bus) >> uop.result_cycles) & 1:
            ports &= ~(1 << port)
            sim.state.bus_wait_until = sim.state.cycle + 1
    return ports


@compiled
def _unlink(sim: Sim, group: int, number: int) -> None:
    queue = sim.queues[group]
    if queue.previous == NONE:
        queue.head = queue.candidate
        if queue.head == NONE:
            sim.state.ready_groups &= ~(1 << group)
    else:
        sim.window[queue.previous & sim.state.window_mask].next = queue.candidate
        if queue.tail == number:
            queue.tail = queue.previous


@compiled
def _start(sim: Sim, group: int, number: int, ports: int) -> None:
    state = sim.state
    entry = sim.window[number & sim.state.window_mask]
    uop = sim.uops[entry.uop]
    queue = sim.queues[group]
    port = next_in_turn(ports, queue.next_port)
    queue.next_port = port + 1
    release(sim, group)
    state.free_pools += uop.early_pools
    state.issued_now += 1
    entry.place = port
    entry.issued = state.cycle
    if entry.first_transfer:
        start_transfers(sim, number)
    entry.done = state.cycle + uop.latency + entry.late
    _hold(
        sim,
        port,
        whole_cycles(uop.port_eighths + (0 if uop.units else entry.split_eighths), entry.execution),
        entry.uop,
    )
    if uop.result_cycles:
        bus = sim.buses[2 * port + uop.result_bus]
        bus.reserved = reservations(sim, 2 * port + uop.result_bus) | (1 << uop.result_cycles)
        bus.since = state.cycle
    if uop.units:
        unit = lowest_bit(uop.units & state.free_resources)
        _hold(sim, unit, whole_cycles(uop.unit_eighths + entry.split_eighths, entry.execution), entry.uop)
    wake_consumers(sim, number, 1)


@compiled
def _hold(sim: Sim, resource: int, cycles: int, uop: int) -> None:
    sim.state.free_resources &= ~(1 << resource)
    if cycles > 1:
        sim.state.held_resources |= 1 << resource
        sim.free_at[resource] = sim.state.cycle + cycles
    sim.counters[BUSY + resource] += cycles
    if sim.request.detailed:
        sim.counters[USAGE + uop * sim.settings.resources + resource] += cycles
