"""What each edge between two uops stands for."""

from typing import NamedTuple

from ..isa.instruction import NO_REGISTER


class Carrier(NamedTuple):
    """What an edge stands for."""

    register: int = NO_REGISTER
    role: str = ""  # how the consumer uses the register


INNER = Carrier(role="inner")  # between uops of one instruction
FORWARDED = Carrier(role="forwarded")
FAILED_FORWARD = Carrier(role="failed forward")
RENAMED = Carrier(role="renamed memory")
SAME_WORD = Carrier(role="store to the same word")
THROUGH_MEMORY = (FORWARDED, FAILED_FORWARD, RENAMED, SAME_WORD)
OWN_CARRIERS = (INNER, *THROUGH_MEMORY)  # as the engine numbers their roles
