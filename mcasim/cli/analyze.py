"""mcasim analyze"""

import argparse

from ..api import analyze
from ..views.document import report_data
from ..views.registry import ViewOptions
from ..views.report import report_text
from .input_options import add_input, chosen_code, read_options
from .model_options import add_model_options, add_run_options, overrides
from .output import print_json, print_lines, terminal_style


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    add_model_options(parser)
    add_run_options(parser)
    parser.add_argument("--json", action="store_true", help="one JSON document on standard output")


def run(arguments: argparse.Namespace) -> int:
    report = analyze(
        chosen_code(arguments),
        arguments.cpu,
        iterations=arguments.iterations,
        extrapolate=arguments.extrapolate,
        align=arguments.align,
        overrides=overrides(arguments),
        **read_options(arguments),
    )
    options = ViewOptions(style=terminal_style())
    if arguments.json:
        print_json(report_data(report, options))
    else:
        print_lines(report_text(report, options))
    return 0
