"""Sets of measured blocks, and how far predictions are from them."""

import csv
import functools
import json
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from scipy.stats import kendalltau

from mcasim.analysis.blocks import Prediction, programs_from_hex, start_predicting
from mcasim.analysis.simulation import DEFAULT_RUN, RunOptions
from mcasim.base.processes import available_cores, map_in_order
from mcasim.model.load import load_machine
from mcasim.model.machine import Machine
from mcasim.read.program import Mode


class MeasuredSet(NamedTuple):
    name: str
    cpu: str
    blocks: list[str]
    cycles: list[float]
    mode: Mode | None = None
    options: RunOptions = DEFAULT_RUN

    def held_out(self) -> "MeasuredSet":
        """The odd rows. Models are tuned on the even ones."""
        return self._replace(blocks=self.blocks[1::2], cycles=self.cycles[1::2])


class Score(NamedTuple):
    mean: float  # absolute percentage error
    median: float
    within_ten: float  # percent of the rows
    tau: float


def read_set(path: Path, name: str, cpu: str, mode: Mode | None = None) -> MeasuredSet:
    """A CSV file with the columns hex and cycles, such as `mcasim batch --measure` writes."""
    with path.open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["cycles"]]
    return MeasuredSet(name, cpu, [row["hex"] for row in rows], [float(row["cycles"]) for row in rows], mode)


def predictions(measured: MeasuredSet, overrides: dict[str, Any] | None = None) -> list[Prediction]:
    jobs = available_cores()
    size = -(-len(measured.blocks) // jobs)
    parts = [measured.blocks[start : start + size] for start in range(0, len(measured.blocks), size)]
    work = functools.partial(_predict, measured.cpu, json.dumps(overrides), measured.mode, measured.options)
    return [prediction for part in map_in_order(work, parts, jobs) for prediction in part]


def _predict(cpu: str, overrides: str, mode: Mode | None, options: RunOptions, blocks: list[str]) -> list[Prediction]:
    machine = load_machine(cpu, json.loads(overrides))
    return predict_blocks(machine, blocks, mode, options)


def predict_blocks(
    machine: Machine, texts: Sequence[str], mode: Mode | None = None, options: RunOptions = DEFAULT_RUN
) -> list[Prediction]:
    """`texts` are hex."""
    return start_predicting(machine, programs_from_hex(texts, machine.parameters.isa), mode, options)(True)


def cycles_of(found: Sequence[Prediction]) -> list[float]:
    """A row without an answer counts as 100% wrong."""
    return [prediction.cycles or 0.0 for prediction in found]


def errors(predicted: Sequence[float], measured: Sequence[float]) -> list[float]:
    return [100 * abs(ours / theirs - 1) for ours, theirs in zip(predicted, measured, strict=True)]


def score(predicted: Sequence[float], measured: Sequence[float]) -> Score:
    found = errors(predicted, measured)
    within = 100 * sum(error <= 10 for error in found) / len(found)
    return Score(statistics.mean(found), statistics.median(found), within, kendalltau(predicted, measured).statistic)
