"""Lowers a region: finds what neighbours change about each instruction, and builds the engine's program."""

import functools
import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from ..engine.layout import CYCLE, MICROCODE, Core, Fetch, Program
from ..errors import UnsupportedError
from ..isa import instruction_set
from ..isa.instruction import GENERAL, Flow, Instruction, Trait
from ..model.catalog import shipped_cores
from ..model.load import load_machine
from ..model.machine import Machine
from ..model.syntax import matcher
from ..read.program import LINE_BYTES, Region, Statement
from .aliasing import Forward, Placed, Traffic, follow_memory
from .commit import WordReuse, paired_stores, word_reuses
from .core import eighths, lower_core, resource_mask
from .feeding import Feeding, Path, plan_feeding
from .fusion import fused_pair
from .graph import FAILED_FORWARD, FORWARDED, RENAMED, Carrier, Graph
from .inserted import Insertion, rename_high_bytes, stack_syncs
from .template import LOADED, POINTER, Context, Template, lower_instruction

_CACHE_ENTRIES = 1 << 15
_PLAIN = Context()
_NO_TRAFFIC = Traffic([], [])


class Lowered(NamedTuple):
    core: Core
    program: Program
    feeding: Feeding
    decoded: Sequence[Fetch]  # as the decoders would see the instructions
    templates: Sequence[Template]  # by instruction
    owners: Sequence[int]  # by uop: its instruction. An inserted uop belongs to the instruction after it
    carriers: Sequence[Carrier]  # by edge


def lower_region(machine: Machine, region: Region, offset: int | None = None) -> Lowered:
    """`offset` moves the region so that it starts so many bytes into a cache line."""
    return _lowering(machine).lower(region, offset)


@functools.lru_cache(maxsize=32)
def _lowering(machine: Machine) -> "_Lowering":
    return _Lowering(machine)


