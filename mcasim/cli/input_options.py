"""The options that say what to read and which code in it to choose."""

import argparse
import sys
from pathlib import Path

from .. import limits
from ..errors import UsageError
from ..read.load import Code, Named, parse_hex
from ..read.options import ReadOptions


def add_input(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", nargs="?", metavar="INPUT", help="a file, or - for standard input")
    parser.add_argument("--hex", metavar="BYTES", help="machine code, in place of INPUT")
    add_read_options(parser)


def add_read_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("choosing the code")
    group.add_argument("--raw", action="store_true", help="the file is bare machine code")
    group.add_argument("--mode", choices=("loop", "unrolled"), help="run as a loop, or as copies back to back")


def chosen_code(arguments: argparse.Namespace) -> Code:
    if (arguments.input is None) == (arguments.hex is None):
        raise UsageError("give one input: a file, - for standard input, or --hex BYTES")
    return code_named(arguments.input) if arguments.hex is None else parse_hex(arguments.hex)


def code_named(name: str) -> Code:
    return Named("<stdin>", sys.stdin.buffer.read(limits.TEXT_BYTES + 1)) if name == "-" else Path(name)


def read_options(arguments: argparse.Namespace) -> ReadOptions:
    return ReadOptions(raw=arguments.raw, mode=arguments.mode)
