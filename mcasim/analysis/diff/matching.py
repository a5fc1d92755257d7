"""Matches the instructions of two versions of a loop by what they do, not by their names or their order."""

import functools
import re
from collections import deque
from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from ...isa.descriptor import InstructionSet
from ...isa.instruction import MERGE_ROLE, NO_REGISTER, Flow, Instruction, Trait
from ...read.names import bare_name, demangle
from ...read.program import Region, Statement
from ..simulation import Simulation

_DEPTH = 4  # how many steps back along its inputs an instruction is told from others like it


class AlignedLine(NamedTuple):
    """A line of the two versions side by side."""

    kind: Literal["same", "changed", "added", "removed"]
    old: int | None  # positions in the regions
    new: int | None


class _Input(NamedTuple):
    producer: int  # a position, or -1 if the value comes from outside the loop
    is_carried: bool  # from the iteration before


def match_instructions(isa: InstructionSet, old: Sequence[Statement], new: Sequence[Statement]) -> list[AlignedLine]:
    """In the order of the new version, with each removed instruction after the one that it followed."""
    colours: dict[Hashable, int] = {}
    before, after = _Version(isa, old, colours), _Version(isa, new, colours)
    partners: dict[int, int] = {}  # by position in the new version
    for old_keys, new_keys in zip(before.keys(), after.keys(), strict=True):
        free: dict[Hashable, deque[int]] = {}
        for position in sorted(set(range(len(old))) - set(partners.values())):
            free.setdefault(old_keys[position], deque()).append(position)
        for position, key in enumerate(new_keys):
            if position not in partners and free.get(key):
                partners[position] = free[key].popleft()

    kept = set(partners.values())

    def removed_after(position: int) -> list[AlignedLine]:
        rows = []
        while (position := position + 1) < len(old) and position not in kept:
            rows.append(AlignedLine("removed", position, None))
        return rows

    rows = removed_after(-1)
    for position in range(len(new)):
        if (partner := partners.get(position)) is None:
            rows.append(AlignedLine("added", None, position))
        else:
            is_same = _is_same(before, after, partner, position, partners, kept)
            rows += [AlignedLine("same" if is_same else "changed", partner, position), *removed_after(partner)]
    return rows


def family(isa: InstructionSet, instruction: Instruction) -> str:
    """A name that an operation's variants share, such as its scalar and packed forms."""
    return isa.operations.family(instruction.mnemonic) if instruction.flow is Flow.NEXT else instruction.flow


def is_same_code(old: Simulation, new: Simulation) -> bool:
    """On all of their paths."""
    return _region_key(old.isa, old.region) == _region_key(new.isa, new.region)


def _region_key(isa: InstructionSet, region: Region) -> Hashable:
    paths = [region, *(region.path.others if region.path else ())]
    return region.mode, tuple(code_key(isa, path.statements) for path in paths)


def code_key(isa: InstructionSet, statements: Sequence[Statement]) -> Hashable:
    """Equal for code that differs only in where it, and what it refers to, lies."""
    return tuple(
        (_unplaced(isa, each.instruction, bool(each.symbol)), callee(each), each.latency)
        for each in statements
        if Trait.PADDING not in each.instruction.traits
    )


@functools.lru_cache(maxsize=1 << 14)
def _unplaced(isa: InstructionSet, instruction: Instruction, has_symbol: bool) -> Hashable:
    registers = (instruction.reads, instruction.writes, tuple(instruction.address_registers))
    form = instruction.form if instruction.target is None else ""  # a jump gets longer with its distance
    return form, registers, isa.operations.without_names(instruction, has_symbol or _is_placed(isa, instruction))


def _is_placed(isa: InstructionSet, instruction: Instruction) -> bool:
    return any(access.base in (isa.convention.stack_pointer, NO_REGISTER) for access in instruction.memory)


