"""Executes a region's instructions on symbols, pass after pass, and logs what each one touches and changes."""

from ..jit import called, compiled, reserve, wrapped
from .rows import (
    GRANULE_BITS,
    IN_MEMORY,
    IS_TAIL_CALL,
    NO_REGISTER,
    NO_STORE,
    PLACES,
    PROGRAM_COUNTER,
    REGISTERS,
    Tracking,
)
from .steps import changed_count, changed_register
from .stores import file_store, note_traffic, youngest_store
from .symbols import CODE, LOADED, NAME, RESULT, RETURNED, STORED, clear_table, mixed, plus, unknown

_IN_MEMORY_PLACE = 0
_USUAL_TERMS = 3
_SMALLEST_FOLLOWED_BYTES = 4  # a narrower load does not bring a stored value back whole


@called
def track(job: Tracking) -> bool:
    """False if it needs more room."""
    if not _prepare(job):
        return False
    touches_in_pass = 0
    for iteration in range(job.tracked.passes):
        job.progress.iteration = iteration
        before = job.progress.touches
        for position in range(job.tracked.lead_in if iteration else 0, job.tracked.steps):
            if job.steps[position].matters:
                first = job.progress.touches
                _execute(job, position)
                if job.tracked.reach >= 0 and iteration == job.tracked.passes - 1:
                    for number in range(first, job.progress.touches):
                        note_traffic(job, position, number, touches_in_pass)
        touches_in_pass = job.progress.touches - before
    return not job.progress.is_out_of_room


@called
def _prepare(job: Tracking) -> bool:
    reserve(job, job.progress, 0, 1)
    reserve(job, job.values, 0, PLACES)
    for place in range(PLACES):
        job.values[place].is_followed = not job.tracked.only_addresses
    for register in range(REGISTERS):
        job.values[register - IN_MEMORY].symbol = -1 - register
    if job.tracked.only_addresses:
        _find_followed(job)
    executions = touches = sums = updates = links = 0
    for position in range(job.tracked.steps):
        step = job.steps[position]
        step.matters = (
            not job.tracked.only_addresses
            or step.end_access > step.first_access
            or step.leaves != 0
            or _writes_followed(job, position)
        )
        times = step.matters * (1 if position < job.tracked.lead_in else job.tracked.passes)
        executions += times
        touches += times * (step.end_access - step.first_access)
        sums += times * (step.end_sum - step.first_sum)
        updates += times * (job.shapes[step.shape].writes + changed_count(job, step.leaves) + (step.leaves != 0))
        for index in range(step.first_access, step.end_access):
            links += times * job.accesses[index].writes * ((job.accesses[index].size >> GRANULE_BITS) + 2)
    symbols = 5 * touches + 3 * sums + updates + 2
    return (
        clear_table(job, symbols + links + touches)
        & reserve(job, job.executions, executions, 0)
        & reserve(job, job.touches, 0, touches)
        & reserve(job, job.stores, 0, touches + 1)
        & reserve(job, job.updates, updates, 0)
        & reserve(job, job.spans, 0, symbols)
        & reserve(job, job.terms, _USUAL_TERMS * (touches + sums), 0)
        & reserve(job, job.forwards, 3 * touches, 0)
        & reserve(job, job.placed, touches, 0)
        & reserve(job, job.links, links + 1, 0)
    )


@compiled
def _follow(job: Tracking, register: int) -> int:
    """1 if that is news."""
    value = job.values[register - IN_MEMORY]
    is_news, value.is_followed = 1 - value.is_followed, 1
    return is_news


@compiled
def _writes_followed(job: Tracking, position: int) -> bool:
    shape = job.shapes[job.steps[position].shape]
    for index in range(shape.first_register + shape.reads, shape.first_register + shape.reads + shape.writes):
        if job.values[job.registers[index] - IN_MEMORY].is_followed:
            return True
    return False


