"""Turns registers and memory into edges between uops, and puts the halves of a fused pair into one slot."""

from ..jit import called, compiled, copy_rows, reserve
from ..layout import NAME_BITS
from ..sections import Rows
from ..tracking.rows import ALL_CHANGE, NO_REGISTER, REGISTERS
from ..tracking.steps import changed_count, changed_register
from .rows import (
    INHERITED,
    INNER,
    IS_ORDERED,
    LAST_OF_RUN,
    MERGE_SHIFT,
    NO_DOMAIN,
    RENAMED,
    SAME_WORD,
    STACK_SYNC,
    Bypass,
    Lowering,
)

NONE = -1
_EVERY_RESULT = REGISTERS  # a register that all instructions under `ordered_results` are taken to write


@called
def join(job: Lowering) -> bool:
    is_open = job.regions[job.series.done].is_open
    if not _reserve(job):
        return False
    reserve(job, job.writers, 0, REGISTERS + 1)
    for number in range(REGISTERS):
        job.writers[number].uop = NONE
    for distance in range(1 - is_open, -1, -1):  # the first round only finds what the iteration before leaves
        _walk(job, distance)
    for index in range(job.summary.memory_edges):
        _connect_memory(job, index)
    if is_open:
        _list_exits(job)
    if job.rules.in_order:
        _name_written_registers(job)
    return True


@compiled
def _part(job: Lowering, position: int, part: int) -> int:
    """The template of an instruction, or of what may be inserted before it."""
    plan = job.plans[position]
    if part == 0:
        return STACK_SYNC if plan.has_sync else NONE
    if part == 1:
        return STACK_SYNC + (plan.place >> MERGE_SHIFT) if plan.place >> MERGE_SHIFT else NONE
    return job.placements[position].template


@compiled
def _first_part(job: Lowering, position: int) -> int:
    return 0 if job.plans[position].has_sync else 1 if job.plans[position].place >> MERGE_SHIFT else 2


@compiled
def _reserve(job: Lowering) -> bool:
    slots = uops = edges = 0
    for position in range(job.tracked.steps):
        for part in range(_first_part(job, position), 3):
            if _part(job, position, part) != NONE:
                template = job.templates[_part(job, position, part)]
                slots, uops, edges = (
                    slots + template.slots,
                    uops + template.uops,
                    edges + template.inputs + template.inner,
                )
    for index in range(job.summary.memory_edges):
        template = job.templates[job.placements[job.memory_edges[index].store].template]
        edges += max(template.inputs + template.inner, 2)
    reserve(job, job.extent, 0, 1)
    return (
        reserve(job, job.slots, slots, 0)
        & reserve(job, job.uops, uops, 0)
        & reserve(job, job.edges, edges, 0)
        & reserve(job, job.carriers, edges, 0)
        & reserve(job, job.handovers, job.summary.memory_edges, 0)
        & reserve(job, job.entries, edges * job.regions[job.series.done].is_open, 0)
        & reserve(job, job.exits, REGISTERS, 0)
    )


@compiled
def _walk(job: Lowering, distance: int) -> None:
    is_open, uop = job.regions[job.series.done].is_open, 0
    for position in range(job.tracked.steps):
        plan, step = job.plans[position], job.steps[position]
        registers = job.shapes[job.placements[position].shape].first_register
        for part in range(_first_part(job, position), 3):
            number = _part(job, position, part)
            if number != NONE:
                job.placements[position].first_uop, plan.first_edge = uop, job.extent.edges
                if distance == 0:
                    _add_rows(job, number)
                    _connect_inputs(job, number, registers, uop, is_open)
                _note_writes(job, number, registers, uop, distance)
                uop += job.templates[number].uops
        plan.end_edge = job.extent.edges
        leaves = ALL_CHANGE if plan.place & LAST_OF_RUN else 0 if is_open else step.leaves
        for index in range(changed_count(job, leaves)):
            register = changed_register(job, leaves, step.kept, index)
            if register != NO_REGISTER:
                job.writers[register].uop = NONE


@compiled
def _register(job: Lowering, registers: int, place: int) -> int:
    return job.registers[registers + place] if place >= 0 else ~place


@compiled
def _add_rows(job: Lowering, number: int) -> None:
    template, extent = job.templates[number], job.extent
    extent.uops = copy_rows(job, job.uops, extent.uops, job.template_uops, template.first_uop, template.uops)
    if template.is_absorbed:
        job.slots[extent.slots - 1].uops += template.uops
        return
    extent.slots = copy_rows(job, job.slots, extent.slots, job.template_slots, template.first_slot, template.slots)
    for index in range(extent.slots - template.slots, extent.slots):
        job.summary.width += job.slots[index].takes_width


@compiled
def _add_edge(
    job: Lowering, producer: int, consumer: int, distance: int, eighths: int, register: int, role: int
) -> None:
    edge, carrier = job.edges[job.extent.edges], job.carriers[job.extent.edges]
    edge.producer, edge.consumer, edge.distance, edge.eighths = producer, consumer, distance, eighths
    carrier.register, carrier.role = register, role
    job.extent.edges += 1
    job.summary.is_carried |= distance


