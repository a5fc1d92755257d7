"""Goes through a chunk of a thread's records. This runs for every block of a program, so the usual path is short."""

from ..jit import called, compiled, wrapped
from .ages import is_new_line, start_ages, touch, touch_anew
from .rows import (
    ACCESS_LOG,
    ADDRESS_MASK,
    ADDRESS_SHIFT,
    BLOCK_LOG,
    BLOCKS_ONLY,
    CALL,
    COUNTED_BIT,
    EDGE_BITS,
    FRAMES,
    ID_SHIFT,
    IN_FULL,
    INDIRECT_CALL,
    INDIRECT_JUMP,
    LINE_BITS,
    NOTED,
    RETURN,
    SEGMENT_ACCESSES,
    SEGMENT_WORK,
    SEGMENTS_KEPT,
    UNLOGGED,
    RecordingJob,
)

_HOT_EXECUTIONS = 128  # in one segment
_RARE_SHARE_BITS = 14  # a block with less of the run so far than one in two to this power gets no sample of its own
_OTHER_STACK_BYTES = 1 << 23  # a stack pointer so far above a frame is on another stack, such as a signal handler's
_PROBES = 16
_GOLDEN = 0x1E3779B97F4A7C15


@called
def record(job: RecordingJob) -> None:
    """Stops early after a segment that is to be kept."""
    state = job.state
    if state.has_stopped:  # and Python has chosen the next one
        _choose_logging(job)
    state.has_stopped = 0
    while state.position < job.request.words and not state.has_stopped:
        if state.left <= 0:
            _next_segment(job, job.words[state.position])
        elif state.logging != IN_FULL and state.is_inside and not job.blocks[job.words[state.position]].is_slow:
            _count_blocks(job)
        else:
            _run_blocks(job)
    if job.request.is_last and state.counted and not state.has_stopped:
        _next_segment(job, max(state.previous - 1, 0))


@called
def _count_blocks(job: RecordingJob) -> None:
    """Most of a run needs no ages, and comes through here. So that it calls nothing, new lines are noted for later."""
    state, words, blocks, counts, accesses = job.state, job.words, job.blocks, job.counts, job.accesses
    at, left, previous, segment = state.position, state.left, state.previous, state.segment
    end, is_logged, lines, new_blocks = job.request.words, state.logging != UNLOGGED, 0, 0
    while at < end and left > 0 and lines < NOTED and new_blocks < NOTED:
        number = words[at]
        block, count = blocks[number], counts[number]
        if block.is_slow:
            break
        _leave(job, previous, number)
        if count.segment != segment:
            count.segment, count.before = segment, count.executions
            job.new_blocks[new_blocks] = number
            new_blocks += 1
        count.executions += 1
        if is_logged:
            _log_block(job, number << ID_SHIFT)
        for index in range(block.first_probe, block.end_probe):
            address = (words[at + accesses[index].word] + accesses[index].offset) & ADDRESS_MASK
            if is_new_line(job, address, segment):
                job.new_lines[lines] = address
                lines += 1
        previous, left = number + 1, left - block.instructions
        if block.exit >= CALL:
            _follow_stack(job, number, words[at + block.stack_word] + block.stack_offset)
            end = end if state.is_inside else 0
        at += block.words
    state.counted += state.left - left
    state.position, state.left, state.previous = at, left, previous
    for index in range(new_blocks):
        number = job.new_blocks[index]
        _touch_code(job, number)
        for fixed in range(blocks[number].end_access, blocks[number].first_probe):
            touch(job, (number + accesses[fixed].offset) & ADDRESS_MASK, segment)
    for index in range(lines):
        touch_anew(job, job.new_lines[index])


@compiled
def _leave(job: RecordingJob, previous: int, number: int) -> None:
    if previous:
        before = job.blocks[previous - 1]
        job.counts[previous - 1].taken += job.blocks[number].address != before.end
        if before.exit == INDIRECT_JUMP or before.exit == INDIRECT_CALL:
            _count_edge(job, (previous << 32) | number)


@called
def _run_blocks(job: RecordingJob) -> None:
    """To the end of a segment that is logged in full; otherwise only while `_count_blocks` cannot go on."""
    state = job.state
    at, left, previous, segment = state.position, state.left, state.previous, state.segment
    end, is_logged, is_full, outside = job.request.words, state.logging != UNLOGGED, state.logging == IN_FULL, 0
    while at < end and left > 0:
        number = job.words[at]
        block, count = job.blocks[number], job.counts[number]
        _leave(job, previous, number)
        if block.enters and not state.is_inside:
            state.is_inside, state.leaves_at = 1, state.depth
        is_inside, work, ages = state.is_inside, block.instructions, 0
        if count.segment != segment:
            count.segment, count.before = segment, count.executions
            ages = _touch_code(job, number)
        count.executions += is_inside
        if is_logged:
            _log_block(job, (number << ID_SHIFT) | (is_inside << COUNTED_BIT) | ages)
        for index in range(block.first_access, block.end_access):
            access = job.accesses[index]
            address = (job.words[at + access.word] + access.offset) & ADDRESS_MASK
            if access.count_word:
                lines = _string(job, address, job.words[at + access.count_word], access.size)
                count.lines += lines * is_inside
                work += lines
            else:
                ages = touch(job, address, segment)
                if is_full:
                    _log_access(job, (address << ADDRESS_SHIFT) | ages)
        previous = (number + 1) * is_inside
        left -= work
        outside += work * (1 - is_inside)
        if block.exit >= CALL:
            _follow_stack(job, number, job.words[at + block.stack_word] + block.stack_offset)
        at += block.words
        end = end if is_full or not state.is_inside else 0
        if is_full and state.accesses_logged - state.first_access > SEGMENT_ACCESSES:
            outside, left = outside + left, 0
    state.counted += state.left - left - outside
    state.position, state.left, state.previous = at, left, previous


