"""Registers that the core renames in ways of its own, and the uops that it inserts to keep them right."""

from collections.abc import Iterator, Sequence

from ..engine.layout import CYCLE, Fetch, Slot, pack
from ..isa.instruction import MERGE_ROLE, OTHER, STACKED, Instruction, Trait, Use
from ..model.machine import Machine
from ..model.schema import Timing
from .core import lower_uops
from .template import Input, Output, Template

HIGH_BYTES = OTHER[-4:]  # ah to dh as registers of their own
_STACK_STEPS = {Trait.PUSHES: -1, Trait.POPS: 1, Trait.POPS_TWICE: 2}


def inserted_templates(machine: Machine) -> Iterator[Template]:
    """The one that adds the stack engine's offset, and then the merge of each high byte, which dispatches alone."""
    uop = lower_uops(machine, machine.parameters.rename.stack_sync)[0]._replace(latency=1)
    for register, *others in ([machine.isa.convention.stack_pointer], *enumerate(HIGH_BYTES)):
        width = machine.parameters.pipeline.dispatch_width if others else 1
        slot = Slot(1, pack([1]), queued=0, needs_width=width, takes_width=width)
        inputs = tuple(Input(each, 0, 0, "", 0, "") for each in (register, *others))
        outputs = (Output(register, 0, CYCLE, ""),)
        yield Template(Timing(), Fetch(0, 0), (slot,), (uop,), inputs, outputs, (), 1, (), 0, (), "")


def unstack_registers(instructions: Sequence[Instruction]) -> list[Instruction]:
    """Name x87 registers by where they are at the start of the iteration. A loop leaves their stack as it found it."""
    top = 0
    renamed = []
    for instruction in instructions:
        traits = instruction.traits
        if top and Trait.REGISTER_STACK in traits:
            names = {register: STACKED[(place + top) % len(STACKED)] for place, register in enumerate(STACKED)}
            reads, writes = (
                tuple(use._replace(register=names.get(use.register, use.register)) for use in uses)
                for uses in (instruction.reads, instruction.writes)
            )
            instruction = instruction._replace(shape=instruction.shape + b"top%d" % top, reads=reads, writes=writes)
        renamed.append(instruction)
        top = (top + sum(step for trait, step in _STACK_STEPS.items() if trait in traits)) % len(STACKED)
    return renamed


def rename_high_bytes(instructions: Sequence[Instruction]) -> tuple[list[Instruction], dict[int, int]]:
    """Give written high bytes registers of their own. Also returns, by position, those that a wider read merges."""
    apart: set[int] = set()
    renamed: list[Instruction] = []
    merges: dict[int, int] = {}
    for _ in range(2):
        renamed, merges = [], {}
        for position, instruction in enumerate(instructions):
            is_narrow = "r8" in instruction.form and not any(size in instruction.form for size in ("r16", "r32", "r64"))
            wide = [use.register for use in instruction.reads if not use.high_byte and not is_narrow]
            for register in sorted(apart.intersection(wide + instruction.address_registers)):
                merges[position] = register
                apart.remove(register)
            if Trait.HIGH_BYTE in instruction.traits:
                renamed.append(_with_high_bytes(instruction, apart))
            else:
                renamed.append(instruction)
            apart -= {use.register for use in instruction.writes if not use.high_byte and not is_narrow}
            apart |= {use.register for use in instruction.writes if use.high_byte}
    return renamed, merges


def _with_high_bytes(instruction: Instruction, apart: set[int]) -> Instruction:
    def own(use: Use) -> Use:
        return Use(HIGH_BYTES[use.register], use.role)

    reads = tuple(
        own(use) if use.high_byte and use.register in apart else use
        for use in instruction.reads
        if not (use.high_byte and use.role == MERGE_ROLE)
    )
    writes = tuple(own(use) if use.high_byte else use for use in instruction.writes)
    return instruction._replace(shape=instruction.shape + b"high" + bytes(sorted(apart)), reads=reads, writes=writes)
