"""What each instruction does, in plain words. Descriptions are written by family and filled in from the suffixes."""

from .. import X86_64
from ..instruction import Instruction
from . import aarch64, x86


def describe(isa: str, instruction: Instruction) -> str | None:
    """A sentence or two, or None for an instruction of no known family."""
    return x86.describe(instruction) if isa == X86_64 else aarch64.describe(instruction)
