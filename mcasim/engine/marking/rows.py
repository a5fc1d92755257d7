"""What marking is given, keeps and gives."""

from typing import NamedTuple

from ..layout import Mark, Visit
from ..lowering.rows import Bypass, Entry, LastWriter
from ..recording.rows import Block
from ..sections import Rows

# The rows of `caches`. The levels beyond L1 follow, from the nearest.
DATA_TLB, CODE_TLB, SECOND_TLB, L1_CODE, L1_DATA, MERGED, OUTER = range(7)
DIRECTIONS, TARGETS = range(2)  # the rows of `predictors`
TABLES = 8  # of each predictor
HISTORY = 1024  # taken branches that are kept
MULTIPLIER = 0x2545F4914F6CDD1D  # of its hash
SEEN_BITS = 20
RECENT = 4096  # lines, and pages
STORES_KEPT = 512
PAGE_LINES = 64  # within which a load is compared with stores before its page is known
GRANULES = 4096  # of 8 bytes, by which a load finds the last store

# Bits of `Access.kind`. A software prefetch has neither of the first two.
IS_LOAD, IS_STORE, IS_REPEATED, IS_SCAN, IS_VECTOR, BYPASSES = (1 << bit for bit in range(6))


class MarkingRequest(NamedTuple):
    first_segment: int
    end_segment: int
    bypasses: int


class MarkingSettings(NamedTuple):
    levels: int  # beyond L1, memory included; 0: every access hits
    page_bits: int
    window_uops: int  # more than can be in flight
    redirect_cycles: int
    deep_return_cycles: int
    return_stack: int
    targets: int
    target_miss_cycles: int
    indirect_cycles: int
    direction_cycles: int
    cache_uops: int  # 0: no uop cache
    cache_line_uops: int
    streams: int
    stride_bytes: int
    crosses_pages: int
    bypasses_caches: int
    split_latency: int
    write_back_turns: int
    store_queue: int  # 0: loads do not wait for stores
    offset_rule: int
    forward_eighths: int
    vector_forward_eighths: int
    failed_forward_eighths: int  # 0: no worse
    renamed_eighths: int
    renamed_stores: int
    misordered_cycles: int
    aliased_stores: int
    short_string_bytes: int
    strings_read_lines: int


class Cache(NamedTuple):
    first_tag: int
    sets: int  # 0: it holds everything
    ways: int
    table_pages: int  # beyond L1: the pages whose entries it holds


class Predictor(NamedTuple):
    first_entry: int
    entries: int  # in each of its tables


class TaggedTable(NamedTuple):
    length: int  # of history
    factor: int  # the hash's multiplier to that power


class LevelRoutes(NamedTuple):
    demanded: int
    crowded: int  # into the same set as the miss before
    alongside: int  # another lane of the same uop has waited for this level already
    crowded_alongside: int
    prefetched: int
    gapped: int  # prefetched with its neighbour, which a long stride does not use
    written: int
    code: int
    walk: int  # that finds its entries there
    early_walk: int
    code_walk: int


class OtherRoutes(NamedTuple):
    second_tlb: int
    early_second_tlb: int
    code_tlb: int
    bypassing: int
    line_write: int
    string_start: int
    string_line: int
    string_element: int


class Segment(NamedTuple):
    first_block: int  # in the logs
    end_block: int  # the place of the block after it
    first_access: int  # -1: only its blocks were logged
    first_visit: int  # the blocks before this one only warm the caches and predictors
    is_measured: int
    follows_gap: int


class Access(NamedTuple):
    kind: int
    size: int


class Variant(NamedTuple):
    """A block with its branch taken, or not taken. Uops are numbered within it, apart from the first."""

    cached_fetch: int
    decoded_fetch: int
    fetches: int
    first_slot: int
    end_slot: int
    first_uop: int
    uops: int
    first_entry: int
    end_entry: int
    first_exit: int
    end_exit: int
    first_use: int


