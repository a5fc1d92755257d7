"""The report on much code, made part by part in all processors, so that memory follows the largest function."""

import contextlib
import json
import sys
from dataclasses import replace

from ..analysis.results.document import Contents
from ..analysis.results.report import Report, as_error, regions_data, report_data
from ..api.analysis import Analysis, joined
from ..base.processes import available_cores
from ..views.report.left_out import left_out_text
from ..views.report.notes import notes_text
from ..views.report.overview import leading
from ..views.report.registry import ViewOptions
from ..views.report.summary import region_text, report_text
from .output import print_left_out, print_lines, warn, warning_lines
from .progress import progress_bar

_REGIONS = '"regions": ['  # in a name, the quotes would have backslashes


def print_overview(analysis: Analysis, options: ViewOptions) -> None:
    kept: list[Report] = []
    unlisted = 0
    with progress_bar(), contextlib.closing(analysis.each(leading, available_cores())) as parts:
        for report, others in parts:
            if kept and report.regions:
                report, more = leading(joined([*kept, report]))
                kept, others = [], others + more
            kept.append(report)
            unlisted += others
        lines = report_text(joined(kept), options, unlisted)
    print_lines(lines)


def print_in_full(analysis: Analysis, options: ViewOptions) -> None:
    def shown(report: Report) -> tuple[Report, list[list[str]]]:
        is_shown = (options.shows_all or each.role in (None, "main") for each in report.regions)
        texts = [
            region_text(each, options) if wanted else [] for each, wanted in zip(report.regions, is_shown, strict=True)
        ]
        return report, texts

    with progress_bar():
        parts = list(analysis.each(shown, available_cores()))
        made = {id(region): text for report, texts in parts for region, text in zip(report.regions, texts, strict=True)}
        lines = report_text(joined(report for report, _ in parts), options, made=made)
    print_lines(lines)


def print_notes(analysis: Analysis) -> None:
    def shown(report: Report) -> tuple[list[str], Report]:
        return notes_text(replace(report, left_out=()), tries_flags=False), replace(report, regions=())

    with progress_bar():
        parts = list(analysis.each(shown, available_cores()))
    left_out = tuple(each for _, rest in parts for each in rest.left_out)
    if not (lines := [line for own, _ in parts for line in own]):
        raise as_error(left_out[0])
    print_lines(lines + notes_text(replace(parts[0][1], left_out=left_out), tries_flags=False))


def print_document(analysis: Analysis, wanted: Contents) -> None:
    def shown(report: Report) -> tuple[str, list[str], Report]:
        regions = json.dumps(regions_data(report.regions, wanted, is_little=False), check_circular=False)
        return regions[1:-1], warning_lines(report), replace(report, regions=())

    rests: list[Report] = []
    is_begun = False
    with contextlib.ExitStack() as stack:
        if not sys.stdout.isatty():
            stack.enter_context(progress_bar())
        for regions, warnings, rest in stack.enter_context(contextlib.closing(analysis.each(shown, available_cores()))):
            rests.append(rest)
            if regions:
                sys.stdout.write(", " if is_begun else _around_regions(rest, wanted)[0] + _REGIONS)
                sys.stdout.write(regions)
                is_begun = True
            if warnings:
                warn("\n".join(warnings))
    whole = replace(rests[0], left_out=tuple(each for rest in rests for each in rest.left_out))
    if not is_begun:
        raise as_error(whole.left_out[0])
    print(_around_regions(whole, wanted)[1])
    print_left_out(left_out_text(whole))


def _around_regions(empty: Report, wanted: Contents) -> list[str]:
    return json.dumps(report_data(empty, wanted)).split(_REGIONS)
