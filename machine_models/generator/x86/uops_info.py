"""Reads the tables of uops.info, and names each row as mcasim names forms."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

from mcasim.isa.x86.samples import samples

from .rows import Ports, Row, Rows

_CONDITIONS = {"z": "e", "nz": "ne", "c": "b", "nc": "ae", "nb": "ae", "nbe": "a", "nl": "ge", "nle": "g"}
_OPERANDS = {
    "r8l": "r8",
    "al": "r8",
    "ax": "r16",
    "eax": "r32",
    "rax": "r64",
    "seg": "sreg",
    "fs": "sreg",
    "gs": "sreg",
    "0": "i",
    "i8": "i",
    "i16": "i",
    "i32": "i",
    "rel8": "rel",
    "rel32": "rel",
}
_FLAG_STALL = 13
# Rows of these kinds stand for a form only if it has no other. Long immediates slow the front end, which is modelled.
_SPECIAL = re.compile(r"_(ER|SAE|EVEX|R4|W|REPNE|REX64)(?![A-Z])|\b(AL|AX|EAX|RAX|0|I16|I32|Moffs\d+|Rel8)\b")


def read_uops_info(data: Path, core: str) -> Rows:
    path = data / "instructions" / "uops-info" / f"{core}.csv"
    with path.open(encoding="utf-8", newline="") as file:
        return {form: _row(form, record) for form, record in records_by_form(csv.DictReader(file)).items()}


def records_by_form(records: Iterable[dict[str, str]]) -> dict[str, dict[str, str]]:
    """The record that stands best for each form."""
    by_operands: dict[str, list[str]] = {}
    for form in samples():
        by_operands.setdefault(_loose(form), []).append(form)
    # The rows of `ret` include the code that the benchmark needs around it.
    usable = (record for record in records if not record["instruction"].startswith("RET_"))
    ordered = sorted(usable, key=lambda record: len(_SPECIAL.findall(record["instruction"])))
    found: dict[str, dict[str, str]] = {}
    for exact in (True, False):
        for record in ordered:
            names = _forms(record["instruction"])
            if not exact:
                names = [form for name in names for form in by_operands.get(_loose(name), [])]
            for form in names:
                if form in samples():
                    found.setdefault(form, record)
    return found


def usual_condition(mnemonic: str) -> str:
    found = re.fullmatch(r"(j|cmov|set)(z|nz|c|nc|nb|nbe|nl|nle)", mnemonic)
    return found[1] + _CONDITIONS[found[2]] if found else mnemonic


def _loose(form: str) -> str:
    """The two sources may disagree on the size of a memory operand, or of a register that is only read in part."""
    return re.sub(r"\br(32|64)\b", "r", re.sub(r"\bm\d*\b", "m", form))


def _forms(name: str) -> list[str]:
    """The forms that a row may mean: a `K` among the operands is a write mask or an operand of its own."""
    head, _, listed = name.lower().partition(" (")
    mnemonic, *suffixes = head.split("_")
    mnemonic = usual_condition(mnemonic)
    operands = [_operand(operand) for operand in listed.rstrip(")").split(", ") if operand]
    if mnemonic == "lea":
        operands.append("rip" if "r" in suffixes else "_".join(re.sub(r"\d", "", part) for part in suffixes))
    if mnemonic == "nop":
        operands = []
    prefix = "lock " if "lock" in suffixes else "rep " if {"repe", "repne"} & set(suffixes) else ""
    variants = [operands]
    if operands[1:2] == ["k"] and not mnemonic.startswith("k"):
        variants.append([operands[0] + ("{kz}" if "z" in suffixes else "{k}"), *operands[2:]])
    return [f"{prefix}{mnemonic} {', '.join(variant)}".rstrip() for variant in variants]


def _operand(text: str) -> str:
    text = re.sub(r"_1to\d+", "bcst", text).replace("vsib_", "vm_").replace("moffs", "m")
    return _OPERANDS.get(text, text)


def is_flag_stall(form: str, cycles: float) -> bool:
    """A shift by cl reads this long only where the benchmark's own chain through the flags stalls."""
    return bool(re.fullmatch(r"(sh[lr]d?|sar|ro[lr]) r.*, cl", form)) and cycles >= _FLAG_STALL


def _row(form: str, record: dict[str, str]) -> Row:
    latencies = re.findall(r"(≤?)([\d.]+)", record["latency"]) or [("", "")]
    (low_bound, low), (high_bound, high) = latencies[0], latencies[-1]
    if high and is_flag_stall(form, float(high)):
        high = "2" if form.startswith(("shld", "shrd")) else "1"
    throughput, slots = record["throughput"].split("/")[-1].strip(), record["uops"].split("/")[0].strip()
    return Row(
        "uops.info",
        float(low) if low else None,
        float(high) if high else None,
        bool(low_bound),
        bool(high_bound),
        float(throughput) if throughput else None,
        max(int(slots or 1), 1),
        tuple((int(count), port_names(ports)) for count, ports in re.findall(r"(\d+)\*(\w+)", record["ports"])),
    )


def port_names(text: str) -> Ports:
    """p23A is p2, p3 and p10; FP01 is FP0 and FP1."""
    prefix = "FP" if text.startswith("FP") else "p"
    return tuple(f"{prefix}{int(digit, 16)}" for digit in text.removeprefix(prefix))
