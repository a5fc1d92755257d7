"""The results that the public API returns.

Each keeps its simulation beside its fields, and works out a view or a lazy field from that when it is first read. The
views' modules are imported only then, which keeps a plain run quick to start. Attributes with an underscore are
records too: mcasim's own views read them, but they are no part of the public API.
"""

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import InitVar, dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from ...base import limits
from ...base.display import Displayed
from ...base.errors import InputError, McasimError, UnsupportedError
from ...model.caches import LevelName
from ...read.program import Mode, SourceLine
from ..conditions.bottleneck import cause
from ..conditions.described import condition_doubts, condition_sentences
from ..elements.count import work_of
from ..elements.versions import Role
from ..limits.alignment import is_assumed, offset_in_line
from ..limits.bottleneck import Kind, kind_label
from ..limits.trust import borrowed_text
from ..simulation import RunOptions, Simulation
from ..wording import plural
from .conditions import BranchOutlook, DataOutlook, SizeCurve, branch_outlook, data_outlook, size_curve
from .document import SCHEMA, TIMELINE_CYCLES, TIMELINE_ITERATIONS, Contents, check_timeline, contents, fields_of, plain
from .instructions import InstructionReport, report_instructions
from .paths import CallReport, PathReport, is_lower_bound, report_calls, report_paths
from .profile import ProfileReport
from .warnings import region_warnings

if TYPE_CHECKING:
    from .advice import AdviceReport
    from .limits import Bound, ChainReport, DependencyGraph, LimitsReport, WhatIf
    from .once import CriticalPath, OnceReport
    from .pipeline import (
        DispatchStats,
        RegisterFileStats,
        ResourcePressure,
        RetireStats,
        SchedulerStats,
        TimelineReport,
    )
    from .registers import RegistersReport

LeftOutKind = Literal["unreadable", "unsupported", "too-long"]


@dataclass(frozen=True, kw_only=True)
class _Simulated:
    _simulation: InitVar[Simulation | None] = None  # no field, so that `asdict`, `==` and the JSON pass it by

    def __post_init__(self, _simulation: Simulation | None) -> None:
        vars(self)["_simulation"] = _simulation


def simulation_of(result: _Simulated) -> Simulation:
    """Not part of the public API."""
    simulation: Simulation = vars(result)["_simulation"]
    return simulation


_Result = TypeVar("_Result", bound=_Simulated)


def changed(result: _Result, **values: Any) -> _Result:
    """As `dataclasses.replace`, which would work out every lazy field."""
    other = copy.copy(result)
    vars(other).update(values)
    return other


def in_full(result: _Result) -> _Result:
    """With every lazy field worked out now."""
    for field in fields(result):
        getattr(result, field.name)
    return result


class _Lazy:
    """A field's default: unless it is given, it is worked out from the simulation when it is first read."""

    def __init__(self, find: Callable[[Simulation], object]) -> None:
        self._find = find

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, result: _Simulated | None, owner: type) -> object:
        if result is None:
            return self
        if self._name not in vars(result):
            vars(result)[self._name] = self._find(simulation_of(result))
        return vars(result)[self._name]

    def __set__(self, result: _Simulated, value: object) -> None:
        if value is not self:
            vars(result)[self._name] = value


_lazy: Callable[[Callable[[Simulation], object]], Any] = _Lazy


@dataclass(frozen=True, kw_only=True)
class Bottleneck(_Simulated):
    kind: Kind
    summary: str
    borrowed: tuple[str, ...] = ()  # the model's keys and forms behind it that were not measured on this core

    @property
    def label(self) -> str:
        """The kind in plain words, such as "dependency chain" or "vector loads"."""
        return kind_label(simulation_of(self).whole, self.kind)

    @property
    def bounds(self) -> tuple["Bound", ...]:
        """What each limit would allow alone, the tightest first."""
        return self._limits.bounds

    @property
    def what_if(self) -> tuple["WhatIf", ...]:
        """The region simulated again with limits lifted, the greatest gain first."""
        return self._limits.what_if

    @property
    def no_gain(self) -> tuple[str, ...]:
        """The limits that gain nothing when lifted alone."""
        return self._limits.no_gain

    @property
    def chain(self) -> "ChainReport | None":
        """The slowest chain from one iteration to the next, if there is any."""
        return self._limits.chain

    @property
    def shares(self) -> tuple[float, ...]:
        """By instruction, the share of the time that it answers for."""
        return self._limits.shares

    @cached_property
    def _limits(self) -> "LimitsReport":
        from .limits import report_limits

        return report_limits(simulation_of(self))


