"""Decodes the code of one section, with the names that relocations and symbols give its operands."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate, repeat
from operator import attrgetter
from typing import NamedTuple

from ...base.records import defaults_after, maker
from ...isa import instruction_set
from ...isa.instruction import PROGRAM_COUNTER, DecodeError, Flow, Instruction, Trait
from ..names import demangle
from ..program import LINE_BYTES, SourceLine, Statement, Unreadable
from .image import CodeSection, Image, Relocation

_SMALLEST_CHUNK, _LARGEST_CHUNK = 256, 1 << 16
_SHOWN_BYTES = 12
_FIELD_BYTES = 4
_Sources = Callable[[Sequence[int]], Sequence[SourceLine | None]]  # of these debug addresses
_statement, _code = maker(Statement), attrgetter("code")
_UNSTATED = defaults_after(Statement, "alignment")


def _no_sources(addresses: Sequence[int]) -> Sequence[None]:
    return [None] * len(addresses)


class Decoded(NamedTuple):
    instructions: list[Instruction]
    addresses: list[int]
    skipped: list[Unreadable]


def targets_of(instructions: Sequence[Instruction], addresses: Sequence[int]) -> list[int | None]:
    """Before any relocation."""
    return [None if each.target is None else at + each.target for each, at in zip(instructions, addresses, strict=True)]


class SectionDecoder:
    def __init__(self, image: Image, section: CodeSection, sources: _Sources = _no_sources) -> None:
        isa = instruction_set(image.isa)
        self.decoder, self.layout = isa.decoder, isa.layout
        self.section = section
        self._sources = sources
        named = [symbol for symbol in reversed(section.symbols) if symbol.name]
        self.labels = {section.address + each.offset: each.name for each in named if not each.is_function}
        self.callees = {section.address + each.offset: each.name for each in named}
        self.stub_name = image.stub_name
        self.alignment = min(max(section.alignment, 1), LINE_BYTES)

    def decode(self, offsets: range, *, trim: bool = False) -> Decoded:
        """`trim` drops the padding at the end. Chunks keep the work linear however much data lies among the code."""
        section, (instructions, addresses, skipped) = self.section, Decoded([], [], [])
        offset, size = offsets.start, _LARGEST_CHUNK
        while offset < offsets.stop:
            end = min(offset + size, offsets.stop)
            chunk = section.content[offset:end]
            try:
                found, is_invalid = self.decoder.decode(chunk), False
            except DecodeError as error:
                found = self.decoder.decode(chunk[: error.offset])
                is_invalid = end == offsets.stop or error.offset + self.layout.longest_bytes < len(chunk)
            instructions += found
            addresses += accumulate(map(len, map(_code, found)), initial=section.address + offset)
            offset = addresses.pop() - section.address
            if is_invalid and (not skipped or skipped[-1].position < len(instructions)):
                cause = f"the bytes at {section.address + offset:#x} are no valid instruction"
                shown = section.content[offset : min(offset + _SHOWN_BYTES, offsets.stop)].hex(" ")
                skipped.append(Unreadable(len(instructions), None, shown, cause, not instructions))
            offset += is_invalid * self.layout.shortest_bytes
            size = _SMALLEST_CHUNK if is_invalid else min(2 * size, _LARGEST_CHUNK)
        while trim and instructions and (Trait.PADDING in instructions[-1].traits or not any(instructions[-1].code)):
            del instructions[-1], addresses[-1]
        return Decoded(
            instructions, addresses, [each for each in skipped if each.position < len(instructions) or not trim]
        )

    def statements(self, instructions: Sequence[Instruction], addresses: Sequence[int]) -> list[Statement]:
        section = self.section
        sources = self._sources([*map((section.debug_address - section.address).__add__, addresses)])
        targets, lengths = targets_of(instructions, addresses), map(len, map(_code, instructions))
        columns = instructions, addresses, lengths, repeat(""), repeat(None), targets, repeat(""), sources
        statements = list(map(_statement, zip(*columns, *map(repeat, (self.alignment, *_UNSTATED)), strict=False)))
        for at, target in enumerate(targets):
            if target is not None or section.relocations:
                statements[at] = self._named(statements[at])
        return statements

    def _named(self, statement: Statement) -> Statement:
        relocations, offset = self.section.relocations, statement.address - self.section.address
        for field in range(offset, offset + statement.length) if relocations else ():
            if field in relocations:
                return self._relocated(statement, relocations[field], offset + statement.length - field)
        if statement.target is not None and (name := self._name_at(statement.target)):
            return self._branching_to(statement, name)
        return statement

    def _name_at(self, address: int) -> str | None:
        is_inside = 0 <= address - self.section.address < len(self.section.content)
        return (None if is_inside else self.stub_name(address)) or self.callees.get(address)

    def _relocated(self, statement: Statement, relocation: Relocation, field_to_end: int) -> Statement:
        instruction, addend = statement.instruction, relocation.addend
        relative = [each.displacement for each in instruction.memory if each.base == PROGRAM_COUNTER]
        relative += [each.constant for each in instruction.linear if each.base == PROGRAM_COUNTER]
        relative += [] if instruction.target is None else [instruction.target]
        if relative and self.layout.counts_from_end:
            addend += field_to_end + relative[0] - statement.length
        name = f"{relocation.symbol}{addend:+}" if addend else relocation.symbol
        if instruction.target is not None:
            target = None if relocation.defined_at is None else self.section.address + relocation.defined_at + addend
            name = hex(target) if target is not None and name.endswith(" ") else name  # the assembler's own label
            return self._branching_to(statement._replace(target=target), self.callees.get(target or -1, name))
        text = self.decoder.disassemble(instruction, statement.address)
        text, is_placed = re.subn(r"\[rip[^]]*]", lambda _: f"[rip+{name}]", text)
        # A constant that is stored comes after the address, at the instruction's end.
        is_stored = instruction.memory and Trait.IMMEDIATE in instruction.traits and field_to_end == _FIELD_BYTES
        symbol = "" if instruction.flow is Flow.CALL or (is_stored and self.layout.counts_from_end) else name
        return statement._replace(text=text if is_placed else f"{text} <{name}>", symbol=symbol)

    def _branching_to(self, statement: Statement, name: str) -> Statement:
        operation = self.decoder.disassemble(statement.instruction, statement.address).rpartition(" ")[0]
        return statement._replace(text=f"{operation} {demangle(name)}")
