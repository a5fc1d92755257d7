"""How a loop's addresses and its counter move from one iteration to the next."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...isa.descriptor import InstructionSet
from ...isa.instruction import GENERAL, Flow, Instruction, Trait
from ...lower.region import at_vector_length
from ...lower.tracker import Stride, Terms, Tracker, Value, initial_symbol
from ...read.program import Statement
from ..simulation import Simulation
from .amounts import LeadInValues

_PASSES = 4  # the first settles registers that trail others; the rest show whether a step repeats


class Reach(NamedTuple):
    """One access of one instruction."""

    position: int
    is_store: bool
    size: int
    offset: int  # from its stream's start
    row: int  # where the stride is a variable: how many times that variable lies between it and the start


class ArrayStream(NamedTuple):
    """The loads, or the stores, that move together through one array."""

    is_store: bool
    stride: int | None  # bytes an iteration, whichever the direction; None if a variable holds it
    reaches: list[Reach]
    arguments: frozenset[int]  # which of the function's arguments its address starts from, if the way there is known
    start: Terms  # the unknowns that its offsets are added to
    is_descending: bool


class Distance(NamedTuple):
    """From a counter to its limit at the first test, in iterations: factors of unknowns, and a constant."""

    factors: dict[int, Fraction]
    constant: Fraction
    is_given: bool  # the unknowns are arguments or come from memory, so that no rounding can hide in them


class Movement(NamedTuple):
    statements: Sequence[Statement]  # with scalable vectors at the core's length
    streams: list[ArrayStream]
    irregular: frozenset[int]  # positions whose address moves, but by no fixed step
    counter_step: int | None  # of what the loop's test looks at
    # If the code before the loop works out its trips from one number: how much of that an iteration uses up.
    count_per_iteration: Fraction | None
    trips: int | None  # if they are a constant
    distance: Distance | None


class _Count(NamedTuple):
    position: int  # of the branch
    step: int
    distance: Distance | None


def follow_addresses(simulation: Simulation) -> Movement:
    region = simulation.region
    lead_in = region.place.lead_in if region.place else ()
    whole = at_vector_length(simulation.machine, region._replace(statements=[*lead_in, *region.statements]))
    tracker = Tracker(simulation.isa, whole.statements, _PASSES, lead_in=len(lead_in))
    body = whole.statements[len(lead_in) :]
    streams, irregular = _streams(tracker, simulation.isa.convention.arguments if lead_in else ())
    counter = _counter(simulation.isa, tracker, whole.statements[: len(lead_in)], body)
    step, distance = (counter.step, counter.distance if lead_in else None) if counter else (None, None)
    count = trips = None
    if counter and distance:
        if len(distance.factors) == 1 and distance.is_given:
            count = abs(1 / next(iter(distance.factors.values())))
        elif not distance.factors and (steps := abs(distance.constant)) >= 1:
            is_taken = simulation.isa.simd.is_taken_if_equal(body[counter.position].instruction)
            goes_on_at_limit = is_taken == (counter.position in region.taken)
            trips = math.floor(steps) + 2 if goes_on_at_limit else math.ceil(steps) + 1
    return Movement(body, streams, irregular, step, count, trips, distance)


def _streams(tracker: Tracker, arguments: Sequence[int]) -> tuple[list[ArrayStream], frozenset[int]]:
    groups: dict[tuple[bool, Stride, Terms], list[Reach]] = {}
    irregular = set()
    for position, access, addresses in tracker.addresses(_PASSES - 1):
        step = tracker.stride(addresses)
        if step is None:
            irregular.add(position)
        elif step.terms or step.constant:
            terms, variables = dict(tracker.terms(addresses[0].symbol)), dict(step.terms)
            start = frozenset(term for term in terms.items() if term[0] not in variables)
            row = terms.get(min(variables), 0) if variables else 0
            for is_store in [False] * access.reads + [True] * access.writes:
                reach = Reach(position, is_store, access.size, addresses[0].constant, row)
                groups.setdefault((is_store, step, start), []).append(reach)
    numbers = {(initial_symbol(register), 1): number for number, register in enumerate(arguments)}
    streams = [
        ArrayStream(
            is_store,
            None if step.terms else abs(step.constant),
            reaches,
            frozenset(numbers[term] for term in start if term in numbers),
            start,
            step.constant < 0,
        )
        for (is_store, step, start), reaches in groups.items()
    ]
    return streams, frozenset(irregular)


def _counter(
    isa: InstructionSet, tracker: Tracker, lead_in: Sequence[Statement], body: Sequence[Statement]
) -> _Count | None:
    """The last test of something that counts."""
    for position in reversed(range(len(body))):
        if body[position].instruction.flow is not Flow.BRANCH:
            continue
        first, *later = _tested(isa, tracker, len(lead_in), body, position)
        steps = [tracker.stride(values) for values in zip(*later, strict=False)]
        moving = [at for at, step in enumerate(steps) if step and step.constant and not step.terms]
        if not moving or None in steps:
            continue
        step = steps[moving[0]]
        assert step is not None
        if not (len(first) == len(steps) == 2 and len(moving) == 1):
            return _Count(position, abs(step.constant), None)
        amounts = LeadInValues(isa, tracker, lead_in)
        factors, constant = amounts.between(first[1 - moving[0]], first[moving[0]])
        factors = {symbol: factor / step.constant for symbol, factor in factors.items()}
        distance = Distance(factors, constant / step.constant, all(map(amounts.is_given, factors)))
        return _Count(position, abs(step.constant), distance)
    return None


def _tested(
    isa: InstructionSet, tracker: Tracker, lead_in: int, body: Sequence[Statement], position: int
) -> Iterator[list[Value]]:
    """What a branch looks at in each pass."""
    registers = [use.register for use in body[position].instruction.reads]
    setter = None  # of its flag or mask. It is negative in the iteration before
    if isa.flags and registers and registers[0] not in GENERAL:
        earlier = range(position - 1, position - len(body), -1)
        writes = ((at, use.register) for at in earlier for use in body[at].instruction.writes)
        setter = next((at for at, register in writes if register == registers[0]), None)
    for start in range(lead_in, lead_in + _PASSES * len(body), len(body)):
        if setter is not None and start + setter >= lead_in:
            tracker.go_to(start + setter)
            yield _compared(isa, tracker, lead_in + setter % len(body), body[setter].instruction)
        else:  # without flags, the branch compares two registers itself, or one with zero
            tracker.go_to(start + position)
            values = list(map(tracker.value, registers))
            yield values[:1] if isa.flags else [*values, Value(0, 0)][:2]


def _compared(isa: InstructionSet, tracker: Tracker, position: int, instruction: Instruction) -> list[Value]:
    """Arithmetic compares its result with zero."""
    inputs = [tracker.value(use.register) for use in instruction.reads]
    inputs += [touch.loaded for touch in tracker.execute(position) if touch.loaded]
    if results := [use.register for use in instruction.writes if use.register in GENERAL]:
        return [tracker.value(results[0]), Value(0, 0)]
    constant = isa.simd.compared_constant(instruction) if Trait.IMMEDIATE in instruction.traits else None
    return inputs if constant is None else [*inputs, Value(0, constant)]
