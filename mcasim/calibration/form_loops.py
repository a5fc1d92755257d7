"""Builds the loops that show one form's throughput, slots and latencies."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import iced_x86 as iced
from iced_x86 import Code, OpKind, Register
from iced_x86 import Instruction as Encoded

from ..isa.instruction import (
    CARRY,
    FALSE_ROLE,
    FLAGS,
    FLAGS_ROLE,
    GENERAL,
    LOAD_ROLE,
    MASK,
    MERGE_ROLE,
    STORE_ROLE,
    VECTOR,
    Flow,
    Trait,
    Use,
)
from ..isa.x86.samples import flexible_samples, open_operands
from ..model.pairs import MASK_ROLE, Pair, pairs_of, result_roles
from ..timer.refusals import reason_to_refuse
from .timings import Trial
from .trials import closed

THROUGHPUT = "throughput"
SLOTS = "slots"
HELPED = " with helpers"  # ends the kind of a loop that holds other instructions too
FILLER = bytes.fromhex("4531f6")  # xor r14d, r14d: a slot, but no port and no wait

# Between the files there are only round trips to time. Each pair of moves shares what its trip differs by.
ROUND_TRIPS = {"movd xmm, r32": "movd r32, xmm", "vmovd xmm, r32": "vmovd r32, xmm", "kmovw k, r32": "kmovw r32, k"}
# What leads a result back to an input. These are fitted first, as other latencies are found by taking theirs off.
BRIDGES = (
    "movsxd r64, r32",
    "cmovb r32, r32",
    "cmove r32, r32",
    *(form for trip in ROUND_TRIPS.items() for form in trip),
)

_RAX, _RDX, _SPARE = 0, 2, 14
_CHAIN_COPIES = 8
_SLOT_COPIES = 6
_DIVIDEND, _DIVISOR = 0x3FFF_FFFF, 7  # a quotient of about 28 bits
_OWN_STATE = re.compile(
    r"v?(ld|st)mxcsr|emms|femms|vzero\w+|f?xsave\w*|cl(flush\w*|wb|zero|demote)|xlatb?|std|nop|cpuid|rd\w+"
)
_MAY_WAIT_IN_VAIN = ("popcnt", "lzcnt", "tzcnt")


class _File(NamedTuple):
    """Registers of one kind, by their numbers within it."""

    rotating: tuple[int, ...]  # results go to these in turn
    steady: tuple[int, ...]  # nothing writes these


_GENERAL = _File((0, 1, 2, 3, 5, 7, 8, 9, 10, 11), (13, 12))
_VECTOR = _File(tuple(range(12)), (15, 14, 13))
_MASK = _File((1, 2, 3, 4), (7, 6))
_MMX = _File(tuple(range(6)), (7, 6))
_FILES = {
    Register.XMM0: _VECTOR,
    Register.YMM0: _VECTOR,
    Register.ZMM0: _VECTOR,
    Register.K0: _MASK,
    Register.MM0: _MMX,
}
_GATHER_INDEX = 12


def why_not_timed(form: str) -> str | None:
    sample = flexible_samples().get(form)
    if sample is None:
        return "no loop can be built of it"
    if reason := reason_to_refuse(sample):
        return reason
    if sample.flow != Flow.NEXT:
        return "it is a branch"
    if sample.traits & {Trait.STACK, Trait.REGISTER_STACK} or sample.mnemonic.startswith("f") or "leave" in form:
        return "it works on a stack"
    decoded = iced.Decoder(64, sample.code).decode()
    if decoded.is_string_instruction or re.fullmatch(r"i?div [rm]8h?|v?maskmov(dqu|q) .*|bt[crs]? m\d+, r\d+", form):
        return "its time depends on its data"
    is_odd = re.search(r"r8h|sreg|tmm|\bmov r\d+, [cd]r", form) or _OWN_STATE.fullmatch(sample.mnemonic)
    return "no loop can be built of it" if is_odd else None


class FormLoops:
    def __init__(self, form: str) -> None:
        self.form = form
        self.sample = flexible_samples()[form]
        self._decoded = iced.Decoder(64, self.sample.code).decode()
        opened = open_operands(self._decoded.op_code()).items()
        self._first = {str(at): first for at, first in opened if self._decoded.op_kind(at) == OpKind.REGISTER}
        self._written = {use.role for use in self.sample.writes} & self._first.keys()
        uses = self.sample.reads + self.sample.writes
        self._fixed = [use for use in uses if use.role not in (*self._first, MERGE_ROLE)]
        self._is_divide = self.sample.mnemonic in ("div", "idiv")

    @functools.cached_property
    def throughput(self) -> Trial:
        copies = 2 * self._period
        return self._trial(THROUGHPUT, copies, [self._copy(number, None) for number in range(copies)])

    def slots(self, fillers: int) -> Trial:
        """With so many fillers after each copy that dispatch binds."""
        parts = [(*self._copy(number, None), FILLER * fillers) for number in range(min(_SLOT_COPIES, self._period))]
        return self._trial(SLOTS, len(parts), parts)

    def chains(self, every_pair: bool, waits_in_vain: bool = False) -> dict[Pair, Trial]:
        """By default only those from data to the main result. A load's follow from those of the form's twin."""
        pairs = [pair for pair in pairs_of(self.sample) if pair.source != LOAD_ROLE and pair.result != STORE_ROLE]
        if not every_pair:
            pairs = [pair for pair in pairs if pair.result == result_roles(self.sample)[0] and pair.source != MASK_ROLE]
        if (waits_in_vain or self.sample.mnemonic in _MAY_WAIT_IN_VAIN) and Pair(MERGE_ROLE, "0") not in pairs:
            pairs += [Pair(FALSE_ROLE, "0")] if "0" in self._written and Pair("0", "0") not in pairs else []
        if self.sample.memory or Trait.COPY in self.sample.traits:
            return {}
        if self._is_divide:
            pairs = [pair for pair in pairs if pair.source == self._role_of(_RAX)]
        return dict(self._chains(pairs))

    def _role_of(self, register: int) -> str:
        return next(use.role for use in self._fixed if use.register == register)

    def _chains(self, pairs: list[Pair]) -> Iterator[tuple[Pair, Trial]]:
        for pair in pairs:
            try:
                parts = [self._copy(number, pair) for number in range(min(self._period, _CHAIN_COPIES))]
            except _NoBridge:
                continue
            yield pair, self._trial(f"{pair.source}>{pair.result}", len(parts), parts)

    def _trial(self, kind: str, copies: int, parts: Sequence[tuple[bytes, ...]]) -> Trial:
        is_helped = kind != SLOTS and any(before or after for before, _, after in parts)
        return Trial(closed(b"".join(map(b"".join, parts))), self.form, kind + (HELPED if is_helped else ""), copies)

    @functools.cached_property
    def _period(self) -> int:
        """Copies until the results' registers come round again."""
        files = [self._file(role) for role in self._written]
        return min((len(self._rotating(file)) // files.count(file) for file in files), default=_CHAIN_COPIES)

    def _file(self, role: str) -> _File:
        return _FILES.get(self._first[role], _GENERAL)

    def _rotating(self, file: _File) -> list[int]:
        fixed = {_place(use)[1] for use in self._fixed if _place(use)[0] is file}
        return [number for number in file.rotating if number not in fixed]

    def _registers(self, number: int, pair: Pair | None) -> dict[str, int]:
        """By open operand, in this copy."""
        period = self._period if pair is None else min(self._period, _CHAIN_COPIES)
        is_own_chain = pair is not None and pair.source in (pair.result, MERGE_ROLE, FALSE_ROLE)
        chosen: dict[str, int] = {}
        for role in self._first:
            file = self._file(role)
            earlier = [other for other in chosen if self._file(other) is file]
            if role in self._written:
                turn = 0 if is_own_chain and pair and role == pair.result else number % period
                chosen[role] = self._rotating(file)[turn + period * len(self._written.intersection(earlier))]
            else:
                chosen[role] = file.steady[len(set(earlier) - self._written) % len(file.steady)]
        return chosen

    def _copy(self, number: int, pair: Pair | None) -> tuple[bytes, bytes, bytes]:
        """What comes before it, the instruction, and what comes after."""
        registers = self._registers(number, pair)
        before, after = self._preparation(registers, pair), []
        if pair and pair.source not in (MERGE_ROLE, FALSE_ROLE):
            source, result = self._where(pair.source, number, pair), self._where(pair.result, number - 1, pair, True)
            is_open = pair.source in self._first.keys() - self._written and pair.result in self._first
            if is_open and source[0] is result[0]:
                registers[pair.source] = result[1]
            elif source[0] is None and source != result:  # first, or the counter would overwrite the flags
                before = [*_bridge(result, source, self._is_legacy), *before]
            elif source != result:
                following = self._where(pair.source, number + 1, pair)
                after = _bridge(self._where(pair.result, number, pair, True), following, self._is_legacy)
        built = self._decoded.copy()
        for role, register in registers.items():
            first = self._first[role]
            built.set_op_register(int(role), first + register + (4 if first == Register.AL and register > 3 else 0))
        if built.is_vsib:
            built.memory_index += _GATHER_INDEX - iced.RegisterExt.number(built.memory_index)
        elif self.sample.memory:
            built.memory_base, built.memory_displ_size = Register.RSI, 1
            built.memory_displacement = number * max(self.sample.memory[0].size, 8)
        return _encode(before), _encode([built]), _encode(after)

    @property
    def _is_legacy(self) -> bool:
        return bool(self._decoded.encoding == iced.EncodingKind.LEGACY)

    def _where(self, role: str, number: int, pair: Pair, is_result: bool = False) -> "_Place":
        if role in self._first:
            return self._file(role), self._registers(number, pair)[role]
        uses = [use for use in (self.sample.writes if is_result else self.sample.reads) if use.role == role]
        return _place(min(uses, key=lambda use: use.register))

    def _preparation(self, registers: Mapping[str, int], pair: Pair | None) -> list[Encoded]:
        """Cuts the chains through fixed registers that are not being timed, and keeps the operands in range."""
        if self._is_divide:
            start = Code.OR_RM32_IMM32 if pair else Code.MOV_R32_IMM32
            dividend = _DIVIDEND >> 16 if "16" in self.form else _DIVIDEND
            setting = [Encoded.create_reg_u32(start, Register.EAX, dividend), _zero(_RDX)]
            if registers:
                setting.append(Encoded.create_reg_u32(Code.MOV_R32_IMM32, Register.EAX + registers["0"], _DIVISOR))
            return setting
        if self._decoded.is_vsib:  # it clears its mask
            if self._decoded.has_op_mask:
                return [Encoded.create_reg_reg_reg(Code.VEX_KXNORW_KR_KR_KR, Register.K5, Register.K0, Register.K0)]
            mask, steady = Register.YMM0 + registers["2"], Register.YMM15
            return [Encoded.create_reg_reg_reg(Code.VEX_VPCMPEQD_YMM_YMM_YMMM256, mask, steady, steady)]
        written = {use.register for use in self.sample.writes}
        carried = {use for use in self.sample.reads if use in self._fixed and use.register in written}
        cut = {use.register for use in carried if not pair or use.role != pair.source}
        general = sorted(register for register in cut if register in GENERAL)
        if pair and pair.source == FLAGS_ROLE:  # zeroing would cut that chain too
            return [Encoded.create_reg_u32(Code.MOV_R32_IMM32, Register.EAX + each, 3) for each in general]
        return list(map(_zero, general or ([_SPARE] if cut & {CARRY, FLAGS} else [])))


class _NoBridge(Exception):
    pass


_Place = tuple[_File | None, int]  # flags are in no file, and go by their own numbers


def _place(use: Use) -> _Place:
    for file, numbers in ((_GENERAL, GENERAL), (_VECTOR, VECTOR), (_MASK, MASK)):
        if use.register in numbers:
            return file, use.register - numbers[0]
    return None, use.register if use.role == FLAGS_ROLE else -1


def _zero(register: int) -> Encoded:
    return Encoded.create_reg_reg(Code.XOR_R32_RM32, Register.EAX + register, Register.EAX + register)


def _bridge(start: _Place, end: _Place, is_legacy: bool) -> list[Encoded]:
    """Makes `end` wait for `start`, by way of a general register."""
    (start_file, origin), (end_file, target) = start, end
    if -1 in (origin, target) or _MMX in (start_file, end_file):
        raise _NoBridge
    if start_file is end_file is None:
        return []
    if start_file is end_file is _GENERAL:
        return [Encoded.create_reg_reg(Code.MOVSXD_R64_RM32, Register.RAX + target, Register.EAX + origin)]
    middle = origin if start_file is _GENERAL else target if end_file is _GENERAL else _SPARE
    general = Register.EAX + middle
    code = []
    if start_file is _VECTOR:
        move = Code.MOVD_RM32_XMM if is_legacy else Code.VEX_VMOVD_RM32_XMM
        code.append(Encoded.create_reg_reg(move, general, Register.XMM0 + origin))
    elif start_file is _MASK:
        code.append(Encoded.create_reg_reg(Code.VEX_KMOVW_R32_KR, general, Register.K0 + origin))
    elif start_file is None:
        select = Code.CMOVB_R32_RM32 if origin == CARRY else Code.CMOVE_R32_RM32
        code.append(Encoded.create_reg_reg(select, general, Register.R13D))
    if end_file is _VECTOR:
        move = Code.MOVD_XMM_RM32 if is_legacy else Code.VEX_VMOVD_XMM_RM32
        code.append(Encoded.create_reg_reg(move, Register.XMM0 + target, general))
    elif end_file is _MASK:
        code.append(Encoded.create_reg_reg(Code.VEX_KMOVW_KR_R32, Register.K0 + target, general))
    elif end_file is None:
        code.append(Encoded.create_reg_reg(Code.CMP_R32_RM32, general, Register.R12D))
    return code


def _encode(instructions: list[Encoded]) -> bytes:
    encoder = iced.Encoder(64)
    for instruction in instructions:
        encoder.encode(instruction, 0)
    return bytes(encoder.take_buffer())
