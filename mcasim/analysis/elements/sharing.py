"""How two loops that run one after the other share the work: does the second go on where the first stopped?

The second loop is followed from the function's entry by way of the first. Its addresses then show whether it starts
again, and its count whether it takes more than the first one left over.
"""

from enum import Enum, auto
from fractions import Fraction

from ...isa.instruction import Flow
from ...read.program import LEAD_IN_STATEMENTS, Region
from ..addresses.streams import ArrayStream, Distance, follow_addresses
from ..simulation import Simulation
from .count import Work, work_of
from .likeness import ALIKE, RELATED, likeness

_TRIPS = 2  # of the first loop on that way, and up to one more as it leaves
_SLACK_TRIPS = 8  # so many may be lost to rounding, and to a margin before the end of an array
_NOTHING = Distance({}, Fraction(0), is_given=True)


class Sharing(Enum):
    APART = auto()  # each has work of its own
    UNKNOWN = auto()
    HEAD = auto()  # the first takes a few elements, so that the second is aligned or comes out even
    TAIL = auto()  # the second takes what the first leaves


class _Start(Enum):
    """Of a stream in the second loop."""

    AGAIN = auto()
    CARRIED = auto()  # the first loop's pointer or index goes on
    WORKED_OUT = auto()  # at some other distance into the same array
    UNKNOWN = auto()


def sharing(first: Simulation, second: Simulation) -> Sharing:
    place, later = first.region.place, second.region.place
    if place is None or later is None or not (way := place.followers.get(later.number)):
        return Sharing.UNKNOWN
    before, own = work_of(first), work_of(second)
    times, leaves_some, alike = _times_as_wide(before, own), before.elements != 1, likeness(first, second)
    if times is None or not _may_share(before, own, times, alike):
        return Sharing.UNKNOWN
    # This way begins with the same code as the first loop's own, so the two number its unknowns alike.
    later = later._replace(lead_in=[*place.lead_in, *[*first.region.statements] * _TRIPS, *way])
    after = follow_addresses(Simulation(second.machine, second.region._replace(place=later), second.options))
    starts = {_start(stream, before, times) for stream in after.streams}
    is_carried = _Start.CARRIED in starts if starts else _count_is_carried(before.distance, after.distance, times)
    beyond = _beyond(before.distance if is_carried else _NOTHING, after.distance, times)
    is_rest = beyond is not None and not beyond.factors and beyond.constant <= _SLACK_TRIPS * max(times, Fraction(1))
    # Where the way from the entry is cut short, two unknowns may stand for one number.
    is_sure = len(place.lead_in) < LEAD_IN_STATEMENTS and (starts or _is_long(before))
    goes_on = _Start.UNKNOWN not in starts if starts else is_carried
    # The caller may have split one count into whole steps and a rest.
    is_told_the_rest = goes_on and is_carried and alike >= ALIKE and _are_unrelated(before.distance, after.distance)
    if _Start.AGAIN in starts or (is_sure and beyond and beyond.is_given and not (is_rest or is_told_the_rest)):
        return Sharing.APART

    runs_to_its_count = _ends_only_by_count(first.region)
    if is_rest and runs_to_its_count and (leaves_some or times > 1) and (goes_on or (alike >= ALIKE and not own.trips)):
        return Sharing.TAIL
    if not goes_on or alike < (RELATED if is_carried else ALIKE):
        return Sharing.UNKNOWN
    if times.numerator > 1:  # the first is wider, or its step does not go into the second's
        return Sharing.TAIL
    if runs_to_its_count and _is_long(before):  # a tail that was vectorised may round its count in unknown ways
        return Sharing.TAIL if leaves_some else Sharing.APART
    return Sharing.HEAD if times < 1 else Sharing.UNKNOWN


def width(work: Work) -> int:
    """The bytes by which it moves through an array."""
    return max((each.stride or each.touched_bytes for each in work.traffic), default=0)


