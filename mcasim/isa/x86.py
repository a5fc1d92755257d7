"""Decodes x86-64 with iced-x86."""

import functools
from collections.abc import Collection
from typing import NamedTuple

import iced_x86 as iced
from iced_x86 import FlowControl, MemorySizeExt, OpKind, Register, RegisterExt

from ..records import maker
from . import x86_forms
from .instruction import NO_REGISTER, PROGRAM_COUNTER, Access, DecodeError, Flow, Instruction, Linear, Trait
from .x86_forms import IMMEDIATES
from .x86_registers import NAMES, NUMBERS, READING, STACK_POINTER, WRITING, register_uses
from .x86_traits import VECTOR_MOVES, traits_of

__all__ = ["STACK_POINTER", "at_vector_length", "decode", "disassemble", "older_meaning", "register_name"]

_CACHE_ENTRIES = 1 << 16
_EXTENSIONS = x86_forms.enum_names(iced.CpuidFeature)
# What every x86-64 core has, and hints that a core without them runs as a nop.
_ALWAYS = (
    *("intel", "x64", "fpu", "cmov", "cx8", "cpuid", "tsc", "syscall", "fxsr", "clfsh"),
    *("multibytenop", "pause", "cet_ibt", "cldemote", "mpx", "prefetch"),
)
_FLOWS = {
    FlowControl.CONDITIONAL_BRANCH: Flow.BRANCH,
    FlowControl.UNCONDITIONAL_BRANCH: Flow.JUMP,
    FlowControl.INDIRECT_BRANCH: Flow.INDIRECT,
    FlowControl.CALL: Flow.CALL,
    FlowControl.INDIRECT_CALL: Flow.CALL,
    FlowControl.RETURN: Flow.RETURN,
    FlowControl.INTERRUPT: Flow.TRAP,
    FlowControl.EXCEPTION: Flow.TRAP,
}
_PREFIXES = bytes([0x26, 0x2E, 0x36, 0x3E, 0x64, 0x65, 0x66, 0x67, 0xF0, 0xF2, 0xF3, *range(0x40, 0x50)])
_ESCAPE_LENGTHS = {b"\xc5": 2, b"\xc4": 3, b"\x62": 4, b"\x0f": 1, b"\x0f\x38": 2, b"\x0f\x3a": 2}
_SEGMENT_BASES = {Register.FS: 1 << 44, Register.GS: 2 << 44}  # far from any other address
_MOVES = {"mov", "movq", "movd", "movss", "movsd", "push", "pop", *VECTOR_MOVES}
_STEPS = {"inc": 1, "dec": -1}
_SIGNS = {"add": 1, "sub": -1, "mov": 1}
_OLDER = {"tzcnt": "bsf", "lzcnt": "bsr"}
_COUNTED = frozenset(
    getattr(iced.Mnemonic, name)
    for name in ("SHL", "SAL", "SHR", "SAR", "ROL", "ROR", "RCL", "RCR", "SHLD", "SHRD", "RET", "RETF")
)
_new_instruction, _new_access = maker(Instruction), maker(Access)

_info_factory = iced.InstructionInfoFactory()
_by_code: dict[bytes, Instruction] = {}


class _Shape(NamedTuple):
    """An instruction without its constants, and where they go."""

    instruction: Instruction
    explicit_access: int  # position in `memory`, or -1
    constant_from: str  # what the constant of the first `linear` is: "address", "immediate" or "" (fixed)


_by_shape: dict[bytes, _Shape] = {}


def decode(code: bytes) -> list[Instruction]:
    decoder = iced.Decoder(64, code)
    instructions = []
    for decoded in decoder:
        start = decoded.ip
        own = code[start : decoded.next_ip]
        instruction = _by_code.get(own)
        if instruction is None or decoded.is_invalid:
            if decoded.is_invalid:
                raise DecodeError(code, start, decoder.last_error == iced.DecoderError.NO_MORE_BYTES)
            if len(_by_code) > _CACHE_ENTRIES:
                _by_code.clear()
                _by_shape.clear()
            instruction = _by_code[own] = _instruction(own, decoded, decoder.get_constant_offsets(decoded))
        instructions.append(instruction)
    return instructions


