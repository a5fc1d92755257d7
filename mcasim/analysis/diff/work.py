"""A common measure of work for two versions of a loop, which may differ in types, layout, unrolling and width.

Four signs show how much more one iteration does than the other: the elements, the loop's own count, the bytes and the
operations. Each misleads after some edits, so they have to bear each other out.
"""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

from ...isa.instruction import Trait
from ..elements.count import Work, work_of
from ..mix import instruction_mix
from ..simulation import Simulation
from .nests import depth

Unit = Literal["iteration", "element", "byte"]
_REPEATED_SHARE = 0.75
_MOVED_WORK = Fraction(7, 4)  # so many times the operations on an element may have come from an outer loop


class Measure(NamedTuple):
    """What one iteration of each version does."""

    unit: Unit
    old: float
    new: float
    # The signs may also be read so that `new` is this. A verdict has to hold either way.
    other_new: float | None = None


_ALIKE = Measure("iteration", 1, 1)


def common_measure(old: Simulation, new: Simulation) -> Measure | None:
    """None if the iterations seem to do different amounts of work, and nothing shows how much."""
    if "loop" not in (old.region.mode, new.region.mode):
        return _ALIKE
    if old.region.mode != new.region.mode:
        return None
    before, after = work_of(old), work_of(new)
    ratio = _agreed_ratio(before, after)
    if not (before.traffic and after.traffic) and _set_lengths(old) != _set_lengths(new):
        return _by_lengths(old, new)
    if ratio is None:
        return None if depth(old) != depth(new) or _is_reshaped(old, new) else _ALIKE
    if depth(old) != depth(new) and bool(before.traffic) != bool(after.traffic):
        return None  # one may be only a step of what the other does for an element
    other = _moved_from_outer_loop(old, new, ratio)
    unit, amount = _unit(before, after, ratio)
    return Measure(unit, float(amount), float(amount * ratio), float(amount * other) if other else None)


def _set_lengths(simulation: Simulation) -> set[int]:
    return {length for _, length in _vector_work(simulation)}


def _vector_work(simulation: Simulation) -> Counter[tuple[str, int]]:
    """The mnemonics that work on as many elements as a register says, each with that number."""
    settings, size = simulation.isa.vector_settings, simulation.machine.parameters.vector_bytes
    instructions = (each.instruction for each in simulation.region.statements)
    pairs = ((each.mnemonic, settings.active_elements(each, size)) for each in instructions) if settings else ()
    return Counter(pair for pair in pairs if pair[1])


def _by_lengths(old: Simulation, new: Simulation) -> Measure | None:
    """Without streams, the same vector instructions at another length show the work, and nothing else does."""
    before, after = _vector_work(old), _vector_work(new)
    if not (before and after) or depth(old) != depth(new):
        return None
    most, most_now = max(_set_lengths(old)), max(_set_lengths(new))
    was = {(name, length * most_now): times for (name, length), times in before.items()}
    now = {(name, length * most): times for (name, length), times in after.items()}
    return Measure("element", most, most_now) if was == now else None


def _agreed_ratio(old: Work, new: Work) -> Fraction | None:
    """The new iteration's work over the old one's."""
    elements = _ratio(old.elements, new.elements)
    count = _ratio(old.count_per_iteration, new.count_per_iteration)
    bytes_, operations = _in_proportion(_bytes(old), _bytes(new)), _in_proportion(old.operations, new.operations)
    if count is not None and count in (elements, bytes_, operations):
        return count
    if elements is not None:
        if bytes_ == operations == 1:  # the same work, once on the fields of a struct and once on separate arrays
            return bytes_
        return elements if count is None or elements in (bytes_, operations) else None
    if bytes_ is not None and bytes_ == operations:
        return bytes_
    if count is not None:  # unless one argument counts vectors and the other numbers
        return None if any(work.is_packed and work.count_per_iteration == 1 for work in (old, new)) else count
    if old.traffic and new.traffic:
        is_typed = all(each.is_sure for each in (*old.traffic, *new.traffic))
        return bytes_ if not is_typed or _item_sizes(old) == _item_sizes(new) else None
    steps = _ratio(old.counter_step, new.counter_step)
    return steps if steps != 1 and steps == operations else None  # equal steps may merely count trips


