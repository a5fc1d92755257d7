"""Who called whom, how often, and at what cost with all that the callee called in its turn."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...engine.recording.rows import CALL, INDIRECT_CALL
from ...lower.traced import statements_of
from .calls import ROOT, call_stacks
from .estimate import Estimate, Figures

_Site = tuple[int, int]  # a function, and the address after a call in it


class CallEdge(NamedTuple):
    caller: int
    end: int  # the address after the call, in its file
    callee: int
    times: int
    costs: Figures


def calls_made(estimate: Estimate, costs: Figures) -> Iterator[CallEdge]:
    """`costs` has a row for each block. A function that a callee jumps on to, as a stub does, is a callee too."""
    recording, rows = estimate.recording, estimate.program.blocks.rows
    ends = recording.addresses + rows["end"] - rows["address"]
    sites = list(zip(recording.function_of.tolist(), ends.tolist(), strict=True))
    inclusive, (counts, totals) = _inclusive(estimate, costs, sites), _counts(estimate, sites)
    starts = np.full(len(recording.functions), np.iinfo(np.int64).max)
    np.minimum.at(starts, recording.function_of, recording.addresses)
    is_entry = recording.addresses == starts[recording.function_of]
    entries = np.bincount(recording.function_of, recording.counts.executions * is_entry)
    has_run = np.bincount(recording.function_of, recording.counts.executions) > 0
    for site, callee in sorted(inclusive.keys() | counts.keys()):
        count = counts.get((site, callee)) or min(totals[site], max(int(entries[callee]), 1))
        if has_run[callee]:
            yield CallEdge(*site, callee, count, inclusive[site, callee])


def _inclusive(estimate: Estimate, costs: Figures, sites: list[_Site]) -> dict[tuple[_Site, int], Figures]:
    """A call of a function that is already on the stack gets no cost, which would otherwise count twice."""
    found, owners = call_stacks(estimate), estimate.recording.function_of
    sums: dict[tuple[_Site, int], Figures] = defaultdict(lambda: np.zeros(costs.shape[1]))
    shared, below = costs[found.blocks] * found.shares[:, None], np.zeros((len(found.parents), costs.shape[1]))
    np.add.at(below, found.stacks, shared)
    callers = [0]  # by stack, with a bit for each function
    for parent, caller in zip(found.parents[1:].tolist(), owners[found.sites[1:]].tolist(), strict=True):
        callers.append(callers[parent] | 1 << caller)
    for stack, function, own in zip(found.stacks.tolist(), owners[found.blocks].tolist(), shared, strict=True):
        if stack != ROOT:
            sums[sites[found.sites[stack]], function] += own * (not callers[stack] >> function & 1)
    for stack in range(len(below) - 1, ROOT, -1):
        parent = found.parents[stack]
        below[parent] += below[stack]
        if parent != ROOT:
            function = sites[found.sites[stack]][0]
            sums[sites[found.sites[parent]], function] += below[stack] * (not callers[parent] >> function & 1)
    return sums


def _counts(estimate: Estimate, sites: list[_Site]) -> tuple[Counter[tuple[_Site, int]], Counter[_Site]]:
    """By site and callee, and by site. They are exact."""
    recording, rows = estimate.recording, estimate.program.blocks.rows
    functions, owners, executions = recording.functions, recording.function_of.tolist(), recording.counts.executions
    at = {(functions[own].binary, start): own for own, start in zip(owners, recording.addresses.tolist(), strict=True)}
    counts: Counter[tuple[_Site, int]] = Counter()
    totals: Counter[_Site] = Counter()
    for block in np.flatnonzero(np.isin(rows["exit"], (CALL, INDIRECT_CALL)) & (executions > 0)).tolist():
        totals[sites[block]] += int(executions[block])
        target = statements_of(estimate.machine, recording.blocks[block], int(recording.addresses[block]))[-1].target
        if rows["exit"][block] == CALL and (callee := at.get((functions[owners[block]].binary, target))) is not None:
            counts[sites[block], callee] += int(executions[block])
    for source, target, count in recording.edges[rows["exit"][recording.edges[:, 0]] == INDIRECT_CALL].tolist():
        counts[sites[source], owners[target]] += count
    return counts, totals
