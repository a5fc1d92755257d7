"""The rough size of the tracker's values: it sees through the shifts and masks that round a count of elements."""

from fractions import Fraction

from ...isa.descriptor import InstructionSet
from ...isa.instruction import GENERAL, Instruction
from ...lower.tracker import Tracker, Value, initial_symbol

_LARGEST_ROUNDING = 1024  # a mask that clears more, or keeps less than this squared, does something else

_SIGN_BIT = Fraction(1, 1 << 28)  # a shift by more only takes out the sign, to round a signed division


class Amounts:
    def __init__(self, isa: InstructionSet, tracker: Tracker) -> None:
        self._isa = isa
        self._tracker = tracker
        self._given = {initial_symbol(register) for register in isa.convention.arguments}
        self._origins: dict[int, tuple[Value, Fraction]] = {}  # by unknown: it is about this value times this

    def execute(self, position: int, instruction: Instruction) -> None:
        """In place of the tracker's own `execute`."""
        tracker, rescaling = self._tracker, self._isa.simd.rescaling(instruction)
        if rescaling is None:
            loads = (touch for touch in tracker.execute(position) if touch.source is None)
            self._given.update(touch.loaded.symbol for touch in loads if touch.loaded)
            return
        sources = [tracker.value(use.register) for use in instruction.reads if use.register in GENERAL]
        tracker.execute(position)
        if rescaling.is_mask:
            mask = rescaling.mask or next((each.constant for each in sources if not each.symbol), 0)
            sources = [each for each in sources if each.symbol] if _only_rounds(mask) else []
        if rescaling.is_choice:  # between a number and the same rounded up, or between it and a least value
            sources = list({each.symbol: each for each in sources if each.symbol}.values())
        results = [tracker.value(use.register) for use in instruction.writes if use.register in GENERAL]
        if len(sources) == len(results) == 1 and results[0].symbol > 0:
            factor = rescaling.factor if abs(rescaling.factor) > _SIGN_BIT else Fraction(0)
            self._origins.setdefault(results[0].symbol, (sources[0], factor))

    def is_given(self, symbol: int) -> bool:
        """Whether the function got it as an argument or from memory, and did not work it out in some unknown way."""
        return symbol in self._given

    def between(self, one: Value, other: Value) -> tuple[dict[int, Fraction], Fraction]:
        """Their difference, as the factors of unknowns and a constant."""
        factors: dict[int, Fraction] = {}
        constant = Fraction(0)
        pending = [(one, Fraction(1)), (other, Fraction(-1))]
        while pending:
            value, scale = pending.pop()
            constant += scale * value.constant
            for symbol, factor in self._tracker.terms(value.symbol):
                if symbol in self._origins:
                    origin, its_scale = self._origins[symbol]
                    pending.append((origin, scale * factor * its_scale))
                else:
                    factors[symbol] = factors.get(symbol, Fraction(0)) + scale * factor
        return {symbol: factor for symbol, factor in factors.items() if factor}, constant


def _only_rounds(mask: int) -> bool:
    lowest = mask & -mask
    return 0 < lowest <= _LARGEST_ROUNDING and (mask < 0 or mask > _LARGEST_ROUNDING**2)
