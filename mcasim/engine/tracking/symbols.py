"""Unknowns, and sums of them. Equal keys give equal symbols, so a result of unchanging inputs does not change."""

from ..jit import called, compiled, power_of_two_above, reserve, wrapped
from .rows import Tracking

# What a key is of. A key is a 64-bit hash, so two different ones meet about once in 10^19 times.
RESULT, STORED, LOADED, RETURNED, CODE, NAME, SUM, GRANULE, WORD, WINDOW, LINE = range(1, 12)
_MULTIPLIER = 0x2545_F491_4F6C_DD1D
_LOW_HALF = 0xFFFF_FFFF


@compiled
def mixed(key: int, part: int) -> int:
    key = wrapped((key + 1) * _MULTIPLIER)
    key = wrapped((key ^ ((key >> 32) & _LOW_HALF) ^ part) * _MULTIPLIER)
    return key ^ ((key >> 32) & _LOW_HALF)


@compiled
def clear_table(job: Tracking, keys: int) -> bool:
    job.progress.table_mask = power_of_two_above(keys + keys // 2) - 1
    return reserve(job, job.table, 0, job.progress.table_mask + 1)


@compiled
def entry_of(job: Tracking, key: int) -> int:
    """The key's place in the table, or the free one where it belongs."""
    place = key & job.progress.table_mask
    while job.table[place].number and job.table[place].key != key:
        place = (place + 1) & job.progress.table_mask
    job.table[place].key = key
    return place


@called
def unknown(job: Tracking, key: int) -> int:
    entry = job.table[entry_of(job, key)]
    if not entry.number:
        job.progress.symbols += 1
        entry.number = job.progress.symbols
    return entry.number


@called
def plus(job: Tracking, symbol: int, other: int, factor: int) -> int:
    """`symbol + factor * other`. The terms are merged into the free room, where they stay if the sum is new."""
    if other == 0 or (symbol == 0 and factor == 1):
        return symbol or other
    start = end = job.progress.terms
    own, added = _length(job, symbol), _length(job, other)
    if not reserve(job, job.terms, start, own + added):
        job.progress.is_out_of_room = 1
        return 0
    key = SUM
    left = right = 0
    while left < own or right < added:
        first = _unknown_at(job, symbol, left) if left < own else _unknown_at(job, other, right)
        if right < added:
            first = min(first, _unknown_at(job, other, right))
        total = 0
        if left < own and _unknown_at(job, symbol, left) == first:
            total = _factor_at(job, symbol, left)
            left += 1
        if right < added and _unknown_at(job, other, right) == first:
            total = wrapped(total + factor * _factor_at(job, other, right))
            right += 1
        if total:
            job.terms[end].unknown, job.terms[end].factor = first, total
            key = mixed(mixed(key, first), total)
            end += 1
    if end == start or (end == start + 1 and job.terms[start].factor == 1):
        return job.terms[start].unknown if end > start else 0
    known = job.progress.symbols
    result = unknown(job, key)
    if result > known and end - start <= job.tracked.most_terms:
        job.spans[result].start, job.spans[result].length = start, end - start
        job.progress.terms = end
    return result


@compiled
def _is_sum(job: Tracking, symbol: int) -> bool:
    return symbol > 0 and job.spans[symbol].length > 0


@compiled
def _length(job: Tracking, symbol: int) -> int:
    return job.spans[symbol].length if _is_sum(job, symbol) else int(symbol != 0)


@compiled
def _unknown_at(job: Tracking, symbol: int, place: int) -> int:
    return job.terms[job.spans[symbol].start + place].unknown if _is_sum(job, symbol) else symbol


@compiled
def _factor_at(job: Tracking, symbol: int, place: int) -> int:
    return job.terms[job.spans[symbol].start + place].factor if _is_sum(job, symbol) else 1
