"""Divides and square roots are slow, and the unit that does them takes one at a time."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from ...engine.layout import CYCLE, Uop
from ...isa import X86_64
from ...isa.instruction import Instruction, Trait
from ...lower.graph import INNER
from ..experiment import Experiment
from ..simulation import Simulation
from .finding import Advice

_SLOW = re.compile(r"[ius]?divr?|v?(div|sqrt)[ps][sdh]|fi?divr?p?|fsqrt")
_INTEGER_DIVIDES = re.compile(r"[ius]?divr?")
_MULTIPLIES = {"idiv": "imul", "udiv": "mul", "sdiv": "mul", "udivr": "mul", "sdivr": "mul"}
_HIGH_HALF = "rdx"  # of an x86 dividend; a multiply does not read it
_SAME_FLOAT = (
    "Multiply by the reciprocal",
    "The divisor is the same in every iteration. Work out its reciprocal once before the loop, and multiply by "
    "that. This changes the rounding, so a compiler does it only with -ffast-math or FloatMode.Fast.",
)
_SAME_INTEGER = (
    "Replace the divide by a multiply and a shift",
    "The divisor is the same in every iteration. Make it a constant that the compiler can see, best a power of two, "
    "or work out a multiplier once before the loop, as libdivide does.",
)
_VARYING = (
    "Do fewer divides",
    "The divisor changes, so the gain is the most that can be had: that of a multiply in each divide's place. Divide "
    "once and reuse the result, merge divides (a/b/c is a/(b*c)), use a narrower type, or make do with an estimate.",
)
_ROOT = (
    "Do fewer square roots",
    "The gain is the most that can be had: that of a multiply in each root's place. Compare squared lengths in place "
    "of lengths, use `float` for `double`, or make do with an estimate (rsqrtps, frsqrte).",
)


def advise(simulation: Simulation) -> Iterator[Advice]:
    instructions = [statement.instruction for statement in simulation.region.statements]
    slow = set(filter(_SLOW.fullmatch, {instruction.mnemonic for instruction in instructions}))
    if not slow:
        return
    changing = _changing_registers(instructions)
    groups = defaultdict(list)
    for position, instruction in enumerate(instructions):
        if instruction.mnemonic not in slow:
            continue
        if "sqrt" in instruction.mnemonic:
            remedy = _ROOT
        elif _divisor_registers(simulation, instruction) & changing:
            remedy = _VARYING
        else:
            remedy = _SAME_INTEGER if _INTEGER_DIVIDES.fullmatch(instruction.mnemonic) else _SAME_FLOAT
        groups[remedy].append(position)
    for (title, text), positions in groups.items():
        yield Advice.of(_with_multiplies(simulation, positions), "divide", title, text, positions)


def _changing_registers(instructions: Sequence[Instruction]) -> set[int]:
    """Those that the loop writes, unless just once, and from what it does not write."""
    written = Counter(use.register for instruction in instructions for use in instruction.writes)
    changing = {register for register, writers in written.items() if writers > 1}
    for instruction in instructions:
        sources = {*(use.register for use in instruction.reads), *instruction.address_registers}
        if not sources.isdisjoint(written):
            changing.update(use.register for use in instruction.writes)
    return changing


def _divisor_registers(simulation: Simulation, instruction: Instruction) -> set[int]:
    """The divisor is the last operand: a register, or those of its address."""
    if instruction.memory:
        return set(instruction.address_registers)
    operands = [use for use in instruction.reads if use.role.isdigit()]
    is_reversed = simulation.machine.parameters.isa != X86_64 and instruction.mnemonic.endswith("r")
    return {use.register for use in (operands[:1] if is_reversed else operands[-1:])}


def _with_multiplies(simulation: Simulation, positions: Collection[int]) -> Simulation:
    statements = list(simulation.region.statements)
    for position in positions:
        statements[position] = statements[position]._replace(instruction=_multiply(statements[position].instruction))
    changed = Simulation(simulation.machine, simulation.region._replace(statements=statements), simulation.offset)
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


def _multiply(instruction: Instruction) -> Instruction:
    """It keeps its bytes, so that nothing moves, and gets the figures of a multiply."""
    mnemonic = _MULTIPLIES.get(instruction.mnemonic) or re.sub("divr?|sqrt", "mul", instruction.mnemonic)
    return instruction._replace(
        shape=instruction.shape + b" as a multiply",
        form=instruction.form.replace(instruction.mnemonic, mnemonic, 1),
        mnemonic=mnemonic,
        reads=tuple(use for use in instruction.reads if use.role != _HIGH_HALF),
    )
