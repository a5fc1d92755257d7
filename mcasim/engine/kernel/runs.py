"""Runs each workload: for so many iterations, or until its steady state is found."""

from ..jit import called, compiled, copy_rows, uops_between_pauses
from ..memory import LENGTHENING, TOTALS_WORDS, Sim
from .booking import run_booked
from .common import NEVER
from .pipeline import run_stages
from .setup import prepare
from .steady import state_recurs

UNSETTLED = 0.01  # by which a slope changes


@called
def simulate(sim: Sim) -> None:
    """Returns early if that takes long, or for more room. If two threads take one run, both write the same results."""
    series, uops_left = sim.series, uops_between_pauses()
    while series.left and uops_left > 0:
        if not series.is_begun:
            if sim.is_taken[series.number]:
                series.left = 0
                return
            if not prepare(sim):
                return
            sim.is_taken[series.number] = series.is_begun = 1
        sim.state.pause_at_uop = sim.state.next_uop + uops_left
        if not _run(sim):
            return
        uops_left = sim.state.pause_at_uop - sim.state.next_uop
        at = copy_rows(sim, sim.results, series.number * (TOTALS_WORDS + sim.state.counters), sim.totals, 0, 1)
        copy_rows(sim, sim.results, at, sim.counters, 0, sim.state.counters)
        series.number += series.direction
        series.left -= 1
        series.is_begun = 0


@compiled
def _run(sim: Sim) -> bool:
    """False if it has paused."""
    state, request = sim.state, sim.request
    while _searches_on(sim) if request.until_steady else state.retired_iterations < state.last_iteration:
        if state.next_uop > state.pause_at_uop:
            return False
        quarters = 4 if state.halfway_iteration else 2 if state.quarter_iteration else 1
        state.watched_iterations = (quarters * state.budget + 3) // 4 if request.until_steady else state.last_iteration
        is_at_boundary = run_booked(sim) if state.horizon_mask else run_stages(sim)
        if state.cycle >= NEVER:  # no uop can ever move again; totals of no iterations say so
            return True
        if state.quarter_iteration == 0 and 4 * state.retired_iterations >= state.budget:
            state.quarter_cycle = state.cycle
            state.quarter_iteration = state.retired_iterations
        if state.halfway_iteration == 0 and 2 * state.retired_iterations >= state.budget:
            state.halfway_cycle = state.cycle
            state.halfway_iteration = state.retired_iterations
        if state.is_searching and is_at_boundary and state.iteration < state.last_iteration and state_recurs(sim):
            if request.until_steady:
                _report_period(sim)
                return True
            if state.oldest_uop >= request.traced_uops:
                _skip_periods(sim)
                state.is_searching = 0
    if not request.until_steady:
        sim.totals.iterations = request.iterations
        sim.totals.cycles += state.cycle
        sim.totals.exact = 1
    return True


@compiled
def _report_period(sim: Sim) -> None:
    sim.totals.iterations = sim.state.iteration - sim.state.saved_iteration
    sim.totals.cycles = sim.state.cycle - sim.state.saved_cycle
    sim.totals.exact = 1
    sim.totals.counted_cycles = sim.totals.cycles
    for index in range(sim.state.counters):
        sim.counters[index] -= sim.saved_counters[index]


@compiled
def _searches_on(sim: Sim) -> bool:
    """At the end of its budget, a search reports its slope, or goes on if that is still changing."""
    state, totals = sim.state, sim.totals
    while state.retired_iterations >= state.budget:
        totals.iterations = state.retired_iterations - state.halfway_iteration
        totals.cycles = state.cycle - state.halfway_cycle
        totals.counted_cycles = state.cycle
        earlier_iterations = state.halfway_iteration - state.quarter_iteration
        earlier_cycles = state.halfway_cycle - state.quarter_cycle
        change = abs(earlier_cycles * totals.iterations - totals.cycles * earlier_iterations)
        totals.is_unsettled = change > UNSETTLED * totals.cycles * earlier_iterations
        if not totals.is_unsettled or LENGTHENING * state.budget > sim.state.most_iterations:
            return False
        state.budget *= LENGTHENING
        state.quarter_cycle, state.quarter_iteration = state.cycle, state.retired_iterations
        state.halfway_iteration = totals.iterations = totals.is_unsettled = 0
    return True


@compiled
def _skip_periods(sim: Sim) -> None:
    """Shorten the run by whole periods and add what they would have counted. The rest and the drain are simulated."""
    state = sim.state
    period = state.iteration - state.saved_iteration
    periods = (state.last_iteration - state.iteration - 1) // period
    state.last_iteration -= periods * period
    sim.totals.cycles = periods * (state.cycle - state.saved_cycle)
    for index in range(sim.state.counters):
        sim.counters[index] += periods * (sim.counters[index] - sim.saved_counters[index])
