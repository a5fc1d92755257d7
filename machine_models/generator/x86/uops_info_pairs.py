"""Reads uops.info's latency for each pair of operands, and carries its patterns to cores that have only ranges."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from mcasim.isa.instruction import FLAGS_ROLE, MERGE_ROLE, WRITEBACK_ROLE, Instruction, Trait, Use
from mcasim.isa.x86.samples import samples
from mcasim.isa.x86.twins import is_x87
from mcasim.model.pairs import Pair, Pairs, crosses_files, pairs_of

from .rows import Row, Rows
from .uops_info import is_flag_stall, records_by_form
from .work import divides


def read_pairs(data: Path, core: str) -> dict[str, Pairs]:
    """By form. Pairs that start or end in memory are left out, as they include the load or the forwarding."""
    with (data / "instructions" / "uops-info-2026" / f"{core}.csv").open(encoding="utf-8", newline="") as file:
        records = records_by_form(csv.DictReader(file))
    found = {form: _pairs(samples()[form], record) for form, record in records.items() if _has_fixed_latency(form)}
    return {form: pairs for form, pairs in found.items() if pairs}


def _has_fixed_latency(form: str) -> bool:
    """Not so a divide, whose operands decide, or a move, which the model eliminates."""
    sample = samples()[form]
    is_special = (
        divides(sample) or is_x87(sample) or "vm_" in form or form.startswith(("rep ", "lock ", "pdep", "pext "))
    )
    return not is_special and Trait.COPY not in sample.traits and Trait.STACK not in sample.traits


def _pairs(sample: Instruction, record: dict[str, str]) -> Pairs:
    operands = [operand.split(":") for operand in record["operands"].split()]
    sources, results = _roles(sample, operands, "r", sample.reads), _roles(sample, operands, "w", sample.writes)
    sources |= {"AGEN.base": "base", "AGEN.index": "index"}
    found: dict[Pair, float] = {}
    for source, result, cycles in re.findall(r"(\S+)>(\S+)=(\d+)", record["latencies"]):
        pair = Pair(sources.get(source, ""), results.get(result, ""))
        # Across register files the figure is a bound, which this copy does not mark.
        if pair in pairs_of(sample) and not crosses_files(sample, pair):
            found[pair] = int(cycles)
    if sample.memory and sample.form.endswith(", cl"):
        return {}  # those of the register form apply
    usual = max((cycles for cycles in found.values() if not is_flag_stall(sample.form, cycles)), default=1)
    return {pair: usual if is_flag_stall(sample.form, cycles) else cycles for pair, cycles in found.items()}


def _roles(sample: Instruction, operands: list[list[str]], access: str, uses: Sequence[Use]) -> dict[str, str]:
    """Our role for each of XED's operands. It lists the written ones in order, then the implicit ones."""
    count = len(sample.form.split(", ")) if " " in sample.form else 0
    known = {use.role for use in uses}
    roles = {name: str(position) for position, (name, *_) in enumerate(operands[:count])}
    if MERGE_ROLE in known and "0" not in known and count:
        roles[operands[0][0]] = MERGE_ROLE
    roles |= {name: FLAGS_ROLE for name, *kinds in operands if "flags" in kinds}
    theirs = [name for name, *kinds in operands if name not in roles and name.startswith("REG") and access in kinds[-1]]
    named = (FLAGS_ROLE, MERGE_ROLE, WRITEBACK_ROLE)
    ours = [use.role for use in sorted(uses) if not use.role.isdecimal() and use.role not in named]
    return roles | dict(zip(theirs, ours, strict=True)) if len(theirs) == len(ours) else roles


def with_own_pairs(rows: Rows, measured: dict[str, Pairs]) -> Rows:
    """These figures are newer than the ranges, and replace them where they cover every pair."""
    changed = {}
    for form in rows.keys() & measured.keys():
        sample, row = samples()[form], rows[form]
        pairs = _without_zeros(sample, measured[form])
        if row.source == "uops.info" and not row.low_is_bound and pairs:
            if pairs.keys() == set(pairs_of(sample)) and (levels := _levels(pairs)):
                row = row._replace(low=levels[0], high=levels[-1])
            changed[form] = row._replace(pairs=pairs)
    return rows | changed


def with_carried_pairs(rows: Rows, relatives: Sequence[dict[str, Pairs]]) -> Rows:
    """A related core shows which pairs are the fast and the slow ones; this core's own range gives the figures."""
    changed = {}
    for form, row in rows.items():
        sample = samples()[form]
        if row.pairs or sample.memory or row.low == row.high or row.low_is_bound or row.high_is_bound:
            continue
        names = (form, form.replace("zmm", "ymm"))
        patterns = [_without_zeros(sample, each[name]) for each in relatives for name in names if name in each]
        if pairs := _fitted(sample, row, patterns):
            changed[form] = row._replace(pairs=pairs, low=_levels(pairs)[0], high=_levels(pairs)[-1])
    return rows | changed


def _fitted(sample: Instruction, row: Row, patterns: Iterable[Pairs]) -> Pairs:
    """The first pattern with this row's range, or else the first that can be stretched over it."""
    if row.low is None or row.high is None:
        return {}
    usable = [
        pairs for pairs in patterns if _levels(pairs) and not any(crosses_files(sample, p) for p in pairs_of(sample))
    ]
    for pairs in usable:
        levels = _levels(pairs)
        # A range from zero is that of an idiom, or of an input that is not waited for.
        if levels[-1] == row.high and row.low in (0, levels[0]):
            return pairs
    for pairs in usable:
        if len(levels := _levels(pairs)) == 2:
            stretched: dict[float | None, float] = {levels[0]: row.low or 1, levels[1]: row.high}
            return {pair: stretched.get(cycles) for pair, cycles in pairs.items()}
    return {}


def _without_zeros(sample: Instruction, pairs: Pairs) -> Pairs:
    """No work takes no time. From the flags or a kept destination, zero means that the result does not wait."""
    if sample.mnemonic in ("xchg", "xadd", "lea") or Trait.SMALL_CONSTANT in sample.traits:
        return {pair: cycles for pair, cycles in pairs.items() if cycles != 0 or sample.mnemonic in ("xchg", "xadd")}
    ignorable = (FLAGS_ROLE, MERGE_ROLE)
    return {pair: cycles or None for pair, cycles in pairs.items() if cycles or pair.source in ignorable}


def _levels(pairs: Pairs) -> list[float]:
    return sorted({cycles for cycles in pairs.values() if cycles is not None})
