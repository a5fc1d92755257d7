"""Follows addresses as a symbol plus a constant, to find where stores go and which loads read from them."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ..isa.instruction import NO_REGISTER, PROGRAM_COUNTER, Access, Linear, Trait
from ..read.program import Statement

_PASSES = 3  # the first settles what the loop carries; the other two show each address's stride
_FARTHEST_ITERATIONS = 64
_GRANULE_BITS = 4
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
    value: _Value


def follow_memory(statements: Sequence[Statement], stride_bytes: int, reach_iterations: int) -> Traffic:
    """`stride_bytes` is how far the code moves each iteration; stores further back than the reach have retired."""
    return _Tracker(statements, stride_bytes).run(min(reach_iterations, _FARTHEST_ITERATIONS))


class _Tracker:
    def __init__(self, statements: Sequence[Statement], stride_bytes: int) -> None:
        self.statements = statements
        self.stride_bytes = stride_bytes
        self.registers: dict[int, _Value] = {NO_REGISTER: (0, 0)}
        self.symbols: dict[Hashable, int] = {}
        self.stores: dict[tuple[int, int], dict[tuple[int, int], _Store]] = {}  # by granule, then offset and size
        self.order = 0
        self.placed: dict[int, Placed] = {}

    def run(self, reach: int) -> Traffic:
        forwards = []
        earlier: dict[int, _Value] = {}
        for iteration in range(_PASSES):
            for position, statement in enumerate(self.statements):
                load = self._execute(statement, position, iteration)
                if load is None:
                    continue
                address, size, store = load
                if iteration == _PASSES - 1:
                    extra = 0
                    if store is None and earlier[position][0] == address[0]:
                        store, extra = self._far_store(address, size, address[1] - earlier[position][1], reach)
                        address = (address[0], address[1] + extra * (address[1] - earlier[position][1]))
                    if store is not None:
                        covers = store.offset <= address[1] and address[1] + size <= store.offset + store.size
                        distance = iteration - store.iteration + extra
                        is_exact = covers and size == store.size
                        forwards.append(Forward(store.position, position, distance, covers, is_exact))
                earlier[position] = address
        return Traffic(forwards, list(self.placed.values()))

    def _symbol(self, key: Hashable) -> int:
        return self.symbols.setdefault(key, len(self.symbols) + 1)

    def _register(self, register: int) -> _Value:
        return self.registers.get(register) or (self._symbol(register), 0)

    def _sum(self, statement: Statement, iteration: int, parts: Access | Linear, constant: int) -> _Value:
        name, instruction = statement.symbol, statement.instruction
        if name and Trait.STACK in instruction.traits and parts.base == instruction.linear[0].base:
            name = ""  # the symbol is the operand's, not the stack's
        if parts.base != PROGRAM_COUNTER:
            symbol, offset = self._register(parts.base)
        elif name:
            symbol, offset, constant = 0, 0, 0
        else:
            symbol, offset = self._symbol("code"), statement.address + iteration * self.stride_bytes
        if name:
            symbol = self._symbol((name, symbol))
        if parts.index != NO_REGISTER:
            index, steps = self._register(parts.index)
            offset += steps * parts.scale
            if index:
                ordered = (min(symbol, index), max(symbol, index)) if parts.scale == 1 else (symbol, index)
                symbol = self._symbol((*ordered, parts.scale))
        return symbol, offset + constant

    def _execute(self, statement: Statement, position: int, iteration: int) -> tuple[_Value, int, _Store | None] | None:
        """Returns the instruction's load, if it has one: address, size and the store that it reads from."""
        instruction = statement.instruction
        load = None
        results = {step.target: self._sum(statement, iteration, step, step.constant) for step in instruction.linear}
        inputs = [self._register(use.register) for use in instruction.reads]
        for access in instruction.memory:
            if not access.size:
                continue
            address = self._sum(statement, iteration, access, access.displacement)
            if access.reads:
                store = self._youngest_store(address, access.size)
                load = (address, access.size, store)
                is_exact = store and (store.offset, store.size) == (address[1], access.size)
                inputs.append(store.value if store and is_exact else (self._symbol((address, access.size, store)), 0))
                if access.value != NO_REGISTER and access.size >= 4:
                    results[access.value] = inputs[-1]
            if access.writes:
                is_copy = access.value != NO_REGISTER
                value = self._register(access.value) if is_copy else (self._symbol((instruction.code, *inputs)), 0)
                self._store(address, access.size, position, iteration, value)
        for use in instruction.writes:
            value = results.get(use.register) or (self._symbol((instruction.code, use.role, *inputs)), 0)
            self.registers[use.register] = value
        return load

    def _store(self, address: _Value, size: int, position: int, iteration: int, value: _Value) -> None:
        symbol, offset = address
        self.order += 1
        before = self.placed.get(position)
        stride = offset - before.offset if before and before.symbol == symbol else None
        self.placed[position] = Placed(position, symbol, offset, size, stride)
        store = _Store(self.order, position, iteration, offset, size, value)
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
