"""The counters behind the views of statistics."""

from ..jit import called
from ..layout import POOL_BITS, POOL_MAX, POOLS
from ..memory import DISPATCHED, ISSUED, OCCUPIED, RETIRED, Sim

POOL_COUNT = len(POOLS)


@called
def count_details(sim: Sim, dispatched: int, issued: int, retired: int, cycles: int) -> None:
    sim.counters[DISPATCHED + dispatched] += cycles
    sim.counters[ISSUED + issued] += cycles
    sim.counters[RETIRED + retired] += cycles
    for gauge in range(POOL_COUNT + 1 + sim.counts.schedulers):
        if gauge < POOL_COUNT:
            shift = POOL_BITS * gauge
            used = ((sim.settings.pools >> shift) & POOL_MAX) - ((sim.state.free_pools >> shift) & POOL_MAX)
        elif gauge == POOL_COUNT:
            used = sim.state.slots_in_flight
        else:
            used = sim.schedulers[gauge - POOL_COUNT - 1].size - sim.occupancy[gauge - POOL_COUNT - 1].room
        sim.counters[OCCUPIED + gauge] += used * cycles
        sim.peaks[gauge] = max(sim.peaks[gauge], used)
