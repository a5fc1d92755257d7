"""Vector instructions: for how long each holds its pipe. `mcasim.lower.groups` works out the rest from that."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from mcasim.isa.instruction import Instruction
from mcasim.isa.riscv64 import vectors

Throughputs = Mapping[str, float]
_LIKE = {"vfnm": "vfm", "vnmsac": "vmacc", "vnmsub": "vmadd", "vssra": "vssrl", "vfwred": "vfred"}


class Unit(NamedTuple):
    """What the timings of single instructions do not show. Those of accesses are fitted to timed loops."""

    vector_bytes: int
    latencies: Mapping[str, int]  # to the first part of the result, by pattern
    setter: Mapping[str, Any]  # the timing of vsetvli
    load_latency: int
    load_cycles: float  # for a register, where it was not measured
    store_cycles: float
    element_cycles: float  # for each element of a strided or indexed access
    indexed_start_cycles: float
    drain_cycles: float = 0  # for each register of a store, until a load can follow; 0: as soon as the store ends
    wide_segments_by_element: bool = False  # three fields or more go one segment at a time


def vector_entry(
    sample: Instruction, unit: Unit, own: Throughputs, relative: Throughputs, other_bytes: int
) -> dict[str, Any]:
    """`relative` has the timings of a similar core, whose registers have `other_bytes`."""
    if sample.mnemonic.startswith("vset"):
        return {**unit.setter, "source": "loops"}
    if sample.memory:
        return _access(sample, unit, own, relative, other_bytes)
    latency = next(cycles for pattern, cycles in unit.latencies.items() if re.match(pattern, sample.mnemonic))
    for timings, source in ((own, "timed"), (relative, "relative")):
        for form, factor in _nearest(sample):
            if form in timings:
                # The loop that times an instruction adds a little, and some cores' clocks read 2% long.
                cycles = max(math.floor(timings[form] * factor + 0.4), 1)
                is_own = form == sample.form or source != "timed"
                return {"uops": [_held("V", cycles)], "latency": latency, "source": source if is_own else "scaled"}
    registers = max(vectors.group_sizes(sample).values())
    return {"uops": [_held("V", 2 * registers)], "latency": latency, "source": "alike"}


def _nearest(sample: Instruction) -> Iterator[tuple[str, float]]:
    """Its own form, then without the mask, with another group, then a relative; each with a factor to it."""
    name, (size, eighths) = sample.mnemonic, vectors.shape_of(sample.mnemonic, sample.setting or vectors.UNKNOWN)
    yield sample.form, 1
    for other in sorted(vectors.GROUP_NAMES, key=lambda other: abs(math.log2(other / eighths))):
        yield f"{name} {vectors.VectorShape(size, other)}", eighths / other
    for pattern, like in _LIKE.items():
        if re.match(pattern, name):
            yield f"{re.sub(pattern, like, name)} {vectors.VectorShape(size, eighths)}", 1


def _access(
    sample: Instruction, unit: Unit, own: Throughputs, relative: Throughputs, other_bytes: int
) -> dict[str, Any]:
    name, is_load = sample.mnemonic, sample.memory[0].reads
    found, shape = vectors.ACCESS.fullmatch(name), vectors.shape_of(name, sample.setting or vectors.UNKNOWN)
    kind, fields = (found["kind"], int(found["fields"] or 1)) if found else ("", 1)
    registers = shape.eighths / vectors.ONE if name not in ("vlm.v", "vsm.v") else 1 / 8
    elements = shape.elements(unit.vector_bytes)
    source = "loops"
    if sample.form in own and (kind or fields > 1 or name.endswith("ff.v") or "masked" in sample.form):
        cycles, source = own[sample.form], "timed"
    elif "x" in kind:
        cycles = unit.indexed_start_cycles + elements * fields * unit.element_cycles
    elif sample.form in relative and (fields > 1 or name.endswith("ff.v")):
        is_by_element = bool(kind) or fields > 4
        cycles, source = relative[sample.form] * (unit.vector_bytes / other_bytes if is_by_element else 1), "relative"
    elif kind:
        cycles = elements * fields * unit.element_cycles
    elif fields > 2 and unit.wide_segments_by_element:
        cycles, source = elements * math.ceil(2 * fields * shape.element_bytes / unit.vector_bytes), "llvm"
    else:
        cycles = fields * registers * (unit.load_cycles if is_load else unit.store_cycles)
    cycles = max(round(cycles * 8) / 8, 1)
    if is_load:
        access = _held("VM", cycles) + "+drain0" * bool(unit.drain_cycles)
        return {"access": access, "load_latency": unit.load_latency, "source": source}
    access = _held("VM", cycles)
    if unit.drain_cycles:  # stores take either unit, so that they do not wait for each other; loads need the first
        is_plain = not kind and fields == 1
        access += "+" + _held("drain0/drain1", min(registers * unit.drain_cycles, 2 * cycles) if is_plain else cycles)
    return {"access": access, "source": source}


def _held(resource: str, cycles: float) -> str:
    return f"{resource}:{cycles:g}" if cycles > 1 else resource
