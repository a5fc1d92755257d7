"""A form's uops while the generator shapes them, and their spelling in a table."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from mcasim.isa.instruction import Flow, Instruction
from mcasim.isa.x86.twins import uses_vector_pipes

from .rows import Ports

SLACK = 1.1  # a measured throughput this much worse than the ports explain has another cause
NEARLY_ONE = 0.95  # a unit cannot be held for less than a cycle


class Work(NamedTuple):
    copies: int
    ports: Ports
    port_cycles: float = 1
    unit: str = ""
    unit_cycles: float = 1

    def __str__(self) -> str:
        text = _held("/".join(self.ports), self.port_cycles)
        if self.copies > 1:
            text = f"{self.copies}*{text}"
        return f"{text}+{_held(self.unit, self.unit_cycles)}" if self.unit else text


def _held(names: str, cycles: float) -> str:
    eighths = round(cycles * 8)
    return f"{names}:{eighths / 8:g}" if eighths > 8 else names


def ports(text: str) -> Ports:
    return tuple(text.split("/"))


def nearest_ports(choices: Iterable[Ports], uops: int, throughput: float) -> Ports:
    """The first that best explains the throughput."""
    return min(choices, key=lambda choice: abs(math.log(uops / len(choice) / throughput)))


def port_cycles(work: list[Work]) -> float:
    """The least cycles in which the ports can take all of these."""
    sets = [set(uop.ports) for uop in work]
    sets += [first | second for first in sets for second in sets]
    loads = (sum(uop.copies * uop.port_cycles for uop in work if set(uop.ports) <= each) / len(each) for each in sets)
    return max(loads, default=0)


def divides(sample: Instruction) -> bool:
    return bool(re.fullmatch(r"(v|f?i?)(div|sqrt)\w*", sample.mnemonic))


def spelled(sample: Instruction, work: list[Work], measured: float | None, floor: float) -> list[str]:
    """The narrowest uop first. It also holds a unit if neither the ports nor `floor` explain the throughput."""
    work = sorted((uop for uop in work if uop.copies), key=lambda uop: len(uop.ports))
    if work and measured and measured > NEARLY_ONE and sample.flow in (Flow.NEXT, Flow.TRAP):
        if divides(sample):
            work = _holding(work, "divider" if uses_vector_pipes(sample) else "integer_divider", measured)
        elif measured > SLACK * max(floor, port_cycles(work)):
            work = _holding(work, "sequencer", measured)
    return [str(uop) for uop in work if uop.copies]


def _holding(work: list[Work], unit: str, cycles: float) -> list[Work]:
    first, *rest = work
    return [first._replace(copies=1, unit=unit, unit_cycles=cycles), first._replace(copies=first.copies - 1), *rest]
