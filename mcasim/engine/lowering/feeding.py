"""Decides which path of the front end feeds each instruction: decoders, uop cache or loop buffer."""

from ..jit import called, compiled, copy_rows, reserve
from ..layout import LINE_BYTES, MICROCODE
from ..tracking.rows import HAS_WIDE_CONSTANTS, IS_BRANCH, IS_CALL_OR_RETURN, LEAVES_LOOP_BUFFER
from ..tracking.symbols import LINE, WINDOW, clear_table, entry_of, mixed
from .rows import (
    CACHE,
    CROWDED,
    DECODERS,
    FITS,
    IDEAL,
    JUMP_AT_BOUNDARY,
    LOOP_BUFFER,
    MIXED,
    NO_CACHE,
    STARTS_SPAN,
    TOO_LARGE,
    WINDOWS,
    Lowering,
)


@called
def plan_feeding(job: Lowering) -> bool:
    """Code in several spans goes over the same addresses in several ways, which a loop buffer cannot replay."""
    region, feed, count = job.regions[job.series.done], job.feed, job.tracked.steps
    if not reserve(job, job.fetches, count, 0):
        return False
    _take_fetches(job)
    feed.front_end, feed.stride_bytes, feed.replay_iterations = job.front_end.enabled, 0, 0
    job.summary.fed_by = DECODERS if feed.front_end else IDEAL
    if feed.front_end and region.is_unrolled:
        feed.stride_bytes = job.starts[count - 1] + job.fetches[count - 1].length - job.starts[0]
    first = 0
    for end in range(1, count + 1 if feed.front_end and not region.is_unrolled else 0):
        if end == count or job.plans[end].place & STARTS_SPAN:
            if not clear_table(job, 2 * (end - first)):
                return False
            path, reason = _feed_span(job, first, end, end - first == count and not region.is_open)
            if end - first > job.working.longest_span:
                job.working.longest_span, job.summary.fed_by, job.summary.uncached = end - first, path, reason
            first = end
    # Unless a jump leads to a block of a trace, it shares the line before it.
    if region.is_open and job.fetches[0].starts_line == 1 and job.starts[0] % job.front_end.cache_window_bytes:
        job.fetches[0].starts_line = 0
    return True


@compiled
def _take_fetches(job: Lowering) -> None:
    """As the decoders see them. A pair's slots come with its second half, which may have to wait as a branch."""
    job.extent.fetches = job.tracked.steps
    for position in range(job.tracked.steps):
        copy_rows(job, job.fetches, position, job.template_fetches, job.placements[position].template, 1)
        job.fetches[position].length = job.lengths[job.regions[job.series.done].first + position]
        if job.templates[job.placements[position].template].is_absorbed:
            first = job.fetches[position - 1]
            job.fetches[position].uops, first.uops, first.joined = first.uops, 0, job.front_end.pairs_share_decoder


@compiled
def _kind(job: Lowering, position: int) -> int:
    return job.shapes[job.steps[position].shape].kind


@compiled
def _feed_span(job: Lowering, first: int, end: int, may_replay: bool) -> tuple[int, int]:
    front_end = job.front_end
    _set_intervals(job, first, end)
    if front_end.cache == NO_CACHE:
        return DECODERS, FITS
    if _start_lines(job, first, end) * front_end.cache_line_uops > front_end.cache_uops:
        return DECODERS, TOO_LARGE
    has_misses = front_end.cache == WINDOWS and _find_uncacheable(job, first, end)
    if may_replay and not has_misses and _replays(job):
        return LOOP_BUFFER, FITS
    if front_end.cache_refetch_cycles:
        _find_pauses(job, first, end)
    is_cached, has_hits, reason = True, False, FITS
    for position in range(first, end):
        fetch, plan = job.fetches[position], job.plans[position]
        miss = job.table[_line_entry(job, _anchor(job, first, position))].number if has_misses else FITS
        is_cached, reason = is_cached and miss == FITS, reason or miss
        if is_cached:
            fetch.cached, fetch.starts_line, fetch.cache_pause = 1, plan.lines + plan.is_double, plan.pause
            fetch.microcode_stall, has_hits = front_end.microcode_switch_cached, True
        is_cached = is_cached or fetch.taken != 0  # after a miss, the decoders run until a branch is taken
    return CACHE if not has_misses else MIXED if has_hits else DECODERS, reason


