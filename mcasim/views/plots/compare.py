"""A comparison of cores as bar charts, one for each loop."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ...analysis.diff.cores import Comparison, CoreResult, LoopComparison, Rank
from ...analysis.wording import ESTIMATED_MARK
from ...base import limits
from ...base.errors import UsageError
from ..labels import region_label
from ..report.compare import core_label, short_error, time_of, time_unit, unit_note
from ..text import printable
from .sheet import BLUE, FONT_POINTS, GREY, INK, SKY, Panel, PanelGroup, compose, write

_ROW_INCHES = 0.28
_ROOM_FOR_NOTES = 1.55
_ERROR_CHARACTERS = 110


def comparison_figure(comparison: Comparison) -> Figure:
    if len(comparison.loops) > limits.PLOT_REGIONS:
        raise UsageError(f"a picture is limited to {limits.PLOT_REGIONS} loops; choose some with --function or --loop")
    rank = comparison.rank
    return compose([PanelGroup(region_label(loop), unit_note(loop), [_panel(loop, rank)]) for loop in comparison.loops])


def _panel(loop: LoopComparison, rank: Rank | None) -> Panel:
    return Panel(
        "Shorter is faster" if loop.unit else "Not comparable",
        [printable(core_label(result)) for result in loop.results],
        lambda axes: _draw(axes, loop, rank),
        bold=frozenset(row for row, result in enumerate(loop.results) if result.ratio_by(rank) == 1),
        row_inches=_ROW_INCHES,
    )


def _draw(axes: Axes, loop: LoopComparison, rank: Rank | None) -> None:
    lengths = [_length(each, loop, rank) for each in loop.results]
    longest = max(lengths) or 1
    colours = [BLUE if each.ratio_by(rank) == 1 else SKY for each in loop.results]
    axes.barh(range(len(lengths)), lengths, 0.65, color=colours)
    for row, (result, length) in enumerate(zip(loop.results, lengths, strict=True)):
        write(axes, length + 0.015 * longest, row, _note(result, length, rank), color=INK if result.region else GREY)
    axes.set_xlim(0, _ROOM_FOR_NOTES * longest)
    axes.set_xticks([tick for tick in axes.get_xticks() if tick <= longest])
    unit = f"nanoseconds per {time_unit(loop)}" if rank == "time" else f"cycles per {loop.unit or 'iteration'}"
    axes.set_xlabel(unit, fontsize=FONT_POINTS, color=INK, loc="left")


def _length(result: CoreResult, loop: LoopComparison, rank: Rank | None) -> float:
    if rank == "time":
        return time_of(result, loop) or 0
    return (result.cycles_per_unit or 0) if loop.unit else (result.region.cycles_per_iteration if result.region else 0)


def _note(result: CoreResult, length: float, rank: Rank | None) -> str:
    if result.region is None:
        return printable(short_error(result))[:_ERROR_CHARACTERS]
    if not length:
        return f"{result.region.cycles_per_iteration:.2f} cycles per iteration; not comparable"
    ratio = f" ({result.ratio_by(rank):.2f}x)" if result.ratio_by(rank) else ""
    ratio += f" at {result.ghz:g} GHz" if rank == "time" else ""
    return f"{length:#.3g}{ratio}, {result.region.bottleneck.label}" + (
        f" {ESTIMATED_MARK}" if result.region.estimated else ""
    )
