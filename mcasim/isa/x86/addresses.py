"""The address arithmetic that an x86 instruction does."""

from collections.abc import Callable

import iced_x86 as iced
from iced_x86 import MemorySizeExt, OpKind, Register, RegisterExt

from ..instruction import IN_MEMORY, NO_REGISTER, Linear
from .forms import IMMEDIATES
from .registers import NUMBERS, STACK_POINTER

# Steps are worked out once for all instructions that differ only in constants. This puts one's own constant in.
Fill = Callable[[Linear, iced.Instruction], Linear]

_SEGMENT_BASES = {Register.FS: 1 << 44, Register.GS: 2 << 44}  # far from any other address
_RAX = NUMBERS[Register.RAX]
_STRING_POINTERS = {OpKind.MEMORY_SEG_RSI: NUMBERS[Register.RSI], OpKind.MEMORY_ESRDI: NUMBERS[Register.RDI]}
_STEPS = {"inc": 1, "dec": -1}
_SIGNS = {"add": 1, "sub": -1}


def signed(value: int, bits: int = 64) -> int:
    half = 1 << (bits - 1)
    return (value + half) % (2 * half) - half


def displacement(decoded: iced.Instruction) -> int:
    offset: int = decoded.memory_displacement - (decoded.ip if decoded.is_ip_rel_memory_operand else 0)
    return (offset if offset < 1 << 63 else offset - (1 << 64)) + _SEGMENT_BASES.get(decoded.segment_prefix, 0)


def linear_steps(
    decoded: iced.Instruction, mnemonic: str, kinds: list[int], registers: list[int]
) -> tuple[tuple[Linear, ...], Fill | None]:
    if moved := decoded.stack_pointer_increment:
        return (Linear(STACK_POINTER, STACK_POINTER, NO_REGISTER, 1, moved),), None
    if mnemonic == "leave":
        return (Linear(STACK_POINTER, NUMBERS[Register.RBP], NO_REGISTER, 1, 8),), None
    if mnemonic == "cdqe":
        return (Linear(_RAX, NO_REGISTER, _RAX, 1, 0),), None
    if decoded.is_string_instruction and not (decoded.has_rep_prefix or decoded.has_repne_prefix):
        size = MemorySizeExt.size(decoded.memory_size)  # upwards, as every calling convention has the direction flag
        pointers = (_STRING_POINTERS[kind] for kind in kinds if kind in _STRING_POINTERS)
        return tuple(Linear(each, each, NO_REGISTER, 1, size) for each in pointers), None
    if not kinds or not all(RegisterExt.is_gpr32(each) or RegisterExt.is_gpr64(each) for each in registers):
        return (), None
    operands = [
        IN_MEMORY if kind == OpKind.MEMORY else NUMBERS[decoded.op_register(position)]
        for position, kind in enumerate(kinds)
        if kind in (OpKind.MEMORY, OpKind.REGISTER)
    ]
    if not operands:
        return (), None
    if mnemonic == "lea":
        base, index = NUMBERS[decoded.memory_base], NUMBERS[decoded.memory_index]
        return (Linear(operands[0], base, index, decoded.memory_index_scale, 0),), _with_displacement
    if kinds[-1] in IMMEDIATES:
        return _with_constant(mnemonic, operands[0], operands[-1])
    step = _without_constant(mnemonic, operands)
    return (step,) if step else (), None


def _with_constant(mnemonic: str, target: int, source: int) -> tuple[tuple[Linear, ...], Fill | None]:
    if mnemonic in _SIGNS:
        return (Linear(target, target, NO_REGISTER, 1, 0),), _adding if mnemonic == "add" else _subtracting
    if mnemonic == "mov" and target != IN_MEMORY:
        return (Linear(target, NO_REGISTER, NO_REGISTER, 1, 0),), _adding
    if mnemonic in ("shl", "imul"):
        return (Linear(target, NO_REGISTER, source, 1, 0),), _shifting if mnemonic == "shl" else _multiplying
    return (), None


def _without_constant(mnemonic: str, operands: list[int]) -> Linear | None:
    target, source = operands[0], operands[-1]
    if mnemonic in _STEPS:
        return Linear(target, target, NO_REGISTER, 1, _STEPS[mnemonic])
    if len(operands) != 2:
        return None
    if mnemonic == "movsxd" or (mnemonic == "mov" and IN_MEMORY not in operands):  # `Access.value` has the others
        return Linear(target, source, NO_REGISTER, 1, 0)
    if mnemonic in ("xor", "sub") and target == source:
        return Linear(target, NO_REGISTER, NO_REGISTER, 1, 0)
    return Linear(target, target, source, _SIGNS[mnemonic], 0) if mnemonic in _SIGNS else None


def _immediate(decoded: iced.Instruction) -> int:
    is_register = decoded.op0_kind == OpKind.REGISTER
    size = RegisterExt.size(decoded.op0_register) if is_register else MemorySizeExt.size(decoded.memory_size)
    return signed(decoded.immediate(decoded.op_count - 1), 8 * size)


def _with_displacement(step: Linear, decoded: iced.Instruction) -> Linear:
    return Linear(step.target, step.base, step.index, step.scale, displacement(decoded))


def _adding(step: Linear, decoded: iced.Instruction) -> Linear:
    return Linear(step.target, step.base, step.index, step.scale, _immediate(decoded))


def _subtracting(step: Linear, decoded: iced.Instruction) -> Linear:
    return Linear(step.target, step.base, step.index, step.scale, -_immediate(decoded))


def _shifting(step: Linear, decoded: iced.Instruction) -> Linear:
    return step._replace(scale=1 << (_immediate(decoded) % 64))


def _multiplying(step: Linear, decoded: iced.Instruction) -> Linear:
    return step._replace(scale=_immediate(decoded))
