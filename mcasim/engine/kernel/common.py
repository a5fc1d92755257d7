"""What several stages need."""

from ..jit import compiled
from ..layout import CAUSES, CYCLE, FRACTION_BITS
from ..memory import Sim

NONE = -1
NEVER = 1 << 62
CAUSE_COUNT = len(CAUSES)


@compiled
def whole_cycles(eighths: int, execution: int) -> int:
    """A uop's executions take turns at the whole cycles on either side of a fractional figure."""
    return (eighths + ((eighths * execution) & (CYCLE - 1))) >> FRACTION_BITS


@compiled
def has_one_bit(mask: int) -> bool:
    """Or none."""
    return (mask & (mask - 1)) == 0


@compiled
def visit_after(sim: Sim, visit: int) -> int:
    return visit + 1 if visit + 1 < sim.state.visits else 0


@compiled
def go_to_mark(sim: Sim, index: int) -> None:
    sim.state.next_mark = index
    sim.state.marked_uop = sim.state.first_uop + sim.marks[index].uop if index < sim.extent.marks else NEVER
