"""Follows a region's addresses symbolically, through registers and memory. The work is done in engine/tracking.

Store forwarding, strides and stack slots all come from this one tracker.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from ..base.records import maker
from ..engine.lowering.rows import LoweringProgress
from ..engine.sections import WORD_BYTES, zeros
from ..engine.tracking.rows import ALL_CHANGE, MOST_TERMS, NO_STORE, REGISTERS, Step, Tracked, TrackingProgress
from ..isa.descriptor import InstructionSet
from ..isa.instruction import Access
from ..read.program import Statement
from .columns import columns_for, instruction_of, loads_first

_COUNTS = list(TrackingProgress.__annotations__)
_STEP = list(Step.__annotations__)
_ONLY_TRACK = array("q", LoweringProgress(0, 0))

Terms = frozenset[tuple[int, int]]  # pairs of an unknown's symbol and its factor


class Value(NamedTuple):
    """A symbol plus a constant. A symbol is an unknown, or a sum of multiples of unknowns; 0 is the empty sum."""

    symbol: int
    constant: int


class Touch(NamedTuple):
    """One access of one execution of an instruction."""

    access: Access
    address: Value
    loaded: Value | None
    source: int | None  # the position of the youngest store that a load overlaps


class Stride(NamedTuple):
    terms: Terms  # none if it is a constant
    constant: int


_NO_TERMS: Terms = frozenset()
_value, _touch, _stride, _factor = maker(Value), maker(Touch), maker(Stride), itemgetter(1)


class Tracker:
    """A log of the executions of `positions`, pass after pass. The first `lead_in` come in the first pass alone.

    `execute` goes through it in order, and `go_to` jumps.
    """

    def __init__(
        self,
        isa: InstructionSet,
        statements: Sequence[Statement],
        passes: int = 1,
        *,
        lead_in: int = 0,
        only_addresses: bool = False,
        most_terms: int = MOST_TERMS,
    ) -> None:
        """`only_addresses` saves time, by skipping the instructions whose results cannot reach an address."""
        self._isa, self._statements, self._lead_in = isa, statements, lead_in
        with columns_for(isa) as columns:
            job = columns.job
            columns.give_places(statements, columns.shapes_of(list(map(instruction_of, statements))))
            columns.give_operands([statements])
            job["series"] = _ONLY_TRACK
            job["tracked"] = array("q", Tracked(len(statements), lead_in, passes, only_addresses, most_terms))
            job.run()
            counts = dict(zip(_COUNTS, job["progress"], strict=True))
            self._positions, *ends = job.columns("executions", counts["executions"])
            updated, self._symbols, self._constants = job.columns("updates", counts["updates"])
            self._touches = job.columns("touches", counts["touches"])
            self._store_positions = job.columns("stores", counts["stores"])[0]
            self._spans, self._terms = job.words("spans", counts["symbols"] + 1), job.words("terms", counts["terms"])
            self._steps = job.words("steps", len(statements))
        self._touch_ends, self._update_ends, self._symbol_ends = (zeros(1) + each for each in ends)
        self._updated = updated.tobytes()[::WORD_BYTES]  # a register's number fits its lowest byte
        self._done = 0

    def changed_at(self, position: int) -> frozenset[int]:
        """The registers that hold something new after an instruction, if it leaves the region."""
        leaves, kept = (self._steps[position * len(_STEP) + _STEP.index(name)] for name in ("leaves", "kept"))
        if not leaves or leaves == ALL_CHANGE:
            return frozenset(range(REGISTERS) if leaves else ())
        convention = self._isa.convention
        return convention.changed - {each for bit, each in enumerate(convention.kept_elsewhere) if kept >> bit & 1}

    @property
    def positions(self) -> list[int]:
        return sorted(set(self._positions))

    @property
    def last_symbol(self) -> int:
        """Symbols are numbered as they are made."""
        return self._symbol_ends[self._done]

    def go_to(self, execution: int) -> None:
        """To just before it."""
        self._done = execution

    def maker_of(self, symbol: int) -> int:
        """The execution that it first came up in."""
        return bisect_left(self._symbol_ends, symbol) - 1

    def value(self, register: int) -> Value:
        at = self._updated.rfind(register, 0, self._update_ends[self._done]) if register >= 0 else -1
        return _value((initial_symbol(register), 0) if at < 0 else (self._symbols[at], self._constants[at]))

    def execute(self, position: int) -> list[Touch]:
        assert self._positions[self._done] == position
        self._done += 1
        first = self._touch_ends[self._done - 1]
        if first == self._touch_ends[self._done]:
            return []
        _, symbols, offsets, loaded, constants, sources, _ = self._touches
        return [
            _touch(
                (
                    access,
                    _value((symbols[at], offsets[at])),
                    _value((loaded[at], constants[at])) if access.reads else None,
                    None if sources[at] == NO_STORE else self._store_positions[sources[at]],
                )
            )
            for at, access in enumerate(_touching(self._statements[position]), first)
        ]

    def terms(self, symbol: int) -> Terms:
        if symbol <= 0 or not (length := self._spans[2 * symbol + 1]):
            return frozenset([(symbol, 1)] if symbol else ())
        start = 2 * self._spans[2 * symbol]
        terms = self._terms[start : start + 2 * length]
        return frozenset(zip(terms[::2], terms[1::2], strict=True))

    def addresses(self, passes: int) -> Iterator[tuple[int, Access, list[Value]]]:
        """Each access after the lead-in: its position from there, and its addresses in the last so many passes."""
        body = enumerate(self._statements[self._lead_in :])
        accesses = [
            (position, access) for position, each in body if each.instruction.memory for access in _touching(each)
        ]
        _, symbols, offsets, *_ = self._touches
        first = len(symbols) - passes * len(accesses)
        values = list(map(_value, zip(symbols[first:], offsets[first:], strict=True)))
        return ((*each, values[at :: len(accesses)]) for at, each in enumerate(accesses))

    def stride(self, values: Sequence[Value]) -> Stride | None:
        """From each to the next. None unless they are evenly spaced."""
        found = None
        for (symbol, constant), (later, later_constant) in pairwise(values):
            stride = _stride(
                (_NO_TERMS if later == symbol else self._difference(later, symbol), later_constant - constant)
            )
            if found and found != stride:
                return None
            found = stride
        return found

    def _difference(self, symbol: int, other: int) -> Terms:
        factors = dict(self.terms(symbol))
        for unknown, factor in self.terms(other):
            factors[unknown] = factors.get(unknown, 0) - factor
        return frozenset(filter(_factor, factors.items()))


def _touching(statement: Statement) -> list[Access]:
    return [access for access in loads_first(statement.instruction.memory) if access.size]


def initial_symbol(register: int) -> int:
    """For what a register holds before the region. These are negative, and all other symbols are not."""
    return -1 - register if register >= 0 else 0


def initial_register(symbol: int) -> int | None:
    return -1 - symbol if symbol < 0 else None