@compiled
def _find_followed(job: Tracking) -> None:
    """The registers whose values can reach an address. What is stored can, once any load does."""
    news, follows_loads = 1, False
    while news:
        news = 0
        for position in range(job.tracked.steps - 1, -1, -1):
            step, shape = job.steps[position], job.shapes[job.steps[position].shape]
            stores = False
            for index in range(step.first_access, step.end_access):
                news += _follow(job, job.accesses[index].base) + _follow(job, job.accesses[index].scaled)
                stores |= job.accesses[index].writes != 0
            is_needed = _writes_followed(job, position)
            if is_needed and step.end_access > step.first_access and not follows_loads:
                news, follows_loads = 1, True
            for index in range(shape.reads if is_needed or (stores and follows_loads) else 0):
                news += _follow(job, job.registers[shape.first_register + index])
            for index in range(step.first_sum, step.end_sum if is_needed else 0):
                news += _follow(job, job.sums[index].base) + _follow(job, job.sums[index].scaled)


@compiled
def _execute(job: Tracking, position: int) -> None:
    step, progress = job.steps[position], job.progress
    first_touch = progress.touches
    for index in range(step.first_access, step.end_access):
        if job.accesses[index].size:
            _touch(job, position, index)
    inputs = _take_in(job, position, first_touch)
    for index in range(step.first_sum, step.end_sum):
        total = job.sums[index]
        constant = 0 if step.leaves else total.constant  # the return undoes a call's push
        name = 0 if step.end_access > step.first_access else step.name  # else it is the address's, not the value's
        _add_up(job, position, name, total.base, total.scaled, total.scale, constant)
        _set_result(job, total.target, progress.symbol, progress.constant)
    for number in range(first_touch, progress.touches):
        if job.accesses[job.touches[number].access].writes:
            _store(job, position, number, inputs)
    _write_registers(job, position, inputs)
    execution = job.executions[progress.executions]
    execution.position, execution.touches = position, progress.touches
    execution.updates, execution.symbols = progress.updates, progress.symbols
    progress.executions += 1


@called
def _add_up(job: Tracking, position: int, name: int, base: int, scaled: int, scale: int, constant: int) -> None:
    """Leaves the sum in `progress`."""
    if base == job.shapes[job.steps[position].shape].stack_base:
        name = 0  # the symbol is the operand's, not the stack's
    symbol, offset = job.values[base - IN_MEMORY].symbol, job.values[base - IN_MEMORY].constant
    if base == PROGRAM_COUNTER and name:
        constant = 0
    elif base == PROGRAM_COUNTER:
        symbol = unknown(job, mixed(CODE, 0))
        offset = job.steps[position].address + job.progress.iteration * job.tracked.code_stride_bytes
    if name:
        symbol = plus(job, symbol, unknown(job, mixed(NAME, name)), 1)
    if scaled != NO_REGISTER:
        symbol = plus(job, symbol, job.values[scaled - IN_MEMORY].symbol, scale)
        offset += job.values[scaled - IN_MEMORY].constant * scale
    job.progress.symbol, job.progress.constant = symbol, wrapped(offset + constant)


@compiled
def _touch(job: Tracking, position: int, index: int) -> None:
    access, touch = job.accesses[index], job.touches[job.progress.touches]
    job.progress.touches += 1
    _add_up(job, position, job.steps[position].name, access.base, access.scaled, access.scale, access.displacement)
    touch.access, touch.symbol, touch.offset = index, job.progress.symbol, job.progress.constant
    touch.source = touch.store = NO_STORE
    if not access.reads:
        return
    touch.source = youngest_store(job, touch.symbol, touch.offset, access.size)
    source = job.stores[max(touch.source, 0)]
    if touch.source != NO_STORE and source.offset == touch.offset and source.size == access.size:
        touch.loaded_symbol, touch.loaded_constant = source.symbol, source.constant
    else:
        key = mixed(mixed(mixed(mixed(LOADED, touch.symbol), touch.offset), access.size), touch.source)
        touch.loaded_symbol = unknown(job, key)


