"""Notes when each line and page was last used, which gives the distance of its next use in a stack of LRU order."""

from ..jit import called, compiled
from .rows import (
    AGE_BITS,
    AGE_FRACTION_BITS,
    AGE_STEPS,
    COARSE_BITS,
    COARSE_STEPS,
    DIRECTORY_BITS,
    FILTER_LINES,
    FINE_SEGMENTS,
    IN_FULL,
    LINE_BITS,
    MOST_REGIONS,
    NEVER_USED,
    PAGE_BITS,
    REGION_BITS,
    REGION_LINES,
    REGION_WORDS,
    RecordingJob,
)

_SEGMENT_BITS = 22
_SCATTER = 0x9E3779B1
_LINES, _PAGES = range(2)
_UNTRACKED = -1


@compiled
def touch(job: RecordingJob, address: int, segment: int) -> int:
    """Returns the ages of its line and its page, in a segment that is logged in full."""
    return touch_anew(job, address) if is_new_line(job, address, segment) else 0


@compiled
def is_new_line(job: RecordingJob, address: int, segment: int) -> bool:
    """To this segment, as far as a small filter knows."""
    line = address >> LINE_BITS
    entry = (line << _SEGMENT_BITS) | (segment & ((1 << _SEGMENT_BITS) - 1))
    if job.filter[line & (FILTER_LINES - 1)] == entry:
        return False
    job.filter[line & (FILTER_LINES - 1)] = entry
    return True


@called
def touch_anew(job: RecordingJob, address: int) -> int:
    start, offset = _region(job, (address >> REGION_BITS) + 1), address & ((1 << REGION_BITS) - 1)
    if start == _UNTRACKED:
        return (_renew(job, _LINES, _UNTRACKED) << AGE_BITS) | _renew(job, _PAGES, _UNTRACKED)
    line_age = _renew(job, _LINES, start + (offset >> LINE_BITS))
    return (line_age << AGE_BITS) | _renew(job, _PAGES, start + REGION_LINES + (offset >> PAGE_BITS))


@compiled
def _region(job: RecordingJob, key: int) -> int:
    place = (key * _SCATTER) >> DIRECTORY_BITS
    while True:
        region = job.directory[place & ((1 << DIRECTORY_BITS) - 1)]
        if region.key == key:
            return region.start
        if not region.key:
            if job.state.regions == MOST_REGIONS:
                return _UNTRACKED
            region.key, region.start = key, job.state.regions * REGION_WORDS
            job.state.regions += 1
            return region.start
        place += 1


@compiled
def _renew(job: RecordingJob, kind: int, place: int) -> int:
    state, then = job.state, 0
    if place != _UNTRACKED:
        then = job.last_used[place]
        if then == state.segment:
            return 0
        job.last_used[place] = state.segment
    steps = kind * AGE_STEPS
    fine, coarse = steps + (then & (FINE_SEGMENTS - 1)), steps + _coarse_step(then)
    is_recent = then != 0 and state.segment - then < FINE_SEGMENTS
    is_known = then != 0 and (state.segment >> COARSE_BITS) - (then >> COARSE_BITS) < COARSE_STEPS
    age = 0
    if state.logging == IN_FULL:
        if not state.has_distances:
            _add_up(job)
        if is_known:
            age = _as_age(job.distances[fine if is_recent else coarse])
        else:
            age = NEVER_USED - (then != 0 or place == _UNTRACKED)
    job.used_in[fine] -= is_recent
    job.used_in[coarse] -= is_known
    job.used_in[steps + (state.segment & (FINE_SEGMENTS - 1))] += 1
    job.used_in[steps + _coarse_step(state.segment)] += 1
    return age


@compiled
def _coarse_step(segment: int) -> int:
    return FINE_SEGMENTS + ((segment >> COARSE_BITS) & (COARSE_STEPS - 1))


@compiled
def start_ages(job: RecordingJob) -> None:
    """For a new segment, whose steps take the places of the oldest."""
    state = job.state
    state.has_distances = 0
    for steps in range(0, 2 * AGE_STEPS, AGE_STEPS):
        job.used_in[steps + state.segment % FINE_SEGMENTS] = 0
        if state.segment % (1 << COARSE_BITS) == 0:
            job.used_in[steps + _coarse_step(state.segment)] = 0


@called
def _add_up(job: RecordingJob) -> None:
    now = job.state.segment
    job.state.has_distances = 1
    for steps in range(0, 2 * AGE_STEPS, AGE_STEPS):
        total = 0
        for segment in range(now, max(now - FINE_SEGMENTS, 0), -1):
            total += job.used_in[steps + segment % FINE_SEGMENTS]
            job.distances[steps + segment % FINE_SEGMENTS] = total
        total = 0
        for back in range(min((now >> COARSE_BITS) + 1, COARSE_STEPS)):
            step = steps + _coarse_step(now - (back << COARSE_BITS))
            total += job.used_in[step]
            job.distances[step] = total


@compiled
def _as_age(distance: int) -> int:
    exponent = 0
    while distance >> exponent >= 2 << AGE_FRACTION_BITS:
        exponent += 1
    return min(max((exponent << AGE_FRACTION_BITS) + (distance >> exponent), 1), NEVER_USED - 1)


@compiled
def distance_of(age: int) -> int:
    """The middle of the range that has this age."""
    exponent = max((age >> AGE_FRACTION_BITS) - 1, 0)
    return ((age - (exponent << AGE_FRACTION_BITS)) << exponent) + ((1 << exponent) >> 1)
