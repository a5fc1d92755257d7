"""On an in-order core the cure for a stall is to put other work between a result and its use."""

from collections.abc import Iterator

from ...isa.instruction import Flow
from ...lower.carriers import THROUGH_MEMORY
from ...read.program import Region
from ..limits.stalls import stalls
from ..simulation import Simulation
from .finding import TOLERANCE, Advice, pays
from .scheduling import best_order, rearranged, unrolled

_LONGEST = 300  # instructions; scheduling takes time with the square of this
_LONGEST_LISTED = 32
_COPIES = (2, 3, 4)


def advise(simulation: Simulation) -> Iterator[Advice]:
    region = simulation.region
    if not simulation.core.settings.in_order or len(region.statements) > _LONGEST or not stalls(simulation):
        return
    waiting = tuple(dict.fromkeys(stall.position for stall in stalls(simulation)))
    order = best_order(simulation, arrays_overlap=True)
    reordered = _simulated(simulation, rearranged(region, order))
    text = (
        "While an instruction waits on this core, so do all behind it. Move other work between each result and its "
        f"use, as a compiler does when it tunes for the core.{_listed(region, order)}"
    )
    yield Advice("reorder", "Reorder the instructions", text, reordered.cycles_per_iteration, waiting)
    if found := _interleaved(simulation):
        copies, cycles = min(found.items(), key=lambda each: (each[1] > (1 + TOLERANCE) * min(found.values()), each))
        text = (
            f"One iteration has too little other work to fill its waits. Unroll the loop {copies} times and mix the "
            "copies, so that each step is taken for all of them before the next."
        )
        if any(access.writes for each in region.statements for access in each.instruction.memory):
            text += " That moves loads above stores, so the arrays must not overlap, and a compiler has to know it."
        if pays(reordered, cycles):
            yield Advice("interleave", f"Interleave {copies} iterations", text, cycles, waiting)


def _simulated(simulation: Simulation, region: Region) -> Simulation:
    return Simulation(simulation.machine, region, simulation.options)


def _interleaved(simulation: Simulation) -> dict[int, float]:
    """Cycles for one of today's iterations, by the number of copies."""
    region = simulation.region
    *body, _ = (statement.instruction for statement in region.statements)
    if region.mode != "loop" or region.taken != {len(body)} or any(each.flow != Flow.NEXT for each in body):
        return {}
    overlap = any(carrier in THROUGH_MEMORY for carrier in simulation.lowered.carriers)
    found = {}
    for copies in _COPIES:
        if copies * len(body) <= _LONGEST and (longer := unrolled(simulation, copies)):
            order = best_order(_simulated(simulation, longer), arrays_overlap=overlap)
            found[copies] = _simulated(simulation, rearranged(longer, order)).cycles_per_iteration / copies
    return found


def _listed(region: Region, order: list[int]) -> str:
    if len(order) > _LONGEST_LISTED:
        return ""
    lines = [region.statements[position].line for position in order]
    if None not in lines and len(set(lines)) == len(lines) and not any(each.source for each in region.statements):
        return f" This order of the lines does it: {', '.join(map(str, lines))}."
    return f" This order does it, counting the loop's instructions from 0: {', '.join(map(str, order))}."
