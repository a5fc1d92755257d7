"""Whether the answer rests on an address that the input does not fix."""

import math
from collections.abc import Hashable

from ...engine.layout import ANY_DECODER, MICROCODE
from ...engine.packing import feed_of, part_of
from ...engine.run import ROUGH_WINDOWS, run_to_steady_state
from ...isa.instruction import Flow
from ...lower.lowered import FeedSource, Lowered
from ...lower.region import LoweringRequest, lower_regions
from ...read.program import LINE_BYTES
from ..simulation import Simulation
from ..typical import typical_run

NOTABLE_CHANGE = 0.05
_LONGEST_REGION = 2000  # instructions; beyond this, alignment averages out
_SHORT_REGION = 40
_SPACING = 8  # bytes between the offsets that are tried for a short region
_BRANCHES = 3


def offset_in_line(simulation: Simulation) -> int:
    """Of the region's first byte."""
    return min(simulation.lowered.addresses) % LINE_BYTES


def is_assumed(simulation: Simulation) -> bool:
    return _known_modulo(simulation) < LINE_BYTES


def _known_modulo(simulation: Simulation) -> int:
    is_given = simulation.options.align is not None
    return LINE_BYTES if is_given else min(simulation.region.statements[0].alignment, LINE_BYTES)


def cycles_by_offset(simulation: Simulation, allowed: range) -> dict[int, float]:
    """For those of the allowed offsets that tell something. Each distinct way to feed the region is simulated once."""
    offsets = _telling_offsets(simulation, allowed)
    own = simulation.cycles_per_iteration
    if not offsets:
        return {allowed.start: own}
    seen = {_feeding(simulation, simulation.lowered): own}
    found = {}
    requests = [LoweringRequest(simulation.region, offset) for offset in offsets]
    for offset, lowered in zip(offsets, lower_regions(simulation.machine, requests), strict=True):
        assert isinstance(lowered, Lowered)
        if (key := _feeding(simulation, lowered)) not in seen:
            program = simulation.under(align=offset).lowered.packed if simulation.data else lowered.packed
            rough = run_to_steady_state(simulation.core, program, windows=ROUGH_WINDOWS).cycles_per_iteration
            is_alike = abs(rough - own) < NOTABLE_CHANGE / 2 * own
            seen[key] = own if is_alike else typical_run(simulation.core, program).cycles_per_iteration
        found[offset] = seen[key]
    return found


def _feeding(simulation: Simulation, lowered: Lowered) -> Hashable:
    """It is equal for offsets whose runs would be."""
    front_end, feed = simulation.machine.parameters.front_end, feed_of(lowered.packed)
    is_predecoded = front_end.predecode_width and lowered.fed_by in (FeedSource.DECODERS, FeedSource.MIXED)
    block = math.gcd(front_end.predecode_bytes, feed.stride_bytes)
    return feed, part_of(lowered.packed, "fetches"), lowered.addresses[0] % block if is_predecoded else None


def _telling_offsets(simulation: Simulation, allowed: range) -> list[int]:
    """Evenly spread ones, and those that put a branch across the end of a window."""
    front_end, addresses = simulation.machine.parameters.front_end, simulation.lowered.addresses
    minds = front_end.enabled and (front_end.predecode_width or front_end.small_loop_bytes)
    if not minds or len(addresses) > _LONGEST_REGION:
        return []
    if _slowest_front_end(simulation) <= simulation.cycles_per_iteration:
        return []
    if simulation.region.fed_as == "unrolled":
        return [offset for offset in allowed if offset < max(front_end.predecode_bytes, allowed.start + 1)]
    spacing = _SPACING if len(addresses) <= _SHORT_REGION else 4 * _SPACING
    offsets = set(allowed[:: max(spacing // allowed.step, 1)])
    start = min(addresses)
    places = zip(simulation.region.statements, addresses, strict=True)
    ends = [address + each.length - start for each, address in places if each.instruction.flow != Flow.NEXT]
    for end in ends[-_BRANCHES:]:
        for boundary in (0, front_end.cache_window_bytes):
            first = (boundary + 1 - end) % LINE_BYTES
            offsets.add((first + (allowed.start - first) % allowed.step) % LINE_BYTES)
    return sorted(offsets)


def _slowest_front_end(simulation: Simulation) -> float:
    """Cycles per iteration that no alignment exceeds: all through the decoders, with a broken group at every turn."""
    front_end, fetches = simulation.machine.parameters.front_end, simulation.lowered.fetches
    if any(fetch.decoder == MICROCODE for fetch in fetches):
        return math.inf
    blocks = sum(fetch.length for fetch in fetches) / front_end.predecode_bytes + len(simulation.region.taken)
    predecode = blocks + len(fetches) / (front_end.predecode_width or 1) + sum(fetch.prefix_stall for fetch in fetches)
    breaks = sum(fetch.decoder != ANY_DECODER or fetch.ends_decode for fetch in fetches)
    return max(predecode, len(fetches) / front_end.decoders + breaks, front_end.taken_interval) + 1


def alignment_warning(simulation: Simulation) -> str | None:
    if not is_assumed(simulation):
        return None
    offset, step, own = offset_in_line(simulation), _known_modulo(simulation), simulation.cycles_per_iteration
    found = cycles_by_offset(simulation, range(offset % step, LINE_BYTES, step)) | {offset: own}
    other, cycles = max(found.items(), key=lambda item: abs(item[1] - own))
    if abs(cycles - own) <= NOTABLE_CHANGE * own:
        return None
    return (
        f"the figure depends on the code's address: it assumes a start {offset} bytes into a 64-byte line, "
        f"and would be {cycles:.2f} cycles at {other} (--align {other})"
    )
