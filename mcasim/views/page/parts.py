"""One build of the input, as the named parts that the page asks for. Each is worked out only when wanted."""

import contextlib
import copy
import functools
from collections.abc import Callable
from typing import Any

from ...analysis.results.report import LeftOut, RegionReport
from ...api.inspection import Inspection
from ...base import limits
from ...base.errors import UnsupportedError
from ...base.processes import available_cores, map_in_order
from ...model.accuracy import accuracy_text
from ...read.program import Origin
from ..report.elements import ROLES
from .conditions import Chosen, held_in_a_file, menus, prefix_of, run_options
from .figures import by_size, instruction_cost, loop_beside_others, loop_in_brief, loop_in_full
from .listing import PageCode

_BATCH_LOOPS = 8  # simulated for one part, so that a long listing is up before all of its loops are done


class Parts:
    def __init__(self, inspection: Inspection, first: Inspection | None = None) -> None:
        """For code built for another core, `first` is the chosen core's. Raises `McasimError` past the limit."""
        self.inspection = inspection
        self.cores = inspection.cores
        self.regions = inspection.regions
        self.listing = PageCode(inspection)
        loops = range(len(self.regions))
        self._batches = [loops[start : start + _BATCH_LOOPS] for start in loops[::_BATCH_LOOPS]]
        self.partners = (first or inspection).partners(inspection)  # by loop of the chosen core's code
        self._by_core: dict[int, Parts] = {}
        self._is_a_file = False
        self.viewed: set[int] = set()  # the cores that the page has shown

    def under(self, chosen: Chosen) -> "Parts | None":
        """None if the menus have no such choice."""
        run = run_options(self.inspection, chosen)
        if run is None:
            return None
        other = copy.copy(self)
        other.inspection, other._by_core = self.inspection.under(run), {}
        return other

    def part(self, name: str) -> Any:
        """`listing`, `listing/CORE`, `core/CORE`, `briefs/CORE/BATCH`, `loop/CORE/LOOP`, `sizes/CORE/LOOP` or
        `across/LOOP`. None for any other name.

        A loop's number is that in the core's own listing; for `across`, in the chosen core's.
        """
        kind, *numbers = name.split("/")
        cores = range(len(self.cores))
        match kind, *map(int, numbers):
            case ("listing",):
                return self._listing_data
            case ("listing", int(core)) if core in cores:
                return self.on(core)._listing_data
            case ("core", int(core)) if core in cores:
                return self._core_data(core)
            case ("briefs", int(core), int(batch)) if core in cores and batch < len(self.on(core)._batches):
                self.viewed.add(core)
                return self.on(core)._briefs_data(core, batch)
            case ("loop", int(core), int(loop)) if core in cores and loop < len(self.on(core).regions):
                return self.on(core)._loop_data(core, loop)
            case ("sizes", int(core), int(loop)) if core in cores and loop < len(self.on(core).regions):
                return self.on(core)._sizes_data(core, loop)
            case ("across", int(loop)) if loop < len(self.regions):
                return [self._beside_others(core, loop) for core in cores]
        return None

    def on(self, core: int) -> "Parts":
        """The parts for the code as it is compiled for that core."""
        if core not in self._by_core:
            built = self.inspection.built_for(core, tries_flags=not self._is_a_file)
            self._by_core[core] = self if built is self.inspection else Parts(built, self.inspection)
        return self._by_core[core]

    def has_own_code(self, core: int) -> bool:
        return self.on(core) is not self and self.on(core)._listing_data != self._listing_data

    def offline_parts(self, on_progress: Callable[[float], None] = lambda share: None) -> dict[str, Any]:
        """All for the chosen core, and for the others as much as the limits allow."""
        self._is_a_file = True
        size = sum(len(region.statements) for region in self.regions)
        cores = range(len(self.cores) if size <= limits.PAGE_OTHER_CORES_INSTRUCTIONS else 1)
        listings = {"listing": self._listing_data}
        parts: dict[str, Any] = {}
        across: list[list[dict[str, Any]]] = []
        work = functools.partial(self._offline_core, size <= limits.PAGE_OTHER_DETAILS_INSTRUCTIONS)
        if len(cores) == 1:  # it is then done in this process
            work = functools.partial(work, on_progress=on_progress)
        # The chosen core takes many times as long as another, so no other waits for it.
        with contextlib.closing(map_in_order(work, cores, available_cores(), ahead=len(cores))) as done:
            for core, (own, beside) in enumerate(done):
                if listing := own.pop(f"listing/{core}", None):  # many cores get the same code
                    name = next((name for name, each in listings.items() if each == listing), f"listing/{core}")
                    listings[name], own[f"core/{core}"]["listing"] = listing, name
                parts |= own
                across.append(beside)
                on_progress(len(across) / len(cores))
        parts |= {f"across/{loop}": [*each] for loop, each in enumerate(zip(*across, strict=True))}
        return listings | parts | (self._offline_conditions() if size <= limits.PAGE_CONDITIONS_INSTRUCTIONS else {})

    def _offline_core(
        self, in_full: bool, core: int, on_progress: Callable[[float], None] = lambda share: None
    ) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """The core's parts, and its row in each loop's table of cores."""
        own, in_full = self.on(core), in_full or not core
        parts: dict[str, Any] = {f"core/{core}": self._core_data(core)}
        if own is not self:
            parts[f"listing/{core}"] = own._listing_data
        for number, batch in enumerate(own._batches):
            parts[f"briefs/{core}/{number}"] = own._briefs_data(core, number, with_paths=in_full)
            parts |= {f"loop/{core}/{loop}": own._loop_data(core, loop) for loop in batch if in_full}
            on_progress(number / len(own._batches))
        beside = [self._beside_others(core, loop) for loop in range(len(self.regions))]
        if core:
            self.inspection.forget(core)
            del self._by_core[core]
        return parts, beside

    def _offline_conditions(self) -> dict[str, Any]:
        loops = range(len(self.regions))
        parts = {f"sizes/0/{loop}": self._sizes_data(0, loop) for loop in loops}
        names = [*(f"briefs/0/{n}" for n in range(len(self._batches))), *(f"loop/0/{loop}" for loop in loops)]
        for chosen in held_in_a_file(self.inspection):
            if other := self.under(chosen):
                parts |= {prefix_of(chosen) + name: other.part(name) for name in names}
        return parts

    @functools.cached_property
    def _listing_data(self) -> dict[str, Any]:
        data = self.listing.data()
        in_first = {own: loop for loop, own in self.partners.items()}
        for number, (loop, version) in enumerate(zip(data["loops"], self.inspection.versions(), strict=True)):
            loop["version"] = version and {"main": version.main, **ROLES[version.role]._asdict()}
            loop["partner"] = in_first.get(number)
        return data | {"menus": menus(self.inspection), "isBuiltByCore": self.inspection.is_built_by_core}

    def _core_data(self, core: int) -> dict[str, Any]:
        machine, reason, _ = self.inspection.choice(core)
        own = self.on(core)
        costs = own.inspection.costs_alone(core, list(own.listing.kinds.values()), instruction_cost)
        return {
            "name": machine.name,
            "description": machine.parameters.description,
            "reason": reason,
            "borrows": machine.parameters.borrows,
            "accuracy": accuracy_text(machine),
            "built": _how_built(own.inspection.program.origin, machine.name),
            "listing": f"listing/{core}" if self.has_own_code(core) else "listing",
            "costs": [{"error": each.cause} if isinstance(each, UnsupportedError) else each for each in costs],
            "batchSize": _BATCH_LOOPS,
        }

    def _briefs_data(self, core: int, batch: int, *, with_paths: bool = True) -> list[dict[str, Any]]:
        reports = self.inspection.results(core, self._batches[batch], with_paths=with_paths)
        return [loop_in_brief(each) if isinstance(each, RegionReport) else _error(each) for each in reports]

    def _loop_data(self, core: int, loop: int) -> dict[str, Any]:
        report = self.inspection.result(core, loop)
        return loop_in_full(report) if isinstance(report, RegionReport) else _error(report)

    def _sizes_data(self, core: int, loop: int) -> dict[str, Any]:
        report = self.inspection.result(core, loop)
        return by_size(report) if isinstance(report, RegionReport) else _error(report)

    def _beside_others(self, core: int, loop: int) -> dict[str, Any]:
        own, name = self.on(core), {"core": self.cores[core]}
        if (partner := own.partners.get(loop)) is None:
            return name | {"error": "the code that is compiled for it has no such loop", "isAbsent": True}
        report = own.inspection.result(core, partner)
        if not isinstance(report, RegionReport):
            return name | _error(report)
        work = self.inspection.work_ratio(loop, own.inspection, core, partner)
        return name | loop_beside_others(report) | {"work": work}


def _how_built(origin: Origin | None, core: str) -> str:
    if origin is None or (origin.is_for_core and origin.machine.name != core):
        return ""
    if not origin.is_for_core:
        return "Compiled with the flags that were given, which are the same for every core."
    untried = "" if origin.may_vary else f" For advice on compiler flags, use --cpu {core} or --watch."
    return f"Compiled for {core}.{untried}"


def _error(loop: LeftOut) -> dict[str, Any]:
    return {"error": loop.cause}
