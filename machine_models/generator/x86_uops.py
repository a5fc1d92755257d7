"""Turns a row's ports into uops, without those of its loads and stores, which each model describes once."""

import re
from typing import Any, NamedTuple

from mcasim.isa.instruction import Flow, Instruction, Trait

from .uops_info import Row

SLACK = 1.15  # a measured throughput this much worse than the ports explain has another cause


class Intel(NamedTuple):
    loads: tuple[str, ...]
    store_addresses: tuple[str, ...]
    store_data: tuple[str, ...]
    width: int

    def fields(self, sample: Instruction, row: Row) -> dict[str, Any]:
        work = [(count, ports) for count, ports in row.ports if ports not in self.loads + self.store_addresses]
        stores = sum(count for count, ports in work if ports in self.store_data)
        accesses = sum(count for count, _ in row.ports) - sum(count for count, _ in work)
        uops = [
            (count, [f"p{int(digit, 16)}" for digit in ports[1:]])
            for count, ports in work
            if ports not in self.store_data
        ]
        if not uops and Trait.COPY in sample.traits:  # measured as eliminated, which the model decides
            uops = [(1, ["p0", "p1", "p5"] if Trait.VECTOR in sample.traits else ["p0", "p1", "p5", "p6"])]
        fields: dict[str, Any] = {"slots": row.slots or 1}
        loads = accesses - stores
        if loads > sum(access.reads for access in sample.memory) and not sample.form.startswith(("lock", "xchg")):
            fields["loads"] = loads
        if stores > sum(access.writes for access in sample.memory):
            fields["stores"] = stores
        floor = max(loads / 2, stores, (row.slots or 1) / self.width)
        is_slow = _divides(sample) or (row.slots or 1) > 4 or (row.throughput or 0) > 2.5
        return fields | {"uops": _spelled(sample, uops, row.throughput if is_slow else None, floor)}


class Zen(NamedTuple):
    """uops.info has no integer ports for Zen, so these rules follow AMD's optimisation guides."""

    integer: dict[str, str]  # ports by mnemonic pattern; the first match counts
    store_pipes: str
    width: int

    def fields(self, sample: Instruction, row: Row) -> dict[str, Any]:
        slots = row.slots or 1
        uops = [(count, [f"FP{digit}" for digit in ports[2:]]) for count, ports in row.ports]
        stores = any(access.writes for access in sample.memory)
        if stores and (1, self.store_pipes.split("/")) in uops:
            uops.remove((1, self.store_pipes.split("/")))
        if Trait.VECTOR not in sample.traits and not row.ports:
            uops = self._integer(sample, slots)
        elif not row.ports and not sample.memory:
            uops = [(1, ["FP0", "FP1", "FP2", "FP3"])]
        floor = max(slots / self.width, 1 if stores else 0.5 if sample.memory else 0)
        is_trusted = Trait.VECTOR in sample.traits or slots > 2 or (row.throughput or 0) > 2
        return {"slots": slots, "uops": _spelled(sample, uops, row.throughput if is_trusted else None, floor)}

    def _integer(self, sample: Instruction, slots: int) -> list[tuple[int, list[str]]]:
        is_plain = re.fullmatch(r"mov|movzx|movsx|movsxd|movnti|push|pop|prefetch\w+", sample.mnemonic)
        merges = any(use.role == "merge" for use in sample.reads)
        if sample.mnemonic in ("nop", "vzeroupper") or (is_plain and sample.memory and not merges):
            return []
        ports = next(ports for pattern, ports in self.integer.items() if re.fullmatch(pattern, sample.mnemonic))
        more = 0 if sample.memory or "mul" in sample.mnemonic else min(slots - 1, 8)
        return [(1, ports.split("/")), *[(more, self.integer[".*"].split("/"))] * bool(more)]


def _divides(sample: Instruction) -> bool:
    return bool(re.fullmatch(r"[vi]?(div|sqrt)\w*", sample.mnemonic))


def _spelled(sample: Instruction, uops: list[tuple[int, list[str]]], measured: float | None, floor: float) -> list[str]:
    """In the model's notation, the narrowest first. A unit stands for a throughput that ports do not explain."""
    uops = sorted(uops, key=lambda uop: len(uop[1]))
    texts = [f"{count}*" * (count > 1) + "/".join(ports) for count, ports in uops]
    explained = max(
        [floor] + [sum(n for n, other in uops if set(other) <= set(ports)) / len(ports) for _, ports in uops]
    )
    if not (uops and measured and measured >= 1 and sample.flow == Flow.NEXT):
        return texts
    if _divides(sample):
        unit = "divider" if Trait.VECTOR in sample.traits else "integer_divider"
    elif measured > SLACK * explained:
        unit = "sequencer"
    else:
        return texts
    count, ports = uops[0]
    rest = [f"{count - 1}*" * (count > 2) + "/".join(ports)] * (count > 1)
    return [f"{'/'.join(ports)}+{unit}:{round(measured * 8) / 8:g}", *rest, *texts[1:]]
