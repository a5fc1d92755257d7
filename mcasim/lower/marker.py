"""Sets up the pass without a clock for a machine: the sizes of its caches and predictors, and a thread's state."""

import functools
from collections.abc import Iterator

from ..engine.arrays import Task, Words, as_words
from ..engine.forwarding import OFFSET_RULES
from ..engine.marking import rows
from ..engine.sections import MARK
from ..engine.tracking.rows import REGISTERS
from ..model.caches import levels, tlb_entries, walk_reach
from ..model.machine import Machine
from ..model.schema import Parameters
from ..read.program import LINE_BYTES
from .core import eighths
from .routes import redirect_cycles
from .trace_routes import trace_routes

_UOPS_IN_FLIGHT = 2  # for each slot of the reorder buffer
_LONGEST_LATENCY = 64  # uops, over which an in-order core may still wait for a result
_SHORTEST_HISTORY = 2


def new_marker(machine: Machine) -> Task:
    """For one thread, which has the core and all of its caches to itself."""
    task, (sections, tags, guesses) = Task(MARK, rows.Marking), _core_sections(machine)
    for name, words in sections.items():
        task[name] = words
    task.reserve(
        request=1,
        state=1,
        block_states=1,
        access_states=1,
        tags=tags + 1,
        seen=1 << rows.SEEN_BITS,
        guesses=guesses + 1,
        history=rows.HISTORY,
        places=2 * rows.TABLES,
        return_stack=machine.parameters.branches.return_stack,
        streams=machine.parameters.prefetcher.streams + 1,
        recent=rows.RECENT,
        stores=rows.STORES_KEPT,
        places_stored=rows.PAGE_LINES,
        granules=rows.GRANULES,
        writers=REGISTERS,
    )
    return task


@functools.lru_cache(maxsize=32)
def _core_sections(machine: Machine) -> tuple[dict[str, Words], int, int]:
    """With the numbers of tags and of the predictors' entries."""
    parameters, routes, branches = machine.parameters, trace_routes(machine), machine.parameters.branches
    caches, tags = [], 0
    for entries, ways, table_pages in _caches(parameters):
        ways = max(min(ways, entries), 1)
        caches.append(rows.Cache(tags, entries // ways, ways, table_pages))
        tags += entries
    directions, targets = (each // rows.TABLES for each in (branches.direction_entries, branches.indirect_entries))
    sections = {
        "settings": [_settings(parameters)],
        "caches": caches,
        "predictors": [rows.Predictor(0, directions), rows.Predictor(directions * rows.TABLES, targets)],
        "tables": [*_tables(branches.history), *_tables(branches.indirect_history)],
        "level_routes": routes.by_level,
        "routes": [routes.others],
    }
    return {name: as_words(each) for name, each in sections.items()}, tags, (directions + targets) * rows.TABLES  # type: ignore[arg-type]


def _caches(parameters: Parameters) -> Iterator[tuple[int, int, int]]:
    """The entries and ways of each row of `caches`, and the pages whose entries it holds."""
    caches, tlb = parameters.caches, parameters.tlb
    first = tlb_entries(tlb)[0]
    yield first, first, 0
    yield tlb.code_entries, tlb.code_entries, 0
    yield tlb.l2_entries, tlb.l2_ways, 0
    yield caches.code_kib * 1024 // LINE_BYTES, caches.code_ways, 0
    yield caches.l1_kib * 1024 // LINE_BYTES, caches.l1_ways, 0
    yield caches.merged_lines, caches.merged_lines, 0
    for level, pages in walk_reach(parameters)[:-1]:
        yield level.figures.kib * 1024 // LINE_BYTES, level.figures.ways, int(pages)


def _tables(longest: int) -> Iterator[rows.TaggedTable]:
    """Their histories grow geometrically."""
    for number in range(rows.TABLES):
        length = round(_SHORTEST_HISTORY * (longest / _SHORTEST_HISTORY) ** (number / (rows.TABLES - 1)))
        yield rows.TaggedTable(length, (pow(rows.MULTIPLIER, length, 1 << 64) + (1 << 63)) % (1 << 64) - (1 << 63))


def _settings(parameters: Parameters) -> rows.MarkingSettings:
    memory, front_end, caches = parameters.memory, parameters.front_end, parameters.caches
    return rows.MarkingSettings(
        levels=len(levels(caches)[1:]),
        page_bits=(parameters.tlb.page_kib * 1024).bit_length() - 1,
        window_uops=_UOPS_IN_FLIGHT * parameters.pipeline.reorder_buffer + _LONGEST_LATENCY,
        redirect_cycles=redirect_cycles(parameters),
        deep_return_cycles=redirect_cycles(parameters, parameters.branches.deep_return_cycles),
        return_stack=parameters.branches.return_stack,
        targets=parameters.branches.targets,
        target_miss_cycles=parameters.branches.target_miss_cycles,
        indirect_cycles=parameters.branches.indirect_cycles,
        direction_cycles=parameters.branches.direction_cycles,
        cache_uops=0 if front_end.cache == "none" else front_end.cache_uops,
        cache_line_uops=front_end.cache_line_uops,
        streams=parameters.prefetcher.streams,
        stride_bytes=parameters.prefetcher.stride_bytes,
        crosses_pages=parameters.prefetcher.crosses_pages,
        bypasses_caches=caches.bypass_cycles > 0,
        split_latency=caches.split_latency,
        write_back_turns=caches.write_backs_delay_loads,
        store_queue=min(memory.store_queue, rows.STORES_KEPT) if memory.forwarding else 0,
        offset_rule=OFFSET_RULES.index(memory.forward_offsets),
        forward_eighths=eighths(memory.forward_latency),
        vector_forward_eighths=eighths(memory.vector_forward_latency or memory.forward_latency),
        failed_forward_eighths=eighths(memory.failed_forward_latency),
        renamed_eighths=eighths(memory.renamed_latency),
        renamed_stores=memory.renamed_stores or rows.STORES_KEPT,
        misordered_cycles=memory.misordered_cycles,
        aliased_stores=min(memory.aliased_stores, rows.STORES_KEPT),
        short_string_bytes=caches.short_string_bytes,
        strings_read_lines=caches.strings_read_lines,
    )