@compiled
def _connect_inputs(job: Lowering, number: int, registers: int, first_uop: int, is_open: int) -> None:
    template = job.templates[number]
    for index in range(template.first_input, template.first_input + template.inputs):
        read = job.inputs[index]
        register = _register(job, registers, read.register)
        writer = job.writers[register]
        if writer.uop != NONE:
            eighths = read.eighths + writer.eighths
            if read.domain != NO_DOMAIN:
                eighths += bypass(job.bypasses, job.rules.bypasses, writer.domain, read.domain, read.late_eighths)
            _add_edge(job, writer.uop, first_uop + read.uop, writer.distance, max(eighths, 0), register, read.role)
        elif is_open:
            entry = job.entries[job.summary.entries]
            entry.register, entry.uop, entry.eighths = register, first_uop + read.uop, read.eighths
            entry.domain, entry.late_eighths = read.domain, read.late_eighths
            job.summary.entries += 1
    for index in range(template.first_inner, template.first_inner + template.inner):
        inner = job.inner[index]
        _add_edge(job, first_uop + inner.producer, first_uop + inner.consumer, 0, inner.eighths, NONE, INNER)


@compiled
def bypass(bypasses: Rows[Bypass], count: int, source: int, target: int, late_eighths: int) -> int:
    """What a value loses or gains on its way from one domain to another."""
    for index in range(count):
        if bypasses[index].source == source and bypasses[index].target == target:
            return bypasses[index].eighths
    return -late_eighths if source == target else 0


@compiled
def _note_writes(job: Lowering, number: int, registers: int, first_uop: int, distance: int) -> None:
    template = job.templates[number]
    for index in range(template.first_output, template.first_output + template.outputs):
        result = job.outputs[index]
        uop, eighths, domain, age = first_uop + result.uop, result.eighths, result.domain, distance
        is_early = result.is_early
        if domain == INHERITED:  # an eliminated move
            source = job.writers[_register(job, registers, job.inputs[template.first_input].register)]
            domain = NO_DOMAIN if source.uop == NONE else source.domain
            is_early = source.is_early if source.uop != NONE else 0
            if is_early:
                uop, eighths, age = source.uop, source.eighths, source.distance
        writer = job.writers[_register(job, registers, result.register)]
        writer.uop, writer.eighths, writer.domain, writer.distance = uop, eighths, domain, age
        writer.is_early = is_early


@compiled
def _connect_memory(job: Lowering, index: int) -> None:
    through = job.memory_edges[index]
    store, receiver = job.placements[through.store], job.placements[through.receiver]
    stored, received = job.templates[store.template], job.templates[receiver.template]
    address, data = store.first_uop + stored.store_address, store.first_uop + stored.store_data
    loaded = receiver.first_uop + received.loaded
    if through.role == SAME_WORD:
        _add_edge(
            job,
            address,
            receiver.first_uop + received.store_address,
            through.distance,
            through.eighths,
            NONE,
            SAME_WORD,
        )
    elif through.role == RENAMED:  # straight from whatever made the stored value
        handover = job.handovers[job.summary.handovers]
        handover.producer, handover.consumer, handover.distance, handover.eighths = (
            data,
            loaded,
            through.distance,
            through.eighths,
        )
        job.summary.handovers += 1
        for at in range(job.plans[through.store].first_edge, job.plans[through.store].end_edge):
            edge = job.edges[at]
            if edge.consumer == data:
                _add_edge(
                    job,
                    edge.producer,
                    loaded,
                    edge.distance + through.distance,
                    edge.eighths + through.eighths,
                    NONE,
                    RENAMED,
                )
    else:
        for producer in (address, data):
            _add_edge(job, producer, loaded, through.distance, through.eighths, NONE, through.role)


@compiled
def _list_exits(job: Lowering) -> None:
    for register in range(REGISTERS):
        writer = job.writers[register]
        if writer.uop != NONE:
            written = job.exits[job.summary.exits]
            written.register, written.uop = register, writer.uop
            written.eighths, written.domain = writer.eighths, writer.domain
            job.summary.exits += 1


@compiled
def _name_written_registers(job: Lowering) -> None:
    """Those that an in-order core must write in order. Blocks of a trace have to agree, so they name all, by number."""
    is_open, names = job.regions[job.series.done].is_open, 0
    for is_naming in range(2):
        for position in range(job.tracked.steps):
            placement, template = job.placements[position], job.templates[job.placements[position].template]
            for at in range(template.outputs + (template.kind & IS_ORDERED != 0)):
                number, uop = _EVERY_RESULT, job.uops[placement.first_uop]
                if template.outputs:
                    output = job.outputs[template.first_output + at % template.outputs]
                    uop = job.uops[placement.first_uop + output.uop]
                    if at < template.outputs:
                        number = _register(job, job.shapes[placement.shape].first_register, output.register)
                register = job.writers[number]
                if is_naming:
                    uop.overwrites |= register.bit
                    continue
                if is_open:
                    register.bit = 1 << (NAME_BITS - 1 if number == _EVERY_RESULT else number % NAME_BITS)
                elif register.latency not in (0, uop.latency + 1) and not register.bit:  # one can overtake another
                    register.bit, names = 1 << (names % NAME_BITS), names + 1
                register.latency = uop.latency + 1