class AccessUops(NamedTuple):
    """The uops of an access. -1: the instruction has none that takes a port."""

    load: int
    load_cycles: int
    store_address: int
    store_data: int
    split_load_eighths: int  # more, if it crosses a line
    split_store_eighths: int
    name: int  # for renaming. Equal where the code shows the same address, -1 where it cannot; 0: it takes no part
    is_fixed: int  # its address is a constant from the stack pointer or the code


class MarkingProgress:
    """Uops and marks are numbered through all batches, from 1."""

    visits: int
    marks: int
    first_uop: int  # of the batch
    first_mark: int
    uop: int  # the first of the present block
    entry: int  # its next one
    end_entry: int


class MarkingState:
    burst: int  # of segments without a gap
    is_emitting: int
    is_counted: int
    takens: int
    calls: int
    returns_known: int
    prefers_older: int  # over an entry that is new
    chance: int
    uop_cache_clock: int
    target_clock: int
    needs_direction: int  # since the last taken branch, there was one that has gone both ways
    last_code_line: int
    last_missed_line: int
    missing_uop: int  # the last one that had to wait for a line, and the furthest level that it did for
    missed_level: int
    translating_uop: int  # the same for a page
    missed_tlb: int
    next_stream: int
    stores: int
    write_backs: int  # turns that the next load loses to one
    last_blocked: int  # the uop of the last load that its store could not supply
    last_computed: int  # the address uop of the last store to no fixed place


class BlockState:
    guess: int  # as an entry of a predictor, without a tag
    varies: int
    cached_at: int
    known_at: int


class AccessState:
    address: int
    stride: int
    repeats: int
    supplier: int  # the access that supplied it the last time, with how many stores before; 0: none
    suppliers_alike: int  # so often in a row
    wary: int  # for so many more executions


class PrefetchStream:
    line: int
    steps: int


class Recent:
    """A line or page that has missed."""

    key: int
    mark: int  # of its transfer; 0: none need wait for it
    uop: int
    unwritten: int  # the level that it came from, until it is stored to


class Store:
    address: int
    size: int
    access: int
    name: int
    address_uop: int
    data_uop: int
    after_blocked: int  # `last_blocked` at its time
    before: int  # the last store to the same granule


class Writer:
    uop: int
    eighths: int
    domain: int


class BlockEvents:
    """Of the visits that count."""

    mispredictions: int
    code_misses: int
    lines: int  # of string instructions


class AccessEvents:
    l1_misses: int
    l2_misses: int
    l3_misses: int
    tlb_misses: int  # page walks
    unforeseen: int  # misses that no prefetcher hid
    blocked: int  # by a store that could not be forwarded
    forwarded: int
    stride: int  # the last one that repeated
    strided: int  # how often one did


class Marking:
    request: MarkingRequest
    segments: Rows[Segment]
    block_log: Rows[int]
    access_log: Rows[int]
    # The program.
    blocks: Rows[Block]
    accesses: Rows[Access]
    variants: Rows[int]  # by block and whether its branch is taken: a row of `lowered`
    lowered: Rows[Variant]
    uses: Rows[AccessUops]
    entries: Rows[Entry]
    exits: Rows[LastWriter]
    bypasses: Rows[Bypass]
    # The core.
    settings: MarkingSettings
    caches: Rows[Cache]
    predictors: Rows[Predictor]
    tables: Rows[TaggedTable]
    level_routes: Rows[LevelRoutes]
    routes: OtherRoutes
    # The thread's own.
    block_states: Rows[BlockState]
    access_states: Rows[AccessState]
    state: MarkingState
    tags: Rows[int]
    seen: Rows[int]  # by line and page: the rest of its address, and the burst in which it was last used
    guesses: Rows[int]  # the predictors' entries
    history: Rows[int]
    places: Rows[int]  # by table: where the present branch's entry is, and then its tag
    return_stack: Rows[int]
    streams: Rows[PrefetchStream]
    recent: Rows[Recent]
    stores: Rows[Store]
    places_stored: Rows[int]  # by line of a page: the last store there
    granules: Rows[int]
    writers: Rows[Writer]
    # The results.
    progress: MarkingProgress
    visits: Rows[Visit]
    marks: Rows[Mark]
    block_events: Rows[BlockEvents]
    access_events: Rows[AccessEvents]
