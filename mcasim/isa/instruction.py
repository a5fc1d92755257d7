"""What the rest of mcasim knows about an instruction, whatever its instruction set."""

from enum import StrEnum
from typing import NamedTuple

from ..base.errors import InputError

# Registers are numbers. All names of one register (eax and rax, s0 and v0) share a number.
GENERAL = range(32)
VECTOR = range(32, 64)
MASK = range(64, 80)  # masks and predicates
CARRY = 80
FLAGS = 81  # all other flags; on AArch64, all four
OTHER = range(82, 128)
STACKED = OTHER[8:16]  # x87's, counted from the top of their stack
NO_REGISTER = -1
PROGRAM_COUNTER = -2
IN_MEMORY = -3  # in a `Linear`: the value that the instruction loads, or the one that it stores

LEAST_VECTOR_BYTES = 16  # the length at which `decode` takes scalable vectors

# Roles that are no operand position and no implicit register's name.
FLAGS_ROLE = "flags"
MERGE_ROLE = "merge"  # read only because part of it is kept
FALSE_ROLE = "false"  # a destination that a core waits for although its value is not used
WRITEBACK_ROLE = "writeback"  # the stepped address register, and any register that it is stepped by
LOAD_ROLE = "load"
STORE_ROLE = "store"
TABLE_ROLE = "table"  # a group of vector registers in which any element may be looked up


class Flow(StrEnum):
    NEXT = "next"
    BRANCH = "branch"  # conditional
    JUMP = "jump"
    INDIRECT = "indirect"
    CALL = "call"
    RETURN = "return"
    TRAP = "trap"


class Trait(StrEnum):
    SAME_SOURCES = "same sources"  # its two source registers are one
    COPY = "copy"  # a move of a whole register to another
    ZERO = "zero"  # a move of the constant zero
    VECTOR = "vector"  # has a vector or floating-point register operand
    WIDE_VECTOR = "wide vector"  # has a 512-bit register operand
    IMMEDIATE = "immediate"
    DISPLACEMENT = "displacement"
    WIDE_CONSTANTS = "wide constants"  # too many constant bits for one slot of a uop cache
    SMALL_CONSTANT = "small constant"  # adds less than 1024 to a register, or sets it to that
    NEAR_ADDRESS = "near address"  # a base register plus 0 to 2047
    LENGTH_PREFIX = "length prefix"  # a prefix changes the length of the rest
    STACK = "stack"  # steps the stack pointer implicitly
    POP_RSP_OPCODE = "pop rsp opcode"  # `pop r12` differs from `pop rsp` only in its prefix
    REGISTER_STACK = "register stack"  # names registers by their place on a stack
    PUSHES = "pushes"  # onto that stack
    POPS = "pops"
    POPS_TWICE = "pops twice"
    HIGH_BYTE = "high byte"
    TWO_OPERAND = "two operand"  # legacy encoding whose first operand is also a source
    STRIDED = "strided"  # its elements lie a register's value apart, though its access is described as dense
    PREFETCH = "prefetch"
    PRIVILEGED = "privileged"
    PADDING = "padding"  # what fills the gaps between functions
    SYSTEM_CALL = "system call"
    # These come from its place in a region, and never from a decoder.
    FOLLOWED = "followed"  # a call whose callee's instructions come next
    TAIL_CALL = "tail call"  # a jump to a function that is not followed, which returns in place of the jump's own
    ENDS_RUN = "ends run"  # no register takes a value past it, into the next execution of the region


class Use(NamedTuple):
    register: int
    role: str  # the operand's position from "0", an implicit register's name, or one of the roles above
    high_byte: bool = False


class Access(NamedTuple):
    reads: bool
    writes: bool
    size: int  # bytes; 0 if unknown
    base: int
    index: int  # type: ignore[assignment]  # hides tuple.index
    scale: int
    displacement: int  # from the instruction's own address, if the base is the program counter
    value: int = NO_REGISTER  # the register that is loaded or stored unchanged

    def displaced(self, displacement: int) -> "Access":
        """`_replace` takes five times as long, and this runs for most decoded instructions."""
        reads, writes, size, base, index, scale, _, value = self
        return tuple.__new__(Access, (reads, writes, size, base, index, scale, displacement, value))


class Linear(NamedTuple):
    """target = base + index * scale + constant, which lets addresses be followed from one access to the next."""

    target: int
    base: int
    index: int  # type: ignore[assignment]  # hides tuple.index
    scale: int
    constant: int


class VectorSetting(NamedTuple):
    """What earlier code has set for a vector instruction, as RISC-V's `vsetvli` does."""

    element_bytes: int
    group_eighths: int  # of a register, in each operand
    length: int = 0  # the most elements that it works on; 0: all that fit
    keeps_tail: bool = False  # the elements past that length keep their old values
    keeps_masked: bool = False
    is_guess: bool = False  # the code does not show it


class Instruction(NamedTuple):
    code: bytes
    shape: bytes  # equal for instructions that differ only in the constants in `memory`, `linear` and `target`
    form: str  # the key into timing tables, such as "add r64, m64"
    mnemonic: str
    extensions: tuple[str, ...]
    reads: tuple[Use, ...]  # without the registers of addresses
    writes: tuple[Use, ...]
    traits: frozenset[Trait]
    flow: Flow = Flow.NEXT
    opcode_offset: int = 0
    memory: tuple[Access, ...] = ()
    linear: tuple[Linear, ...] = ()
    target: int | None = None  # of a direct branch, from the instruction's own address
    setting: VectorSetting | None = None

    @property
    def address_registers(self) -> list[int]:
        return [register for access in self.memory for register in (access.base, access.index) if register >= 0]

    @property
    def is_unfollowed_call(self) -> bool:
        if self.flow is Flow.CALL:
            return Trait.SYSTEM_CALL not in self.traits and Trait.FOLLOWED not in self.traits
        return Trait.TAIL_CALL in self.traits

    def reads_only_as(self, register: int, role: str) -> bool:
        others = (use.register for use in self.reads if use.role != role)
        return register not in (*others, *self.address_registers)

    def with_trait(self, trait: Trait) -> "Instruction":
        return self._replace(traits=self.traits | {trait})

    def with_figures_of(self, mnemonic: str) -> "Instruction":
        """The same bytes and operands, timed as another operation."""
        form = self.form.replace(self.mnemonic, mnemonic, 1)
        return self._replace(shape=self.shape + f" as {mnemonic}".encode(), form=form, mnemonic=mnemonic)


class VectorState(NamedTuple):
    """What held while a traced block's scalable vector instructions ran."""

    register_bytes: int
    vtype: int = 0  # these two are RISC-V's
    vl: int = 0


class DecodeError(InputError):
    def __init__(self, code: bytes, offset: int, cut_off: bool) -> None:
        shown = code[offset : offset + 8].hex(" ")
        problem = "end in the middle of an instruction" if cut_off else "are no valid instruction"
        super().__init__(f"the bytes at offset {offset} ({shown}) {problem}")
        self.offset, self.is_cut_off = offset, cut_off
