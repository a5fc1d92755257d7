"""Decodes x86-64 with iced-x86."""

import functools
from collections.abc import Collection, Mapping
from typing import NamedTuple

import iced_x86 as iced
from iced_x86 import FlowControl, MemorySizeExt, OpKind

from ...base.records import BoundedCache, maker
from ..instruction import NO_REGISTER, PROGRAM_COUNTER, Access, DecodeError, Flow, Instruction, Trait
from . import forms
from .addresses import Fill, displacement, linear_steps, signed
from .registers import NAMES, NUMBERS, READING, WRITING, register_uses
from .traits import VECTOR_MOVES, traits_of

_CACHE_ENTRIES = 1 << 16
_EXTENSIONS = forms.enum_names(iced.CpuidFeature)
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
_MOVES = {"mov", "movq", "movd", "movss", "movsd", "push", "pop", *VECTOR_MOVES}
_OLDER = {"tzcnt": "bsf", "lzcnt": "bsr"}
_COUNTED = frozenset(
    getattr(iced.Mnemonic, name)
    for name in ("SHL", "SAL", "SHR", "SAR", "ROL", "ROR", "RCL", "RCR", "SHLD", "SHRD", "RET", "RETF")
)

_made = maker(Instruction)
_info_factory = iced.InstructionInfoFactory()
_by_code = BoundedCache[bytes, Instruction](_CACHE_ENTRIES)


class _Shape(NamedTuple):
    """An instruction without its constants, and where they go."""

    instruction: Instruction
    explicit_access: int  # position in `memory`, or -1
    fill: Fill | None  # for its one `linear` step


_by_shape = BoundedCache[bytes, _Shape](_CACHE_ENTRIES)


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
            instruction = _by_code.keep(own, _instruction(own, decoded, decoder.get_constant_offsets(decoded)))
        instructions.append(instruction)
    return instructions


def at_vector_length(instruction: Instruction, vector_bytes: int) -> Instruction:
    return instruction


def disassemble(instruction: Instruction, address: int = 0) -> str:
    return str(_formatter().format(iced.Decoder(64, instruction.code, ip=address).decode()))


def restyled(instruction: Instruction, text: str, *, intel: bool, hexadecimal: bool) -> str:
    return spell(instruction, intel=intel, hexadecimal=hexadecimal)


def register_name(register: int, writer: Instruction | None = None) -> str:
    destination = writer.form.partition(",")[0] if writer else ""
    return NAMES[register].replace("xmm", next((width for width in ("zmm", "ymm") if width in destination), "xmm"))


@functools.cache
def register_spellings() -> Mapping[str, int]:
    names = {forms.REGISTER_NAMES[register]: number for register, number in NUMBERS.items() if number >= 0}
    return names | {f"r{number}{suffix}": number for number in range(8, 16) for suffix in "bl"}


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


def _instruction(code: bytes, decoded: iced.Instruction, offsets: iced.ConstantOffsets) -> Instruction:
    """Constants come last in an encoding, so all that precedes them is analysed once for all their values."""
    constants = offsets.displacement_size + offsets.immediate_size
    # A shift's count decides whether it writes the flags, and a return's how far it steps the stack.
    is_plain = not offsets.has_immediate2 and decoded.mnemonic not in _COUNTED
    is_last = (offsets.displacement_offset or offsets.immediate_offset) + constants == len(code)
    key = code[: len(code) - constants] if is_plain and is_last else code
    shape = _by_shape.get(key)
    if shape is None:
        shape = _by_shape.keep(key, _shape(code, decoded, offsets))
    known, position, fill = shape
    _, _, form, name, extensions, reads, writes, traits, flow, opcode_offset, memory, linear, target, _ = known
    if position >= 0:
        offset = displacement(decoded)
        access = memory[position].displaced(offset)
        memory = (access,) if len(memory) == 1 else (*memory[:position], access, *memory[position + 1 :])
        if 0 <= offset < 2048 and access.index == NO_REGISTER:
            traits, key = _with(traits, Trait.NEAR_ADDRESS), key + b"near"
    if fill:
        linear = (fill(linear[0], decoded),)
    is_step = linear and not memory and linear[0].base >= NO_REGISTER and linear[0].index == NO_REGISTER
    if is_step and -1024 <= linear[0].constant < 1024:
        traits, key = _with(traits, Trait.SMALL_CONSTANT), key + b"small"
    if target is not None:
        target = signed(decoded.near_branch_target - decoded.ip)
    return _made(
        (code, key, form, name, extensions, reads, writes, traits, flow, opcode_offset, memory, linear, target, None)
    )


def _shape(code: bytes, decoded: iced.Instruction, offsets: iced.ConstantOffsets) -> _Shape:
    info = _info_factory.info(decoded)
    mnemonic = forms.mnemonic(decoded)
    kinds = [decoded.op_kind(position) for position in range(decoded.op_count)]
    registers = [decoded.op_register(position) for position, kind in enumerate(kinds) if kind == OpKind.REGISTER]
    reads, writes = register_uses(decoded, info)
    memory, explicit_access = _accesses(decoded, info, mnemonic, kinds, registers)
    linear, fill = linear_steps(decoded, mnemonic, kinds, registers)
    instruction = Instruction(
        code,
        code,
        forms.form(decoded),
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
    return _Shape(instruction, explicit_access, fill)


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
    if mnemonic == "leave":
        value = NUMBERS[iced.Register.RBP]
    accesses = [
        Access(
            used.access in READING,
            used.access in WRITING,
            MemorySizeExt.size(used.memory_size),
            NUMBERS[used.base],
            NUMBERS[used.index],
            used.scale,
            signed(used.displacement),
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


def spell(instruction: Instruction, *, intel: bool, hexadecimal: bool) -> str:
    return str(_user_formatter(intel, hexadecimal).format(iced.Decoder(64, instruction.code).decode()))


@functools.cache
def _user_formatter(intel: bool, hexadecimal: bool) -> iced.Formatter:
    formatter = iced.Formatter(iced.FormatterSyntax.INTEL if intel else iced.FormatterSyntax.GAS)
    formatter.number_base = 16 if hexadecimal else 10
    formatter.hex_prefix, formatter.hex_suffix, formatter.uppercase_hex = "0x", "", False
    formatter.small_hex_numbers_in_decimal = formatter.branch_leading_zeros = formatter.show_branch_size = False
    formatter.space_after_operand_separator = formatter.space_between_memory_add_operators = True
    formatter.rip_relative_addresses = formatter.signed_immediate_operands = True
    formatter.gas_show_mnemonic_size_suffix = True
    formatter.memory_size_options = iced.MemorySizeOptions.ALWAYS
    return formatter