class _Version:
    def __init__(self, isa: InstructionSet, statements: Sequence[Statement], colours: dict[Hashable, int]) -> None:
        """A colour is a fingerprint: at depth n, of an instruction and of its inputs' colours at depth n - 1."""
        self.isa = isa
        self.instructions = [statement.instruction for statement in statements]
        self.callees = list(map(callee, statements))
        self.inputs = _inputs(self.instructions)
        self.colours = [[colours.setdefault(_meaning(isa, statement), len(colours)) for statement in statements]]
        for _ in range(_DEPTH):
            keys = [self._with_inputs(position, self.colours[-1]) for position in range(len(statements))]
            self.colours.append([colours.setdefault(key, len(colours)) for key in keys])

    def _with_inputs(self, position: int, known: list[int]) -> Hashable:
        inputs = [
            (known[producer] if producer >= 0 else -1, is_carried, producer == position)
            for producer, is_carried in self.inputs[position]
        ]
        return known[position], *(inputs if self.is_ordered(position) else sorted(inputs))

    def is_ordered(self, position: int) -> bool:
        return self.isa.operations.is_ordered(self.instructions[position])

    def keys(self) -> list[Sequence[Hashable]]:
        """What to match by, from the most telling to the least."""
        names = [[each.form for each in self.instructions], [each.mnemonic for each in self.instructions]]
        families = [(family(self.isa, each), Trait.VECTOR in each.traits) for each in self.instructions]
        calls = list(zip(self.colours[-1], self.callees, strict=True))
        return [calls, *reversed(self.colours), *names, families]


def _inputs(instructions: Sequence[Instruction]) -> list[list[_Input]]:
    writers = {use.register: position for position, each in enumerate(instructions) for use in each.writes}
    found = []
    for position, instruction in enumerate(instructions):
        registers = [use.register for use in instruction.reads if use.role != MERGE_ROLE]
        producers = [writers.get(register, -1) for register in registers + instruction.address_registers]
        found.append([_Input(producer, producer >= position) for producer in producers])
        writers.update({use.register: position for use in instruction.writes})
    return found


def _meaning(isa: InstructionSet, statement: Statement) -> Hashable:
    """The instruction without its registers' names, and without constants that only say where something lies."""
    instruction = statement.instruction
    has_placed_address = bool(statement.symbol) or _is_placed(isa, instruction)
    return instruction.form, isa.operations.without_names(instruction, has_placed_address)


def callee(statement: Statement) -> str:
    return target_name(statement) if statement.instruction.flow is Flow.CALL else ""


def target_name(statement: Statement) -> str:
    """Empty where the input does not name it, as with `call 7a <caller+0x3a>` before linking."""
    if statement.instruction.target is None:
        return ""
    name = re.sub(r"^\S+\s*([0-9a-fx]+ <(.*)>$)?", r"\2", statement.text).partition("@")[0]
    return "" if name[:1].isdigit() or "+0x" in name else plain_name(demangle(name))


def plain_name(function: str | None) -> str:
    """The same for a function and for the copies that a compiler makes of it."""
    return bare_name(function or "").lstrip("_")


def _is_same(before: _Version, after: _Version, old: int, new: int, partners: dict[int, int], kept: set[int]) -> bool:
    """An instruction has not changed merely because one that feeds it was added, removed or changed."""
    if before.callees[old] and after.callees[new] and before.callees[old] != after.callees[new]:
        return False
    if before.colours[1][old] == after.colours[1][new]:
        return True
    if before.colours[0][old] != after.colours[0][new]:
        return False
    had = [producer if producer < 0 or producer in kept else None for producer, _ in before.inputs[old]]
    has = [producer if producer < 0 else partners.get(producer) for producer, _ in after.inputs[new]]
    if len(had) != len(has):
        return False
    orders = [has] if after.is_ordered(new) else [has, has[::-1]]
    return any(all(a == b or None in (a, b) for a, b in zip(had, order, strict=True)) for order in orders)
