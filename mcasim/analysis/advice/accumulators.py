"""A sum, product or the like that waits for itself can be kept in several parts."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ...isa.descriptor import Operations
from ...isa.instruction import CARRY, FLAGS, GENERAL, VECTOR, Instruction, Trait
from ...lower.carriers import INNER
from ..chains.carried import Circle, carried_edges, carrier_names, register_circles
from ..experiment import Experiment
from ..simulation import Simulation
from ..wording import listed
from .finding import TOLERANCE, Advice, consumers, pays
from .language import changes_rounding

_MOST_PARTS = 16
_FURTHER_TRIES = 3  # beyond the number that the chain's length calls for
_SLOW = 0.7  # a chain shorter than this share of the time is not worth a try


def advise(simulation: Simulation) -> Iterator[Advice]:
    circles = register_circles(simulation)
    if not circles or circles[0].slowest.cycles < _SLOW * simulation.cycles_per_iteration:
        return
    results = _reductions(simulation, circles)
    if not results:
        return
    unchained = Experiment(simulation)
    unchained.drop_edges(carried_edges(simulation, results))
    floor = unchained.cycles()
    slow = [circle for circle in results if circle.slowest.cycles > floor]
    if not slow or not pays(simulation, floor):
        return
    most = min(_MOST_PARTS, 1 + _free_registers(simulation, slow[0]) // len(slow))
    parts, cycles = _fewest_parts(simulation, slow, floor, most)
    if parts > 1:
        yield _advice(simulation, slow, results[slow[0]], parts, cycles)


def _reductions(simulation: Simulation, circles: Sequence[Circle]) -> dict[Circle, str]:
    """The chains that only accumulate, like a sum, with no other use of the running value, and their operation."""
    owners, edges, carriers = simulation.lowered.owners, simulation.program.edges, simulation.lowered.carriers
    readers = defaultdict(set)
    for edge, carrier in zip(edges, carriers, strict=True):
        if carrier.register not in (CARRY, FLAGS):
            readers[owners[edge.producer]].add(owners[edge.consumer])
    found = {}
    for circle in circles:
        inputs = {(owners[edges[i].consumer], carriers[i].role) for i in circle.edges if carriers[i] is not INNER}
        members = Counter(position for position, _ in inputs)
        if any(count > 1 or not readers[position] <= members.keys() for position, count in members.items()):
            continue
        steps = [(simulation.region.statements[position].instruction, role) for position, role in inputs]
        results = {
            _result(simulation.isa.operations, instruction, role)
            for instruction, role in steps
            if Trait.COPY not in instruction.traits
        }
        if len(results) == 1 and (result := results.pop()):
            found[circle] = result
    return found


def _result(operations: Operations, instruction: Instruction, role: str) -> str | None:
    """The reduction that an instruction performs, if the running value comes in as this operand."""
    if Trait.IMMEDIATE in instruction.traits or not role.isdigit():  # a counter, or a flag or an address
        return None
    return operations.reduction(instruction, role)


def _free_registers(simulation: Simulation, circle: Circle) -> int:
    parameters = simulation.machine.parameters
    is_vector = any(simulation.lowered.carriers[index].register in VECTOR for index in circle.edges)
    available = simulation.isa.operations.available_registers(parameters.extensions)
    size = available.vector if is_vector else available.general - simulation.isa.convention.reserved_registers
    used: set[int] = set()
    for statement in simulation.region.statements:
        instruction = statement.instruction
        used.update((use.register for use in instruction.reads + instruction.writes), instruction.address_registers)
    return max(size - len(used.intersection(VECTOR if is_vector else GENERAL)), 0)


def _fewest_parts(simulation: Simulation, circles: Sequence[Circle], floor: float, most: int) -> tuple[int, float]:
    """With n parts taken in turn, each step waits for the result from n iterations before."""
    least = min(max(math.ceil(circles[0].slowest.cycles / floor / (1 + TOLERANCE)), 2), most)
    best = (1, simulation.cycles_per_iteration)
    for parts in range(least, min(least + _FURTHER_TRIES, most) + 1):
        experiment = Experiment(simulation)
        for index in carried_edges(simulation, circles):
            experiment.edges[index] = experiment.edges[index]._replace(distance=parts)
        cycles = experiment.cycles()
        if cycles < (1 - TOLERANCE) * best[1]:
            best = (parts, cycles)
        if cycles <= (1 + TOLERANCE) * floor:
            break
    return best


def _advice(simulation: Simulation, circles: Sequence[Circle], result: str, parts: int, cycles: float) -> Advice:
    positions = consumers(simulation, (index for circle in circles for index in circle.edges))
    names = listed(carrier_names(simulation, (circle.slowest for circle in circles)))
    total = parts * len(circles)
    text = (
        f"Each step of the {result} in {names} waits for the step before. Unroll the loop {parts} times, give each "
        f"copy its own {'variable' if len(circles) == 1 else f'{len(circles)} variables'}, and combine them after "
        "the loop. Both figures are for the same amount of work."
    )
    parameters = simulation.machine.parameters
    instructions = (simulation.region.statements[position].instruction for position in positions)
    if any(simulation.isa.simd.floating_point_operations(each, parameters.vector_bytes) for each in instructions):
        text += f" {changes_rounding(simulation.region)}"
    return Advice("accumulators", f"Use {total} accumulators in place of {len(circles)}", text, cycles, positions)
