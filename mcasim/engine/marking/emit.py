"""Writes marks in the order of their uops, with those for the registers that a block reads in between."""

from ..jit import called, compiled
from ..layout import AFTER
from ..lowering.join import bypass
from ..lowering.rows import NO_DOMAIN
from .rows import Marking


@compiled
def add_mark(job: Marking, uop: int, kind: int, source: int, amount: int, earlier: int) -> int:
    """For a uop of the present block. Returns the mark's number."""
    progress = job.progress
    mark = job.marks[progress.marks]
    mark.uop, mark.kind = progress.uop + uop - progress.first_uop, kind
    mark.source, mark.amount, mark.earlier = source, amount, earlier
    progress.marks += 1
    return progress.first_mark + progress.marks - 1


@compiled
def may_be_in_flight(job: Marking, uop: int) -> bool:
    return uop >= max(job.progress.first_uop, job.progress.uop - job.settings.window_uops)


@called
def mark_inputs(job: Marking, end_uop: int) -> None:
    """Those of the uops before this one that have none yet."""
    progress = job.progress
    while progress.entry < progress.end_entry and job.entries[progress.entry].uop < end_uop:
        entry = job.entries[progress.entry]
        progress.entry += 1
        writer = job.writers[entry.register]
        if may_be_in_flight(job, writer.uop):
            eighths = entry.eighths + writer.eighths
            if entry.domain != NO_DOMAIN:
                eighths += bypass(job.bypasses, job.request.bypasses, writer.domain, entry.domain, entry.late_eighths)
            add_mark(job, entry.uop, AFTER, writer.uop - progress.first_uop, max(eighths, 0), 0)


@called
def add_transfer(job: Marking, uop: int, kind: int, route: int, lines: int, earlier: int) -> int:
    """Returns the mark's number, or 0 if the segment only warms or the instruction has no uop for it."""
    if uop < 0 or not job.state.is_emitting:
        return 0
    mark_inputs(job, uop + 1)
    return add_mark(job, uop, kind, route, lines, earlier)
