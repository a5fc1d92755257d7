"""Executes a region's instructions on symbols, pass after pass, and logs what each one touches and changes."""

from ..jit import called, compiled, wrapped
from .rows import IN_MEMORY, NO_REGISTER, NO_STORE, PLACES, PROGRAM_COUNTER, REGISTERS, Tracking
from .stores import file_store, note_traffic, youngest_store
from .symbols import CODE, LOADED, NAME, RESULT, RETURNED, STORED, mixed, plus, unknown

_IN_MEMORY_PLACE = 0
_SMALLEST_FOLLOWED_BYTES = 4  # a narrower load does not bring a stored value back whole


@called
def track(job: Tracking) -> None:
    _prepare(job)
    if job.request.only_addresses:
        _find_followed(job)
    for position in range(job.request.steps):
        job.firsts[position].matters = _matters(job, position)
    touches_in_pass = 0
    for iteration in range(job.request.passes):
        job.progress.iteration = iteration
        before = job.progress.touches
        for position in range(job.request.lead_in if iteration else 0, job.request.steps):
            if job.firsts[position].matters:
                first = job.progress.touches
                _execute(job, position)
                if job.request.reach >= 0 and iteration == job.request.passes - 1:
                    for number in range(first, job.progress.touches):
                        note_traffic(job, position, number, touches_in_pass)
        touches_in_pass = job.progress.touches - before


@compiled
def _prepare(job: Tracking) -> None:
    for position in range(job.request.steps):
        step, first, following = job.steps[position], job.firsts[position], job.firsts[position + 1]
        following.access, following.sum = first.access + step.accesses, first.sum + step.sums
        following.use = first.use + step.reads + step.writes
        following.changed = first.changed + max(job.changed_counts[position], 0)
    for place in range(PLACES):
        job.values[place].is_followed = not job.request.only_addresses
    for register in range(REGISTERS):
        job.values[register - IN_MEMORY].symbol = -1 - register


@compiled
def _follow(job: Tracking, register: int) -> int:
    """1 if that is news."""
    value = job.values[register - IN_MEMORY]
    is_news, value.is_followed = 1 - value.is_followed, 1
    return is_news


@called
def _writes_followed(job: Tracking, position: int) -> bool:
    for index in range(job.firsts[position].use + job.steps[position].reads, job.firsts[position + 1].use):
        if job.values[job.uses[index].register - IN_MEMORY].is_followed:
            return True
    return False


@compiled
def _find_followed(job: Tracking) -> None:
    """The registers whose values can reach an address. What is stored can, once any load does."""
    news, follows_loads = 1, False
    while news:
        news = 0
        for position in range(job.request.steps - 1, -1, -1):
            step, first = job.steps[position], job.firsts[position]
            stores = False
            for index in range(first.access, first.access + step.accesses):
                news += _follow(job, job.accesses[index].base) + _follow(job, job.accesses[index].scaled)
                stores |= job.accesses[index].writes != 0
            is_needed = _writes_followed(job, position)
            if is_needed and step.accesses and not follows_loads:
                news, follows_loads = 1, True
            for index in range(first.use, first.use + (step.reads if is_needed or (stores and follows_loads) else 0)):
                news += _follow(job, job.uses[index].register)
            for index in range(first.sum, first.sum + (step.sums if is_needed else 0)):
                news += _follow(job, job.sums[index].base) + _follow(job, job.sums[index].scaled)


@compiled
def _matters(job: Tracking, position: int) -> bool:
    if not job.request.only_addresses or job.steps[position].accesses or job.changed_counts[position] >= 0:
        return True
    return _writes_followed(job, position)


@compiled
def _execute(job: Tracking, position: int) -> None:
    step, first, progress = job.steps[position], job.firsts[position], job.progress
    first_touch = progress.touches
    for index in range(first.access, first.access + step.accesses):
        if job.accesses[index].size:
            _touch(job, position, index)
    inputs = _take_in(job, position, first_touch)
    for index in range(first.sum, first.sum + step.sums):
        total = job.sums[index]
        constant = total.constant if job.changed_counts[position] < 0 else 0  # the return undoes a call's push
        name = 0 if step.accesses else job.names[position]  # otherwise the symbol is the address's, not the value's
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
    if base == job.steps[position].stack_base:
        name = 0  # the symbol is the operand's, not the stack's
    symbol, offset = job.values[base - IN_MEMORY].symbol, job.values[base - IN_MEMORY].constant
    if base == PROGRAM_COUNTER and name:
        constant = 0
    elif base == PROGRAM_COUNTER:
        symbol = unknown(job, mixed(CODE, 0))
        offset = job.addresses[position] + job.progress.iteration * job.request.code_stride_bytes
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
    _add_up(job, position, job.names[position], access.base, access.scaled, access.scale, access.displacement)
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
    for index in range(job.firsts[position].use, job.firsts[position].use + job.steps[position].reads):
        value = job.values[job.uses[index].register - IN_MEMORY]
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
    step, first, following = job.steps[position], job.firsts[position], job.firsts[position + 1]
    for index in range(first.use + step.reads, following.use):
        use = job.uses[index]
        value = job.values[use.register - IN_MEMORY]
        if value.is_followed and value.result_of == job.progress.executions + 1:
            _update(job, use.register, value.result_symbol, value.result_constant)
        elif value.is_followed:
            _update(job, use.register, unknown(job, mixed(mixed(RESULT, use.role), inputs)), 0)
    if step.is_tail_call:  # the callee's return pops what an earlier call pushed
        stack = job.values[job.request.stack_pointer - IN_MEMORY]
        _update(job, job.request.stack_pointer, stack.symbol, stack.constant + job.request.return_address_bytes)
    for index in range(first.changed, following.changed):
        register = job.changed[index]
        if job.values[register - IN_MEMORY].is_followed:
            key = mixed(mixed(mixed(RETURNED, register), position), job.progress.iteration)
            _update(job, register, unknown(job, key), 0)


@compiled
def _update(job: Tracking, register: int, symbol: int, constant: int) -> None:
    value, update = job.values[register - IN_MEMORY], job.updates[job.progress.updates]
    value.symbol, value.constant = symbol, constant
    update.register, update.symbol, update.constant = register, symbol, constant
    job.progress.updates += 1
