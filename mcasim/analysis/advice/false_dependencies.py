"""An instruction may wait for the old value of a register that it has no use for."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...engine.layout import Uop
from ...isa import X86_64
from ...isa.instruction import CARRY, FLAGS, FLAGS_ROLE, MERGE_ROLE, Instruction, Trait
from ...lower.template import FALSE_ROLE
from ..carried import carrier_name
from ..experiment import Experiment
from ..simulation import Simulation
from ..wording import listed, mnemonics
from .finding import Advice, consumers

_KEEPS_UPPER_LANES = re.compile(r"v?(cvtu?si2s[sdh]|cvts[sdh]2s[sdh]|(sqrt|rcp|rsqrt|round|rndscale)\d*s[sdh])")
_SHIFTS_BY_CL = re.compile(r"(sh[lr]|sar) \w+, cl")
_LANE_INSERTS = re.compile(r"(mov|ins|ld1) 1?v\.[bhsd]_lane|fmov v\.d_lane")
_MERGES_ONE_SOURCE = re.compile(r"(?!mov )\w+ z\.\w, p/m, z\.\w")


class _Cause(NamedTuple):
    why: str
    remedy: str
    costs_a_slot: bool


_QUIRK = _Cause(
    "although it never uses that value, which is a quirk of this core",
    "Clear the register just before, as in `xor eax, eax`; a compiler does so when -mtune names this core.",
    True,
)
_UPPER_LANES = _Cause(
    "because it keeps the upper lanes, which scalar code does not use",
    "Clear the register just before, as in `xorps xmm0, xmm0`, or with AVX name a register that is ready.",
    True,
)
_PARTIAL = _Cause(
    "because it writes 8 or 16 bits and keeps the rest",
    "If the rest is not needed, write all 32 bits (movzx, or `int` in place of `char` or `short`), "
    "or clear the register before.",
    True,
)
_CARRY_MASK = _Cause(
    "although subtracting a register from itself does not depend on it",
    "Clear the register before the comparison, as in `xor eax, eax`.",
    True,
)
_SHIFT_FLAGS = _Cause(
    "because a count of zero would leave them unchanged",
    "Use shlx, shrx or sarx, which ignore the flags: compile with -mbmi2.",
    False,
)
_LANE = _Cause(
    "because it writes one lane and keeps the others",
    "If they are not needed, write the first lane with `ldr`, `fmov` or `dup`, which replace the whole register.",
    False,
)
_INACTIVE_LANES = _Cause(
    "because it keeps the lanes that its predicate leaves out",
    "If they are not needed, put a `movprfx` before it, or use the `_x` form of the intrinsic.",
    True,
)


def advise(simulation: Simulation) -> Iterator[Advice]:
    """All are broken in one experiment, as several may lie on chains of equal length."""
    by_cause = defaultdict(list)
    statements, lowered = simulation.region.statements, simulation.lowered
    find = _x86_cause if simulation.machine.parameters.isa == X86_64 else _aarch64_cause
    for index, (edge, (register, role)) in enumerate(zip(simulation.program.edges, lowered.carriers, strict=True)):
        instruction = statements[lowered.owners[edge.consumer]].instruction
        if register >= 0 and (cause := find(instruction, register, role, edge.distance > 0)):
            by_cause[cause].append(index)
    if not by_cause:
        return
    experiment = Experiment(simulation)
    sentences = []
    for cause, edges in by_cause.items():
        positions = consumers(simulation, edges)
        experiment.drop_edges(edges)
        for _ in positions if cause.costs_a_slot else ():
            experiment.add_slot(Uop(0, 0))
        names = listed(list(dict.fromkeys(carrier_name(simulation, index) for index in edges)))
        subject = listed(mnemonics(simulation, positions)).replace(" and ", " or ")
        sentences.append(f"{subject} waits for the old value of {names}, {cause.why}. {cause.remedy}")
    positions = consumers(simulation, (index for edges in by_cause.values() for index in edges))
    title = "Break a false dependency"
    yield Advice.of(experiment.simulation(), "false-dependency", title, " ".join(sentences), positions)


def _x86_cause(instruction: Instruction, register: int, role: str, is_carried: bool) -> _Cause | None:
    """Within an iteration, a partial write is usually meant to merge with what was just made."""
    if role == FALSE_ROLE:
        return _QUIRK if _is_only_use(instruction, register, role) else None
    if role == MERGE_ROLE:
        return _PARTIAL if is_carried and _is_only_use(instruction, register, role) else None
    if role == FLAGS_ROLE:
        return _SHIFT_FLAGS if register in (CARRY, FLAGS) and _SHIFTS_BY_CL.fullmatch(instruction.form) else None
    if instruction.mnemonic == "sbb" and Trait.SAME_SOURCES in instruction.traits:
        return _CARRY_MASK
    merged = "1" if instruction.mnemonic.startswith("v") else "0"
    if role == merged and _KEEPS_UPPER_LANES.fullmatch(instruction.mnemonic):
        return _UPPER_LANES if _is_only_use(instruction, register, role) else None
    return None


def _aarch64_cause(instruction: Instruction, register: int, role: str, is_carried: bool) -> _Cause | None:
    if role == FALSE_ROLE:
        return _QUIRK._replace(remedy="Give it a destination that is ready early.", costs_a_slot=False)
    if role not in ("0", MERGE_ROLE) or not is_carried or not _is_only_use(instruction, register, role):
        return None
    if _LANE_INSERTS.match(instruction.form):
        return _LANE
    is_unary = re.match(r"fcvt|[su]cvtf|f?abs|f?neg|fsqrt|frint|[su]xt|cl[sz]|cnt|not|rbit|rev", instruction.mnemonic)
    return _INACTIVE_LANES if is_unary and _MERGES_ONE_SOURCE.fullmatch(instruction.form) else None


def _is_only_use(instruction: Instruction, register: int, role: str) -> bool:
    others = (use.register for use in instruction.reads if use.role != role)
    return register not in (*others, *instruction.address_registers)
