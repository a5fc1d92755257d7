"""Which neighbouring instructions fuse into one slot."""

from ..isa.instruction import PROGRAM_COUNTER, Instruction, Trait
from ..model.machine import Machine
from ..model.schema import FusedPair
from ..model.syntax import matcher


def _rules_led_by(machine: Machine, first: Instruction) -> list[FusedPair]:
    fusion = machine.parameters.fusion
    if not fusion.macro or any(access.writes or access.base == PROGRAM_COUNTER for access in first.memory):
        return []
    if Trait.IMMEDIATE in first.traits and first.memory:
        if fusion.constants_prevent == "memory and immediate":
            return []
        if fusion.constants_prevent == "displacement and immediate" and Trait.DISPLACEMENT in first.traits:
            return []
    return [pair for pair in fusion.pairs if matcher(pair.first)(first.form)]


def can_lead_pair(machine: Machine, first: Instruction) -> bool:
    return bool(_rules_led_by(machine, first))


def fused_pair(machine: Machine, first: Instruction, second: Instruction) -> FusedPair | None:
    written = {use.register for use in first.writes}
    is_dependent = any(use.register in written for use in second.reads)
    for pair in _rules_led_by(machine, first):
        if matcher(pair.second)(second.form) and (is_dependent or not pair.dependent):
            return pair
    return None
