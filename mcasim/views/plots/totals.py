"""One workload on several cores: a bar for each, split by the functions that differ most, with its margin."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from ...analysis.diff.runs.totals import RunComparison
from ..labels import short_function
from ..run.compare import label, verdict_text
from ..run.text import amount, duration
from ..text import Style, printable
from .sheet import BLUE, FONT_POINTS, GREY, INK, ORANGE, PALE, SKY, VERMILION, Panel, PanelGroup, compose, write

_COLOURS = (BLUE, ORANGE, SKY, VERMILION)
_ROOM_FOR_NOTES = 1.25
_SUMMARY = "A whisker is the margin: the model's mean error and that of sampling. The kernel's time is not counted."


def totals_figure(comparison: RunComparison) -> Figure:
    names = [Style().clip(printable(short_function(each.name)), 20) for each in comparison.functions[: len(_COLOURS)]]
    # A legend reads dollar signs as mathematics.
    legend = [
        Patch(color=colour, label=name.replace("$", r"\$")) for name, colour in zip(names, _COLOURS, strict=False)
    ]
    panel = Panel(
        "Shorter is faster",
        [printable(label(each)) for each in comparison.totals],
        lambda axes: _draw(axes, comparison),
        [*legend, Patch(color=PALE, label="the rest")] if legend else (),
        frozenset({0} if comparison.fastest else ()),
        row_inches=0.32,
    )
    return compose([PanelGroup(verdict_text(comparison), _SUMMARY, [panel])])


def _draw(axes: Axes, comparison: RunComparison) -> None:
    is_time, longest = comparison.rank == "time", 0.0
    for row, core in enumerate(comparison.totals):
        if core.cycles is None:
            write(axes, 0, row, Style().clip(printable(f"no figure, as {core.error}")), color=GREY)
            continue
        scale = 1e-6 / (core.ghz if is_time and core.ghz else 1)
        length, width, start = core.cycles * scale, 1 + (core.margin_percent or 0) / 100, 0.0
        axes.barh(row, length, 0.65, color=PALE)
        for function, colour in zip(comparison.functions, _COLOURS, strict=False):
            axes.barh(row, (own := function.cycles.get(core.cpu, 0) * scale), 0.65, left=start, color=colour)
            start += own
        axes.plot((length / width, length * width), (row, row), "|-", color=INK, linewidth=1)
        figure = duration(core.seconds) if is_time and core.seconds else amount(core.cycles)
        write(axes, length * width, row, f"  {figure} ({core.ratio:.2f}x)")
        longest = max(longest, length * width)
    axes.set_xlim(0, _ROOM_FOR_NOTES * longest)
    axes.set_xlabel("milliseconds" if is_time else "million cycles", fontsize=FONT_POINTS, color=INK, loc="left")
