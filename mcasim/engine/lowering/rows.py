"""What lowering is given and gives. Python makes each template once, when a region first lacks it."""

from typing import Annotated, NamedTuple

from .. import layout
from ..sections import Rows
from ..tracking.rows import REGISTERS, Tracking

# Domains that joining itself knows. The model's own are numbered after them.
NO_DOMAIN, LOADED, INHERITED = range(3)
# The roles of edges that stand for no register. Those of operands are numbered after them.
INNER, FORWARDED, FAILED_FORWARD, RENAMED, SAME_WORD = range(5)

# An instruction's context is what its neighbours change about it, as bits and fields of one word.
TAKEN, IS_FORWARDED, IS_RENAMED, RENAMED_LOAD, FAILED_LOAD, NARROW_STORE, PAIRED_STORE, CLOSED, DELAYED = (
    1 << n for n in range(9)
)
FIELD_MASK = (1 << 16) - 1
PAIR_SHIFT, LATENCY_SHIFT, FOLDED_SHIFT = 9, 25, 41  # its half of a pair, and a comment's latency, by number; eighths
# What a region says about a place in it, beside the context.
STAYS_APART, STARTS_SPAN, LAST_OF_RUN = (1 << n for n in range(3))  # the first: from the instruction before
MERGE_SHIFT = 3  # one more than the register whose high byte is merged before it
# The first templates are those of inserted uops: the stack engine's, then the merge of each high byte.
STACK_SYNC = 0
# What a template may have to do with its neighbours.
CAN_FOLLOW, STORES, CAN_RENAME, CAN_FOLD, IS_DELAYED, IS_ELIMINATED, IS_ORDERED, IS_GUESS = (1 << n for n in range(8))

PLAIN, IN_CONTEXT, PAIR = range(3)  # what a region can lack: two kinds of template, and whether two instructions fuse
FINER = 1000
CACHES = ("none", "windows", "runs")
NO_CACHE, WINDOWS, RUNS = range(3)
IDEAL, DECODERS, CACHE, MIXED, LOOP_BUFFER = range(5)  # what feeds a region
FITS, TOO_LARGE, CROWDED, JUMP_AT_BOUNDARY = range(4)  # why the uop cache does not


class Rules(NamedTuple):
    """The model's keys of these names, with cycles in eighths."""

    reorder_buffer: int
    in_order: int
    closes_ports: int
    line_boundary_prevents: int
    stack_engine: int
    fold_overflow_cycles: int  # times `FINER`
    offset_delay_cycles: int
    bypasses: int  # rows
    forwarding: int
    forward_offsets: int
    forward_latency: int
    vector_forward_latency: int
    failed_forward_latency: int
    renaming: int
    renames_narrow: int
    renamed_offset_bytes: int
    renamed_latency: int
    store_pairing_bytes: int
    narrow_store_latency: int


class FrontEnd(NamedTuple):
    """The model's keys of these names."""

    enabled: int
    uop_queue: int
    pairs_share_decoder: int
    microcode_switch_cached: int
    cache: int
    cache_uops: int
    cache_line_uops: int
    cache_lines_per_cycle: int
    cache_refetch_cycles: int
    cache_window_bytes: int
    cache_window_lines: int
    cache_whole_lines: int
    jcc_erratum: int
    loop_buffer: int
    loop_buffer_unrolling: int  # rows
    taken_interval: int
    call_interval: int
    small_loop_bytes: int


class Unrolling(NamedTuple):
    slots: int
    copies: int


class Bypass(NamedTuple):
    source: int  # domains
    target: int
    eighths: int


class Template(NamedTuple):
    """Its rows in the sections of these names. Uops are numbered within it."""

    first_slot: int
    first_uop: int
    first_input: int
    first_output: int
    first_inner: int
    slots: int
    uops: int
    inputs: int
    outputs: int
    inner: int
    kind: int
    is_absorbed: int
    loaded: int  # the uop at which a forwarded value arrives
    store_address: int
    store_data: int


class Input(NamedTuple):
    register: int  # a place among the shape's registers, or the complement of one that the core brings in
    uop: int
    eighths: int
    domain: int
    late_eighths: int
    role: int


class Output(NamedTuple):
    register: int
    uop: int
    eighths: int
    domain: int
    is_early: int  # some consumers get it sooner, and so also through an eliminated move


class Inner(NamedTuple):
    producer: int
    consumer: int
    eighths: int


class Answer(NamedTuple):
    key: int
    number: int  # of a template, or of a pair; 0 if two instructions are none


