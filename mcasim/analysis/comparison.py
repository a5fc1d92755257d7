"""The results of `compare`: the same loops on several cores, side by side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..read.program import Region
from .results import RegionReport, Report, simulation_of


@dataclass(frozen=True, kw_only=True)
class CoreResult:
    cpu: str
    region: RegionReport | None  # None if the core cannot run the loop
    error: str | None  # why not
    cycles_per_unit: float | None
    ratio: float | None  # to the fewest cycles per unit


@dataclass(frozen=True, kw_only=True)
class LoopComparison:
    name: str
    function: str | None
    # "iteration" where all cores run the same code. Source is compiled for each, so an iteration's work may differ:
    # then "element" or "byte" if the strides show it, and else None, with no ratios.
    unit: str | None
    results: tuple[CoreResult, ...]


@dataclass(frozen=True, kw_only=True)
class Comparison:
    reports: tuple[Report, ...]  # one for each core, with the regions that it can run
    errors: tuple[str | None, ...]  # for each report: the first reason why a region is missing
    loops: tuple[LoopComparison, ...]


class CoreRun(NamedTuple):
    """What became of the input on one core."""

    label: str
    report: Report
    outcomes: Sequence[tuple[Region, RegionReport | str]]  # a report, or why there is none
    error: str | None = None  # why it has no outcomes at all


def side_by_side(runs: Sequence[CoreRun]) -> Comparison:
    """Labels differ from one compilation to the next, so loops are paired by their order in their function."""
    keyed = [dict(zip(_keys(run), run.outcomes, strict=True)) for run in runs]
    first_seen = {key: outcomes[key][0] for outcomes in reversed(keyed) for key in outcomes}
    loops = []
    for key in dict.fromkeys(key for outcomes in keyed for key in outcomes):
        found = [
            outcomes[key][1] if key in outcomes else run.error or "the code compiled for this core has no such loop"
            for run, outcomes in zip(runs, keyed, strict=True)
        ]
        is_same_code = len({_code(outcomes[key][0]) for outcomes in keyed if key in outcomes}) == 1
        loops.append(_compare_loop(first_seen[key], [run.label for run in runs], found, is_same_code))
    errors = (next((each for _, each in run.outcomes if isinstance(each, str)), run.error) for run in runs)
    return Comparison(reports=tuple(run.report for run in runs), errors=tuple(errors), loops=tuple(loops))


def _keys(run: CoreRun) -> list[tuple[str | None, int]]:
    seen: Counter[str | None] = Counter()
    keys = []
    for region, _ in run.outcomes:
        keys.append((region.function, seen[region.function]))
        seen[region.function] += 1
    return keys


def _code(region: Region) -> bytes:
    return b"".join([statement.instruction.code for statement in region.statements])


def _compare_loop(
    region: Region, labels: list[str], outcomes: list[RegionReport | str], is_same_code: bool
) -> LoopComparison:
    reports = {index: each for index, each in enumerate(outcomes) if isinstance(each, RegionReport)}
    unit, amounts = ("iteration", [1.0] * len(reports)) if is_same_code else _common_unit(list(reports.values()))
    costs = {at: reports[at].cycles_per_iteration / amount for at, amount in zip(reports, amounts, strict=False)}
    results = (
        CoreResult(
            cpu=label,
            region=reports.get(index),
            error=outcome if isinstance(outcome, str) else None,
            cycles_per_unit=costs.get(index),
            ratio=costs[index] / min(costs.values()) if index in costs else None,
        )
        for index, (label, outcome) in enumerate(zip(labels, outcomes, strict=True))
    )
    return LoopComparison(name=region.name, function=region.function, unit=unit, results=tuple(results))


def _common_unit(regions: list[RegionReport]) -> tuple[str | None, list[float]]:
    return None, []