@called
def _touch_code(job: RecordingJob, number: int) -> int:
    """The first time in a segment. Returns the ages of its oldest line."""
    block, segment = job.blocks[number], job.state.segment
    ages = touch(job, block.address & ADDRESS_MASK, segment)
    for line in range((block.address >> LINE_BITS) + 1, ((block.end - 1) >> LINE_BITS) + 1):
        ages = max(ages, touch(job, (line << LINE_BITS) & ADDRESS_MASK, segment))
    return ages


@compiled
def _log_block(job: RecordingJob, word: int) -> None:
    job.block_log[job.state.blocks_logged & (BLOCK_LOG - 1)] = word
    job.state.blocks_logged += 1


@compiled
def _log_access(job: RecordingJob, word: int) -> None:
    job.access_log[job.state.accesses_logged & (ACCESS_LOG - 1)] = word
    job.state.accesses_logged += 1


@called
def _string(job: RecordingJob, address: int, elements: int, size: int) -> int:
    """Returns its lines. The one in the middle stands for the ages of all."""
    first = address >> LINE_BITS
    lines = ((address + elements * size - 1) >> LINE_BITS) + 1 - first if elements > 0 else 0
    ages = 0
    for line in range(first, first + lines):
        own = touch(job, (line << LINE_BITS) & ADDRESS_MASK, job.state.segment)
        ages = own if line == first + lines // 2 else ages
    if job.state.logging == IN_FULL:
        _log_access(job, (address << ADDRESS_SHIFT) | ages)
        _log_access(job, elements)
    return lines


@compiled
def _follow_stack(job: RecordingJob, number: int, pointer: int) -> None:
    """Frames at or below the caller's stack pointer are gone, whether by this return, a longjmp or an exception."""
    state, is_return = job.state, job.blocks[number].exit == RETURN
    while state.depth > 0 and 0 <= pointer - job.frames[(state.depth - 1) & (FRAMES - 1)].pointer < _OTHER_STACK_BYTES:
        state.depth -= 1
        if is_return and pointer == job.frames[state.depth & (FRAMES - 1)].pointer:
            break
    if state.depth < state.leaves_at:
        state.is_inside = 0
    if not is_return:
        frame = job.frames[state.depth & (FRAMES - 1)]
        frame.pointer, frame.call = pointer, number
        state.depth += 1


@compiled
def _count_edge(job: RecordingJob, key: int) -> None:
    """An edge for which the table has no room is not counted. Only the shape of loops rests on these."""
    start = wrapped(key * _GOLDEN) >> (64 - EDGE_BITS)
    for place in range(start, start + _PROBES):
        edge = job.edges[place & ((1 << EDGE_BITS) - 1)]
        if edge.key == key or not edge.key:
            edge.key = key
            edge.count += 1
            return


@called
def _next_segment(job: RecordingJob, following: int) -> None:
    state, request = job.state, job.request
    if state.logging != UNLOGGED:
        _log_block(job, following << ID_SHIFT)
    ended = job.segments[state.segment % SEGMENTS_KEPT]
    ended.end_block, ended.end_access, ended.logging = state.blocks_logged, state.accesses_logged, state.logging
    state.has_counted = state.counted > 0
    is_whole = state.counted > 0 and state.logging == IN_FULL
    state.is_chosen = is_whole and state.number == request.chosen
    state.is_wanted = is_whole and state.wanted_in == 1
    state.has_stopped = state.is_chosen or state.is_wanted or (request.logs_all and state.segment > 0)
    state.number += state.counted > 0
    state.total += state.counted
    state.wanted_in = max(state.wanted_in - 1, 0)
    if not state.wanted_in and _is_newly_hot(job, following):
        job.counts[following].is_sampled = 1
        state.wanted_in = 2
    state.segment += 1
    state.left, state.counted, state.first_access = SEGMENT_WORK, 0, state.accesses_logged
    start_ages(job)
    _choose_logging(job)


@compiled
def _is_newly_hot(job: RecordingJob, number: int) -> bool:
    """Whether the block at a segment's end is in a tight loop that has no sample of its own, but may matter."""
    count = job.counts[number]
    is_hot = count.segment == job.state.segment and count.executions - count.before >= _HOT_EXECUTIONS
    return is_hot and not count.is_sampled and count.executions >= job.state.total >> _RARE_SHARE_BITS


@called
def _choose_logging(job: RecordingJob) -> None:
    """Outside the function, any segment may be the last before it."""
    state, request = job.state, job.request
    ahead = request.chosen - state.number
    if request.logs_all or state.wanted_in or not state.is_inside or ahead <= request.full_warm_up:
        state.logging = IN_FULL
    else:
        state.logging = BLOCKS_ONLY if ahead <= request.warm_up else UNLOGGED
