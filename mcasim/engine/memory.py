"""The one block of memory that a run works in: its sections, and the fields of the kernel's own records."""

from typing import Annotated, NamedTuple

from . import layout
from .layout import MAX_RESOURCES, MAX_TURNS, MAX_WIDTH, NAME_BITS, POOLS, STALLS
from .sections import Rows

CALENDAR_CYCLES = 32
BOOKED_CYCLES = 32
MAX_SCHEDULERS = 32
RETIRED_UOPS = 128  # that the window still holds, as a result may come after its uop has retired
COMMITS = 128  # retired stores that can wait for their lines
LENGTHENING = 4  # so that a search so far is the first quarter of the longer one


class Sizes(NamedTuple):
    groups: int
    schedulers: int


class RunRequest(NamedTuple):
    iterations: int = 0  # unless `until_steady`
    extrapolate: int = 0
    detailed: int = 0  # also keep the counters from DISPATCHED on, and the peaks
    traced_uops: int = 0
    until_steady: int = 0
    windows: int = 0  # fillings of the reorder buffer that end the search; 0: as many as it usually takes
    is_trace: int = 0  # the stream runs once, and each cycle is charged to a slot and a cause
    block_uops: int = 0  # of a trace's largest block


class Series(NamedTuple):
    """The workloads to run. Two threads can share them, from either end."""

    number: int  # of the next
    left: int
    direction: int  # 1 or -1
    is_begun: int = 0


class Totals:
    iterations: int
    cycles: int
    exact: int
    counted_cycles: int  # the span behind the counters, when `until_steady`
    is_unsettled: int  # without a steady state: the second quarter of the search had another slope than its second half


TOTALS_WORDS = len(Totals.__annotations__)


# Offsets into `counters`. They only ever grow, so a period's worth can be multiplied.
STALLED = 0
BUSY = STALLED + len(STALLS) + 1
DISPATCHED = BUSY + MAX_RESOURCES
ISSUED = DISPATCHED + MAX_WIDTH + 1
RETIRED = ISSUED + MAX_WIDTH + 1
OCCUPIED = RETIRED + MAX_WIDTH + 1  # the pools, the reorder buffer, then the schedulers; `peaks` has the same order
GAUGES = len(POOLS) + 1 + MAX_SCHEDULERS
USAGE = OCCUPIED + GAUGES  # by uop and resource


SAVED_FIXED_WORDS = 1100
SAVED_ENTRY_WORDS = 4

# How a field of `State` counts towards the steady state. A plain `int` does not: it follows from other fields, never
# changes, or grows for ever and is compared by its distance from another.
Compared = Annotated[int, "compared"]
Deadline = Annotated[int, "deadlines"]  # a cycle, compared by how far ahead it lies


