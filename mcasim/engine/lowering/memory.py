"""What a region's loads and stores do to each other on one core: forwarding, renaming, pairing and waiting."""

from ..forwarding import FAILS, FORWARDS, RENAMES, is_forwarded
from ..jit import called, compiled, copy_rows, reserve, rounded
from ..layout import CYCLE
from ..tracking.rows import IS_VECTOR, MOST_TERMS
from ..tracking.symbols import WORD, entry_of, mixed
from ..tracking.track import track
from .rows import (
    CAN_RENAME,
    FAILED_FORWARD,
    FAILED_LOAD,
    FORWARDED,
    IS_FORWARDED,
    IS_RENAMED,
    NARROW_STORE,
    PAIRED_STORE,
    RENAMED,
    RENAMED_LOAD,
    SAME_WORD,
    STORES,
    Lowering,
)

_PASSES = 3  # the first settles what the loop carries; the other two show each address's stride
_WORD_BYTES = 4  # what one error-correcting code covers


@called
def plan_memory(job: Lowering) -> bool:
    """The code shows which stores meet which loads, unless the real addresses do: in a trace or its excerpt."""
    region, rules, progress = job.regions[job.series.done], job.rules, job.progress
    loads = stores = 0
    for index in range(region.first_access, job.steps[region.steps - 1].end_access):
        loads, stores = loads + job.accesses[index].reads, stores + job.accesses[index].writes
    may_commit = stores > 1 and rules.store_pairing_bytes + rules.narrow_store_latency > 0
    may_forward = stores > 0 and loads > 0 and rules.forwarding != 0 and not region.is_open and region.end_seen < 0
    progress.forwards = progress.placed = 0
    if (may_commit or may_forward) and not _track(job):
        return False
    if not reserve(job, job.memory_edges, progress.forwards + stores + max(region.end_seen - region.first_seen, 0), 0):
        return False
    for index in range(region.first_seen, region.end_seen):
        _forward(job, job.seen[index].store, job.seen[index].load, job.seen[index].outcome, 0)
    for index in range(progress.forwards if may_forward else 0):
        forward = job.forwards[index]
        if job.plans[forward.store].kind & STORES:  # a model may give a form no store uops
            _forward(job, forward.store, forward.load, _outcome(job, index), forward.distance)
    count = 0
    for index in range(progress.placed if may_commit else 0):
        if job.plans[job.placed[index].position].kind & STORES:
            count = copy_rows(job, job.placed, count, job.placed, index, 1) if count < index else count + 1
    if count and rules.narrow_store_latency:
        _reuse_words(job, count)
    if count and rules.store_pairing_bytes:
        _pair_stores(job, count)
    return True


@compiled
def _track(job: Lowering) -> bool:
    region, tracked = job.regions[job.series.done], job.tracked
    tracked.lead_in, tracked.passes, tracked.only_addresses, tracked.most_terms = 0, _PASSES, 1, MOST_TERMS
    tracked.reach, tracked.code_stride_bytes = (
        job.rules.reorder_buffer // region.steps,
        0,
    )  # earlier stores have retired
    for position in range(region.steps if region.is_unrolled else 0):
        tracked.code_stride_bytes += job.lengths[region.first + position]
    return track(job)


@compiled
def _outcome(job: Lowering, index: int) -> int:
    forward = job.forwards[index]
    is_low_part = job.rules.renames_narrow != 0 and forward.load_bytes < forward.store_bytes
    is_whole = forward.offset == 0 and (forward.load_bytes == forward.store_bytes or is_low_part)
    if job.rules.renaming and is_whole and _can_rename(job, forward.store) and _can_rename(job, forward.load):
        return RENAMES
    passes = is_forwarded(
        job.rules.forward_offsets, forward.covers != 0, forward.offset, forward.load_bytes, forward.store_bytes
    )
    return FORWARDS if passes else FAILS


@compiled
def _can_rename(job: Lowering, position: int) -> bool:
    for index in range(job.steps[position].first_access, job.steps[position].end_access):
        if job.accesses[index].displacement % job.rules.renamed_offset_bytes:
            return False
    return job.plans[position].kind & CAN_RENAME != 0


