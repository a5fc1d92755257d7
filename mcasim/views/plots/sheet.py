"""Stacks panels into one figure. Sizes are in inches, so that a row is as tall at 200 instructions as at 5."""

import io
import textwrap
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ...analysis.results.report import RegionReport
from ...analysis.wording import ESTIMATED_MARK
from ..text import printable

# From Okabe and Ito's palette, whose colours stay apart with each kind of colour blindness.
BLUE, ORANGE, VERMILION, SKY = "#0072B2", "#E69F00", "#D55E00", "#56B4E9"
INK, GREY, PALE = "#222222", "#8A8A8A", "#D9D9D9"
FONT_POINTS = 8.5
ROW_INCHES = 0.2
PLOT_INCHES = 7.5
LITERAL: dict[str, Any] = {"parse_math": False, "usetex": False}  # AT&T syntax is full of dollar signs

_CHARACTER_INCHES = 0.602 * FONT_POINTS / 72  # of the monospaced font
_LONGEST_LABEL = 56
_SHORTEST_LABEL = 16
_MARGIN = 0.3
_LINE = 0.19
_TITLE = 0.3
_SCALE = 0.5  # room for a scale or a legend, above and below each panel
_TEXT_CHARACTERS_PER_INCH = 14
_TITLE_CHARACTERS_PER_INCH = 9


class Panel(NamedTuple):
    """Rows with labels. `draw` gets axes on which row n lies at y = n, from the top."""

    title: str
    labels: Sequence[str]
    draw: Callable[[Axes], None]
    legend: Sequence[Artist] = ()
    bold: frozenset[int] = frozenset()
    row_inches: float = ROW_INCHES


class PanelGroup(NamedTuple):
    title: str
    summary: str
    panels: Sequence[Panel]


class Sheet(Figure):
    def _repr_png_(self) -> bytes:
        """Jupyter needs this to show a figure that pyplot did not make."""
        content = io.BytesIO()
        self.savefig(content, format="png")
        return content.getvalue()


def instruction_labels(region: RegionReport, most: int = _LONGEST_LABEL) -> list[str]:
    labels = []
    for instruction in region.instructions:
        mark = f" {ESTIMATED_MARK}" if instruction.estimated else ""
        labels.append(_shortened(printable(" ".join(instruction.text.split())), most - len(mark)) + mark)
    return labels


def write(axes: Axes, x: float, y: float, text: str, **style: Any) -> None:
    axes.text(x, y, text, **{"fontsize": FONT_POINTS, "va": "center", "color": INK, **LITERAL, **style})


def compose(sections: Sequence[PanelGroup]) -> Figure:
    panels = [panel for section in sections for panel in section.panels]
    characters = max(len(line) for panel in panels for label in panel.labels for line in label.split("\n"))
    label_inches = max(characters, _SHORTEST_LABEL) * _CHARACTER_INCHES + 0.15
    width = label_inches + PLOT_INCHES + 2 * _MARGIN
    summaries = [
        textwrap.wrap(printable(section.summary), int((width - 2 * _MARGIN) * _TEXT_CHARACTERS_PER_INCH))
        for section in sections
    ]
    height = _MARGIN + sum(_TITLE + _LINE * (len(lines) + 1) for lines in summaries) + sum(map(_height, panels))
    figure = Sheet(figsize=(width, height), facecolor="white")
    figure.set_layout_engine("none")

    def place(text: str, top: float, **style: Any) -> None:
        figure.text(_MARGIN / width, 1 - top / height, text, va="top", color=INK, **LITERAL, **style)

    top = _MARGIN
    for section, lines in zip(sections, summaries, strict=True):
        title = _shortened(printable(section.title), int(width * _TITLE_CHARACTERS_PER_INCH))
        place(title, top, fontsize=12, weight="bold")
        place("\n".join(lines), top + _TITLE, fontsize=9)
        top += _TITLE + _LINE * (len(lines) + 1)
        for panel in section.panels:
            place(panel.title, top, fontsize=10, weight="bold")
            rows = len(panel.labels) * panel.row_inches
            bottom = top + _height(panel) - _SCALE - _LINE
            box = ((_MARGIN + label_inches) / width, 1 - bottom / height, PLOT_INCHES / width, rows / height)
            _draw(figure.add_axes(box), panel, label_inches)
            if panel.legend:
                corner = (_MARGIN / width, 1 - (top + _LINE) / height)
                style = {"frameon": False, "fontsize": FONT_POINTS, "borderaxespad": 0, "labelcolor": INK}
                figure.legend(
                    handles=panel.legend, loc="upper left", bbox_to_anchor=corner, ncols=len(panel.legend), **style
                )
            top += _height(panel)
    return figure


def _height(panel: Panel) -> float:
    return _LINE * (2 + bool(panel.legend)) + len(panel.labels) * panel.row_inches + 2 * _SCALE - _LINE


def _draw(axes: Axes, panel: Panel, label_inches: float) -> None:
    axes.set_facecolor("white")
    axes.set_yticks([])
    axes.grid(False)
    axes.spines[:].set_visible(False)
    axes.tick_params(labelsize=FONT_POINTS, length=2, colors=INK)
    panel.draw(axes)
    axes.set_ylim(len(panel.labels) - 0.5, -0.5)
    beside = axes.get_yaxis_transform()
    for row, label in enumerate(panel.labels):
        weight = "bold" if row in panel.bold else "normal"
        write(axes, -label_inches / PLOT_INCHES, row, label, transform=beside, family="monospace", weight=weight)


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
