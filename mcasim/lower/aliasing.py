"""Follows addresses as a symbol plus a constant, to find where stores go and which loads read from them."""

from collections.abc import Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple

from ..isa.instruction import NO_REGISTER, PROGRAM_COUNTER, Access, Instruction, Linear, Trait, Use
from ..read.program import Statement
from ..records import maker

_PASSES = 3  # the first settles what the loop carries; the other two show each address's stride
_FARTHEST_ITERATIONS = 64
_GRANULE_BITS = 4
_writes = attrgetter("writes")  # an instruction loads before it stores
_Value = tuple[int, int]  # a symbol, of which 0 is none, and a constant


class Forward(NamedTuple):
    store: int  # positions in the region
    load: int
    distance: int  # in iterations
    covers: bool  # the store holds all of the load
    is_exact: bool  # and nothing else


class Placed(NamedTuple):
    """Where a store goes."""

    position: int
    symbol: int
    offset: int
    size: int
    stride: int | None  # from one iteration to the next, if that is a constant


class Traffic(NamedTuple):
    forwards: list[Forward]
    stores: list[Placed]


class _Store(NamedTuple):
    order: int
    position: int
    iteration: int
    offset: int
    size: int
    value: _Value | None  # if it is a register that is followed
    whole: range  # with the other half of a pair


_store, _placed = maker(_Store), maker(Placed)
_Load = tuple[_Value, int, _Store | None]


def follow_memory(statements: Sequence[Statement], stride_bytes: int, reach_iterations: int) -> Traffic:
    """`stride_bytes` is how far the code moves each iteration; stores further back than the reach have retired."""
    return _Tracker(statements, stride_bytes).run(min(reach_iterations, _FARTHEST_ITERATIONS))


def _whole_store(accesses: Sequence[Access], access: Access, offset: int) -> range:
    """The offsets that an instruction writes in one go, given where one of its accesses lands."""
    if len(accesses) == 1 or not all(other.writes for other in accesses):
        return range(offset, offset + access.size)
    start = offset - access.displacement + accesses[0].displacement
    return range(start, start + len(accesses) * access.size)


def _addressing_registers(statements: Sequence[Statement]) -> set[int]:
    """The registers whose values can reach an address. No other is worth following."""
    sources: dict[int, list[Instruction]] = {}
    pending: list[int] = []
    stored: list[int] = []
    for statement in statements:
        instruction = statement.instruction
        for use in instruction.writes:
            sources.setdefault(use.register, []).append(instruction)
        for access in instruction.memory:
            pending += (access.base, access.index)
            if access.writes:
                stored.append(access.value)
    followed = set()
    while pending:
        register = pending.pop()
        followed.add(register)
        for instruction in sources.pop(register, ()):
            pending += [use.register for use in instruction.reads]
            pending += [register for step in instruction.linear for register in (step.base, step.index)]
            if instruction.memory:
                pending += stored
                stored = []
    return followed


