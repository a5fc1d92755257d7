"""One region on one machine. Every view reads from this, and each figure is worked out only when asked for."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ..engine.layout import CYCLE, Core, Edge, Slot, Uop, Workload
from ..engine.packing import feed_of, part_of, rows_of, with_parts
from ..engine.run import Outcome, SteadyStates, run_iterations, run_to_steady_state
from ..engine.sections import row_bytes
from ..lower.carriers import THROUGH_MEMORY
from ..lower.lowered import Lowered
from ..lower.movement import AccessGroup, find_movements
from ..lower.outcomes import Chances
from ..lower.region import LoweringRequest, at_vector_length, lower_region, lower_regions
from ..lower.streams import Data
from ..lower.vector_steps import with_vector_steps
from ..model.caches import WorkingSet, with_paths
from ..model.machine import Machine
from ..read.program import Region
from .chains.slowest import NO_CHAIN, Chain, chain_in_rows, critical_chain
from .limits.pressure import PortBound, port_bound
from .typical import typical_run

if TYPE_CHECKING:
    from ..lower.loop_trace import WrittenOut


class RunOptions(NamedTuple):
    """How a region is run."""

    align: int | None = None  # its offset in a 64-byte line, if the user chose one
    iterations: int = 100  # behind the totals and the statistics
    extrapolate: bool = True  # False: simulate each of them, even once the pipeline repeats itself
    working_set: WorkingSet | None = None
    taken: Chances = ()
    trips: int | None = None

    @property
    def is_ideal(self) -> bool:
        return self.working_set is None and not self.taken and not self.trips


DEFAULT_RUN = RunOptions()
_FREE_SLOTS, _FREE_UOP = [row_bytes([Slot(1, queued=queued)]) for queued in (0, 1)], row_bytes([Uop(0, 0)])


class Simulation:
    """The first figure that is asked for raises `UnsupportedError` if the machine cannot run the region.

    `cycles_per_iteration` holds under all of the options. The lowered program, its runs and its bounds are those of
    the region's own path in an endless loop: set them against `on_path`'s cycles, or take them from `whole`.
    """

    def __init__(self, machine: Machine, region: Region, options: RunOptions = DEFAULT_RUN) -> None:
        self._given_machine = machine
        self.machine = machine if options.working_set is None else with_paths(machine)
        self.isa = machine.isa
        self.region = region
        self.options = options

    def __reduce__(self) -> tuple[type["Simulation"], tuple[Machine, Region, RunOptions]]:
        """Everything else can be worked out again."""
        return Simulation, (self._given_machine, self.region, self.options)

    def forget(self) -> None:
        """Frees all that was worked out."""
        for name, member in vars(Simulation).items():
            if isinstance(member, cached_property):
                vars(self).pop(name, None)

    def under(self, **changes: Any) -> "Simulation":
        """The same region with other options."""
        options = self.options._replace(**changes)
        if options == self.options:
            return self
        other = Simulation(self._given_machine, self.region, options)
        if "movements" in vars(self):
            other.movements = self.movements
        return other

    @property
    def on_path(self) -> "Simulation":
        """An endless loop that keeps to the region's path."""
        return self._on_path if self.options.taken or self.options.trips else self

    @property
    def whole(self) -> "Simulation":
        """One of its iterations is all of `written_out`."""
        return self._whole if self.written_out else self.on_path

    @cached_property
    def written_out(self) -> "WrittenOut | None":
        if not (self.options.taken or self.options.trips):
            return None
        from ..lower.loop_trace import write_out

        return write_out(self.machine, self.region, self.options.taken, self.options.trips)

    @property
    def is_sampled(self) -> bool:
        """Whether the figure comes from one draw of random outcomes."""
        return bool(self.written_out and any(0 < chance < 1 for chance in self.written_out.chances.values()))

    @property
    def written_share(self) -> float:
        """Of a run's iterations. The rest of a long run goes at the pace of an endless loop."""
        written, trips = self.written_out, self.options.trips
        return written.iterations / (written.runs * trips) if written and trips else 1

    @property
    def paths_run(self) -> "list[Simulation]":
        """One for each distinct iteration."""
        return self._paths_run or [self.on_path]

    @cached_property
    def _paths_run(self) -> "list[Simulation]":
        written = self.written_out
        if not (written and written.chances and written.region.loop_trace):
            return []
        ways = (written.region.statements[span.start : span.stop] for span in written.region.loop_trace.iterations)
        distinct = {tuple(each.address for each in way): way for way in ways}.values()
        return [Simulation(self.machine, Region("", "loop", way), self.on_path.options) for way in distinct]

    @cached_property
    def movements(self) -> Sequence[AccessGroup]:
        """How the addresses move, on the region's path."""
        statements = at_vector_length(self.machine, self.region).statements
        stepped = with_vector_steps(self.machine, statements, self.region.place)
        return find_movements(self.isa, stepped, self.machine.parameters.vector_bytes)

    @property
    def data(self) -> Data | None:
        if self.options.working_set is None:
            return None
        return Data(self.options.working_set, None if self.region.loop_trace else self.movements)

    @cached_property
    def shown_positions(self) -> Sequence[int | None]:
        """For each statement of `whole`, its position in the region. None for one off the region's path."""
        if not self.written_out:
            return range(len(self.region.statements))
        return self.written_out.positions_in(self.region)

    @property
    def request(self) -> LoweringRequest:
        return LoweringRequest(self.region, self.options.align, self.data)

    @cached_property
    def lowered(self) -> Lowered:
        if self.on_path is not self:
            return self.on_path.lowered
        return lower_region(self.machine, self.request)

    @property
    def core(self) -> Core:
        return self.lowered.core

    @property
    def program(self) -> Workload:
        return self.lowered.program

    @cached_property
    def steady(self) -> Outcome:
        return typical_run(self.core, self.lowered.packed)

    @property
    def cycles_per_iteration(self) -> float:
        if not (self.options.taken or self.options.trips) or not self.written_out:
            return self.steady.cycles_per_iteration
        return self.per_iteration(self.whole.cycles_per_iteration)

    def per_iteration(self, whole_cycles: float) -> float:
        """From a figure for an iteration of `whole`."""
        if not self.written_out:
            return whole_cycles
        share = self.written_share
        rest = (1 - share) * self._endless.cycles_per_iteration if share < 1 else 0
        return share * whole_cycles / self.written_out.iterations + rest

    def run(self, *, detailed: bool = False, traced_iterations: int = 0) -> Outcome:
        """All of `iterations`, from an empty pipeline."""
        return run_iterations(
            self.core,
            self.lowered.packed,
            self.options.iterations,
            extrapolate=self.options.extrapolate,
            detailed=detailed,
            traced_iterations=traced_iterations,
        )

    @cached_property
    def statistics(self) -> Outcome:
        return self.run(detailed=True)

    @cached_property
    def dispatch_bound(self) -> float:
        return self.lowered.summary.width / self.core.settings.dispatch_width

    @cached_property
    def port_bound(self) -> PortBound:
        return port_bound(self.lowered.uops)

    @cached_property
    def edges(self) -> Sequence[Edge]:
        """The program's, each with any wait of its producer for a line."""
        edges, waits = rows_of(self.lowered.packed, "edges"), self.lowered.waits
        if not waits:
            return edges
        return [edge._replace(eighths=edge.eighths + waits.get(edge.producer, 0) * CYCLE) for edge in edges]

    @cached_property
    def chain(self) -> Chain:
        """The slowest loop-carried chain of any kind."""
        lowered = self.lowered
        if not lowered.summary.is_carried:
            return NO_CHAIN
        return (
            critical_chain(self.edges, range(len(self.edges)))
            if lowered.waits
            else chain_in_rows(part_of(lowered.packed, "edges"))
        )

    @cached_property
    def chain_is_through_memory(self) -> bool:
        has_such = self.lowered.summary.memory_edges
        return has_such > 0 and any(self.lowered.carriers[index] in THROUGH_MEMORY for index in self.chain.edges)

    @cached_property
    def register_chain(self) -> Chain:
        """The slowest one that stays in registers."""
        if not self.chain_is_through_memory:
            return self.chain
        usable = [i for i, carrier in enumerate(self.lowered.carriers) if carrier not in THROUGH_MEMORY]
        return critical_chain(self.edges, usable)

    @cached_property
    def front_end_bound(self) -> float:
        """With a back end that never holds anything up, and dispatch as wide as it can be."""
        lowered = self.lowered
        if copies := feed_of(lowered.packed).replay_iterations:
            return -(-lowered.extent.slots * copies // self.core.settings.dispatch_width) / copies
        if not feed_of(lowered.packed).front_end:
            return 0.0
        settings = self.core.settings._replace(dispatch_width=64, retire_width=64, reorder_buffer=256, limits=0)
        slots = b"".join([_FREE_SLOTS[slot.queued] for slot in rows_of(lowered.packed, "slots")])
        packed = with_parts(
            lowered.packed, slots=slots, uops=_FREE_UOP * lowered.extent.slots, edges=b"", marks=b"", routes=b""
        )
        return run_to_steady_state(self.core._replace(settings=settings), packed).cycles_per_iteration

    @cached_property
    def _on_path(self) -> "Simulation":
        return self.under(taken=(), trips=None)

    @cached_property
    def _endless(self) -> "Simulation":
        return self.under(trips=None)

    @cached_property
    def _whole(self) -> "Simulation":
        assert self.written_out is not None
        return Simulation(self._given_machine, self.written_out.region, self.on_path.options)


def simulate_together(simulations: Sequence[Simulation], *, in_background: bool = False) -> Callable[[], None]:
    """Lowers them in one call of the engine, and finds their steady states in another. They are on one machine.

    Returns what finishes that. With `in_background`, another thread works on it until then.
    """
    paths = [each.on_path for each in simulations]
    if not paths:
        return lambda: None
    lowered = []
    for path, found in zip(paths, lower_regions(paths[0].machine, [each.request for each in paths]), strict=True):
        if isinstance(found, Lowered):  # any other says what is wrong when it is asked for a figure
            path.lowered = found
            lowered.append(path)
    if not lowered or paths[0] is not simulations[0]:  # under `taken` or `trips`, the path's own pace may not be needed
        return lambda: None
    states = SteadyStates(lowered[0].core, [each.lowered.packed for each in lowered], in_background=in_background)

    def finish() -> None:
        for each, run in zip(lowered, states.runs(), strict=True):
            each.steady = typical_run(each.lowered.core, each.lowered.packed, run)

    return finish
