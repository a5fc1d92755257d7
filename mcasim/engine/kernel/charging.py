"""Charges each cycle of a trace to the slot that retirement waits for, and to a cause.

Time is counted in slots of the dispatch width. A slot's own place is work, and any more is lost.
"""

from ..jit import compiled
from ..layout import BRANCHES, FORWARDING, FRONT_END, LATENCY, PORTS, WORK
from ..memory import Sim
from .common import CAUSE_COUNT


@compiled
def charge(sim: Sim) -> None:
    """For the slot that retires now."""
    state = sim.state
    lost = max(state.cycle * sim.settings.dispatch_width - state.charged - 1, 0)
    state.charged += 1 + lost
    last = sim.window[(state.oldest_uop + sim.slots[state.retire_index].uops - 1) & sim.state.window_mask]
    state.owed = 0 if last.starved < 0 or last.held_by == BRANCHES else state.owed + last.starved
    if sim.visits[state.retire_visit].is_counted:
        _add(sim, state.retire_visit, state.retire_index, WORK, 1)
        if lost:
            _explain(sim, lost)
    else:
        state.owed = max(state.owed - lost, 0)
    state.last_slot, state.last_visit = state.retire_index, state.retire_visit


@compiled
def _add(sim: Sim, visit: int, slot: int, cause: int, amount: int) -> None:
    sim.slot_costs[slot * CAUSE_COUNT + cause] += amount
    sim.visit_costs[visit] += amount


@compiled
def _explain(sim: Sim, lost: int) -> None:
    """Its transfers come first, then what the front end has lost, its port, its inputs, and what held up its dispatch.

    Where the front end sets the pace, each slot still seems to wait for its inputs. That it lost slots shows otherwise.
    """
    state = sim.state
    visit, slot, width = state.retire_visit, state.retire_index, sim.settings.dispatch_width
    end = state.oldest_uop + sim.slots[slot].uops
    late = queued = waited = 0
    late_cause = wait_cause = LATENCY
    for number in range(state.oldest_uop, end):
        entry = sim.window[number & sim.state.window_mask]
        first_chance = entry.dispatched + (sim.settings.issue_delay if entry.place >= 0 else 0)
        if entry.late > late:
            late, late_cause = entry.late, entry.cause
        elif entry.cause == FORWARDING and entry.ready > first_chance:
            wait_cause = FORWARDING
        queued = max(queued, entry.issued - max(entry.ready, first_chance))
        waited = max(waited, entry.ready - first_chance)
    starved = min(state.owed, max(lost - late * width, 0))
    state.owed -= starved
    waits = (late_cause, late * width), (FRONT_END, starved), (PORTS, queued * width), (wait_cause, waited * width)
    for cause, most in waits:
        share = min(lost, most)
        _add(sim, visit, slot, cause, share)
        lost -= share
    held_by = sim.window[(end - 1) & sim.state.window_mask].held_by
    if held_by == BRANCHES:
        visit, slot = state.last_visit, state.last_slot
    _add(sim, visit, slot, held_by if held_by != WORK else LATENCY, lost)
