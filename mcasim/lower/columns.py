"""Code as the columns that the engine takes. None of this depends on a core."""

import contextlib
import functools
from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from operator import attrgetter
from struct import Struct
from typing import Any, NamedTuple

from ..base.records import BoundedCache
from ..engine.jit import wrapped
from ..engine.jobs import Job
from ..engine.lowering.rows import Lowering
from ..engine.sections import LOWER, words_of
from ..engine.tracking import rows
from ..isa.descriptor import InstructionSet
from ..isa.instruction import GENERAL, MERGE_ROLE, VECTOR, WRITEBACK_ROLE, Access, Flow, Instruction, Trait, Use
from ..read.program import Statement

_KEPT_SHAPES = 1 << 16
_KEPT_WORDS = 1 << 21
_ADDRESS_BITS = (1 << 62) - 1
_KINDS = {
    Trait.TAIL_CALL: rows.IS_TAIL_CALL,
    Trait.ENDS_RUN: rows.ENDS_RUN,
    Trait.VECTOR: rows.IS_VECTOR,
    Trait.WIDE_VECTOR: rows.IS_WIDE_VECTOR,
    Trait.WIDE_CONSTANTS: rows.HAS_WIDE_CONSTANTS,
    Trait.STACK: rows.USES_STACK | rows.LEAVES_LOOP_BUFFER,
}
# The traits by which shapes are picked out. `STORES` stands for one that no decoder gives.
STORES = "stores"
_SORTING = frozenset((Trait.SMALL_CONSTANT, Trait.REGISTER_STACK, Trait.HIGH_BYTE))

_shape_row, _operands_row, _access_row, _sum_row = (
    Struct(f"{len(record._fields)}q").pack for record in (rows.Shape, rows.Operands, rows.Access, rows.Sum)
)
_shape_key, _address, _symbol = attrgetter("shape", "traits"), attrgetter("address"), attrgetter("symbol")
instruction_of = attrgetter("instruction")


class _Uses(NamedTuple):
    registers: tuple[int, ...]
    roles: tuple[str, ...]
    needed: int
    written: int
    kind: int


