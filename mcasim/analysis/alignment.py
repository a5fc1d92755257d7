"""Whether the answer rests on an address that the input does not fix."""

from typing import NamedTuple

from ..engine.run import run_to_steady_state
from ..lower.region import feeding_at
from ..read.program import LINE_BYTES
from .simulation import Simulation

NOTABLE_CHANGE = 0.05
_LONGEST_REGION = 2000  # instructions; beyond this, alignment averages out


class Alignment(NamedTuple):
    offset: int  # of the region's first byte in its 64-byte line
    is_assumed: bool
    cycles_by_offset: dict[int, float]  # for each offset that the input allows


def alignment(simulation: Simulation) -> Alignment:
    statements = simulation.region.statements
    offset = min(simulation.program.addresses) % LINE_BYTES
    step = LINE_BYTES if simulation.offset is not None else min(statements[0].alignment, LINE_BYTES)
    cycles = {offset: simulation.cycles_per_iteration}
    if len(statements) <= _LONGEST_REGION:
        cycles = cycles_by_offset(simulation, range(offset % step, LINE_BYTES, step))
    return Alignment(offset, step < LINE_BYTES, cycles)


def cycles_by_offset(simulation: Simulation, offsets: range) -> dict[int, float]:
    """Most offsets feed the loop alike, so each distinct way is simulated once."""
    found = {}
    seen = {feeding_at(simulation.machine, simulation.region, simulation.lowered, None)[0]: simulation.steady}
    for offset in offsets:
        key, program = feeding_at(simulation.machine, simulation.region, simulation.lowered, offset)
        if key not in seen:
            seen[key] = run_to_steady_state(simulation.core, program())
        found[offset] = seen[key].cycles_per_iteration
    return found


def alignment_warning(found: Alignment) -> str | None:
    own = found.cycles_by_offset[found.offset]
    other, cycles = max(found.cycles_by_offset.items(), key=lambda item: abs(item[1] - own))
    if abs(cycles - own) <= NOTABLE_CHANGE * own:
        return None
    return (
        f"the figure depends on the code's address: it assumes a start {found.offset} bytes into a 64-byte line, "
        f"and would be {cycles:.2f} cycles at {other} (--align {other})"
    )
