"""Finds the function that a call in a binary reaches, and decodes it if it was not chosen."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from operator import attrgetter

from ...isa import instruction_set
from ...isa.instruction import PROGRAM_COUNTER, Flow
from ..names import demangle
from ..program import Callee, Program, Span, Statement
from ..statements import as_columns
from . import stubs
from .choosing import FunctionRange
from .image import Image, Relocation
from .statements import SectionDecoder

_Target = tuple[FunctionRange, int]  # with an address in it


class FunctionIndex:
    """Of all that the images hold."""

    def __init__(self, functions: Sequence[FunctionRange]) -> None:
        self.in_order = sorted(functions, key=_key)

    @cached_property
    def by_name(self) -> Mapping[str, list[FunctionRange]]:
        found: dict[str, list[FunctionRange]] = {}
        for function in self.in_order:
            for name in set(function.names):
                found.setdefault(name, []).append(function)
        return found


class BinaryCallees:
    def __init__(
        self, images: Sequence[Image], index: FunctionIndex, decode: Callable[[FunctionRange], Program]
    ) -> None:
        """`decode` makes a program of one function."""
        self._images = images
        self._index = index
        self._decode = decode
        self._homes: dict[tuple[int, int], tuple[Program, Sequence[FunctionRange], Span]] = {}  # by `_key`

    def attach(self, program: Program, functions: Sequence[FunctionRange]) -> Program:
        """The program, able to find its callees. `functions` go with its own, one for one."""
        for function, span in zip(functions, program.functions, strict=True):
            self._homes[_key(function)] = (program, functions, span)
        return self._finding(program, functions)

    def _finding(self, program: Program, functions: Sequence[FunctionRange]) -> Program:
        """This is not kept, as a cycle of references would leave all the statements to the garbage collector."""

        def find(position: int) -> Callee | None:
            caller = functions[bisect_right(program.functions, position, key=attrgetter("start")) - 1]
            return self._callee(caller, program.statements[position])

        return program._replace(find_callee=find)

    def _callee(self, caller: FunctionRange, statement: Statement) -> Callee | None:
        image = self._images[caller.image]
        section = image.sections[caller.section]
        offset = statement.address - section.address
        stub: Sequence[Statement] = ()
        fields = [at for at in range(offset, offset + statement.length) if at in section.relocations]
        if fields:
            field_to_end = offset + statement.length - fields[0]
            target = self._relocated(caller, statement, section.relocations[fields[0]], field_to_end)
        elif statement.target is None:
            target = self._through_slot(caller, statement)
        elif statement.target - section.address in range(len(section.content)):
            target = self._holding(caller.image, statement.target - section.address + section.debug_address)
        elif stub := _stub_at(image, statement.target):
            name = image.stub_name(statement.target)
            target = self._through_slot(caller, stub[-1]) or self._named(caller.image, name or "")
        else:  # another section of a linked file, where debug addresses are addresses
            target = self._holding(caller.image, statement.target)
        is_next = target == (caller, statement.address + statement.length)  # it only asks for its own address
        return None if target is None or is_next else self._entered(*target, stub)

    def _relocated(
        self, caller: FunctionRange, statement: Statement, relocation: Relocation, field_to_end: int
    ) -> _Target | None:
        distance = statement.instruction.target
        if distance is None:  # only a slot of the linker's table holds a function's address under the function's name
            addend = 0
        elif instruction_set(self._images[caller.image].isa).layout.counts_from_end:
            addend = relocation.addend + field_to_end + distance - statement.length
        else:
            addend = relocation.addend
        if relocation.debug_address is not None:
            return self._holding(caller.image, relocation.debug_address + addend)
        named = self._named(caller.image, relocation.symbol)
        return named and self._holding(named[0].image, named[0].debug_addresses.start + addend)

    def _through_slot(self, caller: FunctionRange, statement: Statement) -> _Target | None:
        slots = [each for each in statement.instruction.memory if each.base == PROGRAM_COUNTER and each.reads]
        if not slots:
            return None
        address = self._images[caller.image].slots().get(statement.address + slots[0].displacement)
        return None if address is None else self._holding(caller.image, address)

    def _holding(self, image: int, debug_address: int) -> _Target | None:
        function = self._index.in_order[bisect_right(self._index.in_order, (image, debug_address), key=_key) - 1]
        if function.image != image or debug_address not in function.debug_addresses:
            return None
        return function, function.addresses.start + debug_address - function.debug_addresses.start

    def _named(self, image: int, name: str) -> _Target | None:
        """In an archive, the caller's own member comes first."""
        found = [each for each in self._index.by_name.get(name, ()) if name not in self._images[each.image].resolvers]
        found = [each for each in found if each.image == image] or found
        return (found[0], found[0].addresses.start) if len(found) == 1 else None

    def _entered(self, function: FunctionRange, address: int, stub: Sequence[Statement]) -> Callee | None:
        if _key(function) not in self._homes:
            decoded = self._decode(function)
            if not decoded.statements:
                return None
            self.attach(decoded, [function])
        program, functions, span = self._homes[_key(function)]
        try:
            entry = as_columns(program.statements).addresses.index(address, span.start, span.stop)
        except ValueError:
            return None
        name = demangle(function.names[0]) if entry == span.start else program.labels.get(entry, hex(address))
        return Callee(name, self._finding(program, functions), entry, stub)


def _key(function: FunctionRange) -> tuple[int, int]:
    return function.image, function.debug_addresses.start


def _stub_at(image: Image, address: int) -> list[Statement]:
    """The linker's code at this address, up to its jump. Empty if there is none."""
    for section in image.stub_sections:
        offset = address - section.address
        if offset in range(len(section.content)):
            offsets = range(offset, min(offset + stubs.LONGEST_BYTES, len(section.content)))
            decoder = SectionDecoder(image, section)
            statements = decoder.statements(*decoder.decode(offsets)[:2])
            flows = [statement.instruction.flow for statement in statements]
            return statements[: flows.index(Flow.INDIRECT) + 1] if Flow.INDIRECT in flows else []
    return []
