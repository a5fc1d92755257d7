"""What changed in one loop, and the words for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...base.display import Displayed
from ..results.document import Contents, plain
from ..results.report import RegionReport, region_data, simulation_of
from ..wording import ESTIMATED_MARK, cycles_label, listed
from .matching import AlignedLine
from .verdict import Case, Verdict, net_loss, overturns
from .work import Unit


@dataclass(frozen=True, kw_only=True, repr=False)
class LoopDiff(Displayed):
    old: RegionReport
    new: RegionReport
    rows: tuple[AlignedLine, ...]  # every instruction of both, side by side
    unit: Unit | None  # what the cycles are compared per; None if they are not comparable
    old_work: float  # units in an iteration
    new_work: float
    cases: tuple[Case, ...]  # the first is under the given conditions; the others under those that were left open
    verdict: Verdict = "unjudged"
    reason: str = ""  # why it is not judged
    old_fused: tuple[RegionReport, ...] = ()  # further old loops whose work the new one does; their cycles count too
    new_fused: tuple[RegionReport, ...] = ()  # the reverse
    old_trips: int | None = None  # if the figures are of the outer loop, in which this one runs so many times
    new_trips: int | None = None
    profile_share: float | None = None  # of the old build's samples in the code that is compared, from 0 to 1

    @property
    def old_cycles(self) -> float:
        """Per unit, or per iteration if there is none."""
        return self.cases[0].old

    @property
    def new_cycles(self) -> float:
        return self.cases[0].new

    @property
    def percent(self) -> float | None:
        """How many more cycles the new loop needs for the same work; negative if it is faster."""
        return None if self.unit is None else self.cases[0].percent

    @property
    def loss(self) -> Case | None:
        """The case that the gate goes by: the worst, if it loses more than the best one gains."""
        if self.unit is None:
            return None
        # A function that hands its work on to code out of sight is only as much slower as it is with that code. A
        # profile counts that code's samples apart.
        is_wrapper = _are_functions(self) and self.old.at_least and self.new.at_least and self.profile_share is None
        is_diluted = is_wrapper and self.verdict == "depends"
        return net_loss([min(self.cases, key=lambda case: case.percent)] if is_diluted else self.cases)

    @property
    def added(self) -> list[int]:
        """Positions in `new.instructions`."""
        return [row.new for row in self.rows if row.old is None and row.new is not None]

    @property
    def removed(self) -> list[int]:
        """Positions in `old.instructions`."""
        return sorted(row.old for row in self.rows if row.new is None and row.old is not None)

    @property
    def changed(self) -> list[tuple[int, int]]:
        """Positions in both."""
        rows = (row for row in self.rows if row.kind == "changed")
        return [(row.old, row.new) for row in rows if row.old is not None and row.new is not None]

    @property
    def summary(self) -> str:
        """The verdict, in a sentence or two."""
        iterations = f"{self.old.cycles_per_iteration:.2f} -> {self.new.cycles_per_iteration:.2f} cycles"
        if self.unit is None:
            return f"{iterations} per iteration, but the figures are not comparable: {self.reason}."
        unit = unit_label(self)
        if self.verdict == "depends":
            first, *others = (f"{case_figures(case)} {case.condition}" for case in deciding_cases(self))
            figures = (
                f"It depends. In cycles per {unit}: {'; '.join([first, *others])}.{settling(deciding_cases(self))}"
            )
        else:
            condition = f" {self.cases[0].condition}" if _are_functions(self) and not is_unchanged(self) else ""
            figures = f"{_cycles(self.cases[0])} cycles per {unit}{condition}: {change_label(self)}."
        for side, fused in (("old", self.old_fused), ("new", self.new_fused)):
            if fused:
                figures += f" The {side} figure includes {listed([each.name for each in fused])}."
        for side, trips in (("old", self.old_trips), ("new", self.new_trips)):
            if trips:
                figures += f" The {side} figure is of the outer loop, in which this one runs {trips:,} times."
        if self.unit == "iteration" or self.old_trips or self.new_trips:
            return figures
        return f"{figures} An iteration covers {self.old_work:g} -> {self.new_work:g} {self.unit}s in {iterations}."

    def __repr__(self) -> str:
        place = f"{self.new.name} in {self.new.function}" if self.new.function else self.new.name
        return f"<LoopDiff {place}: {change_label(self)}>"


def is_lesser_version(region: RegionReport) -> bool:
    """Such a loop hardly runs, so the gate passes it by."""
    return region.role not in (None, "main")


def is_unchanged(pair: LoopDiff) -> bool:
    is_as_fast = pair.verdict == "same" and not any(case.percent for case in pair.cases)
    return is_as_fast and all(row.kind == "same" for row in pair.rows)


def unit_label(pair: LoopDiff) -> str:
    return "call" if _are_functions(pair) else pair.unit or "iteration"


def _are_functions(pair: LoopDiff) -> bool:
    return all(simulation_of(side).region.is_function for side in (pair.old, pair.new))


def deciding_cases(pair: LoopDiff) -> list[Case]:
    first, *others = pair.cases
    shown = [others.pop(0)] if _are_functions(pair) and others else []  # both of a function's figures
    return [first, *shown, *(case for case in others if overturns(case, first))]


def settling(cases: Sequence[Case]) -> str:
    """A sentence to follow another, or nothing if none of the cases is open."""
    means = list(dict.fromkeys(case.settled_by for case in cases if case.settled_by))
    return f" To settle it, {'; and '.join(means)}." if means else ""


def _cycles(case: Case) -> str:
    return f"{cycles_label(case.old)} -> {cycles_label(case.new)}"


def case_figures(case: Case) -> str:
    return f"{_cycles(case)} ({case_label(case)})"


def case_label(case: Case) -> str:
    percent = case.percent
    if percent <= -50:
        return f"{case.old / case.new:.1f} times as fast"
    return f"{abs(percent):.1f}% {'slower' if percent > 0 else 'faster'}" if percent else "no change in speed"


def change_label(pair: LoopDiff) -> str:
    if pair.unit is None:
        label = "not comparable"
    elif pair.verdict == "depends":
        label = "depends"
    else:
        label = "unchanged" if is_unchanged(pair) else case_label(pair.cases[0])
    if (
        pair.verdict in ("faster", "slower", "same")
        and not is_unchanged(pair)
        and (pair.old.at_least or pair.new.at_least)
    ):
        label += ", without the time in calls"
    return f"{label} {ESTIMATED_MARK}" if pair.old.estimated or pair.new.estimated else label


def pair_data(pair: LoopDiff, wanted: Contents) -> dict[str, Any]:
    def entry(region: RegionReport, position: int) -> dict[str, Any]:
        return {"position": position, "text": region.instructions[position].text}

    def registers(region: RegionReport) -> dict[str, Any]:
        return {key: plain(getattr(region.registers, key)) for key in ("peak_live", "spills", "reloads")}

    return {
        "old": region_data(pair.old, wanted),
        "new": region_data(pair.new, wanted),
        "added": [entry(pair.new, position) for position in pair.added],
        "removed": [entry(pair.old, position) for position in pair.removed],
        "changed": [{"old": entry(pair.old, old), "new": entry(pair.new, new)} for old, new in pair.changed],
        "rows": plain(pair.rows),
        "comparison": {
            "unit": pair.unit,
            "old": pair.old_cycles,
            "new": pair.new_cycles,
            "old_work": pair.old_work,
            "new_work": pair.new_work,
            "percent": pair.percent,
            "summary": pair.summary,
            "verdict": pair.verdict,
            "reason": pair.reason,
            "cases": [plain(case) | {"percent": case.percent} for case in pair.cases] if pair.unit else [],
            "loss_percent": pair.loss and pair.loss.percent,
            "profile_share": pair.profile_share,
            "old_trips": pair.old_trips,
            "new_trips": pair.new_trips,
            "old_fused": [region.name for region in pair.old_fused],
            "new_fused": [region.name for region in pair.new_fused],
        },
        "registers": {"old": registers(pair.old), "new": registers(pair.new)},
    }
