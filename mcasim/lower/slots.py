"""Packs an instruction's uops into slots: micro-fusion, un-lamination, and what each slot holds."""

from typing import NamedTuple

from ..engine.layout import Slot, Uop, pack
from ..isa.instruction import FLAGS_ROLE, GENERAL, MASK, PROGRAM_COUNTER, VECTOR, Instruction, Trait, Use
from ..model.machine import Machine
from ..model.schema import DispatchLimit
from ..model.syntax import matcher
from .core import pool_sizes, resource_mask


class UopCounts(NamedTuple):
    loads: int
    stores: int
    computing: int  # uops
    slots: int  # as the table has it; 0 if it does not say


def arrange(
    machine: Machine, instruction: Instruction, uops: list[Uop], writes: list[Use], layout: UopCounts
) -> tuple[tuple[Slot, ...], tuple[Uop, ...], int]:
    """The slots, the uops with one added for each slot that would be empty, and how many slots leave the decoders."""
    fusion, pipeline = machine.parameters.fusion, machine.parameters.pipeline
    decoded = layout.slots or max(layout.computing + layout.stores, 1)
    unfused = layout.loads + layout.computing + 2 * layout.stores
    if not fusion.micro:
        decoded = max(decoded, unfused)
    elif fusion.relative_immediate_splits and decoded < unfused and _is_relative_with_immediate(instruction):
        decoded += 1
    split = fusion.unlamination and decoded < unfused and _unlaminates(instruction, layout)
    split = split or (fusion.indexed_integer_splits and _is_indexed_integer_pair(instruction, layout))
    count = decoded + split
    uops = uops + [Uop(0, 0)] * (count - len(uops))
    slots = []
    for number in range(count):
        # A surplus goes to the first slot and the last, where the loads and the stores are.
        start, stop = (_boundary(at, count, len(uops), layout) for at in (number, number + 1))
        slots.append(Slot(stop - start, limits=_limits(machine, instruction, uops[start:stop], number == 0)))
    needs_width = count if pipeline.whole_instructions else 1 + split
    slots[0] = slots[0]._replace(needs_width=needs_width)
    if matcher(pipeline.first_in_group + pipeline.alone_in_group)(instruction.form):
        slots[0] = slots[0]._replace(needs_width=pipeline.dispatch_width)
    if matcher(pipeline.alone_in_group)(instruction.form):
        slots[-1] = slots[-1]._replace(takes_width=pipeline.dispatch_width - (count - 1) % pipeline.dispatch_width)
    if split:
        slots[1] = slots[1]._replace(queued=0)
    slots[-1] = slots[-1]._replace(pools=_pools(machine, writes, layout))
    return tuple(slots), tuple(uops), decoded


def _boundary(slot: int, slots: int, uops: int, layout: UopCounts) -> int:
    if slot in (0, slots):
        return uops * slot // slots
    surplus = uops - slots
    return slot + surplus - min(surplus, layout.stores)


def _is_relative_with_immediate(instruction: Instruction) -> bool:
    is_relative = any(access.base == PROGRAM_COUNTER for access in instruction.memory)
    return is_relative and Trait.IMMEDIATE in instruction.traits


def _unlaminates(instruction: Instruction, layout: UopCounts) -> bool:
    is_indexed = any(access.reads and access.index in GENERAL for access in instruction.memory)
    stays_fused = Trait.TWO_OPERAND in instruction.traits and not layout.stores
    return is_indexed and layout.computing > 0 and not stays_fused


def _is_indexed_integer_pair(instruction: Instruction, layout: UopCounts) -> bool:
    is_indexed = any(access.index in GENERAL for access in instruction.memory)
    return is_indexed and Trait.VECTOR not in instruction.traits and layout.computing + layout.stores > 0


def _limits(machine: Machine, instruction: Instruction, uops: list[Uop], is_first: bool) -> int:
    def counts(limit: DispatchLimit) -> int:
        if matcher(limit.double)(instruction.form):
            return min(2, limit.per_cycle)
        mask = resource_mask(machine, limit.ports)
        if is_first and (not mask or matcher(limit.forms)(instruction.form)):
            return True
        return any(uop.ports and not uop.ports & ~mask for uop in uops)

    limits = machine.parameters.pipeline.dispatch_limits.values()
    return pack([counts(limit) for limit in limits]) if limits else 0


def _pools(machine: Machine, writes: list[Use], layout: UopCounts) -> int:
    general, vector, mask = (sum(use.register in file for use in writes) for file in (GENERAL, VECTOR, MASK))
    vector += sum(use.register in machine.isa.float_registers for use in writes)
    general = general or any(use.role == FLAGS_ROLE for use in writes)  # flags live beside a general result
    if machine.parameters.pipeline.in_order:
        general = vector = mask = 0  # nothing is renamed
    loads = 0 if machine.parameters.memory.loads_leave_at_issue else layout.loads
    return pack(list(map(min, (general, vector, mask, loads, layout.stores), pool_sizes(machine))))
