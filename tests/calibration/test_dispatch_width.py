import math

import pytest

from mcasim.calibration.pipeline import dispatch_width, width_trials
from mcasim.calibration.timings import Timings


def width_from(*cycles):
    timings = Timings("a processor", "a core", {}, "2026-01-01")
    for trial, each in zip(width_trials(), cycles, strict=True):
        timings.add(trial, each)
    return dispatch_width(timings)


def test_timings_from_zen_5_give_eight():
    assert width_from(16.037, 17.284) == width_from(16.059, 17.046) == 8


@pytest.mark.parametrize("width", range(2, 11))
def test_the_width_does_not_depend_on_how_the_loop_ends(width):
    fused, unfused_and_ending_its_group = 120 / width, math.ceil(121 / width)
    for cycles in (fused, unfused_and_ending_its_group):
        assert width_from(cycles, cycles) == width
