"""A comparison of cores: one table for each loop, as text or JSON."""

import itertools

from ...analysis.diff.cores import Comparison, CoreResult, LoopComparison, Rank
from ...analysis.wording import ESTIMATED_MARK
from ...model.catalog import known_core, vendor_of
from ..labels import at_least, region_label
from ..text import Style, filled_table, printable
from .clock import nanoseconds_label
from .compare_notes import FEW_CORES, comparison_notes
from .elements import role_label
from .left_out import summary
from .once import latency_cell
from .registry import ViewOptions
from .summary import views_text

_BAR = 16


def comparison_text(comparison: Comparison, options: ViewOptions) -> list[str]:
    sections = [_loop_text(loop, comparison.rank, options) for loop in comparison.loops]
    sections += [comparison_notes(comparison), unread_text(comparison)]
    return [line for section in sections if section for line in ("", *section)][1:]


def unread_text(comparison: Comparison) -> list[str]:
    """The loops that are left out whatever the core, and so have no table."""
    found = ((report.file, each) for report in comparison.reports for each in report.left_out)
    return summary(list(dict.fromkeys((file, each) for file, each in found if each.kind != "unsupported")))


def core_label(result: CoreResult) -> str:
    return f"{result.asked_as} ({result.model})" if result.asked_as else result.cpu


def time_unit(loop: LoopComparison) -> str:
    """An element wherever the code shows them, even if the same code runs on every core."""
    regions = [result.region for result in loop.results if result.region]
    if loop.unit == "iteration" and regions and all(region.elements_per_iteration for region in regions):
        return "element"
    return loop.unit or "iteration"


def time_of(result: CoreResult, loop: LoopComparison) -> float | None:
    """Nanoseconds for each `time_unit`."""
    if result.region is None or loop.unit not in (None, "iteration"):
        return result.nanoseconds_per_unit
    region = result.region
    return region.nanoseconds_per_element if time_unit(loop) == "element" else region.nanoseconds_per_iteration


def short_error(result: CoreResult) -> str:
    """For a row that already names its core, and stands among those that can run the loop."""
    cause = (result.error or "").partition("\n")[0].partition("; these cores can")[0]
    return cause.removeprefix(f"{result.cpu} ").removeprefix(f"{result.asked_as} ").rstrip(":")


def unit_note(loop: LoopComparison) -> str:
    if loop.unit is None:
        return "The code differs by core, and nothing shows an iteration's work, so the figures are not comparable."
    notes = (
        [f"An iteration does more work on some cores, so the ratios are per {loop.unit}."]
        if loop.unit != "iteration"
        else []
    )
    if apart := [result.asked_as or result.cpu for result in loop.results if result.region and not result.ratio]:
        notes.append(f"Not comparable, as nothing shows an iteration's work: {', '.join(apart)}.")
    return " ".join(notes)


def _loop_text(loop: LoopComparison, rank: Rank | None, options: ViewOptions) -> list[str]:
    style = options.style
    lines = [
        style.paint(printable(region_label(loop) + (f" ({role_label(loop)})" if loop.role else "")), "bold"),
        *_table(loop, rank, style),
    ]
    if note := unit_note(loop):
        lines.append(printable(note))
    lines += _warnings(loop, style)
    for result in loop.results:
        if result.region and (views := views_text(result.region, options)):
            title = f"{core_label(result)}: {region_label(result.region)}"
            lines += ["", style.paint(style.paint(printable(f"== {title} =="), "cyan"), "bold"), *views]
    return lines


def _table(loop: LoopComparison, rank: Rank | None, style: Style) -> list[str]:
    worst = max((result.ratio_by(rank) or 0 for result in loop.results), default=0) or 1
    rows = [
        (vendor, *_row(loop, result), style.bar((result.ratio_by(rank) or 0) / worst, _BAR), _mark(result))
        for vendor, result in zip(_vendors(loop, rank), loop.results, strict=True)
    ]
    cycles, time = ("cycles", "latency", f"per {loop.unit}", "ratio"), ("GHz", f"ns/{time_unit(loop)}", "ratio")
    header = ("", "core", *cycles, *time, "IPC", "bottleneck", "", "")
    heading, *lines = filled_table(header, rows, "<<>>>>>>>><<<", style)
    for index, result in enumerate(loop.results):
        if result.region is None:
            lines[index] = style.paint(f"{lines[index]}  {printable(short_error(result))}", "dim")
        elif result.ratio_by(rank) == 1:
            lines[index] = style.paint(lines[index], "green")
    return [heading, *lines]


def _vendors(loop: LoopComparison, rank: Rank | None) -> list[str]:
    """In a long table, each vendor's name stands beside the first of its cores."""
    found = [known_core(result.cpu) for result in loop.results]
    vendors = [vendor_of(each.core) if each else "" for each in found]
    if rank or len(vendors) <= FEW_CORES or len(set(vendors)) == 1:
        return [""] * len(vendors)
    return [vendor if vendor != before else "" for before, vendor in itertools.pairwise(["", *vendors])]


def _row(loop: LoopComparison, result: CoreResult) -> tuple[str, ...]:
    region = result.region
    if region is None:
        return (core_label(result), "-", *[""] * 8)
    return (
        core_label(result),
        f"{at_least(region)}{region.cycles_per_iteration:.2f}",
        latency_cell(region),
        f"{result.cycles_per_unit:.3f}" if loop.unit != "iteration" and result.cycles_per_unit else "",
        f"{result.ratio:.2f}x" if result.ratio else "",
        f"{result.ghz:.2f}" if result.ghz else "",
        nanoseconds_label(time_of(result, loop)),
        f"{result.time_ratio:.2f}x" if result.time_ratio else "",
        f"{region.ipc:.2f}",
        region.bottleneck.kind,
    )


def _mark(result: CoreResult) -> str:
    return ESTIMATED_MARK if result.region and result.region.estimated else ""


def _warnings(loop: LoopComparison, style: Style) -> list[str]:
    ran = [(result.asked_as or result.cpu, result.region) for result in loop.results if result.region]
    cores: dict[str, list[str]] = {}
    for cpu, region in ran:
        for warning in region.warnings:
            cores.setdefault(warning, []).append(cpu)
    return [
        style.paint("warning: ", "yellow")
        + printable((f"on {', '.join(named)}, " if len(named) < len(ran) else "") + warning)
        for warning, named in cores.items()
    ]
