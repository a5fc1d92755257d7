"""A region's workload, and what its rows stand for. These are unpacked only as far as an analysis asks."""

import copy
import functools
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

from ..engine.layout import LOADS, Core, Edge, Extent, Fetch, Stream, Uop, Workload
from ..engine.lowering import rows
from ..engine.packing import Packed, extent_of, pack_workload, rows_of, unpack_workload, with_parts
from ..engine.sections import WORD_BYTES, records, row_bytes
from .carriers import OWN_CARRIERS, Carrier
from .reuse import Templates
from .template import Template

_DETAILS: tuple[Any, ...] = (rows.Placement, rows.Carrier, Edge, rows.Entry, rows.LastWriter)


class FeedSource(StrEnum):
    """In the engine's order."""

    IDEAL = "ideal"
    DECODERS = "decoders"
    CACHE = "uop cache"
    MIXED = "uop cache and decoders"
    LOOP_BUFFER = "loop buffer"


_SOURCES = list(FeedSource)
_REASONS = {
    rows.FITS: "",
    rows.TOO_LARGE: "the loop is larger than the uop cache",
    rows.CROWDED: "{} bytes of the code hold more uops than the uop cache takes",
    rows.JUMP_AT_BOUNDARY: "a jump crosses or ends at a {}-byte boundary (the JCC erratum)",
}


class Lowered:
    def __init__(
        self,
        templates: Templates,
        registers: Sequence[tuple[int, ...]],
        summary: rows.Summary,
        packed: Packed,
        details: bytes,
    ) -> None:
        """`registers` are by shape."""
        self.core, self.summary = templates.core, summary
        self.packed = self._as_lowered = packed  # `program`, as the engine takes it
        self._templates, self._registers, self._details = templates, registers, details

    def edited(self, core: Core, program: Workload, carriers: Sequence[Carrier], owners: Sequence[int]) -> "Lowered":
        other = copy.copy(self)
        other.core, other.carriers, other.owners = core, carriers, owners
        other.program, other.packed = program, pack_workload(program)
        width, is_carried = (
            sum(slot.takes_width for slot in program.slots),
            any(edge.distance for edge in program.edges),
        )
        other.summary = self.summary._replace(width=width, is_carried=is_carried)
        for name in ("waits", "uops", "fetches"):
            vars(other).pop(name, None)
        return other

    def add_stream(self, stream: Stream) -> None:
        self.packed = with_parts(self.packed, **{name: row_bytes(own) for name, own in stream._asdict().items()})
        vars(self).pop("program", None)

    @property
    def fed_by(self) -> FeedSource:
        return _SOURCES[self.summary.fed_by]

    @property
    def why_uncached(self) -> str:
        """Why the loop misses the uop cache, if it does."""
        return _REASONS[self.summary.uncached].format(self._templates.machine.parameters.front_end.cache_window_bytes)

    @cached_property
    def program(self) -> Workload:
        return unpack_workload(self.packed)

    # These parts of it are quicker to get alone.

    @cached_property
    def addresses(self) -> Sequence[int]:
        return rows_of(self.packed, "addresses")

    @cached_property
    def fetches(self) -> Sequence[Fetch]:
        return rows_of(self.packed, "fetches")

    @cached_property
    def uops(self) -> Sequence[Uop]:
        return rows_of(self.packed, "uops")

    @property
    def extent(self) -> Extent:
        return extent_of(self.packed)

    @cached_property
    def waits(self) -> Mapping[int, int]:
        """By uop: for how many cycles a load waits for lines and translations that no prefetcher foresaw."""
        found: dict[int, int] = {}
        stream = self.program.stream if self.extent.routes else Stream()
        for mark in stream.marks:
            if (
                mark.kind == LOADS
                and (cycles := stream.routes[mark.source].latency - stream.routes[mark.source].lead) > 0
            ):
                found[mark.uop] = found.get(mark.uop, 0) + cycles
        return found

    @property
    def miss_cycles(self) -> Mapping[int, int]:
        """The same by instruction."""
        return {self.owners[uop]: cycles for uop, cycles in self.waits.items()}

    @cached_property
    def templates(self) -> Sequence[Template]:
        """By instruction."""
        return [self._templates.with_registers(each.template, self._registers[each.shape]) for each in self._placements]

    @cached_property
    def patterns(self) -> Sequence[Template]:
        """The same, but with the registers of whichever instruction each was first made for."""
        return [self._templates.made[each.template] for each in self._placements]

    @cached_property
    def starts(self) -> Sequence[int]:
        """By instruction: its first uop, after any that are inserted."""
        return [each.first_uop for each in self._placements]

    @cached_property
    def owners(self) -> Sequence[int]:
        """By uop: its instruction. An inserted uop belongs to the instruction after it."""
        owners: list[int] = []
        for position, (start, template) in enumerate(zip(self.starts, self.patterns, strict=True)):
            owners += [position] * (start + len(template.uops) - len(owners))
        return owners

    @cached_property
    def carriers(self) -> Sequence[Carrier]:
        """By edge."""
        roles = list(self._templates.roles)
        return [_carrier(register, roles[role]) for register, role in records(rows.Carrier, self._parts[rows.Carrier])]

    @property
    def handovers(self) -> Sequence[Edge]:
        """From a store to the load that is renamed to its value. The engine's edges pass them by."""
        return list(records(Edge, self._parts[Edge]))

    @property
    def entries_and_exits(self) -> tuple[bytes, bytes]:
        """Of an open block: rows for the registers that it reads from before it, and leaves behind."""
        return self._parts[rows.Entry], self._parts[rows.LastWriter]

    @cached_property
    def _placements(self) -> list[rows.Placement]:
        return list(records(rows.Placement, self._parts[rows.Placement]))

    @cached_property
    def _parts(self) -> dict[type, bytes]:
        extent, summary = extent_of(self._as_lowered), self.summary
        counts = extent.fetches, extent.edges, summary.handovers, summary.entries, summary.exits
        sizes = [count * len(record._fields) * WORD_BYTES for count, record in zip(counts, _DETAILS, strict=True)]
        parts = [self._details[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
        return dict(zip(_DETAILS, parts, strict=True))


@functools.cache
def _carrier(register: int, role: str) -> Carrier:
    """Those that are no register are told by identity."""
    return next((each for each in OWN_CARRIERS if each == (register, role)), Carrier(register, role))
