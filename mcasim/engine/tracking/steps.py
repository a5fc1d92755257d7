"""Takes a region's instructions from the columns, and finds what its calls do to the registers."""

from ..jit import called, compiled, reserve
from .rows import ALL_CHANGE, CALL_CHANGES, ENDS_RUN, IS_UNFOLLOWED_CALL, NO_REGISTER, REGISTERS, Tracking


@called
def take_steps(job: Tracking, first: int, count: int) -> bool:
    """Conventions differ on a few registers. Code that reads one of those after a call shows that the call keeps it."""
    if not reserve(job, job.steps, 0, count):
        return False
    job.tracked.steps = count
    kinds = last = 0
    for position in range(count):
        step = job.steps[position]
        step.shape, step.address = job.shape_numbers[first + position], job.addresses[first + position]
        last = job.shapes[step.shape].kind
        kinds |= last
    live = 0  # the second time round, it starts with what the next iteration reads
    for _ in range(0 if not kinds & IS_UNFOLLOWED_CALL else 1 if last & ENDS_RUN else 2):
        for position in range(count - 1, -1, -1):
            shape = job.shapes[job.steps[position].shape]
            if shape.kind & IS_UNFOLLOWED_CALL:
                job.steps[position].leaves, job.steps[position].kept = CALL_CHANGES, live
            live = (live & ~shape.written) | shape.needed
    if last & ENDS_RUN:
        job.steps[count - 1].leaves = ALL_CHANGE
    return True


@called
def take_operands(job: Tracking, first: int, access: int, first_sum: int) -> None:
    """From these rows on."""
    for position in range(job.tracked.steps):
        step, operands = job.steps[position], job.operands[first + position]
        step.name, step.code = job.names[first + position], operands.code
        step.first_access, step.first_sum = access, first_sum
        access, first_sum = access + operands.accesses, first_sum + operands.sums
        step.end_access, step.end_sum = access, first_sum


@compiled
def changed_count(job: Tracking, leaves: int) -> int:
    return REGISTERS if leaves == ALL_CHANGE else job.convention.changed if leaves else 0


@compiled
def changed_register(job: Tracking, leaves: int, kept: int, index: int) -> int:
    """One of those that `changed_count` counts, or `NO_REGISTER` if the call keeps it."""
    if leaves == ALL_CHANGE:
        return index
    return NO_REGISTER if job.changed[index].doubt & kept else job.changed[index].register
