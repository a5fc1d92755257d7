"""Slow paths of the processor that made-up data can lead a loop into: how to avoid them, and which may be at work."""

import re
from collections.abc import Sequence

import iced_x86 as iced

from ..isa.instruction import PROGRAM_COUNTER, VECTOR, Instruction, Trait
from ..isa.x86.decoder import decode
from .roles import Roles

SUSPICIOUS_RATIO = 3  # of the measurement to the prediction
_MASKED = re.compile(r"v?p?maskmov\w* .*|.*\{kz?\}.*")
_SUBNORMAL_SLOW = re.compile(r"v?(mul|div|sqrt|fn?m\w+)[ps]h")  # flushing does not apply to half precision


def spares_pages(instruction: Instruction) -> bool:
    """Such an access need not fault, so its page stays unmapped, and the processor finds that out each time."""
    is_masked = bool(instruction.memory) and bool(_MASKED.fullmatch(instruction.form))
    return is_masked or Trait.PREFETCH in instruction.traits


def page_touches(instruction: Instruction) -> list[Instruction]:
    """`clflush` of the first and last byte that it could reach. That faults as a load does, and changes nothing."""
    if not spares_pages(instruction) or any(access.index in VECTOR for access in instruction.memory):
        return []
    decoded = iced.Decoder(64, instruction.code).decode()
    is_relative = any(access.base == PROGRAM_COUNTER for access in instruction.memory)
    if iced.OpKind.MEMORY not in map(decoded.op_kind, range(decoded.op_count)):
        return []
    encoder = iced.Encoder(64)
    last = 0 if is_relative else max(iced.MemorySizeExt.size(decoded.memory_size) - 1, 0)
    for offset in {0, last}:
        displacement = (decoded.memory_displacement + offset + 2**63) % 2**64 - 2**63
        operand = iced.MemoryOperand(
            decoded.memory_base, decoded.memory_index, decoded.memory_index_scale, displacement, displ_size=8
        )
        try:
            encoder.encode(iced.Instruction.create_mem(iced.Code.CLFLUSH_M8, operand), 0)
        except ValueError:  # with 32-bit address registers
            return []
    return list(decode(bytes(encoder.take_buffer())))


def suspects(instructions: Sequence[Instruction], roles: Roles) -> list[str]:
    """What may have made this code slow, as far as its instructions allow each."""
    accesses = [access for instruction in instructions for access in instruction.memory]
    names = [instruction.mnemonic for instruction in instructions]
    has_stores = any(access.writes for access in accesses)
    is_x87 = any(Trait.REGISTER_STACK in instruction.traits for instruction in instructions)
    has_wide = any(re.search("[yz]mm", instruction.form) for instruction in instructions)
    has_legacy = any("xmm" in each.form and not each.mnemonic.startswith("v") for each in instructions)
    possible = {
        "assists on masked accesses": any(map(spares_pages, instructions)),
        "denormal or infinite numbers": is_x87 or any(map(_SUBNORMAL_SLOW.fullmatch, names)),
        "accesses that are split over cache lines or pages": any(access.size > 1 for access in accesses),
        "page faults or TLB misses at made-up addresses": roles.loads_addresses,
        "stores that land on what the loop loads": has_stores and any(access.reads for access in accesses),
        "divides of large made-up numbers": any("div" in name for name in names),
        "switches between SSE and AVX": has_wide and has_legacy,
    }
    return [cause for cause, is_possible in possible.items() if is_possible]