class _Lowering:
    """Keeps what can be reused from one region to the next on one machine."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.parameters = parameters = machine.parameters
        self.core = lower_core(machine)
        self.isa = instruction_set(parameters.isa)
        self.extensions = frozenset(parameters.extensions)
        self.timing = functools.cache(machine.timing)
        self.templates: dict[tuple[bytes, Context], Template] = {}
        self.pairs: dict[tuple[bytes, bytes, bool], Context | None] = {}
        self.bypass = {(a, b): eighths(cycles) for a, row in parameters.bypass.items() for b, cycles in row.items()}
        self.bypass[LOADED, POINTER] = -parameters.memory.pointer_chase_saving * CYCLE
        self._can_follow = functools.cache(
            matcher(tuple(form for pair in parameters.fusion.pairs for form in pair.second))
        )

    def lower(self, region: Region, offset: int | None) -> Lowered:
        statements = region.statements
        instructions = [statement.instruction for statement in statements]
        if not all(self.extensions.issuperset(instruction.extensions) for instruction in instructions):
            instructions = [self._runnable(statement, region) for statement in statements]
        addresses = _addresses(region, offset)
        contexts = dict.fromkeys(region.taken, Context(taken=True))
        self._find_pairs(instructions, addresses, region, contexts)
        traffic = self._follow_memory(region, instructions)
        forwards = self._plan_forwards(traffic.forwards, instructions, contexts)
        reuses = self._plan_commits(traffic.stores, instructions, contexts)
        for position, statement in enumerate(statements):
            if statement.latency is not None:
                contexts[position] = contexts.get(position, _PLAIN)._replace(latency=statement.latency)
        self._close_ports(instructions, contexts)
        renamed, insertions = self._insertions(instructions)
        templates = [self._template(each, contexts.get(position, _PLAIN)) for position, each in enumerate(renamed)]
        graph = Graph(self.machine, templates, contexts, insertions)
        graph.connect_registers(self.bypass)
        for forward, carrier in forwards:
            graph.connect_memory(forward, carrier, self._forward_eighths(forward, carrier, instructions))
        for reuse, latency in reuses:
            graph.connect_stores(reuse, latency)
        fetches = self._fetches(statements, templates, contexts)
        front_end = self.parameters.front_end
        feeding = plan_feeding(front_end, region.mode, instructions, fetches, addresses, len(graph.slots))
        program = Program(feeding.feed, feeding.fetches, addresses, graph.slots, graph.uops, graph.edges)
        return Lowered(self.core, program, feeding, fetches, templates, graph.owners, graph.carriers)

    def _runnable(self, statement: Statement, region: Region) -> Instruction:
        instruction = statement.instruction
        missing = [name for name in instruction.extensions if name not in self.extensions]
        if not missing:
            return instruction
        if older := self.isa.older_meaning(instruction, self.extensions):
            return older
        text = " ".join((statement.text or self.isa.disassemble(instruction)).split())
        able = _cores_with(self.parameters.isa, instruction.extensions)
        others = f"these cores can: {', '.join(able)}" if able else "no shipped core can"
        cause = f"{self.machine.name} cannot run `{text}`, which needs {' and '.join(missing).upper()}; {others}"
        raise UnsupportedError(cause, region.file, statement.line)

    def _template(self, instruction: Instruction, context: Context) -> Template:
        key = (instruction.shape, context)
        template = self.templates.get(key)
        if template is None:
            if len(self.templates) > _CACHE_ENTRIES:
                self.templates.clear()
                self.pairs.clear()
            template = lower_instruction(self.machine, instruction, self.timing(instruction.form), context)
            self.templates[key] = template
        return template

    def _close_ports(self, instructions: list[Instruction], contexts: dict[int, Context]) -> None:
        ports = self.parameters.pipeline.closed_by_wide_vectors
        if ports and any(Trait.WIDE_VECTOR in instruction.traits for instruction in instructions):
            closed = resource_mask(self.machine, ports)
            for position, instruction in enumerate(instructions):
                if Trait.VECTOR in instruction.traits:
                    contexts[position] = contexts.get(position, _PLAIN)._replace(closed_ports=closed)

    def _find_pairs(
        self, instructions: list[Instruction], addresses: list[int], region: Region, contexts: dict[int, Context]
    ) -> None:
        splits_at_lines = self.parameters.fusion.line_boundary_prevents and region.mode == "loop"
        for second in range(1, len(instructions)):
            first = second - 1
            if first in contexts or not self._can_follow(instructions[second].form):
                continue
            if splits_at_lines and addresses[second] % LINE_BYTES == 0:
                continue
            is_taken = second in region.taken
            key = (instructions[first].shape, instructions[second].shape, is_taken)
            if key not in self.pairs:
                self.pairs[key] = self._pair_context(instructions[first], instructions[second], is_taken)
            if context := self.pairs[key]:
                contexts[first] = context
                contexts[second] = Context(taken=is_taken, absorbed=True)

    def _pair_context(self, first: Instruction, second: Instruction, is_taken: bool) -> Context | None:
        pair = fused_pair(self.machine, first, second)
        if pair is None or MICROCODE in (self._template(each, _PLAIN).fetch.decoder for each in (first, second)):
            return None
        taken_branch = self.parameters.pipeline.taken_branch
        ports = (taken_branch,) if is_taken and taken_branch else self.timing(second.form).uops[:1]
        return Context(fused_with=second.form, pair_ports=ports if pair.ports_of == "second" else ())

    def _follow_memory(self, region: Region, instructions: list[Instruction]) -> Traffic:
        memory = self.parameters.memory
        accesses = [access for instruction in instructions for access in instruction.memory]
        stores = sum([access.writes for access in accesses])
        may_forward = stores and memory.forwarding and any(access.reads for access in accesses)
        if not (may_forward or (stores > 1 and (memory.store_pairing_bytes or memory.narrow_store_latency))):
            return _NO_TRAFFIC
        stride = sum(statement.length for statement in region.statements) if region.mode == "unrolled" else 0
        reach = self.parameters.pipeline.reorder_buffer // len(instructions)
        traffic = follow_memory(region.statements, stride, reach)
        return traffic if may_forward else traffic._replace(forwards=[])

    def _plan_commits(
        self, stores: list[Placed], instructions: list[Instruction], contexts: dict[int, Context]
    ) -> list[tuple[WordReuse, int]]:
        """Returns the stores that wait for each other, with the eighths of a cycle between them."""
        memory = self.parameters.memory
        if len(stores) < 2 or not (memory.store_pairing_bytes or memory.narrow_store_latency):
            return []
        stores = [store for store in stores if self._template(instructions[store.position], _PLAIN).stored]
        reuses = word_reuses(stores) if memory.narrow_store_latency else []
        paired = paired_stores(stores, memory.store_pairing_bytes) if memory.store_pairing_bytes else set()
        texts = {reuse.later: memory.narrow_store_address for reuse in reuses}
        for position, text in (texts | dict.fromkeys(paired, memory.paired_store_address)).items():
            contexts[position] = contexts.get(position, _PLAIN)._replace(store_address=text)
        unhindered = min(len(stores), memory.narrow_store_latency)  # in the iterations that start a new word
        return [(r, eighths(r.share * memory.narrow_store_latency + (1 - r.share) * unhindered)) for r in reuses]

    def _plan_forwards(
        self, forwards: list[Forward], instructions: list[Instruction], contexts: dict[int, Context]
    ) -> list[tuple[Forward, Carrier]]:
        memory = self.parameters.memory
        found = []
        for forward in forwards:
            store, load = instructions[forward.store], instructions[forward.load]
            if not self._template(store, _PLAIN).stored:
                continue
            carrier = FORWARDED if forward.covers or not memory.failed_forward_latency else FAILED_FORWARD
            if memory.renaming and forward.is_exact and _can_rename(store, load):
                carrier = RENAMED
            context = contexts.get(forward.load, _PLAIN)
            contexts[forward.load] = context._replace(forwarded=True, renamed=carrier is RENAMED)
            found.append((forward, carrier))
        return found

    def _forward_eighths(self, forward: Forward, carrier: Carrier, instructions: list[Instruction]) -> int:
        memory = self.parameters.memory
        if carrier is RENAMED:
            return eighths(memory.renamed_latency)
        if carrier is FAILED_FORWARD:
            return eighths(memory.failed_forward_latency)
        is_vector = Trait.VECTOR in instructions[forward.store].traits | instructions[forward.load].traits
        return eighths((is_vector and memory.vector_forward_latency) or memory.forward_latency)

    def _insertions(self, instructions: list[Instruction]) -> tuple[list[Instruction], dict[int, list[Insertion]]]:
        rename = self.parameters.rename
        traits = frozenset().union(*[instruction.traits for instruction in instructions])
        found: list[tuple[int, Insertion]] = []
        if rename.stack_engine and Trait.STACK in traits:
            found += stack_syncs(instructions, self.isa.STACK_POINTER).items()
        if rename.high_byte_merge and Trait.HIGH_BYTE in traits:
            instructions, merges = rename_high_bytes(instructions)
            found += merges.items()
        insertions: dict[int, list[Insertion]] = {}
        for position, insertion in found:
            insertions.setdefault(position, []).append(insertion)
        return instructions, insertions

    def _fetches(
        self, statements: Sequence[Statement], templates: list[Template], contexts: dict[int, Context]
    ) -> list[Fetch]:
        fetches = [
            template.fetch if template.fetch.length == each.length else template.fetch._replace(length=each.length)
            for each, template in zip(statements, templates, strict=True)
        ]
        for position, context in contexts.items():
            if context.absorbed:  # the pair's slots come with its second half, which may have to wait as a branch
                first = fetches[position - 1]
                fetches[position - 1] = first._replace(uops=0, joined=self.parameters.front_end.pairs_share_decoder)
                fetches[position] = fetches[position]._replace(uops=first.uops)
        return fetches


def _addresses(region: Region, offset: int | None) -> list[int]:
    lowest = min(statement.address for statement in region.statements)
    start = lowest - (lowest if offset is None else offset) % LINE_BYTES
    return [statement.address - start for statement in region.statements]


def _can_rename(store: Instruction, load: Instruction) -> bool:
    """Memory renaming follows whole general registers at addresses that a general register gives."""
    if Trait.VECTOR in store.traits | load.traits:
        return False
    return all(
        access.size in (4, 8) and access.base in GENERAL and access.index < 0 for access in store.memory + load.memory
    )


def _cores_with(isa: str, extensions: Sequence[str]) -> list[str]:
    return [core for core in shipped_cores(isa) if set(extensions) <= set(load_machine(core).parameters.extensions)]


def feeding_at(
    machine: Machine, region: Region, lowered: Lowered, offset: int | None
) -> tuple[Hashable, Callable[[], Program]]:
    """The region moved to another offset: a key that is equal where the runs would be, and a way to its program."""
    parameters, program = machine.parameters, lowered.program
    addresses = program.addresses if offset is None else _addresses(region, offset)
    if parameters.fusion.line_boundary_prevents and region.mode == "loop":
        jumps = [at for at, each in enumerate(region.statements) if each.instruction.flow == Flow.BRANCH]
        if any((addresses[at] % LINE_BYTES == 0) != (program.addresses[at] % LINE_BYTES == 0) for at in jumps):
            return offset, lambda: lower_region(machine, region, offset).program
    instructions = [statement.instruction for statement in region.statements]
    front_end = parameters.front_end
    feeding = plan_feeding(front_end, region.mode, instructions, lowered.decoded, addresses, len(program.slots))
    is_predecoded = front_end.predecode_width and feeding.path in (Path.DECODERS, Path.MIXED)
    block = math.gcd(front_end.predecode_bytes, feeding.feed.stride_bytes)
    key = (feeding.feed, tuple(feeding.fetches), addresses[0] % block if is_predecoded else None)
    return key, lambda: program._replace(feed=feeding.feed, fetches=feeding.fetches, addresses=addresses)
