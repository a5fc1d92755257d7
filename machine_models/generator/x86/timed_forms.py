"""Reads the loops of single forms that were timed for this project, and puts their figures into a core's rows."""

import csv
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from mcasim.calibration.timings import read_timings
from mcasim.isa.instruction import FLAGS_ROLE, LOAD_ROLE, MERGE_ROLE, VECTOR, Instruction, Trait
from mcasim.isa.x86.samples import samples
from mcasim.isa.x86.twins import memory_position, register_twin, unmasked, uses_vector_pipes, vector_bits
from mcasim.model.pairs import MASK_ROLE, Pair, crosses_files, pairs_of, source_roles

from .latency import latencies
from .rows import Row, Rows
from .sources import with_throughput
from .work import SLACK

TIMED = "timed forms"
TIMED_TWIN = "timed twin"
_LEAST_CHAIN = 0.8  # cycles for each copy; anything faster is no chain


class TimedForm(NamedTuple):
    throughput: float  # cycles for each copy
    chains: dict[str, float]  # the same in a chain to operand 0, by the operand that it starts from


def read_timed_forms(data: Path, core: str) -> dict[str, TimedForm]:
    by_kind: dict[str, dict[str, float]] = defaultdict(dict)
    with (data / core / "forms.csv").open(encoding="utf-8", newline="") as file:
        for record in csv.DictReader(file):
            by_kind[record["form"]][record["kind"].removesuffix(">0")] = float(record["cycles"]) / int(record["copies"])
    return _timed_forms(
        {form: kinds for form, kinds in by_kind.items() if form in samples() and _times_the_form(samples()[form])}
    )


def read_calibration(path: Path) -> dict[str, TimedForm]:
    """The timings that `mcasim calibrate` keeps, as far as their loops hold nothing but the form."""
    by_kind: dict[str, dict[str, float]] = defaultdict(dict)
    for trial, cycles in read_timings(path).found.values():
        if trial.subject in samples() and re.fullmatch(r"throughput|(\d|merge)>0", trial.kind):
            by_kind[trial.subject][trial.kind.removesuffix(">0").replace(MERGE_ROLE, "0")] = cycles / trial.copies
    return _timed_forms(by_kind)


def _timed_forms(by_kind: dict[str, dict[str, float]]) -> dict[str, TimedForm]:
    return {form: TimedForm(kinds.pop("throughput"), kinds) for form, kinds in by_kind.items() if "throughput" in kinds}


def _times_the_form(sample: Instruction) -> bool:
    """The gathers ran with an empty mask, narrow updates of memory waited for the stores next to them, and
    `add rax, 3` and its like have the accumulator's short encoding, so that their copies formed a chain.
    """
    is_narrow_update = any(access.reads and access.writes and access.size < 4 for access in sample.memory)
    is_accumulator = re.fullmatch(r"(add|sub|and|x?or) r\d+, i", sample.form)
    return "vm_" not in sample.form and not is_narrow_update and not is_accumulator


def with_timed_forms(rows: Rows, timed: dict[str, TimedForm]) -> Rows:
    """A form that was not timed follows its twin: without mask or broadcast, on 32 bits, or on registers alone."""
    result = dict(rows)
    for form in sorted(rows, key=lambda form: bool(samples()[form].memory)):  # these follow the register forms
        twin = next((name for name in _twins(form, rows) if name in timed and name in rows), None)
        if twin is None:
            continue
        row = rows[form]
        if twin == form or rows[twin].ports == row.ports or rows[twin].slots == row.slots:
            throughput = _throughput(samples()[twin], rows[twin], timed[twin])
            row = with_throughput(row, throughput) if throughput else row._replace(throughput=None)
            row = row._replace(source=TIMED if twin == form else TIMED_TWIN)
        result[form] = row
        result[form] = _with_latencies(samples()[form], result, timed[twin])
    return result


