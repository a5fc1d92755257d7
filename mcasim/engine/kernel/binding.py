"""Chooses the group that a uop waits in, and enters it into that group's scheduler."""

from ..jit import compiled, lowest_bit
from ..layout import LEAST_LOADED, PAIRED
from ..memory import Sim
from ..sections import Rows
from .common import NEVER, has_one_bit

RUNNER_UP_MARGIN = 3
ROTATION_MARGIN = 4
_GROUP_BITS = 6
_GROUP_MASK = (1 << _GROUP_BITS) - 1


@compiled
def note_loads(sim: Sim) -> None:
    """Hardware binds by the counts that dispatch finds at its start, in this cycle or the one before."""
    if sim.settings.binding != PAIRED:
        _copy_loads(sim.seen_before, sim.seen, sim.counts.groups)
    _copy_loads(sim.seen, sim.loads, sim.counts.groups)


@compiled
def _copy_loads(target: Rows[int], source: Rows[int], groups: int) -> None:
    for at in range(0, groups, 4):
        target[at], target[at + 1], target[at + 2], target[at + 3] = (
            source[at],
            source[at + 1],
            source[at + 2],
            source[at + 3],
        )


@compiled
def open_groups(sim: Sim, groups: int) -> int:
    """Those of the groups whose scheduler can accept a uop now."""
    groups &= ~sim.state.full_groups
    if sim.state.has_widths and sim.state.saturated_cycle == sim.state.cycle:
        groups &= ~sim.state.saturated_groups
    return groups


@compiled
def bind(sim: Sim, groups: int, turn: int, position: int) -> int:
    if has_one_bit(groups):
        group = lowest_bit(groups)
    elif turn:
        group = next_in_turn(groups, sim.turns[turn])
        sim.turns[turn] = group + 1
    elif sim.settings.binding == PAIRED:
        group = _paired(sim, groups, position)
    elif sim.settings.binding == LEAST_LOADED:
        group = _least_loaded(sim, groups)
    else:
        group = _rotating(sim, groups, position)
    _enter(sim, group)
    return group


@compiled
def _least_loaded(sim: Sim, groups: int) -> int:
    best = NEVER
    while groups:
        group = lowest_bit(groups)
        groups &= groups - 1
        best = min(best, (sim.loads[group] << _GROUP_BITS) | group)
    return best & _GROUP_MASK


@compiled
def _rank(load: int, group: int) -> int:
    """Orders groups by load, and equally loaded ones from the highest number down."""
    return (load << _GROUP_BITS) | (_GROUP_MASK - group)


@compiled
def _paired(sim: Sim, groups: int, position: int) -> int:
    """Even dispatch positions take the least loaded group, odd ones the runner-up. Ties go to the highest."""
    best = NEVER
    second = NEVER
    while groups:
        group = lowest_bit(groups)
        groups &= groups - 1
        rank = _rank(sim.seen[group], group)
        second = min(second, max(best, rank))
        best = min(best, rank)
    if position & 1 and (second >> _GROUP_BITS) - (best >> _GROUP_BITS) < RUNNER_UP_MARGIN:
        best = second
    return _GROUP_MASK - (best & _GROUP_MASK)


@compiled
def _rotating(sim: Sim, groups: int, position: int) -> int:
    """A cycle's uops go round the groups that are nearly the least loaded, from the least loaded up."""
    lowest = _least_seen_before(sim, groups, -1)
    rank = lowest
    for _ in range(position):
        rank = _least_seen_before(sim, groups, rank)
        if (rank >> _GROUP_BITS) - (lowest >> _GROUP_BITS) > ROTATION_MARGIN:
            rank = lowest
    return _GROUP_MASK - (rank & _GROUP_MASK)


@compiled
def _least_seen_before(sim: Sim, groups: int, above: int) -> int:
    best = NEVER
    while groups:
        group = lowest_bit(groups)
        groups &= groups - 1
        rank = _rank(sim.seen_before[group], group)
        if rank > above:
            best = min(best, rank)
    return best


@compiled
def release(sim: Sim, group: int) -> None:
    """A uop leaves it."""
    sim.loads[group] -= 1
    scheduler = sim.occupancy[sim.groups[group].scheduler]
    scheduler.room += 1
    sim.state.full_groups &= ~scheduler.groups


@compiled
def next_in_turn(mask: int, first: int) -> int:
    """The first bit of the mask from `first` on, going round."""
    later = (mask >> first) << first
    return lowest_bit(later if later else mask)


@compiled
def _enter(sim: Sim, group: int) -> None:
    state = sim.state
    sim.loads[group] += 1
    index = sim.groups[group].scheduler
    scheduler = sim.occupancy[index]
    scheduler.room -= 1
    if not scheduler.room:
        state.full_groups |= scheduler.groups
    if state.has_widths and sim.schedulers[index].width:
        scheduler.accepted = scheduler.accepted + 1 if scheduler.accepted_cycle == state.cycle else 1
        scheduler.accepted_cycle = state.cycle
        if scheduler.accepted == sim.schedulers[index].width:
            earlier = state.saturated_groups if state.saturated_cycle == state.cycle else 0
            state.saturated_groups = earlier | scheduler.groups
            state.saturated_cycle = state.cycle
