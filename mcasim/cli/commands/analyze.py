"""mcasim analyze"""

import argparse
from collections.abc import Callable
from pathlib import Path

from ...analysis.results.report import Report, json_contents
from ...api.analysis import Analysis, analyze_with
from ...base.errors import UsageError
from ...base.files import check_writable
from ...read.load import Code
from ...read.signs import is_recording
from ...views.report.left_out import left_out_text
from ...views.report.registry import ViewOptions
from ...views.report.summary import report_text, shows_one_screen
from ..options.input import add_input, add_list_option, chosen_code
from ..options.model import add_condition_options, add_model_options, add_run_options, settings_from
from ..options.views import add_callgrind_option, add_view_options, document, save_files, view_options
from ..options.watch import add_watch_options, built_code
from ..output import print_json, print_left_out, print_lines, print_warnings, terminal_style
from ..progress import progress_bar


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    add_list_option(parser)
    add_model_options(parser)
    add_condition_options(parser)
    add_run_options(parser)
    add_view_options(parser, "also draw the chosen views")
    parser.add_argument("--notes", action="store_true", help="FILE:LINE: note: lines, for editors and CI")
    add_callgrind_option(parser)
    add_watch_options(parser)


def run(arguments: argparse.Namespace) -> int:
    options = view_options(arguments)
    if arguments.watch and (arguments.json or arguments.list):
        raise UsageError("--watch shows the report as text, so it does not go with --json or --list")
    if arguments.notes and (arguments.json or arguments.list or set(options.views) - {"advice"}):
        raise UsageError(
            "--notes takes the report's place, so of the views and other outputs only --advice goes with it"
        )
    text: Callable[[Report, ViewOptions], list[str]] = _notes if arguments.notes else report_text
    if is_run := is_recording(Path(arguments.input or "")):
        if arguments.list or arguments.notes or arguments.watch:
            raise UsageError("--list, --notes and --watch do not go with a recording")
        from ...views.printed import lines_of

        text = lines_of
        if arguments.callgrind:
            check_writable(arguments.callgrind)
    elif arguments.callgrind:
        raise UsageError("--callgrind needs a recording; `mcasim run --save` makes one")
    if arguments.list:
        return _list(arguments)
    if arguments.watch:
        from ..watch import watch_in_terminal

        return watch_in_terminal(
            arguments, lambda code: _report(code, arguments, options), lambda report: text(report, options)
        )
    code, settings = built_code(arguments), settings_from(arguments)
    analysis = None if is_run else Analysis(code, settings)
    if analysis and analysis.is_in_parts and _printed_in_parts(analysis, arguments, options):
        return 0
    report = analysis.whole() if analysis else analyze_with(code, settings)
    save_files(report, options, arguments)
    if arguments.json:
        with progress_bar():
            data = document(report, options)
        print_json(data)
        print_warnings(report)
        print_left_out(left_out_text(report))
    else:
        with progress_bar():
            lines = text(report, options)
        print_lines(lines)
    return 0


def _printed_in_parts(analysis: Analysis, arguments: argparse.Namespace, options: ViewOptions) -> bool:
    """A plot needs all the regions at once, and advice on every loop would make the same builds in every process."""
    from .. import parts

    if arguments.plot:
        return False
    if arguments.json:
        parts.print_document(
            analysis, json_contents(options.views, options.timeline_iterations, options.timeline_cycles)
        )
    elif shows_one_screen(options) and not arguments.notes:
        parts.print_overview(analysis, options)
    elif {"advice", "bottleneck"} & set(options.views):
        return False
    elif arguments.notes:
        parts.print_notes(analysis)
    else:
        parts.print_in_full(analysis, options)
    return True


def _report(code: Code, arguments: argparse.Namespace, options: ViewOptions) -> Report:
    report = analyze_with(code, settings_from(arguments))
    save_files(report, options, arguments)
    return report


def _notes(report: Report, options: ViewOptions) -> list[str]:
    from ...views.report.notes import notes_text

    return notes_text(report, tries_flags="advice" in options.views)


def _list(arguments: argparse.Namespace) -> int:
    from ...api.listing import outline_of
    from ...views.report.outline import outline_text

    outline = outline_of(chosen_code(arguments), settings_from(arguments))
    if arguments.json:
        print_json(outline.to_dict())
    else:
        print_lines(outline_text(outline, terminal_style()))
    return 0
