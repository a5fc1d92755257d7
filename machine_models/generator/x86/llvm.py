"""Asks llvm-mca for the figures that LLVM's scheduling model has for each form."""

import functools
import os
import re
import subprocess
from collections.abc import Collection
from typing import NamedTuple

from mcasim.isa.x86.samples import samples

from .rows import Ports

PLACEHOLDER_CYCLES = 100  # what LLVM charges where it has no figure
_TRIPLE = "x86_64-unknown-linux-gnu"
_RESOURCE = re.compile(r"^\[\d+\] +- (\w+):\d+(.*)$", re.M)
_LINE = re.compile(r"^ (\d+) +(\d+) +([\d.]+) [ *U]*(\d+) +(?:(\S+) +)?([A-Z]\w+) .*/\* form (\d+) \*/$", re.M)


class Scheduled(NamedTuple):
    opcode: str
    uops: int
    latency: int
    register_latency: int  # less where a register operand is read after the load
    throughput: float
    resources: tuple[tuple[int, Ports], ...]  # cycles, and the resources that can supply them; narrowest first


def read_llvm(cpu: str, forms: Collection[str]) -> dict[str, Scheduled]:
    """Forms that LLVM cannot read or has no figures for are left out."""
    known = [form for form in forms if _texts()[form]]
    source = "".join(f"{_texts()[form]} /* form {number} */\n" for number, form in enumerate(known))
    flags = ("-instruction-tables=full", "-skip-unsupported-instructions=any", "-resource-pressure=false")
    report = _run("llvm-mca", source, f"-mtriple={_TRIPLE}", f"-mcpu={cpu}", *flags)
    if not report and len(known) > 1:  # a single form can crash llvm-mca
        return read_llvm(cpu, known[: len(known) // 2]) | read_llvm(cpu, known[len(known) // 2 :])
    members = {name: frozenset(re.findall(r"\w+", listed) or [name]) for name, listed in _RESOURCE.findall(report)}
    return {
        known[int(number)]: Scheduled(opcode, int(uops), int(cycles), int(late), float(rate), _own_use(used, members))
        for uops, cycles, rate, late, used, opcode, number in _LINE.findall(report)
    }


def _run(tool: str, text: str, *flags: str) -> str:
    command = [tool + os.environ.get("LLVM_SUFFIX", "-22"), *flags]
    try:
        done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise SystemExit(f"{command[0]} is not on PATH; install LLVM 22, or set LLVM_SUFFIX") from None
    return done.stdout if done.returncode >= 0 else ""


@functools.cache
def _texts() -> dict[str, str]:
    """Each sample as LLVM spells it. A `hlt`, which is no sample, marks the end of each."""
    blocks = "".join(f"[{' '.join(map(hex, sample.code))}]\n[0xf4]\n" for sample in samples().values())
    *texts, _ = re.split(r"^\thlt\n", _run("llvm-mc", blocks, "-disassemble", f"-triple={_TRIPLE}"), flags=re.M)
    return {form: " ".join(re.sub(r"#.*", "", text).split()) for form, text in zip(samples(), texts, strict=True)}


def _own_use(listed: str, members: dict[str, frozenset[str]]) -> tuple[tuple[int, Ports], ...]:
    """LLVM repeats the cycles of a resource under every group that holds it; this takes them out again."""
    used = {members[name]: int(cycles or 1) for name, cycles in re.findall(r"(\w+)(?:\[(?:\d+,)?(\d+)\])?", listed)}
    own: dict[frozenset[str], int] = {}
    for group in sorted(used, key=len):
        own[group] = max(used[group] - sum(cycles for inner, cycles in own.items() if inner < group), 0)
    return tuple((cycles, tuple(sorted(group))) for group, cycles in own.items() if cycles)
