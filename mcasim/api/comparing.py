"""`compare`: one input on several cores."""

import functools
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack, get_args, overload

from ..analysis.conditions.branches import check_lines
from ..analysis.diff.cores import Comparison, CoreRun, LoopOnCore, Rank, side_by_side
from ..analysis.results.making import RegionResult, make_report
from ..analysis.results.report import LeftOut, RegionReport, as_error, in_full, simulation_of
from ..analysis.results.run import RunReport
from ..base.errors import McasimError, UnsupportedError, UsageError
from ..base.processes import map_in_order
from ..engine.native import load_kernel
from ..isa import DEFAULT
from ..model.catalog import core_sets, find_core, known_core, own_caches, own_clock, shipped_cores
from ..model.choice import Choice
from ..model.clock import TYPICAL, names_core
from ..model.validate import nearest
from ..read.flow.regions import choose_regions
from ..read.load import Code, Named, is_compiled_here
from ..read.program import Program, Region
from ..read.signs import is_recording
from ..read.source import LANGUAGES
from ..read.toolchain.compiler import shared_compiler
from .analysis import check_instruction_set, results_of
from .cores import choose_core, host_set
from .reading import read_code
from .settings import Options, Settings, make_settings, number, text

if TYPE_CHECKING:
    from ..analysis.diff.runs.totals import RunComparison

ALL = "all"
_PARALLEL_INSTRUCTIONS = 1000  # over all cores; less is done before the processes have started


class _Code(NamedTuple):
    program: Program  # only its file and instruction set
    regions: Sequence[Region]


_Results = list[RegionResult] | McasimError  # by region, or one error for them all
_Cpus = str | Iterable[str | os.PathLike[str]]
_Runs = RunReport | list[Any] | tuple[RunReport | os.PathLike[str], ...]


@overload
def compare(
    code: _Runs, cpus: _Cpus = ALL, *, jobs: int = 1, rank: Rank | None = None, **options: Unpack[Options]
) -> "RunComparison": ...
@overload  # a path may be code or a recording
def compare(
    code: os.PathLike[str], cpus: _Cpus = ALL, *, jobs: int = 1, rank: Rank | None = None, **options: Unpack[Options]
) -> Any: ...
@overload
def compare(
    code: Code, cpus: _Cpus = ALL, *, jobs: int = 1, rank: Rank | None = None, **options: Unpack[Options]
) -> Comparison: ...
def compare(
    code: Code | _Runs, cpus: _Cpus = ALL, *, jobs: int = 1, rank: Rank | None = None, **options: Unpack[Options]
) -> "Comparison | RunComparison":
    """Simulate the code on each of `cpus`: names or model files, in a list or joined by commas.

    "all" is every shipped core of the code's instruction set, and a set such as "servers" or "amd" is some of them.
    Source is compiled for each core, so its cores may be of any sets. Times are at typical clocks, unless `ghz` gives
    others. `rank` orders each loop's results by "cycles" or "time". `jobs` is the number of processes, and the rest is
    as for `analyze`. A core that cannot run the code gets a result that says why; `McasimError` is raised only if none
    can.

    A recording or a report of `run`, or a list with one for each instruction set, gives a `RunComparison`.
    """
    settings, jobs = make_settings(None, options), number("jobs", jobs)
    if rank not in (None, *get_args(Rank)):
        raise UsageError(f"rank must be 'cycles' or 'time', not {rank!r}")
    settings = replace(settings, ghz=settings.ghz or TYPICAL)
    if isinstance(code, RunReport) or is_recording(code):
        return _compare_runs([code], _names(cpus), settings, jobs, rank)
    if isinstance(code, list | tuple) and not isinstance(code, Named):
        return _compare_runs(code, _names(cpus), settings, jobs, rank)
    codes = _read(code, _names(cpus), settings, jobs)
    _check_clocks(codes, settings)
    if regions := [region for each in codes.values() if isinstance(each, _Code) for region in each.regions]:
        check_lines(settings.run.taken, regions)
    load_kernel()  # once, and not in every process
    work = functools.partial(_simulate, settings)
    results = list(map_in_order(work, codes.items(), jobs if _is_much(codes.values()) else 1))
    _raise_if_none_ran(results)
    runs = [_core_run(cpu, codes[cpu], found, settings) for cpu, found in zip(codes, results, strict=True)]
    labels = [run.label for run in runs]
    # Two model files may bear one name, and two instances have one core.
    runs = [
        run._replace(label=cpu) if labels.count(run.label) > 1 else run for cpu, run in zip(codes, runs, strict=True)
    ]
    return side_by_side([run._replace(asked_as=_own_name(cpu)) for cpu, run in zip(codes, runs, strict=True)], rank)


def _compare_runs(
    inputs: Sequence[object], named: list[str], settings: Settings, jobs: int, rank: Rank | None
) -> "RunComparison":
    from .recordings import by_instruction_set, compare_recordings, recordings_of

    recordings = by_instruction_set(recordings_of(inputs, settings))
    cpus = _expanded(named, *recordings)
    code = _Code(Program(None, next(iter(recordings)), (), {}), ())
    _check_clocks(dict.fromkeys(cpus, code), settings)
    cores = {cpu: (_choice(cpu, replace(settings, overrides={}), code), _own_name(cpu)) for cpu in cpus}
    return compare_recordings(recordings, cores, settings, jobs, rank)


def _own_name(cpu: str) -> str | None:
    """A name that says more than that of its model."""
    found = known_core(cpu)
    return cpu if found and (found.kind == "stand-in" or own_clock(found) or own_caches(found)) else None