class State:
    compared: tuple[int, ...]  # these two hold no words: they read all the fields that are marked so
    deadlines: tuple[int, ...]

    cycle: int
    last_iteration: int
    pause_at_uop: int
    watched_iterations: int  # when so many have retired, the search or the run has something to do
    budget: int  # iterations that the search may take
    most_iterations: int  # a search whose slope is still changing is lengthened, up to so many
    # Sizes.
    counters: int
    visits: int
    most_uops: int  # in flight
    window_mask: int
    horizon_mask: int  # covers the furthest that a uop can retire ahead of its dispatch; 0: issue is not booked ahead
    # The front end. Counts run over the whole simulation; an index is a row of the program.
    predecoded: int
    predecode_visit: int
    predecode_index: int
    predecode_base: int
    predecode_resume: Deadline
    block_open: Compared
    block_cycles: Compared
    supplied: int
    supply_visit: Compared
    supply_index: Compared
    supply_end: int
    supply_part: Compared
    supply_resume: Deadline
    microcode_running: Compared
    is_flushed: int  # it has supplied a mispredicted branch of a trace, and has not started again
    next_taken: Deadline
    predictor_free: Deadline
    queued: Compared
    # Dispatch.
    iteration: int
    first_uop: int  # of this iteration
    visit: Compared
    slot_index: int
    slot_end: int
    slot_part: int
    uop_index: Compared
    next_uop: int
    replayed: Compared
    free_pools: int
    slots_in_flight: int
    taken_in_flight: int
    full_groups: int
    saturated_groups: int
    saturated_cycle: int
    overflow_head: int
    overflow_tail: int
    overflow_used: int
    stall: int
    awaited_uops: Compared  # those of a mispredicted branch, until its cycle is known
    redirect_cycles: Compared
    restart_cycles: Compared  # after a load of the slot that is being dispatched
    redirect_ended: int
    dispatch_resume: Deadline
    next_mark: Compared
    marked_uop: int  # the one that it is for
    # Issue.
    calendar_mask: int
    ready_groups: Compared  # follows from the window, but tells most states apart early
    held_resources: int
    free_resources: int
    issued_now: int
    bus_wait_until: int
    portless: int
    free_waiters: int
    waiters: int  # that have ever been used
    # Booking.
    slot_start: int  # the first uop of the slot that is being dispatched
    slot_done: int  # when those so far have finished
    last_retirement: int
    # In-order issue.
    is_blocked: int
    hazard_ends: Deadline
    # Retirement.
    oldest_uop: int
    retire_visit: int
    retire_index: int
    retire_end: int
    retired_iterations: int
    first_commit: int
    end_commit: int
    next_commit: Deadline
    last_commit: Deadline  # when the lines of all retired stores are there
    # Charging a trace's cycles.
    held_by: int  # what dispatch last waited for
    starved: int  # slots of its width that the front end has left empty since then; -1: the back end has held it up
    owed: int  # such slots, of what has retired, that no lost time has been charged to yet
    charged: int  # in slots of the dispatch width
    last_slot: int
    last_visit: int
    # Facts about the program.
    phase_mask: int
    reach: int
    has_buses: int
    has_widths: int
    longest_lead: int
    last_turn: int
    has_prefix_stalls: int
    has_predecoder: int  # and something for it to do
    overflow_groups: int
    # The search for a steady state.
    is_searching: int
    quarter_cycle: int
    quarter_iteration: int
    halfway_cycle: int
    halfway_iteration: int
    saving: int
    differs: int
    cursor: int
    saved_sign: int
    saved_cycle: int
    saved_iteration: int
    next_checkpoint: int


class ReadyQueue:
    """A group's ready uops, linked from oldest to youngest, and how far this cycle's issue has come among them."""

    head: int
    tail: int
    previous: int
    candidate: int
    next_port: int


class SchedulerUse:
    room: int
    groups: int  # mask
    accepted: int  # in `accepted_cycle`
    accepted_cycle: int


class ResultBus:
    reserved: int  # bit n is the cycle `since` + n
    since: int


class Wiring:
    groups: int  # mask of those that have a port for the uop
    inputs: int
    first_link: int
    end_link: int
    latency: int  # these two are the uop's, and are read with the rest
    turn: int
    executions: int
    # For booking, what its slot says.
    starts_slot: int
    takes_width: int  # 0 unless it ends the slot
    queued: int  # 0 without a front end
    has_rules: int  # on these two
    needs_width: int
    limits: int
    pools: int  # 0 unless it starts the slot
    slot_pools: int


class Link:
    """An edge, among those of its producer."""

    ahead: int  # uops from the producer to the consumer
    cycles: int  # rounded down, but at least one from a port
    eighths: int


class InFlight:
    missing: int  # inputs whose producers have not issued
    ready: int
    dispatched: int
    issued: int
    done: int
    uop: int  # in the program
    execution: int  # how often that has run before
    place: int  # its group, and from issue on its port
    next: int  # in whichever list it is in
    # These come from its marks.
    first_waiter: int  # 0: none
    first_transfer: int  # one past the index of that mark; 0: none
    late: int  # cycles by which its result comes later than its edges say
    split_eighths: int
    line_comes: int  # for a store
    cause: int  # of its being late
    held_by: int  # what its slot waited for at dispatch
    starved: int


