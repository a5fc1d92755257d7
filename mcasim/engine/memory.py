"""The one block of memory that a run works in: its sections, and the fields of the kernel's own records."""

from itertools import accumulate
from typing import NamedTuple

from . import layout
from .layout import MAX_MOVE_SLOTS, MAX_RESOURCES, MAX_TURNS, MAX_WIDTH, POOLS, STALLS

WORD_BYTES = 8
CALENDAR_CYCLES = 32
BOOKED_CYCLES = 32
MAX_SCHEDULERS = 32


class Request(NamedTuple):
    iterations: int  # how many to run or, when `until_steady`, the most to try
    until_steady: int
    extrapolate: int
    detailed: int  # also keep the counters from DISPATCHED on, and the peaks
    traced_uops: int
    groups: int
    schedulers: int
    fetches: int
    slots: int
    uops: int
    edges: int
    counters: int
    window_mask: int
    horizon_mask: int  # covers the furthest that a uop can issue ahead of its dispatch; 0: issue is not booked ahead


class Outcome(NamedTuple):
    iterations: int
    cycles: int
    exact: int
    counted_cycles: int  # the span behind the counters, when `until_steady`


# Offsets into `counters`. They only ever grow, so a period's worth can be multiplied.
STALLED = 0
BUSY = STALLED + len(STALLS) + 1
DISPATCHED = BUSY + MAX_RESOURCES
ISSUED = DISPATCHED + MAX_WIDTH + 1
RETIRED = ISSUED + MAX_WIDTH + 1
OCCUPIED = RETIRED + MAX_WIDTH + 1  # the pools, the reorder buffer, then the schedulers; `peaks` has the same order
GAUGES = len(POOLS) + 1 + MAX_SCHEDULERS
USAGE = OCCUPIED + GAUGES  # by uop and resource

STATE = (
    "cycle",
    "last_iteration",
    # The front end. Counts run over the whole simulation; an index is a place in the iteration.
    "predecoded",
    "predecode_index",
    "predecode_base",
    "predecode_resume",
    "block_open",
    "block_cycles",
    "supplied",
    "supply_index",
    "supply_part",
    "supply_resume",
    "microcode_running",
    "next_taken",
    "queued",
    # Dispatch.
    "iteration",
    "slot_index",
    "slot_part",
    "uop_index",
    "next_uop",
    "replayed",
    "free_pools",
    "slots_in_flight",
    "full_groups",
    "saturated_groups",
    "saturated_cycle",
    "overflow_head",
    "overflow_tail",
    "overflow_used",
    "stall",
    # Issue.
    "calendar_mask",
    "ready_groups",
    "held_resources",
    "free_resources",
    "issued_now",
    "bus_wait_until",
    "portless",
    # Retirement.
    "oldest_uop",
    "retire_index",
    "retired_iterations",
    # Facts about the program.
    "phase_mask",
    "reach",
    "has_moves",
    "tracked_names",
    "has_buses",
    "last_turn",
    "has_prefix_stalls",
    "overflow_groups",
    # The search for a steady state.
    "saving",
    "differs",
    "cursor",
    "saved_cycle",
    "saved_iteration",
    "next_checkpoint",
)
SAVED_FIXED_WORDS = 640
SAVED_ENTRY_WORDS = 3


class Section(NamedTuple):
    fields: tuple[str, ...] = ()  # none: bare words
    rows: int = 0  # 0: as many as the program needs

    @property
    def row_words(self) -> int:
        return len(self.fields) or 1


SECTIONS = {
    # The core.
    "settings": Section(layout.Settings._fields, 1),
    "groups": Section(layout.Group._fields, MAX_RESOURCES),
    "schedulers": Section(layout.Scheduler._fields, MAX_SCHEDULERS),
    # The run.
    "request": Section(Request._fields, 1),
    "feed": Section(layout.Feed._fields, 1),
    "outcome": Section(Outcome._fields, 1),
    "peaks": Section((), GAUGES),
    "state": Section(STATE, 1),
    # By group: its load, and its ready uops from oldest to youngest.
    "queues": Section(("head", "tail", "previous", "candidate", "next_port"), MAX_RESOURCES),
    "loads": Section((), MAX_RESOURCES),
    "seen": Section((), MAX_RESOURCES),  # the loads before this cycle's dispatch
    "seen_before": Section((), MAX_RESOURCES),  # and before the last one's
    "occupancy": Section(("used", "groups", "accepted", "accepted_cycle"), MAX_SCHEDULERS),
    "free_at": Section((), MAX_RESOURCES),
    "buses": Section(("booked", "since"), 2 * MAX_RESOURCES),  # bit n of `booked` is the cycle `since` + n
    "turns": Section((), MAX_TURNS),  # by `Uop.turn`: the group after the one that was chosen last
    "calendar": Section((), CALENDAR_CYCLES),  # by cycle: the uops that become ready in it
    "moves": Section(("names", "free_at"), 2 * MAX_MOVE_SLOTS),  # tracking slots: general, then vector
    # The program. From here on sizes vary, so the block starts with these sections' offsets.
    "fetches": Section(layout.Fetch._fields),
    "addresses": Section(),
    "slots": Section(layout.Slot._fields),
    "uops": Section(layout.Uop._fields),
    "edges": Section(layout.Edge._fields),
    "counters": Section(),
    "trace": Section(layout.Event._fields),
    "saved_counters": Section(),
    "wiring": Section(("groups", "inputs", "first_link")),  # by uop of the program
    "links": Section(("next", "ahead", "eighths")),  # the edges, listed by producer
    # By running uop number: those in flight, and inputs that came early for later ones.
    "window": Section(("missing", "ready", "dispatched", "issued", "done", "uop", "iteration", "place", "next")),
    "issuing": Section(),  # by cycle: the groups that are booked to issue in it
    "booked": Section(),  # the same by group, BOOKED_CYCLES to a word
    "saved_state": Section(),
}
_FIXED_WORDS = {name: section.rows * section.row_words for name, section in SECTIONS.items() if section.rows}
*_starts, FIXED_END = accumulate(_FIXED_WORDS.values(), initial=len(SECTIONS) - len(_FIXED_WORDS))
FIXED_STARTS = dict(zip(_FIXED_WORDS, _starts, strict=True))
