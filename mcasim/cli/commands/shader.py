"""mcasim shader"""

import argparse
import sys
from pathlib import Path

from ...base import limits
from ...base.errors import InputError, UsageError
from ...read.text.paste import clean_lines, decode_text
from ...shader.growth import compare
from ...shader.listing import read_listing
from ...shader.usage import RegisterUsage, usage_of
from ...views.shader.data import comparison_data, programs_data
from ...views.shader.text import comparison_text, program_label, programs_text
from ..output import print_fitted, print_json, terminal_style, warn

GATE_TRIPPED = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a listing from fxc or Unity, or - for standard input")
    parser.add_argument("other", nargs="?", metavar="OTHER", help="a newer listing: show what grew")
    parser.add_argument(
        "--fail-above",
        type=float,
        metavar="N",
        help="exit 3 if the bytes per thread grew by more than N percent or, with one file, are more than N",
    )
    parser.add_argument("--json", action="store_true", help="one JSON document on standard output")


def run(arguments: argparse.Namespace) -> int:
    limit = float("inf") if arguments.fail_above is None else arguments.fail_above
    if not limit >= 0:
        raise UsageError(f"--fail-above takes a number that is not negative, not {limit:g}")
    if arguments.file == arguments.other == "-":
        raise UsageError("only one of the files can be standard input")
    programs = _read(arguments.file)
    if arguments.other is None:
        data, lines = programs_data(programs), programs_text(programs, terminal_style())
        excesses = [
            f"{program_label(each)} has {each.bytes_per_thread:,} bytes per thread, more than {limit:g}"
            for each in programs
            if each.bytes_per_thread > limit
        ]
    else:
        newer = _read(arguments.other)
        comparison = compare(programs, newer)
        data, lines = comparison_data(newer, comparison), comparison_text(comparison, terminal_style())
        excesses = [
            f"the bytes per thread of {program_label(each.new)} grew by more than {limit:g}%"
            for each in comparison.changes
            if each.growth_percent > limit
        ]
    if arguments.json:
        print_json(data)
    else:
        print_fitted(lines)
    for excess in excesses:
        warn(f"failed: {excess}")
    return GATE_TRIPPED if excesses else 0


def _read(name: str) -> list[RegisterUsage]:
    file = "<stdin>" if name == "-" else name
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as stream:
            content = stream.read(limits.TEXT_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", file) from None
    if len(content) > limits.TEXT_BYTES:
        raise InputError(f"the text is past the limit of {limits.TEXT_BYTES >> 20} MiB", file)
    try:
        text = decode_text(content, file)
    except InputError:
        raise InputError(
            "this is a binary file; `fxc /dumpbin` prints the listing of a compiled shader", file
        ) from None
    programs = [usage_of(program) for program in read_listing(clean_lines(text), file)]
    for program in programs:
        for warning in program.warnings:
            warn(f"warning: {file}:{program.line}: {warning}")
    return programs