def _twins(form: str, rows: Rows) -> list[str]:
    plain = re.sub(r"m\d+bcst", f"m{vector_bits(samples()[form])}", unmasked(form)).replace("r8h", "r8")
    wider = [] if uses_vector_pipes(samples()[form]) else [re.sub(r"\b([rm])(8|16)\b", r"\g<1>32", plain)]
    on_registers = register_twin(plain, rows) if uses_vector_pipes(samples()[form]) else None
    without_constant = re.sub(r" (r\d+), i$", r" \1, \1", plain)
    return [form, plain, *wider, on_registers or without_constant]


def _carried(sample: Instruction) -> list[str]:
    """The implicit registers through which each copy waits for the one before."""
    written = {use.register for use in sample.writes}
    return [
        use.role for use in sample.reads if use.register in written and use.role.isalpha() and use.role != MERGE_ROLE
    ]


def _throughput(sample: Instruction, row: Row, timed: TimedForm) -> float | None:
    """Where the copies of a short form make a chain, their time says nothing of its ports."""
    if _carried(sample) and timed.throughput > _LEAST_CHAIN and row.slots <= 2:
        return row.throughput if row.slots == 2 else None
    return timed.throughput


def _with_latencies(sample: Instruction, rows: Rows, timed: TimedForm) -> Row:
    row = rows[sample.form]
    if Trait.COPY in sample.traits:
        return row
    if sample.memory and (twin := register_twin(sample.form, rows)) and rows[twin].pairs:
        position = str(memory_position(sample.form))
        return row._replace(pairs={pair: cycles for pair, cycles in rows[twin].pairs.items() if position not in pair})
    pairs = dict(latencies(sample, rows)[0])
    if chains := _chains(sample, timed):
        slowest = max(chains.values())
        is_uniform = len({cycles for pair, cycles in pairs.items() if not crosses_files(sample, pair)}) == 1
        for pair, cycles in pairs.items():
            is_data = pair.result == "0" and pair.source not in (FLAGS_ROLE, MASK_ROLE)
            if pair.source == MASK_ROLE:
                pairs[pair] = max(cycles or 0, slowest)
            elif not crosses_files(sample, pair) and cycles is not None and (is_uniform or is_data):
                pairs[pair] = chains.get(pair.source, slowest)
    for role in _carried(sample):
        # The chain through this register cannot have been slower than the loop that held it.
        if cycles := pairs.get(Pair(role, role)):
            pairs[Pair(role, role)] = min(cycles, round(timed.throughput)) if timed.throughput > _LEAST_CHAIN else None
    known = [cycles for cycles in pairs.values() if cycles is not None]
    if sample.memory or not chains or not known:
        return row._replace(pairs=pairs)
    return row._replace(pairs=pairs, low=min(known), high=max(known), low_is_bound=False, high_is_bound=False)


def _chains(sample: Instruction, timed: TimedForm) -> dict[str, float]:
    """The latencies that the chains show, by input."""
    found: dict[str, float] = {}
    for position, cycles in timed.chains.items():
        role = MERGE_ROLE if position == "0" and "0" not in source_roles(sample) else position
        # The registers held zeros, and Zen 5 does not wait for upper lanes that it knows to be zero.
        shows_no_wait = cycles < (SLACK * timed.throughput if uses_vector_pipes(sample) else _LEAST_CHAIN)
        if Pair(role, "0") in pairs_of(sample) and not shows_no_wait:
            found[role] = round(cycles)
    return found


def with_least_vector_latency(rows: Rows, least: int) -> Rows:
    """For a core on which no timed chain through vector registers is faster than `least`."""
    changed = {}
    for form, row in rows.items():
        sample = samples()[form]
        if Trait.COPY in sample.traits or not any(use.register in VECTOR for use in sample.writes):
            continue
        pairs = latencies(sample, rows)[0]
        is_plain_load = sample.memory and not sample.reads
        raised = {
            pair: least
            for pair, cycles in pairs.items()
            if cycles is not None and cycles < least and not (pair.source == LOAD_ROLE and is_plain_load)
        }
        changed[form] = row._replace(pairs={**row.pairs, **raised})
    return rows | changed
