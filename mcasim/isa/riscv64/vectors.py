"""A vector instruction under a setting: its register groups, its access and its form. capstone knows none of these.

A form is the mnemonic, the width and the group that it works at, and whether it is masked: `vadd.vv e32m4, masked`.
"""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..instruction import (
    LEAST_VECTOR_BYTES,
    MERGE_ROLE,
    NO_REGISTER,
    TABLE_ROLE,
    VECTOR,
    Access,
    Instruction,
    Linear,
    Trait,
    Use,
    VectorSetting,
)
from .registers import LENGTH, number
from .words import known_words

ONE = 8  # register, in the eighths that groups are counted in
GROUPS = {"mf8": 1, "mf4": 2, "mf2": 4, "m1": 8, "m2": 16, "m4": 32, "m8": 64}
GROUP_NAMES = {eighths: name for name, eighths in GROUPS.items()}
UNKNOWN = VectorSetting(4, ONE, is_guess=True)
ACCESS = re.compile(r"v(?P<way>[ls])(?P<kind>|s|[uo]x)(?:seg(?P<fields>\d))?ei?(?P<bits>\d+)(?P<first>ff)?\.v")
WHOLE = re.compile(r"v(?P<way>l|s|mv)(?P<registers>[1248])r(?:e(?P<bits>\d+))?\.v")
ACCUMULATES = re.compile(r"vf?w?n?m(acc|sac|add|sub)\w*\..*|vslideup\..*|v(aes[^k]|aeskf2|sha2|ghsh|gmul|sm3c|sm4r).*")
_ONLY_MASKS = re.compile(r"v\w+\.mm|v(cpop|first|ms[bio]f)\.m|v[ls]m\.v|vf?mv\.(s\.[xf]|[xf]\.s)")
MAKES_MASK = re.compile(r"vm[sf](eq|ne|[lg][te]u?)\..*|vm(adc|sbc)\..*")


