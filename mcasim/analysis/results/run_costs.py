"""A run's costs by instruction and by call, as a profiler lists them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..run.call_graph import CallEdge, calls_made
from ..run.code import MISSES, Executed, function_code
from ..run.estimate import Figures
from .run import RunReport, estimate_of


class FunctionCosts(NamedTuple):
    name: str
    binary: str
    instructions: Sequence[Executed]
    calls: Sequence[CallEdge]


class RunCosts(NamedTuple):
    total: Figures  # as a call's costs: cycles, instructions, mispredictions, then each of `MISSES`
    functions: Mapping[int, FunctionCosts]  # those that ran, by the numbers that calls use


def run_costs(report: RunReport) -> RunCosts:
    estimate = estimate_of(report.run)
    blocks = estimate.program.blocks.rows
    owners = np.repeat(np.arange(len(blocks)), blocks["end_access"] - blocks["first_access"])
    misses = (np.bincount(owners, estimate.access_events[name], len(blocks)) for name in MISSES)
    costs = np.column_stack((estimate.cycles, estimate.instructions, estimate.block_events["mispredictions"], *misses))
    calls = defaultdict(list)
    for call in calls_made(estimate, costs):
        calls[call.caller].append(call)
    functions = {}
    for number in np.unique(estimate.recording.function_of[estimate.instructions > 0]).tolist():
        name, binary = estimate.recording.functions[number]
        functions[number] = FunctionCosts(name, binary, function_code(estimate, number).instructions, calls[number])
    return RunCosts(costs.sum(axis=0), functions)
