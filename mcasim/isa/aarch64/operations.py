"""What kind of work an AArch64 instruction does. `descriptor.Operations` says what each function answers."""

import functools
import re
from collections.abc import Collection

from ..descriptor import Division, RegisterCounts
from ..instruction import Instruction, Trait, Use
from ..lanes import FIRST_SOURCE, Reduction, ResultRange, gathered
from .decoder import disassemble, operands_of
from .false_dependencies import false_dependency as false_dependency

_REGISTER = r"\b([xwbhsdqvzp]\d+|sp|fp|lr)\b"
_FAMILIES = (r"(mov)[a-z\d]*", r"(ld|st)(?:u?r|p|[1-4])[a-z]*")
_REDUCTIONS = (
    Reduction(r"f?add[ps]?|[su]addw[2bt]?", "sum"),
    Reduction(r"f?ml[as]|b?f?[su]{0,2}(ml[as]l[2bt]?|dot|mmla)|[su](adalp|abal?2?)", "sum", "0"),
    Reduction(r"f?m(add|sub)|[su]m(add|sub)l|fadda", "sum", "3"),
    Reduction(r"f?sub", "sum", FIRST_SOURCE),
    Reduction(r"f?mul", "product"),
    Reduction(r"[fsu]min(nm)?", "minimum"),
    Reduction(r"[fsu]max(nm)?", "maximum"),
    Reduction(r"eor", "exclusive or"),
    Reduction(r"orr", "bitwise or"),
    Reduction(r"and", "bitwise and"),
)
_DIVISIONS: dict[str, Division] = {
    **dict.fromkeys(("udiv", "sdiv", "udivr", "sdivr"), "integer"),
    **dict.fromkeys(("fdiv", "fdivr"), "float"),
    "fsqrt": "root",
}


def available_registers(extensions: Collection[str]) -> RegisterCounts:
    return RegisterCounts(31, 32, 16)


def ignores_sources(instruction: Instruction) -> bool:
    name = instruction.mnemonic
    return Trait.SAME_SOURCES in instruction.traits and (name == "sub" or name.startswith("eor"))


def is_plain_copy(instruction: Instruction) -> bool:
    return Trait.COPY in instruction.traits


def is_low_byte(instruction: Instruction, use: Use) -> bool:
    return False


def is_test(instruction: Instruction) -> bool:
    return instruction.mnemonic in ("cmp", "cmn", "tst", "ptest") or instruction.mnemonic.startswith("while")


def is_shuffle(instruction: Instruction) -> bool:
    return bool(re.fullmatch(r"(ins|ext|pext)\w*|tb[lx]|(zip|uzp|trn)[12]|dup|rev\d+", instruction.mnemonic))


def is_atomic(instruction: Instruction) -> bool:
    return instruction.mnemonic.startswith(("ldx", "ldax", "ldadd", "cas", "swp"))


def is_repeated(instruction: Instruction) -> bool:
    return False


def copies_block(instruction: Instruction) -> bool:
    return False


def is_ordered(instruction: Instruction) -> bool:
    return bool(re.search(r"sub|div|sh[lru]|[la]s[lr]|bic", instruction.mnemonic))


@functools.cache
def family(mnemonic: str) -> str:
    return next((found[1] for pattern in _FAMILIES if (found := re.fullmatch(pattern, mnemonic))), mnemonic)


def without_names(instruction: Instruction, has_placed_address: bool) -> str:
    text = disassemble(instruction)
    if instruction.target is not None or instruction.mnemonic in ("adr", "adrp"):
        text = text.rpartition(" ")[0]
    if has_placed_address:
        text = re.sub(r"(, #-?|(?<=\[))(0x[0-9a-f]+|\d+)]", "]", text)
    return re.sub(_REGISTER, "r", text)


def reduction(instruction: Instruction, role: str) -> str | None:
    is_shifted = re.search(r"(lsl|lsr|asr|ror) ", instruction.form) and role != "1"
    return None if is_shifted else gathered(_REDUCTIONS, instruction, role)


def division(instruction: Instruction) -> Division | None:
    return _DIVISIONS.get(instruction.mnemonic)


def divisor_registers(instruction: Instruction) -> set[int]:
    operands = [use.register for use in instruction.reads if use.role.isdigit()]
    return set(operands[:1] if instruction.mnemonic.endswith("r") else operands[-1:])


def as_multiply(instruction: Instruction) -> Instruction:
    return instruction.with_figures_of("mul" if division(instruction) == "integer" else "fmul")


_COUNTS = {"cset": 2, "clz": 65, "cls": 65}
_NARROW_BITS = {"b": 8, "h": 16}
_NARROWING = frozenset(("and", "ands", "lsr", "asr", "ubfx", "ubfiz", "orr", "eor", "cinc"))


def result_range(instruction: Instruction) -> ResultRange | None:
    name = instruction.mnemonic
    if name in _COUNTS:
        return ResultRange(_COUNTS[name])
    if re.fullmatch(r"ldu?rs?[bh]|[su]xt[bh]", name):
        return ResultRange(1 << _NARROW_BITS[name[-1]], shift=0)
    if name not in _NARROWING:
        return None
    target, source, *others = operands_of(instruction.code)
    if target.kind not in ("w", "x"):
        return None
    if name == "cinc":
        return ResultRange(2, added_to=source.registers[0])
    if others[0].kind != "i":
        return ResultRange(shift=0) if len(others) == 1 and name not in ("lsr", "asr") else None
    constant, bits = others[-1].value, 32 if target.kind == "w" else 64
    if name in ("lsr", "asr"):
        return ResultRange(1 << (bits - constant), shift=constant)
    if name in ("ubfx", "ubfiz"):
        return ResultRange(1 << (constant + (others[0].value if name == "ubfiz" else 0)))
    return ResultRange(constant % (1 << bits) + 1, shift=0) if name.startswith("and") else ResultRange(shift=0)


def bypasses_caches(instruction: Instruction) -> bool:
    return instruction.mnemonic.startswith("stn")
