"""The front end may feed a loop faster at another address."""

from collections.abc import Iterator

from ...read.program import LINE_BYTES, Region
from ..limits.alignment import cycles_by_offset
from ..simulation import Simulation
from .finding import TOLERANCE, Advice
from .language import UNKNOWN, language_of

_LONGEST_REGION = 500  # instructions; beyond this, one address is as good as another
_STEP = 8


def advise(simulation: Simulation) -> Iterator[Advice]:
    region, steady = simulation.region, simulation.steady
    is_starved = steady.stalls["front_end"] or simulation.machine.parameters.fusion.line_boundary_prevents
    if region.mode != "loop" or len(region.statements) > _LONGEST_REGION or not is_starved:
        return
    if simulation.dispatch_bound >= simulation.cycles_per_iteration and not _could_fuse_more(simulation):
        return
    by_offset = cycles_by_offset(simulation, range(0, LINE_BYTES, _STEP))
    language = language_of(region)
    good_enough = min(by_offset.values()) * (1 + TOLERANCE)
    # A compiler's flags can ask only for the start of a line.
    best = next(offset for offset, cycles in by_offset.items() if cycles <= good_enough) if language == UNKNOWN else 0
    remedy = _in_assembly(best) if language == UNKNOWN else _by_flags(region, language)
    if remedy is None:
        return
    reason = simulation.lowered.why_uncached
    title = f"Start the loop {best} bytes into a 64-byte line" if best else "Align the loop to 64 bytes"
    text = f"The loop starts {min(simulation.program.addresses) % LINE_BYTES} bytes into a 64-byte line"
    text += f", where {reason or 'the core fetches it slowly'}. {remedy}"
    if simulation.options.align is None and region.statements[0].alignment < LINE_BYTES:
        text += " The input does not fix the address, so the linker may give you either figure."
    yield Advice("alignment", title, text, by_offset[best])


def _in_assembly(offset: int) -> str:
    if offset:
        return f"Put `.p2align 6` and {offset} bytes of padding before it."
    return "Put `.p2align 6` before it, or have its compiler align loops to 64 bytes."


def _by_flags(region: Region, language: str) -> str | None:
    """None where no flag does it. Of a loop that is entered in its middle, only gcc aligns the top."""
    family = region.origin.family if region.origin else None
    if language in ("C", "C++") and _is_entered_at_the_top(region):
        return "Compile with -falign-loops=64."
    if language in ("C", "C++") and family != "clang":
        return f"Compile with {'' if family else 'gcc and '}-falign-loops=64 -falign-jumps=64."
    if language == "Rust" and _is_entered_at_the_top(region):
        return "Compile with -Cllvm-args=-align-loops=64."
    return None


def _is_entered_at_the_top(region: Region) -> bool:
    """By running into it, and not by a jump."""
    if not region.place or not region.place.lead_in:
        return True
    last, top = region.place.lead_in[-1], region.statements[0].address
    jumps_in = any(each.address == last.target for each in region.statements)
    return not jumps_in and last.address < top


def _could_fuse_more(simulation: Simulation) -> bool:
    """A jump that starts a line may be kept from fusing with its compare."""
    return any(address % LINE_BYTES == 0 for address in simulation.program.addresses[1:])
