"""What a shader program keeps for each thread, and what its instructions do."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .copies import Copy, find_copies
from .flow import Loop, control_flow
from .liveness import Peak, peak_live
from .opcodes import KINDS, UNKNOWN, look_up
from .program import COMPONENTS, Array, Instruction, Phase, Shader

COMPONENT_BYTES = 4
REGISTER_BYTES = 4 * COMPONENT_BYTES


class ArrayUse(NamedTuple):
    name: str
    length: int
    components: int
    size: int  # bytes
    line: int
    dynamic: bool | None  # whether a register ever indexes it; None if the listing has no instructions
    reads: int  # operands in the text
    writes: int
    components_used: str
    copy_of: str | None  # the array that it is first filled from


class ArrayCopy(NamedTuple):
    source: str
    destination: str
    direction: str  # "in" and "out" for the halves of a round trip, else "one way"
    elements: int | None  # None: a loop steps through them
    lines: tuple[int, ...]


class LoopMix(NamedTuple):
    first_line: int
    last_line: int
    depth: int
    mix: dict[str, int]  # without its inner loops


class RegisterUsage(NamedTuple):
    profile: str | None
    name: str
    line: int
    temps: int
    peak: Peak | None  # None if the listing has no instructions
    arrays: tuple[ArrayUse, ...]
    copies: tuple[ArrayCopy, ...]
    bytes_per_thread: int
    thread_group: tuple[int, ...] | None
    shared_bytes: int
    mix: dict[str, int]  # of the whole program
    loops: tuple[LoopMix, ...]
    warnings: tuple[str, ...]

    @property
    def bytes_per_group(self) -> int | None:
        return self.bytes_per_thread * math.prod(self.thread_group) if self.thread_group else None


def usage_of(program: Shader) -> RegisterUsage:
    """A hull shader's phases run one after another, so it needs what the largest needs."""
    warnings = list(program.warnings)
    temps, sizes, peaks = [], [], []
    arrays: list[ArrayUse] = []
    copies: list[ArrayCopy] = []
    loops: list[LoopMix] = []
    for number, declared in enumerate(program.phases):
        phase = _completed(declared, warnings)
        flow = control_flow(phase.instructions)
        suffix = f" of phase {number}" if phase.name else ""
        own_copies = _directed(find_copies(phase, flow), suffix)
        own_arrays = _arrays(phase, own_copies, suffix)
        temps.append(phase.temps or 0)
        sizes.append(temps[-1] * REGISTER_BYTES + sum(array.size for array in own_arrays))
        peaks += [peak_live(phase.instructions, flow)] if phase.instructions else []
        arrays += own_arrays
        copies += own_copies
        loops += _loop_mixes(phase.instructions, flow.loops)
    return RegisterUsage(
        profile=program.profile,
        name=program.name,
        line=program.line,
        temps=max(temps),
        peak=max(peaks, key=lambda peak: (peak.temps, peak.components), default=None),
        arrays=tuple(arrays),
        copies=tuple(copies),
        bytes_per_thread=max(sizes),
        thread_group=program.thread_group,
        shared_bytes=program.shared_bytes,
        mix=_mix([instruction for phase in program.phases for instruction in phase.instructions]),
        loops=tuple(loops),
        warnings=tuple(dict.fromkeys(warnings)),
    )


def _completed(phase: Phase, warnings: list[str]) -> Phase:
    """With the declarations that an excerpt lacks worked out from its instructions."""
    temps, arrays = phase.temps or 0, dict(phase.arrays)
    for instruction in phase.instructions:
        for operand in instruction.operands:
            if operand.file == "r":
                temps = max(temps, operand.number + 1)
            elif operand.file == "x" and operand.number not in phase.arrays:
                seen = arrays.get(operand.number, Array(operand.number, 1, len(COMPONENTS), instruction.line))
                arrays[operand.number] = seen._replace(length=max(seen.length, operand.offset + 1))
    if temps > (phase.temps or 0) or len(arrays) > len(phase.arrays):
        warnings.append("some registers are used but not declared, so their sizes are the least that fit the code")
    return Phase(phase.name, temps, arrays, phase.instructions)


def _directed(copies: list[Copy], suffix: str) -> list[ArrayCopy]:
    order = {(copy.source, copy.destination): position for position, copy in enumerate(copies)}
    directed = []
    for position, (source, destination, elements, lines) in enumerate(copies):
        back = order.get((destination, source))
        direction = "one way" if back is None else "in" if position < back else "out"
        directed.append(ArrayCopy(f"x{source}{suffix}", f"x{destination}{suffix}", direction, elements, lines))
    return directed


def _arrays(phase: Phase, copies: list[ArrayCopy], suffix: str) -> list[ArrayUse]:
    operands = [each for instruction in phase.instructions for each in instruction.operands if each.file == "x"]
    uses = Counter(operand.number for operand in operands)
    writes = Counter(each.number for step in phase.instructions for each in step.results if each.file == "x")
    dynamic = {operand.number for operand in operands if operand.relative}
    touched = {(operand.number, component) for operand in operands for component in operand.swizzle}
    origins = {copy.destination: copy.source for copy in reversed(copies) if copy.direction != "out"}
    return [
        ArrayUse(
            name=f"x{number}{suffix}",
            length=length,
            components=components,
            size=length * components * COMPONENT_BYTES,
            line=line,
            dynamic=number in dynamic if phase.instructions else None,
            reads=uses[number] - writes[number],
            writes=writes[number],
            components_used="".join(component for component in COMPONENTS if (number, component) in touched),
            copy_of=origins.get(f"x{number}{suffix}"),
        )
        for number, length, components, line in sorted(phase.arrays.values())
    ]


def _loop_mixes(instructions: Sequence[Instruction], loops: Sequence[Loop]) -> list[LoopMix]:
    innermost: dict[int, Loop] = {}
    for loop in loops:  # outer ones come first
        innermost |= dict.fromkeys(range(loop.start, loop.end + 1), loop)
    own: dict[Loop, list[Instruction]] = {loop: [] for loop in loops}
    for position, loop in innermost.items():
        own[loop].append(instructions[position])
    return [
        LoopMix(instructions[each.start].line, instructions[each.end].line, each.depth, _mix(own[each]))
        for each in loops
    ]


def _mix(instructions: Sequence[Instruction]) -> dict[str, int]:
    counts = Counter(map(_kind, instructions))
    return {kind: counts[kind] for kind in KINDS}


def _kind(instruction: Instruction) -> str:
    kind = (look_up(instruction.opcode) or UNKNOWN).kind
    files = {operand.file for operand in instruction.results + instruction.sources}
    if kind == "buffer" and "g" in files:
        return "shared"
    return "array" if kind == "move" and "x" in files else kind
