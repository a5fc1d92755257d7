"""A build compared with the earlier ones, as parts of the page."""

from collections.abc import Sequence
from typing import Any

from ..analysis.diff.builds import Diff, pair_data
from ..analysis.diff.judging import diff_reports
from ..analysis.diff.matching import callee
from ..analysis.results.document import Contents
from ..analysis.results.making import RegionResult, make_report, report_or_leave_out
from ..analysis.results.report import RegionReport, Report, simulation_of
from ..analysis.simulation import RunOptions, Simulation
from ..api.inspection import Inspection
from ..model.choice import Choice
from ..model.machine import Machine
from ..read.program import LINE_BYTES, Region
from ..views.diff.text import address_remark, version_label
from .stored_build import Build

Function = str | None


class Changes:
    def __init__(self, inspection: Inspection, earlier: Sequence[Build]) -> None:
        self.inspection = inspection
        self.earlier = {build.number: build for build in earlier if build.isa == inspection.isa}

    def part(self, name: str) -> Any:
        """`changes/CORE/BUILD` or `trend/CORE/LOOP`; None for any other name."""
        kind, *numbers = name.split("/")
        cores, loops = range(len(self.inspection.cores)), range(len(self.inspection.regions))
        match kind, *map(int, numbers):
            case ("changes", int(core), int(number)) if core in cores and number in self.earlier:
                build = self.earlier[number]
                return self._compare(core, build, changed_functions(build.regions, self.inspection.regions))
            case ("trend", int(core), int(loop)) if core in cores and loop in loops:
                return {"points": [self._point(core, build, loop) for build in self.earlier.values()]}
        return None

    def _point(self, core: int, build: Build, loop: int) -> dict[str, Any]:
        old, new = ({region.function for region in each} for each in (build.regions, self.inspection.regions))
        function = self.inspection.regions[loop].function
        functions = {function} if function in old else old ^ new  # it may have been renamed
        pair = next((each for each in self._compare(core, build, functions)["pairs"] if each["loop"] == loop), None)
        return {"build": build.number, "old": pair and pair["old"]["cycles"], "comparison": pair and pair["comparison"]}

    def _compare(self, core: int, build: Build, functions: set[Function]) -> dict[str, Any]:
        inspection = self.inspection
        wanted = (loop for loop, region in enumerate(inspection.regions) if region.function in functions)
        new = {loop: inspection.result(core, loop) for loop in wanted}
        machine = inspection.choice(core).machine
        diff = diff_functions(build, inspection.report(core, new), functions, machine, inspection.settings.run)
        loops = {simulation_of(report): loop for loop, report in new.items()}
        fused = {id(region) for pair in diff.pairs for region in pair.old_fused}
        return {
            "pairs": [
                {
                    "loop": loops[simulation_of(pair.new)],
                    "old": _side(pair.old),
                    "addresses": address_remark(pair),
                    "fused": [loops[simulation_of(region)] for region in pair.new_fused],
                    **{key: data[key] for key in ("rows", "comparison", "registers")},
                }
                for pair, data in ((pair, pair_data(pair, Contents())) for pair in diff.pairs)
            ],
            "gone": [version_label(region) for region in diff.only_old if id(region) not in fused],
            "leftOut": [loops[simulation_of(pair.new)] for pair in diff.left_out if pair.new],
            "fresh": [loops[simulation_of(region)] for region in diff.only_new],
        }


def diff_functions(old: Build, new: Report, functions: set[Function], machine: Machine, run: RunOptions) -> Diff:
    """Compares the loops of some functions. The old ones are simulated again, so that only the code differs."""
    before = [report_or_leave_out(Simulation(machine, each, run)) for each in old.regions if each.function in functions]
    results: list[RegionResult] = [*new.regions, *new.left_out]
    after = [each for each in results if each.function in functions]
    choice = Choice(machine, new.cpu_reason)
    return diff_reports(
        make_report(choice, new.file, before), make_report(choice, new.file, after), keeps_new_paths=True
    )


def changed_functions(old: Sequence[Region], new: Sequence[Region]) -> set[Function]:
    before, after = _code_by_function(old), _code_by_function(new)
    return {function for function in before | after if before.get(function) != after.get(function)}


def _code_by_function(regions: Sequence[Region]) -> dict[Function, list[object]]:
    found: dict[Function, list[object]] = {}
    for region in regions:
        around = [*region.way_in.statements, *region.way_out.statements]
        found.setdefault(region.function, []).append([each.instruction.code for each in around])
        for path in (region, *(region.path.others if region.path else ())):
            code = [
                (each.instruction.code, each.symbol, callee(each), each.address % LINE_BYTES)
                for each in path.statements
            ]
            found.setdefault(region.function, []).append((path.mode, path.taken, code))
    return found


def _side(region: RegionReport) -> dict[str, Any]:
    return {
        "cycles": region.cycles_per_iteration,
        "elements": region.elements_per_iteration,
        "kind": region.bottleneck.kind,
        "texts": [" ".join(instruction.text.split()) for instruction in region.instructions],
    }