class VectorShape(NamedTuple):
    """The elements that an instruction counts in, and the group that holds them."""

    element_bytes: int
    eighths: int

    def elements(self, vector_bytes: int) -> int:
        return max(vector_bytes * self.eighths // (ONE * self.element_bytes), 1)

    def __str__(self) -> str:
        return f"e{8 * self.element_bytes}{GROUP_NAMES[min(max(self.eighths, 1), GROUPS['m8'])]}"


def shape_of(name: str, setting: VectorSetting) -> VectorShape:
    """A load or store names its own width, and keeps the number of elements."""
    if whole := WHOLE.fullmatch(name):
        return VectorShape(int(whole["bits"] or 8) // 8, ONE * int(whole["registers"]))
    if (access := ACCESS.fullmatch(name)) and "x" not in access["kind"]:
        size = int(access["bits"]) // 8
        return VectorShape(size, ONE if setting == UNKNOWN else setting.group_eighths * size // setting.element_bytes)
    return VectorShape(setting.element_bytes, setting.group_eighths)


def elements(instruction: Instruction, vector_bytes: int) -> int:
    """vl: as many as fit, unless the code asks for fewer."""
    setting = instruction.setting or UNKNOWN
    most = shape_of(instruction.mnemonic, setting).elements(vector_bytes)
    return most if WHOLE.fullmatch(instruction.mnemonic) else min(setting.length or most, most)


def operand_bytes(name: str, size: int) -> tuple[int, int, int]:
    """The widths of the destination and of two sources, as the operands are written. 0 is a single register."""
    suffix = name.rpartition(".")[2]
    if _ONLY_MASKS.fullmatch(name):
        return 0, 0, 0
    if "red" in name:
        return 0, size, 0
    if MAKES_MASK.fullmatch(name):
        return 0, size, size
    if name.startswith(("vw", "vfw")):
        return 2 * size, 2 * size if suffix in ("wv", "wx", "wf") else size, size
    if suffix in ("wv", "wx", "wi", "w"):
        return size, 2 * size, size
    if name.startswith(("vzext", "vsext")):
        return size, max(size // int(name[-1]), 1), 0
    others = {"viota.m": (0, 0), "vcompress.vm": (size, 0), "vrgatherei16.vv": (size, 2)}
    return size, *others.get(name, (0 if suffix == "vs" else size, size))


@functools.lru_cache(maxsize=1 << 14)
def vector(code: bytes, setting: VectorSetting) -> Instruction:
    name, operands, extensions = known_words(code)
    if name.startswith("vset"):
        return _setter(code, setting)
    shape, is_masked = shape_of(name, setting), operands[-1] == "v0.t"
    is_whole = bool(WHOLE.fullmatch(name))
    is_access = len(operands) > 1 and operands[1].startswith("(")
    uses = [  # a group that would run past v31 traps, and is cut short here
        Use(first + at, role)
        for role, first, size in _groups(code, shape)
        for at in range(size)
        if not at or first + at in VECTOR
    ]
    writes = [] if is_access and name[1] == "s" else [use for use in uses if use.role[0] == "0"]
    reads = [use for use in uses if use not in writes or ACCUMULATES.fullmatch(name)]
    if (
        not is_whole
        and (setting.keeps_tail or (is_masked and setting.keeps_masked))
        and not ACCUMULATES.fullmatch(name)
    ):
        reads += [Use(use.register, MERGE_ROLE) for use in writes if use.register in VECTOR]
    reads += [Use(VECTOR[0], "mask")] * is_masked + [Use(LENGTH, "vl")] * (not is_whole)
    writes += [Use(LENGTH, "vl")] * name.endswith("ff.v")
    is_copy = name == "vmv.v.v" or (is_whole and not is_access)
    is_same = len(operands) > 2 and operands[1] == operands[2]
    found = {Trait.VECTOR: True, Trait.COPY: is_copy, Trait.SAME_SOURCES: is_same and not ACCUMULATES.fullmatch(name)}
    found[Trait.STRIDED] = bool((access := ACCESS.fullmatch(name)) and access["kind"] == "s")
    instruction = Instruction(
        code,
        code + repr(tuple(setting)).encode(),
        f"{name} {shape}{', masked' * is_masked}",
        name,
        tuple(dict.fromkeys(("v", *extensions))),
        tuple(reads),
        tuple(writes),
        frozenset(trait for trait, holds in found.items() if holds),
        memory=(_access(name, operands),) if is_access else (),
        setting=setting,
    )
    return resized(instruction, LEAST_VECTOR_BYTES)


def resized(instruction: Instruction, vector_bytes: int) -> Instruction:
    name, count = instruction.mnemonic, elements(instruction, vector_bytes)
    if instruction.linear:  # vsetvli gives vl
        return instruction._replace(linear=(instruction.linear[0]._replace(constant=count),))
    if not instruction.memory:
        return instruction
    access, found = instruction.memory[0], ACCESS.fullmatch(name)
    size = shape_of(name, instruction.setting or UNKNOWN).element_bytes * int((found and found["fields"]) or 1)
    if name in ("vlm.v", "vsm.v"):
        size = -(-count // 8)
    elif access.index == NO_REGISTER:  # a strided one counts as if it were dense
        size *= count
    return instruction._replace(memory=(access._replace(size=size),))


def _setter(code: bytes, setting: VectorSetting) -> Instruction:
    """`setting` is the one that it makes."""
    name, operands, extensions = known_words(code)
    target, *sources = map(number, operands[: 3 if name == "vsetvl" else 2])
    reads = [Use(register, str(at)) for at, register in enumerate(sources, 1) if register != NO_REGISTER]
    reads += [Use(LENGTH, "vl")] * (operands[:2] == ("zero", "zero"))
    writes = [Use(target, "0")] * (target != NO_REGISTER) + [Use(LENGTH, "vl")]
    linear = (Linear(target, NO_REGISTER, NO_REGISTER, 1, 0),) * (target != NO_REGISTER and not setting.is_guess)
    instruction = Instruction(code, code, name, name, extensions, tuple(reads), tuple(writes), frozenset())
    return resized(instruction._replace(linear=linear, setting=setting), LEAST_VECTOR_BYTES)


def group_sizes(instruction: Instruction) -> dict[str, int]:
    """The registers of each vector operand, by role."""
    if instruction.setting is None or instruction.mnemonic.startswith("vset"):
        return {}
    groups = _groups(instruction.code, shape_of(instruction.mnemonic, instruction.setting))
    return {role: size for role, first, size in groups if first in VECTOR}


def _groups(code: bytes, shape: VectorShape) -> Iterator[tuple[str, int, int]]:
    """The role, first register and size of each operand. Each field of a segment is a group with a role of its own."""
    name, operands, _ = known_words(code)

    def size(width: int) -> int:
        return max(shape.eighths * width // (ONE * shape.element_bytes), 1)

    if len(operands) > 1 and operands[1].startswith("("):
        found, each = ACCESS.fullmatch(name), size(0 if name in ("vlm.v", "vsm.v") else shape.element_bytes)
        for field in range(int((found and found["fields"]) or 1)):
            yield f"0.{field}" if field else "0", min(number(operands[0]) + field * each, VECTOR[-1]), each
        if found and found["kind"] and operands[2] != "zero":
            yield "2", number(operands[2]), size(int(found["bits"]) // 8 if "x" in found["kind"] else 0)
        return
    for at, (first, width) in enumerate(
        zip(map(number, operands), (*operand_bytes(name, shape.element_bytes), 0), strict=False)
    ):
        if first != NO_REGISTER:
            role = TABLE_ROLE if at == 1 and name.startswith("vrgather") else str(at)
            yield role, first, size(width if first in VECTOR else 0)


def _access(name: str, operands: tuple[str, ...]) -> Access:
    index = number(operands[2]) if name[3] == "x" else NO_REGISTER
    return Access(name[1] == "l", name[1] == "s", 0, number(operands[1].strip("()")), index, 1, 0)