def at_vector_length(instruction: Instruction, vector_bytes: int) -> Instruction:
    return instruction


def disassemble(instruction: Instruction, address: int = 0) -> str:
    return str(_formatter().format(iced.Decoder(64, instruction.code, ip=address).decode()))


def register_name(register: int) -> str:
    return NAMES[register]


def older_meaning(instruction: Instruction, extensions: Collection[str]) -> Instruction | None:
    if instruction.mnemonic in ("rdsspd", "rdsspq"):
        (older,) = decode(b"\x90")
    elif instruction.mnemonic in _OLDER:
        (older,) = decode(instruction.code.replace(b"\xf3", b"", 1))
    else:
        return None
    return older._replace(code=instruction.code)


@functools.cache
def _formatter() -> iced.Formatter:
    formatter = iced.Formatter(iced.FormatterSyntax.INTEL)
    formatter.hex_prefix, formatter.hex_suffix, formatter.uppercase_hex = "0x", "", False
    formatter.space_after_operand_separator = formatter.rip_relative_addresses = True
    formatter.branch_leading_zeros = formatter.show_branch_size = False
    return formatter


@functools.cache
def _with(traits: frozenset[Trait], trait: Trait) -> frozenset[Trait]:
    return traits | {trait}


def _signed(value: int, bits: int = 64) -> int:
    return (value + (1 << bits - 1) & (1 << bits) - 1) - (1 << bits - 1)


def _instruction(code: bytes, decoded: iced.Instruction, offsets: iced.ConstantOffsets) -> Instruction:
    """Constants come last in an encoding, so all that precedes them is analysed once for all their values."""
    immediate_bytes = offsets.immediate_size
    constants = offsets.displacement_size + immediate_bytes
    # A shift's count decides whether it writes the flags, and a return's how far it steps the stack.
    is_plain = not offsets.has_immediate2 and decoded.mnemonic not in _COUNTED
    is_last = (offsets.displacement_offset or offsets.immediate_offset) + constants == len(code)
    key = code[: len(code) - constants] if is_plain and is_last else code
    shape = _by_shape.get(key)
    if shape is None:
        shape = _by_shape[key] = _shape(code, decoded, offsets)
    known, position, constant_from = shape
    memory, linear, traits, target = known.memory, known.linear, known.traits, None
    if position >= 0:
        access = memory[position]
        displacement = _displacement(decoded)
        memory = (*memory[:position], _new_access((*access[:6], displacement, access.value)), *memory[position + 1 :])
        if 0 <= displacement < 2048 and access.index == NO_REGISTER:
            traits, key = _with(traits, Trait.NEAR_ADDRESS), key + b"near"
    if constant_from:
        constant = _displacement(decoded)
        if constant_from == "immediate":
            bits = 8 * RegisterExt.size(decoded.op0_register)
            constant = _SIGNS[known.mnemonic] * _signed(decoded.immediate(1), bits)
        linear = (Linear(*linear[0][:4], constant),)
    is_step = linear and not memory and linear[0].base >= 0 and linear[0].index == NO_REGISTER
    if is_step and -1024 <= linear[0].constant < 1024:
        traits, key = _with(traits, Trait.SMALL_CONSTANT), key + b"small"
    if known.target is not None:
        target = _signed(decoded.near_branch_target - decoded.ip)
    return _new_instruction((code, key, *known[2:7], traits, known.flow, known.opcode_offset, memory, linear, target))


def _displacement(decoded: iced.Instruction) -> int:
    relative_to = decoded.ip if decoded.is_ip_rel_memory_operand else 0
    return _signed(decoded.memory_displacement - relative_to) + _SEGMENT_BASES.get(decoded.segment_prefix, 0)