def _check_clocks(codes: Mapping[str, _Code | McasimError], settings: Settings) -> None:
    as_shipped = replace(settings, overrides={})
    for key in settings.ghz if isinstance(settings.ghz, Mapping) else ():
        if not any(names_core(key, cpu, _choice(cpu, as_shipped, code).machine) for cpu, code in codes.items()):
            raise UsageError(f"ghz names {key!r}, which is not among the cores{nearest(key, list(codes))}")


def _names(cpus: object) -> list[str]:
    if isinstance(cpus, str):
        cpus = [name.strip() for name in cpus.split(",")]
    named = [name for cpu in (cpus if isinstance(cpus, Iterable) else [cpus]) if (name := text("each core", cpu))]
    if not named:
        raise UsageError("name at least one core, or `all`")
    return named


def _read(code: Code, named: list[str], settings: Settings, jobs: int) -> dict[str, _Code | McasimError]:
    """The code for each core."""
    reading = settings.reading
    as_shipped = replace(settings, overrides={})
    isas = [
        _choice(name, as_shipped).machine.parameters.isa for name in named if not _is_set(name)
    ]  # a wrong name stops here
    if is_compiled_here(code, reading):
        cpus = _expanded(named, reading.get("isa"))
        language = LANGUAGES.get(os.path.splitext(code)[1]) if isinstance(code, os.PathLike) else None
        is_free = not (reading.get("compiler") or reading.get("build_dir") or reading.get("language"))
        sets = {_choice(cpu, as_shipped).machine.parameters.isa for cpu in cpus}
        if language and is_free and (compiler := shared_compiler(language, sets)):
            settings = settings.with_reading({"compiler": compiler})
        return dict(zip(cpus, map_in_order(functools.partial(_compile, code, settings), cpus, jobs), strict=True))
    for name in filter(_is_set, named):  # bare machine code is for `phones` if they are asked for
        if DEFAULT not in (of_set := [find_core(cpu).isa for cpu in _members(name, None)]):
            isas += of_set
    if isas and (isinstance(code, bytes) or reading.get("raw")):
        settings = settings.with_reading({"isa": reading.get("isa") or isas[0]})
    found = _regions(code, settings)
    return dict.fromkeys(_expanded(named, found.program.isa), found)


def _expanded(named: list[str], *isas: str | None) -> list[str]:
    return list(dict.fromkeys(cpu for name in named for cpu in (_members(name, *isas) if _is_set(name) else [name])))


def _is_set(name: str) -> bool:
    return name == ALL or name.lower() in core_sets()


def _members(name: str, *isas: str | None) -> list[str]:
    members = shipped_cores() if name == ALL else core_sets()[name.lower()]
    if fitting := [cpu for cpu in members if None in isas or find_core(cpu).isa in isas]:
        return fitting
    raise UnsupportedError(f"the code is {isas[0]}, which no core of {name!r} runs; source is compiled for any core")


def _choice(cpu: str, settings: Settings, code: _Code | McasimError | None = None) -> Choice:
    isa = code.program.isa if isinstance(code, _Code) and cpu != "native" else host_set()
    return choose_core(replace(settings, cpu=cpu), isa)


def _regions(code: Code, settings: Settings) -> _Code:
    program = read_code(code, settings)
    return _Code(Program(program.file, program.isa, (), {}), choose_regions(program, settings.reading))


def _compile(source: Code, settings: Settings, cpu: str) -> _Code | McasimError:
    try:
        return _regions(source, replace(settings, cpu=cpu))
    except McasimError as error:
        return error


def _is_much(codes: Iterable[_Code | McasimError]) -> bool:
    regions = (region for code in codes if isinstance(code, _Code) for region in code.regions)
    return sum(len(region.statements) for region in regions) >= _PARALLEL_INSTRUCTIONS


def _simulate(settings: Settings, task: tuple[str, _Code | McasimError]) -> _Results:
    cpu, code = task
    if isinstance(code, McasimError):
        return code
    try:
        choice = _choice(cpu, settings, code)  # cores differ in their ports, so an override may not fit this one
        check_instruction_set(code.program, choice)
    except (UsageError, UnsupportedError) as error:
        return error
    results = list(map(in_full, results_of(code.regions, choice, settings.run)))
    for result in results:
        simulation_of(result).forget()  # a library on every core would not fit in memory
    return results


def _raise_if_none_ran(results: list[_Results]) -> None:
    found = [each for on_core in results for each in (on_core if isinstance(on_core, list) else [on_core])]
    errors = [
        as_error(each) if isinstance(each, LeftOut) else each for each in found if not isinstance(each, RegionReport)
    ]
    if len(errors) == len(found):
        raise errors[0]


def _core_run(cpu: str, code: _Code | McasimError, results: _Results, settings: Settings) -> CoreRun:
    file = code.program.file if isinstance(code, _Code) else code.file
    if isinstance(results, McasimError):
        choice = _choice(cpu, replace(settings, overrides={}), code)
        return CoreRun(choice.machine.name, make_report(choice, file, []), [], results.cause)
    choice = _choice(cpu, settings, code)
    report = make_report(choice, file, results)
    # The report has the loops' roles, and each main loop before its other versions.
    reported = iter(report.regions)
    loops = []
    for result in results:
        if isinstance(result, RegionReport):
            region = next(reported)
            loops.append(LoopOnCore(simulation_of(region), region))
        elif result.kind == "unsupported":  # any other cause is not this core's, so it gets no row in a table
            loops.append(LoopOnCore(simulation_of(result), None, result.cause))
    return CoreRun(choice.machine.name, report, loops)