@compiled
def _set_intervals(job: Lowering, first: int, end: int) -> None:
    front_end, lowest, highest = job.front_end, job.starts[first], job.starts[first]
    for position in range(first, end):
        lowest, highest = min(lowest, job.starts[position]), max(highest, job.starts[position])
    block = front_end.small_loop_bytes
    is_small = block != 0 and lowest // block == (highest + job.fetches[end - 1].length - 1) // block
    interval = 1 if is_small else front_end.taken_interval
    for position in range(first, end):
        if job.fetches[position].taken:
            is_call = _kind(job, position) & IS_CALL_OR_RETURN
            job.fetches[position].taken_interval = max(interval, front_end.call_interval) if is_call else interval


@compiled
def _anchor(job: Lowering, first: int, position: int) -> int:
    """The address by which an instruction is filed. A fused pair is filed as one."""
    return job.starts[position - 1 if position > first and not job.fetches[position - 1].uops else position]


@compiled
def _start_lines(job: Lowering, first: int, end: int) -> int:
    """Returns how many there are."""
    front_end = job.front_end
    lines, room, window = 0, 0, -1
    for position in range(first, end):
        fetch = job.fetches[position]
        if position == first or job.fetches[position - 1].uops:  # and not the second of a fused pair
            needed = fetch.uops or job.fetches[position + 1].uops
            if fetch.decoder == MICROCODE:
                needed = front_end.cache_line_uops
            elif front_end.cache_refetch_cycles:
                needed = 1
            elif front_end.cache == WINDOWS and _kind(job, position) & HAS_WIDE_CONSTANTS:
                needed += 1
            previous, window = window, job.starts[position] // front_end.cache_window_bytes
            if needed > room or (front_end.cache == WINDOWS and window != previous):
                job.plans[position].lines, lines, room = 1, lines + 1, front_end.cache_line_uops
            room -= needed
        if fetch.taken:
            room = 0
    return lines


@compiled
def _find_pauses(job: Lowering, first: int, end: int) -> None:
    """The cycles until the next read, where a read serves only entries that start in one 64-byte line.

    The branch predictor names one such line a cycle, also one in which no entry starts. After a jump, it names two
    if the first has a single entry. Such an entry that runs on to a taken branch counts twice.
    """
    line = entries = spare = target = 0
    for position in range(first, end):
        fetch, own_line = job.fetches[position], job.starts[position] // LINE_BYTES
        if position == first or job.fetches[position - 1].taken:
            line, entries, spare, target = own_line, 0, 1, position
        if job.plans[position].lines:
            if own_line > line:
                job.plans[position - 1].pause = own_line - line - spare
                line, entries, spare = own_line, 0, 0
            elif entries and entries % job.front_end.cache_lines_per_cycle == 0:
                job.plans[position - 1].pause = job.front_end.cache_refetch_cycles
            entries += 1
            spare = spare if entries == 1 else 0
        further = (job.starts[position] + fetch.length - 1) // LINE_BYTES - line
        if fetch.taken and further:
            job.plans[position].pause = further + 1 - spare
            job.plans[target].is_double |= spare


@called
def _line_entry(job: Lowering, anchor: int) -> int:
    """In the table, of the code that is cached together or not at all."""
    size = LINE_BYTES if job.front_end.cache_whole_lines else job.front_end.cache_window_bytes
    return entry_of(job, mixed(LINE, anchor // size))


@compiled
def _find_uncacheable(job: Lowering, first: int, end: int) -> bool:
    """Leaves the reasons in the table. True if there are any."""
    size, has_misses = job.front_end.cache_window_bytes, False
    for position in range(first, end):
        anchor, reason = _anchor(job, first, position), FITS
        if job.plans[position].lines:
            window = job.table[entry_of(job, mixed(WINDOW, anchor // size))]
            window.number += 1
            reason = CROWDED if window.number > job.front_end.cache_window_lines else FITS
        is_jump = job.front_end.jcc_erratum and _kind(job, position) & IS_BRANCH
        if is_jump and anchor // size != (job.starts[position] + job.fetches[position].length) // size:
            reason = JUMP_AT_BOUNDARY
        if reason != FITS:
            line = job.table[_line_entry(job, anchor)]
            line.number, has_misses = max(line.number, reason), True
    return has_misses


@compiled
def _replays(job: Lowering) -> bool:
    """Whether the loop buffer does. It then sets the feed."""
    front_end = job.front_end
    if not front_end.loop_buffer or job.extent.slots > front_end.uop_queue:
        return False
    for position in range(job.tracked.steps):
        if job.fetches[position].decoder == MICROCODE or _kind(job, position) & LEAVES_LOOP_BUFFER:
            return False
    job.feed.front_end, job.feed.replay_iterations = 0, 1
    for index in range(front_end.loop_buffer_unrolling - 1, -1, -1):
        if job.extent.slots <= job.unrollings[index].slots:
            job.feed.replay_iterations = job.unrollings[index].copies
    return True
