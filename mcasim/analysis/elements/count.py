"""How many elements an iteration covers, from how often it repeats its work.

A stride says little: `a[2 * i]`, a field of a struct and a narrower type all change it while the work stays. But the
count must divide the numbers that each stream moves, and the times that each operation is done on them. The loop's
own counting then has to agree.
"""

import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...isa.instruction import LEAST_VECTOR_BYTES
from ...read.program import LINE_BYTES
from ..addresses.streams import ArrayStream, Distance, Movement, follow_addresses
from ..simulation import Simulation
from .dataflow import Dataflow


class StreamUse(NamedTuple):
    """What an iteration takes from a stream, or gives to it."""

    is_store: bool
    stride: int | None
    touched_bytes: int
    items: int  # the numbers in those bytes
    most_elements: int  # any count of elements divides this
    is_sure: bool  # of the size of its numbers
    line_bytes: int  # of the cache lines that this takes; a stride in a variable is taken to be long


class Work(NamedTuple):
    """What one iteration does."""

    elements: int | None
    traffic: tuple[StreamUse, ...] = ()
    operations: Mapping[str, int] = MappingProxyType({})  # on the data, by the names of `Lanes`, each lane counted
    irregular_accesses: int = 0
    counter_step: int | None = None
    count_per_iteration: Fraction | None = None  # as in `Movement`
    trips: int | None = None
    is_packed: bool = False
    has_branches: bool = False  # there are several ways through it
    arrays: frozenset[int] = frozenset()  # the arguments that its streams start from, by number
    streams: tuple[ArrayStream, ...] = ()  # behind the traffic
    distance: Distance | None = None


_KNOWN: WeakKeyDictionary[Simulation, Work] = WeakKeyDictionary()


def work_of(simulation: Simulation) -> Work:
    """Only the code is looked at, so the core need not be able to run it."""
    if simulation not in _KNOWN:
        _KNOWN[simulation] = _find_work(simulation) if simulation.region.statements else Work(None)
    return _KNOWN[simulation]


def note_trips(simulation: Simulation, trips: int) -> None:
    """As a run has shown them."""
    _KNOWN[simulation] = work_of(simulation)._replace(trips=trips)


def share_work(known: Simulation, other: Simulation) -> None:
    """For one region on two cores, which count alike unless their scalable vectors differ."""
    if known.machine.parameters.vector_bytes == other.machine.parameters.vector_bytes:
        _KNOWN[other] = work_of(known)


def _find_work(simulation: Simulation) -> Work:
    movement = follow_addresses(simulation)
    flow = Dataflow(simulation, [statement.instruction for statement in movement.statements])
    always = _on_every_path(simulation)
    loads = {reach.position for stream in movement.streams if not stream.is_store for reach in stream.reaches}
    on_data = flow.on_data(loads | movement.irregular) if loads else _computing(flow)
    traffic = [_traffic(stream, flow) for stream in movement.streams]
    # Work under a condition may be done for some of an unrolled loop's elements and not for others.
    steady = [
        each
        for each, stream in zip(traffic, movement.streams, strict=True)
        if any(reach.position in always for reach in stream.reaches)
    ]
    is_loop = simulation.region.mode == "loop"
    is_known = not any(each.setting and each.setting.is_guess and each.memory for each in flow.instructions)
    elements = _elements(steady or traffic, flow, on_data & always, movement) if is_loop and is_known else None
    return Work(
        elements,
        tuple(traffic),
        flow.operations(on_data),
        len(movement.irregular),
        movement.counter_step,
        movement.count_per_iteration,
        movement.trips,
        _is_packed(flow, traffic),
        simulation.region.path is not None,
        frozenset().union(*(stream.arguments for stream in movement.streams)),
        tuple(movement.streams),
        movement.distance,
    )


def _computing(flow: Dataflow) -> set[int]:
    """In a loop that loads no stream: all but the counting, as far as that can be told from other integer work."""
    return {
        at for at, lanes in enumerate(flow.lanes) if set(lanes.operations) - {"add", "compare"} or flow.is_packed[at]
    }


def _on_every_path(simulation: Simulation) -> set[int]:
    region = simulation.region
    others = [{each.address for each in other.statements} for other in (region.path.others if region.path else ())]
    return {at for at, each in enumerate(region.statements) if all(each.address in other for other in others)}


