"""One encoded instruction for every x86-64 form, which shows what each form reads and writes."""

import functools
import itertools
import re
from collections.abc import Iterator

import iced_x86 as iced
from iced_x86 import OpKind, Register

from ..instruction import DecodeError, Instruction, Trait
from .decoder import decode
from .forms import enum_names

_KINDS = enum_names(iced.OpCodeOperandKind)
_FIRST = {
    "r8": Register.AL,
    "r16": Register.AX,
    "r32": Register.EAX,
    "r64": Register.RAX,
    "seg": Register.ES,
    "xmm": Register.XMM0,
    "ymm": Register.YMM0,
    "zmm": Register.ZMM0,
    "mm": Register.MM0,
    "k": Register.K0,
    "sti": Register.ST0,
    "tmm": Register.TMM0,
    "kp1": Register.K0,
}
_IMMEDIATES = {
    "imm8": OpKind.IMMEDIATE8,
    "imm8_const_1": OpKind.IMMEDIATE8,
    "imm16": OpKind.IMMEDIATE16,
    "imm32": OpKind.IMMEDIATE32,
    "imm64": OpKind.IMMEDIATE64,
    "imm32sex64": OpKind.IMMEDIATE32TO64,
    "imm8sex16": OpKind.IMMEDIATE8TO16,
    "imm8sex32": OpKind.IMMEDIATE8TO32,
    "imm8sex64": OpKind.IMMEDIATE8TO64,
}
_STRINGS = {"seg_rsi": OpKind.MEMORY_SEG_RSI, "es_rdi": OpKind.MEMORY_ESRDI, "seg_rdi": OpKind.MEMORY_SEG_RDI}
_NUMBERS = (3, 1, 2, 0, 3)  # by operand
_ADDRESSES = [
    (base, index, scale, size) for base in (0, 1) for index, scale in ((0, 1), (1, 1), (1, 4)) for size in (0, 1)
]


@functools.cache
def samples() -> dict[str, Instruction]:
    """By form. Where several encodings share a form, the oldest that does not stall a predecoder."""
    found: dict[str, Instruction] = {}
    for _, instruction in _encodings():
        if instruction.form not in found or Trait.LENGTH_PREFIX in found[instruction.form].traits:
            found[instruction.form] = instruction
    return found


@functools.cache
def flexible_samples() -> dict[str, Instruction]:
    """By form: the encoding that leaves the choice of most registers open, and of those the shortest."""
    found: dict[str, tuple[tuple[int, int], Instruction]] = {}
    for info, instruction in _encodings():
        rank = (-len(open_operands(info)), len(instruction.code))
        if instruction.form not in found or rank < found[instruction.form][0]:
            found[instruction.form] = rank, instruction
    return {form: instruction for form, (_, instruction) in found.items()}


def open_operands(info: iced.OpCodeInfo) -> dict[int, int]:
    """By position, the operands that can be any register of a kind: the first of that kind."""
    prefixes = (_KINDS[kind].split("_")[0] for kind in info.op_kinds())
    return {position: _FIRST[prefix] for position, prefix in enumerate(prefixes) if prefix in _FIRST}


def _encodings() -> Iterator[tuple[iced.OpCodeInfo, Instruction]]:
    codes = (iced.OpCodeInfo(code) for code in enum_names(iced.Code))
    for info in sorted(codes, key=lambda info: (info.encoding, info.code)):
        if info.is_instruction and info.mode64 and info.cpl3 and not info.decoder_option and not info.fwait:
            for built in _variants(info):
                encoder = iced.Encoder(64)
                try:
                    encoder.encode(built, 0)
                    (instruction,) = decode(bytes(encoder.take_buffer()))
                except (ValueError, DecodeError):
                    continue
                yield info, instruction


def _variants(info: iced.OpCodeInfo) -> Iterator[iced.Instruction]:
    kinds = [_KINDS[kind] for kind in info.op_kinds()]
    for choices in itertools.product(*map(_choices, kinds)):
        built = iced.Instruction()
        built.code = info.code
        for position, (kind, choice) in enumerate(zip(kinds, choices, strict=True)):
            _set_operand(built, position, kind, choice)
        has_memory = "memory" in choices
        options = {
            "op_mask": [Register.NONE, Register.K5] if info.can_use_op_mask_register else [],
            "zeroing_masking": [False, True] if info.can_use_zeroing_masking else [],
            "is_broadcast": [False, True] if info.can_broadcast and has_memory else [],
            "has_lock_prefix": [False, True] if info.can_use_lock_prefix and has_memory else [],
            "has_rep_prefix": [False, True] if info.can_use_rep_prefix else [],
        }
        options = {name: values for name, values in options.items() if values}
        for values in itertools.product(*options.values()):
            for name, value in zip(options, values, strict=True):
                setattr(built, name, value)
            yield from _addressed(built) if info.mnemonic == iced.Mnemonic.LEA else [built.copy()]


def _addressed(built: iced.Instruction) -> Iterator[iced.Instruction]:
    for base, index, scale, size in [*_ADDRESSES, (2, 0, 1, 1)]:
        built.memory_base = (Register.NONE, Register.RSI, Register.RIP)[base]
        built.memory_index, built.memory_index_scale = Register.RDI if index else Register.NONE, scale
        built.memory_displacement, built.memory_displ_size = 8 * size, size if base == 1 else 8
        yield built.copy()


def _choices(kind: str) -> list[str]:
    registers = ["register", "high"] if kind.startswith("r8") else ["register"]
    if "_or_mem" in kind:
        return [*registers, "memory"]
    return ["memory"] if kind.startswith(("mem", "sibmem", "seg_rbx")) else registers


def _set_operand(built: iced.Instruction, position: int, kind: str, choice: str) -> None:
    prefix = kind.split("_")[0]
    if choice == "memory":
        built.set_op_kind(position, OpKind.MEMORY)
        built.memory_base = Register.RSI
        if vector := re.fullmatch(r"mem_vsib\d+(\w)", kind):
            built.memory_index = _FIRST[f"{vector[1]}mm"] + 7
    elif kind in _IMMEDIATES:
        is_second = position > 0 and built.op_kind(position - 1) in _IMMEDIATES.values()
        built.set_op_kind(position, OpKind.IMMEDIATE8_2ND if is_second else _IMMEDIATES[kind])
        built.set_immediate_u64(position, 1 if kind == "imm8_const_1" else 3)
    elif kind in _STRINGS:
        built.set_op_kind(position, _STRINGS[kind])
    elif prefix.startswith(("br", "xbegin")):
        built.set_op_kind(position, OpKind.NEAR_BRANCH64)
    elif prefix in _FIRST:
        built.set_op_register(position, _FIRST[prefix] + _NUMBERS[position] + (4 if choice == "high" else 0))
    else:
        built.set_op_register(position, getattr(Register, kind.upper(), Register.NONE))
