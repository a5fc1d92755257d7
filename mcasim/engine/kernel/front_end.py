"""Fills the uop queue: predecoder, decoders, uop cache and microcode sequencer."""

from ..jit import called, compiled
from ..layout import FIRST_DECODER, MICROCODE, NOT_LAST_DECODER
from ..memory import Sim
from .common import visit_after


@compiled
def run_front_end(sim: Sim) -> bool:
    """True if anything moved."""
    moved = _supply(sim)
    return (sim.state.has_predecoder != 0 and _predecode(sim)) or moved


@compiled
def _supply(sim: Sim) -> bool:
    """Run the source that the next instruction comes from. True if anything moved."""
    state = sim.state
    if state.cycle < state.supply_resume:
        return False
    if state.is_flushed:
        if state.queued:
            return False
        state.is_flushed = 0
        state.predictor_free = max(state.predictor_free, state.cycle + sim.settings.predictor_lead)
    fetch = sim.fetches[state.supply_index]
    if fetch.decoder == MICROCODE:
        return _sequence(sim)
    if fetch.cached:
        return _read_cache(sim)
    return _decode(sim)


@compiled
def _has_room(sim: Sim, uops: int) -> bool:
    return sim.state.queued == 0 or sim.state.queued + uops <= sim.settings.uop_queue


@compiled
def _is_predecoded(sim: Sim, instructions: int) -> bool:
    return sim.settings.predecode_width == 0 or sim.state.predecoded - sim.state.supplied >= instructions


@compiled
def _finish_instruction(sim: Sim) -> None:
    state = sim.state
    state.supplied += 1
    state.supply_part = 0
    state.supply_index += 1
    if state.supply_index == state.supply_end:
        visit = sim.visits[state.supply_visit]
        state.is_flushed = visit.is_mispredicted
        state.supply_resume = max(state.supply_resume, state.cycle + max(visit.pause, visit.is_mispredicted))
        state.supply_visit = visit_after(sim, state.supply_visit)
        state.supply_index = sim.visits[state.supply_visit].first_fetch
        state.supply_end = sim.visits[state.supply_visit].end_fetch


@compiled
def _predict_next(sim: Sim, interval: int) -> None:
    """A predictor that may run ahead of fetching saves up the cycles in which it had to wait for that."""
    state = sim.state
    state.predictor_free = max(state.predictor_free, state.cycle) + interval
    state.next_taken = state.predictor_free - sim.settings.predictor_lead


@called
def _sequence(sim: Sim) -> bool:
    state = sim.state
    fetch = sim.fetches[state.supply_index]
    if not state.microcode_running:
        if not (fetch.cached or _is_predecoded(sim, 1)):
            return False
        state.microcode_running = 1
        if fetch.microcode_stall:
            state.supply_resume = state.cycle + fetch.microcode_stall
            return True
    uops = min(fetch.uops - state.supply_part, sim.settings.microcode_width)
    if not _has_room(sim, uops):
        return False
    state.queued += uops
    state.supply_part += uops
    if state.supply_part == fetch.uops:
        state.microcode_running = 0
        _finish_instruction(sim)
    return True


@called
def _read_cache(sim: Sim) -> bool:
    state = sim.state
    left = sim.settings.cache_width
    if not _has_room(sim, left):
        return False
    lines = 0
    taken = 0
    has_jumped = 1
    while left > 0:
        fetch = sim.fetches[state.supply_index]
        if not fetch.cached or fetch.decoder == MICROCODE or (fetch.taken and state.cycle < state.next_taken):
            break
        if has_jumped or fetch.starts_line:
            wanted = max(fetch.starts_line, 1)
            if lines and lines + wanted > sim.settings.cache_lines_per_cycle:
                break
            lines += wanted
        uops = min(fetch.uops - state.supply_part, left)
        left -= uops
        state.queued += uops
        state.supply_part += uops
        has_jumped = fetch.taken
        if state.supply_part == fetch.uops:
            _finish_instruction(sim)
            taken += fetch.taken
            state.supply_resume = max(state.supply_resume, state.cycle + fetch.cache_pause)
            if taken == sim.settings.taken_per_cycle or (fetch.taken and fetch.taken_interval > 1):
                _predict_next(sim, fetch.taken_interval)
                break
            if state.supply_resume > state.cycle:
                break
    return lines > 0


