"""What a region of many written-out iterations adds to lowering: mispredicted branches, and the ends of runs."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from ..model.schema import Parameters
from ..read.program import Itinerary
from .calls import ALL_REGISTERS
from .lowered import Lowered
from .memory import MemoryPlan


def keep_runs_apart(itinerary: Itinerary, forgets: dict[int, frozenset[int]], memory: MemoryPlan) -> MemoryPlan:
    """No value passes from one run to the next, in a register or through memory."""
    ends = itinerary.run_ends
    if not ends:
        return memory
    forgets.update(dict.fromkeys(ends, ALL_REGISTERS))

    def is_in_one_run(first: int, second: int, distance: int) -> bool:
        return not distance and bisect_left(ends, first) == bisect_left(ends, second)

    return MemoryPlan(
        [each for each in memory.forwards if is_in_one_run(each[0].store, each[0].load, each[0].distance)],
        [each for each in memory.reuses if is_in_one_run(each[0].earlier, each[0].later, each[0].distance)],
    )


def mispredict(parameters: Parameters, itinerary: Itinerary, lowered: Lowered) -> None:
    """A model's cost counts from dispatch to dispatch, so the branch's own way through the core is part of it."""
    cycles = max(parameters.branches.mispredict_cycles - parameters.pipeline.issue_delay - 1, 1)
    slots = list(lowered.program.slots)
    slot_ends = list(accumulate(slot.uops for slot in slots))
    for position in itinerary.mispredicted:
        last_uop = bisect_right(lowered.owners, position) - 1
        index = bisect_right(slot_ends, last_uop)
        slots[index] = slots[index]._replace(redirect_cycles=cycles)
    lowered.change(lowered.program._replace(slots=slots))
