"""Encodes the code around the loop, which gives every run the same start and then returns to the harness."""

import iced_x86 as iced
from iced_x86 import Code, MemoryOperand, Register
from iced_x86 import Instruction as Encoded

from ..isa.instruction import MASK, NO_REGISTER, VECTOR
from ..isa.x86.registers import X87
from . import addresses
from .body import Body
from .inputs import GENERAL, Inputs
from .refusals import host_has

_VECTOR_BYTES = 64
_VALUES = addresses.ENTRY - addresses.PAGE  # what the vector registers are loaded from
_MULTIPLIER = 6364136223846793005  # Knuth's
_X87_VALUES = 4  # half of its stack


def child_code(body: Body, inputs: Inputs) -> dict[int, bytes]:
    """By address."""
    setting = [*_set_cells(body, inputs), *_set_vectors(body, inputs), *_set_general(body, inputs)]
    leave = [Encoded.create(Code.CLD), _set(0, addresses.RESUME), Encoded.create_reg(Code.JMP_RM64, Register.RAX)]
    values = b"".join(inputs.registers[register].to_bytes(8, "little") * (_VECTOR_BYTES // 8) for register in VECTOR)
    code = {_VALUES: values}
    saving = []
    if inputs.memory.far_bytes:
        saving = [Encoded.create_mem_reg(Code.MOV_RM64_R64, _saved(each), Register.RAX + each) for each in GENERAL]
        restoring = [*_set_cells(body, inputs._replace(cells={})), *_set_vectors(body, inputs), *_restore_general(body)]
        code[addresses.GO_ON] = _encode([*restoring, *_enter(body)], addresses.GO_ON)
    for entry, loop in ((addresses.ENTRY, body), (addresses.SCOUT_ENTRY, body.scout)):
        if loop:
            code |= {entry: _encode([*setting, *_enter(loop)], entry), loop.origin: loop.code + _encode(saving + leave)}
    if body.steered_branches:
        code[addresses.DRAW] = _draw(body.steered_branches) + _encode(leave)
    return code


def _enter(body: Body) -> list[Encoded]:
    return [Encoded.create(Code.LFENCE), Encoded.create_branch(Code.JMP_REL32_64, body.region.statements[0].address)]


def _encode(instructions: list[Encoded], address: int = 0) -> bytes:
    encoder = iced.Encoder(64)
    for instruction in instructions:
        address += encoder.encode(instruction, address)
    return bytes(encoder.take_buffer())


def _at(address: int) -> MemoryOperand:
    return MemoryOperand(displ=address, displ_size=8)


def _saved(register: int) -> MemoryOperand:
    return _at(addresses.SAVED + 8 * register)


def _draw(branches: int) -> bytes:
    """Fills in each branch's outcomes for rdi trips, from the top bits of a linear congruential generator."""
    state = _at(addresses.DRAW_STATE)
    before = _encode([Encoded.create_reg_mem(Code.MOV_R64_RM64, Register.RAX, state), _set(1, _MULTIPLIER)])
    loop = []
    for table in range(addresses.OUTCOMES, addresses.CONSTANTS, addresses.OUTCOME_BYTES)[:branches]:
        outcome = MemoryOperand(index=Register.RDI, scale=2, displ=table, displ_size=8)
        loop += [
            Encoded.create_reg_reg(Code.IMUL_R64_RM64, Register.RAX, Register.RCX),
            Encoded.create_reg(Code.INC_RM64, Register.RAX),
            Encoded.create_reg_reg(Code.MOV_R64_RM64, Register.RDX, Register.RAX),
            Encoded.create_reg_i32(Code.SHR_RM64_IMM8, Register.RDX, 48),
            Encoded.create_mem_reg(Code.MOV_RM16_R16, outcome, Register.DX),
        ]
    loop += [Encoded.create_reg(Code.DEC_RM64, Register.RDI), Encoded.create_branch(Code.JNE_REL32_64, 0)]
    return before + _encode([*loop, Encoded.create_mem_reg(Code.MOV_RM64_R64, state, Register.RAX)])


def _set(register: int, value: int) -> Encoded:
    return Encoded.create_reg_u64(Code.MOV_R64_IMM64, Register.RAX + register, value)


def _set_cells(body: Body, inputs: Inputs) -> list[Encoded]:
    at_rax = MemoryOperand(Register.RAX)
    code = []
    for address, (size, value) in inputs.cells.items():
        store, source = (Code.MOV_RM64_R64, Register.RCX) if size == 8 else (Code.MOV_RM32_R32, Register.ECX)
        code += [_set(0, address), _set(1, value), Encoded.create_mem_reg(store, at_rax, source)]
    if body.counter == NO_REGISTER:
        code += [_set(0, addresses.COUNTER), Encoded.create_mem_reg(Code.MOV_RM64_R64, at_rax, Register.RDI)]
    return code


def _set_vectors(body: Body, inputs: Inputs) -> list[Encoded]:
    """No wider than the loop's own instructions, since wide values slow older code and can lower the clock."""
    instructions = [statement.instruction for statement in body.statements]
    used = {use.register for instruction in instructions for use in instruction.reads + instruction.writes}
    used |= {register for instruction in instructions for register in instruction.address_registers}
    forms = " ".join({instruction.form for instruction in instructions})
    code = [Encoded.create(Code.VEX_VZEROUPPER)] if host_has("avx") else []
    code.append(_set(0, _VALUES))
    for number, register in enumerate(VECTOR):
        if register in used:
            load, first = _vector_load(forms, number)
            source = MemoryOperand(Register.RAX, displ=number * _VECTOR_BYTES, displ_size=8)
            code.append(Encoded.create_reg_mem(load, first + number, source))
    for number, register in enumerate(MASK):
        if register in used:
            move, source = (
                (Code.VEX_KMOVQ_KR_R64, Register.RAX) if host_has("avx512bw") else (Code.VEX_KMOVW_KR_R32, Register.EAX)
            )
            code += [_set(0, inputs.registers[register]), Encoded.create_reg_reg(move, Register.K0 + number, source)]
    if not used.isdisjoint(X87):
        code += [Encoded.create(Code.FNINIT), *[Encoded.create(Code.FLD1)] * _X87_VALUES]
    return code


def _vector_load(forms: str, number: int) -> tuple[int, int]:
    """The instruction, and the first register of its width."""
    if "zmm" in forms:
        return Code.EVEX_VMOVUPS_ZMM_K1Z_ZMMM512, Register.ZMM0
    if "ymm" in forms:
        return Code.VEX_VMOVUPS_YMM_YMMM256 if number < 16 else Code.EVEX_VMOVUPS_YMM_K1Z_YMMM256, Register.YMM0
    return Code.MOVUPS_XMM_XMMM128 if number < 16 else Code.EVEX_VMOVUPS_XMM_K1Z_XMMM128, Register.XMM0


def _set_general(body: Body, inputs: Inputs) -> list[Encoded]:
    return _with_counter(body, {register: _set(register, inputs.registers[register]) for register in GENERAL})


def _restore_general(body: Body) -> list[Encoded]:
    loads = {each: Encoded.create_reg_mem(Code.MOV_R64_RM64, Register.RAX + each, _saved(each)) for each in GENERAL}
    return _with_counter(body, loads)


def _with_counter(body: Body, setting: dict[int, Encoded]) -> list[Encoded]:
    code = [instruction for register, instruction in setting.items() if register != body.counter]
    if body.counter == NO_REGISTER:
        return code
    return [Encoded.create_reg_reg(Code.MOV_R64_RM64, Register.RAX + body.counter, Register.RDI), *code]
