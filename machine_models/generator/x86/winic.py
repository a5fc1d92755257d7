"""Reads WINIC's latencies by operand pair, and puts them where uops.info has only a range."""

import csv
import re
from collections.abc import Mapping
from pathlib import Path

from mcasim.isa.instruction import Instruction
from mcasim.isa.x86.samples import samples
from mcasim.model.pairs import Pair

from ..audit.figures import Figures
from .llvm import Scheduled, read_llvm
from .rows import Rows

_ORDER = ("0", "mask", "1", "2", "3")  # of the inputs in LLVM's operand list, after the result


def with_operand_pairs(rows: Rows, data: Path, core: str, llvm_cpu: str) -> Rows:
    """WINIC is fully automatic and sometimes wrong, so a figure counts only if it is exact and within the range."""
    listed = {opcode: record["latencies"] for opcode, record in _records(data, core).items()}
    ranged = [form for form, row in rows.items() if row.low != row.high and not samples()[form].memory]
    changed = {}
    for form, scheduled in read_llvm(llvm_cpu, ranged).items():
        row = rows[form]
        pairs = _pairs(samples()[form], listed.get(scheduled.opcode, ""))
        if pairs and all((row.low or 1) <= cycles <= (row.high or 0) for cycles in pairs.values()):
            changed[form] = row._replace(pairs={**row.pairs, **pairs}, source="uops.info+winic")
    return rows | changed


def read_winic(data: Path, core: str, scheduled: Mapping[str, Scheduled]) -> dict[str, Figures]:
    """The exact figures, for the forms whose LLVM opcodes `scheduled` gives."""
    records = _records(data, core)
    found = {}
    for form, each in scheduled.items():
        if record := records.get(each.opcode):
            latencies = _pairs(samples()[form], record["latencies"]).values()
            throughput = float(record["rthroughput"]) if re.fullmatch(r"\d+(\.\d+)?", record["rthroughput"]) else None
            found[form] = Figures(max(latencies, default=None), throughput, min(latencies, default=None))
    return found


def _records(data: Path, core: str) -> dict[str, dict[str, str]]:
    with (data / "instructions" / "winic" / f"{core}.csv").open(encoding="utf-8", newline="") as file:
        return {record["llvm_opcode"]: record for record in csv.DictReader(file)}


def _pairs(sample: Instruction, listed: str) -> dict[Pair, float]:
    roles = [role for role in _ORDER if any(use.role == role for use in sample.reads)]
    if [use.role for use in sample.writes if use.role.isdecimal()] != ["0"]:
        return {}
    exact = re.findall(r"(?<!\S)([1-9])>0=(\d+(?:\.\d+)?)(?!\S)", listed)
    if any(int(position) > len(roles) for position, _ in exact):
        return {}
    return {Pair(roles[int(position) - 1], "0"): round(float(cycles)) for position, cycles in exact}
