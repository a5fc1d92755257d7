"""One build of the input, as the named parts that the page asks for. Each is worked out only when wanted."""

import contextlib
import copy
import functools
import itertools
from collections.abc import Callable
from typing import Any

from ...analysis.results.report import LeftOut, RegionReport
from ...api.inspection import Inspection
from ...base import limits
from ...base.errors import UnsupportedError
from ...base.processes import available_cores, map_in_order
from ...model.accuracy import accuracy_text
from ...read.program import Statement
from ..report.elements import ROLES
from .conditions import Chosen, held_in_a_file, menus, prefix_of, run_options
from .figures import by_size, instruction_cost, loop_beside_others, loop_in_brief, loop_in_full
from .listing import Listing

_BATCH_LOOPS = 8  # simulated for one part, so that a long listing is up before all of its loops are done


class Parts:
    def __init__(self, inspection: Inspection) -> None:
        """Raises `McasimError` if the code is too long for a page."""
        self.inspection = inspection
        self.cores = inspection.cores
        self.regions = inspection.regions
        self.listing = Listing(inspection.program, inspection.regions, inspection.settings.reading)
        loops = range(len(self.regions))
        self._batches = [loops[start : start + _BATCH_LOOPS] for start in loops[::_BATCH_LOOPS]]

    def under(self, chosen: Chosen) -> "Parts | None":
        """None if the menus have no such choice."""
        run = run_options(self.inspection, chosen)
        if run is None:
            return None
        other = copy.copy(self)
        other.inspection = self.inspection.under(run)
        return other

    def part(self, name: str) -> Any:
        """`listing`, `core/CORE`, `briefs/CORE/BATCH`, `loop/CORE/LOOP`, `sizes/CORE/LOOP` or `across/LOOP`.

        None for any other name.
        """
        kind, *numbers = name.split("/")
        cores, loops = range(len(self.cores)), range(len(self.regions))
        match kind, *map(int, numbers):
            case ("listing",):
                return self._listing_data()
            case ("core", int(core)) if core in cores:
                return self._core_data(core)
            case ("briefs", int(core), int(batch)) if core in cores and batch < len(self._batches):
                return self._briefs_data(core, batch)
            case ("loop", int(core), int(loop)) if core in cores and loop in loops:
                return self._loop_data(core, loop)
            case ("sizes", int(core), int(loop)) if core in cores and loop in loops:
                return self._sizes_data(core, loop)
            case ("across", int(loop)) if loop in loops:
                return self._across_data(loop, cores)
        return None

    def offline_parts(self, on_progress: Callable[[float], None] = lambda share: None) -> dict[str, Any]:
        """All for the chosen core, and for the others as much as the limits allow."""
        size = sum(len(region.statements) for region in self.regions)
        cores = range(len(self.cores) if size <= limits.PAGE_OTHER_CORES_INSTRUCTIONS else 1)
        parts: dict[str, Any] = {"listing": self._listing_data()}
        across: list[list[dict[str, Any]]] = []
        work = functools.partial(self._offline_core, size <= limits.PAGE_OTHER_DETAILS_INSTRUCTIONS)
        others = map_in_order(work, cores[1:], available_cores())
        with contextlib.closing(others):
            for own, beside in itertools.chain([self._offline_core(True, 0, on_progress)], others):
                parts |= own
                across.append(beside)
                on_progress(len(across) / len(cores))
        parts |= {f"across/{loop}": [*each] for loop, each in enumerate(zip(*across, strict=True))}
        return parts | (self._offline_conditions() if size <= limits.PAGE_CONDITIONS_INSTRUCTIONS else {})

    def _offline_core(
        self, in_full: bool, core: int, on_progress: Callable[[float], None] = lambda share: None
    ) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """Its own parts, and its entry for each loop beside the other cores'."""
        parts: dict[str, Any] = {f"core/{core}": self._core_data(core)}
        for number, batch in enumerate(self._batches):
            parts[f"briefs/{core}/{number}"] = self._briefs_data(core, number)
            parts |= {f"loop/{core}/{loop}": self._loop_data(core, loop) for loop in batch if in_full}
            on_progress(number / len(self._batches) / len(self.cores))
        beside = [self._across_data(loop, range(core, core + 1))[0] for loop in range(len(self.regions))]
        if core:
            self.inspection.forget(core)
        return parts, beside

    def _offline_conditions(self) -> dict[str, Any]:
        loops = range(len(self.regions))
        parts = {f"sizes/0/{loop}": self._sizes_data(0, loop) for loop in loops}
        names = [*(f"briefs/0/{n}" for n in range(len(self._batches))), *(f"loop/0/{loop}" for loop in loops)]
        for chosen in held_in_a_file(self.inspection):
            if other := self.under(chosen):
                parts |= {prefix_of(chosen) + name: other.part(name) for name in names}
        return parts

    def _listing_data(self) -> dict[str, Any]:
        data = self.listing.data()
        for loop, version in zip(data["loops"], self.inspection.versions(), strict=True):
            loop["version"] = version and {"main": version.main, **ROLES[version.role]._asdict()}
        return data | {"menus": menus(self.inspection)}

    def _core_data(self, core: int) -> dict[str, Any]:
        machine, reason, _ = self.inspection.choice(core)
        return {
            "name": machine.name,
            "description": machine.parameters.description,
            "reason": reason,
            "borrows": machine.parameters.borrows,
            "accuracy": accuracy_text(machine),
            "costs": [self._cost_data(core, statement) for statement in self.listing.kinds.values()],
            "batchSize": _BATCH_LOOPS,
        }

    def _cost_data(self, core: int, statement: Statement) -> dict[str, Any]:
        try:
            return instruction_cost(self.inspection.cost_alone(core, statement))
        except UnsupportedError as error:
            return {"error": error.cause}

    def _briefs_data(self, core: int, batch: int) -> list[dict[str, Any]]:
        reports = (self.inspection.result(core, loop) for loop in self._batches[batch])
        return [loop_in_brief(each) if isinstance(each, RegionReport) else _error(each) for each in reports]

    def _loop_data(self, core: int, loop: int) -> dict[str, Any]:
        report = self.inspection.result(core, loop)
        return loop_in_full(report) if isinstance(report, RegionReport) else _error(report)

    def _sizes_data(self, core: int, loop: int) -> dict[str, Any]:
        report = self.inspection.result(core, loop)
        return by_size(report) if isinstance(report, RegionReport) else _error(report)

    def _across_data(self, loop: int, cores: range) -> list[dict[str, Any]]:
        reports = {self.cores[core]: self.inspection.result(core, loop) for core in cores}
        return [
            {"core": name, **(loop_beside_others(each) if isinstance(each, RegionReport) else _error(each))}
            for name, each in reports.items()
        ]


def _error(loop: LeftOut) -> dict[str, Any]:
    return {"error": loop.cause}