def _bottleneck(simulation: Simulation) -> Bottleneck:
    kind, text, borrowed = cause(simulation)
    return Bottleneck(kind=kind, summary=text + borrowed_text(borrowed), borrowed=borrowed, _simulation=simulation)


def _total_cycles(simulation: Simulation) -> int:
    """Filling and draining the pipeline take what they do on the region's own path."""
    dearer = simulation.cycles_per_iteration - simulation.on_path.cycles_per_iteration
    return simulation.run().cycles + round(dearer * simulation.options.iterations)


class Simulated(NamedTuple):
    """What was simulated, as far as the views need it."""

    options: RunOptions
    is_function: bool
    is_compiled: bool  # by mcasim, which can therefore compile it again
    is_in_order: bool
    depth: int  # the loops around it


@dataclass(frozen=True, kw_only=True, repr=False)
class RegionReport(_Simulated, Displayed):
    name: str
    function: str | None
    mode: Mode
    cycles_per_iteration: float  # in the steady state
    exact: bool  # False: the pipeline never repeated itself, so the figure is an average over a long run
    iterations: int
    total_cycles: int = _lazy(_total_cycles)
    bottleneck: Bottleneck = _lazy(_bottleneck)  # noqa: RUF009
    front_end: str  # the path that feeds it
    alignment: int = _lazy(offset_in_line)  # its first byte's offset in a 64-byte line
    alignment_assumed: bool = _lazy(is_assumed)
    path: PathReport | None = _lazy(report_paths)  # noqa: RUF009 (None with only one way through the loop)
    note: str  # what is assumed about its branches
    instructions: tuple[InstructionReport, ...] = _lazy(report_instructions)
    warnings: tuple[str, ...] = _lazy(region_warnings)
    role: Role | None = None  # if the compiler made several versions of the loop
    main_loop: str | None = None  # then the name of the main one
    profile_share: float | None = None  # of all the samples, from 0 to 1
    calls: tuple[CallReport, ...] = _lazy(report_calls)
    at_least: bool = _lazy(is_lower_bound)  # the figures lack time that is spent in a callee
    conditions: tuple[str, ...] = _lazy(condition_sentences)  # sentences on those that were asked for
    nanoseconds_per_iteration: float | None = None  # None without a clock

    @cached_property
    def _context(self) -> Simulated:
        simulation = simulation_of(self)
        region, in_order = simulation.region, simulation.machine.parameters.pipeline.in_order
        depth = region.place.depth if region.place else 0
        return Simulated(simulation.options, region.is_function, region.origin is not None, in_order, depth)

    @property
    def _is_written_out(self) -> bool:
        """Whether the figure is the mean over a run of unlike iterations, as under `--taken`."""
        return bool(simulation_of(self).written_out)

    @property
    def throughput_cycles(self) -> float | None:
        """For code that is no loop: the cycles for each execution, if none waits for another."""
        return None if self.mode == "loop" else self._once.throughput_cycles

    @property
    def latency_cycles(self) -> float | None:
        """For code that is no loop: from its inputs being ready to its last result."""
        return None if self.mode == "loop" else self._once.latency_cycles

    @property
    def critical_path(self) -> "CriticalPath | None":
        """For code that is no loop, and has a result: the chain of instructions behind its latency."""
        return None if self.mode == "loop" else self._once.critical_path

    @cached_property
    def _once(self) -> "OnceReport":
        from .once import report_once

        return report_once(simulation_of(self))

    @property
    def if_data_in(self) -> Mapping[LevelName, float] | None:
        """Cycles per iteration with the data in "l1", "l2", "l3" and "memory". None if it moves through no data."""
        return self._data_outlook.cycles if self._data_outlook else None

    @property
    def if_branches_random(self) -> float | None:
        """Cycles per iteration if each branch that depends on loaded data is a coin toss. None if there is none."""
        return self._branch_outlook.cycles if self._branch_outlook else None

    @cached_property
    def _data_outlook(self) -> DataOutlook | None:
        return data_outlook(simulation_of(self))

    @cached_property
    def _branch_outlook(self) -> BranchOutlook | None:
        return branch_outlook(simulation_of(self))

    @property
    def _size_curve(self) -> SizeCurve:
        return size_curve(simulation_of(self))

    @property
    def _doubts(self) -> list[str]:
        """The guesses behind the figure under the given conditions."""
        return condition_doubts(simulation_of(self))

    @property
    def _dependency_graph(self) -> "DependencyGraph":
        from .limits import dependency_graph

        return dependency_graph(simulation_of(self).on_path)

    @property
    def elements_per_iteration(self) -> int | None:
        """None where the code does not show it."""
        return work_of(simulation_of(self)).elements

    @property
    def cycles_per_element(self) -> float | None:
        elements = self.elements_per_iteration
        return self.cycles_per_iteration / elements if elements else None

    @property
    def nanoseconds_per_element(self) -> float | None:
        time = self.nanoseconds_per_iteration
        return time / elements if time is not None and (elements := self.elements_per_iteration) else None

    @property
    def estimated(self) -> bool:
        """Whether the figure rests on an estimated instruction."""
        return any(instruction.estimated for instruction in self.instructions)

    @property
    def ipc(self) -> float:
        """Instructions per cycle, in the steady state."""
        return len(self.instructions) / self.cycles_per_iteration

    @property
    def what_if(self) -> tuple["WhatIf", ...]:
        """Short for `bottleneck.what_if`."""
        return self.bottleneck.what_if

    @cached_property
    def advice(self) -> "AdviceReport":
        """Changes that gain when simulated, and what an iteration is made of. For source, this compiles it again."""
        from .advice import report_advice

        return report_advice(simulation_of(self), self.role, tries_flags=True)

    @property
    def _advice_as_built(self) -> "AdviceReport":
        """`advice`, without compiling anything again."""
        from .advice import report_advice

        if not self._context.is_compiled:
            return self.advice
        return report_advice(simulation_of(self), self.role, tries_flags=False)

    @cached_property
    def registers(self) -> "RegistersReport":
        """Live registers, spills and copies."""
        from .registers import report_registers

        return report_registers(simulation_of(self).on_path)

    @cached_property
    def resource_pressure(self) -> "ResourcePressure":
        """The cycles for which each port and unit is held."""
        from .pipeline import report_pressure

        return report_pressure(simulation_of(self).on_path)

    @cached_property
    def dispatch_stats(self) -> "DispatchStats":
        """Uops dispatched in a cycle, and why no more."""
        from .pipeline import report_dispatch

        return report_dispatch(simulation_of(self).on_path)

    @cached_property
    def scheduler_stats(self) -> "SchedulerStats":
        """Uops issued in a cycle, and how full the queues were."""
        from .pipeline import report_schedulers

        return report_schedulers(simulation_of(self).on_path)

    @cached_property
    def retire_stats(self) -> "RetireStats":
        """Uops retired in a cycle, and how full the reorder buffer was."""
        from .pipeline import report_retire

        return report_retire(simulation_of(self).on_path)

    @cached_property
    def register_file_stats(self) -> "RegisterFileStats":
        """Physical registers in use."""
        from .pipeline import report_register_files

        return report_register_files(simulation_of(self).on_path)

    @cached_property
    def descriptions(self) -> tuple[str | None, ...]:
        """By instruction, what it does, in plain words."""
        simulation = simulation_of(self)
        return tuple(
            simulation.isa.describe(statement.instruction, statement.text) for statement in simulation.region.statements
        )

    @cached_property
    def timeline(self) -> "TimelineReport":
        """Each instruction's life in the first 10 iterations, as far as they are dispatched within 80 cycles."""
        return self.timeline_of(TIMELINE_ITERATIONS, TIMELINE_CYCLES)

    def timeline_of(self, iterations: int, cycles: int = 0) -> "TimelineReport":
        """A timeline of another length. 0 cycles is no limit."""
        from .pipeline import report_timeline

        check_timeline(iterations, cycles)
        return report_timeline(simulation_of(self), iterations, cycles)

    def __repr__(self) -> str:
        place = f"{self.name} in {self.function}" if self.function else self.name
        figure = f"{'at least ' if self.at_least else ''}{self.cycles_per_iteration:.2f} cycles per iteration"
        return f"<{type(self).__name__} {place}: {figure}, {self.bottleneck.kind}>"


