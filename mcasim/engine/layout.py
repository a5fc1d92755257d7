"""What the engine is given. Every record is a row of 64-bit integers.

What is static stands once, at three levels: a `Fetch` is an instruction as the front end sees it, a `Slot` is a place
in the dispatch group and the reorder buffer, and a `Uop` is what a port executes. The `Stream` says in which order the
blocks of these rows run, and what happens to each execution. A loop is a stream of one block that repeats.

Ports, units and the paths between caches are all *resources*, numbered together.
"""

from collections.abc import Sequence
from typing import NamedTuple

FRACTION_BITS = 3
CYCLE = 1 << FRACTION_BITS  # "eighths" are figures in this unit; whole cycles alternate to average them

LINE_BYTES = 64
MAX_RESOURCES = 60
MAX_WIDTH = 64
MAX_TURNS = 8
MAX_RESULT_CYCLES = 62
NAME_BITS = 63  # registers that a mask tells apart

# Counters that dispatch draws on are packed five to a word, so that one subtraction tests them all: each has a
# guard bit above it, which a subtraction borrows from, and so clears, if the counter runs out.
POOLS = ("general", "vector", "mask", "load_queue", "store_queue")
POOL_BITS = 12
POOL_MAX = (1 << (POOL_BITS - 1)) - 1
POOL_GUARDS = sum((POOL_MAX + 1) << (POOL_BITS * field) for field in range(len(POOLS)))

# Why dispatch stopped short of its width. The pools come first, in their order.
HAZARDS = ("operands", "ports", "overwrite")  # only an in-order core stops for these
STALLS = (*POOLS, "reorder_buffer", "scheduler", "group", "front_end", *HAZARDS)
STALL_REORDER_BUFFER, STALL_SCHEDULER, STALL_GROUP, STALL_FRONT_END = range(len(POOLS), len(STALLS) - len(HAZARDS))
STALL_OPERANDS, STALL_PORTS, STALL_OVERWRITE, NO_STALL = range(STALL_FRONT_END + 1, len(STALLS) + 1)

# How dispatch chooses among a uop's groups.
BINDINGS = ("least-loaded", "paired", "rotating")
LEAST_LOADED, PAIRED, ROTATING = range(3)

# Which decoders take an instruction.
ANY_DECODER, NOT_LAST_DECODER, FIRST_DECODER, MICROCODE = range(4)

# What a `Mark` says about its uop. The first two come before any other mark of that uop.
FETCHED = 0  # its slot waits for a transfer of code
RENAMED = 1  # a load whose value is handed over at rename: it needs no port, and `amount` cycles less
MISPREDICTED = 2  # dispatch goes on `amount` cycles after its slot has executed
MISORDERED = 3  # a load that has overtaken its store: dispatch goes on `amount` cycles after its slot
AFTER = 4  # it may issue `amount` eighths after the result of the uop `source`
FORWARDED = 5  # the same, for a store that supplies what it loads
UNFORWARDED = 6  # and for one that has to reach the cache first
SPLIT = 7  # it holds its unit, or else its port, `amount` eighths more, and is `source` cycles late
LOADS = 8  # its result waits for a transfer
STORES = 9  # it keeps its place in the store queue until a transfer has come
HINTS = 10  # it starts a transfer, and does not wait

# Where the cycles of a trace went.
CAUSES = (
    *("work", "latency", "ports", "front-end", "branches", "forwarding"),
    *("l2", "l3", "memory", "tlb", "bandwidth", "code", "stores"),
)
(WORK, LATENCY, PORTS, FRONT_END, BRANCHES, FORWARDING, L2, L3, MEMORY, TLB, BANDWIDTH, CODE, STORE_QUEUE) = range(
    len(CAUSES)
)


def pack(counts: Sequence[int]) -> int:
    """Up to five counts in one word, for `CoreSettings.pools` and `CoreSettings.limits` and what draws on them."""
    return sum(min(count, POOL_MAX) << (POOL_BITS * field) for field, count in enumerate(counts))


def unpack(word: int) -> list[int]:
    return [(word >> (POOL_BITS * field)) & POOL_MAX for field in range(len(POOLS))]


class CoreSettings(NamedTuple):
    dispatch_width: int
    retire_width: int
    reorder_buffer: int
    resources: int
    pools: int  # packed sizes of POOLS
    limits: int = 0  # packed; how many slots of each limited class may dispatch in a cycle
    issue_delay: int = 1
    binding: int = LEAST_LOADED
    overflow_queue: int = 0
    uop_queue: int = 64
    predecode_width: int = 0  # 0: no predecoder
    predecode_block_bits: int = 4
    instruction_queue: int = 0
    decoders: int = 4
    decode_uops: int = 4
    cache_width: int = 4
    cache_lines_per_cycle: int = 1
    microcode_width: int = 4
    taken_per_cycle: int = 1
    predictor_lead: int = 0  # cycles
    taken_in_flight: int = 0  # visits that end in a taken branch; 0: no limit
    replays_misses: int = 0  # a load that waits for a transfer which nothing foresaw takes a second turn
    in_order: int = 0  # uops start as they are dispatched; such a core has no groups or schedulers