def _ratio(old: int | Fraction | None, new: int | Fraction | None) -> Fraction | None:
    return Fraction(new) / old if old and new else None


def _in_proportion(old: Mapping[str, int], new: Mapping[str, int]) -> Fraction | None:
    ratios = {_ratio(old.get(name), new.get(name)) for name in {*old, *new}}
    return ratios.pop() if len(ratios) == 1 else None


def _bytes(work: Work) -> Counter[str]:
    found: Counter[str] = Counter()
    for each in work.traffic:
        found["stored" if each.is_store else "loaded"] += each.touched_bytes
    return found


def _item_sizes(work: Work) -> set[int]:
    return {each.touched_bytes // each.items for each in work.traffic}


def _unit(old: Work, new: Work, ratio: Fraction) -> tuple[Unit, Fraction]:
    """With the old iteration's amount of it. If the sides count elements differently, the larger element is taken."""
    amounts = [Fraction(old.elements)] if old.elements else []
    amounts += [new.elements / ratio] if new.elements else []
    if amounts:
        return ("iteration", Fraction(1)) if min(amounts) == ratio == 1 else ("element", min(amounts))
    if ratio == 1:
        return "iteration", ratio
    if old.traffic and ratio == _in_proportion(_bytes(old), _bytes(new)):
        return "byte", Fraction(max(each.touched_bytes for each in old.traffic))
    return "element", Fraction(old.count_per_iteration or old.counter_step or 1)


def _moved_from_outer_loop(old: Simulation, new: Simulation, ratio: Fraction) -> Fraction | None:
    """The ratio by operations, if an inner loop may now cover several trips of its outer one, or the reverse."""
    if max(depth(old), depth(new)) == 1:
        return None
    before, after = work_of(old), work_of(new)
    shared = [name for name in sorted(before.operations) if name in after.operations]
    telling = [name for name in shared if "multiply" in name] or shared
    moved = _ratio(*(sum(work.operations[name] for name in telling) for work in (before, after)))
    if moved is None or 1 / _MOVED_WORK < moved / ratio < _MOVED_WORK:
        return None
    # More arithmetic on the same numbers is plainly more work.
    accesses = _ratio(*(sum(each.items for each in work.traffic) for work in (before, after)))
    return moved if depth(old) != depth(new) or accesses != ratio else None


def _is_reshaped(old: Simulation, new: Simulation) -> bool:
    """Whether one looks like the other vectorised, widened, with its body repeated, or in other steps."""
    before, after = work_of(old), work_of(new)
    if _vector_width(old) != _vector_width(new) or _set_lengths(old) != _set_lengths(new):
        return True
    if before.traffic and after.traffic:
        return {each.stride for each in before.traffic} != {each.stride for each in after.traffic}
    fewer, more = sorted(map(_mnemonics, (old, new)), key=Counter.total)
    repeated = sum(count for name, count in fewer.items() if more[name] >= 2 * count)
    return bool(fewer) and repeated >= _REPEATED_SHARE * fewer.total()


def _vector_width(simulation: Simulation) -> int:
    """A rank, from 0 for scalar code."""
    statements = zip(simulation.region.statements, instruction_mix(simulation).roles, strict=True)
    packed = (each.instruction for each, role in statements if role == "packed")
    return max(map(simulation.isa.simd.width_rank, packed), default=0)


def _mnemonics(simulation: Simulation) -> Counter[str]:
    roles = instruction_mix(simulation).roles
    return Counter(
        statement.instruction.mnemonic.removeprefix("v")
        for statement, role in zip(simulation.region.statements, roles, strict=True)
        if role != "overhead" and Trait.COPY not in statement.instruction.traits
    )
