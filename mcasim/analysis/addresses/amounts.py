"""The rough size of the tracker's values: it sees through the shifts and masks that round a count of elements."""

from collections.abc import Sequence
from fractions import Fraction

from ...isa.descriptor import InstructionSet
from ...isa.instruction import GENERAL
from ...lower.tracker import Tracker, Value, initial_register
from ...read.program import Statement

_LARGEST_ROUNDING = 1024  # a mask that clears more, or keeps less than this squared, does something else

_SIGN_BIT = Fraction(1, 1 << 28)  # a shift by more only takes out the sign, to round a signed division


class LeadInValues:
    def __init__(self, isa: InstructionSet, tracker: Tracker, lead_in: Sequence[Statement]) -> None:
        """They are worked out by the code that leads to a loop, which the tracker's log starts with."""
        self._isa, self._tracker, self._lead_in = isa, tracker, lead_in

    def is_given(self, symbol: int) -> bool:
        """Whether the function got it as an argument or from memory, and did not work it out in some unknown way."""
        if symbol < 0:
            return initial_register(symbol) in self._isa.convention.arguments
        if (position := self._maker_of(symbol)) is None:
            return False
        return any(each.source is None and each.loaded == (symbol, 0) for each in self._tracker.execute(position))

    def _maker_of(self, symbol: int) -> int | None:
        """The tracker goes there."""
        position = self._tracker.maker_of(symbol)
        self._tracker.go_to(max(position, 0))
        return position if 0 <= position < len(self._lead_in) else None

    def _origin(self, symbol: int) -> tuple[Value, Fraction] | None:
        """The unknown is about this value times this."""
        if (position := self._maker_of(symbol)) is None:
            return None
        tracker, instruction = self._tracker, self._lead_in[position].instruction
        if (rescaling := self._isa.simd.rescaling(instruction)) is None:
            return None
        sources = [tracker.value(use.register) for use in instruction.reads if use.register in GENERAL]
        tracker.execute(position)
        if rescaling.is_mask:
            mask = rescaling.mask or next((each.constant for each in sources if not each.symbol), 0)
            sources = [each for each in sources if each.symbol] if _only_rounds(mask) else []
        if rescaling.is_choice:  # between a number and the same rounded up, or between it and a least value
            sources = list({each.symbol: each for each in sources if each.symbol}.values())
        results = [tracker.value(use.register).symbol for use in instruction.writes if use.register in GENERAL]
        if len(sources) != 1 or results != [symbol]:
            return None
        return sources[0], rescaling.factor if abs(rescaling.factor) > _SIGN_BIT else Fraction(0)

    def between(self, one: Value, other: Value) -> tuple[dict[int, Fraction], Fraction]:
        """Their difference, as the factors of unknowns and a constant."""
        factors: dict[int, Fraction] = {}
        constant = Fraction(0)
        pending = [(one, Fraction(1)), (other, Fraction(-1))]
        while pending:
            value, scale = pending.pop()
            constant += scale * value.constant
            for symbol, factor in self._tracker.terms(value.symbol):
                if found := self._origin(symbol):
                    origin, its_scale = found
                    pending.append((origin, scale * factor * its_scale))
                else:
                    factors[symbol] = factors.get(symbol, Fraction(0)) + scale * factor
        return {symbol: factor for symbol, factor in factors.items() if factor}, constant


def _only_rounds(mask: int) -> bool:
    lowest = mask & -mask
    return 0 < lowest <= _LARGEST_ROUNDING and (mask < 0 or mask > _LARGEST_ROUNDING**2)
