"""This computer's processors as Linux describes them: their kinds and their caches."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..model.catalog import known_core
from ..model.choice import host_core

SYSTEM = Path("/sys/devices")
# The efficiency cores beside each performance core. LLVM names a processor after the second.
_EFFICIENCY_CORES = {"alderlake": "gracemont", "meteorlake": "crestmont", "arrowlake": "skymont"}


class Processors(NamedTuple):
    """Those of one kind that this process may use."""

    numbers: tuple[int, ...]
    core: str  # LLVM's name for it, which may have no model
    cache_kib: Mapping[int, int]  # by level; empty if Linux does not say
    kind: str = ""  # what tells them from the others, if there are others

    @property
    def description(self) -> str:
        return f"it stays on {self.kind} (processors {', '.join(map(str, self.numbers))})" if self.kind else ""


def choose_processors(model: str = "") -> Processors:
    """The kind that the model is of, and otherwise the most powerful that is allowed."""
    small = _listed(SYSTEM / "cpu_atom/cpus") | _listed(SYSTEM / "cpu_lowpower/cpus")
    allowed = os.sched_getaffinity(0)
    kinds: dict[tuple[bool, tuple[tuple[int, int], ...]], list[int]] = {}
    for number in sorted(allowed | _listed(SYSTEM / "system/cpu/online")):
        kinds.setdefault((number in small, _caches(number)), []).append(number)
    wants_small = model in _EFFICIENCY_CORES.values()
    usable = [kind for kind, numbers in kinds.items() if allowed.intersection(numbers)]
    is_small, caches = max(usable, key=lambda kind: (kind[0] == wants_small, sum(kib for _, kib in kind[1])))
    core, kind = host_core(), ""
    if is_small and (known := known_core(core)):
        core = _EFFICIENCY_CORES.get(known.core, core)
    if len({each for each, _ in kinds}) > 1:
        kind = "the efficiency cores" if is_small else "the performance cores"
    elif len(kinds) > 1 and caches:
        kind = f"the cores with {caches[-1][1] / 1024:g} MiB of L{caches[-1][0]}"
    return Processors(tuple(sorted(allowed.intersection(kinds[is_small, caches]))), core, dict(caches), kind)


def processor_name() -> str:
    with open("/proc/cpuinfo", encoding="utf-8", errors="replace") as file:
        return next((line.partition(":")[2].strip() for line in file if line.startswith("model name")), "")


def _listed(path: Path) -> set[int]:
    """From a list such as 0-3,8."""
    spans = (span.partition("-") for span in _text(path).split(",") if span)
    return {number for first, _, last in spans for number in range(int(first), int(last or first) + 1)}


def _caches(number: int) -> tuple[tuple[int, int], ...]:
    found = {}
    for folder in (SYSTEM / f"system/cpu/cpu{number}/cache").glob("index*"):
        level, size = _text(folder / "level"), _text(folder / "size").removesuffix("K")
        if _text(folder / "type") != "Instruction" and level.isdecimal() and size.isdecimal():
            found[int(level)] = int(size)
    return tuple(sorted(found.items()))


def _text(path: Path) -> str:
    try:
        return path.read_text().strip()
    except OSError:
        return ""
