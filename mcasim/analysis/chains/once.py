"""Code that is no loop: the time from its inputs to its results, and the time for each of many independent runs."""

import functools
from typing import NamedTuple

from ...engine.layout import CYCLE, Edge, Uop
from ...isa.instruction import CARRY, FLAGS, NO_REGISTER, Flow, Trait
from ...lower.carriers import THROUGH_MEMORY
from ...lower.tracker import Tracker, initial_symbol
from ..experiment import Experiment
from ..simulation import Simulation


class ChainStep(NamedTuple):
    position: int  # in the region
    cycle: float  # when it has done its part, from the inputs being ready


class Latency(NamedTuple):
    cycles: float  # with the waits for ports and units
    steps: tuple[ChainStep, ...]  # the critical path
    source: str  # the register at its start; empty if that is memory or a constant
    result: str  # the register at its end, or "memory"


class _End(NamedTuple):
    """A uop that takes an input, or gives a result."""

    uop: int
    eighths: int  # from the input to the uop's issue, or from its issue to the result
    register: int = NO_REGISTER


@functools.lru_cache(maxsize=4)
def independent_runs(simulation: Simulation) -> Simulation:
    """The same code, with no value carried in a register from one run to the next."""
    region = simulation.region
    if region.is_function:
        return simulation
    *others, last = region.statements
    statements = [*others, last._replace(instruction=last.instruction.with_trait(Trait.ENDS_RUN))]
    return Simulation(simulation.machine, region._replace(statements=statements), simulation.options)


def latency_of(simulation: Simulation) -> Latency:
    """Simulated with the inputs of each run waiting for all the results of the run before.

    So work that needs no input, such as loading constants, gets done beforehand, as it does on the real core.
    """
    alone = independent_runs(simulation)
    results = _results(alone, is_function=simulation.region.is_function)
    if not results:
        return Latency(0.0, (), "", "")
    inputs = _inputs(alone, is_function=simulation.region.is_function)
    reached = _longest_ways(alone, inputs)
    if not any(result.uop in reached for result in results):  # it works on constants and global variables alone
        inputs = [_End(uop, 0) for uop in range(len(alone.program.uops))]
        reached = _longest_ways(alone, inputs)
    cycles = _chained(alone, inputs, results).cycles()
    last = max((each for each in results if each.uop in reached), key=lambda each: _ready(reached, each))
    return _traced(alone, reached, last, cycles)


class _Way(NamedTuple):
    """The longest from any input to a uop's issue."""

    eighths: int
    edge: int | None  # its last, unless it starts here
    start: _End


def _first_uops(simulation: Simulation) -> list[int]:
    """By instruction. Uops that the core inserts come before its own."""
    stops = {owner: uop + 1 for uop, owner in enumerate(simulation.lowered.owners)}
    return [stops[at] - len(template.uops) for at, template in enumerate(simulation.lowered.templates)]


def _inputs(simulation: Simulation, *, is_function: bool) -> list[_End]:
    """The reads that no instruction feeds. A function reads its caller's other registers only to save them."""
    lowered, convention = simulation.lowered, simulation.isa.convention
    fed = {(edge.consumer, each.register) for edge, each in zip(lowered.program.edges, lowered.carriers, strict=True)}
    found = []
    places = zip(simulation.region.statements, lowered.templates, _first_uops(simulation), strict=True)
    for statement, template, first in places:
        is_bookkeeping = is_function and Trait.STACK in statement.instruction.traits
        for each in template.inputs:
            is_saved = is_bookkeeping and each.register not in convention.changed
            if (first + each.uop, each.register) not in fed and not is_saved:
                found.append(_End(first + each.uop, each.eighths, each.register))
    for store, load, distance, eighths in lowered.handovers:
        if not distance:
            found += [_End(load, each.eighths + eighths, each.register) for each in found if each.uop == store]
    return found


