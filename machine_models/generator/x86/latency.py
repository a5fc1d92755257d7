"""Gives each pair of input and result a latency: the one that is known, or else one from the form's range."""

from typing import Any

from mcasim.isa.instruction import FLAGS_ROLE, LOAD_ROLE, MERGE_ROLE, STORE_ROLE, Instruction, Trait
from mcasim.isa.x86.samples import samples
from mcasim.isa.x86.twins import memory_position, register_twin, unmasked, uses_vector_pipes
from mcasim.model.pairs import MASK_ROLE, Pair, Pairs, condensed, expanded, is_scalar, pairs_of

from ..audit.impossible import takes_time
from .rows import Row, Rows
from .work import divides

# What uops.info's figures from an address include.
_LOAD_CYCLES = 5
_VECTOR_LOAD_CYCLES = 8

Exceptions = dict[str, float | None]  # as a timing's `latencies`


def latency_fields(sample: Instruction, rows: Rows) -> dict[str, Any]:
    pairs, otherwise = latencies(sample, rows)
    # A measured zero is a shortcut for special operands, such as a small constant or lanes that are known to be zero.
    pairs = {pair: 1 if cycles == 0 and takes_time(sample, pair) else cycles for pair, cycles in pairs.items()}
    return condensed(sample, pairs, otherwise)


def latencies(sample: Instruction, rows: Rows) -> tuple[Pairs, float]:
    """Each pair's, and the one to use if the form has no pair."""
    row = rows[sample.form]
    twin = register_twin(sample.form, rows)
    if not sample.memory:
        latency, exceptions = _from_range(sample, rows)
        pairs = expanded(sample, latency, exceptions) | _as_without_mask(sample, rows)
    elif twin is None or rows[twin].high is None:
        latency = _from_memory_row(sample, row)
        pairs = expanded(sample, latency, {})
    else:
        of_twin, latency = latencies(samples()[twin], rows)
        position = str(memory_position(sample.form))
        roles = {LOAD_ROLE: position, STORE_ROLE: position}
        pairs = {
            pair: of_twin.get(Pair(*(roles.get(role, role) for role in pair)), latency) for pair in pairs_of(sample)
        }
        pairs |= _past_the_load(sample, row)
    return pairs | {pair: cycles for pair, cycles in row.pairs.items() if pair in pairs}, latency


def _as_without_mask(sample: Instruction, rows: Rows) -> dict[Pair, float]:
    """The data take their usual time, as far as the range allows. Its low end can be that of the old destination."""
    row, plain = rows[sample.form], unmasked(sample.form)
    if plain == sample.form or plain not in rows or row.low is None or row.high is None or row.low_is_bound:
        return {}
    usual = latencies(samples()[plain], rows)[0]
    return {pair: min(max(cycles, row.low), row.high) for pair, cycles in usual.items() if cycles is not None}


def _past_the_load(sample: Instruction, row: Row) -> dict[Pair, float]:
    """A vector form that loads and has one register input: the low end of its own range can only be that input's."""
    inputs = [use.role for use in sample.reads if use.role != MASK_ROLE]
    is_exact = row.source != "llvm" and not row.low_is_bound
    if is_exact and row.low and len(inputs) == 1 and Trait.VECTOR in sample.traits and sample.writes:
        return {pair: row.low for pair in pairs_of(sample) if pair.source == inputs[0]}
    return {}


def _from_memory_row(sample: Instruction, row: Row) -> float:
    if row.low is None or row.high is None:
        return 1
    if not row.low_is_bound and sample.reads and "gather" not in sample.mnemonic:
        return max(row.low, 1)
    if any(access.writes for access in sample.memory):
        return row.low if sample.form.startswith("lock") else 1
    return max(row.high - (_VECTOR_LOAD_CYCLES if uses_vector_pipes(sample) else _LOAD_CYCLES), 1)


def _from_range(sample: Instruction, rows: Rows) -> tuple[float, Exceptions]:
    row = rows[sample.form]
    results = [use for use in sample.writes if use.role != FLAGS_ROLE] or list(sample.writes)
    if row.low is None or row.high is None or not results:
        return 1, {}
    low, high = row.low, row.high
    crossing = [use for use in sample.reads if is_scalar(use) != is_scalar(results[0])]
    if crossing:
        others = [use for use in sample.reads if use not in crossing and not row.low_is_bound]
        return _one_way(high, rows) if row.high_is_bound else high, {f"{use.role}>*": low for use in others}
    if divides(sample):
        return low if uses_vector_pipes(sample) else high, {}
    if Trait.COPY in sample.traits:
        return max(high, 1), {}  # the model says when a move is free
    if low == high:
        return high, {}
    low = low or high  # zero is the time of an idiom such as `xor eax, eax`, which the model handles
    if Trait.VECTOR in sample.traits and sum(count for count, _ in row.ports) == 1 and high == low + 1:
        return low, {}  # one uop has one latency; the other end includes a bypass delay
    roles = {use.role for use in sample.reads}
    if MASK_ROLE in roles:
        return low, {f"{MASK_ROLE}>*": high}
    # A destination that is also read is needed last.
    return high, {f"{role}>*": low for role in ("0", MERGE_ROLE) if role in roles and len(roles) > 1}


def _one_way(bound: float, rows: Rows) -> float:
    """A bound across register files is a round trip less one cycle. The way back is a plain move: half its own trip."""
    move = rows["movd r32, xmm"].high or 1
    return max(bound + 1 - (move + 1) // 2, 1)
