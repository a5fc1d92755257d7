"""The default report: the figure, its cause, and each instruction's cost."""

from ..analysis.results import RegionReport, Report
from .registry import ViewOptions, view
from .text import printable, table


def report_text(report: Report, options: ViewOptions) -> list[str]:
    lines = [printable(f"Model: {report.cpu} ({report.cpu_reason})")]
    for region in report.regions:
        lines += ["", *region_text(region, options)]
    return lines


def region_text(region: RegionReport, options: ViewOptions) -> list[str]:
    rows = [
        (
            str(i.uops),
            f"{i.latency:g}",
            f"{i.reciprocal_throughput:.2f}",
            " ".join(i.ports),
            i.text + " ?" * i.estimated,
        )
        for i in region.instructions
    ]
    lines = [
        options.style.paint(
            printable(f"{region.name}: {region.cycles_per_iteration:.2f} cycles per iteration"), "bold"
        ),
        printable(region.bottleneck.summary),
        *table(("uops", "latency", "rthroughput", "ports", "instruction"), rows, ">>><<", options.style),
        *(printable(f"warning: {warning}") for warning in region.warnings),
    ]
    for key in options.views:
        lines += ["", *view(key).text(region, options)]
    return lines
