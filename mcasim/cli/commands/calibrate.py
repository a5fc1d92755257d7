"""mcasim calibrate"""

import argparse
from pathlib import Path

from ...api.calibrating import CalibrationRequest, calibrate, timings_file
from ...api.settings import make_settings
from ...base import limits
from ...base.errors import UsageError
from ...views.report.calibration import calibration_text
from ...views.text import printable
from ..output import print_fitted, warn
from ..progress import progress_bar


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The timings are kept beside the model, so the same command goes on where it was interrupted."
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.yaml", help="the model to write")
    parser.add_argument("--cpu", metavar="START", help="the core or model file to start from (default: the nearest)")
    parser.add_argument(
        "--seconds",
        type=float,
        metavar="S",
        help=f"the most time to take (default: {limits.DEFAULT_CALIBRATION_SECONDS}; with --all-forms, what it needs)",
    )
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument(
        "--all-forms", action="store_true", help="every form that this processor runs, not only common ones"
    )
    forms.add_argument("--for", dest="input", type=Path, metavar="INPUT", help="only the forms in this input's loops")
    parser.add_argument("--function", metavar="NAME", help="with --for: only this function")
    parser.add_argument("--cflags", metavar="FLAGS", help="with --for: how to compile a source file")
    parser.add_argument("--fresh", action="store_true", help="do not use the timings of earlier runs")


def run(arguments: argparse.Namespace) -> int:
    if not arguments.input and (arguments.function or arguments.cflags):
        raise UsageError("--function and --cflags need --for INPUT")
    settings = make_settings(arguments.cpu, {"function": arguments.function, "cflags": arguments.cflags})
    request = CalibrationRequest(
        arguments.output, settings, arguments.seconds, arguments.all_forms, arguments.input, arguments.fresh
    )
    try:
        with progress_bar() as show:
            found = calibrate(request, show)
    except KeyboardInterrupt:
        if (kept := timings_file(arguments.output)).exists():
            warn(printable(f"The timings so far are in {kept}. The same command, without --fresh, goes on from there."))
        raise
    print_fitted(calibration_text(found, str(arguments.output)))
    return 0
