"""Predicts bare blocks of machine code, with no more analysis than `batch` reports."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..base.errors import McasimError, attempt_each
from ..model.machine import Machine
from ..read.flow.regions import whole_block
from ..read.load import parse_hex, program_from_bytes
from ..read.options import ReadOptions
from ..read.program import Mode, Program
from .conditions.bottleneck import cause_kind
from .simulation import RunOptions, Simulation, simulate_together


class Prediction(NamedTuple):
    cycles: float | None = None
    bottleneck: str = ""
    estimated: int = 0  # instructions
    error: str = ""


def programs_from_hex(texts: Sequence[str | McasimError], isa: str) -> list[Program | McasimError]:
    return attempt_each(lambda text: program_from_bytes(parse_hex(text), isa), texts)


def start_predicting(
    machine: Machine,
    programs: Sequence[Program | McasimError],
    mode: Mode | None,
    options: RunOptions,
    *,
    in_background: bool = False,
) -> Callable[[bool], list[Prediction]]:
    """Returns what finishes it, with the bottlenecks if that is asked for."""
    reading: ReadOptions = {"mode": mode}
    simulations = attempt_each(lambda program: Simulation(machine, whole_block(program, reading), options), programs)
    simulate = simulate_together(
        [each for each in simulations if isinstance(each, Simulation)], in_background=in_background
    )

    def finish(with_causes: bool) -> list[Prediction]:
        def predict(simulation: Simulation) -> Prediction:
            cause = cause_kind(simulation) if with_causes else ""
            return Prediction(simulation.cycles_per_iteration, cause, simulation.lowered.summary.guesses)

        simulate()
        return [
            Prediction(error=str(each)) if isinstance(each, McasimError) else each
            for each in attempt_each(predict, simulations)
        ]

    return finish