def _traffic(stream: ArrayStream, flow: Dataflow) -> StreamUse:
    sizes = [flow.item_size(reach) for reach in stream.reaches]
    is_sure = any(size.is_sure for size in sizes)
    item = min(size.bytes for size in sizes if size.is_sure or not is_sure)
    stride = stream.stride
    if stride is None:
        touched = len({(each.row, each.offset + byte) for each in stream.reaches for byte in range(each.size)})
        items = most = max(touched // item, 1)
    else:
        touched = len({(each.offset + byte) % stride for each in stream.reaches for byte in range(each.size)})
        if all(size.bytes == reach.size for size, reach in zip(sizes, stream.reaches, strict=True)):
            starts = {reach.offset % stride for reach in stream.reaches}
            items, most = len(starts), _repeats(starts, stride)
        else:
            spanned = stride if 2 * touched > stride else touched  # a vector may leave out lanes that nothing uses
            items, most = max(touched // item, 1), max(spanned // item, 1)
    lines = max(touched, LINE_BYTES * len({(each.row, each.offset // LINE_BYTES) for each in stream.reaches}))
    return StreamUse(stream.is_store, stride, touched, items, most, is_sure, min(stride or lines, lines))


def _repeats(starts: set[int], stride: int) -> int:
    """How many times the pattern of offsets occurs within the stride."""
    for times in range(len(starts), 1, -1):
        divides = len(starts) % times == 0 and stride % times == 0
        if divides and all((start + stride // times) % stride in starts for start in starts):
            return times
    return 1


def _is_packed(flow: Dataflow, traffic: list[StreamUse]) -> bool:
    computes = any(lanes.operations for lanes, is_packed in zip(flow.lanes, flow.is_packed, strict=True) if is_packed)
    return computes or not all(each.is_sure for each in traffic)


def _elements(traffic: list[StreamUse], flow: Dataflow, working: set[int], movement: Movement) -> int | None:
    if not traffic:
        return _elements_without_streams(flow, working, movement)
    most = math.gcd(*(each.most_elements for each in traffic))
    is_typed = most == 1 or any(each.is_sure for each in traffic)
    operations = flow.operations(working)
    floats = [times for name, times in operations.items() if name.startswith("float") and "compare" not in name]
    repeats = math.gcd(most, *(floats or operations.values()))
    # Compilers merge and split integer operations, so those need not all come out even.
    is_even = bool(floats) or all(math.gcd(most, times) == repeats for times in operations.values())
    is_packed = _is_packed(flow, traffic)
    counted = _counted(traffic, movement)
    if counted is None:
        if _may_hide_copies(traffic, operations, most, is_packed):
            return None
        if is_packed and not floats and most in operations.values():  # the others work on lanes that were summed
            return most if is_typed else None
        return repeats if is_typed and is_even and repeats >= _fewest(most, operations, floats) else None
    if most % counted:  # it skips elements, or counts something else
        skips = movement.count_per_iteration is not None and counted % repeats == 0 and not _is_dense(traffic)
        return repeats if skips and is_typed and is_even else None
    if counted >= repeats:
        return counted if counted == repeats or not floats else None
    if movement.count_per_iteration is None and is_typed:  # the counter may count groups of elements
        return None
    # The fields of a struct may be treated alike. But the loop may also run over twice its argument, or over vectors.
    if not is_packed or all(each.touched_bytes < LEAST_VECTOR_BYTES for each in traffic):
        return counted
    fields = repeats // counted
    is_struct = counted == movement.counter_step or fields.bit_count() > 1 or not is_typed or flow.rearranges
    return counted if counted > 1 and is_struct else None


def _elements_without_streams(flow: Dataflow, working: set[int], movement: Movement) -> int | None:
    """As in a chase or a recurrence: the trips of the source loop, if the work is repeated for each."""
    count = movement.count_per_iteration
    if count is None or count.denominator != 1 or (count == 1 and any(flow.is_packed[at] for at in working)):
        return None
    repeats = math.gcd(len(movement.irregular), *flow.operations(working).values())
    return int(count) if repeats and repeats % count == 0 else None


def _may_hide_copies(traffic: list[StreamUse], operations: Counter[str], most: int, is_packed: bool) -> bool:
    """With a stride in a variable, the copies of an unrolled body may pass for separate arrays."""
    if all(each.stride for each in traffic):
        return False
    stores = sum(each.is_store for each in traffic)
    copies = math.gcd(stores, len(traffic) - stores, *(times // most for times in operations.values()))
    if copies > 1 and (is_packed or most > 1):  # each copy of a scalable vector may have a register for its address
        return True
    return most < max(each.most_elements for each in traffic) and math.gcd(*operations.values()) > most


def _fewest(most: int, operations: Counter[str], floats: list[int]) -> int:
    """An integer operation that is done for nearly every number shows that the numbers are the elements."""
    return most if not floats and any(most <= times < 2 * most for times in operations.values()) else 1


def _counted(traffic: list[StreamUse], movement: Movement) -> int | None:
    """The elements by the loop's own counting. A step of 1 may count trips, and one that is a stride counts bytes."""
    count, step = movement.count_per_iteration, movement.counter_step
    if count is not None and count.denominator == 1:
        return int(count)
    if count is None and step is not None and step > 1 and all(step != each.stride for each in traffic):
        return step
    return None


def _is_dense(traffic: list[StreamUse]) -> bool:
    return all(each.touched_bytes == each.stride for each in traffic)
