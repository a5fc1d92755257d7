"""Finds the code that a call reaches."""

import re
from collections import defaultdict
from functools import cached_property
from itertools import accumulate, pairwise

from ...isa import instruction_set
from ...isa.instruction import NO_REGISTER, PROGRAM_COUNTER, Flow
from ..names import demangle
from ..program import Callee, Statement
from .structure import Structure

_DIRECT = re.compile(r"\S+\s+(?:(?:near|short|ptr)\s+)*(?:(?:0x)?[0-9a-f]+ <(.*)>|(.*))", re.IGNORECASE)
_STUB = re.compile(r"@plt|\$plt(?:got)?\b", re.IGNORECASE)  # the second is mold's
_LINKER_SUFFIX = re.compile(r"@.*|\$plt(?:got)?$|\s+wrt\s.*", re.IGNORECASE)


def called_name(statement: Statement) -> str:
    """As the text spells it, without @PLT and the like. Empty for an address, or a pointer that has no name."""
    name = statement.symbol
    if not name and statement.instruction.target is not None and (found := _DIRECT.fullmatch(statement.text)):
        name = found[1] or found[2]
    name = _LINKER_SUFFIX.sub("", name).strip('"').removeprefix(".text.")  # the section of one function
    return "" if name[:1].isdigit() or "+0x" in name or name.startswith(("#", "unknown at")) else name


class Callees:
    """Of the calls and jumps in one program."""

    def __init__(self, structure: Structure) -> None:
        self.structure = structure
        self.program = structure.program

    def origin(self, position: int) -> int:
        """The statement that names the callee: the call itself, or the load that fills the register that it uses."""
        instruction = self.program.statements[position].instruction
        is_through_register = instruction.target is None and not any(access.reads for access in instruction.memory)
        if not is_through_register or len(instruction.reads) != 1:
            return position
        writers = self._writers(position, instruction.reads[0].register)
        loads = [self.program.statements[writer] for writer in writers]
        is_known = len({_slot(load) for load in loads}) == 1 and _slot(loads[0]) is not None
        return writers[0] if is_known else position

    def at(self, position: int) -> Callee | None:
        """`position` is an `origin`."""
        if self.program.find_callee:
            return self.program.find_callee(position)
        statement = self.program.statements[position]
        name = called_name(statement)
        entry = self._at_target(position)
        if entry is None or _STUB.search(statement.text):
            entry = self._entries.get(name)
        if entry is None:
            return None
        function = self.structure.function_at(entry) if entry in self._starts else None
        return Callee(function or demangle(name) or self.structure.name_at(entry), self.program, entry)

    def _at_target(self, position: int) -> int | None:
        statements = self.program.statements
        statement = statements[position]
        if statement.target is None:
            return None
        if statement.instruction.flow is Flow.CALL and statement.target == statement.address + statement.length:
            return None  # the linker has yet to fill it in, or it only asks for its own address
        found = self._by_address.get(statement.target, [])
        own = [each for each in found if self._sections[each] == self._sections[position]]
        return next(iter(own or (found if len(found) == 1 else ())), None)

    def _writers(self, position: int, register: int) -> list[int]:
        """The statements whose value the register can hold here. Empty if it may come from anywhere else."""
        graph = self.structure.forest_at(position).graph
        is_kept_by_calls = register not in instruction_set(self.program.isa).convention.changed
        found: list[int] = []
        seen: set[int] = set()
        pending = [(graph.block_at(position), position)]
        while pending:
            block, stop = pending.pop()
            for earlier in reversed(range(graph.bounds[block], stop)):
                instruction = graph.statements[earlier].instruction
                if any(use.register == register for use in instruction.writes):
                    found.append(earlier)
                    break
                if instruction.flow is Flow.CALL and not is_kept_by_calls:
                    return []
            else:
                if block == 0:
                    return []
                pending += [(each, graph.bounds[each + 1]) for each in graph.predecessors[block] if each not in seen]
                seen.update(graph.predecessors[block])
        return found

    @cached_property
    def _by_address(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for position, address in enumerate(self.structure.statements.addresses):
            found[address].append(position)
        return found

    @cached_property
    def _sections(self) -> list[int]:
        """By position, a number for its section. In a listing of an object, each one starts again at address 0."""
        steps_back = (later <= earlier for earlier, later in pairwise(self.structure.statements.addresses))
        return list(accumulate(steps_back, initial=0))

    @cached_property
    def _starts(self) -> set[int]:
        return {span.start for span in self.structure.functions}

    @cached_property
    def _entries(self) -> dict[str, int | None]:
        """By name. None if several functions have it."""
        found: dict[str, int | None] = {}
        for span in self.structure.functions:
            name = span.name.strip('"').partition("@@")[0]
            found[name] = None if name in found else span.start
        return found


def _slot(statement: Statement) -> str | int | None:
    """What names the place that a plain load reads, if that is fixed: an entry of the linker's table, perhaps."""
    memory = statement.instruction.memory
    if len(memory) != 1 or memory[0].base != PROGRAM_COUNTER or memory[0].value == NO_REGISTER:
        return None
    return statement.symbol or statement.address + memory[0].displacement