@dataclass(frozen=True, kw_only=True)
class LeftOut(_Simulated):
    """A region that has no figures."""

    name: str
    function: str | None
    kind: LeftOutKind
    line: int | None
    cause: str

    @property
    def _last_source(self) -> SourceLine | None:
        return next((each.source for each in reversed(simulation_of(self).region.statements) if each.source), None)


def as_error(region: LeftOut) -> McasimError:
    error = UnsupportedError if region.kind == "unsupported" else InputError
    return error(region.cause, simulation_of(region).region.file, region.line)


@dataclass(frozen=True, kw_only=True, repr=False)
class Report(Displayed):
    isa: str
    cpu: str
    cpu_description: str
    cpu_reason: str  # why this model was used
    cpu_borrows: str  # which of its figures are another core's
    cpu_accuracy: str = ""  # the model's measured error, or that it has none
    cpu_error_percent: float | None = None  # that error
    cpu_warnings: tuple[str, ...] = ()  # what a user's model says in vain
    clock_ghz: float | None = None  # behind the figures in time
    clock_source: str = ""
    file: str | None
    regions: tuple[RegionReport, ...]
    left_out: tuple[LeftOut, ...] = ()
    profile: ProfileReport | None = None

    def to_dict(
        self, *views: str, timeline_iterations: int = TIMELINE_ITERATIONS, timeline_cycles: int = TIMELINE_CYCLES
    ) -> dict[str, Any]:
        """What `--json` prints. `views` are keys of a region, such as "timeline"; "bottleneck" brings "advice" too."""
        return report_data(self, json_contents(views, timeline_iterations, timeline_cycles))

    def __repr__(self) -> str:
        count = len(self.regions)
        left_out = f", {len(self.left_out):,} left out" if self.left_out else ""
        return f"<{type(self).__name__} on {self.cpu}: {count:,} {plural('region', count)}{left_out}>"


