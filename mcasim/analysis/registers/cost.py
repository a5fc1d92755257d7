"""Simulates a region as if some moves were not needed: their values go straight from producer to consumer."""

from collections.abc import Collection, Iterator

from ...engine.layout import Edge, Slot, Uop, Workload
from ...isa.instruction import WRITEBACK_ROLE
from ...lower.carriers import RENAMED, SAME_WORD
from ...lower.core import eighths
from ...lower.lowered import Lowered
from ...lower.region import LoweringRequest, lower_region
from ...lower.template import ADDRESS_ROLE, Template
from ...read.program import Region
from ..simulation import Simulation
from ..typical import typical_run

_ITERATIONS_FOLLOWED = 4  # how far back a value is followed through moves


def cycles_without(simulation: Simulation, removed: Collection[int], in_registers: Collection[int]) -> float:
    """Cycles per iteration without the `removed` instructions, and with no memory access by those `in_registers`."""
    lowered = simulation.lowered
    if len(removed) == len(lowered.templates):
        return 0.0
    paired = {at - back for at, template in enumerate(lowered.templates) if template.is_absorbed for back in (0, 1)}
    gone = set(removed) - paired  # half of a fused pair keeps its slot
    ends = {owner: uop + 1 for uop, owner in enumerate(lowered.owners)}
    idle = {uop for uop, owner in enumerate(lowered.owners) if owner in removed}
    for position in in_registers:
        template = lowered.templates[position]
        idle.update(ends[position] - len(template.uops) + uop for uop in _memory_uops(template))
    program = _rebuilt(simulation, gone, idle)
    return typical_run(simulation.core, program).cycles_per_iteration


def _memory_uops(template: Template) -> set[int]:
    uops = {each.uop for each in template.inputs if each.role == ADDRESS_ROLE}
    if template.loaded:
        uops.add(template.loaded)
    if template.stored:
        uops.update(range(template.stored[0], template.stored[-1] + 1))
    return uops


def _rebuilt(simulation: Simulation, gone: set[int], idle: set[int]) -> Workload:
    lowered = simulation.lowered
    kept = [uop for uop, owner in enumerate(lowered.owners) if owner not in gone]
    number = {old: new for new, old in enumerate(kept)}
    uops = [Uop(0, 0) if uop in idle else lowered.program.uops[uop] for uop in kept]
    edges = [
        edge._replace(producer=number[edge.producer], consumer=number[edge.consumer])
        for edge in _bypassed(list(_value_edges(simulation, idle)), idle)
    ]
    slots = [slot for owner, slot in _owned_slots(lowered) if owner not in gone]
    feed, fetches, addresses, *_ = _front_end(simulation, gone)
    return Workload(feed, fetches, addresses, slots, uops, edges)


def _front_end(simulation: Simulation, gone: set[int]) -> Workload:
    """That of the other instructions, which fuse as they did."""
    region = simulation.region
    kept = [position for position in range(len(region.statements)) if position not in gone]
    places = zip(kept, _addresses(simulation, gone), strict=True)
    statements = [region.statements[position]._replace(address=address) for position, address in places]
    taken = frozenset(at for at, position in enumerate(kept) if position in region.taken)
    apart = [at for at, position in enumerate(kept) if not simulation.lowered.patterns[position].is_absorbed]
    return lower_region(
        simulation.machine, LoweringRequest(Region("", region.mode, statements, taken), apart=apart)
    ).program


def _owned_slots(lowered: Lowered) -> Iterator[tuple[int, Slot]]:
    first_uop = 0
    for slot in lowered.program.slots:
        yield lowered.owners[first_uop], slot
        first_uop += slot.uops


def _addresses(simulation: Simulation, gone: set[int]) -> list[int]:
    """A loop's instructions stay in place, so that a change of alignment does not pass for a cost of the moves."""
    addresses = []
    saved_bytes = 0
    for position, address in enumerate(simulation.program.addresses):
        if position not in gone:
            addresses.append(address - saved_bytes)
        elif simulation.region.fed_as == "unrolled":
            saved_bytes += simulation.region.statements[position].length
    return addresses


def _value_edges(simulation: Simulation, idle: set[int]) -> Iterator[Edge]:
    """An idle uop waits only for its value: not for an address, another store, or the renaming of memory."""
    renaming = eighths(simulation.machine.parameters.memory.renamed_latency)
    for edge, carrier in zip(simulation.program.edges, simulation.lowered.carriers, strict=True):
        if edge.consumer not in idle:
            yield edge
        elif carrier.role not in (ADDRESS_ROLE, WRITEBACK_ROLE, SAME_WORD.role):
            yield edge._replace(eighths=edge.eighths - renaming) if carrier == RENAMED else edge


def _bypassed(edges: list[Edge], idle: set[int]) -> list[Edge]:
    """The edges between the other uops, with those through idle ones joined up."""
    origins: dict[int, dict[int, Edge]] = {uop: {} for uop in idle}  # by idle uop, then by the value's producer

    def joined(edge: Edge) -> list[Edge]:
        if edge.producer not in idle:
            return [edge]
        earlier = origins[edge.producer].values()
        return [each._replace(consumer=edge.consumer, distance=each.distance + edge.distance) for each in earlier]

    inward = sorted((edge for edge in edges if edge.consumer in idle), key=lambda edge: edge.consumer)
    for edge in inward * _ITERATIONS_FOLLOWED:
        for origin in joined(edge):
            known = origins[edge.consumer].setdefault(origin.producer, origin)
            if origin.distance < known.distance:
                origins[edge.consumer][origin.producer] = origin
    return [each for edge in edges if edge.consumer not in idle for each in joined(edge)]
