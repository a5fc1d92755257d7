"""A core as the engine's lowering takes it: its rules, and the templates that have been asked for so far.

Instructions that differ only in which registers they name share one template.
"""

import functools
from array import array
from collections.abc import Sequence
from typing import Any, TypeVar

from ..base.records import BoundedCache
from ..engine.forwarding import OFFSET_RULES
from ..engine.jobs import Job
from ..engine.layout import CYCLE, MICROCODE
from ..engine.lowering import rows
from ..engine.sections import row_bytes, words_of
from ..isa.instruction import GENERAL, PROGRAM_COUNTER, Instruction, Trait
from ..model.machine import ESTIMATED, Machine
from ..model.schema import Memory
from ..model.syntax import matcher
from .carriers import OWN_CARRIERS
from .core import eighths, lower_core, resource_mask
from .fusion import fused_pair
from .inserted import inserted_templates
from .instruction import lower_instruction
from .template import INHERITED, LOADED, PLAIN, POINTER, Context, Template

_Keys = TypeVar("_Keys", rows.Rules, rows.FrontEnd)
_PARTS = ("template_slots", "template_uops", "inputs", "outputs", "inner")


class Templates:
    def __init__(self, machine: Machine) -> None:
        self.machine, self.core = machine, lower_core(machine)
        self.made: list[Template] = []  # each with the registers of the instruction that it was made of
        self.roles = {each.role: number for number, each in enumerate(OWN_CARRIERS)}
        self.latencies: dict[float | None, int] = {None: 0}  # those that comments set, with their numbers
        self._named: list[Sequence[int]] = []  # those registers
        self._renamed = BoundedCache[tuple[int, tuple[int, ...]], Template](1 << 15)
        self._timing = functools.cache(machine.timing)
        self._pairs: dict[tuple[Context, Context], int] = {}
        self._halves = {0: PLAIN}
        self._domains = {"": rows.NO_DOMAIN, LOADED: rows.LOADED, INHERITED: rows.INHERITED}
        self._counts = [0] * len(_PARTS)

        parameters = machine.parameters
        self._can_follow = matcher(tuple(form for pair in parameters.fusion.pairs for form in pair.second))
        self._closed = resource_mask(machine, parameters.pipeline.closed_by_wide_vectors)
        bypass = {(a, b): eighths(cycles) for a, row in parameters.bypass.items() for b, cycles in row.items()}
        bypass[LOADED, POINTER] = -parameters.memory.pointer_chase_saving * CYCLE
        unrollings = sorted(parameters.front_end.loop_buffer_unrolling.items())
        keys = {"bypasses": len(bypass), "closes_ports": self._closed, "loop_buffer_unrolling": len(unrollings)}
        keys["forward_offsets"] = OFFSET_RULES.index(parameters.memory.forward_offsets)
        keys["fold_overflow_cycles"] = eighths(parameters.rename.fold_overflow_cycles * rows.FINER)
        keys["cache"] = rows.CACHES.index(parameters.front_end.cache)
        self.sections = {name: array("q") for name in (*_PARTS, "templates", "template_fetches", "answers")} | {
            "rules": words_of(
                [_keys(rows.Rules, keys, parameters.pipeline, parameters.fusion, parameters.rename, parameters.memory)]
            ),
            "front_end": words_of([_keys(rows.FrontEnd, keys, parameters.front_end)]),
            "unrollings": words_of(unrollings),
            "bypasses": words_of((*map(self._domain, pair), delay) for pair, delay in bypass.items()),
        }
        for template in inserted_templates(machine):
            self._add(template, (), 0)

    def give_to(self, job: Job) -> None:
        for name, words in self.sections.items():
            job[name] = words

    def with_registers(self, number: int, registers: tuple[int, ...]) -> Template:
        """Those of a shape."""
        if (known := self._renamed.get((number, registers))) is None:
            template, name = self.made[number], dict(zip(self._named[number], registers, strict=True)).get
            inputs = tuple([each._replace(register=name(each.register, each.register)) for each in template.inputs])
            outputs = tuple([each._replace(register=name(each.register, each.register)) for each in template.outputs])
            known = self._renamed.keep((number, registers), template._replace(inputs=inputs, outputs=outputs))
        return known

    def answer_template(self, key: int, instruction: Instruction, registers: Sequence[int], context: int) -> None:
        template = self._lower(instruction, self._context(context) if context else PLAIN)
        self.sections["answers"].extend((key, len(self.made)))
        self._add(template, registers, self._kind(instruction, template))

    def answer_pair(self, key: int, first: Instruction, second: Instruction, is_taken: bool) -> None:
        number = 0
        if pair := self._pair_contexts(first, second, is_taken):
            number = self._pairs.setdefault(pair, 2 * (len(self._pairs) + 1) + bool(pair[0].fused_with))
            self._halves[2 * number], self._halves[2 * number + 1] = pair
        self.sections["answers"].extend((key, number))

    def _lower(self, instruction: Instruction, context: Context = PLAIN) -> Template:
        return lower_instruction(self.machine, instruction, self._timing(instruction.form), context)

    def _pair_contexts(self, first: Instruction, second: Instruction, is_taken: bool) -> tuple[Context, Context] | None:
        pair = fused_pair(self.machine, first, second)
        if pair is None:
            return None
        leader, follower = self._lower(first), self._lower(second)
        if MICROCODE in (leader.fetch.decoder, follower.fetch.decoder):
            return None
        if pair.ports_of == "both":
            return PLAIN, Context(absorbed=True, keeps_uops=True)
        taken_branch = self.machine.parameters.pipeline.taken_branch
        ports = (taken_branch,) if is_taken and taken_branch else follower.timing.uops[:1]
        leading = Context(fused_with=second.form, pair_ports=ports if pair.ports_of == "second" else ())
        written = {use.register for use in first.writes}
        fed = tuple(use.role for use in second.reads if use.register in written)
        latency = leader.timing.latency if pair.ports_of == "first" else 0
        return leading, Context(absorbed=True, fed_roles=fed, pair_latency=latency)

    def _context(self, bits: int) -> Context:
        memory = self.machine.parameters.memory
        loads = {rows.RENAMED_LOAD: memory.renamed_load, rows.FAILED_LOAD: memory.failed_forward_load}
        stores = {rows.PAIRED_STORE: memory.paired_store_address, rows.NARROW_STORE: memory.narrow_store_address}
        load, store = (next((uop for bit, uop in uops.items() if bits & bit), "") for uops in (loads, stores))
        return self._halves[(bits >> rows.PAIR_SHIFT) & rows.FIELD_MASK]._replace(
            taken=bool(bits & rows.TAKEN),
            forwarded=bool(bits & rows.IS_FORWARDED),
            renamed=bool(bits & rows.IS_RENAMED),
            closed_ports=self._closed if bits & rows.CLOSED else 0,
            load=load,
            store_address=store,
            folded_cycles=(bits >> rows.FOLDED_SHIFT) / CYCLE,
            extra_cycles=self.machine.parameters.rename.offset_delay_cycles if bits & rows.DELAYED else 0,
            latency=list(self.latencies)[(bits >> rows.LATENCY_SHIFT) & rows.FIELD_MASK],
        )

    def _kind(self, instruction: Instruction, template: Template) -> int:
        form, traits, parameters = instruction.form, instruction.traits, self.machine.parameters
        rename, ordered = parameters.rename, parameters.pipeline.ordered_results
        kinds = {
            rows.CAN_FOLLOW: self._can_follow(form),
            rows.STORES: template.stored,
            rows.CAN_RENAME: parameters.memory.renaming and can_rename(parameters.memory, instruction),
            rows.CAN_FOLD: rename.folded_constants
            and Trait.SMALL_CONSTANT in traits
            and matcher(rename.folded_constants)(form),
            rows.IS_DELAYED: rename.offset_delay_cycles and matcher(rename.delayed_by_offsets)(form),
            rows.IS_ELIMINATED: Trait.COPY in traits and matcher(rename.eliminated_moves)(form),
            rows.IS_ORDERED: ordered and matcher(ordered)(form),
            rows.IS_GUESS: template.timing.source == ESTIMATED,
        }
        return sum([bit for bit, applies in kinds.items() if applies])

    def _add(self, template: Template, registers: Sequence[int], kind: int) -> None:
        def place(register: int) -> int:
            return registers.index(register) if register in registers else ~register

        inputs = [
            (place(register), uop, delay, self._domain(domain), late, self.roles.setdefault(role, len(self.roles)))
            for register, uop, delay, domain, late, role in template.inputs
        ]
        reads_late = any(each.late_eighths for each in template.inputs)
        outputs = [
            (place(register), uop, delay, self._domain(domain), domain == LOADED or reads_late)
            for register, uop, delay, domain in template.outputs
        ]
        parts: list[Sequence[Any]] = [template.slots, template.uops, inputs, outputs, template.inner]
        ends = kind, template.is_absorbed, template.loaded, *(template.stored or (0, 0))
        self.sections["templates"].extend((*self._counts, *map(len, parts), *ends))
        self.sections["template_fetches"].extend(template.fetch)
        for at, part in enumerate(parts):
            self.sections[_PARTS[at]].frombytes(row_bytes(part))
            self._counts[at] += len(part)
        self.made.append(template)
        self._named.append(registers)

    def _domain(self, name: str) -> int:
        return self._domains.setdefault(name, len(self._domains))


def _keys(record: type[_Keys], given: dict[str, int], *sections: Any) -> _Keys:
    keys = {name: value for section in sections for name, value in section._asdict().items()} | given
    return record._make(eighths(keys[name]) if name.endswith("_latency") else keys[name] for name in record._fields)


def can_rename(memory: Memory, instruction: Instruction) -> bool:
    """If its displacements allow it."""
    if Trait.VECTOR in instruction.traits:
        return False
    if memory.renamed_updates != "all" and any(access.reads and access.writes for access in instruction.memory):
        registers = [*(use.register for use in instruction.reads), *(access.index for access in instruction.memory)]
        if memory.renamed_updates == "none" or any(register in GENERAL for register in registers):
            return False
    bases = (*GENERAL, PROGRAM_COUNTER) if memory.renames_relative else GENERAL
    read = {use.register for use in instruction.reads}
    extends = any(use.register in GENERAL and use.register not in read for use in instruction.writes)
    sizes = (1, 2, 4, 8) if memory.renames_narrow and not extends else (4, 8)
    return all(access.size in sizes and access.base in bases for access in instruction.memory)
