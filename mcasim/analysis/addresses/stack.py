"""Finds a region's stack slots and the blocks copied between them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...isa.descriptor import CallingConvention, InstructionSet
from ...isa.instruction import NO_REGISTER, WRITEBACK_ROLE, Access, Flow, Instruction
from ...lower.tracker import Tracker, Value, initial_register, initial_symbol
from ...read.program import Region, Statement

SMALLEST_BLOCK_BYTES = 16


class StackAddress(NamedTuple):
    """An address on the stack, from the value that the stack or frame pointer has when the iteration starts."""

    root: int
    indexed_by: int  # a register for an element of an array, or NO_REGISTER for a slot
    offset: int


class StackAccess(NamedTuple):
    position: int
    place: StackAddress
    access: Access


class StackCopy(NamedTuple):
    source: StackAddress
    destination: StackAddress
    size: int  # bytes in an iteration; 0 if a register gives it
    positions: tuple[int, ...]


class Stack(NamedTuple):
    accesses: list[StackAccess]  # of slots, apart from those that copy blocks
    blocks: list[StackCopy]


def stack_traffic(isa: InstructionSet, region: Region) -> Stack:
    convention = isa.convention
    roots = [convention.stack_pointer]
    if _has_frame_pointer(convention, region):
        roots.append(convention.frame_pointer)
    tracker = Tracker(isa, region.statements)
    accesses: list[StackAccess] = []
    blocks = []
    for position, statement in enumerate(region.statements):
        is_bulk_copy = _is_bulk_copy(isa, statement)
        if is_bulk_copy:
            destination, source = (
                _place(tracker, roots, tracker.value(each), each) for each in convention.arguments[:2]
            )
            if source and destination:
                blocks.append(StackCopy(source, destination, 0, (position,)))
        touches = tracker.execute(position)
        if is_bulk_copy or statement.instruction.flow in (Flow.CALL, Flow.RETURN):
            continue
        for touch in touches:
            if place := _place(tracker, roots, touch.address, touch.access.base, touch.access.index):
                accesses.append(StackAccess(position, place, touch.access))
    moves = _moves([statement.instruction for statement in region.statements], accesses)
    blocks += [block for block in _joined(moves) if _is_block(block)]
    copying = {position for block in blocks for position in block.positions}
    slots = [each for each in accesses if each.place.indexed_by == NO_REGISTER and each.position not in copying]
    return Stack(slots, sorted(blocks, key=lambda block: block.positions))


def place_name(isa: InstructionSet, place: StackAddress) -> str:
    name = isa.decoder.register_name
    index = "" if place.indexed_by == NO_REGISTER else f"+{name(place.indexed_by)}"
    return f"[{name(place.root)}{index}{f'{place.offset:+}' if place.offset else ''}]"


def _place(
    tracker: Tracker, roots: list[int], address: Value, base: int, index: int = NO_REGISTER
) -> StackAddress | None:
    """None for an address off the stack. `base` and `index` are the registers that it was taken from."""
    factors = dict(tracker.terms(address.symbol))
    root = next((root for root in roots if factors.get(initial_symbol(root)) == 1), None)
    if root is None:
        return None
    others = [symbol for symbol in sorted(factors) if symbol != initial_symbol(root)]
    if not others or (base == root == roots[0] and index == NO_REGISTER):  # `sub rsp, rax` only moves the slots
        return StackAddress(root, NO_REGISTER, address.constant)
    added = index if index != NO_REGISTER else initial_register(others[0])
    return StackAddress(root, base if added is None else added, address.constant)


def _has_frame_pointer(convention: CallingConvention, region: Region) -> bool:
    """The prologue shows if there is a frame pointer. Without one, it must never change and only address slots."""
    frame, stack = convention.frame_pointer, convention.stack_pointer
    instructions = [statement.instruction for statement in region.statements if not statement.call_depth]
    if any(use.register == frame for instruction in instructions for use in instruction.writes):
        return False
    prologue = [statement.instruction for statement in region.prologue]
    if any(use.register == frame for instruction in prologue for use in instruction.writes):
        return any((step.target, step.base) == (frame, stack) for each in prologue for step in each.linear)
    accesses = [access for instruction in instructions for access in instruction.memory if access.base == frame]
    addresses_slots = any(access.displacement < 0 and access.index == NO_REGISTER for access in accesses)
    return convention.reserves_frame_pointer or addresses_slots


def _is_bulk_copy(isa: InstructionSet, statement: Statement) -> bool:
    if statement.instruction.is_unfollowed_call:
        return any(name in statement.symbol + statement.text for name in ("memcpy", "memmove"))
    return isa.operations.copies_block(statement.instruction)


def moves_unchanged(instruction: Instruction) -> bool:
    """Whether all that it does is load or store whole registers."""
    return bool(instruction.memory) and all(access.value != NO_REGISTER for access in instruction.memory)


def _moves(instructions: Sequence[Instruction], accesses: list[StackAccess]) -> list[StackCopy]:
    """Values that are loaded from the stack only to be stored on it again."""
    by_position: dict[int, list[StackAccess]] = {}
    for each in accesses:
        by_position.setdefault(each.position, []).append(each)
    held: dict[int, StackAccess] = {}  # by register: the load that filled it
    moves: dict[StackAccess, list[StackCopy]] = {}
    for position, instruction in enumerate(instructions):
        own = by_position.get(position, []) if moves_unchanged(instruction) else []
        stores = {each.access.value: each for each in own if each.access.writes}
        for register in (*(use.register for use in instruction.reads), *instruction.address_registers):
            if load := held.get(register):
                store = stores.get(register)
                if store and store.access.size == load.access.size and store.place != load.place:
                    move = StackCopy(load.place, store.place, load.access.size, (load.position, position))
                    moves.setdefault(load, []).append(move)
                else:
                    moves.pop(held.pop(register), None)
        for use in instruction.writes:
            if use.role != WRITEBACK_ROLE:
                held.pop(use.register, None)
        held |= {each.access.value: each for each in own if each.access.reads}
    return [move for found in moves.values() for move in found]


def _joined(moves: list[StackCopy]) -> Iterator[StackCopy]:
    """Moves of neighbouring bytes by the same distance are one block."""
    by_distance: dict[tuple[StackAddress, StackAddress, int], list[StackCopy]] = {}
    for move in moves:
        distance = move.destination.offset - move.source.offset
        arrays = (move.source._replace(offset=0), move.destination._replace(offset=0))
        by_distance.setdefault((*arrays, distance), []).append(move)
    for parallel in by_distance.values():
        runs: list[list[StackCopy]] = []
        ends: list[int] = []
        for move in sorted(parallel):
            if not runs or move.source.offset > ends[-1]:
                runs.append([])
                ends.append(move.source.offset)
            runs[-1].append(move)
            ends[-1] = max(ends[-1], move.source.offset + move.size)
        for run, end in zip(runs, ends, strict=True):
            positions = tuple(sorted({position for move in run for position in move.positions}))
            yield StackCopy(run[0].source, run[0].destination, end - run[0].source.offset, positions)


def _is_block(block: StackCopy) -> bool:
    """A copy of just one register is a spill that changes slots, not a block, unless the loop steps through arrays."""
    is_stepping = NO_REGISTER not in (block.source.indexed_by, block.destination.indexed_by)
    return is_stepping or block.size >= SMALLEST_BLOCK_BYTES
