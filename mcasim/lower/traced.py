"""Lowers the basic blocks of a traced run, as they are first needed, into one program for the engine."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..base.errors import InputError, UnsupportedError
from ..engine.arrays import GrowingRows, Words
from ..engine.layout import LOADS, Edge, Feed, Fetch, Slot, Uop
from ..engine.lowering.rows import Entry, LastWriter
from ..engine.marking import rows
from ..engine.packing import part_of
from ..engine.recording.rows import Block
from ..engine.sections import records
from ..isa.instruction import PROGRAM_COUNTER, DecodeError, Flow, Instruction, Trait
from ..model.machine import Machine
from ..read.program import Region, Statement
from ..read.recording.contents import BasicBlock, MemoryOperand
from .lowered import FeedSource, Lowered
from .region import LoweringRequest, lower_region, lower_regions
from .reuse import can_rename
from .routes import split_eighths
from .streams import access_uops

_TABLES = ("fetches", "addresses", "slots", "uops", "edges")


class Variant(NamedTuple):
    """A block with its branch taken, or not taken."""

    block: int
    owners: Sequence[int]  # by uop: its instruction
    guessed: int  # instructions that the model has no figures for


def statements_of(machine: Machine, block: BasicBlock, address: int) -> list[Statement]:
    """Placed from this address on."""
    try:
        instructions = machine.isa.decoder.decode(block.code)
    except DecodeError as error:
        raise InputError(f"the code at {block.address:#x} cannot be read: {error.cause}") from None
    if len(instructions) != block.instructions:
        raise InputError(f"the code at {block.address:#x} does not have the instructions that were counted")
    if block.vectors and (settings := machine.isa.vector_settings):
        instructions = settings.as_run(instructions, block.vectors.vtype, max(block.vectors.vl, 1))
    statements = []
    for each in instructions:
        target = None if each.target is None else address + each.target
        statements.append(Statement(each, address, len(each.code), target=target))
        address += len(each.code)
    return statements


def with_calls_followed(statements: list[Statement]) -> list[Statement]:
    """Those of a block. The trace holds its callee."""
    last = statements[-1]
    if last.instruction.flow is not Flow.CALL:
        return statements
    return [*statements[:-1], last._replace(instruction=last.instruction.with_trait(Trait.FOLLOWED))]


@functools.lru_cache(maxsize=4096)
def _decoded(fetch: Fetch, microcode_stall: int) -> Fetch:
    return fetch._replace(cached=0, starts_line=0, microcode_stall=microcode_stall, cache_pause=0)


class TracedProgram:
    def __init__(self, machine: Machine, blocks: Sequence[BasicBlock]) -> None:
        """`blocks` may grow."""
        self.machine, self._basic_blocks = machine, blocks
        self.variants: list[Variant] = []
        self.unsupported: dict[int, str] = {}  # by block: what the core lacks for it
        self.largest_uops = 0
        self.blocks, self.accesses, self.numbers = GrowingRows(Block), GrowingRows(rows.Access), GrowingRows()
        self.lowered, self.uses = GrowingRows(rows.Variant), GrowingRows(rows.AccessUops)
        self.entries, self.exits = GrowingRows(Entry), GrowingRows(LastWriter)
        self._fetches, self._addresses, self._slots = GrowingRows(Fetch), GrowingRows(), GrowingRows(Slot)
        self._uops, self._edges = GrowingRows(Uop), GrowingRows(Edge)
        self._originals: dict[tuple[int, bytes], int] = {}
        self._names: dict[tuple[int, ...], int] = {}

    def take_new_blocks(self) -> None:
        first = len(self.accesses)
        for address, code, instructions, exit_, operands, vectors in self._basic_blocks[len(self.blocks) :]:
            # A predictor must not tell them apart, or the length of the vectors would give the branch away.
            original = self._originals.setdefault((address, code), len(self.blocks)) if vectors else len(self.blocks)
            place = address, address + len(code), instructions, exit_
            self.blocks.add(Block(*place, 0, first, first + len(operands), 0, 0, 0, original=original))
            self.numbers.add((-1, -1))
            first += len(operands)
            for each in operands:
                is_scan = each.is_repeated and not any(other.is_store for other in operands)
                kind = each.is_load * rows.IS_LOAD | each.is_store * rows.IS_STORE | each.is_repeated * rows.IS_REPEATED
                self.accesses.add((kind | is_scan * rows.IS_SCAN, each.size))

    def lower(self, keys: Words) -> None:
        """Each is twice a block's id, plus 1 if its branch is taken."""
        missing = np.unique(keys[self.numbers.rows[keys] < 0]).tolist()
        requests = []
        for key in missing:
            block = self._basic_blocks[key // 2]
            statements = with_calls_followed(statements_of(self.machine, block, block.address))
            region = Region("", "loop", statements, frozenset([len(statements) - 1] if key & 1 else []))
            if block.vectors and block.vectors.register_bytes != (length := self.machine.parameters.vector_bytes):
                ran = f"the code ran with vectors of {8 * block.vectors.register_bytes} bits"
                self.unsupported[key // 2] = f"{ran}, and those of {self.machine.name} have {8 * length}"
            requests.append(LoweringRequest(region, is_open=True))
        numbers, first_edge, first_entry, bases = self.numbers.rows, len(self._edges), len(self.entries), []
        for key, (region, *_), lowered in zip(missing, requests, lower_regions(self.machine, requests), strict=True):
            if isinstance(lowered, UnsupportedError):
                self.unsupported[key // 2] = lowered.cause
                region = region._replace(statements=list(map(self._as_if_supported, region.statements)))
                lowered = lower_region(self.machine, LoweringRequest(region, is_open=True))
            numbers[key] = len(self.variants)
            bases.append((len(self._uops), lowered.extent.edges))
            self._add(key // 2, [each.instruction for each in region.statements], lowered)
        if missing:  # an edge names uops of the whole program
            shifts = np.repeat([base for base, _ in bases], [edges for _, edges in bases])
            self._edges.rows["producer"][first_edge:] += shifts
            self._edges.rows["consumer"][first_edge:] += shifts
            added, entries = self.lowered.rows[-len(missing) :], self.entries.rows[first_entry:]
            bases_of_entries = np.repeat(added["first_uop"], added["end_entry"] - added["first_entry"])
            entries[:] = entries[np.argsort(bases_of_entries + entries["uop"], kind="stable")]

    @property
    def feed(self) -> Feed:
        return Feed(int(self.machine.parameters.front_end.enabled))

    def tables(self) -> list[NDArray[Any]]:
        """Its fetches, addresses, slots, uops and edges so far."""
        return [table.rows for table in (self._fetches, self._addresses, self._slots, self._uops, self._edges)]

    def slot_owners(self, number: int) -> list[int]:
        """The instruction that each slot of a variant is charged to. That of a fused pair is its second, the branch."""
        lowered, owners = self.lowered.rows[number], self.variants[number].owners
        ends = np.cumsum(self._slots.rows["uops"][lowered["first_slot"] : lowered["end_slot"]])
        return [owners[end - 1] for end in ends.tolist()]

    def _as_if_supported(self, statement: Statement) -> Statement:
        """It gets the figures of its nearest relative. Another shape keeps it apart from what a loop may hold."""
        instruction = statement.instruction
        if set(instruction.extensions).issubset(self.machine.parameters.extensions):
            return statement
        return statement._replace(instruction=instruction._replace(extensions=(), shape=instruction.shape + b"lacked"))

    def _add(self, block: int, instructions: list[Instruction], lowered: Lowered) -> None:
        extent, first_fetch = lowered.extent, len(self._fetches)
        fetches, addresses, slots, uops, edges = (part_of(lowered.packed, name) for name in _TABLES)
        self._fetches.add_bytes(fetches)
        self._addresses.add_bytes(addresses)
        if lowered.fed_by in (FeedSource.CACHE, FeedSource.MIXED):  # again, for when the uop cache misses it
            self._addresses.add_bytes(addresses)
            stall = self.machine.parameters.front_end.microcode_switch
            for fetch in records(Fetch, fetches):
                self._fetches.add(_decoded(fetch, stall))
        first_entry, first_exit = len(self.entries), len(self.exits)
        for table, added in zip((self.entries, self.exits), lowered.entries_and_exits, strict=True):
            table.add_bytes(added)
        self.lowered.add(
            rows.Variant(
                *(first_fetch, len(self._fetches) - extent.fetches, extent.fetches),
                *(len(self._slots), len(self._slots) + extent.slots, len(self._uops), extent.uops),
                *(first_entry, len(self.entries), first_exit, len(self.exits), len(self.uses)),
            )
        )
        for table, added in ((self._slots, slots), (self._uops, uops), (self._edges, edges)):
            table.add_bytes(added)
        if operands := self._basic_blocks[block].operands:
            for use in self._uses(operands, instructions, lowered):
                self.uses.add(use)
            self._note_kinds(block, operands, instructions)
        self.variants.append(Variant(block, lowered.owners, lowered.summary.guesses))
        self.largest_uops = max(self.largest_uops, extent.uops)

    def _uses(
        self, operands: Iterable[MemoryOperand], instructions: list[Instruction], lowered: Lowered
    ) -> Iterator[rows.AccessUops]:
        """Marks come in the order of their uops, so an access whose uop lies before an earlier one's has none."""
        caches = self.machine.parameters.caches
        latest, position, loads_before = 0, -1, 0
        for operand in operands:
            loads_before = loads_before if operand.instruction == position else 0
            position = operand.instruction
            template, start = lowered.patterns[position], lowered.starts[position]
            load = address = data = -1
            if operand.is_load or operand.is_repeated or not operand.is_store:
                choices = access_uops(lowered, position, LOADS) or [-1]
                load = choices[min(loads_before, len(choices) - 1)]
                load, loads_before = load if load >= latest else -1, loads_before + 1
            if (
                operand.is_store
                and template.stored
                and not operand.is_repeated
                and start + template.stored[0] >= latest
            ):
                address, data = (start + each for each in template.stored)
            latest = max(latest, load, address)
            cycles = template.uops[load - start].latency if load >= 0 else 0
            splits = (
                split_eighths(template.uops[at - start], each) if at >= 0 else 0
                for at, each in ((load, caches.split_load_cycles), (address, caches.split_store_cycles))
            )
            load_split, store_split = splits
            name, is_fixed = self._name(instructions[position]), self._is_fixed(instructions[position])
            yield rows.AccessUops(load, cycles, address, data, load_split, store_split, name, is_fixed)

    def _is_fixed(self, instruction: Instruction) -> bool:
        known = self.machine.isa.convention.stack_pointer, PROGRAM_COUNTER
        return all(each.base in known and each.index < 0 for each in instruction.memory)

    def _name(self, instruction: Instruction) -> int:
        """The stack engine knows each offset from the stack pointer, however that has moved."""
        memory = self.machine.parameters.memory
        if not (memory.renaming and len(instruction.memory) == 1 and can_rename(memory, instruction)):
            return 0
        _, _, _, base, index, _, displacement, _ = instruction.memory[0]
        if displacement % memory.renamed_offset_bytes:
            return 0
        if index >= 0:
            return -1
        key = (base,) if self._is_fixed(instruction) else (base, displacement)
        return self._names.setdefault(key, len(self._names) + 1)

    def _note_kinds(self, block: int, operands: Sequence[MemoryOperand], instructions: list[Instruction]) -> None:
        for at, operand in enumerate(operands):
            instruction = instructions[operand.instruction]
            bypasses = operand.is_store and self.machine.isa.operations.bypasses_caches(instruction)
            if kind := (Trait.VECTOR in instruction.traits) * rows.IS_VECTOR | bypasses * rows.BYPASSES:
                self.accesses.rows["kind"][self.blocks.rows["first_access"][block] + at] |= kind