class Group(NamedTuple):
    """Ports that share a list of waiting uops. A uop is bound to a group at dispatch and to a port at issue."""

    ports: int
    scheduler: int


class Scheduler(NamedTuple):
    size: int
    width: int = 0  # uops accepted per cycle; 0: no limit
    overflows: int = 0  # whether uops may wait for it in the overflow queue


class Core(NamedTuple):
    settings: CoreSettings
    groups: tuple[Group, ...]
    schedulers: tuple[Scheduler, ...]


class Fetch(NamedTuple):
    length: int
    uops: int  # entries in the uop queue; 0 for the first half of a fused pair
    opcode_offset: int = 0
    prefix_stall: int = 0
    decoder: int = ANY_DECODER
    joined: int = 0  # shares a decoder with the next instruction
    ends_decode: int = 0
    microcode_stall: int = 0
    cached: int = 0
    starts_line: int = 0  # of the uop cache; 2 if that counts twice in a read
    taken: int = 0
    cache_pause: int = 0  # from reading it to the next read of the uop cache; 0: the same read may go on
    taken_interval: int = 1  # from this taken branch to the next; 1 lets another share its cycle


class Slot(NamedTuple):
    uops: int  # at least one
    pools: int = 0  # packed; held until retirement
    queued: int = 1  # entries taken from the uop queue
    needs_width: int = 1  # dispatch width that must be left
    takes_width: int = 1
    limits: int = 0


class Uop(NamedTuple):
    ports: int  # 0: needs no port or scheduler, and starts as soon as its inputs are ready
    latency: int  # until it may retire; consumers go by their edges
    port_eighths: int = CYCLE
    units: int = 0  # it also needs one of these
    unit_eighths: int = 0
    turn: int = 0  # from 1: takes its groups in turn with the other uops of this number, whatever their load
    result_cycles: int = 0  # when its result uses the port's bus, which carries one a cycle; 0: never
    result_bus: int = 0  # each port has two
    early_pools: int = 0  # packed; held from dispatch to issue, by a uop with ports
    overwrites: int = 0  # register mask, for in-order writes


class Edge(NamedTuple):
    """`consumer` may issue `eighths` after the `producer` of `distance` iterations earlier did.

    An edge stays inside a block, unless that block is the whole of a loop.
    """

    producer: int
    consumer: int
    distance: int
    eighths: int


class Feed(NamedTuple):
    front_end: int = 0  # 0: the uop queue never runs dry
    stride_bytes: int = 0  # how far the code moves from one iteration to the next
    replay_iterations: int = 0  # a dispatch group ends after every so many iterations


class Extent(NamedTuple):
    """A packed workload starts with its feed and this. Its rows follow in this order; addresses after fetches."""

    fetches: int
    slots: int
    uops: int
    edges: int
    visits: int  # 0: all rows, in order
    marks: int
    routes: int
    holds: int


class Visit(NamedTuple):
    """One execution of a block: its rows."""

    first_fetch: int
    end_fetch: int
    first_slot: int
    end_slot: int
    first_uop: int
    is_counted: int = 1  # 0: it only fills the pipeline
    pause: int = 0  # least cycles from its last fetch to the next, while the front end finds the target
    is_taken: int = 0
    is_mispredicted: int = 0  # so nothing after it is fetched ahead of time


class Mark(NamedTuple):
    """What happens to one execution of a uop. Uops are numbered as they run, from the start of the stream."""

    uop: int
    kind: int
    source: int = 0  # a producer, or the route of a transfer
    amount: int = 1  # of a transfer: its lines; in a trace, once it has begun, the complement of its arrival
    earlier: int = 0  # the transfer is that of the mark so many before, which only a trace may say


class Route(NamedTuple):
    """How a transfer comes: after its latency, and once each of its paths has had the time to carry it."""

    latency: int
    lead: int  # it may have begun so many cycles before it is asked for, as a prefetcher foresaw it
    cause: int
    first_hold: int = 0
    end_hold: int = 0


class Hold(NamedTuple):
    """A path carries one line after another. A pool of n buffers is a path that a line holds for 1/n of its wait."""

    resource: int
    eighths: int  # for each line
    cause: int = BANDWIDTH


class Stream(NamedTuple):
    marks: Sequence[Mark] = ()  # in the order of their uops
    routes: Sequence[Route] = ()
    holds: Sequence[Hold] = ()
    visits: Sequence[Visit] = ()  # none: all rows, in order


class Workload(NamedTuple):
    feed: Feed
    fetches: Sequence[Fetch]
    addresses: Sequence[int]
    slots: Sequence[Slot]
    uops: Sequence[Uop]
    edges: Sequence[Edge]
    stream: Stream = Stream()


class Event(NamedTuple):
    """The cycles in one uop's life."""

    dispatched: int  # on an in-order core: it is the next to start
    ready: int  # its inputs are there, and it has been dispatched
    issued: int
    done: int
    retired: int
    port: int  # -1: none
