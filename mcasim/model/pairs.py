"""Latencies by pair of input and result: the pairs that a form has, and their shortest spelling in a table."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..isa.instruction import FLAGS_ROLE, GENERAL, LOAD_ROLE, STORE_ROLE, WRITEBACK_ROLE, Instruction, Use

MASK_ROLE = "mask"


class Pair(NamedTuple):
    source: str  # roles, as in `Use`
    result: str


Pairs = Mapping[Pair, float | None]  # None: the result does not wait for that input


def source_roles(sample: Instruction) -> list[str]:
    roles = [use.role for use in sample.reads if use.role != WRITEBACK_ROLE]
    if any(access.reads for access in sample.memory):
        roles.append(LOAD_ROLE)
    return list(dict.fromkeys(roles))


def result_roles(sample: Instruction) -> list[str]:
    """The main result first, and the flags last."""
    roles = [use.role for use in sample.writes if use.role != WRITEBACK_ROLE]
    if any(access.writes for access in sample.memory):
        roles.append(STORE_ROLE)
    return sorted(set(roles), key=lambda role: (role == FLAGS_ROLE, role))


def pairs_of(sample: Instruction) -> list[Pair]:
    return [Pair(source, result) for source in source_roles(sample) for result in result_roles(sample)]


def is_scalar(use: Use) -> bool:
    return use.register in GENERAL or use.role == FLAGS_ROLE


def crosses_files(sample: Instruction, pair: Pair) -> bool:
    """From the integer side of the core to the vector side, or back."""
    sources = {is_scalar(use) for use in sample.reads if use.role == pair.source}
    results = {is_scalar(use) for use in sample.writes if use.role == pair.result}
    return bool(sources and results) and sources != results


def expanded(sample: Instruction, latency: float, exceptions: Mapping[str, float | None]) -> dict[Pair, float | None]:
    """Every pair's latency, from a timing's `latency` and `latencies`."""

    def cycles(pair: Pair) -> float | None:
        keys = (f"{pair.source}>{pair.result}", f"{pair.source}>*", f"*>{pair.result}")
        return next((exceptions[key] for key in keys if key in exceptions), latency)

    return {pair: cycles(pair) for pair in pairs_of(sample)}


def condensed(sample: Instruction, pairs: Pairs, otherwise: float) -> dict[str, Any]:
    """The reverse of `expanded`. `latency` is the usual time from the data to the main result."""
    sources, results = source_roles(sample), result_roles(sample)
    main = Counter(
        cycles
        for pair, cycles in pairs.items()
        if pair.result == results[0] and pair.source != MASK_ROLE and cycles is not None
    )
    latency = max(main, key=lambda cycles: (main[cycles], cycles), default=otherwise)
    exceptions: dict[str, float | None] = {}
    for source in sources:
        values = {pairs[Pair(source, result)] for result in results}
        if len(values) == 1 and values != {latency}:
            exceptions[f"{source}>*"] = values.pop()
    open_sources = [source for source in sources if f"{source}>*" not in exceptions]
    for result in results:
        column = {source: pairs[Pair(source, result)] for source in open_sources}
        values = set(column.values())
        if len(values) == 1 and values != {latency}:
            exceptions[f"*>{result}"] = values.pop()
        else:
            exceptions |= {f"{source}>{result}": cycles for source, cycles in column.items() if cycles != latency}
    return {"latency": latency, "latencies": exceptions}
