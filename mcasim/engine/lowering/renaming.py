"""What neighbours change about each other on their way into the core: fusion, folded constants and the stack engine."""

from ..jit import called, compiled, reserve, rounded
from ..layout import LINE_BYTES
from ..tracking.rows import IS_VECTOR, IS_WIDE_VECTOR, NEEDS_STACK_OFFSET, REGISTERS, SETS_STACK, USES_STACK
from ..tracking.symbols import mixed
from .known import look_up
from .rows import (
    CAN_FOLD,
    CAN_FOLLOW,
    CLOSED,
    DELAYED,
    FIELD_MASK,
    FINER,
    FOLDED_SHIFT,
    IS_DELAYED,
    IS_ELIMINATED,
    PAIR,
    PAIR_SHIFT,
    STAYS_APART,
    TAKEN,
    Lowering,
)

_GENERAL_REGISTERS = 32
_OFFSET_RANGE = 1024  # of a folded constant, on either side of zero
_STACK_OFFSET_LIMIT = 192
_PAIRED = FIELD_MASK << PAIR_SHIFT


@called
def find_pairs(job: Lowering) -> None:
    """The halves of pair n have the numbers 2n and 2n + 1. If n is odd, the first half has a context too."""
    splits_at_lines = job.rules.line_boundary_prevents and not job.regions[job.series.done].is_unrolled
    for position in range(1, job.tracked.steps):
        first, second = job.plans[position - 1], job.plans[position]
        if not second.kind & CAN_FOLLOW or first.context & (TAKEN | _PAIRED) or second.place & STAYS_APART:
            continue
        if splits_at_lines and job.starts[position] % LINE_BYTES == 0:
            continue
        pair = look_up(job, _pair_key(job, position), PAIR, position, second.context & TAKEN)
        if pair > 0:
            first.context |= 2 * pair << PAIR_SHIFT
            second.context |= (2 * pair + 1) << PAIR_SHIFT


@compiled
def _pair_key(job: Lowering, position: int) -> int:
    first, second = job.shapes[job.steps[position - 1].shape], job.shapes[job.steps[position].shape]
    key = mixed(mixed(mixed(PAIR, first.pattern), second.pattern), job.plans[position].context & TAKEN)
    for read in range(second.reads):
        for written in range(first.first_register + first.reads, first.first_register + first.reads + first.writes):
            if job.registers[written] == job.registers[second.first_register + read]:
                key = mixed(key, read)
    return key


@called
def plan_folding(job: Lowering) -> None:
    """What constants that are added at rename cost after all. Such a register is kept as a value plus an offset."""
    reserve(job, job.writers, 0, REGISTERS)
    if job.rules.fold_overflow_cycles:
        _charge_overflows(job)
    if job.rules.offset_delay_cycles:
        _delay_shifts(job)


@compiled
def _is_folded(job: Lowering, position: int) -> bool:
    half = (job.plans[position].context >> PAIR_SHIFT) & 3
    return job.plans[position].kind & CAN_FOLD != 0 and half != 2


@compiled
def _charge_overflows(job: Lowering) -> None:
    """An offset that only grows has to be added for real now and then. Each step is charged its share of that."""
    for position in range(job.tracked.steps):
        step, shape = job.steps[position], job.shapes[job.steps[position].shape]
        for index in range(shape.first_register + shape.reads, shape.first_register + shape.reads + shape.writes):
            register = job.writers[job.registers[index]]
            if _is_folded(job, position) and job.sums[step.first_sum].base == job.registers[index]:
                register.offset += job.sums[step.first_sum].constant
                register.last_step = position
            else:
                register.is_overwritten = 1
    for number in range(_GENERAL_REGISTERS):
        register = job.writers[number]
        if not register.is_overwritten:
            eighths = rounded(abs(register.offset) * job.rules.fold_overflow_cycles, _OFFSET_RANGE * FINER)
            job.plans[register.last_step].context |= min(eighths, FIELD_MASK) << FOLDED_SHIFT


@compiled
def _delay_shifts(job: Lowering) -> None:
    """A shift by a register cannot take an offset along, so it adds it first."""
    for _ in range(2):  # the first pass finds what the iteration before leaves
        for position in range(job.tracked.steps):
            plan, shape = job.plans[position], job.shapes[job.steps[position].shape]
            first_write, reads_offset = shape.first_register + shape.reads, 0
            for index in range(shape.first_register, first_write):
                reads_offset |= job.writers[job.registers[index]].has_offset
            if reads_offset and plan.kind & IS_DELAYED:
                plan.context |= DELAYED
            has_offset = _is_folded(job, position) or (reads_offset != 0 and plan.kind & IS_ELIMINATED != 0)
            for index in range(first_write, first_write + shape.writes):
                job.writers[job.registers[index]].has_offset = has_offset and job.registers[index] < _GENERAL_REGISTERS


@compiled
def _kinds(job: Lowering) -> int:
    kinds = 0
    for position in range(job.tracked.steps):
        kinds |= job.shapes[job.steps[position].shape].kind
    return kinds


@compiled
def close_ports(job: Lowering) -> None:
    for position in range(job.tracked.steps if job.rules.closes_ports and _kinds(job) & IS_WIDE_VECTOR else 0):
        if job.shapes[job.steps[position].shape].kind & IS_VECTOR:
            job.plans[position].context |= CLOSED


@compiled
def plan_stack_syncs(job: Lowering) -> None:
    """Before which instructions the stack engine must add its offset, once the loop has settled."""
    offset = 0
    for _ in range(2 if job.rules.stack_engine and _kinds(job) & USES_STACK else 0):
        for position in range(job.tracked.steps):
            plan, shape = job.plans[position], job.shapes[job.steps[position].shape]
            plan.has_sync = offset != 0 and (shape.kind & NEEDS_STACK_OFFSET != 0 or abs(offset) > _STACK_OFFSET_LIMIT)
            offset = 0 if shape.kind & SETS_STACK else shape.stack_step + (0 if plan.has_sync else offset)
