"""Predicts bare blocks of machine code, with no more analysis than `batch` reports."""

from typing import NamedTuple

from ..errors import McasimError
from ..model.machine import ESTIMATED, Machine
from ..read.load import parse_hex, program_from_bytes
from ..read.program import Mode
from ..read.regions import whole_block
from .bottleneck import bottleneck_kind
from .simulation import Simulation


class Prediction(NamedTuple):
    cycles: float | None = None
    bottleneck: str = ""
    estimated: int = 0  # instructions
    error: str = ""


def simulate_block(machine: Machine, code: bytes, mode: Mode | None = None, offset: int | None = None) -> Simulation:
    return Simulation(machine, whole_block(program_from_bytes(code, machine.parameters.isa), {"mode": mode}), offset)


def predict_block(machine: Machine, text: str, mode: Mode | None = None, offset: int | None = None) -> Prediction:
    try:
        simulation = simulate_block(machine, parse_hex(text), mode, offset)
    except McasimError as error:
        return Prediction(error=str(error))
    estimated = [template.timing.source for template in simulation.lowered.templates].count(ESTIMATED)
    return Prediction(simulation.cycles_per_iteration, bottleneck_kind(simulation), estimated)
