"""Asks a compiler why it did not vectorise a loop, and tells its answers from its other messages."""

import functools
import os
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Sequence

from ...base import programs
from ...base.text import to_text
from ..program import Family, Remark

_VERSION_SECONDS = 10
_REMARK = re.compile(
    r"(?:note: )?(?P<file>.+?):(?P<line>\d{1,9}):\d+(?:: missed:|: remark:| loop-vectorize \(\w+\):) *(?P<text>.*)"
)
_ABOUT_A_REMARK = re.compile(
    r" *\d* \| |.*could not determine the original source|.*\[-Rpass[\w=-]*\]$|\d+ remarks? generated|$"
)


def family_of(compiler: Sequence[str]) -> Family | None:
    """`cc`, and on macOS `gcc` too, may be either."""
    program = shutil.which(compiler[0])
    if program is None:
        return None
    name = os.path.basename(os.path.realpath(program))
    if "clang" in name:
        return "clang"
    if re.search(r"-g(cc|\+\+)", name):
        return "gcc"
    return _family_by_version((program, *(word for word in compiler[1:2] if not word.startswith("-"))))


@functools.cache
def _family_by_version(command: tuple[str, ...]) -> Family | None:
    if not re.search(r"cc|\+\+|clang|icp?x", os.path.basename(command[-1])):
        return None
    try:
        done = programs.output_of([*command, "--version"], _VERSION_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return None
    version = to_text(done.stdout)
    return "clang" if "clang" in version else "gcc" if "Free Software Foundation" in version else None


def remark_flags(family: Family | None, file: str, given: str) -> list[str]:
    """gcc writes to the file. Without `internals` it tells only why its last try failed, which is seldom the cause."""
    if re.search(r" -fopt-info| -Rpass|[C ]remark=", given):  # the user wants to read them
        return []
    return {
        "gcc": [f"-fopt-info-vec-missed-internals={file}"],
        "clang": ["-Rpass-analysis=loop-vectorize", "-Rpass-missed=loop-vectorize"],
        "rustc": ["-Cremark=loop-vectorize"],
        None: [],
    }[family]


def separated(messages: Iterable[str]) -> tuple[list[str], list[str]]:
    """The remarks, and the messages that are for the user."""
    remarks: list[str] = []
    others: list[str] = []
    is_in_remark = False
    for line in messages:
        if _REMARK.match(line):
            while others and others[-1].startswith("In file included from"):
                others.pop()
            remarks.append(line)
            is_in_remark = True
        elif not (is_in_remark and _ABOUT_A_REMARK.match(line)):
            others.append(line)
            is_in_remark = False
    return remarks, others


def parsed(lines: Iterable[str]) -> Iterator[Remark]:
    for line in dict.fromkeys(lines):
        if found := _REMARK.match(line):
            yield Remark(found["file"], int(found["line"]), re.sub(r" \[-Rpass.*", "", found["text"]).strip())