def json_contents(views: Sequence[str], timeline_iterations: int, timeline_cycles: int) -> Contents:
    return contents([*views, "advice"] if "bottleneck" in views else views, timeline_iterations, timeline_cycles)


def report_data(report: Report, wanted: Contents) -> dict[str, Any]:
    regions = regions_data(report.regions, wanted, is_little=is_little_code(report.regions))
    return {"schema": SCHEMA, **fields_of(report, regions=regions)}


def regions_data(regions: Sequence[RegionReport], wanted: Contents, *, is_little: bool) -> list[dict[str, Any]]:
    found = [region_data(region, wanted) for region in regions]
    if "advice" in wanted.views or is_little:
        for data, region in zip(found, regions, strict=True):
            data |= {"if_data_in": plain(region.if_data_in), "if_branches_random": region.if_branches_random}
    return found


def is_little_code(regions: Sequence[RegionReport]) -> bool:
    """What takes many simulations comes unasked only for this much."""
    instructions = sum(len(region.instructions) for region in regions)
    return instructions <= limits.ADVISED_INSTRUCTIONS and len(regions) <= limits.ADVISED_REGIONS


def region_data(region: RegionReport, wanted: Contents) -> dict[str, Any]:
    instructions = [vars(each) | {"ports": list(each.ports)} for each in region.instructions]  # quicker than `plain`
    data = fields_of(region, instructions=instructions) | {"ipc": region.ipc, "estimated": region.estimated}
    data |= {"elements_per_iteration": region.elements_per_iteration, "cycles_per_element": region.cycles_per_element}
    data |= {"nanoseconds_per_element": region.nanoseconds_per_element}
    data |= {key: plain(getattr(region, key)) for key in ("throughput_cycles", "latency_cycles", "critical_path")}
    for view in wanted.views:
        if view == "bottleneck":
            data[view] |= plain(region.bottleneck._limits)
        elif view == "timeline":
            data[view] = plain(region.timeline_of(wanted.timeline_iterations, wanted.timeline_cycles))
        else:
            data[view] = plain(getattr(region, view))
    return data
