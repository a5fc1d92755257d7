"""Predicts bare blocks of machine code, with no more analysis than `batch` reports."""

from collections.abc import Sequence
from typing import NamedTuple

from ..base.errors import McasimError, attempt_each
from ..base.records import no_collection
from ..lower.region import join_regions, plan_region
from ..model.machine import Machine
from ..read.flow.regions import whole_block
from ..read.load import parse_hex, program_from_bytes
from ..read.program import Mode, Program
from .conditions.bottleneck import cause_kind
from .simulation import DEFAULT_RUN, RunOptions, Simulation


class Prediction(NamedTuple):
    cycles: float | None = None
    bottleneck: str = ""
    estimated: int = 0  # instructions
    error: str = ""


def simulate_block(machine: Machine, code: bytes, mode: Mode | None = None, align: int | None = None) -> Simulation:
    region = whole_block(program_from_bytes(code, machine.parameters.isa), {"mode": mode})
    return _lowered(Simulation(machine, region, RunOptions(align=align)))


def predict_blocks(
    machine: Machine, texts: Sequence[str], mode: Mode | None = None, options: RunOptions = DEFAULT_RUN
) -> list[Prediction]:
    """`texts` are hex."""
    isa = machine.parameters.isa
    with no_collection():
        return predict_each(
            machine, attempt_each(lambda text: program_from_bytes(parse_hex(text), isa), texts), mode, options
        )


def predict_each(
    machine: Machine,
    programs: Sequence[Program | McasimError],
    mode: Mode | None,
    options: RunOptions,
    with_causes: bool = True,
) -> list[Prediction]:
    """Each step runs over all the blocks before the next, which keeps its code and data in the processor's caches."""
    regions = attempt_each(lambda program: whole_block(program, {"mode": mode}), programs)
    simulations = attempt_each(lambda region: Simulation(machine, region, options), regions)
    if not (options.taken or options.trips):
        simulations = _lowered_together(simulations)
    simulations = attempt_each(_lowered, simulations)
    attempt_each(lambda simulation: simulation.cycles_per_iteration, simulations)
    return [
        Prediction(error=str(each)) if isinstance(each, McasimError) else _prediction(each, with_causes)
        for each in simulations
    ]


def _lowered_together(simulations: list[Simulation | McasimError]) -> list[Simulation | McasimError]:
    planned = attempt_each(
        lambda each: (each, plan_region(each.machine, each.region, each.options.align, each.data)), simulations
    )
    if good := [each for each in planned if not isinstance(each, McasimError)]:
        joined = join_regions(good[0][0].machine, [(simulation.region, plan) for simulation, plan in good])
        for (simulation, _), lowered in zip(good, joined, strict=True):
            simulation.lowered = lowered
    return [each if isinstance(each, McasimError) else each[0] for each in planned]


def _lowered(simulation: Simulation) -> Simulation:
    """Raises now if the machine cannot run the block."""
    _ = simulation.lowered
    return simulation


def _prediction(simulation: Simulation, with_cause: bool) -> Prediction:
    return Prediction(
        simulation.cycles_per_iteration,
        cause_kind(simulation) if with_cause else "",
        simulation.lowered.guessed_instructions,
    )
