"""How much data an instruction works on: one element or a whole vector, in bytes and in floating-point operations."""

import functools
import re
from typing import Literal

from . import X86_64
from .instruction import VECTOR, Instruction, Trait

SimdClass = Literal["packed", "scalar", "other"]

_X86_VECTOR_BYTES = {"zmm": 64, "ymm": 32, "xmm": 16, "mm": 8}
_ELEMENT_BYTES = {"b": 1, "h": 2, "s": 4, "d": 8, "q": 16}
_X86_SCALAR = re.compile(
    r"(?!v?p|vbroadcast)\w+s[sdh]|v?cvtt?s[sdh]2\w+|v?cvtu?si2\w+|v?mov[dqw]|v?p(ins|ext)r[bwdq]|v?(insert|extract)ps"
)
_X86_ARITHMETIC = re.compile(
    r"v?(?P<name>h?add|h?sub|addsub|mul|div|sqrt|min|max|rcp\d*|rsqrt\d*|dp|fn?m(add|sub)+\d*)(?P<shape>[ps])(?P<type>[sdh])"
)
_X87_ARITHMETIC = re.compile(r"fi?(add|subr?|mul|divr?)p?|fsqrt")
_X86_SCATTERED = re.compile(r"vp?(gather|scatter)(?P<index>[dq])p?(?P<type>[sdq])")
# Operations for each element of the destination.
_AARCH64_OPERATIONS = {
    r"f(add|sub|n?mul|div|sqrt|abd|(min|max)(nm)?|cadd|mulx|recpe|rsqrte)[rp]?": 1,
    r"fn?m(add|sub|la|ls|ad|sb)|fml[as]l[2bt]?|bfmlal[bt]|fcmla|frecps|frsqrts": 2,
    r"bfdot|fmmla": 4,
    r"bfmmla": 8,
}
_AARCH64_REDUCTIONS = re.compile(r"f(add|min|max)(nm)?v|fadda")
_AARCH64_VECTOR = re.compile(r"\b\d?(?:v\.(\d+)([bhsdq])|z\b(?:\.([bhsdq]))?)(?!_lane)")
_LOGIC = re.compile(r"v?p?(andn?|x?or|blendv)(p[sd]|[dq])?|and|orr|eor|bic|bi[ft]|bsl|movi|mvni")


def simd_class(isa: str, instruction: Instruction) -> SimdClass:
    """Packed: several elements at once. Scalar: one number in a vector or floating-point register."""
    if Trait.VECTOR not in instruction.traits:
        return "other"
    if isa == X86_64:
        is_packed = "mm" in instruction.form.partition(" ")[2] and not _X86_SCALAR.fullmatch(instruction.mnemonic)
    else:
        operands = instruction.form.partition(" ")[2]
        is_packed = bool(_AARCH64_VECTOR.search(operands)) or operands.startswith("q")
    return "packed" if is_packed else "scalar"


def is_neutral(instruction: Instruction) -> bool:
    """Whether scalar code uses this packed instruction too, to copy, clear, negate or select a number."""
    return Trait.COPY in instruction.traits or bool(_LOGIC.fullmatch(instruction.mnemonic))


def moved_bytes(isa: str, instruction: Instruction, vector_bytes: int) -> tuple[int, int]:
    """Loaded and stored. Masked lanes count as active; `vector_bytes` is the length of scalable vectors."""
    if not instruction.memory:
        return 0, 0
    if isa == X86_64:
        sizes = [access.size * _x86_scattered_lanes(instruction) for access in instruction.memory]
    else:
        sizes = _aarch64_sizes(instruction, vector_bytes)
    moved = list(zip(instruction.memory, sizes, strict=True))
    return sum(size for access, size in moved if access.reads), sum(size for access, size in moved if access.writes)


def floating_point_operations(isa: str, instruction: Instruction, vector_bytes: int) -> int:
    """One for each add, multiply, divide, root, minimum or maximum of one element; two for a fused multiply-add."""
    if isa == X86_64:
        return _x86_operations(instruction.mnemonic, instruction.form)
    return _aarch64_operations(instruction.mnemonic, instruction.form, vector_bytes)


def _x86_bytes(operands: str) -> int:
    return next((size for name, size in _X86_VECTOR_BYTES.items() if name in operands), 0)


def _x86_scattered_lanes(instruction: Instruction) -> int:
    found = _X86_SCATTERED.fullmatch(instruction.mnemonic)
    if not found:
        return 1
    return _x86_bytes(instruction.form) // max(instruction.memory[0].size, 4 if found["index"] == "d" else 8)


@functools.cache
def _x86_operations(mnemonic: str, form: str) -> int:
    found = _X86_ARITHMETIC.fullmatch(mnemonic)
    if not found:
        return int(bool(_X87_ARITHMETIC.fullmatch(mnemonic)))
    lanes = _x86_bytes(form) // _ELEMENT_BYTES[found["type"]] if found["shape"] == "p" else 1
    return lanes * (2 if found["name"].startswith(("f", "dp")) else 1)


def _aarch64_lanes(form: str, vector_bytes: int) -> int:
    """Of the first vector operand."""
    found = _AARCH64_VECTOR.search(form)
    if not found:
        return 1
    return int(found[1]) if found[1] else vector_bytes // _ELEMENT_BYTES[found[3] or "b"]


@functools.cache
def _aarch64_operations(mnemonic: str, form: str, vector_bytes: int) -> int:
    lanes = _aarch64_lanes(form, vector_bytes)
    if _AARCH64_REDUCTIONS.fullmatch(mnemonic):
        return lanes - (mnemonic != "fadda")
    if re.match(r"\w+p [hsd],", form):  # a pair in, one number out
        lanes = 1
    return lanes * next((count for names, count in _AARCH64_OPERATIONS.items() if re.fullmatch(names, mnemonic)), 0)


def _aarch64_sizes(instruction: Instruction, vector_bytes: int) -> list[int]:
    from .aarch64 import at_vector_length

    if any(register in VECTOR for register in instruction.address_registers):  # a gather or a scatter
        element = (_ELEMENT_BYTES | {"w": 4}).get(instruction.mnemonic[-1], 0) * (
            Trait.PREFETCH not in instruction.traits
        )
        return [element * _aarch64_lanes(instruction.form, vector_bytes)] * len(instruction.memory)
    return [access.size for access in at_vector_length(instruction, vector_bytes).memory]
