"""Finds the plainer form that does the same work as another: without its mask, or on a register in place of memory."""

import re
from collections.abc import Container

from ..instruction import VECTOR, Instruction, Trait

_X87_ARITHMETIC = re.compile(r"f(add|mul|sub|div|u?com)r?p{0,2}")


def unmasked(form: str) -> str:
    return re.sub(r"\{kz?\}", "", form)


def is_x87(sample: Instruction) -> bool:
    return sample.mnemonic.startswith("f")


def uses_vector_pipes(sample: Instruction) -> bool:
    return (
        Trait.VECTOR in sample.traits or is_x87(sample) or sample.mnemonic.startswith(("k", "vfpclass", "cvt", "vcvt"))
    )


def vector_bits(sample: Instruction) -> int:
    """The widest vector that it works on; 0 if none."""
    if re.search(r"zmm|m512\b", sample.form) and uses_vector_pipes(sample):
        return 512
    if any(use.register in VECTOR for use in sample.reads + sample.writes):
        return 256 if re.search(r"ymm|m256\b", sample.form) else 128
    return 0


def x87_operation(mnemonic: str) -> str:
    """Popping the stack, or swapping the operands, changes no timing."""
    found = _X87_ARITHMETIC.fullmatch(mnemonic)
    return f"f{found[1]}".replace("fsub", "fadd").replace("fucom", "fcom") if found else mnemonic


def memory_position(form: str) -> int:
    """Which operand is the one in memory."""
    return re.split(r"\bm\d", form)[0].count(",")


def register_twin(form: str, known: Container[str]) -> str | None:
    """The same operation on a register of the same file. Moves have none, as their load or store is the operation."""
    memory = re.search(r"\bm(\d+)(bcst)?\b", form)
    if not memory or re.match(r"lock |xchg|[kv]?p?(mov|broadcast|insert|extract|maskmov)", form):
        return None
    if _X87_ARITHMETIC.fullmatch(form.split()[0]):
        registers = ["st, st"]
    elif vectors := re.findall(r"\b[xyz]?mm\b", form):
        registers = [*reversed(vectors), "xmm", "ymm", "zmm"]
    else:
        registers = [f"r{memory[1]}"]
    return next((twin for register in registers if (twin := form.replace(memory[0], register)) in known), None)
