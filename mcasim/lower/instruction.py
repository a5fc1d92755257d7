"""Lowers one instruction: its uops, how values flow through them, and the slots that they travel in."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.layout import (
    ANY_DECODER,
    CYCLE,
    FIRST_DECODER,
    MAX_RESULT_CYCLES,
    MICROCODE,
    NOT_LAST_DECODER,
    Fetch,
    Uop,
    pack,
)
from ..isa.instruction import (
    FALSE_ROLE,
    FLAGS_ROLE,
    GENERAL,
    IN_MEMORY,
    LOAD_ROLE,
    MASK,
    MERGE_ROLE,
    NO_REGISTER,
    STORE_ROLE,
    VECTOR,
    WRITEBACK_ROLE,
    Access,
    Flow,
    Instruction,
    Trait,
    Use,
)
from ..model.machine import Machine
from ..model.schema import Timing
from ..model.syntax import matcher
from .core import eighths, lower_uops, resource_mask
from .fusion import can_lead_pair
from .groups import through_groups
from .slots import UopCounts, arrange
from .template import ADDRESS_ROLE, INHERITED, LOADED, POINTER, Context, Input, Output, Template


class _Value(NamedTuple):
    """Something that a uop can wait for: a register, or the result of an earlier uop of the instruction."""

    role: str
    register: int = NO_REGISTER
    uop: int = 0
    eighths: int = 0


def lower_instruction(machine: Machine, instruction: Instruction, timing: Timing, context: Context) -> Template:
    template = _Builder(machine, instruction, timing, context).build()
    is_grouped = instruction.setting and context.latency is None
    return through_groups(machine, instruction, template) if is_grouped else template


class _Builder:
    def __init__(self, machine: Machine, instruction: Instruction, timing: Timing, context: Context) -> None:
        self.machine = machine
        self.parameters = machine.parameters
        self.instruction = instruction
        self.traits = instruction.traits
        self.timing = timing if context.latency is None else timing._replace(latency=context.latency, latencies={})
        if context.extra_cycles:
            self.timing = self.timing._replace(latency=self.timing.latency + context.extra_cycles, latencies={})
        self.context = context
        self.uops: list[Uop] = []
        self.inputs: list[Input] = []
        self.outputs: list[Output] = []
        self.inner: list[tuple[int, int, int]] = []
        self.loaded = self.loads = self.stores = self.load_latency = 0
        self.load_uops: list[int] = []
        self.stored: tuple[int, ...] = ()
        self.latency = 0.0
        self.note = ""
        self.domain = timing.domain
        if not self.domain and Trait.VECTOR in self.traits:
            domains = self.parameters.domains.items()
            self.domain = next((name for name, patterns in domains if self._is(patterns)), "")

    def build(self) -> Template:
        reads, writes = self._registers()
        values = [_Value(use.role, use.register) for use in reads if use.role != WRITEBACK_ROLE]
        results = [use for use in writes if use.role != WRITEBACK_ROLE]
        work = self._work()
        if not self.parameters.pipeline.in_order:
            values = self._renamed(values, work)
        predicates = [value for value in values if self._starts_load(value)]
        values = [value for value in values if value not in predicates] + self._add_loads(predicates)
        self._add_stores(self._add_work(work, values, results))
        self._add_writeback(reads, writes)
        if not self.uops:
            self.uops.append(Uop(0, 0))
        self._assign_result_buses()
        is_ordinary = not self.context.absorbed
        layout = UopCounts(self.loads, self.stores, len(work), self.timing.slots if is_ordinary else 1)
        slots, uops, decoded = arrange(self.machine, self.instruction, self.uops, writes, layout)
        return Template(
            self.timing,
            self._fetch(decoded),
            slots,
            uops,
            tuple(self.inputs),
            tuple(self.outputs),
            tuple(self.inner),
            float(self.latency + self.load_latency),
            tuple(self.load_uops),
            self.loaded,
            self.stored,
            self.note,
            self.context.absorbed,
        )

    def _is(self, patterns: tuple[str, ...]) -> bool:
        return bool(matcher(patterns)(self.instruction.form))

    def _registers(self) -> tuple[list[Use], list[Use]]:
        rename = self.parameters.rename
        reads, writes = list(self.instruction.reads), list(self.instruction.writes)
        if not rename.partial_registers:
            reads = [use for use in reads if use.role != MERGE_ROLE]
        if writes and self._is(rename.false_dependencies):
            reads.append(Use(writes[0].register, FALSE_ROLE))
        if rename.stack_engine and Trait.STACK in self.traits:
            writes = [use for use in writes if use.role != WRITEBACK_ROLE]
        if not rename.split_flags:
            parts = [Use(flags, FLAGS_ROLE) for flags in self.machine.isa.flags]
            kept = [use for use in parts if use not in writes]
            if len(kept) < len(parts):  # the parts that it does not write have to be merged in
                reads += kept
                writes += kept
        return reads, writes

    def _work(self) -> list[Uop]:
        """The uops apart from loads and stores."""
        texts = self.timing.uops
        if self.context.absorbed and not self.context.keeps_uops:
            # What the first passes on costs nothing more, but any other input still has the whole way to go.
            self.note = "fused with the instruction before"
            fed = self.context.fed_roles
            whole = max(self.timing.latency, self.context.pair_latency)
            latency = whole if len(fed) < len(self.instruction.reads) else 0
            self.timing = self.timing._replace(latency=latency, latencies={f"{role}>*": 0 for role in fed}, slots=1)
            return []
        if self.context.pair_ports:
            texts = (*self.context.pair_ports, *texts[1:])
        elif self.context.taken and self.parameters.pipeline.taken_branch:
            texts = (self.parameters.pipeline.taken_branch, *texts[1:])
        uops = [uop for text in texts for uop in lower_uops(self.machine, text)]
        if closed := self.context.closed_ports:
            return [uop._replace(ports=(uop.ports & ~closed) or uop.ports) for uop in uops]
        return uops

    def _make_free(self, note: str, latency: float = 0) -> None:
        self.note = note
        self.timing = self.timing._replace(latency=latency, latencies={}, slots=1)

    def _renamed(self, values: list[_Value], work: list[Uop]) -> list[_Value]:
        """Apply what the core does at rename. Returns the inputs that are left."""
        rename = self.parameters.rename
        is_copy = Trait.COPY in self.traits or (rename.eliminates_self_moves and Trait.SAME_SOURCES in self.traits)
        if self.context.fused_with:
            is_free = False
        else:
            is_free = Trait.SMALL_CONSTANT in self.traits and self._is(rename.folded_constants)
        if is_free:
            self._make_free("constant added at rename", self.context.folded_cycles)
        elif is_copy and self._is(rename.eliminated_moves):
            self.domain = INHERITED
            self._make_free("move eliminated")
            is_free = True
        elif Trait.SAME_SOURCES in self.traits or Trait.ZERO in self.traits:
            if self._is(rename.zero_idioms) and not self.context.fused_with:
                self._make_free("zeroed at rename")
                self.domain = ""
                values, is_free = [], True
            elif self._is(rename.independent_idioms + rename.zero_idioms):
                self.note = "ignores its inputs"
                values = [value for value in values if value.role == FLAGS_ROLE]
        if is_free:
            work.clear()
        return values

    def _add(self, uop: Uop, values: Sequence[_Value], delay: int = 0) -> int:
        index = len(self.uops)
        self.uops.append(uop)
        for value in values:
            self._connect(value, index, delay)
        return index

    def _connect(self, value: _Value, uop: int, delay: int) -> None:
        if value.register == NO_REGISTER:
            self.inner.append((value.uop, uop, value.eighths + delay))
            return
        late = self.timing.late_reads.get(value.role, 0) * CYCLE
        domain = self.domain if late or value.register in VECTOR else ""
        self.inputs.append(Input(value.register, uop, delay, domain, late, value.role))

    def _address(self, access: Access) -> list[_Value]:
        return [
            _Value(ADDRESS_ROLE, register) for register in dict.fromkeys((access.base, access.index)) if register >= 0
        ]

    def _by_width(self, access: Access, general: str, vector: str, wide: str) -> str:
        if Trait.VECTOR not in self.traits:
            return general
        return (wide if access.size >= self.parameters.memory.wide_bytes else "") or vector or general

    def _starts_load(self, value: _Value) -> bool:
        """A load that only zeroes its inactive elements needs the predicate at its start, not at its end."""
        if not self.instruction.memory or self.timing.uops:
            return False
        if self.timing.access:
            return self.instruction.memory[0].reads
        return value.register in MASK and bool(self.timing.loads)

    def _add_loads(self, predicates: list[_Value]) -> list[_Value]:
        memory = self.parameters.memory
        accesses = [access for access in self.instruction.memory if access.reads]
        self.loads = len(accesses) if self.timing.loads is None else self.timing.loads
        accesses = accesses or [*self.instruction.memory, Access(True, False, 0, NO_REGISTER, NO_REGISTER, 1, 0)]
        values = []
        for number in range(self.loads):
            access = accesses[min(number, len(accesses) - 1)]
            latency = self.load_latency = self._load_latency(access)
            text = self._by_width(access, memory.load, memory.vector_load, memory.wide_load)
            text = self.timing.access or self.context.load or text
            inputs = [*predicates, *self._address(access)]
            early = pack([0, 0, 0, 1]) if memory.loads_leave_at_issue else 0
            for uop in lower_uops(self.machine, text):
                uop = uop._replace(latency=latency, turn=memory.loads_alternate or uop.turn, early_pools=early)
                self.load_uops.append(self._add(uop, inputs))
                values.append(_Value(LOAD_ROLE, uop=self.load_uops[-1], eighths=latency * CYCLE))
                if Trait.NEAR_ADDRESS in self.traits and Trait.VECTOR not in self.traits and access.base >= 0:
                    base = -len(self._address(access))
                    self.inputs[base] = self.inputs[base]._replace(domain=POINTER)
        if self.context.forwarded:
            self.loaded = self._add(Uop(0, 0), [] if self.context.renamed else values)
            return [_Value(LOAD_ROLE, uop=self.loaded)]
        return values

    def _load_latency(self, access: Access) -> int:
        memory = self.parameters.memory
        latency = memory.load_latency
        if Trait.VECTOR in self.traits and memory.vector_load_latency:
            sizes = sorted(memory.vector_load_latency)
            latency = memory.vector_load_latency[next((size for size in sizes if access.size <= size), sizes[-1])]
        if self.context.latency is not None and not self.timing.uops:
            return max(round(self.context.latency), 1)
        is_scaled = access.index != NO_REGISTER and access.scale > 1
        return (self.timing.load_latency or latency) + (memory.scaled_index_cycles if is_scaled else 0)

    def _pair_eighths(self, source: str, result: str) -> int | None:
        latencies = self.timing.latencies
        for key in (f"{source}>{result}", f"{source}>*", f"*>{result}") if latencies else ():
            if key in latencies:
                cycles = latencies[key]
                return None if cycles is None else eighths(cycles)
        return eighths(self.timing.latency)

    def _add_work(self, work: list[Uop], values: list[_Value], results: list[Use]) -> list[_Value]:
        """Add the uops that compute, and the outputs. Returns what a store would write."""
        stores = any(access.writes for access in self.instruction.memory)
        if not work and (not results or (values and all(value.role == LOAD_ROLE for value in values))):
            return self._pass_through(values, results)
        sinks = [*results, Use(NO_REGISTER, STORE_ROLE)] if stores else results or [Use(NO_REGISTER, "*")]
        pairs = [[self._eighths_between(value, sink) for value in values] for sink in sinks]
        known = [pair for row in pairs for pair in row if pair is not None]
        self.latency = max(known, default=eighths(self.timing.latency)) / CYCLE
        # The first uop waits for the inputs that are slowest to reach the first result.
        longest = max((pair for pair in pairs[0] if pair is not None), default=0)
        offsets = {index: 0 for index, pair in enumerate(pairs[0]) if pair == longest}
        if self.parameters.pipeline.in_order and work:  # it waits for all, and reads each at a stage of its own
            usual = min(longest, eighths(self.timing.latency))
            offsets = {index: pair - usual for index, pair in enumerate(pairs[0]) if pair is not None}
            pairs = [[pair and pair - offsets.get(index, 0) for index, pair in enumerate(row)] for row in pairs]
        first, waited = self._add(work[0] if work else Uop(0, 0), []), list(offsets)
        for index, offset in offsets.items():
            self._connect(values[index], first, offset)
        for uop in work[1:]:
            self._add(uop, [_Value("", uop=first, eighths=CYCLE)])
        stored = []
        for sink, row in zip(sinks, pairs, strict=True):
            result = self._result(first, waited, values, row, self._pair_eighths("*", sink.role) or 0)
            uop = self.uops[result.uop]
            self.uops[result.uop] = uop._replace(latency=max(uop.latency, math.ceil(result.eighths / CYCLE)))
            if sink.role == STORE_ROLE:
                stored.append(result)
            elif sink.register != NO_REGISTER:
                self.outputs.append(Output(sink.register, result.uop, result.eighths, self.domain))
        return stored

    def _eighths_between(self, value: _Value, sink: Use) -> int | None:
        """A result that is a sum of registers does not wait for the load: `leave` makes rsp from the old rbp."""
        sums = (step for step in self.instruction.linear if IN_MEMORY not in (step.base, step.index))
        if value.role == LOAD_ROLE and any(step.base != step.target == sink.register for step in sums):
            return None
        return self._pair_eighths(value.role, sink.role)

    def _result(self, first: int, waited: list[int], values: list[_Value], row: list[int | None], alone: int) -> _Value:
        """Where a result comes from: the first uop or, if its inputs differ in latency, a join that takes no port."""
        through_first = {row[index] for index in waited} or {alone}
        is_uniform = len(through_first) == 1 and None not in through_first
        others = [i for i, pair in enumerate(row) if pair is not None and not (is_uniform and i in waited)]
        delay = (through_first.pop() or 0) if is_uniform else 0
        if is_uniform and not others:
            return _Value("", uop=first, eighths=delay)
        join = self._add(Uop(0, 0), [_Value("", uop=first, eighths=delay)] if is_uniform else [])
        for index in others:
            self._connect(values[index], join, row[index] or 0)
        return _Value("", uop=join)

    def _pass_through(self, values: list[_Value], results: list[Use]) -> list[_Value]:
        """A plain load or store, or an instruction that does nothing."""
        for number, use in enumerate(results):
            loads_each = max(len(values) // len(results), 1)
            value = values[min((number + 1) * loads_each, len(values)) - 1]
            domain = LOADED if use.register in GENERAL and number == 0 else ""  # a pair's second has no head start
            self.outputs.append(Output(use.register, value.uop, value.eighths, domain))
        if not self.instruction.memory:
            self._add(Uop(0, 0), values)
        return values

    def _add_stores(self, data: list[_Value]) -> None:
        memory = self.parameters.memory
        accesses = [access for access in self.instruction.memory if access.writes]
        self.stores = len(accesses) if self.timing.stores is None else self.timing.stores
        accesses = accesses or [*self.instruction.memory, Access(False, True, 0, NO_REGISTER, NO_REGISTER, 1, 0)]
        self.domain = ""
        for number in range(self.stores):
            access = accesses[min(number, len(accesses) - 1)]
            indexed = memory.indexed_store_address if access.index >= 0 else ""
            text = self.timing.access or self.context.store_address or indexed or memory.store_address
            needed = self._address(access) + (data if self.parameters.pipeline.in_order or self.timing.access else [])
            addresses = [self._add(uop, needed) for uop in lower_uops(self.machine, text)]
            text = self._by_width(access, memory.store_data, memory.vector_store_data, memory.wide_store_data)
            parts = (
                addresses if self.timing.access else [self._add(uop, data) for uop in lower_uops(self.machine, text)]
            )
            self.stored = (addresses[-1], parts[-1])
            self.latency = max(self.latency, 1)

    def _add_writeback(self, reads: list[Use], writes: list[Use]) -> None:
        steps = [_Value(use.role, use.register) for use in reads if use.role == WRITEBACK_ROLE]
        for use in writes:
            if use.role == WRITEBACK_ROLE:
                uop = lower_uops(self.machine, self.parameters.memory.writeback)[0]._replace(latency=1)
                index = self._add(uop, [_Value(use.role, use.register), *steps])
                self.outputs.append(Output(use.register, index, CYCLE, ""))

    def _assign_result_buses(self) -> None:
        ports = resource_mask(self.machine, self.parameters.pipeline.result_bus)
        for output in self.outputs:
            uop = self.uops[output.uop]
            if uop.ports & ports and not uop.result_cycles and uop.latency <= MAX_RESULT_CYCLES:
                cycles = output.eighths // CYCLE
                self.uops[output.uop] = uop._replace(result_cycles=cycles, result_bus=output.register in VECTOR)

    def _fetch(self, decoded: int) -> Fetch:
        front_end = self.parameters.front_end
        decoder = ANY_DECODER
        place = front_end.pop_r12_decodes if Trait.POP_RSP_OPCODE in self.traits else "anywhere"
        if 0 < front_end.microcode_above < decoded and self.instruction.flow == Flow.NEXT:
            decoder = MICROCODE
        elif front_end.complex_decoder and (decoded > 1 or place != "anywhere" or self._is(front_end.complex_forms)):
            decoder = FIRST_DECODER
        elif not front_end.fusible_on_last_decoder and can_lead_pair(self.machine, self.instruction):
            decoder = NOT_LAST_DECODER
        return Fetch(
            len(self.instruction.code),
            decoded,
            self.instruction.opcode_offset,
            front_end.length_prefix_stall if Trait.LENGTH_PREFIX in self.traits else 0,
            decoder,
            ends_decode=place == "alone" or (front_end.branch_ends_decode and self.instruction.flow != Flow.NEXT),
            microcode_stall=front_end.microcode_switch,
            taken=self.context.taken,
        )