class Booking:
    """In place of `InFlight`, where issue is booked ahead."""

    ready: int
    issued: int
    port: int


class Due:
    """What has been booked for a cycle."""

    ports: int  # that issue
    slots: int  # that retire
    pools: int  # that those hold
    end_uop: int  # after theirs


class Waiter:
    """A consumer that a mark has tied to a producer, in that producer's list."""

    next: int
    consumer: int
    eighths: int


class Commit:
    """A retired store that keeps its place in the store queue."""

    cycle: int
    pools: int


class Sim:
    """The sections of the block, in order. `Rows` are annotated with their number, unless the program decides it."""

    # The core.
    settings: layout.CoreSettings
    groups: Annotated[Rows[layout.Group], MAX_RESOURCES]
    schedulers: Annotated[Rows[layout.Scheduler], MAX_SCHEDULERS]
    counts: Sizes

    # What is asked for, and the answers.
    request: RunRequest
    series: Series
    programs: Rows[int]  # packed workloads
    starts: Rows[int]  # of each
    is_taken: Rows[int]
    results: Rows[int]  # for each: its totals and its counters

    # The run.
    feed: layout.Feed
    extent: layout.Extent
    totals: Totals
    peaks: Annotated[Rows[int], GAUGES]
    state: State
    queues: Annotated[Rows[ReadyQueue], MAX_RESOURCES]  # by group
    loads: Annotated[Rows[int], MAX_RESOURCES]  # by group: the uops that wait in it
    seen: Annotated[Rows[int], MAX_RESOURCES]  # the loads before this cycle's dispatch
    seen_before: Annotated[Rows[int], MAX_RESOURCES]  # and before the last one's
    occupancy: Annotated[Rows[SchedulerUse], MAX_SCHEDULERS]
    free_at: Annotated[Rows[int], MAX_RESOURCES]
    buses: Annotated[Rows[ResultBus], 2 * MAX_RESOURCES]
    turns: Annotated[Rows[int], MAX_TURNS]  # by `Uop.turn`: the group after the one that was chosen last
    calendar: Annotated[Rows[int], CALENDAR_CYCLES]  # by cycle: the uops that become ready in it
    written_at: Annotated[Rows[int], NAME_BITS]  # by register: when its last write lands, on an in-order core
    path_free: Annotated[Rows[int], MAX_RESOURCES]  # in eighths
    commits: Annotated[Rows[Commit], COMMITS]
    # The program and its stream, which lie in `programs` unless they are a trace.
    fetches: Rows[layout.Fetch]
    addresses: Rows[int]
    slots: Rows[layout.Slot]
    uops: Rows[layout.Uop]
    edges: Rows[layout.Edge]
    visits: Rows[layout.Visit]
    marks: Rows[layout.Mark]
    routes: Rows[layout.Route]
    holds: Rows[layout.Hold]

    one_visit: Rows[int]
    counters: Rows[int]
    trace: Rows[layout.Event]
    slot_costs: Rows[int]  # of a trace, by slot and cause, in slots of the dispatch width
    visit_costs: Rows[int]
    arrivals: Rows[int]  # by mark of a trace: the complement of when its transfer comes, or 0
    waiters: Rows[Waiter]
    saved_counters: Rows[int]
    wiring: Rows[Wiring]  # by uop of the program
    links: Rows[Link]
    window: Rows[InFlight]  # by running uop number: those in flight, and inputs that came early for later ones
    bookings: Rows[Booking]  # in its place
    due: Rows[Due]  # by cycle
    booked: Rows[int]  # by group: the cycles in which it issues, BOOKED_CYCLES to a word
    saved_state: Rows[int]