@called
def _decode(sim: Sim) -> bool:
    state = sim.state
    settings = sim.settings
    if not _has_room(sim, settings.decode_uops):
        return False
    before = state.supplied
    decoder = 0
    uops = 0
    taken = 0
    while decoder < settings.decoders:
        first = sim.fetches[state.supply_index]
        last = sim.fetches[state.supply_index + first.joined]
        if first.cached or first.decoder == MICROCODE or not _is_predecoded(sim, 1 + first.joined):
            break
        if last.taken and state.cycle < state.next_taken:
            break
        if decoder > 0 and (first.decoder == FIRST_DECODER or uops + last.uops > settings.decode_uops):
            break
        if decoder > 0 and decoder == settings.decoders - 1 and first.decoder == NOT_LAST_DECODER:
            break
        decoder += 1
        uops += last.uops
        for _ in range(1 + first.joined):
            _finish_instruction(sim)
        taken += last.taken
        if taken == settings.taken_per_cycle or (last.taken and last.taken_interval > 1):
            _predict_next(sim, last.taken_interval)
            break
        if last.ends_decode or state.supply_resume > state.cycle:
            break
    state.queued += uops
    return state.supplied > before


@compiled
def _predecode(sim: Sim) -> bool:
    """Mark the instructions that end in one aligned block. True if anything moved."""
    state = sim.state
    settings = sim.settings
    if state.predecoded < state.supplied:  # the uop cache went ahead
        state.predecoded = state.supplied
        state.predecode_visit = state.supply_visit
        state.predecode_index = state.supply_index
        state.block_cycles = 0
    if sim.fetches[state.predecode_index].cached or state.cycle < state.predecode_resume:
        return False
    waiting = state.predecoded - state.supplied
    if waiting > 1 and waiting + settings.predecode_width > settings.instruction_queue:
        return False
    _predecode_block(sim)
    return True


@called
def _predecode_block(sim: Sim) -> None:
    state = sim.state
    block = _last_block(sim, state.predecode_index, state.predecode_base)
    if not state.block_open:
        stall = _prefix_stalls(sim, block) - max(state.block_cycles - 1, 0) if state.has_prefix_stalls else 0
        state.block_open = 1
        state.block_cycles = 0
        if stall > 0:
            state.predecode_resume = state.cycle + stall
            return
    state.block_cycles += 1
    _mark_instructions(sim, block)


@compiled
def _last_block(sim: Sim, index: int, base: int) -> int:
    return (base + sim.addresses[index] + sim.fetches[index].length - 1) >> sim.settings.predecode_block_bits


@compiled
def _fetch_after(sim: Sim, visit: int, index: int, base: int) -> tuple[int, int, int]:
    if index + 1 < sim.visits[visit].end_fetch:
        return visit, index + 1, base
    visit = visit_after(sim, visit)
    return visit, sim.visits[visit].first_fetch, base + (0 if visit else sim.feed.stride_bytes)


@compiled
def _runs_on(sim: Sim, visit: int, index: int) -> bool:
    """Whether the predecoder's next instruction lies straight after this one."""
    if sim.fetches[index].taken:
        return False
    if index + 1 == sim.visits[visit].end_fetch and visit + 1 == sim.state.visits:
        return sim.feed.stride_bytes > 0
    return not sim.fetches[_fetch_after(sim, visit, index, 0)[1]].cached


@compiled
def _prefix_stalls(sim: Sim, block: int) -> int:
    visit, index, base = sim.state.predecode_visit, sim.state.predecode_index, sim.state.predecode_base
    stalls = 0
    while _last_block(sim, index, base) == block:
        stalls += sim.fetches[index].prefix_stall
        if not _runs_on(sim, visit, index):
            break
        visit, index, base = _fetch_after(sim, visit, index, base)
    return stalls


@compiled
def _mark_instructions(sim: Sim, block: int) -> None:
    state = sim.state
    for marked in range(1, sim.settings.predecode_width + 1):
        runs_on = _runs_on(sim, state.predecode_visit, state.predecode_index)
        state.predecoded += 1
        state.predecode_visit, state.predecode_index, state.predecode_base = _fetch_after(
            sim, state.predecode_visit, state.predecode_index, state.predecode_base
        )
        index = state.predecode_index
        if runs_on and _last_block(sim, index, state.predecode_base) == block:
            continue
        state.block_open = 0
        opcode = state.predecode_base + sim.addresses[index] + sim.fetches[index].opcode_offset
        if runs_on and marked == sim.settings.predecode_width and opcode >> sim.settings.predecode_block_bits == block:
            state.predecode_resume = state.cycle + 2  # the instruction that leaves the block counts in it too
            state.block_cycles += 1
        break
