"""Whether an instruction's slots can be counted by the time that it takes among zero idioms."""

import functools

from .form_loops import FormLoops
from .timings import Timings, Trial

NOT_COUNTED = "loops of zero idioms were not seen to run at the dispatch width"
_SLACK = 1.02


def fillers_for(width: int) -> int:
    """After each copy, so that dispatch binds."""
    return 2 * width


@functools.cache
def control_trial(width: int) -> Trial:
    """An add is one slot on every core."""
    return FormLoops("add r64, r64").slots(fillers_for(width))


def control_holds(timings: Timings, width: int) -> bool | None:
    """None until it is timed. On Zen 5 something else holds such loops up, which would read as more slots."""
    trial = control_trial(width)
    if not (cycles := timings.cycles(trial)):
        return None
    slots = trial.copies * (1 + fillers_for(width)) + 1
    return cycles <= _SLACK * (slots / width + 1)  # the end of a loop may waste a cycle
