"""The two figures of a table's entry that every source has something to say about."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from mcasim.isa.instruction import FLAGS_ROLE, MERGE_ROLE, Instruction
from mcasim.model.pairs import MASK_ROLE, Pair, crosses_files, expanded, result_roles
from mcasim.model.syntax import parse_uop

Entry = Mapping[str, Any]  # fields of `Timing`


class Figures(NamedTuple):
    latency: float | None  # of a chain that feeds the main result back into the data
    throughput: float | None  # cycles for each of many independent copies
    least_latency: float | None = None  # where a source has a range


def pair_latencies(sample: Instruction, entry: Entry) -> dict[Pair, float | None]:
    return expanded(sample, entry.get("latency", 1), entry.get("latencies", {}))


def figures_of(sample: Instruction, entry: Entry) -> Figures:
    chains = [
        cycles
        for pair, cycles in pair_latencies(sample, entry).items()
        if cycles is not None
        and pair.result == result_roles(sample)[0]
        and pair.source not in (FLAGS_ROLE, MASK_ROLE, MERGE_ROLE)
        and not crosses_files(sample, pair)
    ]
    least = min(chains) - max(entry.get("late_reads", {}).values(), default=0) if chains else None
    return Figures(max(chains, default=None), busy_cycles(entry) or None, least)


def busy_cycles(entry: Entry) -> float:
    """The least cycles in which the ports and units can take the entry's uops."""
    demands: dict[frozenset[str], float] = defaultdict(float)
    for uop in map(parse_uop, entry.get("uops", ())):
        demands[frozenset(uop.ports)] += uop.copies * uop.port_cycles
        if uop.units:
            demands[frozenset(uop.units)] += uop.copies * uop.unit_cycles
    groups = {first | second for first in demands for second in demands}
    loads = (sum(cycles for used, cycles in demands.items() if used <= group) / len(group) for group in groups)
    return max(loads, default=0)
