"""The limits that could set a region's pace: what each allows alone, who uses it, and how to lift it."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ...engine.layout import CYCLE, FETCHED, HAZARDS, LOADS, SPLIT, TLB
from ...lower.carriers import THROUGH_MEMORY
from ...lower.lowered import FeedSource
from ...model.caches import PATHS, TRACE_PATHS, level_of_port
from ..chains.carried import (
    Recurrence,
    carried_edges,
    carrier_names,
    chain_links,
    memory_recurrences,
    register_recurrences,
)
from ..experiment import Experiment
from ..simulation import Simulation
from ..wording import first_few, mnemonics, plural
from .bottleneck import Kind
from .naming import group_label, memory_work
from .pressure import resource_demand

_CHAIN_LENGTHS = 4  # chains of equal length are one limit, and so are all that are shorter than these
_POOLS = {
    "general": "the supply of general registers",
    "vector": "the supply of vector registers",
    "mask": "the supply of mask registers",
    "load_queue": "the load queue",
    "store_queue": "the store queue",
}


class Limit(NamedTuple):
    kind: Kind
    name: str
    bound: float  # cycles per iteration if it were the only limit; 0 for a queue, which only holds up the others
    lift: Callable[[Experiment], None]
    use: Mapping[int, float]  # by instruction, in any unit
    resources: int = 0  # the mask of a group of ports or units
    stall: str = ""  # what dispatch reports when this queue is full


@functools.lru_cache(maxsize=4)
def limits(simulation: Simulation) -> list[Limit]:
    """The tightest first."""
    found = [
        *_chains(simulation),
        *_resource_groups(simulation),
        *_intake(simulation),
        *_queues(simulation),
        *_waits(simulation),
        *_paths(simulation),
    ]
    return sorted(found, key=lambda limit: -limit.bound)


def _summed(amounts: Iterable[tuple[int, float]]) -> dict[int, float]:
    sums: dict[int, float] = defaultdict(float)
    for position, amount in amounts:
        sums[position] += amount
    return dict(sums)


def _intake(simulation: Simulation) -> Iterator[Limit]:
    program, lowered = simulation.program, simulation.lowered
    taken_by = []
    first_uop = 0
    for slot in program.slots:
        taken_by.append((lowered.owners[first_uop], slot.takes_width))
        first_uop += slot.uops
    slots = _summed(taken_by)
    yield Limit("dispatch", "the dispatch width", simulation.dispatch_bound, Experiment.widen_dispatch, slots)
    if lowered.fed_by == FeedSource.IDEAL:
        return
    use = slots
    settings = simulation.core.settings
    if lowered.fed_by in (FeedSource.DECODERS, FeedSource.MIXED) and settings.predecode_width:
        block = 1 << settings.predecode_block_bits
        use = {
            position: max(fetch.length / block, 1 / settings.decoders) + (0 if fetch.cached else fetch.prefix_stall)
            for position, fetch in enumerate(program.fetches)
        }
    yield Limit("front-end", "the front end", simulation.front_end_bound, Experiment.perfect_front_end, use)


def _resource_groups(simulation: Simulation) -> Iterator[Limit]:
    """A group is the ports, or the units, that one class of uops can choose from."""
    uops, owners = simulation.program.uops, simulation.lowered.owners
    users = defaultdict(list)
    for index, uop in enumerate(uops):
        if uop.ports:
            for mask in filter(None, (uop.ports, uop.units)):
                users[mask].append(index)
    demand = resource_demand(uops)
    for mask, indices in users.items():
        is_unit = uops[indices[0]].units == mask
        free = Experiment.free_units if is_unit else Experiment.free_ports
        use = _summed((owners[i], uops[i].unit_eighths if is_unit else uops[i].port_eighths) for i in indices)
        lift = functools.partial(free, indices=indices)
        name = _group_name(simulation, mask, list(use), is_unit)
        yield Limit("resources", name, group_bound(demand, mask), lift, use, mask)


def _paths(simulation: Simulation) -> Iterator[Limit]:
    stream, owners = simulation.program.stream, simulation.lowered.owners
    held: dict[int, list[tuple[int, float]]] = defaultdict(list)
    for mark in stream.marks:
        if mark.kind == FETCHED or mark.kind >= LOADS:
            route = stream.routes[mark.source]
            for hold in stream.holds[route.first_hold : route.end_hold]:
                held[hold.resource].append((owners[mark.uop], hold.eighths * mark.amount / CYCLE))
    for resource, amounts in held.items():
        path, use = simulation.machine.resources[resource], _summed(amounts)
        kind: Kind = "bandwidth" if level_of_port(path) else "miss-latency"
        lift = functools.partial(Experiment.free_path, resource=resource)
        yield Limit(kind, (PATHS | TRACE_PATHS)[path], sum(use.values()), lift, use)


def _waits(simulation: Simulation) -> Iterator[Limit]:
    if miss_cycles := simulation.lowered.miss_cycles:
        stream = simulation.program.stream
        routes = [stream.routes[mark.source] for mark in stream.marks if mark.kind == LOADS]
        are_translations = {route.cause == TLB for route in routes if route.latency > route.lead}
        if False in are_translations:
            yield Limit("miss-latency", "the wait for lines", 0, Experiment.hit_in_l1, miss_cycles)
        if True in are_translations:
            yield Limit("miss-latency", "the TLB misses", 0, Experiment.hit_in_tlb, miss_cycles)
    if splits := [mark for mark in simulation.program.stream.marks if mark.kind == SPLIT]:
        crossing = _summed((simulation.lowered.owners[mark.uop], mark.amount) for mark in splits)
        yield Limit("resources", "the accesses that cross a line", 0, Experiment.align_accesses, crossing)
    loop_trace = simulation.region.loop_trace
    if loop_trace and loop_trace.mispredicted:
        cycles = len(loop_trace.mispredicted) * simulation.machine.parameters.branches.mispredict_cycles
        use = dict.fromkeys(loop_trace.mispredicted, 1)
        yield Limit("branches", "the mispredictions", cycles, Experiment.predict_branches, use)


def group_bound(demand: Mapping[int, int], mask: int) -> float:
    """The cycles of work for each of these resources, from all uops that can go nowhere else."""
    return sum(eighths for other, eighths in demand.items() if not other & ~mask) / mask.bit_count() / CYCLE


def _group_name(simulation: Simulation, mask: int, positions: Sequence[int], is_unit: bool) -> str:
    work = "" if is_unit else memory_work(simulation, mask)
    return f"{group_label(simulation, mask)} ({work or first_few(mnemonics(simulation, positions), 2)})"


def _chains(simulation: Simulation) -> Iterator[Limit]:
    by_length = [
        list(alike) for _, alike in groupby(register_recurrences(simulation), lambda each: each.slowest.cycles)
    ]
    shorter = [recurrence for alike in by_length[_CHAIN_LENGTHS:] for recurrence in alike]
    for recurrences in filter(None, (*by_length[:_CHAIN_LENGTHS], shorter)):
        names = carrier_names(simulation, (recurrence.slowest for recurrence in recurrences))
        name = f"the {plural('chain', len(recurrences))} through {first_few(names, 3)}"
        yield _chain_limit(simulation, "latency", name, recurrences, carried_edges(simulation, recurrences))
    if recurrences := memory_recurrences(simulation):
        forwarded = [index for index, carrier in enumerate(simulation.lowered.carriers) if carrier in THROUGH_MEMORY]
        name = f"the {plural('chain', len(recurrences))} through memory"
        yield _chain_limit(simulation, "memory", name, recurrences, forwarded)


def _chain_limit(simulation: Simulation, kind: Kind, name: str, recurrences: list[Recurrence], cut: list[int]) -> Limit:
    cycles = recurrences[0].slowest.cycles
    slowest = (recurrence.slowest for recurrence in recurrences if recurrence.slowest.cycles == cycles)
    use = _summed((link.producer, link.cycles) for chain in slowest for link in chain_links(simulation, chain))
    return Limit(kind, name, cycles, functools.partial(Experiment.drop_edges, indices=cut), use)


def _queues(simulation: Simulation) -> Iterator[Limit]:
    if simulation.core.settings.in_order:
        hazard = max(HAZARDS, key=simulation.steady.stalls.__getitem__)
        yield Limit("order", "the order of the instructions", 0, Experiment.issue_out_of_order, {}, stall=hazard)
        return
    yield Limit("window", "the reorder buffer", 0, Experiment.enlarge_reorder_buffer, {}, stall="reorder_buffer")
    for pool, name in _POOLS.items():
        yield Limit("window", name, 0, functools.partial(Experiment.enlarge_pool, pool=pool), {}, stall=pool)
    families = defaultdict(list)  # integer0 to integer3 fill up together, so they are enlarged together
    for index, name in enumerate(simulation.machine.parameters.schedulers):
        families[name.rstrip("0123456789") or name].append(index)
    for family, indices in families.items():
        noun = plural("scheduler", len(indices))
        name = f"the {family} {noun}" if len(families) > 1 else f"the {noun}"
        lift = functools.partial(Experiment.enlarge_schedulers, indices=indices)
        yield Limit("window", name, 0, lift, {}, stall="scheduler")