class _Tracker:
    def __init__(self, statements: Sequence[Statement], stride_bytes: int) -> None:
        self.followed = _addressing_registers(statements)
        self.statements = [
            (position, statement)
            for position, statement in enumerate(statements)
            if statement.instruction.memory or any(use[0] in self.followed for use in statement.instruction.writes)
        ]
        self.stride_bytes = stride_bytes
        # A register starts as a symbol of its own: a negative one, which no key is given.
        self.registers = {register: (-1 - register, 0) for register in self.followed} | {NO_REGISTER: (0, 0)}
        self.symbols: dict[Hashable, int] = {}
        self.stores: dict[tuple[int, int], dict[tuple[int, int], _Store]] = {}  # by granule, then offset and size
        self.order = 0
        self.placed: dict[int, Placed] = {}

    def run(self, reach: int) -> Traffic:
        forwards = []
        earlier: dict[tuple[int, int], _Value] = {}  # by position and load: a pair or a list has several
        for iteration in range(_PASSES):
            for position, statement in self.statements:
                for number, (address, size, store) in enumerate(self._execute(statement, position, iteration)):
                    before, earlier[position, number] = earlier.get((position, number), address), address
                    if iteration < _PASSES - 1:
                        continue
                    extra, stride = 0, address[1] - before[1]
                    if store is None and before[0] == address[0]:
                        store, extra = self._far_store(address, size, stride, reach)
                    if store is not None:
                        start = address[1] + extra * stride
                        covers = store.whole.start <= start and start + size <= store.whole.stop
                        is_exact = (start, size) == (store.offset, store.size)
                        distance = iteration - store.iteration + extra
                        forwards.append(Forward(store.position, position, distance, covers, is_exact))
        return Traffic(forwards, list(self.placed.values()))

    def _symbol(self, key: Hashable) -> int:
        return self.symbols.setdefault(key, len(self.symbols) + 1)

    def _sum(self, statement: Statement, iteration: int, parts: Access | Linear, constant: int) -> _Value:
        name, instruction = statement.symbol, statement.instruction
        if name and Trait.STACK in instruction.traits and parts.base == instruction.linear[0].base:
            name = ""  # the symbol is the operand's, not the stack's
        if parts.base != PROGRAM_COUNTER:
            symbol, offset = self.registers[parts.base]
        elif name:
            symbol, offset, constant = 0, 0, 0
        else:
            symbol, offset = self._symbol("code"), statement.address + iteration * self.stride_bytes
        if name:
            symbol = self._symbol((name, symbol))
        if parts.index != NO_REGISTER:
            index, steps = self.registers[parts.index]
            offset += steps * parts.scale
            if index:
                ordered = (min(symbol, index), max(symbol, index)) if parts.scale == 1 else (symbol, index)
                symbol = self._symbol((*ordered, parts.scale))
        return symbol, offset + constant

    def _execute(self, statement: Statement, position: int, iteration: int) -> list[_Load]:
        """Returns the instruction's loads: address, size and the store that each reads from."""
        instruction = statement.instruction
        registers = self.registers
        loads, loaded = [], []
        for access in sorted(instruction.memory, key=_writes) if len(instruction.memory) > 1 else instruction.memory:
            if not access.size:
                continue
            address = self._sum(statement, iteration, access, access.displacement)
            if access.reads:
                loads.append((address, access.size, self._youngest_store(address, access.size)))
                loaded.append(access.value)
            if access.writes:
                self.order += 1
                value = registers.get(access.value) if access.value != NO_REGISTER else None
                whole = _whole_store(instruction.memory, access, address[1])
                fields = (self.order, position, iteration, address[1], access.size, value, whole)
                self._store(address[0], _store(fields))
        if written := [use for use in instruction.writes if use.register in self.followed]:
            registers |= self._results(statement, iteration, written, list(zip(loaded, loads, strict=True)))
        return loads

    def _results(
        self, statement: Statement, iteration: int, written: list[Use], loads: list[tuple[int, _Load]]
    ) -> dict[int, _Value]:
        """A sum, a loaded value, or else a new symbol: the same one for the same operation on the same inputs."""
        instruction = statement.instruction
        known = {
            step.target: self._sum(statement, iteration, step, step.constant)
            for step in instruction.linear
            if step.target in self.followed
        }
        inputs = [self.registers.get(use.register) for use in instruction.reads]
        for register, (address, size, store) in loads:
            stored = store.value if store and (store.offset, store.size) == (address[1], size) else None
            inputs.append(value := stored or (self._symbol((address, size, store and store.order)), 0))
            if size >= 4:
                known[register] = value
        return {
            use.register: known.get(use.register) or (self._symbol((instruction.code, use.role, *inputs)), 0)
            for use in written
        }

    def _store(self, symbol: int, store: _Store) -> None:
        offset, size, position = store.offset, store.size, store.position
        if offset == store.whole.start:
            before = self.placed.get(position)
            stride = offset - before.offset if before and before.symbol == symbol else None
            self.placed[position] = _placed((position, symbol, offset, len(store.whole), stride))
        for granule in range(offset >> _GRANULE_BITS, (offset + size - 1 >> _GRANULE_BITS) + 1):
            self.stores.setdefault((symbol, granule), {})[offset, size] = store

    def _youngest_store(self, address: _Value, size: int) -> _Store | None:
        symbol, offset = address
        youngest = None
        for granule in range(offset >> _GRANULE_BITS, (offset + size - 1 >> _GRANULE_BITS) + 1):
            if stores := self.stores.get((symbol, granule)):
                for store in stores.values():
                    if offset - store.size < store.offset < offset + size and (youngest is None or store > youngest):
                        youngest = store
        return youngest

    def _far_store(self, address: _Value, size: int, stride: int, reach: int) -> tuple[_Store | None, int]:
        """A store from further back than the passes go: the same load, so many iterations on, would meet it."""
        for extra in range(1, reach - _PASSES + 2 if stride else 0):
            store = self._youngest_store((address[0], address[1] + extra * stride), size)
            if store is not None and store.iteration == 0:
                return store, extra
        return None, 0
