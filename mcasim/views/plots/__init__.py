"""Pictures of the views. matplotlib is slow to import, so nothing imports this package until a picture is wanted."""

import io
import os
import warnings
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from ...analysis.diff.cores import Comparison
from ...analysis.diff.runs.totals import RunComparison
from ...analysis.results.document import check_timeline
from ...analysis.results.report import RegionReport, Report
from ...analysis.wording import ESTIMATED_MARK
from ...base import limits
from ...base.errors import UsageError
from ...base.files import write_atomically
from ..labels import at_least, region_label
from ..report.registry import ViewOptions
from . import dependencies, pressure, ranking, timeline, working_set
from .compare import comparison_figure
from .sheet import Panel, PanelGroup, compose
from .totals import totals_figure

FORMATS = ("png", "svg", "pdf")
_DOTS_PER_INCH = 110
_MOST_DOTS = 32_000  # on a side; many viewers open nothing larger
_PICTURES: dict[str, tuple[Callable[[RegionReport, ViewOptions], Panel], ...]] = {
    "bottleneck": (ranking.panel, dependencies.panel),
    "what_if": (ranking.panel,),
    "dependencies": (dependencies.panel,),
    "resource_pressure": (pressure.panel,),
    "timeline": (timeline.panel,),
    "working_set": (working_set.panel,),
}


def plot(
    report: Report | RegionReport | Comparison | RunComparison,
    *pictures: str,
    timeline_iterations: int = ViewOptions().timeline_iterations,
    timeline_cycles: int = ViewOptions().timeline_cycles,
) -> Figure:
    """A matplotlib figure of a report's regions, or of one region.

    `pictures` are any of "timeline", "resource_pressure", "what_if", "dependencies" and "working_set". The default is
    the last three, without "working_set" for code that moves through no data.
    A comparison has one picture, its bar chart.
    """
    if isinstance(report, Comparison | RunComparison):
        if pictures:
            raise UsageError("a comparison has only its bar chart; for other pictures, plot one of its reports")
        return comparison_figure(report) if isinstance(report, Comparison) else totals_figure(report)
    for name in pictures:
        if name not in _PICTURES:
            raise UsageError(f"there is no picture {name!r}; there are {', '.join(_PICTURES)}")
    check_timeline(timeline_iterations, timeline_cycles)
    options = ViewOptions(pictures, timeline_iterations=timeline_iterations, timeline_cycles=timeline_cycles)
    if isinstance(report, Report):
        return compose(_sections(report.regions, report.cpu, options))
    return compose(_sections([report], None, options))


def save_plot(report: Report, options: ViewOptions, path: str | os.PathLike[str]) -> None:
    """Draw those of the chosen views that have a picture. In a PDF, each region has a page."""
    is_paged = _format(path) == "pdf"
    sections = _sections(report.regions, report.cpu, options)
    save_figures((compose([each]) for each in sections) if is_paged else [compose(sections)], path)


def save_figures(figures: Iterable[Figure], path: str | os.PathLike[str]) -> None:
    """The file's suffix gives the format. Only a PDF takes more than one figure."""
    kind = _format(path)
    content = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # users' names may be in any script
        if kind == "pdf":
            with PdfPages(content) as pages:
                for figure in figures:
                    pages.savefig(figure)
        else:
            (figure,) = figures
            figure.savefig(content, format=kind, dpi=min(_DOTS_PER_INCH, _MOST_DOTS / figure.get_figheight()))
    write_atomically(Path(path), content.getvalue())


def _format(path: str | os.PathLike[str]) -> str:
    kind = Path(path).suffix[1:].lower()
    if kind not in FORMATS:
        raise UsageError("a picture's name must end in .png, .svg or .pdf", os.fspath(path))
    return kind


def _sections(regions: Sequence[RegionReport], cpu: str | None, options: ViewOptions) -> list[PanelGroup]:
    if len(regions) > limits.PLOT_REGIONS or sum(len(each.instructions) for each in regions) > limits.PLOT_INSTRUCTIONS:
        raise UsageError(
            f"a picture is limited to {limits.PLOT_REGIONS} regions and {limits.PLOT_INSTRUCTIONS:,} instructions; "
            "choose less code with --function, --loop or --lines"
        )
    return [PanelGroup(_title(region, cpu), region.bottleneck.summary, _panels(region, options)) for region in regions]


def _panels(region: RegionReport, options: ViewOptions) -> list[Panel]:
    chosen = [name for name in options.views if name in _PICTURES]
    if not chosen:
        chosen = ["bottleneck", "working_set"] if region.if_data_in else ["bottleneck"]
    return [maker(region, options) for maker in dict.fromkeys(maker for name in chosen for maker in _PICTURES[name])]


def _title(region: RegionReport, cpu: str | None) -> str:
    core = f" on {cpu}" if cpu else ""
    mark = f"  {ESTIMATED_MARK}" if region.estimated else ""
    return (
        f"{at_least(region)}{region.cycles_per_iteration:.2f} cycles per iteration{core}{mark}: {region_label(region)}"
    )
