"""Which registers hold a value that the region will still read."""

from collections.abc import Sequence
from typing import NamedTuple

from ..isa import X86_64, instruction_set
from ..isa.instruction import GENERAL, MASK, MERGE_ROLE, VECTOR, Flow, Instruction, Trait

_FILE_BITS = tuple(sum(1 << register for register in file) for file in (GENERAL, VECTOR, MASK))
# With the same register twice, these give a constant.
_CONSTANT_IDIOMS = ("xor", "pxor", "kxor", "kxnor", "eor", "sbb", "pcmpeq", "pcmpgt", "psub", "pandn", "andn")
_RESULTS_OF_CALL = 1 << GENERAL[0] | 1 << VECTOR[0]


class Counts(NamedTuple):
    general: int  # without the stack pointer
    vector: int
    mask: int


def available_registers(isa: str, instructions: Sequence[Instruction]) -> Counts:
    """On x86-64, only code compiled for AVX-512 has the masks and the upper vector registers."""
    if isa != X86_64:
        return Counts(31, 32, 16)
    extensions = {name for instruction in instructions for name in instruction.extensions}
    return Counts(15, 32, 8) if any(name.startswith("avx512") for name in extensions) else Counts(15, 16, 0)


def live_counts(isa: str, instructions: Sequence[Instruction]) -> list[Counts]:
    """The registers that each instruction needs: the more of those live before it and those live or written after."""
    counted = ~(1 << instruction_set(isa).STACK_POINTER)
    uses = _uses(instructions)
    live = 0
    for read, written in reversed(uses):  # what the next iteration reads is live at the end of this one
        live = live & ~written | read
    counts = []
    for instruction, (read, written) in zip(reversed(instructions), reversed(uses), strict=True):
        after = live if instruction.flow == Flow.CALL else live | written  # a call may have no result
        live = live & ~written | read
        sizes = (max((side & file & counted).bit_count() for side in (live, after)) for file in _FILE_BITS)
        counts.append(Counts(*sizes))
    return counts[::-1]


def _uses(instructions: Sequence[Instruction]) -> list[tuple[int, int]]:
    """The registers that each instruction reads and writes, as bit masks."""
    uses = []
    written_before = 0
    for instruction in instructions:
        read = 0
        for use in () if ignores_sources(instruction) else instruction.reads:
            # `sete al` keeps the rest of rax, which is only worth keeping if this iteration put something there.
            if use.role != MERGE_ROLE or use.register not in GENERAL or written_before >> use.register & 1:
                read |= 1 << use.register
        for register in instruction.address_registers:
            read |= 1 << register
        written = _RESULTS_OF_CALL if instruction.flow == Flow.CALL else 0
        for use in instruction.writes:
            written |= 1 << use.register
        written_before |= written
        uses.append((read, written))
    return uses


def ignores_sources(instruction: Instruction) -> bool:
    if Trait.SAME_SOURCES not in instruction.traits:
        return False
    return instruction.mnemonic == "sub" or instruction.mnemonic.removeprefix("v").startswith(_CONSTANT_IDIOMS)
