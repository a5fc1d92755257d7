"""What an iteration is made of: packed and scalar SIMD, overhead, bytes moved and floating-point operations."""

import functools
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..isa.instruction import NO_REGISTER, Flow, Instruction, Trait
from ..isa.simd import SimdClass, floating_point_operations, is_neutral, moved_bytes, simd_class
from .simulation import Simulation

__all__ = ["Mix", "Role", "instruction_mix", "simd_class"]

Role = SimdClass | Literal["overhead"]
ROLES: tuple[Role, ...] = ("packed", "scalar", "overhead", "other")

_TESTS = re.compile(r"cmp|cmn|test|tst|while\w+|ptest")


class Mix(NamedTuple):
    roles: list[Role]  # by instruction
    loaded_bytes: int
    stored_bytes: int
    floating_point_operations: int

    def share(self, role: Role) -> float:
        return self.roles.count(role) / len(self.roles)

    @property
    def is_vectorised(self) -> bool:
        return "packed" in self.roles


@functools.lru_cache(maxsize=4)
def instruction_mix(simulation: Simulation) -> Mix:
    parameters = simulation.machine.parameters
    isa, vector_bytes = parameters.isa, parameters.vector_bytes
    instructions = [statement.instruction for statement in simulation.region.statements]
    roles: list[Role] = [simd_class(isa, instruction) for instruction in instructions]
    packed = (each for each, role in zip(instructions, roles, strict=True) if role == "packed")
    if "scalar" in roles and all(map(is_neutral, packed)):
        roles = ["scalar" if role == "packed" else role for role in roles]
    for position in _overhead(instructions, simulation.region.mode == "loop"):
        roles[position] = "overhead"
    moved = [moved_bytes(isa, instruction, vector_bytes) for instruction in instructions]
    operations = sum(floating_point_operations(isa, instruction, vector_bytes) for instruction in instructions)
    return Mix(roles, sum(loaded for loaded, _ in moved), sum(stored for _, stored in moved), operations)


def _overhead(instructions: Sequence[Instruction], is_loop: bool) -> set[int]:
    """Padding, counters, the loop's own branch with its test, and the arithmetic that makes addresses."""
    sources = _sources(instructions)
    found = {position for position, each in enumerate(instructions) if each.mnemonic == "nop" or _is_counter(each)}
    branches = [position for position, each in enumerate(instructions) if each.flow in (Flow.BRANCH, Flow.JUMP)]
    closing = [at for at in branches if instructions[at].flow == Flow.JUMP]
    closing += [at for at in branches if instructions[at].flow == Flow.BRANCH][-1:]
    for branch in closing if is_loop else ():
        tests = (at for at in sources[branch].values() if _TESTS.fullmatch(instructions[at].mnemonic))
        found |= {branch, *tests}
    pending = [
        source
        for each, by_register in zip(instructions, sources, strict=True)
        for register, source in by_register.items()
        if register in each.address_registers
    ]
    followed = set()
    while pending:
        position = pending.pop()
        instruction = instructions[position]
        if position not in followed and not instruction.memory and Trait.VECTOR not in instruction.traits:
            followed.add(position)
            pending += sources[position].values()
    return found | followed


def _is_counter(instruction: Instruction) -> bool:
    steps = (step.target == step.base and step.index == NO_REGISTER for step in instruction.linear)
    return any(steps) and not instruction.memory and instruction.flow == Flow.NEXT


def _sources(instructions: Sequence[Instruction]) -> list[dict[int, int]]:
    """By instruction, the position of the last writer of each register that it reads."""
    writers = {use.register: position for position, each in enumerate(instructions) for use in each.writes}
    sources = []
    for position, instruction in enumerate(instructions):
        read = (*(use.register for use in instruction.reads), *instruction.address_registers)
        sources.append({register: writers[register] for register in read if register in writers})
        writers.update({use.register: position for use in instruction.writes})
    return sources