class Columns:
    """It numbers the shapes of one instruction set, and holds the job that they go to. One thread uses it at a time."""

    def __init__(self, isa: InstructionSet) -> None:
        self.isa = isa
        self.registers: list[tuple[int, ...]] = []  # by shape
        self.patterns: list[int] = []  # by shape. Shapes that differ only in registers have the same
        self.having: dict[str, set[int]] = defaultdict(set)  # shapes, by trait
        self.cores = BoundedCache[Hashable, Any](64)  # what is known of each
        self._numbers: dict[Hashable, int] = {}
        self._patterns: dict[Hashable, int] = {}
        self._uses: dict[tuple[tuple[Use, ...], tuple[Use, ...]], _Uses] = {}
        self._shapes, self._registers = array("q"), array("q")
        self._doubts = {register: 1 << bit for bit, register in enumerate(isa.convention.kept_elsewhere)}
        # Registers that are all alike stand for their file; any other, such as a flag, only for itself.
        self._files = dict.fromkeys(GENERAL[:-1], "general") | dict.fromkeys(VECTOR, "vector")
        self._files |= dict.fromkeys(isa.float_registers, "float")
        self.renew_job()

    def renew_job(self) -> None:
        convention = self.isa.convention
        self.job, self.core = Job(LOWER, Lowering), None  # the core that it is set up for
        self.job["convention"] = array(
            "q", (convention.stack_pointer, convention.return_address_bytes, len(convention.changed))
        )
        self.job["changed"] = words_of((each, self._doubts.get(each, 0)) for each in sorted(convention.changed))

    def shapes_of(self, instructions: Sequence[Instruction]) -> list[int]:
        numbers: list[Any] = list(map(self._numbers.get, map(_shape_key, instructions)))
        if None in numbers:
            numbers = [
                self._number(each) if known is None else known
                for known, each in zip(numbers, instructions, strict=True)
            ]
        self.job["shapes"], self.job["registers"] = self._shapes, self._registers
        return numbers

    def give_places(self, statements: Sequence[Statement], shapes: Sequence[int]) -> None:
        self.job["shape_numbers"] = array("q", shapes)
        try:
            self.job["addresses"] = array("q", [*map(_address, statements)])
        except OverflowError:  # a kernel's
            self.job["addresses"] = array("q", [each.address & _ADDRESS_BITS for each in statements])

    def give_operands(self, groups: Iterable[Sequence[Statement]]) -> list[tuple[int, int, int]]:
        """What it takes to follow addresses. Returns where each group's operands, accesses and sums start."""
        names, operands, accesses, sums = (array("q") for _ in range(4))
        starts = []
        for statements in groups:
            starts.append((len(names), len(accesses) // len(rows.Access._fields), len(sums) // len(rows.Sum._fields)))
            instructions = list(map(instruction_of, statements))
            found: list[Any] = list(map(_operands.get, map(id, instructions)))
            if not all(found):
                found = [known or _operand_rows(each) for known, each in zip(found, instructions, strict=True)]
            for column, parts in zip((operands, accesses, sums), zip(*found, strict=True), strict=False):
                column.frombytes(b"".join(parts))
            names.fromlist([*map(hash, map(_symbol, statements))])  # the empty text's is 0
        self.job["names"], self.job["operands"], self.job["accesses"], self.job["sums"] = (
            names,
            operands,
            accesses,
            sums,
        )
        return starts

    def _number(self, instruction: Instruction) -> int:
        _, shape, form, _, extensions, reads, writes, traits, flow, opcode_offset, memory, linear, _, setting = (
            instruction
        )
        number = self._numbers.setdefault((shape, traits), len(self.registers))
        if number < len(self.registers):
            return number
        registers, roles, needed, written, kind = self._uses.get((reads, writes)) or self._learn_uses(reads, writes)
        accesses: tuple[int, ...] = ()
        for is_load, is_store, size, base, index, scale, _, _ in memory:
            registers += (base, index)
            accesses += (is_load, is_store, size, scale)
            if is_store:
                self.having[STORES].add(number)
        for trait in traits & _SORTING:
            self.having[trait].add(number)
        if Trait.SAME_SOURCES in traits:
            needed = 0
        addressing = registers[len(roles) :]
        for register in addressing:
            needed |= self._doubts.get(register, 0)
        kind |= _kind(flow, traits)
        is_stack, pointer = Trait.STACK in traits, self.isa.convention.stack_pointer
        if pointer in registers and (registers[: len(reads)] + addressing).count(pointer) > is_stack:
            kind |= rows.NEEDS_STACK_OFFSET
        is_undone = kind & (rows.ENDS_RUN | rows.IS_UNFOLLOWED_CALL)  # by code outside the region
        stack = (linear[0].base, 0 if is_undone else linear[0].constant) if is_stack else (rows.NO_STACK, 0)
        alike = *map(self._files.get, registers, registers), *map(registers.index, registers)
        key = form, extensions, traits, opcode_offset, len(reads), roles, accesses, setting, alike
        pattern = self._patterns.setdefault(key, len(self._patterns))
        self._shapes.frombytes(
            _shape_row(pattern, len(self._registers), len(reads), len(writes), kind, *stack, needed, written)
        )
        self._registers.extend(registers)
        self.registers.append(registers)
        self.patterns.append(pattern)
        return number

    def _learn_uses(self, reads: tuple[Use, ...], writes: tuple[Use, ...]) -> _Uses:
        needed = written = kind = 0
        for register, role, _ in reads:
            needed |= 0 if role == MERGE_ROLE else self._doubts.get(register, 0)
        for register, role, is_high_byte in writes:
            written |= self._doubts.get(register, 0)
            kind |= is_high_byte * rows.LEAVES_LOOP_BUFFER
            if register == self.isa.convention.stack_pointer and role != WRITEBACK_ROLE:
                kind |= rows.SETS_STACK
        registers, roles, _ = zip(*reads, *writes, strict=True) if reads or writes else ((), (), ())
        self._uses[reads, writes] = uses = _Uses(registers, roles, needed, written, kind)
        return uses


_idle: dict[str, list[Columns]] = defaultdict(list)


@contextlib.contextmanager
def columns_for(isa: InstructionSet) -> Iterator[Columns]:
    """After an exception they are not used again."""
    try:
        columns = _idle[isa.name].pop()
    except IndexError:
        columns = Columns(isa)
    yield columns
    if columns.job.size > _KEPT_WORDS:
        columns.renew_job()
    if len(columns.registers) < _KEPT_SHAPES:
        _idle[isa.name].append(columns)


@functools.cache
def _kind(flow: Flow, traits: frozenset[Trait]) -> int:
    kind = sum(_KINDS.get(trait, 0) for trait in traits) | (flow is not Flow.NEXT) * rows.IS_BRANCH
    is_unfollowed = Instruction(b"", b"", "", "", (), (), (), traits, flow).is_unfollowed_call
    return kind | (flow in (Flow.CALL, Flow.RETURN)) * rows.IS_CALL_OR_RETURN | is_unfollowed * rows.IS_UNFOLLOWED_CALL


# The decoders hand out one object for each distinct instruction. It is kept here, so that its `id` is not used again.
_operands = BoundedCache[int, tuple[bytes, bytes, bytes, Instruction]](1 << 16)


def _operand_rows(instruction: Instruction) -> tuple[bytes, bytes, bytes, Instruction]:
    memory, linear = instruction.memory, instruction.linear
    accesses = sums = b""
    for access in loads_first(memory):
        whole = 0, access.size  # what the instruction writes in one go
        if len(memory) > 1 and all(other.writes for other in memory):
            whole = memory[0].displacement - access.displacement, len(memory) * access.size
        accesses += _access_row(*access[:6], wrapped(access.displacement), access.value, *whole)
    for target, base, index, scale, constant in linear:
        sums += _sum_row(target, base, index, wrapped(scale), wrapped(constant))
    counts = _operands_row(len(memory), len(linear), hash(instruction.code))
    return _operands.keep(id(instruction), (counts, accesses, sums, instruction))


def loads_first(accesses: Sequence[Access]) -> Sequence[Access]:
    return sorted(accesses, key=attrgetter("writes")) if len(accesses) > 1 else accesses
