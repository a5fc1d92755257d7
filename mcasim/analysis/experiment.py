"""A copy of a simulation's core and program that can be edited and run again."""

from collections.abc import Collection, Iterable

from ..engine.layout import (
    L2,
    L3,
    LOADS,
    MAX_WIDTH,
    MEMORY,
    MISPREDICTED,
    POOL_MAX,
    POOLS,
    SPLIT,
    TLB,
    Edge,
    Feed,
    Group,
    Scheduler,
    Slot,
    Uop,
    Workload,
    pack,
    unpack,
)
from ..engine.run import Outcome
from ..lower.carriers import Carrier
from .simulation import Simulation
from .typical import typical_run

_QUEUE_GROWTH = 4


class Experiment:
    """Uops and edges keep the numbers that they have in the simulation."""

    def __init__(self, simulation: Simulation) -> None:
        self.core = simulation.core
        self.slots = list(simulation.program.slots)
        self.uops = list(simulation.program.uops)
        self.edges = dict(enumerate(simulation.program.edges))
        self.stream = simulation.program.stream
        self._added_edges: list[Edge] = []
        self._feed = simulation.program.feed
        self._original = simulation

    def program(self) -> Workload:
        edges = [*self.edges.values(), *self._added_edges]
        program = self._original.program
        return program._replace(feed=self._feed, slots=self.slots, uops=self.uops, edges=edges, stream=self.stream)

    def run(self) -> Outcome:
        return typical_run(self.core, self.program())

    def cycles(self) -> float:
        return self.run().cycles_per_iteration

    def simulation(self) -> Simulation:
        """The result as something that can be analysed in its turn."""
        lowered = self._original.lowered
        carriers = [*(lowered.carriers[index] for index in self.edges), *[Carrier()] * len(self._added_edges)]
        owners = [*lowered.owners, *[lowered.owners[-1]] * (len(self.uops) - len(lowered.owners))]
        edited = Simulation(self._original.machine, self._original.region, self._original.on_path.options)
        edited.lowered = lowered.edited(self.core, self.program(), carriers, owners)
        return edited

    def drop_edges(self, indices: Iterable[int]) -> None:
        for index in indices:
            self.edges.pop(index, None)

    def add_edge(self, edge: Edge) -> None:
        self._added_edges.append(edge)

    def add_slot(self, uop: Uop) -> None:
        """One more instruction to dispatch, at the end of the iteration."""
        self.slots.append(Slot(1, queued=0))
        self.uops.append(uop)

    def free_ports(self, indices: Iterable[int]) -> None:
        """These uops need no port. One that needs a unit or a transfer has to keep its port, so as to wait for that."""
        transferring = {mark.uop for mark in self.stream.marks if mark.kind >= LOADS}
        for index in indices:
            uop = self.uops[index]
            if not uop.units and index not in transferring:
                self.uops[index] = uop._replace(ports=0, early_pools=0)

    def free_units(self, indices: Iterable[int]) -> None:
        for index in indices:
            self.uops[index] = self.uops[index]._replace(units=0)

    def predict_branches(self, uops: Iterable[int] | None = None) -> None:
        """Those of these uops, or all."""
        chosen = range(len(self.uops)) if uops is None else set(uops)
        marks = [mark for mark in self.stream.marks if mark.kind != MISPREDICTED or mark.uop not in chosen]
        self.stream = self.stream._replace(marks=marks)

    def hit_in_l1(self) -> None:
        """Loads no longer wait for their lines, though these still hold the paths."""
        self._prefetch({L2, L3, MEMORY})

    def hit_in_tlb(self) -> None:
        self._prefetch({TLB})

    def align_accesses(self) -> None:
        self.stream = self.stream._replace(marks=[mark for mark in self.stream.marks if mark.kind != SPLIT])

    def free_path(self, resource: int) -> None:
        holds = [hold._replace(eighths=0) if hold.resource == resource else hold for hold in self.stream.holds]
        self.stream = self.stream._replace(holds=holds)

    def _prefetch(self, causes: Collection[int]) -> None:
        routes = [
            route._replace(lead=max(route.lead, route.latency)) if route.cause in causes else route
            for route in self.stream.routes
        ]
        self.stream = self.stream._replace(routes=routes)

    def perfect_front_end(self) -> None:
        self._feed = Feed()

    def widen_dispatch(self) -> None:
        self._set(dispatch_width=MAX_WIDTH, retire_width=MAX_WIDTH)
        self.core = self.core._replace(schedulers=tuple(each._replace(width=0) for each in self.core.schedulers))
        self.slots = [slot._replace(limits=0) if slot.limits else slot for slot in self.slots]

    def issue_out_of_order(self) -> None:
        ports = (1 << len(self._original.machine.parameters.ports)) - 1
        self._set(in_order=0)
        self.core = self.core._replace(
            groups=(Group(ports, 0),), schedulers=(Scheduler(self.core.settings.reorder_buffer),)
        )

    def enlarge_reorder_buffer(self) -> None:
        self._set(reorder_buffer=self.core.settings.reorder_buffer * _QUEUE_GROWTH)

    def enlarge_pool(self, pool: str) -> None:
        sizes = unpack(self.core.settings.pools)
        sizes[POOLS.index(pool)] = POOL_MAX
        self._set(pools=pack(sizes))

    def enlarge_schedulers(self, indices: Iterable[int]) -> None:
        schedulers = list(self.core.schedulers)
        for index in indices:
            schedulers[index] = schedulers[index]._replace(size=schedulers[index].size * _QUEUE_GROWTH)
        self.core = self.core._replace(schedulers=tuple(schedulers))

    def _set(self, **settings: int) -> None:
        self.core = self.core._replace(settings=self.core.settings._replace(**settings))
