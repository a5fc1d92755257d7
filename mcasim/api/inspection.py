"""One build of the input on any of the cores, for the inspector. Each figure is worked out only when wanted."""

import copy
from collections.abc import Iterable
from dataclasses import replace

from ..analysis.conditions.branches import check_lines
from ..analysis.elements.count import share_work
from ..analysis.elements.versions import Version, find_versions
from ..analysis.results.instructions import InstructionReport, report_instruction
from ..analysis.results.making import RegionResult, make_report, report_or_leave_out, with_time
from ..analysis.results.report import LeftOut, Report, as_error
from ..analysis.simulation import RunOptions, Simulation
from ..lower.region import template_alone
from ..model.catalog import shipped_cores
from ..model.choice import Choice, choose_machine
from ..model.clock import TYPICAL
from ..read.flow.regions import choose_regions
from ..read.load import Code
from ..read.program import Statement
from .analysis import check_instruction_set
from .cores import choose_core
from .reading import read_code
from .settings import Settings


class Inspection:
    """Cores and loops go by number. Core 0 is the chosen one, and the other shipped ones follow."""

    def __init__(self, code: Code, settings: Settings) -> None:
        """Raises `McasimError` if there is nothing to show."""
        self.settings = settings
        self.program = read_code(code, settings)
        self.isa = self.program.isa
        choice = choose_core(settings, self.isa)
        regions = choose_regions(self.program, settings.reading)
        check_instruction_set(self.program, choice)
        check_lines(settings.run.taken, regions)
        # A marked region of unreadable lines alone has no place in the listing, but it may be the only error to give.
        self.regions = [region for region in regions if region.statements] or regions
        self.cores = list(dict.fromkeys([choice.machine.name, *shipped_cores(self.isa)]))
        self._choices = {0: choice}
        self._simulations: dict[tuple[int, int], Simulation] = {}
        self._results: dict[tuple[int, int], RegionResult] = {}
        first = self.result(0, 0)
        if isinstance(first, LeftOut) and all(isinstance(self.result(0, n), LeftOut) for n in range(len(self.regions))):
            raise as_error(first)

    def under(self, run: RunOptions) -> "Inspection":
        """The same code and cores under other conditions."""
        other = copy.copy(self)
        other.settings = replace(self.settings, run=run)
        other._simulations, other._results = {}, {}
        return other

    def choice(self, core: int) -> Choice:
        if core not in self._choices:
            ghz = self.settings.ghz or (TYPICAL if self._choices[0].clock else None)
            choice = choose_machine(self.cores[core], self.isa, ghz=ghz)
            self._choices[core] = choice._replace(reason="chosen in the menu")
        return self._choices[core]

    def result(self, core: int, loop: int) -> RegionResult:
        if (core, loop) not in self._results:
            result = report_or_leave_out(self._simulation(core, loop))
            self._results[core, loop] = result if isinstance(result, LeftOut) else with_time(result, self.choice(core))
        return self._results[core, loop]

    def forget(self, core: int) -> None:
        """Frees what was worked out for it."""
        for known in (self._simulations, self._results):
            for key in [key for key in known if key[0] == core]:
                del known[key]

    def versions(self) -> list[Version | None]:
        """By loop. This takes no simulating."""
        return find_versions([self._simulation(0, loop) for loop in range(len(self.regions))])

    def _simulation(self, core: int, loop: int) -> Simulation:
        if (core, loop) not in self._simulations:
            self._simulations[core, loop] = Simulation(self.choice(core).machine, self.regions[loop], self.settings.run)
            if core:
                share_work(self._simulation(0, loop), self._simulations[core, loop])
        return self._simulations[core, loop]

    def report(self, core: int, loops: Iterable[int]) -> Report:
        return make_report(self.choice(core), self.program.file, (self.result(core, loop) for loop in loops))

    def cost_alone(self, core: int, statement: Statement) -> InstructionReport:
        """Without the neighbours that a loop would give it. Raises `UnsupportedError` if the core cannot run it."""
        machine = self.choice(core).machine
        return report_instruction(machine, statement, template_alone(machine, statement))