def _may_share(first: Work, second: Work, times: Fraction, alike: float) -> bool:
    """What can be told without following the code."""
    if bool(first.traffic) != bool(second.traffic) or (
        times == 1 and not first.is_packed and (first.elements or 1) == 1
    ):
        return False
    if alike >= ALIKE:
        return True
    is_in_step = all(any(_is_in_step(earlier, each, times) for earlier in first.streams) for each in second.streams)
    return is_in_step and (alike >= RELATED or bool(first.distance and second.distance))


def _is_in_step(earlier: ArrayStream, stream: ArrayStream, times: Fraction) -> bool:
    is_alike = (earlier.is_store, earlier.is_descending) == (stream.is_store, stream.is_descending)
    return is_alike and earlier.stride == (stream.stride and stream.stride * times)


def _times_as_wide(first: Work, second: Work) -> Fraction | None:
    if first.traffic and second.traffic and all(each.stride for each in (*first.traffic, *second.traffic)):
        return Fraction(width(first), width(second))
    amounts = first.elements or first.counter_step, second.elements or second.counter_step
    return Fraction(amounts[0], amounts[1]) if amounts[0] and amounts[1] else None


def _start(stream: ArrayStream, before: Work, times: Fraction) -> _Start:
    found = {_start_after(earlier, stream, before.trips, times) for earlier in before.streams}
    return next((each for each in (_Start.CARRIED, _Start.WORKED_OUT, _Start.AGAIN) if each in found), _Start.UNKNOWN)


def _start_after(earlier: ArrayStream, stream: ArrayStream, trips: int | None, times: Fraction) -> _Start:
    is_in_step = _is_in_step(earlier, stream, times)
    if earlier.start != stream.start or not (earlier.stride and stream.stride):
        return _Start.WORKED_OUT if is_in_step and earlier.start and earlier.start < stream.start else _Start.UNKNOWN
    passed = Fraction(_first_byte(stream) - _first_byte(earlier), earlier.stride)
    if _TRIPS - Fraction(1, 2) <= passed <= _TRIPS + 2 + 2 / times:
        return _Start.CARRIED if is_in_step else _Start.UNKNOWN
    return _Start.WORKED_OUT if is_in_step and trips and 0 <= passed - trips <= 1 else _Start.AGAIN


def _first_byte(stream: ArrayStream) -> int:
    """Counted in its own direction. The offsets are those of the second iteration."""
    offsets = (-reach.offset - reach.size if stream.is_descending else reach.offset for reach in stream.reaches)
    return min(offsets) - (stream.stride or 0)


def _count_is_carried(before: Distance | None, after: Distance | None, times: Fraction) -> bool:
    beyond = _beyond(before, after, times)
    return beyond is not None and not beyond.factors and times / 2 + 1 <= -beyond.constant <= times * (_TRIPS + 2) + 2


def _beyond(before: Distance | None, after: Distance | None, times: Fraction) -> Distance | None:
    """How many more of its own trips the second loop's count is good for than the first one's."""
    if before is None or after is None:
        return None
    symbols = {*before.factors, *after.factors}
    factors = {each: after.factors.get(each, 0) - times * before.factors.get(each, 0) for each in symbols}
    factors = {symbol: factor for symbol, factor in factors.items() if factor}
    return Distance(factors, after.constant - times * before.constant, before.is_given and after.is_given)


def _are_unrelated(one: Distance | None, other: Distance | None) -> bool:
    return bool(one and other and one.factors and other.factors and not one.factors.keys() & other.factors.keys())


def _is_long(work: Work) -> bool:
    """Whether its trips grow with a number that the function was given."""
    return bool(work.distance and work.distance.factors and work.distance.is_given)


def _ends_only_by_count(region: Region) -> bool:
    branches = sum(each.instruction.flow is Flow.BRANCH and not each.call_depth for each in region.statements)
    on_path = {each.address for each in region.statements}
    forks = [block.code.statements[-1] for block in region.blocks.values() if len(block.successors) > 1]
    return branches - sum(each.address in on_path for each in forks) - len(region.bounds_checks) <= 1
