"""Files stores by where they go, and finds the one that a load reads from."""

from ..jit import called, compiled, wrapped
from .rows import GRANULE_BITS, NO_STORE, Tracking
from .symbols import GRANULE, entry_of, mixed

_FARTHEST_ITERATIONS = 64


@compiled
def _list_of(job: Tracking, symbol: int, granule: int) -> int:
    return entry_of(job, mixed(mixed(GRANULE, symbol), granule))


@compiled
def file_store(job: Tracking, symbol: int, number: int) -> None:
    """It takes the place of an earlier store to just the same bytes."""
    store = job.stores[number]
    for granule in range(store.offset >> GRANULE_BITS, (wrapped(store.offset + store.size - 1) >> GRANULE_BITS) + 1):
        entry = job.table[_list_of(job, symbol, granule)]
        link = entry.number
        while link:
            earlier = job.stores[job.links[link].store]
            if earlier.offset == store.offset and earlier.size == store.size:
                break
            link = job.links[link].next
        if not link:
            job.progress.links += 1
            link = job.progress.links
            job.links[link].next, entry.number = entry.number, link
        job.links[link].store = number


@called
def youngest_store(job: Tracking, symbol: int, offset: int, size: int) -> int:
    """Of those that overlap these bytes."""
    youngest = NO_STORE
    for granule in range(offset >> GRANULE_BITS, (wrapped(offset + size - 1) >> GRANULE_BITS) + 1):
        link = job.table[_list_of(job, symbol, granule)].number
        while link:
            store = job.stores[job.links[link].store]
            if -store.size < store.offset - offset < size:
                youngest = max(youngest, job.links[link].store)
            link = job.links[link].next
    return youngest


@compiled
def note_traffic(job: Tracking, position: int, number: int, touches_in_pass: int) -> None:
    """For a touch of the last pass: the store that it loads from, and where it stores."""
    touch, earlier = job.touches[number], job.touches[number - touches_in_pass]
    has_stride = touch.symbol == earlier.symbol
    stride = wrapped(touch.offset - earlier.offset) if has_stride else 0
    if job.accesses[touch.access].reads:
        _note_forward(job, position, number, stride)
    if touch.store != NO_STORE and touch.offset == job.stores[touch.store].whole_start:
        placed = job.placed[job.progress.placed]
        placed.position, placed.symbol, placed.offset = position, touch.symbol, touch.offset
        placed.size, placed.stride, placed.has_stride = job.accesses[touch.access].whole_bytes, stride, has_stride
        job.progress.placed += 1


@compiled
def _note_forward(job: Tracking, position: int, number: int, stride: int) -> None:
    """A store from further back than the passes go is one that the same load, so many iterations on, would meet."""
    touch = job.touches[number]
    size = job.accesses[touch.access].size
    source, further = touch.source, 0
    most = min(job.tracked.reach, _FARTHEST_ITERATIONS) - job.progress.iteration if stride else 0
    while source == NO_STORE and further < most:
        further += 1
        source = youngest_store(job, touch.symbol, wrapped(touch.offset + further * stride), size)
        if source != NO_STORE and job.stores[source].iteration:
            source = NO_STORE
    if source == NO_STORE:
        return
    start = wrapped(touch.offset + further * stride)
    if not _add_forward(job, source, position, start, size, further):  # the stores at its ends have to arrive too
        noted = job.stores[source].position
        for end in (start, wrapped(start + size - 1)):
            other = youngest_store(job, touch.symbol, end, 1)
            if other != NO_STORE and other < source and job.stores[other].position != noted:
                _add_forward(job, other, position, start, size, further)


@called
def _add_forward(job: Tracking, source: int, load: int, start: int, size: int, further: int) -> int:
    """Returns whether the store covers the load."""
    store, forward = job.stores[source], job.forwards[job.progress.forwards]
    forward.store, forward.load = store.position, load
    forward.distance = job.progress.iteration - store.iteration + further
    forward.covers = store.whole_start <= start and start + size <= store.whole_end
    forward.offset, forward.load_bytes, forward.store_bytes = start - store.offset, size, store.size
    job.progress.forwards += 1
    return forward.covers
