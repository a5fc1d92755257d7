"""Finds the store that a load reads from, by their real addresses."""

from ..forwarding import is_forwarded
from ..jit import called, compiled
from ..layout import AFTER, CYCLE, FORWARDED, MISORDERED, RENAMED, UNFORWARDED
from ..recording.rows import LINE_BITS
from .emit import add_mark, add_transfer, mark_inputs, may_be_in_flight
from .rows import GRANULES, IS_VECTOR, PAGE_LINES, STORES_KEPT, Marking

_GRANULE_BITS = 3
_STEADY = 8  # meetings, after which a load is expected to meet that store again
_WARY = 24  # executions after a meeting in which a load waits for the addresses of earlier stores
_OVERTAKEN_UOPS = 24  # so far back, a store may still lack its address when the load is ready


@compiled
def _place_of(address: int) -> int:
    return (address >> LINE_BITS) % PAGE_LINES


@compiled
def note_store(job: Marking, index: int, use: int, address: int) -> None:
    job.state.stores += 1
    store, own, size = job.stores[job.state.stores % STORES_KEPT], job.uses[use], job.accesses[index].size
    store.address, store.size, store.access, store.name = address, size, index, own.name
    store.address_uop, store.data_uop = job.progress.uop + own.store_address, job.progress.uop + own.store_data
    job.places_stored[_place_of(address)] = job.places_stored[_place_of(address + size - 1)] = job.state.stores
    store.after_blocked = job.state.last_blocked
    if not own.is_fixed:
        job.state.last_computed = store.address_uop
    store.before = job.granules[(address >> _GRANULE_BITS) % GRANULES]
    for granule in range(address >> _GRANULE_BITS, ((address + size - 1) >> _GRANULE_BITS) + 1):
        job.granules[granule % GRANULES] = job.state.stores


@compiled
def _last_store(job: Marking, address: int, size: int) -> int:
    """The number of the youngest one in the queue that overlaps these bytes, or 0."""
    found = oldest = max(job.state.stores - job.settings.store_queue, 0)
    for granule in range(address >> _GRANULE_BITS, ((address + size - 1) >> _GRANULE_BITS) + 1):
        number = job.granules[granule % GRANULES]
        while number > found:
            store = job.stores[number % STORES_KEPT]
            if store.address < address + size and address < store.address + store.size:
                found = number
            number = store.before
    return found if found > oldest else 0


@called
def wait_for_store(job: Marking, index: int, use: int, address: int) -> bool:
    """Whether a store supplies the load."""
    own, state = job.uses[use], job.access_states[index]
    number = _last_store(job, address, job.accesses[index].size)
    store = job.stores[number % STORES_KEPT]
    supplier = (store.access + 1) * STORES_KEPT + job.state.stores - number if number else 0
    has_met = state.supplier != 0
    state.supplier, state.suppliers_alike = supplier, state.suppliers_alike + 1 if supplier == state.supplier else 0
    load = job.progress.uop + own.load
    is_supplied = number != 0 and may_be_in_flight(job, store.address_uop) and store.data_uop < load
    is_renamed = is_supplied and _take_from(job, index, use, address, number, has_met)
    if job.settings.misordered_cycles and not is_renamed:
        last = job.state.last_computed
        is_near = is_supplied and load - store.address_uop < _OVERTAKEN_UOPS
        if state.wary and may_be_in_flight(job, last) and last < load:
            add_transfer(job, own.load, AFTER, last - job.progress.first_uop, CYCLE, 0)
        elif is_near and not state.wary:
            add_transfer(job, own.load, MISORDERED, 0, job.settings.misordered_cycles, 0)
            job.access_events[index].blocked += job.state.is_counted
        state.wary = _WARY if is_near else max(state.wary - 1, 0)
    return is_supplied


@compiled
def _take_from(job: Marking, index: int, use: int, address: int, number: int, has_met: bool) -> bool:
    """True if the core renames the pair: it names its address alike, or has kept meeting at the same distance."""
    settings, own, state, size = job.settings, job.uses[use], job.access_states[index], job.accesses[index].size
    store, back = job.stores[number % STORES_KEPT], job.state.stores - number
    offset, first = address - store.address, job.progress.first_uop
    events, is_counted = job.access_events[index], job.state.is_counted
    mark_inputs(job, own.load)
    is_expected = (own.name > 0 and own.name == store.name and has_met) or state.suppliers_alike >= _STEADY
    if (
        own.name
        and store.name
        and is_expected
        and offset == 0
        and size <= store.size
        and back < settings.renamed_stores
    ):
        add_mark(job, own.load, RENAMED, 0, own.load_cycles, 0)
        add_mark(job, own.load, FORWARDED, store.data_uop - first, settings.renamed_eighths, 0)
        return True
    covers = offset >= 0 and offset + size <= store.size
    is_vector = (job.accesses[index].kind | job.accesses[store.access].kind) & IS_VECTOR
    kind, eighths = FORWARDED, settings.vector_forward_eighths if is_vector else settings.forward_eighths
    if settings.failed_forward_eighths and not is_forwarded(settings.offset_rule, covers, offset, size, store.size):
        kind, eighths = UNFORWARDED, settings.failed_forward_eighths
    events.blocked += is_counted and kind == UNFORWARDED
    events.forwarded += is_counted and kind == FORWARDED
    eighths = max(eighths - own.load_cycles * CYCLE, 0)
    add_mark(job, own.load, kind, store.address_uop - first, eighths, 0)
    add_mark(job, own.load, kind, store.data_uop - first, eighths, 0)
    if kind == UNFORWARDED:  # the store has to retire, and so has a load that was blocked before it
        if may_be_in_flight(job, store.after_blocked):
            add_mark(job, own.load, kind, store.after_blocked - first, settings.failed_forward_eighths, 0)
        job.state.last_blocked = job.progress.uop + own.load
    if not covers:  # the stores at its ends have to arrive too
        for end in (address, address + size - 1):
            other = _last_store(job, end, 1)
            data = job.stores[other % STORES_KEPT].data_uop
            if other and other != number and may_be_in_flight(job, data):
                add_mark(job, own.load, kind, data - first, eighths, 0)
    return False


@compiled
def is_aliased(job: Marking, address: int, size: int) -> bool:
    """Whether a load seems to overlap a recent store that could not supply it, by their places in a page."""
    oldest = max(job.state.stores - job.settings.aliased_stores, 0)
    latest = max(job.places_stored[_place_of(address)], job.places_stored[_place_of(address + size - 1)])
    for number in range(oldest, latest):
        store = job.stores[(number + 1) % STORES_KEPT]
        offset = (address + size - 1 - store.address) % (PAGE_LINES << LINE_BITS) + 1 - size
        if offset < store.size and not 0 <= offset <= store.size - size:
            return True
    return False
