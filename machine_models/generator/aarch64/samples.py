"""Finds one instruction of every AArch64 form, by walking the encoding space from random words."""

import functools
import random
from collections.abc import Iterator

import capstone

from mcasim.isa.aarch64 import decoder as aarch64
from mcasim.isa.aarch64.operands import form, parse_operands
from mcasim.isa.instruction import NO_REGISTER, Instruction, Trait
from mcasim.read.load import read_program

_RANDOM_WORDS = 60_000
_REGISTER_FIELDS = (0, 5, 10, 16)  # the lowest bit of each
_ALL_ONES = 31
# Encodings with so many fixed bits that the walk would not meet them.
_ISOLATED = """nop; ret; isb; clrex; mrs x0, nzcv; msr nzcv, x0; mrs x0, fpcr; msr fpcr, x0; mrs x0, tpidr_el0
    mrs x0, tpidrro_el0; setf8 w0; cfinv; sha1h s0, s1; sha512su0 v0.2d, v1.2d; fmov x0, v1.d[1]; fjcvtzs w0, d1
    setffr; rdffr p0.b; wrffr p0.b; pfalse p0.b; ptrue p0.b; ptest p0, p1.b; pfirst p0.b, p1, p0.b; pnext p0.b, p1, p0.b
    punpklo p0.h, p1.b; rev p0.b, p1.b; rdvl x0, 1; aesmc z0.b, z0.b; ctermeq x0, x1; fexpa z0.s, z1.s
    brka p0.b, p1/z, p2.b; brkn p0.b, p1/z, p2.b, p0.b; incp x0, p0.b; cntp x0, p0, p1.b; frecpe z0.s, z1.s
    ldapr x0, [x1]; movprfx z0, z1"""
_MATRIX = ("sme", "sve2p1", "fp8", "ssve", "lut", "b16b16")  # large families that no modelled core has

_decoder = capstone.Cs(capstone.CS_ARCH_AARCH64, capstone.CS_MODE_ARM)


@functools.cache
def samples() -> dict[str, Instruction]:
    """By form. Where the encoding allows it, a sample's registers all differ and none is a zero register."""
    generator = random.Random(0)
    best: dict[str, tuple[int, int]] = {}  # by form: flaws, word
    waiting = [*(generator.getrandbits(32) for _ in range(_RANDOM_WORDS)), *_isolated_words()]
    tried: set[int] = set()
    while waiting:
        word = waiting.pop()
        if word in tried:
            continue
        tried.add(word)
        name, flaws = _classify(word)
        if name and (name not in best or flaws < best[name][0]):
            best[name] = (flaws, word)
            if not any(extension.startswith(_MATRIX) for extension in _decode(word).extensions):
                waiting += _neighbours(word)
    found = {name: _decode(word) for name, (_, word) in sorted(best.items())}
    return {name: each for name, each in found.items() if not any(x.startswith(_MATRIX) for x in each.extensions)}


def _isolated_words() -> list[int]:
    statements = read_program(_ISOLATED, {"isa": "aarch64"}).statements
    return [int.from_bytes(statement.instruction.code, "little") for statement in statements]


def _decode(word: int) -> Instruction:
    return aarch64.decode(word.to_bytes(4, "little"))[0]


def _classify(word: int) -> tuple[str, int]:
    for _, _, mnemonic, text in _decoder.disasm_lite(word.to_bytes(4, "little"), 0):
        operands = parse_operands(mnemonic, text)
        registers = [register for operand in operands for register in operand.registers]
        for address in (operand.address for operand in operands if operand.address):
            registers += [each for each in (address.base, address.index, address.step_register) if each != NO_REGISTER]
        special = sum(register in (NO_REGISTER, aarch64.STACK_POINTER) for register in registers) + text.count("zr]")
        is_zero = mnemonic.startswith("mov") and Trait.ZERO in _decode(word).traits
        return form(mnemonic, operands), len(registers) - len(set(registers)) + special + is_zero
    return "", 0


def _neighbours(word: int) -> Iterator[int]:
    """Related forms differ in a bit or two; aliases have a zero register, two equal registers or a special constant."""
    yield from (word ^ (1 << bit) for bit in range(32))
    yield from (word ^ (3 << bit) for bit in range(10, 31))
    first_source = (word >> 5) & _ALL_ONES
    for field in _REGISTER_FIELDS:
        for value in (0, _ALL_ONES, first_source, word & _ALL_ONES):
            yield (word & ~(_ALL_ONES << field)) | (value << field)
    yield word | (_ALL_ONES << 5) | (_ALL_ONES << 16)
    yield (word & ~0x1F3C00) | ((first_source & 15) << 10) | ((first_source & 15) << 16)
    yield from ((word & ~0x3FFC00) | (width << 10) for width in (7, 15, 31))
