"""Compiled loops that nothing is fitted to, which show how far to trust a model."""

import csv
import statistics
from importlib import resources
from typing import NamedTuple

from ..base.errors import McasimError
from ..model.machine import Machine
from ..timer.refusals import reason_to_refuse
from .timings import Timings, Trial
from .trials import predicted, region_of


class Score(NamedTuple):
    loops: int
    before: float  # the mean error, as a share of the timing
    after: float


def held_out_trials() -> list[Trial]:
    with resources.files(__package__).joinpath("held_out.csv").open(encoding="utf-8") as file:
        trials = [Trial(bytes.fromhex(row["hex"]), row["source"], "held out") for row in csv.DictReader(file)]
    return [
        each for each in trials if not any(reason_to_refuse(s.instruction) for s in region_of(each.code).statements)
    ]


def score(timings: Timings, before: Machine, after: Machine) -> Score | None:
    """On the loops that were timed and that both models can run."""
    errors = []
    for trial in held_out_trials():
        try:
            if cycles := timings.cycles(trial):
                errors.append([abs(predicted(machine, trial) / cycles - 1) for machine in (before, after)])
        except McasimError:
            continue
    return Score(len(errors), *map(statistics.fmean, zip(*errors, strict=True))) if errors else None
