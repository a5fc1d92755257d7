"""Builds for a core by its name, and then for the nearest that the compiler knows if it refuses that."""

import re
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from ...model.machine import Machine
from ..toolchain.targets import exact_target, nearest_target
from .job import CompileJob, Done, run_tool

_EMPTY_FILES = {"C": "empty.c", "C++": "empty.cpp", "Rust": "empty.rs"}
_NO_REFUSAL = re.compile(
    r"warning: (unstable feature specified|\d+ warnings? emitted)|\s*(\||= note: this feature.*)?$"
)
# By compiler, language and the flags that it refused. Finding these takes a dozen runs of the compiler.
_nearest: dict[tuple[str, ...], list[str]] = {}


def build_for_core(
    build: Callable[[list[str]], Done],
    job: CompileJob,
    machine: Machine,
    compiler: list[str],
    flags: list[str],
    place: str | None,
) -> tuple[list[str], Done]:
    """The flags that named the core, and how `build` did with them."""
    triples = [f"--target={name}" for name in re.findall(r" --?target[= ](\S+)", " ".join(["", *flags]))]
    exact = exact_target(machine, job.language)
    key = (*compiler, *triples, job.language, machine.name, *sorted(machine.parameters.extensions))
    if key not in _nearest:
        done = build(exact)
        if not _names_a_flag(done.messages, exact, job.path.name):
            return exact, done
        _nearest[key] = nearest_target(
            machine, job.language, lambda target: _complaints([*compiler, *triples, *target], job, place)
        )
    job.tell(f"{compiler[0]} does not know {' '.join(exact)}; taking the nearest that it knows")
    return _nearest[key], build(_nearest[key])


def names_core(flags: Sequence[str], machine: Machine, language: str) -> bool:
    return exact_target(machine, language)[0] in flags


def _complaints(command: list[str], job: CompileJob, place: str | None) -> list[str]:
    """What the compiler says to these flags and an empty file."""
    kind = ["--emit=asm", "--crate-type=lib"] if job.language == "Rust" else ["-S"]
    with tempfile.TemporaryDirectory(prefix="mcasim-") as folder:
        empty = Path(folder, _EMPTY_FILES[job.language])
        empty.write_text("\n")
        done = run_tool([*command, *kind, str(empty), "-o", str(empty.with_suffix(".s"))], job, place)
    return [line.replace(folder, "") for line in _refusals(done.messages)] or (["failed"] if done.status else [])


def _refusals(messages: list[str]) -> list[str]:
    """rustc warns of an unstable feature, such as RISC-V's vectors, but uses it."""
    return [line for line in messages if not _NO_REFUSAL.match(line)]


def _names_a_flag(messages: list[str], flags: list[str], source: str) -> bool:
    """Whether the compiler complains of one of the flags, and not of the source."""
    values = [value for flag in flags for value in re.split("[+,]", flag.rpartition("=")[2]) if value]
    own = [line for line in _refusals(messages) if f"{source}:" not in line and not line.startswith((" ", "note:"))]
    return any(re.search(rf"(?<!\w){re.escape(value)}(?!\w)", line) for line in own for value in values)