def _shape(code: bytes, decoded: iced.Instruction, offsets: iced.ConstantOffsets) -> _Shape:
    info = _info_factory.info(decoded)
    mnemonic = x86_forms.mnemonic(decoded)
    kinds = [decoded.op_kind(position) for position in range(decoded.op_count)]
    registers = [decoded.op_register(position) for position, kind in enumerate(kinds) if kind == OpKind.REGISTER]
    reads, writes = register_uses(decoded, info)
    memory, explicit_access = _accesses(decoded, info, mnemonic, kinds, registers)
    linear, constant_from = _linear(decoded, mnemonic, kinds, registers)
    instruction = Instruction(
        code,
        code,
        x86_forms.form(decoded),
        mnemonic,
        _extensions(*decoded.cpuid_features()),
        reads,
        writes,
        traits_of(decoded, info, offsets, mnemonic, kinds, registers),
        _FLOWS.get(decoded.flow_control, Flow.NEXT),
        _opcode_offset(code),
        memory,
        linear,
        0 if OpKind.NEAR_BRANCH64 in kinds else None,
    )
    return _Shape(instruction, explicit_access, constant_from)


@functools.cache
def _extensions(*features: int) -> tuple[str, ...]:
    return tuple(_EXTENSIONS[feature] for feature in features if not _EXTENSIONS[feature].startswith(_ALWAYS))


def _opcode_offset(code: bytes) -> int:
    rest = code.lstrip(_PREFIXES)
    escape = _ESCAPE_LENGTHS.get(rest[:2]) or _ESCAPE_LENGTHS.get(rest[:1], 0)
    return len(code) - len(rest) + escape


def _accesses(
    decoded: iced.Instruction, info: iced.InstructionInfo, mnemonic: str, kinds: list[int], registers: list[int]
) -> tuple[tuple[Access, ...], int]:
    is_move = mnemonic.removeprefix("v") in _MOVES and len(registers) == 1 and not decoded.has_op_mask
    value = NUMBERS[registers[0]] if is_move else NO_REGISTER
    accesses = [
        Access(
            used.access in READING,
            used.access in WRITING,
            MemorySizeExt.size(used.memory_size),
            NUMBERS[used.base],
            NUMBERS[used.index],
            used.scale,
            _signed(used.displacement),
            value,
        )
        for used in info.used_memory()
    ]
    if OpKind.MEMORY not in kinds or mnemonic in ("lea", "nop") or mnemonic.startswith("bnd"):
        return tuple(accesses), -1
    if not accesses:  # a prefetch or a flush goes through a load port but yields nothing
        index = NUMBERS[decoded.memory_index]
        accesses.append(Access(True, False, 0, NUMBERS[decoded.memory_base], index, decoded.memory_index_scale, 0))
    explicit = len(accesses) - 1 if mnemonic == "pop" and accesses[0].reads else 0
    if decoded.is_ip_rel_memory_operand:
        accesses[explicit] = accesses[explicit]._replace(base=PROGRAM_COUNTER)
    return tuple(accesses), explicit


def _linear(
    decoded: iced.Instruction, mnemonic: str, kinds: list[int], registers: list[int]
) -> tuple[tuple[Linear, ...], str]:
    if step := decoded.stack_pointer_increment:
        return (Linear(STACK_POINTER, STACK_POINTER, NO_REGISTER, 1, step),), ""
    if not registers or kinds[0] != OpKind.REGISTER or not all(map(_is_whole_general, registers)):
        return (), ""
    target, source = NUMBERS[registers[0]], NUMBERS[registers[-1]]
    if mnemonic == "lea":
        base, index = NUMBERS[decoded.memory_base], NUMBERS[decoded.memory_index]
        return (Linear(target, base, index, decoded.memory_index_scale, 0),), "address"
    if mnemonic in _STEPS:
        return (Linear(target, target, NO_REGISTER, 1, _STEPS[mnemonic]),), ""
    if mnemonic in _SIGNS and kinds[-1] in IMMEDIATES:
        return (Linear(target, NO_REGISTER if mnemonic == "mov" else target, NO_REGISTER, 1, 0),), "immediate"
    if len(registers) != 2:
        return (), ""
    if mnemonic in ("mov", "movsxd"):
        return (Linear(target, source, NO_REGISTER, 1, 0),), ""
    if mnemonic in ("xor", "sub") and target == source:
        return (Linear(target, NO_REGISTER, NO_REGISTER, 1, 0),), ""
    if mnemonic in ("add", "sub"):
        return (Linear(target, target, source, _SIGNS[mnemonic], 0),), ""
    return (), ""


def _is_whole_general(register: int) -> bool:
    return bool(RegisterExt.is_gpr32(register) or RegisterExt.is_gpr64(register))
