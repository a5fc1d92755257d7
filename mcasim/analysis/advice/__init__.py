"""Changes that a programmer could make. Each adviser simulates its change, and only those that gain are kept."""

import functools

from ..simulation import Simulation
from . import accumulators, copies, divides, false_dependencies, memory, placement, ports
from .finding import Advice, pays

__all__ = ["Advice", "advise"]

_ADVISERS = (
    accumulators.advise,
    false_dependencies.advise,
    memory.advise_on_carried_values,
    memory.advise_on_failed_forwards,
    divides.advise,
    ports.advise,
    placement.advise,
    copies.advise,
)


@functools.lru_cache(maxsize=4)
def advise(simulation: Simulation) -> list[Advice]:
    """The greatest gain first."""
    found = (advice for adviser in _ADVISERS for advice in adviser(simulation) if pays(simulation, advice.cycles))
    return sorted(found, key=lambda advice: advice.cycles)