@compiled
def _take_in(job: Tracking, position: int, first_touch: int) -> int:
    """Passes on what was loaded. Returns a key for the instruction and all of its inputs."""
    key, has_loaded = job.steps[position].code, False
    shape = job.shapes[job.steps[position].shape]
    for index in range(shape.first_register, shape.first_register + shape.reads):
        value = job.values[job.registers[index] - IN_MEMORY]
        key = mixed(mixed(key, value.symbol), value.constant)
    for number in range(first_touch, job.progress.touches):
        touch = job.touches[number]
        access = job.accesses[touch.access]
        if access.reads:
            key = mixed(mixed(key, touch.loaded_symbol), touch.loaded_constant)
            if not has_loaded:
                job.values[_IN_MEMORY_PLACE].symbol, job.values[_IN_MEMORY_PLACE].constant, has_loaded = (
                    touch.loaded_symbol,
                    touch.loaded_constant,
                    True,
                )
            if access.value != NO_REGISTER and access.size >= _SMALLEST_FOLLOWED_BYTES:
                _set_result(job, access.value, touch.loaded_symbol, touch.loaded_constant)
    return key


@compiled
def _set_result(job: Tracking, register: int, symbol: int, constant: int) -> None:
    value = job.values[register - IN_MEMORY]
    value.result_of, value.result_symbol, value.result_constant = job.progress.executions + 1, symbol, constant


@compiled
def _store(job: Tracking, position: int, number: int, inputs: int) -> None:
    touch, store = job.touches[number], job.stores[job.progress.stores]
    access = job.accesses[touch.access]
    touch.store = job.progress.stores
    job.progress.stores += 1
    if access.value != NO_REGISTER:
        store.symbol, store.constant = (
            job.values[access.value - IN_MEMORY].symbol,
            job.values[access.value - IN_MEMORY].constant,
        )
    elif job.values[_IN_MEMORY_PLACE].result_of == job.progress.executions + 1:
        store.symbol, store.constant = (
            job.values[_IN_MEMORY_PLACE].result_symbol,
            job.values[_IN_MEMORY_PLACE].result_constant,
        )
    else:
        store.symbol = unknown(job, mixed(STORED, inputs))
    store.position, store.iteration, store.offset, store.size = (
        position,
        job.progress.iteration,
        touch.offset,
        access.size,
    )
    store.whole_start = wrapped(touch.offset + access.whole_start)
    store.whole_end = wrapped(store.whole_start + access.whole_bytes)
    file_store(job, touch.symbol, touch.store)


@compiled
def _write_registers(job: Tracking, position: int, inputs: int) -> None:
    step, shape = job.steps[position], job.shapes[job.steps[position].shape]
    for index in range(shape.first_register + shape.reads, shape.first_register + shape.reads + shape.writes):
        register = job.registers[index]
        value = job.values[register - IN_MEMORY]
        if value.is_followed and value.result_of == job.progress.executions + 1:
            _update(job, register, value.result_symbol, value.result_constant)
        elif value.is_followed:
            _update(job, register, unknown(job, mixed(mixed(RESULT, register), inputs)), 0)
    if shape.kind & IS_TAIL_CALL:  # the callee's return pops what an earlier call pushed
        stack = job.values[job.convention.stack_pointer - IN_MEMORY]
        _update(job, job.convention.stack_pointer, stack.symbol, stack.constant + job.convention.return_address_bytes)
    for index in range(changed_count(job, step.leaves)):
        register = changed_register(job, step.leaves, step.kept, index)
        if register != NO_REGISTER and job.values[register - IN_MEMORY].is_followed:
            key = mixed(mixed(mixed(RETURNED, register), position), job.progress.iteration)
            _update(job, register, unknown(job, key), 0)


@compiled
def _update(job: Tracking, register: int, symbol: int, constant: int) -> None:
    value, update = job.values[register - IN_MEMORY], job.updates[job.progress.updates]
    value.symbol, value.constant = symbol, constant
    update.register, update.symbol, update.constant = register, symbol, constant
    job.progress.updates += 1
