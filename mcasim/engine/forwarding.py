"""Whether a store can pass its data to a load."""

from .jit import compiled

OFFSET_RULES = ("inside", "start", "halves")
_INSIDE, _START, _HALVES = range(3)
RENAMES, FORWARDS, FAILS = range(3)


@compiled
def is_forwarded(rule: int, covers: bool, offset: int, load: int, store: int) -> bool:
    """`offset` is that of the load from the start of the store; the last two are their sizes."""
    if rule == _START:  # or a whole half of at least four bytes
        return covers and (offset == 0 or (offset == load and load == store // 2 and load >= 4))
    if rule == _HALVES:  # from eight bytes on, each half of a load may come from its own store
        is_half = load >= 8 and store >= load // 2
        is_half = is_half and (offset == 0 or offset == -load // 2 or offset == store - load // 2)
        return is_half or (covers and (offset == 0 or offset == store // 2))
    return covers