@called
def _forward(job: Lowering, store: int, load: int, outcome: int, distance: int) -> None:
    rules, plan = job.rules, job.plans[load]
    plan.context = (plan.context | IS_FORWARDED) & ~IS_RENAMED
    if outcome == RENAMES:
        role, eighths = RENAMED, rules.renamed_latency
        plan.context = (plan.context & ~FAILED_LOAD) | RENAMED_LOAD | IS_RENAMED
    elif outcome == FORWARDS or not rules.failed_forward_latency:
        kinds = job.shapes[job.steps[store].shape].kind | job.shapes[job.steps[load].shape].kind
        is_slower = kinds & IS_VECTOR and rules.vector_forward_latency
        role, eighths = FORWARDED, rules.vector_forward_latency if is_slower else rules.forward_latency
    else:
        role, eighths = FAILED_FORWARD, rules.failed_forward_latency
        plan.context = (plan.context & ~RENAMED_LOAD) | FAILED_LOAD
    _add_edge(job, store, load, distance, eighths, role)


@called
def _add_edge(job: Lowering, store: int, receiver: int, distance: int, eighths: int, role: int) -> None:
    """No value passes from one run of a loop to the next, and a block of a trace does not follow itself."""
    ends_runs = job.regions[job.series.done].is_open or job.working.has_runs
    if not (distance and ends_runs) and job.plans[store].run == job.plans[receiver].run:
        edge = job.memory_edges[job.summary.memory_edges]
        edge.store, edge.receiver, edge.distance, edge.eighths, edge.role = store, receiver, distance, eighths, role
        job.summary.memory_edges += 1


@compiled
def _word_of(job: Lowering, index: int) -> int:
    return mixed(mixed(WORD, job.placed[index].symbol), job.placed[index].offset // _WORD_BYTES)


@compiled
def _reuse_words(job: Lowering, count: int) -> None:
    """A store of part of a word has to read that word first, so it waits for the last one there.

    Stores that follow each other into one word are combined, so only those with another between them wait.
    """
    for index in range(count):
        job.table[entry_of(job, _word_of(job, index))].number = index + 1
    latency = job.rules.narrow_store_latency
    unhindered = min(count * CYCLE, latency)  # in the iterations that start a new word
    for index in range(count):
        store, entry = job.placed[index], job.table[entry_of(job, _word_of(job, index))]
        earlier, entry.number = entry.number - 1, index + 1
        is_carried = earlier >= index
        if store.size >= _WORD_BYTES or _word_of(job, (index - 1) % count) == _word_of(job, index):
            continue
        if not is_carried or (store.has_stride and abs(store.stride) < _WORD_BYTES):
            moved = abs(store.stride) if is_carried else 0
            eighths = rounded((_WORD_BYTES - moved) * latency + moved * unhindered, _WORD_BYTES)
            job.plans[store.position].context |= NARROW_STORE
            _add_edge(job, job.placed[earlier].position, store.position, int(is_carried), eighths, SAME_WORD)


@compiled
def _pair_stores(job: Lowering, count: int) -> None:
    """The stores that share an aligned block with the one before enter the cache with it. Bases count as aligned."""
    size, first = job.rules.store_pairing_bytes, job.placed[0]
    # Pairs then reach across iterations. One store left without a partner would make up a limit that is not there.
    are_all_paired = count % 2 == 1
    for index in range(count):
        store = job.placed[index]
        is_alike = store.symbol == first.symbol and store.offset // size == first.offset // size
        are_all_paired &= is_alike and store.has_stride != 0 and store.stride == 0
    for index in range(count):
        store, before = job.placed[index], job.placed[(index - 1) % count]
        offset = before.offset if index else before.offset - before.stride
        is_together = before.symbol == store.symbol and offset // size == store.offset // size
        is_together &= index > 0 or (before.has_stride != 0 and count > 1)
        leads_pair = index == count - 1 and job.plans[first.position].context & PAIRED_STORE != 0
        if are_all_paired or (is_together and not job.plans[before.position].context & PAIRED_STORE and not leads_pair):
            job.plans[store.position].context |= PAIRED_STORE
