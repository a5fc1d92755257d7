"""Simulates a region again with each limit lifted, and ranks the limits by what that gains."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.run import Outcome
from ..experiment import Experiment
from ..simulation import Simulation
from .bounds import Limit, group_bound, limits
from .pressure import port_bound, resource_demand

NOTABLE_GAIN = 0.03  # less than this share of the cycles may come from a different order of issue alone
_CLEAR_GAIN = 0.1
_NEARLY = 0.85
_LARGEST_TIE = 6
_LONG_REGION = 1000  # uops; beyond this, limits that are far from binding are not tried
_FAR = 0.5


class Lifting(NamedTuple):
    """What comes of lifting some limits."""

    lifted: tuple[Limit, ...]  # more than one: they tie
    cycles: float
    then: Limit | None  # what sets the pace after that


class Ranking(NamedTuple):
    gains: list[Lifting]  # the greatest first
    no_gain: list[Limit]  # when lifted alone


@functools.lru_cache(maxsize=4)
def what_if(simulation: Simulation) -> Ranking:
    cycles = simulation.cycles_per_iteration
    gains, no_gain = [], []
    for limit in limits(simulation):
        if not _could_matter(simulation, limit):
            continue
        if _lifted(simulation, [limit]).cycles() <= (1 - NOTABLE_GAIN) * cycles:
            gains.append(_lifting(simulation, [limit]))
        else:
            no_gain.append(limit)
    if all(lifting.cycles > (1 - _CLEAR_GAIN) * cycles for lifting in gains) and (tie := _tie(simulation)):
        gains.append(tie)
    return Ranking(sorted(gains, key=lambda lifting: lifting.cycles), no_gain)


def _could_matter(simulation: Simulation, limit: Limit) -> bool:
    if limit.stall:
        return simulation.steady.stalls[limit.stall] > 0
    return len(simulation.program.uops) <= _LONG_REGION or limit.bound >= _FAR * simulation.cycles_per_iteration


def _lifted(simulation: Simulation, lifted: Sequence[Limit]) -> Experiment:
    experiment = Experiment(simulation)
    for limit in sorted(lifted, key=lambda limit: -limit.resources):  # units first: their users keep their ports
        limit.lift(experiment)
    return experiment


def _lifting(simulation: Simulation, lifted: Sequence[Limit]) -> Lifting:
    experiment = _lifted(simulation, lifted)
    run = experiment.run()
    left = [limit for limit in limits(simulation) if not any(limit is other for other in lifted)]
    return Lifting(tuple(lifted), run.cycles_per_iteration, _binding(experiment, run, left))


def _binding(experiment: Experiment, run: Outcome, candidates: Sequence[Limit]) -> Limit | None:
    """The limit whose own bound comes nearest to the run's pace. If none comes near, it may be a queue."""
    demand, crowded = resource_demand(experiment.uops), port_bound(experiment.uops)
    within = [each for each in candidates if each.resources in demand and not each.resources & ~crowded.resources]
    busiest = max(within, key=lambda limit: demand[limit.resources], default=None)

    def bound(limit: Limit) -> float:
        if limit is busiest:
            return crowded.cycles
        own = group_bound(demand, limit.resources) if limit.resources else limit.bound
        # A lifted chain may have been part of another, whose bound then no longer holds.
        return own if _NEARLY * own <= run.cycles_per_iteration else 0

    tightest = max(candidates, key=bound, default=None)
    if tightest and bound(tightest) >= _NEARLY * run.cycles_per_iteration:
        return tightest
    return _binding_queue(experiment, run, candidates) or tightest


def _binding_queue(experiment: Experiment, run: Outcome, candidates: Sequence[Limit]) -> Limit | None:
    """Some queue fills up behind any slow port or chain, so it is the cause only if larger queues would help."""
    queues = [limit for limit in candidates if limit.stall]
    fullest = max(queues, key=lambda limit: run.stalls[limit.stall], default=None)
    if fullest is None or not run.stalls[fullest.stall]:
        return None
    for queue in queues:
        queue.lift(experiment)
    return fullest if experiment.cycles() <= (1 - _CLEAR_GAIN) * run.cycles_per_iteration else None


def _tie(simulation: Simulation) -> Lifting | None:
    """Lift whatever binds next until that pays, then put back each limit that did not have to go."""
    goal = (1 - _CLEAR_GAIN) * simulation.cycles_per_iteration
    lifting = _lifting(simulation, [])
    while lifting.cycles > goal:
        if lifting.then is None or len(lifting.lifted) == _LARGEST_TIE:
            return None
        lifting = _lifting(simulation, [*lifting.lifted, lifting.then])
    for limit in lifting.lifted[:-1]:
        fewer = _lifting(simulation, [other for other in lifting.lifted if other is not limit])
        if fewer.cycles <= goal:
            lifting = fewer
    return lifting if len(lifting.lifted) > 1 else None
