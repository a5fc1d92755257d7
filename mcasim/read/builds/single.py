"""Compiles one file: with flags for the core, or with those that a compilation database has for it."""

import os
import re
import tempfile
from pathlib import Path

from ...base.notices import notify_files, wants_files
from ...base.text import to_text
from ..origin import Family, Variation
from ..toolchain.compiler import compiler_command, split_words, target_machine
from . import headers, inputs, remarks
from .core_flags import build_for_core, names_core
from .database import NAME, Command, command_for, database_near
from .job import Built, Done, Job, failure, run_tool, shown

_MISSING_INCLUDE = re.compile(r"error: .*(No such file or directory|file not found)")
_NEEDS_A_CRATE = re.compile(r"error\[E0(432|433|463|583)\]")
_NAMES_A_CORE = r" -m(arch|cpu)=|target[-_]cpu"


def compile_file(job: Job, text: bytes) -> Built:
    options, variation = job.options, job.variation or Variation()
    build_dir = options.get("build_dir")
    if build_dir:
        notify_files([os.path.join(build_dir, NAME) if os.path.isdir(build_dir) else os.fspath(build_dir)])
    entry = command_for(job.path, os.fspath(build_dir)) if build_dir and job.language != "Rust" else None
    language = _language(job, text, entry)
    named = split_words(options.get("compiler"), "--compiler") or (entry.compiler if entry else [])
    flags = [*(entry.flags if entry else ()), *split_words(options.get("cflags"), "--cflags")]
    machine = target_machine(job.machine, options.get("isa"), named + flags)
    compiler = compiler_command(named, flags, language, machine.parameters.isa)
    family: Family | None = "rustc" if language == "Rust" else remarks.family_of(compiler)
    given = " ".join(["", *named[1:], *flags])
    place = entry.folder if entry else None
    _tell_of_database(job, entry)
    with tempfile.TemporaryDirectory(prefix="mcasim-") as folder:
        output, remarks_file = Path(folder, "out.s"), Path(folder, "remarks.txt")
        defaults = _rust_flags(given, text, job.path, folder) if language == "Rust" else _c_flags(given, entry)
        asking = [] if job.variation else remarks.remark_flags(family, str(remarks_file), given)
        rules = Path(folder, "out.d")
        listing = inputs.listing_flags(family, rules) if wants_files() and not job.variation else []
        if job.path.suffix in headers.SUFFIXES:
            source = headers.header_words(job.path, text, language, family, folder)
        else:
            source = [os.path.abspath(job.path) if place or str(job.path).startswith(("-", "@")) else str(job.path)]

        def chosen_flags(target: list[str]) -> list[str]:
            return [*defaults, *flags, *target, *variation.flags] if job.variation else [*defaults, *target, *flags]

        def build(target: list[str]) -> Done:
            command = [*compiler, *chosen_flags(target), *asking, *source, "-o", str(output)]
            job.tell(shown(command, place))
            output.unlink(missing_ok=True)
            return run_tool([*command, *listing], job, place)

        if variation.for_core or not (entry or re.search(_NAMES_A_CORE, given)):
            target, done = build_for_core(build, job._replace(language=language), machine, compiler, flags, place)
        else:
            target, done = [], build([])
        said, messages = remarks.separated(done.messages) if asking else ([], done.messages)
        for line in messages:
            job.tell(line)
        if not job.variation:
            mentioned = inputs.files_in_messages(messages if done.status else (), flags)
            notify_files(inputs.lasting([*inputs.files_in_rules(rules), *mentioned], place, folder))
        if done.status or not output.is_file():
            raise failure(compiler[0], done._replace(messages=messages), job, _hint(job, messages))
        said += to_text(remarks_file.read_bytes()).splitlines() if remarks_file.is_file() else []
        used, is_header = [*compiler[1:], *chosen_flags(target)], job.path.suffix in headers.SUFFIXES
        return Built(
            output.read_bytes(),
            language,
            family,
            used,
            machine,
            bool(target) or names_core(used, machine, language),
            said,
            place,
            is_header,
        )


def _language(job: Job, text: bytes, entry: Command | None) -> str:
    if job.path.suffix != ".h":
        return job.language
    is_built_as_cpp = entry is not None and not entry.file.endswith((".c", ".h"))
    return "C++" if is_built_as_cpp or (not entry and headers.looks_like_cpp(text)) else "C"


def _tell_of_database(job: Job, entry: Command | None) -> None:
    if entry and os.path.realpath(entry.file) != os.path.realpath(job.path):
        job.tell(f"{NAME} has no entry for {job.path}, so the flags are those of {entry.file}")
    elif not entry and job.language != "Rust" and not job.options.get("cflags") and (near := database_near(job.path)):
        job.tell(f"these are not the project's flags, so its code may differ; -p {os.path.relpath(near)} uses those")


def _hint(job: Job, messages: list[str]) -> str:
    if job.language == "Rust":
        needs_crate = any(map(_NEEDS_A_CRATE.match, messages))
        return "rustc alone knows no dependencies: give the crate's Cargo.toml" if needs_crate else ""
    if not any(map(_MISSING_INCLUDE.search, messages)):
        return ""
    if job.options.get("build_dir"):
        return "if the build generates that file, run the build first"
    near = database_near(job.path)
    folder = os.path.relpath(near) if near else "BUILD_DIR"
    return f"-p {folder} takes the include paths from the project's {NAME}, or add them with --cflags -IFOLDER"


def _c_flags(given: str, entry: Command | None) -> list[str]:
    """A project's build is taken as it is, even without optimisation."""
    return ["-S", "-g1"] if entry or " -O" in given else ["-S", "-g1", "-O2"]


def _rust_flags(given: str, text: bytes, path: Path, folder: str) -> list[str]:
    """Each default is left out if the user gave the like, since rustc refuses some flags twice."""
    defaults = {
        r" -O\b|opt-level": "-Copt-level=3",
        r" -g\b|debuginfo": "-Cdebuginfo=1",
        "--edition": "--edition=2021",
        "--crate-type": "--crate-type=" + ("bin" if re.search(rb"\bfn\s+main\s*\(", text) else "lib"),
        "--crate-name": "--crate-name=" + re.sub(r"\W", "_", path.stem),
        "codegen-units": "-Ccodegen-units=1",
        # Otherwise rustc leaves a small public function to be compiled into its callers, and emits nothing for it.
        "incremental": f"-Cincremental={folder}",
    }
    return ["--emit=asm", *(flag for like, flag in defaults.items() if not re.search(like, given))]
