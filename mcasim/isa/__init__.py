"""Bytes in, instructions out. Each instruction set is one module that offers what `InstructionSet` lists."""

import importlib
from collections.abc import Collection
from typing import Protocol, cast

from .instruction import Instruction

X86_64 = "x86-64"
AARCH64 = "aarch64"
_MODULES = {X86_64: "x86", AARCH64: "aarch64"}
NAMES = tuple(_MODULES)


class InstructionSet(Protocol):
    STACK_POINTER: int

    def decode(self, code: bytes) -> list[Instruction]:
        """All of the bytes, or a `DecodeError`."""

    def at_vector_length(self, instruction: Instruction, vector_bytes: int) -> Instruction:
        """With the accesses and address steps that it has where scalable vectors are so long."""

    def disassemble(self, instruction: Instruction, address: int = 0) -> str: ...

    def register_name(self, register: int) -> str: ...

    def older_meaning(self, instruction: Instruction, extensions: Collection[str]) -> Instruction | None:
        """What a core with only these extensions runs in place of an instruction that it lacks, if anything."""


def instruction_set(name: str) -> InstructionSet:
    """Imported late, since each decoder takes a while to load."""
    return cast(InstructionSet, importlib.import_module(f".{_MODULES[name]}", __name__))
