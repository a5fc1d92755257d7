"""Words that come from an x86-64 instruction's operands: its widths, the registers that they imply, its constant."""

import re

from ...families import several

REGISTER_BYTES = {"zmm": 64, "ymm": 32, "xmm": 16, "mm": 8}
# By the operand's bits: the registers that multiplies and divides use.
_HALVES = {"8": ("al", "ah"), "16": ("ax", "dx"), "32": ("eax", "edx"), "64": ("rax", "rdx")}
# By the constant's low bits. The next bit only chooses whether a NaN raises an error.
_FLOAT_TESTS = (
    *("equal", "less than", "less or equal", "either is NaN"),
    *("not equal", "not less than", "not less or equal", "neither is NaN"),
    *("equal, or either is NaN", "not greater or equal", "not greater than", "never"),
    *("not equal, and neither is NaN", "greater or equal", "greater than", "always"),
)
_INTEGER_TESTS = (
    "equal",
    "less than",
    "less or equal",
    "never",
    "not equal",
    "greater or equal",
    "greater than",
    "always",
)
_ROUNDINGS = ("to the nearest", "down", "up", "towards zero")
_CURRENT_MODE = 4  # a bit of the constant
_SUM_PARTS = {"b": "a register", "i": "another", "is": "a multiple of a register", "d": "a constant"}


def operand_words(mnemonic: str, operands: str, is_in_memory: bool, constant: int | None) -> dict[str, str]:
    bits = re.match(r"[rm](8|16|32|64)(?!\d)", operands)
    low, high = _HALVES[bits[1] if bits else "64"]
    gives_mask = operands.startswith("k")
    return {
        "low": low,
        "high": high,
        "wide": "ax" if low == "al" else f"{high}:{low}",
        "value": _value(operands, is_in_memory),
        "sum": _sum(operands.rpartition(" ")[2]),
        "truth": "one bit for each in a mask" if gives_mask else "all ones where true and zeros where false",
        **_constant_words(mnemonic, constant),
    }


def _value(operands: str, is_in_memory: bool) -> str:
    """What a move moves."""
    bits = re.search(r"m(\d+)" if is_in_memory else r"r(\d+)", operands.rpartition(",")[2] + operands)
    return several(int(bits[1]) // 8, "byte") if bits else "a value"


def _sum(parts: str) -> str:
    if parts == "rip":
        return "a place near this code"
    named = [_SUM_PARTS[part] for part in parts.split("_") if part in _SUM_PARTS]
    return " plus ".join(named if parts.startswith("b") else (each.replace("another", "a register") for each in named))


def _constant_words(mnemonic: str, constant: int | None) -> dict[str, str]:
    if constant is None:
        unknown = dict.fromkeys(("float_test", "integer_test", "rounding"), "as the constant says")
        return unknown | {"places": "some binary places"}
    tests = _FLOAT_TESTS if mnemonic.startswith("v") else _FLOAT_TESTS[:8]
    return {
        "float_test": f'for "{tests[constant % len(tests)]}"',
        "integer_test": f'for "{_INTEGER_TESTS[constant % len(_INTEGER_TESTS)]}"',
        "rounding": "in the current mode" if constant & _CURRENT_MODE else _ROUNDINGS[constant % len(_ROUNDINGS)],
        "places": several(constant >> 4, "binary place") if constant >> 4 else "a whole number",
    }
