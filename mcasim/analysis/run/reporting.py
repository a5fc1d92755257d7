"""From an estimate to the report on a run."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

import numpy as np

from ...base.errors import UnsupportedError
from ...engine.layout import CAUSES
from ...isa.instruction import Flow
from ...model.accuracy import accuracy_on_programs
from ...model.caches import levels
from ...model.choice import Choice
from ...model.machine import Machine
from ...read.program import LINE_BYTES
from ..limits.trust import borrowed_text, is_borrowed
from ..results.instructions import report_instruction
from ..results.making import make_report
from ..results.report import Bottleneck, Report
from ..results.run import FunctionReport, HotLoop, Observed, Run, RunReport
from ..wording import listed
from .bottleneck import kind_of, observed_cause
from .code import MISSES, total_of
from .estimate import Estimate, Figures
from .loops import TracedLoop, hot_loops
from .observed import ObservedSimulation

_NOTABLE_SHARE = 0.05
# By cause: the figure of the model that it rests on most, and its name for users.
_FIGURES = {
    "branches": ("branches.mispredict_cycles", "mispredictions"),
    "l2": ("caches.l2", "L2"),
    "l3": ("caches.l3", "L3"),
    "memory": ("caches.memory", "memory"),
    "bandwidth": ("caches.memory", "memory"),
    "tlb": ("tlb.walk_cycles", "the TLB"),
    "code": ("caches.code_misses", "the instruction cache"),
}


def report_run(estimate: Estimate, choice: Choice) -> RunReport:
    base = make_report(choice, estimate.recording.file, ())
    regions = []
    for loop in hot_loops(estimate):
        try:
            regions.append(_hot_loop(ObservedSimulation(choice.machine, estimate, loop), choice))
        except UnsupportedError:  # its path holds an instruction that no sample has
            continue
    common = {each.name: getattr(base, each.name) for each in fields(Report) if each.name != "regions"}
    common["cpu_accuracy"], common["cpu_error_percent"] = accuracy_on_programs(choice.machine)
    return RunReport(**common, regions=tuple(regions), run=_run(estimate, choice))


def _tallies(by_cause: Figures, instructions: float, events: Mapping[str, float]) -> dict[str, Any]:
    sums = np.round(np.cumsum(by_cause)).astype(np.int64)  # so that the rounded causes add up
    causes = dict(zip(CAUSES, np.diff(sums, prepend=0).tolist(), strict=True))
    counts = {event: round(count) for event, count in events.items()}
    return {"cycles": int(sums[-1]), "instructions": int(instructions), "causes": causes, **counts}


class FunctionTallies:
    """Arrays by function."""

    def __init__(self, estimate: Estimate) -> None:
        recording, blocks = estimate.recording, estimate.program.blocks.rows
        count, owners = len(recording.functions), recording.function_of
        self.by_cause = np.stack([np.bincount(owners, each, count) for each in estimate.by_cause.T], axis=1)
        self.instructions = np.bincount(owners, estimate.instructions, count)
        accessors = np.repeat(owners, blocks["end_access"] - blocks["first_access"])
        self._events = {"mispredictions": np.bincount(owners, estimate.block_events["mispredictions"], count)}
        self._events |= {name: np.bincount(accessors, estimate.access_events[name], count) for name in MISSES}

    def of(self, shares: Mapping[int, float]) -> dict[str, Any]:
        """The fields of `Tallies`, for so much of each of these functions."""
        numbers, weights = np.array(list(shares)), np.array(list(shares.values()), float)
        events = {name: float(weights @ each[numbers]) for name, each in self._events.items()}
        return _tallies(weights @ self.by_cause[numbers], weights @ self.instructions[numbers], events)


def _run(estimate: Estimate, choice: Choice) -> Run:
    recording, table = estimate.recording, FunctionTallies(estimate)
    ran = np.flatnonzero(table.instructions).tolist()
    functions = [
        FunctionReport(
            **table.of({at: 1}),
            name=recording.functions[at].name,
            binary=recording.functions[at].binary,
            bottleneck=kind_of(table.by_cause[at]),
        )
        for at in ran
    ]
    whole = table.of(dict.fromkeys(ran, 1))
    return Run(
        **whole,
        program=recording.program,
        function=recording.function,
        status=recording.status,
        interrupted=recording.is_interrupted,
        threads=recording.threads,
        processes=recording.processes,
        seconds=whole["cycles"] / (choice.clock.ghz * 1e9) if choice.clock else None,
        sampling_error=estimate.error,
        simulated_instructions=estimate.simulated_instructions,
        functions=tuple(sorted(functions, key=lambda each: (-each.cycles, each.name, each.binary))),
        not_counted=tuple(_not_counted(estimate)),
        warnings=tuple(_warnings(estimate, choice.machine, whole["causes"])),
        _estimate=estimate,
    )


def _not_counted(estimate: Estimate) -> Iterator[str]:
    recording = estimate.recording
    yield "The kernel's time is not counted: system calls, page faults and waiting."
    if recording.threads > 1:
        yield "Each thread has a core and caches of its own, and their cycles are added up."
    if not levels(estimate.machine.parameters.caches):
        yield "The model has no caches, so every access hits."
    yield from (f"{note[0].upper()}{note[1:].rstrip('.')}." for note in recording.notes if note)


def _warnings(estimate: Estimate, machine: Machine, causes: Mapping[str, int]) -> Iterator[str]:
    if estimate.unsupported:
        lack = estimate.unsupported.partition(";")[0]
        yield f"{lack}, so it would crash there, unless a library chooses other code for it"
    notable = [_FIGURES[name] for name in _FIGURES if causes[name] >= _NOTABLE_SHARE * estimate.total]
    if guessed := list(dict.fromkeys(label for key, label in notable if is_borrowed(machine, key))):
        yield f"the model's figures for {listed(guessed)} are partly guessed"
    blocks = [variant.block for variant in estimate.program.variants if variant.guessed]
    if (share := estimate.cycles[np.unique(blocks).astype(int)].sum() / estimate.total) >= _NOTABLE_SHARE:
        yield f"{share:.0%} of the cycles are in code with instructions that the model has no figures for"


def _hot_loop(simulation: ObservedSimulation, choice: Choice) -> HotLoop:
    loop, region, best_case = simulation.loop, simulation.region, simulation.on_path
    kind, text, borrowed = observed_cause(simulation)
    cycles, observed = simulation.cycles_per_iteration, observed_in(loop)
    parts = ["inner loops"] * loop.has_inner_loops
    parts += ["the functions that it calls"] * any(each.statement.instruction.flow is Flow.CALL for each in loop.own)
    pairs = zip(region.statements, best_case.lowered.templates, strict=True)
    return HotLoop(
        name=region.name,
        function=region.function,
        mode="loop",
        cycles_per_iteration=cycles,
        exact=False,
        iterations=loop.iterations,
        total_cycles=observed.cycles,
        bottleneck=Bottleneck(
            kind=kind, summary=text + borrowed_text(borrowed), borrowed=borrowed, _simulation=simulation
        ),
        front_end=str(best_case.lowered.fed_by),
        alignment=min(each.address for each in region.statements) % LINE_BYTES,
        alignment_assumed=False,
        path=None,
        note=f"Its figures leave out {listed(parts)}" if parts else "",
        instructions=tuple(report_instruction(simulation.machine, *pair) for pair in pairs),
        warnings=(),
        calls=(),
        at_least=False,
        conditions=(),
        profile_share=region.share,
        nanoseconds_per_iteration=cycles / choice.clock.ghz if choice.clock else None,
        observed=observed,
        _simulation=simulation,
    )


def observed_in(loop: TracedLoop) -> Observed:
    events = {event: total_of(loop.own, event) for event in ("mispredictions", *MISSES)}
    by_cause = np.sum([each.by_cause for each in loop.own], axis=0)
    tallies = _tallies(by_cause, sum(each.executions for each in loop.own), events)
    return Observed(**tallies, trips=loop.iterations / loop.entries, entries=loop.entries, iterations=loop.iterations)
