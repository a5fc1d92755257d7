"""Reads the dumps of InstLatX64, which have a latency and a throughput for each form but no uops or ports."""

import csv
import re
import statistics
from pathlib import Path
from typing import NamedTuple

from mcasim.isa.instruction import MERGE_ROLE, Instruction
from mcasim.isa.x86.samples import samples
from mcasim.isa.x86.twins import is_x87, x87_operation

from .uops_info import usual_condition

_SPELLINGS = (
    (r"\br\d_(\d+)", r"r\1"),
    (r"\b([xyz]?mm|k)\d\b", r"\1"),
    (r"\bi(mm|m)?(8|16|32)\b", "i"),
    (r"\bimm64\b", "i64"),
    (r" ?\{k\} ?\{z\}", "{kz}"),
    (r" \{k\}", "{k}"),
    (r"\[([xyz])m(32|64)\]", r"vm_\1mm"),
    (r"\[(m\d+)\]", r"\1"),
    (r", *", ", "),
    (r" \+ kmov\w$", ""),  # a gather needs its mask set again
)
_ADDRESSES = {"r64": "b", "r64 * 8": "is", "disp8": "d", "disp32": "d"}


class Timed(NamedTuple):
    latency: float | None
    throughput: float


def read_instlatx64(data: Path, core: str) -> dict[str, Timed]:
    with (data / "instructions" / "instlatx64" / f"{core}.csv").open(encoding="utf-8", newline="") as file:
        records = [record for record in csv.DictReader(file) if record["rthroughput"]]
    # A line that names its registers alike times an idiom if another line tells them apart.
    records.sort(key=lambda record: not re.search(r"(mm|r|k)2", record["instruction"]))
    found: dict[str, Timed] = {}
    for record in records:
        form = _form(record["instruction"])
        if form in samples() and form not in found and record["isa"] != "X87" and not _chains_itself(samples()[form]):
            # With a memory operand the dumps chain through the address or through memory, and do not say which.
            is_chain = record["latency"] and float(record["latency"]) > 0.9 and not samples()[form].memory
            found[form] = Timed(round(float(record["latency"])) if is_chain else None, float(record["rthroughput"]))
    return found | _x87([record for record in records if record["isa"] == "X87"])


def _chains_itself(sample: Instruction) -> bool:
    """The dumps do not break a dependency through an implicit register, so the throughput of `adc` is its latency."""
    implicit = {
        use.register for use in sample.reads if not use.role.isdecimal() and use.role not in ("mask", MERGE_ROLE)
    }
    is_counted = sample.form.endswith(", cl") or sample.mnemonic == "lea"
    return not is_counted and any(use.register in implicit for use in sample.writes) and "vm_" not in sample.form


def _form(name: str) -> str:
    mnemonic, _, operands = re.sub(r"^(\{\w+\} *)+", "", name).lower().partition(" ")
    if address := re.fullmatch(r"(r\d+), \[(.*)\]", operands) if mnemonic == "lea" else None:
        parts = "_".join(_ADDRESSES.get(part, "?") for part in address[2].split(" + "))
        return f"lea {address[1]}, {parts.replace('b_b', 'b_i')}"
    for pattern, spelling in _SPELLINGS:
        operands = re.sub(pattern, spelling, operands)
    return f"{usual_condition(mnemonic)} {operands}".strip()


def _x87(records: list[dict[str, str]]) -> dict[str, Timed]:
    """The median over the operand values that were tried, at full precision."""
    by_operation: dict[str, list[dict[str, str]]] = {}
    for record in records:
        by_operation.setdefault(record["instruction"].split()[0].lower().removesuffix("80"), []).append(record)
    found = {}
    for form, sample in samples().items():
        if is_x87(sample) and not sample.memory and (tried := by_operation.get(x87_operation(sample.mnemonic))):
            latencies = [round(float(record["latency"])) for record in tried if record["latency"]]
            throughput = statistics.median_low(float(record["rthroughput"]) for record in tried)
            found[form] = Timed(statistics.median_low(latencies) if latencies else None, throughput)
    return found
