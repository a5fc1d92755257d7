"""Divides and square roots are slow, and the unit that does them takes one at a time."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from ...engine.layout import CYCLE, Uop
from ...isa.instruction import LEAST_VECTOR_BYTES, Instruction, Trait
from ...lower.carriers import INNER
from ..experiment import Experiment
from ..simulation import Simulation
from .finding import Advice
from .language import changes_rounding, language_of

_SAME_FLOAT = (
    "Multiply by the reciprocal",
    "The divisor is the same in every iteration. Work out its reciprocal once before the loop, and multiply by "
    "that. {changes_rounding}",
)
_SAME_INTEGER = (
    "Replace the divide by a multiply and a shift",
    "The divisor is the same in every iteration. Make it a constant that the compiler can see, best a power of two, "
    "or work out a multiplier once before the loop, as {library} does.",
)
_VARYING = (
    "Do fewer divides",
    "The divisor changes, so the gain is the most that can be had: that of a multiply in each divide's place. Divide "
    "once and reuse the result, merge divides (a/b/c is a/(b*c)), use a narrower type, or make do with an estimate.",
)
_ROOT = (
    "Do fewer square roots",
    "The gain is the most that can be had: that of a multiply in each root's place. Compare squared lengths in place "
    "of lengths, {narrower}or make do with an estimate of the reciprocal root.",
)


def advise(simulation: Simulation) -> Iterator[Advice]:
    operations = simulation.isa.operations
    instructions = [statement.instruction for statement in simulation.region.statements]
    kinds = {position: kind for position, each in enumerate(instructions) if (kind := operations.division(each))}
    if not kinds:
        return
    changing = _changing_registers(instructions)
    groups = defaultdict(list)
    for position, kind in kinds.items():
        if kind == "root":
            remedy = _ROOT
        elif operations.divisor_registers(instructions[position]) & changing:
            remedy = _VARYING
        else:
            remedy = _SAME_INTEGER if kind == "integer" else _SAME_FLOAT
        groups[remedy].append(position)
    for (title, text), positions in groups.items():
        yield Advice.of(
            _with_multiplies(simulation, positions),
            "divide",
            title,
            text.format(**_words(simulation, positions)),
            positions,
        )


def _words(simulation: Simulation, positions: Collection[int]) -> dict[str, str]:
    region, language = simulation.region, language_of(simulation.region)
    is_double = any(
        simulation.isa.simd.lanes(region.statements[at].instruction, LEAST_VECTOR_BYTES).source_bytes == 8
        for at in positions
    )
    types = {"Rust": "`f32` for `f64`", "Julia": "`Float32` for `Float64`"}.get(language, "`float` for `double`")
    return {
        "changes_rounding": changes_rounding(region),
        "library": {"Rust": "the strength_reduce crate", "Julia": "Base.MultiplicativeInverses"}.get(
            language, "libdivide"
        ),
        "narrower": f"use {types}, " if is_double else "",
    }


def _changing_registers(instructions: Sequence[Instruction]) -> set[int]:
    """Those that the loop writes, unless just once, and from what it does not write."""
    written = Counter(use.register for instruction in instructions for use in instruction.writes)
    changing = {register for register, writers in written.items() if writers > 1}
    for instruction in instructions:
        sources = {*(use.register for use in instruction.reads), *instruction.address_registers}
        if not sources.isdisjoint(written):
            changing.update(use.register for use in instruction.writes)
    return changing


def _with_multiplies(simulation: Simulation, positions: Collection[int]) -> Simulation:
    statements = list(simulation.region.statements)
    for position in positions:
        multiply = simulation.isa.operations.as_multiply(statements[position].instruction)
        statements[position] = statements[position]._replace(instruction=multiply)
    changed = Simulation(simulation.machine, simulation.region._replace(statements=statements), simulation.options)
    integers = {position for position in positions if Trait.VECTOR not in statements[position].instruction.traits}
    if not integers:
        return changed
    experiment = Experiment(changed)  # a shift follows each integer multiply
    for index, edge in enumerate(changed.program.edges):
        if changed.lowered.owners[edge.producer] in integers and changed.lowered.carriers[index] is not INNER:
            experiment.edges[index] = edge._replace(eighths=edge.eighths + CYCLE)
    for _ in integers:
        experiment.add_slot(Uop(0, 0))
    return experiment.simulation()