class Question(NamedTuple):
    key: int
    kind: int
    position: int
    context: int


class RegionRow(NamedTuple):
    first: int  # its rows in the columns
    steps: int
    first_operands: int  # these three are -1 if no addresses need following
    first_access: int
    first_sum: int
    first_note: int
    end_note: int
    first_seen: int
    end_seen: int  # -1 unless it is an excerpt of a real run
    is_unrolled: int
    is_open: int  # a block of a trace: nothing is known of what runs before it
    offset: int  # of its start in a cache line; -1: where it is


class ContextNote(NamedTuple):
    position: int
    context: int
    place: int


class Seen(NamedTuple):
    """A store that a load met in a real run."""

    store: int
    load: int
    outcome: int


class LoweringProgress(NamedTuple):
    regions: int  # 0: only track `tracked`
    answers: int
    done: int = 0
    questions: int = 0
    program_words: int = 0
    detail_words: int = 0


class Summary(NamedTuple):
    """Of a region that has been lowered. Its details are its placements, carriers, handovers, entries and exits."""

    program_end: int
    detail_end: int
    width: int  # that its slots take
    is_carried: int  # some edge leads to a later iteration
    guesses: int  # instructions that the model has no figures for
    fed_by: int
    uncached: int
    memory_edges: int
    handovers: int
    entries: int
    exits: int


class Placement(NamedTuple):
    """Of an instruction."""

    template: int
    shape: int  # with the core's own names for registers
    first_uop: int  # after any that are inserted


class Carrier(NamedTuple):
    """What an edge stands for."""

    register: int
    role: int


class Entry(NamedTuple):
    """A uop of an open region that reads a register from before it."""

    register: int
    uop: int
    eighths: int
    domain: int
    late_eighths: int


class LastWriter(NamedTuple):
    """The last uop of an open region to write a register."""

    register: int
    uop: int
    eighths: int
    domain: int


class Plan:
    """For an instruction."""

    context: int
    place: int
    plain: int  # its template without a context
    kind: int  # that template's
    has_sync: int
    run: int  # the runs that have ended before it
    first_edge: int  # those into its uops
    end_edge: int
    lines: int  # of the uop cache, that it starts
    pause: int
    is_double: int


class MemoryEdge:
    """From a store to a load that reads it, or to the next store to the same word."""

    store: int  # positions
    receiver: int
    distance: int
    eighths: int
    role: int


class Register:
    # Its last writer.
    uop: int  # -1: none
    eighths: int
    domain: int
    is_early: int
    distance: int
    # All its writers.
    is_overwritten: int
    offset: int
    last_step: int
    has_offset: int
    latency: int  # one more than that of the last
    bit: int


class Working:
    filed: int  # answers
    known_mask: int
    has_runs: int
    longest_span: int


class Lowering(Tracking):
    # The core.
    rules: Rules
    front_end: FrontEnd
    unrollings: Rows[Unrolling]  # smallest first
    bypasses: Rows[Bypass]
    templates: Rows[Template]
    template_fetches: Rows[layout.Fetch]
    template_slots: Rows[layout.Slot]
    template_uops: Rows[layout.Uop]
    inputs: Rows[Input]
    outputs: Rows[Output]
    inner: Rows[Inner]
    answers: Rows[Answer]
    known: Rows[Answer]  # a hash table of them
    working: Working

    # The regions, and more columns.
    series: LoweringProgress
    regions: Rows[RegionRow]
    notes: Rows[ContextNote]
    seen: Rows[Seen]
    renamed_shapes: Rows[int]
    lengths: Rows[int]
    call_depths: Rows[int]

    # The results.
    questions: Rows[Question]
    summaries: Rows[Summary]
    programs: Rows[int]  # packed workloads
    details: Rows[int]

    # The present region.
    summary: Summary
    plans: Rows[Plan]
    memory_edges: Rows[MemoryEdge]
    writers: Annotated[Rows[Register], REGISTERS + 1]
    feed: layout.Feed
    extent: layout.Extent
    fetches: Rows[layout.Fetch]
    starts: Rows[int]  # the addresses of its instructions, from a cache line of its own
    slots: Rows[layout.Slot]
    uops: Rows[layout.Uop]
    edges: Rows[layout.Edge]
    placements: Rows[Placement]
    carriers: Rows[Carrier]
    handovers: Rows[layout.Edge]
    entries: Rows[Entry]
    exits: Rows[LastWriter]
