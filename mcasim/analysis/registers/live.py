"""Which registers hold a value that the region will still read."""

from collections.abc import Sequence

from ...isa.descriptor import InstructionSet, RegisterCounts
from ...isa.instruction import GENERAL, MASK, MERGE_ROLE, VECTOR, Instruction

_FILE_BITS = tuple(sum(1 << register for register in file) for file in (GENERAL, VECTOR, MASK))


def available_registers(isa: InstructionSet, instructions: Sequence[Instruction]) -> RegisterCounts:
    """The registers that the compiler could use, as far as the code's extensions show."""
    return isa.operations.available_registers({name for instruction in instructions for name in instruction.extensions})


def live_counts(isa: InstructionSet, instructions: Sequence[Instruction]) -> list[RegisterCounts]:
    """The registers that each instruction needs: the more of those live before it and those live or written after."""
    counted = ~(1 << isa.convention.stack_pointer)
    uses = _uses(isa, instructions)
    files = (*_FILE_BITS, sum(1 << register for register in isa.float_registers))
    live = 0
    for read, written in reversed(uses):  # what the next iteration reads is live at the end of this one
        live = (live & ~written) | read
    counts = []
    for instruction, (read, written) in zip(reversed(instructions), reversed(uses), strict=True):
        after = live if instruction.is_unfollowed_call else live | written  # a call may have no result
        live = (live & ~written) | read
        general, vector, mask, floating = (
            max((side & file & counted).bit_count() for side in (live, after)) for file in files
        )
        counts.append(RegisterCounts(general, max(vector, floating), mask))  # the fuller of two files
    return counts[::-1]


def _uses(isa: InstructionSet, instructions: Sequence[Instruction]) -> list[tuple[int, int]]:
    """The registers that each instruction reads and writes, as bit masks."""
    uses = []
    written_before = 0
    results_of_call = sum(1 << register for register in isa.convention.results)
    for instruction in instructions:
        read = 0
        for use in () if isa.operations.ignores_sources(instruction) else instruction.reads:
            # `sete al` keeps the rest of rax, which is only worth keeping if this iteration put something there.
            if use.role != MERGE_ROLE or use.register not in GENERAL or (written_before >> use.register) & 1:
                read |= 1 << use.register
        for register in instruction.address_registers:
            read |= 1 << register
        written = results_of_call if instruction.is_unfollowed_call else 0
        for use in instruction.writes:
            written |= 1 << use.register
        written_before |= written
        uses.append((read, written))
    return uses
