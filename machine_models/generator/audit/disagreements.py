"""Compares a table with every source that has an opinion, and keeps what no rule explains."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from mcasim.isa.instruction import Instruction
from mcasim.model.pairs import crosses_files, pairs_of

from .figures import Entry, Figures, figures_of

KINDS = ("latency", "throughput")
_LATENCY_FACTOR = 1.2  # figures that are closer than this, or than a cycle, agree
_THROUGHPUT_FACTOR = 1.4  # less than the step from three pipes to two
_DISPATCH_CYCLES = 0.26  # a throughput up to this can be that of dispatch, which is not the table's business


class Witness(NamedTuple):
    name: str
    is_measurement: bool  # of this very core
    figures: Mapping[str, Figures]


class Excuse(NamedTuple):
    """Why a witness may differ on some forms."""

    forms: str  # patterns
    witnesses: str
    kinds: str
    reason: str
    figure: float | None = None  # if it holds only where the witness has this one


class Disagreement(NamedTuple):
    form: str
    kind: str  # latency or throughput
    table: float
    others: Mapping[str, float]  # by witness

    def __str__(self) -> str:
        others = ", ".join(f"{name} {figure:.3g}" for name, figure in self.others.items())
        return f"{self.form}: {self.kind} {self.table:.3g}; {others}"


def open_disagreements(
    samples: Mapping[str, Instruction],
    entries: Mapping[str, Entry],
    witnesses: Sequence[Witness],
    excuses: Sequence[Excuse],
) -> Iterator[Disagreement]:
    """Forms with a memory operand are left out, as the sources count the load in different ways."""
    for form in sorted(entries.keys() & samples.keys()):
        sample = samples[form]
        if sample.memory:
            continue
        own = figures_of(sample, entries[form])
        # Across register files, a source has only the time there and back.
        is_crossing = any(crosses_files(sample, pair) for pair in pairs_of(sample))
        for kind in ("throughput",) if is_crossing else KINDS:
            if getattr(own, kind) is None:
                continue
            heard = [each for each in witnesses if form in each.figures and getattr(each.figures[form], kind)]
            agreeing = [each for each in heard if agrees(kind, own, each.figures[form])]
            against = [each for each in heard if each not in agreeing and not _is_excused(form, kind, each, excuses)]
            if not _is_settled(form, kind, agreeing, against):
                others = {each.name: getattr(each.figures[form], kind) for each in heard}
                yield Disagreement(form, kind, getattr(own, kind), others)


def _is_settled(form: str, kind: str, agreeing: list[Witness], against: list[Witness]) -> bool:
    measured_for, measured_against = (sum(each.is_measurement for each in side) for side in (agreeing, against))
    if measured_against:
        return measured_for >= measured_against and len(agreeing) >= 2
    # Only LLVM or a neighbour differs. Each alone is often wrong about a core, but two that concur are a sign.
    concur = any(agrees(kind, one.figures[form], other.figures[form]) for one, other in combinations(against, 2))
    return not against or measured_for >= 2 or (bool(agreeing) and not concur)


def agrees(kind: str, own: Figures, other: Figures) -> bool:
    if kind == "throughput":
        low, high = sorted(max(each.throughput or 0, _DISPATCH_CYCLES) for each in (own, other))
        return high <= _THROUGHPUT_FACTOR * low
    # Each has a range over the operands, and the ranges have to meet.
    greater_low = max(_least(each) for each in (own, other))
    lesser_high = min(each.latency or 0 for each in (own, other))
    return greater_low < lesser_high + 1 or greater_low <= _LATENCY_FACTOR * lesser_high


def _least(figures: Figures) -> float:
    return (figures.latency or 0) if figures.least_latency is None else figures.least_latency


def _is_excused(form: str, kind: str, witness: Witness, excuses: Sequence[Excuse]) -> bool:
    texts = (form, witness.name, kind)
    return any(
        all(map(re.fullmatch, (each.forms, each.witnesses, each.kinds), texts))
        and each.figure in (None, getattr(witness.figures[form], kind))
        for each in excuses
    )
