"""The calls on the path through a region, and what its other paths would take."""

import contextlib
from dataclasses import dataclass

from ...base.errors import UnsupportedError
from ...read.program import Call, Region
from ..simulation import Simulation, simulate_together

_NAMES_SHOWN = 3


@dataclass(frozen=True, kw_only=True)
class PathCost:
    number: int
    description: str
    instructions: int
    cycles_per_iteration: float


@dataclass(frozen=True, kw_only=True)
class PathReport:
    number: int  # of the path that was analysed; 1 is the likeliest
    total: int  # all the ways, which may be more than `paths` holds
    description: str
    cycles_range: tuple[float, float]  # over `paths`
    paths: tuple[PathCost, ...]  # this one too


def report_paths(simulation: Simulation) -> PathReport | None:
    simulation = simulation.on_path
    chosen = simulation.region.path
    if chosen is None:
        return None
    timed = [(simulation.region, simulation.cycles_per_iteration)]
    others = [Simulation(simulation.machine, other, simulation.options) for other in chosen.others]
    simulate_together(others)()
    for other in others:
        with contextlib.suppress(UnsupportedError):  # a way that this core can never take
            timed.append((other.region, other.cycles_per_iteration))
    paths = [
        PathCost(
            number=region.path.number,
            description=region.path.description,
            instructions=len(region.statements),
            cycles_per_iteration=cycles,
        )
        for region, cycles in timed
        if region.path
    ]
    figures = [cycles for _, cycles in timed]
    return PathReport(
        number=chosen.number,
        total=chosen.total,
        description=chosen.description,
        cycles_range=(min(figures), max(figures)),
        paths=tuple(sorted(paths, key=lambda path: path.number)),
    )


@dataclass(frozen=True, kw_only=True)
class CallReport:
    position: int  # in the region's instructions. Those of a followed callee come next
    function: str | None  # None if the code does not name it
    followed: bool
    reason: str | None  # why not


def report_calls(simulation: Simulation) -> tuple[CallReport, ...]:
    return tuple(
        CallReport(
            position=call.position,
            function=call.function or None,
            followed=not call.obstacle,
            reason=call.obstacle or None,
        )
        for call in calls_in(simulation.region)
    )


def is_lower_bound(simulation: Simulation) -> bool:
    """Whether time is spent in a callee that the figures lack."""
    return any(call.lacks_time for call in calls_in(simulation.whole.region))


def call_warnings(region: Region) -> list[str]:
    calls = calls_in(region)
    warnings = []
    for obstacle in dict.fromkeys(call.obstacle for call in calls if call.obstacle):
        names = _names([call for call in calls if call.obstacle == obstacle])
        subject = f"a call to {names}" if names else "a call"
        warnings.append(f"{subject} is counted but not followed, as {obstacle}: the time spent there is missing")
    if names := _names([call for call in calls if call.meets_loop]):
        warnings.append(f"a loop in {names} is counted at most once: the time of its other iterations is missing")
    if names := _names([call for call in calls if call.paths > 1 and not call.meets_loop]):
        warnings.append(f"there are several ways through {names}, and the likeliest is taken")
    return warnings


def calls_in(region: Region) -> list[Call]:
    if region.calls:
        return list(region.calls)
    instructions = (statement.instruction for statement in region.statements)
    return [
        Call(position, "", "the code runs as it is written")
        for position, instruction in enumerate(instructions)
        if instruction.is_unfollowed_call
    ]


def _names(calls: list[Call]) -> str:
    names = list(dict.fromkeys(call.function for call in calls if call.function))
    if len(names) > _NAMES_SHOWN:
        return f"{', '.join(names[:_NAMES_SHOWN])} or {len(names) - _NAMES_SHOWN} more"
    return " or ".join(names)
