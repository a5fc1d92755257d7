"""One build of the input on any of the cores, for the inspector. Each figure is worked out only when wanted."""

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from ..analysis.conditions.branches import check_lines
from ..analysis.diff.cores import relative_work
from ..analysis.diff.pairing import pair_regions
from ..analysis.elements.count import share_work
from ..analysis.elements.versions import Version, find_versions
from ..analysis.results.instructions import InstructionReport, report_instruction
from ..analysis.results.making import RegionResult, leave_out, make_report, refusal, report_or_leave_out, with_time
from ..analysis.results.report import LeftOut, RegionReport, Report, as_error, changed
from ..analysis.simulation import RunOptions, Simulation, simulate_together
from ..base import notices
from ..base.errors import McasimError, UnsupportedError
from ..lower.region import templates_alone
from ..model.catalog import shipped_cores
from ..model.choice import Choice, choose_machine
from ..model.clock import TYPICAL
from ..read.flow.regions import choose_regions, chosen_functions, function_regions
from ..read.flow.structure import Structure
from ..read.load import Code
from ..read.names import demangle
from ..read.program import Program, Region, Statement
from .analysis import check_instruction_set
from .cores import choose_core
from .reading import read_code
from .settings import Settings

_Shown = TypeVar("_Shown")


class Inspection:
    """Cores and loops go by number. Core 0 is the chosen one, and the other shipped ones follow.

    Where the code depends on the core, `built_for` gives each of the others an inspection of its own.
    """

    def __init__(self, code: Code, settings: Settings) -> None:
        """Raises `McasimError` if there is nothing to show."""
        self.settings = settings
        self._code = code
        self.program = read_code(code, settings)
        self.isa = self.program.isa
        choice = choose_core(settings, self.isa)
        self.structure = Structure(self.program) if self.program.statements else None  # so that loops are found once
        regions = choose_regions(self.program, settings.reading, structure=self.structure)
        check_instruction_set(self.program, choice)
        check_lines(settings.run.taken, regions)
        self.regions = _shown(regions)
        self.cores = list(dict.fromkeys([choice.machine.name, *shipped_cores(self.isa)]))
        self._choices = {0: choice}
        self._simulations: dict[tuple[int, int], Simulation] = {}
        self._results: dict[tuple[int, int], RegionResult] = {}
        self.is_built_by_core = bool(self.program.origin and self.program.origin.is_for_core)
        self._home = 0  # the core that this code was built for
        self._failure: McasimError | None = None  # why there is no code for that core
        self._builds: dict[int, tuple[Program, list[Region]] | McasimError] = {}
        self._functions: dict[int, list[Region]] = {}  # by the core that they were built for
        first = self.result(0, 0)
        if isinstance(first, LeftOut) and all(isinstance(self.result(0, n), LeftOut) for n in range(len(self.regions))):
            raise as_error(first)

    def under(self, run: RunOptions) -> "Inspection":
        """The same code and cores under other conditions."""
        other = copy.copy(self)
        other.settings = replace(self.settings, run=run)
        other._simulations, other._results = {}, {}
        return other

    def built_for(self, core: int, *, tries_flags: bool = True) -> "Inspection":
        """Source is compiled again, as `--cpu` would have it. If that fails, each of this one's loops says why."""
        if not (core and self.is_built_by_core):
            return self
        if core not in self._builds:
            self._builds[core] = self._compile(core, tries_flags)
        other, build = self.under(self.settings.run), self._builds[core]
        other._home = core
        if isinstance(build, McasimError):
            other._failure = build
        else:
            other.program, other.regions, other.structure = *build, None
        return other

    def _compile(self, core: int, tries_flags: bool) -> tuple[Program, list[Region]] | McasimError:
        try:
            with notices.muted():
                program = read_code(self._code, replace(self.settings, cpu=self.cores[core], overrides={}))
                if program.origin:
                    program.origin.may_vary = tries_flags
                return program, _shown(choose_regions(program, self.settings.reading))
        except McasimError as error:
            return UnsupportedError(f"there is no code for {self.cores[core]}: {error.cause}")

    def other_functions(self) -> list[Region]:
        """Those without a loop, which the choice of regions passes by, but an edit does not."""
        if self._home not in self._functions:
            structure, options = self.structure or Structure(self.program), self.settings.reading
            is_part = structure.marks or self.program.inlined or any(map(options.get, ("loop", "lines", "addresses")))
            scopes = [] if is_part else chosen_functions(self.program, options)
            shown = {region.function for region in self.regions}
            spans = [
                span
                for span in (scopes if not scopes or scopes[0].name else structure.functions)
                if ".cold" not in span.name and demangle(span.name) not in shown and not any(structure.loops_in(span))
            ]
            self._functions[self._home] = function_regions(structure, options, spans)
        return self._functions[self._home]

    def partners(self, other: "Inspection") -> dict[int, int]:
        """By loop: the one that does its work in another core's code."""
        if _code_of(other.regions) == _code_of(self.regions):
            return {loop: loop for loop in range(len(self.regions))}
        return dict(pair_regions(self._own_simulations(), other._own_simulations()))

    def work_ratio(self, loop: int, other: "Inspection", core: int, partner: int) -> float | None:
        """What an iteration of the partner does on `core`, in iterations of the loop. None if that is not known."""
        return relative_work(self._simulation(self._home, loop), other._simulation(core, partner))

    def choice(self, core: int) -> Choice:
        if core not in self._choices:
            ghz = self.settings.ghz or (TYPICAL if self._choices[0].clock else None)
            choice = choose_machine(self.cores[core], self.isa, ghz=ghz)
            self._choices[core] = choice._replace(reason="chosen in the menu")
        return self._choices[core]

    def result(self, core: int, loop: int, *, with_paths: bool = True) -> RegionResult:
        """The first answer is kept. The other ways through a loop take as long to time as all the rest."""
        if self._failure:
            return leave_out(self._simulation(core, loop), "unsupported", self._failure)
        if (core, loop) not in self._results:
            result = report_or_leave_out(self._simulation(core, loop))
            if isinstance(result, RegionReport):
                result = with_time(result if with_paths else changed(result, path=None), self.choice(core))
            self._results[core, loop] = result
        return self._results[core, loop]

    def results(self, core: int, loops: Sequence[int], *, with_paths: bool = True) -> list[RegionResult]:
        """Quicker than one by one."""
        new = [self._simulation(core, loop) for loop in loops if not (self._failure or (core, loop) in self._results)]
        simulate_together([each for each in new if not refusal(each.region)])()
        return [self.result(core, loop, with_paths=with_paths) for loop in loops]

    def forget(self, core: int) -> None:
        """Frees what was worked out for it."""
        self._builds.pop(core, None)
        for known in (self._simulations, self._results):
            for key in [key for key in known if key[0] == core]:
                del known[key]

    def versions(self) -> list[Version | None]:
        """By loop. This takes no simulating."""
        return find_versions(self._own_simulations())

    def _own_simulations(self) -> list[Simulation]:
        return [self._simulation(self._home, loop) for loop in range(len(self.regions))]

    def _simulation(self, core: int, loop: int) -> Simulation:
        if (core, loop) not in self._simulations:
            self._simulations[core, loop] = Simulation(self.choice(core).machine, self.regions[loop], self.settings.run)
            if core != self._home:
                share_work(self._simulation(self._home, loop), self._simulations[core, loop])
        return self._simulations[core, loop]

    def report(self, core: int, loops: Iterable[int]) -> Report:
        return make_report(self.choice(core), self.program.file, self.results(core, list(loops)))

    def costs_alone(
        self, core: int, statements: Sequence[Statement], show: Callable[[InstructionReport], _Shown]
    ) -> list[_Shown | UnsupportedError]:
        """Without the neighbours that a loop would give them. `show` gets one of all that have the same figures."""
        machine = self.choice(core).machine
        templates = templates_alone(machine, statements)
        distinct = {id(template): (each, template) for each, template in zip(statements, templates, strict=True)}
        shown = {
            key: template
            if isinstance(template, UnsupportedError)
            else show(report_instruction(machine, each, template))
            for key, (each, template) in distinct.items()
        }
        return [shown[id(template)] for template in templates]


def _shown(regions: Sequence[Region]) -> list[Region]:
    """A marked region of unreadable lines alone has no place in the listing, but it may be the only error to give."""
    return [region for region in regions if region.statements] or list(regions)


def _code_of(regions: Sequence[Region]) -> list[list[bytes]]:
    return [[statement.instruction.code for statement in region.statements] for region in regions]