def _results(simulation: Simulation, *, is_function: bool) -> list[_End]:
    """The stores, and the last value of each register. Of a function, only what its caller can make use of."""
    lowered, convention = simulation.lowered, simulation.isa.convention
    tracker = Tracker(simulation.isa, simulation.region.statements)
    on_stack = (initial_symbol(convention.stack_pointer), 1)
    found: list[_End] = []
    last: dict[int, _End] = {}  # by register
    unread: set[int] = set()
    places = zip(simulation.region.statements, lowered.templates, _first_uops(simulation), strict=True)
    for position, (statement, template, first) in enumerate(places):
        instruction = statement.instruction
        stores = [touch.address for touch in tracker.execute(position) if touch.access.writes]
        is_local = is_function and stores and all(on_stack in tracker.terms(each.symbol) for each in stores)
        if template.stored and not is_local and instruction.flow is not Flow.CALL:
            found += [_End(first + uop, CYCLE) for uop in template.stored]
        if instruction.is_unfollowed_call:  # it may need any of them
            found += [last.pop(register) for register in sorted(last.keys() & tracker.changed_at(position))]
        unread.difference_update(each.register for each in template.inputs)
        for output in template.outputs:
            if is_function and Trait.STACK in instruction.traits:
                last.pop(output.register, None)
            else:
                last[output.register] = _End(first + output.uop, output.eighths, output.register)
                unread.add(output.register)
    if is_function:  # a value that nothing reads can only be meant for the caller
        scratch = convention.changed - convention.kept_elsewhere - {CARRY, FLAGS}
        last = {key: each for key, each in last.items() if key in convention.results or key in (unread & scratch)}
    return [*sorted(last.values(), key=lambda each: each.register), *found]


def _longest_ways(simulation: Simulation, inputs: list[_End]) -> dict[int, _Way]:
    """By uop, for those that depend on an input."""
    reached = {each.uop: _Way(each.eighths, None, each) for each in sorted(inputs, key=lambda each: each.eighths)}
    edges = simulation.program.edges
    for index in sorted(range(len(edges)), key=lambda index: edges[index].consumer):
        edge = edges[index]
        if not edge.distance and (before := reached.get(edge.producer)):
            eighths = before.eighths + edge.eighths
            if edge.consumer not in reached or eighths >= reached[edge.consumer].eighths:
                reached[edge.consumer] = _Way(eighths, index, before.start)
    return reached


def _ready(reached: dict[int, _Way], result: _End) -> int:
    return reached[result.uop].eighths + result.eighths


def _chained(simulation: Simulation, inputs: list[_End], results: list[_End]) -> Experiment:
    """A uop that takes no port, slot or time stands between the runs."""
    experiment = Experiment(simulation)
    experiment.perfect_front_end()
    between = len(experiment.uops)
    experiment.uops.append(Uop(0, 0))
    experiment.slots[-1] = experiment.slots[-1]._replace(uops=experiment.slots[-1].uops + 1)
    for result in results:
        experiment.add_edge(Edge(result.uop, between, 0, result.eighths))
    for each in inputs:
        experiment.add_edge(Edge(between, each.uop, 1, each.eighths))
    return experiment


def _traced(simulation: Simulation, reached: dict[int, _Way], last: _End, cycles: float) -> Latency:
    """Back along the longest way to the result."""
    lowered, edges = simulation.lowered, simulation.program.edges
    steps = [ChainStep(lowered.owners[last.uop], _ready(reached, last) / CYCLE)]
    way = reached[last.uop]
    while way.edge is not None:
        edge = edges[way.edge]
        position, before = lowered.owners[edge.producer], reached[edge.producer]
        if position != steps[-1].position:
            carrier = lowered.carriers[way.edge]
            own = [each.eighths for each in lowered.templates[position].outputs if each.register == carrier.register]
            taken = CYCLE if carrier in THROUGH_MEMORY else own[0] if own else edge.eighths
            steps.append(ChainStep(position, (before.eighths + min(taken, edge.eighths)) / CYCLE))
        way = before
    name = simulation.isa.decoder.register_name
    source = "" if way.start.register == NO_REGISTER else name(way.start.register)
    writer = simulation.region.statements[steps[0].position].instruction
    result = "memory" if last.register == NO_REGISTER else name(last.register, writer)
    return Latency(max(cycles, steps[0].cycle), tuple(reversed(steps)), source, result)
