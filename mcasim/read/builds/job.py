"""What a build is asked for, what it yields, and running its tools."""

import os
import re
import shlex
import subprocess
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ...base import limits, programs
from ...base.errors import BuildError, InputError
from ...base.notices import notify
from ...base.text import to_text
from ...model.machine import Machine
from ..options import ReadOptions
from ..program import Family, Variation

_MISSING_TARGET = re.compile(r"`rustup target add [\w.-]+`")


class CompileJob(NamedTuple):
    path: Path
    language: str
    options: ReadOptions
    machine: Machine | None
    variation: Variation | None = None  # None for the user's own build
    variables: Mapping[str, str] = {}  # for its tools, on top of this process's

    def tell(self, message: str) -> None:
        """An experiment's builds are silent."""
        if self.variation is None:
            notify(message)


class Built(NamedTuple):
    assembly: bytes
    language: str
    family: Family | None
    flags: Sequence[str]
    machine: Machine
    is_for_core: bool
    remarks: Sequence[str]  # as the compiler worded them
    folder: str | None = None  # where the compiler ran, if not here
    is_part: bool = False  # the file is only a part of what was compiled


class Done(NamedTuple):
    status: int
    messages: list[str]
    output: str = ""  # only if it was kept apart from the messages


Complaints = Callable[[list[str]], list[str]]


def run_tool(command: Sequence[str], job: CompileJob, folder: str | None = None, *, keeps_output: bool = False) -> Done:
    try:
        done = programs.output_of(
            command,
            limits.COMPILER_SECONDS,
            cwd=folder,
            env=os.environ | {"LANGUAGE": "en", **job.variables},  # remarks and errors are read in English
            **({} if keeps_output else {"stderr": subprocess.STDOUT}),
        )
    except OSError as error:
        raise InputError(f"cannot run the compiler {command[0]}: {error.strerror}", str(job.path)) from None
    except subprocess.TimeoutExpired:
        cause = f"{command[0]} is past the limit of {limits.COMPILER_SECONDS} seconds"
        raise InputError(cause, str(job.path)) from None
    if keeps_output:
        return Done(done.returncode, to_text(done.stderr).splitlines(), to_text(done.stdout))
    return Done(done.returncode, to_text(done.stdout).splitlines())


def shown(command: Sequence[str], folder: str | None) -> str:
    return f"$ {f'cd {shlex.quote(folder)} && ' if folder else ''}{shlex.join(command)}"


def failure(tool: str, done: Done, job: CompileJob, hint: str = "") -> BuildError:
    first = next((f": {line.strip()}" for line in done.messages if "error" in line), "")
    hint = next((f"run {found[0]}" for line in done.messages if (found := _MISSING_TARGET.search(line))), hint)
    outcome = f"failed with status {done.status}" if done.status else "wrote no assembly"
    error = BuildError(f"{tool} {outcome}{first}{hint and '; '}{hint}", str(job.path))
    error.outcome, error.source_line = f"{tool} {outcome}{first}", _first_error_line(done.messages, job.path)
    return error


def _first_error_line(messages: Sequence[str], path: Path) -> int | None:
    """rustc names the place on the line after its error. An error in a header counts for the line that includes it."""
    at = next((at for at, line in enumerate(messages) if "error" in line), len(messages))
    near = [*messages[at : at + 2], *(line for line in reversed(messages[:at]) if " from " in line)]
    places = (re.search(rf"(?<![\w.-]){re.escape(path.name)}:(\d{{1,9}})\b", line) for line in near)
    return next((int(place[1]) for place in places if place), None)
