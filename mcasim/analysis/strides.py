"""How far a loop moves through memory, and steps its counters, in one iteration."""

import functools
import re
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ..isa import X86_64, instruction_set
from ..isa.instruction import GENERAL, NO_REGISTER, PROGRAM_COUNTER, Access, Flow, Instruction, Linear
from ..isa.simd import simd_class
from ..read.program import Statement
from .simulation import Simulation

_PASSES = 3  # the first settles registers that trail others; the other two show the steps
_MOST_TERMS = 8
_IMMEDIATE = re.compile(r", (-?(?:0x[0-9a-f]+|\d+))$")


class Stream(NamedTuple):
    """Accesses whose addresses differ only by constants."""

    stride: int  # bytes an iteration, whichever the direction
    touched: int  # how many of them are read or written
    element: int | None  # the size of one, if the accesses are scalar, alike and without gaps


class Strides(NamedTuple):
    streams: list[Stream]
    counter: int | None  # the step of what the loop's test looks at
    other_steps: list[int]  # of the other registers that count


class _Value(NamedTuple):
    """A sum of multiples of unknowns, plus a constant."""

    terms: frozenset[tuple[int, int]] = frozenset()
    constant: int = 0

    def plus(self, other: "_Value", scale: int = 1) -> "_Value":
        terms = dict(self.terms)
        for unknown, factor in other.terms:
            terms[unknown] = terms.get(unknown, 0) + scale * factor
        constant = (self.constant + scale * other.constant + (1 << 63)) % (1 << 64) - (1 << 63)
        return _Value(frozenset(term for term in terms.items() if term[1]), constant)

    def distance_from(self, earlier: "_Value") -> int:
        """0 also where it is not known."""
        return abs(self.constant - earlier.constant) if self.terms == earlier.terms else 0


@functools.lru_cache(maxsize=64)
def find_strides(simulation: Simulation) -> Strides:
    parameters = simulation.machine.parameters
    statements = simulation.region.statements
    if resize := getattr(instruction_set(parameters.isa), "at_vector_length", None):
        statements = [s._replace(instruction=resize(s.instruction, parameters.vector_bytes)) for s in statements]
    tracker = _Tracker(parameters.isa)
    *_, before, after = [tracker.run(statements) for _ in range(_PASSES)]

    groups: dict[tuple[int, Hashable], list[tuple[int, int, bool]]] = {}
    for (earlier, _, _), (address, size, is_packed) in zip(before.accesses, after.accesses, strict=True):
        if stride := address.distance_from(earlier):
            groups.setdefault((stride, address.terms), []).append((address.constant, size, is_packed))
    streams = [_stream(stride, accesses) for (stride, _), accesses in groups.items()]

    tested = [(now.distance_from(then), now.terms) for then, now in zip(before.tested, after.tested, strict=True)]
    counter, counter_terms = next((each for each in reversed(tested) if each[0]), (None, None))
    steps = (
        value.distance_from(before.registers[register])
        for register, value in after.registers.items()
        if register in GENERAL and value.terms != counter_terms
    )
    return Strides(streams, counter, sorted(filter(None, steps)))


def _stream(stride: int, accesses: list[tuple[int, int, bool]]) -> Stream:
    touched = len({(offset + byte) % stride for offset, size, _ in set(accesses) for byte in range(size)})
    sizes = {size for _, size, _ in accesses}
    is_plain = len(sizes) == 1 and touched == stride >= max(sizes) and not any(each[2] for each in accesses)
    return Stream(stride, touched, max(sizes) if is_plain else None)


class _Pass(NamedTuple):
    accesses: list[tuple[_Value, int, bool]]  # address, size, and whether it is packed
    tested: list[_Value]  # what conditional branches look at
    registers: dict[int, _Value]


class _Tracker:
    """Follows general registers, and the variables that unoptimised code keeps in memory."""

    def __init__(self, isa: str) -> None:
        self.isa = isa
        self.registers: dict[int, _Value] = {}
        self.memory: dict[_Value, _Value] = {}
        self.compared: dict[int, list[_Value]] = {}  # by flag: the inputs of the instruction that set it
        self.unknowns: dict[Hashable, int] = {}

    def run(self, statements: Sequence[Statement]) -> _Pass:
        found = _Pass([], [], {})
        for statement in statements:
            self._execute(statement, found)
        return found._replace(registers=dict(self.registers))

    def _unknown(self, key: Hashable) -> _Value:
        """Equal keys give equal values, so what is worked out afresh from unchanging inputs does not change."""
        return _Value(frozenset([(self.unknowns.setdefault(key, len(self.unknowns)), 1)]))

    def _register(self, register: int) -> _Value:
        return _Value() if register == NO_REGISTER else self.registers.get(register) or self._unknown(register)

    def _sum(self, statement: Statement, parts: Access | Linear, constant: int) -> _Value:
        value = _Value(constant=constant + statement.address * (parts.base == PROGRAM_COUNTER))
        value = value.plus(self._register(parts.base)).plus(self._register(parts.index), parts.scale)
        value = value.plus(self._unknown(statement.symbol)) if statement.symbol else value
        return value if len(value.terms) <= _MOST_TERMS else self._unknown(value)

    def _execute(self, statement: Statement, found: _Pass) -> None:
        instruction = statement.instruction
        inputs = [self._register(use.register) for use in instruction.reads]
        results = {step.target: self._sum(statement, step, step.constant) for step in instruction.linear}
        places = [(self._sum(statement, each, each.displacement), each) for each in instruction.memory if each.size]
        for address, access in places:
            found.accesses.append((address, access.size, simd_class(self.isa, instruction) == "packed"))
            if access.reads:
                inputs.append(self.memory.get(address) or self._unknown(address))
                if access.value != NO_REGISTER:
                    results[access.value] = inputs[-1]
        result = self._result(instruction, inputs) or self._unknown((instruction.code, *inputs))
        for address, access in places:
            if access.writes:
                self.memory[address] = result if access.value == NO_REGISTER else self._register(access.value)
        if instruction.flow is Flow.BRANCH:
            for use in instruction.reads:
                found.tested.extend(self.compared.get(use.register) or [self._register(use.register)])
        for use in instruction.writes:
            self.registers[use.register] = results.get(use.register) or result
            if use.register not in GENERAL:
                self.compared[use.register] = inputs

    def _result(self, instruction: Instruction, inputs: list[_Value]) -> _Value | None:
        """Index arithmetic that the decoders do not describe as linear."""
        mnemonic = instruction.mnemonic
        if mnemonic in ("cdqe", "movsxd", "ldrsw") and len(inputs) == 1:
            return inputs[0]
        if self.isa != X86_64 or not inputs or instruction.linear:
            return None
        if mnemonic in ("inc", "dec"):
            return inputs[-1].plus(_Value(constant=1 if mnemonic == "inc" else -1))
        if mnemonic not in ("add", "sub", "shl", "sal", "imul"):
            return None
        immediate = _IMMEDIATE.search(instruction_set(self.isa).disassemble(instruction))
        if immediate is None:
            return inputs[0].plus(inputs[1]) if mnemonic == "add" and len(inputs) == 2 else None
        number = int(immediate[1], 0)
        if mnemonic in ("add", "sub"):
            return inputs[-1].plus(_Value(constant=number), 1 if mnemonic == "add" else -1)
        return _Value().plus(inputs[0], number if mnemonic == "imul" else 1 << number % 64)
