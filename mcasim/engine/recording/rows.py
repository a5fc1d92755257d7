"""What recording is given and keeps. Nothing here depends on a core.

A thread's run is cut into *segments* of about equal work. A logged segment has a word for each block that ran, then
one for the block after it; and, if it is logged in full, a word for each access. These words carry *ages*: how many
other lines, and pages, were used since this one last was. That tells any cache what it held before the segment.
"""

from typing import NamedTuple

from ..sections import Rows

SEGMENT_WORK = 8192  # instructions, and lines of string instructions
LINE_BITS, PAGE_BITS = 6, 12
LOWEST_ADDRESS = 4096  # a lane that is masked off has a lower one
FALLS, CONDITIONAL, JUMP, INDIRECT_JUMP, CALL, INDIRECT_CALL, RETURN = range(7)
UNLOGGED, BLOCKS_ONLY, IN_FULL = range(3)

# A block's word is its id, whether it counts, and the ages of its code. An access's is its address and its ages; a
# repeated one has a second word, with its number of elements.
AGE_BITS = 8
COUNTED_BIT = ADDRESS_SHIFT = 2 * AGE_BITS
ID_SHIFT = COUNTED_BIT + 1
ADDRESS_MASK = (1 << 47) - 1
NEVER_USED = (1 << AGE_BITS) - 1  # 0 is an age too: it was used earlier in this segment
AGE_FRACTION_BITS = 3  # an age is a small floating-point number

FILTER_LINES = 1 << 12
NOTED = 1024  # new lines, or blocks, that may wait for their ages to be renewed
REGION_BITS = 18
REGION_LINES = 1 << (REGION_BITS - LINE_BITS)
REGION_WORDS = REGION_LINES + (1 << (REGION_BITS - PAGE_BITS))
MOST_REGIONS = 1 << 14  # what lies in any further one counts as not used for very long
DIRECTORY_BITS = 16
FINE_SEGMENTS = 512  # for so many, the lines that were last used in each are counted; before that, in coarser steps
COARSE_BITS = 8
COARSE_STEPS = 1 << 14
AGE_STEPS = FINE_SEGMENTS + COARSE_STEPS
FRAMES = 1 << 12  # calls that the shadow stack holds; a deeper one takes the place of the oldest
EDGE_BITS = 17
SEGMENTS_KEPT = 128
BLOCK_LOG, ACCESS_LOG = 1 << 20, 1 << 18
SEGMENT_ACCESSES = ACCESS_LOG // 8  # so many end a segment early


class RecordingRequest(NamedTuple):
    words: int
    chosen: int  # the number of the next segment to sample
    full_warm_up: int  # segments before it to log in full
    warm_up: int  # and to log at all
    logs_all: int
    is_last: int  # the thread has ended


class Block(NamedTuple):
    address: int
    end: int
    instructions: int
    exit: int
    words: int
    first_access: int
    end_access: int
    stack_word: int
    stack_offset: int
    enters: int  # it starts the function that is to be counted
    # After its accesses come some that reach the same lines: those at fixed addresses, and then these.
    first_probe: int = 0
    end_probe: int = 0
    is_slow: int = 0  # it has a string instruction, or more than NOTED probes
    original: int = 0  # for marking: the first block with this code. Others differ only in the state of their vectors


class Access(NamedTuple):
    word: int
    offset: int
    count_word: int
    size: int


class RecordingState:
    position: int  # in the chunk
    segment: int  # from 1
    number: int  # of segments that have counted work
    left: int  # work until the segment ends
    counted: int  # work in it
    total: int  # in those before
    logging: int
    blocks_logged: int
    accesses_logged: int
    first_access: int
    has_distances: int
    regions: int
    previous: int  # the last block that counted and has not been left yet, plus 1
    is_inside: int
    leaves_at: int  # the depth of the stack below which the function has returned; -1: never
    depth: int
    wanted_in: int  # so many segments from now, one is to be kept for code that has begun to run hot
    has_stopped: int  # after a segment, for Python to keep it
    has_counted: int
    is_chosen: int
    is_wanted: int


class Count:
    executions: int
    taken: int
    lines: int  # of string instructions
    segment: int  # in which it last ran
    before: int  # its executions before that one
    is_sampled: int


class AgeRegion:
    key: int  # its address without the low bits, plus 1
    start: int  # in `last_used`


class Frame:
    pointer: int  # the caller's stack pointer
    call: int  # the block that ends in the call


class BranchTarget:
    """Of an indirect jump or call."""

    key: int
    count: int


class Segment:
    end_block: int
    end_access: int
    logging: int


class RecordingJob:
    request: RecordingRequest
    words: Rows[int]
    blocks: Rows[Block]
    accesses: Rows[Access]
    # The thread's own.
    counts: Rows[Count]
    state: RecordingState
    filter: Rows[int]  # lines that this segment has used, each with the segment
    new_lines: Rows[int]
    new_blocks: Rows[int]
    directory: Rows[AgeRegion]
    last_used: Rows[int]  # for each region, by line and then by page: a segment
    used_in: Rows[int]  # for lines, then for pages, by step of age: how many were last used then
    distances: Rows[int]  # the same, with all that were used later
    frames: Rows[Frame]
    edges: Rows[BranchTarget]
    segments: Rows[Segment]
    block_log: Rows[int]
    access_log: Rows[int]
