"""The table of btver2, which keeps LLVM's figures and resource names so that llvm-mca can check the engine."""

from typing import Any

from mcasim.isa.instruction import LOAD_ROLE, Instruction, Trait
from mcasim.isa.x86.samples import samples
from mcasim.model.machine import ESTIMATED

from ..output import Entries
from .llvm import PLACEHOLDER_CYCLES, Scheduled, read_llvm
from .sources import synonym
from .work import Work, ports

_UNITS = {"JALU": ("JDiv", "JMul"), "JFPU": ("JFPA", "JFPM", "JSTC", "JVALU", "JVIMUL")}  # by the ports that feed them
_LOAD_CYCLES = {False: 3, True: 5}  # by whether it is a vector


def jaguar_entries(forms: list[str]) -> Entries:
    scheduled = read_llvm("btver2", forms)
    return {form: _entry(samples()[form], scheduled.get(synonym(form)) or scheduled.get(form)) for form in forms}


def _entry(sample: Instruction, scheduled: Scheduled | None) -> dict[str, Any]:
    if scheduled is None or scheduled.latency == PLACEHOLDER_CYCLES:
        uop = Work(1, ports("JALU0/JALU1"), PLACEHOLDER_CYCLES)
        return {"uops": [str(uop)], "latency": PLACEHOLDER_CYCLES, "source": ESTIMATED}
    loads, stores = (any(getattr(access, kind) for access in sample.memory) for kind in ("reads", "writes"))
    is_vector = Trait.VECTOR in sample.traits
    work = _work(scheduled)
    if stores and is_vector and [uop.unit for uop in work] == ["JSTC"]:
        work = []  # the model's store data
    after_load = max(scheduled.latency - _LOAD_CYCLES[is_vector], 0)
    latency = after_load if loads and scheduled.register_latency == scheduled.latency else scheduled.register_latency
    return {
        "uops": [str(uop) for uop in work],
        "slots": max(scheduled.uops, 1),
        "latency": max(latency - 2, 1) if loads and stores else latency,  # LLVM's figure includes the store
        "latencies": {f"{LOAD_ROLE}>*": after_load} if loads and not stores else {},
        "source": "llvm",
    }


def _work(scheduled: Scheduled) -> list[Work]:
    """Each port's cycles as one uop, which holds one of the units behind that port: the busiest first."""
    resources = sorted(scheduled.resources, key=lambda used: -used[0] / len(used[1]))
    work = []
    for family, behind in _UNITS.items():
        pipes = [Work(1, names, cycles) for cycles, names in resources if names[0].startswith(family)]
        units = [("/".join(names), cycles) for cycles, names in resources if names[0].startswith(behind)]
        work += [pipe._replace(unit=unit, unit_cycles=held) for pipe, (unit, held) in zip(pipes, units, strict=False)]
        work += pipes[len(units) :]
    return work
