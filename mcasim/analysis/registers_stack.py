"""Follows the stack and frame pointers, to find a region's stack slots and the blocks copied between them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..isa import AARCH64, X86_64, instruction_set
from ..isa.instruction import NO_REGISTER, WRITEBACK_ROLE, Access, Flow, Instruction
from ..read.program import Region, Statement

SMALLEST_BLOCK_BYTES = 16
_FRAME_POINTERS = {X86_64: 5, AARCH64: 29}
_COPY_ARGUMENTS = {X86_64: (7, 6), AARCH64: (0, 1)}  # destination and source of memcpy, and of `rep movs`


class Place(NamedTuple):
    """An address on the stack, from the value that the stack or frame pointer has when the iteration starts."""

    root: int
    indexed_by: int  # a register for an element of an array, or NO_REGISTER for a slot
    offset: int


class StackAccess(NamedTuple):
    position: int
    place: Place
    access: Access


class Block(NamedTuple):
    source: Place
    destination: Place
    size: int  # bytes in an iteration; 0 if a register gives it
    positions: tuple[int, ...]


class Stack(NamedTuple):
    accesses: list[StackAccess]  # of slots, apart from those that copy blocks
    blocks: list[Block]


def stack_traffic(isa: str, region: Region) -> Stack:
    accesses: list[StackAccess] = []
    blocks = []
    for position, (statement, pointers) in enumerate(_pointers(isa, region)):
        instruction = statement.instruction
        if _is_bulk_copy(statement):
            destination, source = map(pointers.get, _COPY_ARGUMENTS[isa])
            if source and destination:
                blocks.append(Block(source, destination, 0, (position,)))
        elif instruction.flow not in (Flow.CALL, Flow.RETURN):
            for access in instruction.memory:
                if access.size and (base := pointers.get(access.base)):
                    accesses.append(StackAccess(position, _moved(base, access.index, access.displacement), access))
    moves = _moves([statement.instruction for statement in region.statements], accesses)
    blocks += [block for block in _joined(moves) if _is_block(block)]
    copying = {position for block in blocks for position in block.positions}
    slots = [each for each in accesses if each.place.indexed_by == NO_REGISTER and each.position not in copying]
    return Stack(slots, sorted(blocks, key=lambda block: block.positions))


def place_name(isa: str, place: Place) -> str:
    name = instruction_set(isa).register_name
    index = "" if place.indexed_by == NO_REGISTER else f"+{name(place.indexed_by)}"
    return f"[{name(place.root)}{index}{f'{place.offset:+}' if place.offset else ''}]"


def _moved(place: Place, index: int, constant: int) -> Place:
    return Place(place.root, place.indexed_by if index == NO_REGISTER else index, place.offset + constant)


def _pointers(isa: str, region: Region) -> Iterator[tuple[Statement, dict[int, Place]]]:
    """Each statement, with the registers that point into the stack before it."""
    roots = [instruction_set(isa).STACK_POINTER]
    if _has_frame_pointer(isa, region):
        roots.append(_FRAME_POINTERS[isa])
    pointers = {root: Place(root, NO_REGISTER, 0) for root in roots}
    for statement in region.statements:
        yield statement, pointers
        instruction = statement.instruction
        if instruction.flow == Flow.CALL:
            pointers = {register: place for register, place in pointers.items() if register in roots}
            continue
        steps = [step for step in instruction.linear if step.base in pointers]
        derived = {step.target: _moved(pointers[step.base], step.index, step.constant) for step in steps}
        for use in instruction.writes:
            if use.register != roots[0]:
                pointers.pop(use.register, None)
        pointers |= derived


def _has_frame_pointer(isa: str, region: Region) -> bool:
    """The function's prologue tells. Without one, the register counts if it stays put and only addresses slots."""
    frame, stack = _FRAME_POINTERS[isa], instruction_set(isa).STACK_POINTER
    instructions = [statement.instruction for statement in region.statements]
    if any(use.register == frame for instruction in instructions for use in instruction.writes):
        return False
    prologue = [statement.instruction for statement in region.prologue]
    if any(use.register == frame for instruction in prologue for use in instruction.writes):
        return any((step.target, step.base) == (frame, stack) for each in prologue for step in each.linear)
    accesses = [access for instruction in instructions for access in instruction.memory if access.base == frame]
    return isa == AARCH64 or any(access.displacement < 0 and access.index == NO_REGISTER for access in accesses)


def _is_bulk_copy(statement: Statement) -> bool:
    if statement.instruction.flow == Flow.CALL:
        return any(name in statement.symbol + statement.text for name in ("memcpy", "memmove"))
    return statement.instruction.form.startswith("rep movs")


def moves_unchanged(instruction: Instruction) -> bool:
    """Whether all that it does is load or store whole registers."""
    return bool(instruction.memory) and all(access.value != NO_REGISTER for access in instruction.memory)


def _moves(instructions: Sequence[Instruction], accesses: list[StackAccess]) -> list[Block]:
    """Values that are loaded from the stack only to be stored on it again."""
    by_position: dict[int, list[StackAccess]] = {}
    for each in accesses:
        by_position.setdefault(each.position, []).append(each)
    held: dict[int, StackAccess] = {}  # by register: the load that filled it
    moves: dict[StackAccess, list[Block]] = {}
    for position, instruction in enumerate(instructions):
        own = by_position.get(position, []) if moves_unchanged(instruction) else []
        stores = {each.access.value: each for each in own if each.access.writes}
        for register in (*(use.register for use in instruction.reads), *instruction.address_registers):
            if load := held.get(register):
                store = stores.get(register)
                if store and store.access.size == load.access.size and store.place != load.place:
                    move = Block(load.place, store.place, load.access.size, (load.position, position))
                    moves.setdefault(load, []).append(move)
                else:
                    moves.pop(held.pop(register), None)
        for use in instruction.writes:
            if use.role != WRITEBACK_ROLE:
                held.pop(use.register, None)
        held |= {each.access.value: each for each in own if each.access.reads}
    return [move for found in moves.values() for move in found]


def _joined(moves: list[Block]) -> Iterator[Block]:
    """Moves of neighbouring bytes by the same distance are one block."""
    by_distance: dict[tuple[int, ...], list[Block]] = {}
    for move in moves:
        distance = move.destination.offset - move.source.offset
        by_distance.setdefault((*move.source[:2], *move.destination[:2], distance), []).append(move)
    for parallel in by_distance.values():
        runs: list[list[Block]] = []
        ends: list[int] = []
        for move in sorted(parallel):
            if not runs or move.source.offset > ends[-1]:
                runs.append([])
                ends.append(move.source.offset)
            runs[-1].append(move)
            ends[-1] = max(ends[-1], move.source.offset + move.size)
        for run, end in zip(runs, ends, strict=True):
            positions = tuple(sorted({position for move in run for position in move.positions}))
            yield Block(run[0].source, run[0].destination, end - run[0].source.offset, positions)


def _is_block(block: Block) -> bool:
    """A single register's worth is a spilled value that changes its slot, unless the loop steps through arrays."""
    is_stepping = NO_REGISTER not in (block.source.indexed_by, block.destination.indexed_by)
    return is_stepping or block.size >= SMALLEST_BLOCK_BYTES
