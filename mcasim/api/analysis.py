"""`analyze`: from any input to a report."""

import functools
import itertools
import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar, Unpack

from ..analysis.conditions.branches import check_lines
from ..analysis.results.making import make_report, refusal, report_or_leave_out
from ..analysis.results.report import LeftOut, RegionReport, Report, as_error, simulation_of
from ..analysis.simulation import DEFAULT_RUN, RunOptions, Simulation, simulate_together
from ..base.errors import UnsupportedError
from ..base.notices import progress
from ..base.records import no_collection
from ..engine.native import load_kernel
from ..isa import instruction_set
from ..model.choice import Choice
from ..read.flow.regions import choose_regions, innermost_loops
from ..read.load import Code
from ..read.program import Program, Region
from ..read.signs import is_recording
from .cores import choose_core
from .reading import large_binary, read_code
from .settings import Cpu, Options, Settings, make_settings

_Shown = TypeVar("_Shown")
_Part = Callable[[], Sequence[Region]]
PART_REGIONS = 100  # with no more in all, the input is one part
_SIMULATIONS_KEPT = 200  # later ones are lowered again if a view needs them, which keeps a library's memory down


def analyze(code: Code, cpu: Cpu = None, **options: Unpack[Options]) -> Report:
    """Simulate each region of the code: text (`str`), a file (`Path`), machine code (`bytes`) or a numba function.

    `cpu` is a core's name or a model file, and defaults to this computer's core. `mcasim.Options` lists the keywords.
    A region that cannot be read or run is listed in `left_out`. Raises `McasimError` if that leaves none, and for
    anything else that is wrong with the arguments.
    """
    return analyze_with(code, make_settings(cpu, options))


def analyze_with(code: Code, settings: Settings) -> Report:
    if isinstance(code, os.PathLike) and is_recording(code):
        from .running import open_recording, report_on_recording

        return report_on_recording(open_recording(code, settings), settings)
    return Analysis(code, settings).whole()


class Analysis:
    """Much code is taken in parts, each of whole functions. A binary's are decoded only when their turn comes."""

    def __init__(self, code: Code, settings: Settings) -> None:
        self._settings = settings
        self._parts: list[_Part] = []
        if binary := large_binary(code, settings):
            self._choice, self._file = choose_core(settings, binary.isa), binary.file
            check_instruction_set(Program(binary.file, binary.isa, (), {}), self._choice)
            self._profile, parts = None, iter(binary.parts())
            regions: list[Region] = []
            while len(regions) <= PART_REGIONS and (part := next(parts, None)):
                regions += self._loops_of(part)
            self._parts = [*_in_parts(regions), *(functools.partial(self._loops_of, part) for part in parts)]
        if not self._parts:
            program = read_code(code, settings)
            self._choice, self._file, self._profile = choose_core(settings, program.isa), program.file, program.profile
            regions = choose_regions(program, settings.reading)
            check_lines(settings.run.taken, regions)
            check_instruction_set(program, self._choice)
            self._parts = [lambda: regions] if program.profile else _in_parts(regions)

    @property
    def is_in_parts(self) -> bool:
        return len(self._parts) > 1

    def whole(self) -> Report:
        if not self.is_in_parts:
            return joined([self._report(0)])
        return joined(self.each(_lightened, jobs=1))

    def each(self, show: Callable[[Report], _Shown], jobs: int) -> Generator[_Shown, None, None]:
        """`show` gets each part's report in the process that made it. Only forked workers can share what was read."""
        from ..base.processes import map_in_order

        def work(number: int) -> _Shown:
            with no_collection():
                return show(self._report(number))

        load_kernel()  # once here, or every worker would load or even compile it for itself
        count = len(self._parts)
        for done, shown in enumerate(map_in_order(work, range(count), jobs if sys.platform == "linux" else 1)):
            progress("simulating", done / count)
            yield shown

    def _loops_of(self, part: Callable[[], Program]) -> list[Region]:
        return innermost_loops(part(), self._settings.reading)

    def _report(self, number: int) -> Report:
        results = results_of(self._parts[number](), self._choice, self._settings.run)
        return make_report(self._choice, self._file, results, self._profile)


def _in_parts(regions: Sequence[Region]) -> list[_Part]:
    """The versions of a loop are found within a part."""
    parts: list[list[Region]] = []
    for _, own in itertools.groupby(regions, lambda region: region.function):
        if not parts or len(parts[-1]) >= PART_REGIONS:
            parts.append([])
        parts[-1] += own
    return [each.copy for each in parts]


def _lightened(report: Report) -> Report:
    """Its regions are lowered again if a view needs them."""
    for region in report.regions:
        simulation_of(region).forget()
    return report


def joined(reports: Iterable[Report]) -> Report:
    """Of all the parts. Raises the first one's error if every region is left out."""
    regions: list[RegionReport] = []
    left_out: list[LeftOut] = []
    for report in reports:
        regions += report.regions
        left_out += report.left_out
    if not regions:
        raise as_error(left_out[0])
    return replace(report, regions=tuple(regions), left_out=tuple(left_out))


def report_on(program: Program, regions: Sequence[Region], choice: Choice, run: RunOptions = DEFAULT_RUN) -> Report:
    """All of the regions may be left out."""
    check_instruction_set(program, choice)
    return make_report(choice, program.file, results_of(regions, choice, run), program.profile)


def results_of(regions: Sequence[Region], choice: Choice, run: RunOptions) -> Iterator[RegionReport | LeftOut]:
    for start in range(0, len(regions), PART_REGIONS):
        simulations = [Simulation(choice.machine, region, run) for region in regions[start : start + PART_REGIONS]]
        simulate_together([each for each in simulations if not refusal(each.region)])()
        for simulation in simulations:
            yield report_or_leave_out(simulation)
            if start >= _SIMULATIONS_KEPT:
                simulation.forget()


def check_instruction_set(program: Program, choice: Choice) -> None:
    machine = choice.machine
    if machine.parameters.isa != program.isa:
        title = instruction_set(program.isa).title
        named = program.isa if title.lower() == program.isa else f"{program.isa} ({title})"
        cause = f"the code is {named}, but {machine.name} runs {machine.parameters.isa}"
        raise UnsupportedError(cause, program.file)
