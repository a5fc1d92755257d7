"""Which processor a build was compiled for. One history holds the builds for all of them."""

import re
from collections.abc import Sequence

from ..read.program import Origin
from .stored_build import Build

_TARGET_FLAG = re.compile(r"(?<![^\s'\"=])(?:-m[a-z][\w.=+,-]*|--?target[= ][\w.-]+|-C ?target-\w+=[\w.+,-]+)")
_FLAGS_SHOWN = 4


def target_flags(origin: Origin | None, label: str) -> list[str] | None:
    """From the compiler's flags if it ran here, and else from the build command. None if neither shows them."""
    if origin is None:
        return _TARGET_FLAG.findall(label) or None
    return _TARGET_FLAG.findall(" ".join(origin.flags))


def target_change(old: Build, new: Build) -> str | None:
    """A sentence, if the two were compiled for different processors."""
    if old.isa != new.isa:
        then, now = old.isa, new.isa
    elif old.target is None or new.target is None or set(old.target) == set(new.target):
        return None
    else:
        then, now = _own_flags(old.target, new.target), _own_flags(new.target, old.target)
    return f"The compile target changed: {then} then, {now} now. So code can differ where the source does not."


def _own_flags(flags: Sequence[str], others: Sequence[str]) -> str:
    own = [flag for flag in flags if flag not in others] or flags
    if not own:
        return "the compiler's default"
    return f"`{' '.join(own[:_FLAGS_SHOWN])}{' ...' if len(own) > _FLAGS_SHOWN else ''}`"
