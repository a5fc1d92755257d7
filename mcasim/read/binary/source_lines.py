"""What a binary's debug information says of its code. Each compilation unit is read when it is first needed."""

import functools
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from ..inlining.libraries import is_library
from ..program import SourceLine, Statement
from .image import Image

if TYPE_CHECKING:
    from ..inlining.entries import Unit
    from ..inlining.frames import Frames, InlinedFrame
    from .dwarf import LineTable

_UNITS_KEPT, _FRAMES_KEPT = 64, 8
_EVERYWHERE = range(1 << 64)


class _Cover(NamedTuple):
    """Addresses whose lines a unit has."""

    start: int
    stop: int
    unit: "Unit"


class DebugInformation:
    """Addresses are those of the line table. Damaged information costs only a warning, which `warnings` collects."""

    def __init__(self, image: Image) -> None:
        self._image = image
        self._damage = ""
        self._table_of = functools.lru_cache(_UNITS_KEPT)(self._read_table)
        self._frames_of = functools.lru_cache(_FRAMES_KEPT)(self._read_frames)

    @property
    def warnings(self) -> list[str]:
        missing = self._frames.missing[:1] if "_frames" in vars(self) else []
        damage = f"the debug information cannot be read ({self._damage}), so source lines are missing"
        return [
            *[damage] * bool(self._damage),
            *(f"{each} is missing or of another build, so inlining is not known" for each in missing),
        ]

    def sources(self, addresses: Sequence[int]) -> list[SourceLine | None]:
        """For each of these, which are in order."""
        found: list[SourceLine | None] = []
        for unit, own in self._by_unit(addresses):
            table = self._table_of(unit) if unit else None
            found += table.at(own) if table else [None] * len(own)
        return found

    def inlined_copies(self, function: str) -> list[range]:
        try:
            return self._frames.ranges_of(function) if self._sections else []
        except Exception:  # reading its lines warns of it
            return []

    def credited(self, statements: list[Statement], addresses: Sequence[int]) -> list[Statement]:
        """With the user's line in place of a library's, wherever the library's code was inlined."""
        if not any(is_library(each.file) for each in set(map(attrgetter("source"), statements)) if each):
            return statements
        pairs = list(zip(statements, addresses, strict=True))
        foreign = sorted(address for each, address in pairs if each.source and is_library(each.source.file))
        calls = self.calls_at(foreign)
        return [
            each._replace(source=calls[at][0], library_source=each.source) if at in calls else each
            for each, at in pairs
        ]

    def calls_at(self, addresses: Sequence[int]) -> Mapping[int, Sequence[SourceLine]]:
        """The user's calls that were inlined at each, the innermost first. `addresses` are in order."""
        found: dict[int, Sequence[SourceLine]] = {}
        for unit, own in self._by_unit(addresses):
            if unit and (table := self._table_of(unit)) and not all(map(is_library, table.files.values())):
                from ..inlining.frames import users_calls

                found |= users_calls(self._frames_of(unit), own, {unit.offset: table.files})
        return found

    def _by_unit(self, addresses: Sequence[int]) -> "list[tuple[Unit | None, Sequence[int]]]":
        covers, starts = self._covers

        def cover_of(address: int) -> "Unit | None":
            index = bisect_right(starts, address) - 1
            return covers[index].unit if index >= 0 and address < covers[index].stop else None

        if not addresses or not covers:
            return [(None, addresses)]
        first = covers[max(bisect_right(starts, addresses[0]) - 1, 0)]
        if first.start <= addresses[0] and addresses[-1] < first.stop and cover_of(addresses[-1]) is first.unit:
            return [(first.unit, addresses)]
        return [(unit, list(own)) for unit, own in groupby(addresses, cover_of)]

    @cached_property
    def _covers(self) -> tuple[list[_Cover], list[int]]:
        """In order, and with their starts."""
        covers: list[_Cover] = []
        try:
            if "line" in self._sections:
                from ..inlining.entries import units

                found = list(units(self._sections))
                for unit in found:
                    ranges = [_EVERYWHERE] if len(found) == 1 else unit.code_ranges() or self._listed_ranges(unit)
                    covers += (_Cover(each.start, each.stop, unit) for each in ranges if each.start < each.stop)
        except Exception as error:  # unpacking and relocating raise whatever damaged data leads them into
            self._damage = str(error)
        covers.sort(key=lambda cover: cover[:2])
        return covers, [cover.start for cover in covers]

    def _listed_ranges(self, unit: "Unit") -> list[range]:
        """For a unit that does not say where its code is."""
        table = self._table_of(unit)
        return table.ranges if table else []

    def _read_table(self, unit: "Unit") -> "LineTable | None":
        from .dwarf import LineTable

        try:
            return LineTable(unit)
        except (ValueError, LookupError, ArithmeticError) as error:
            self._damage = self._damage or str(error)
            return None

    def _read_frames(self, unit: "Unit") -> "list[InlinedFrame]":
        try:
            return list(self._frames.of_units([unit]))
        except (ValueError, LookupError):
            return []

    @cached_property
    def _sections(self) -> dict[str, bytes]:
        return dict(self._image.debug_sections())

    @cached_property
    def _frames(self) -> "Frames":
        from ..inlining.frames import Frames

        return Frames(self._sections, self._image.split_files)
