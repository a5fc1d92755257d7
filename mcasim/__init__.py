"""A cycle-level performance analyzer for machine code."""

import importlib
from typing import TYPE_CHECKING

from .errors import McasimError
from .version import __version__

if TYPE_CHECKING:
    from .analysis.comparison import Comparison
    from .analysis.diff import Diff, LoopDiff
    from .analysis.results import Bottleneck, InstructionReport, RegionReport, Report
    from .api import analyze
    from .comparing import compare
    from .diffing import diff
    from .views.plots import plot

__all__ = [
    "Bottleneck",
    "Comparison",
    "Diff",
    "InstructionReport",
    "LoopDiff",
    "McasimError",
    "RegionReport",
    "Report",
    "__version__",
    "analyze",
    "compare",
    "diff",
    "plot",
]

# Loaded on first use, so that `mcasim --help` need not wait for the decoders.
_HOMES = {
    "Bottleneck": "analysis.results",
    "Comparison": "analysis.comparison",
    "Diff": "analysis.diff",
    "InstructionReport": "analysis.results",
    "LoopDiff": "analysis.diff",
    "RegionReport": "analysis.results",
    "Report": "analysis.results",
    "analyze": "api",
    "compare": "comparing",
    "diff": "diffing",
    "plot": "views.plots",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f".{_HOMES[name]}", __name__), name)
