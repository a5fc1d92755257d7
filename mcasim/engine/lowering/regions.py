"""Takes each region through all steps of lowering. It returns early for more room, or with questions."""

from ..jit import called, compiled, copy_rows, reserve
from ..layout import LINE_BYTES, Edge, Extent, Feed, Fetch, Slot, Uop
from ..tracking.steps import take_operands, take_steps
from ..tracking.track import track
from .feeding import plan_feeding
from .join import join
from .known import file_answers, template_of
from .memory import plan_memory
from .renaming import close_ports, find_pairs, plan_folding, plan_stack_syncs
from .rows import CAN_FOLD, IN_CONTEXT, IS_GUESS, LAST_OF_RUN, PLAIN, Carrier, Entry, LastWriter, Lowering, Placement

_HEAD, _FETCH, _SLOT, _UOP, _EDGE = (
    len(Feed._fields + Extent._fields),
    *(len(each._fields) for each in (Fetch, Slot, Uop, Edge)),
)
_PLACEMENT, _CARRIER, _ENTRY, _EXIT = (len(each._fields) for each in (Placement, Carrier, Entry, LastWriter))


@called
def lower(job: Lowering) -> None:
    series = job.series
    series.questions = 0
    if not series.regions:
        if take_steps(job, 0, job.tracked.steps):
            take_operands(job, 0, 0, 0)
            track(job)
    elif file_answers(job) and reserve(job, job.summaries, series.regions, 0):
        while (
            series.done < series.regions
            and _prepare(job)
            and _plan(job)
            and join(job)
            and plan_feeding(job)
            and _hand_over(job)
        ):
            series.done += 1


@compiled
def _prepare(job: Lowering) -> bool:
    region = job.regions[job.series.done]
    count = region.steps
    has_room = reserve(job, job.plans, 0, count) & reserve(job, job.starts, count, 0)
    has_room &= reserve(job, job.placements, count, 0) & reserve(job, job.questions, count, 0)
    if not (has_room and take_steps(job, region.first, count)):
        return False
    reserve(job, job.summary, 0, 1)
    job.working.has_runs = job.working.longest_span = 0
    if region.first_operands >= 0:
        take_operands(job, region.first_operands, region.first_access, region.first_sum)
    for index in range(region.first_note, region.end_note):
        note = job.notes[index]
        job.plans[note.position].context |= note.context
        job.plans[note.position].place |= note.place
        job.working.has_runs |= note.place & LAST_OF_RUN
    for position in range(1, count):
        job.plans[position].run = job.plans[position - 1].run + (job.plans[position - 1].place & LAST_OF_RUN != 0)
    _place(job)
    return True


@compiled
def _place(job: Lowering) -> None:
    """Each part of a callee is moved by whole cache lines to a place of its own after the caller.

    Otherwise a function that is called twice, or one from another section, would seem to crowd the uop cache's windows.
    """
    region = job.regions[job.series.done]
    end = position = 0
    for at in range(region.steps):
        if not job.call_depths[region.first + at]:
            end = max(end, job.steps[at].address + job.lengths[region.first + at])
    lowest = end
    while position < region.steps:
        first, depth, least = position, job.call_depths[region.first + position], job.steps[position].address
        while position < region.steps and job.call_depths[region.first + position] == depth:
            least = min(least, job.steps[position].address)
            position += 1
        shift = (end // LINE_BYTES + 2 - least // LINE_BYTES) * LINE_BYTES if depth else 0
        lowest = min(lowest, least + shift)
        for at in range(first, position):
            job.starts[at] = job.steps[at].address + shift
            end = max(end, job.starts[at])
    start = lowest - (lowest if region.offset < 0 else region.offset) % LINE_BYTES
    for at in range(0 if region.is_open else region.steps):
        job.starts[at] -= start


@compiled
def _plan(job: Lowering) -> bool:
    """Finds each instruction's context, and so its template."""
    region = job.regions[job.series.done]
    for position in range(region.steps):
        job.plans[position].plain = template_of(job, job.steps[position].shape, PLAIN, position, 0)
    if job.series.questions:
        return False
    kinds = 0
    for position in range(region.steps):
        job.plans[position].kind = job.templates[job.plans[position].plain].kind
        kinds |= job.plans[position].kind
    find_pairs(job)
    if job.series.questions or (region.first_operands >= 0 and not plan_memory(job)):
        return False
    if kinds & CAN_FOLD:
        plan_folding(job)
    close_ports(job)
    plan_stack_syncs(job)
    for position in range(region.steps):
        plan, placement = job.plans[position], job.placements[position]
        placement.shape = job.renamed_shapes[region.first + position]
        is_plain = not plan.context and placement.shape == job.steps[position].shape
        placement.template = (
            plan.plain if is_plain else template_of(job, placement.shape, IN_CONTEXT, position, plan.context)
        )
        job.summary.guesses += placement.template >= 0 and job.templates[placement.template].kind & IS_GUESS != 0
    return not job.series.questions


@compiled
def _hand_over(job: Lowering) -> bool:
    series, extent, summary = job.series, job.extent, job.summary
    words = _HEAD + (_FETCH + 1) * extent.fetches + _SLOT * extent.slots + _UOP * extent.uops + _EDGE * extent.edges
    details = _PLACEMENT * extent.fetches + _CARRIER * extent.edges + _EDGE * summary.handovers
    details += _ENTRY * summary.entries + _EXIT * summary.exits
    if not reserve(job, job.programs, series.program_words + words, 0) & reserve(
        job, job.details, series.detail_words + details, 0
    ):
        return False
    at = copy_rows(job, job.programs, series.program_words, job.feed, 0, 1)
    at = copy_rows(job, job.programs, at, extent, 0, 1)
    at = copy_rows(job, job.programs, at, job.fetches, 0, extent.fetches)
    at = copy_rows(job, job.programs, at, job.starts, 0, extent.fetches)
    at = copy_rows(job, job.programs, at, job.slots, 0, extent.slots)
    at = copy_rows(job, job.programs, at, job.uops, 0, extent.uops)
    summary.program_end = series.program_words = copy_rows(job, job.programs, at, job.edges, 0, extent.edges)
    at = copy_rows(job, job.details, series.detail_words, job.placements, 0, extent.fetches)
    at = copy_rows(job, job.details, at, job.carriers, 0, extent.edges)
    at = copy_rows(job, job.details, at, job.handovers, 0, summary.handovers)
    at = copy_rows(job, job.details, at, job.entries, 0, summary.entries)
    summary.detail_end = series.detail_words = copy_rows(job, job.details, at, job.exits, 0, summary.exits)
    copy_rows(job, job.summaries, series.done, summary, 0, 1)
    return True
