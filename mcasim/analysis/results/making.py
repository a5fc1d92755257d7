"""From simulations to a report."""

from collections.abc import Iterable

from ...base import limits
from ...base.errors import InputError, McasimError, UnsupportedError
from ...model.accuracy import accuracy_text, error_percent
from ...model.choice import Choice
from ...read.program import Profile, Region
from ..elements.versions import find_versions, main_first
from ..simulation import Simulation
from .profile import report_profile
from .report import LeftOut, LeftOutKind, RegionReport, Report, changed, simulation_of

RegionResult = RegionReport | LeftOut


def make_report(
    choice: Choice, file: str | None, results: Iterable[RegionResult], profile: Profile | None = None
) -> Report:
    results, parameters = list(results), choice.machine.parameters
    regions = _with_roles([with_time(each, choice) for each in results if isinstance(each, RegionReport)])
    return Report(
        isa=parameters.isa,
        cpu=choice.machine.name,
        cpu_description=parameters.description,
        cpu_reason=choice.reason,
        cpu_borrows=parameters.borrows,
        cpu_accuracy=accuracy_text(choice.machine),
        cpu_error_percent=error_percent(choice.machine),
        cpu_warnings=choice.machine.warnings,
        clock_ghz=choice.clock.ghz if choice.clock else None,
        clock_source=choice.clock.source if choice.clock else "",
        file=file,
        regions=tuple(sorted(regions, key=lambda region: -(region.profile_share or 0))),
        profile=report_profile(profile) if profile else None,
        left_out=tuple(each for each in results if isinstance(each, LeftOut)),
    )


def with_time(region: RegionReport, choice: Choice) -> RegionReport:
    if choice.clock is None:
        return region
    nanoseconds = region.cycles_per_iteration / choice.clock.ghz
    return changed(region, nanoseconds_per_iteration=nanoseconds)


def _with_roles(regions: list[RegionReport]) -> tuple[RegionReport, ...]:
    """Each main loop comes before its other versions."""
    versions = find_versions(list(map(simulation_of, regions)))
    labelled = [
        changed(region, role=version.role, main_loop=regions[version.main].name) if version else region
        for region, version in zip(regions, versions, strict=True)
    ]
    return tuple(labelled[index] for index in main_first(versions))


def refusal(region: Region) -> tuple[LeftOutKind, InputError] | None:
    """Why no core can be asked about it."""
    if region.unreadable:
        return "unreadable", region.unreadable
    if len(region.statements) > limits.REGION_INSTRUCTIONS:
        cause = f"the region is past the limit of {limits.REGION_INSTRUCTIONS:,} instructions"
        return "too-long", InputError(cause, region.file, region.statements[0].line)
    return None


def report_or_leave_out(simulation: Simulation) -> RegionResult:
    if refused := refusal(simulation.region):
        return leave_out(simulation, *refused)
    try:
        return _report(simulation)
    except UnsupportedError as error:
        return leave_out(simulation, "unsupported", error)


def leave_out(simulation: Simulation, kind: LeftOutKind, error: McasimError) -> LeftOut:
    region = simulation.region
    return LeftOut(
        name=region.name,
        function=region.function,
        kind=kind,
        line=error.line,
        cause=error.cause,
        _simulation=simulation,
    )


def _report(simulation: Simulation) -> RegionReport:
    region = simulation.region
    return RegionReport(
        name=region.name,
        function=region.function,
        mode=region.mode,
        cycles_per_iteration=simulation.cycles_per_iteration,
        exact=simulation.whole.steady.exact and not simulation.is_sampled,
        iterations=simulation.options.iterations,
        front_end=str(simulation.lowered.fed_by),
        note=region.note,
        profile_share=region.share,
        _simulation=simulation,
    )
