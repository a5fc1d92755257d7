"""Puts the chosen views of all regions together, in llvm-mca's order."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..text import printable
from . import bottleneck, instruction_info, resource_pressure, statistics, timeline
from .block import McaRegion, PrintOptions


class _View(NamedTuple):
    flag: str
    text: Callable[[McaRegion], list[str]]
    key: str = ""
    data: Callable[[McaRegion], Mapping[str, Any]] | None = None  # llvm-mca has no JSON for some
    is_static: bool = False  # also part of -instruction-tables


_VIEWS = (
    _View("summary-view", statistics.summary_text, "SummaryView", statistics.summary_data),
    _View("bottleneck-analysis", bottleneck.text, "BottleneckAnalysis", bottleneck.data),
    _View("instruction-info", instruction_info.text, "InstructionInfoView", instruction_info.data, True),
    _View("dispatch-stats", statistics.dispatch_text, "DispatchStatistics", statistics.dispatch_data),
    _View("scheduler-stats", statistics.scheduler_text),
    _View("retire-stats", statistics.retire_text),
    _View("register-file-stats", statistics.register_file_text),
    _View("resource-pressure", resource_pressure.text, "ResourcePressureView", resource_pressure.data, True),
    _View("timeline", timeline.text, "TimelineView", timeline.data),
)


def report_lines(blocks: Sequence[McaRegion], *, is_marked: bool) -> list[str]:
    lines = []
    for number, block in enumerate(blocks):
        if is_marked:
            lines += ["", f"[{number}] Code Region" + (f" - {printable(block.name)}" if block.name else ""), ""]
        for view in _chosen(block.options):
            lines += view.text(block)
    return lines


def report_data(blocks: Sequence[McaRegion], cpu: str, parameters: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "CodeRegions": [_region_data(block) for block in blocks],
        "SimulationParameters": dict(parameters),
        "TargetInfo": {"CPUName": cpu, "Resources": resource_pressure.resources(blocks[0])},
    }


def _region_data(block: McaRegion) -> dict[str, Any]:
    views = {view.key: view.data(block) for view in _chosen(block.options) if view.data}
    return {"Name": block.name, "Instructions": block.texts, **views}


def _chosen(options: PrintOptions) -> list[_View]:
    return [view for view in _VIEWS if view.flag in options.views and (view.is_static or options.tables == "none")]
