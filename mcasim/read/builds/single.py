"""Compiles one file: with flags for the core, or with those that a compilation database has for it."""

import os
import re
import tempfile
from pathlib import Path

from ...base.notices import notify_files, wants_files
from ...base.text import to_text
from ..program import Family, Variation
from ..toolchain.compiler import compiler_command, split_words, target_machine
from . import headers, inputs, modules, remarks, rust
from .core_flags import build_for_core, names_core
from .database import NAME, Command, command_for, database_near
from .job import Built, CompileJob, Done, failure, run_tool, shown

_MISSING_INCLUDE = re.compile(r"error: .*(No such file or directory|file not found)")
# With these a compiler leaves the machine code to the linker.
_PUTS_OFF_CODE = re.compile(r"-flto(=.*)?|-fwhole-program-vtables|-emit-llvm")
_NAMES_A_CORE = r" -m(arch|cpu)=|target[-_]cpu"


def compile_file(job: CompileJob, text: bytes) -> Built:
    options, variation = job.options, job.variation or Variation()
    build_dir = options.get("build_dir")
    if build_dir and job.language != "Rust":
        notify_files([os.path.join(build_dir, NAME) if os.path.isdir(build_dir) else os.fspath(build_dir)])
    entry = command_for(job.path, os.fspath(build_dir)) if build_dir and job.language != "Rust" else None
    language = _language(job, text, entry)
    named = split_words(options.get("compiler"), "--compiler") or (entry.compiler if entry else [])
    flags = [*(entry.flags if entry else ()), *split_words(options.get("cflags"), "--cflags")]
    machine = target_machine(job.machine, options.get("isa"), named + flags)
    compiler = compiler_command(named, flags, language, machine.parameters.isa)
    if put_off := list(filter(_PUTS_OFF_CODE.fullmatch, [*compiler, *flags])):
        job.tell(
            f"leaving out {put_off[0]}, which gives no machine code; for the linker's code, give the built program"
        )
        compiler, flags = ([word for word in words if word not in put_off] for words in (compiler, flags))
    family: Family | None = "rustc" if language == "Rust" else remarks.family_of(compiler)
    given = " ".join(["", *named[1:], *flags])
    place = entry.folder if entry else None
    if language == "Rust":
        variables = rust.own_toolchain(compiler[0])
        job, place = (job._replace(variables=variables), None) if variables else (job, rust.ROOT)
    _tell_of_build(job, entry)
    with tempfile.TemporaryDirectory(prefix="mcasim-") as folder:
        output, remarks_file = Path(folder, "out.s"), Path(folder, "remarks.txt")
        if entry:
            flags = list(modules.sparing_the_build(flags, text, entry.folder, folder))
        defaults = rust.default_flags(given, text, job.path, folder) if language == "Rust" else _c_flags(given, entry)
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

        if variation.for_core or not (entry or options.get("as_built") or re.search(_NAMES_A_CORE, given)):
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
            raise failure(compiler[0], done._replace(messages=messages), job, _hint(job, entry, messages))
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


def _language(job: CompileJob, text: bytes, entry: Command | None) -> str:
    if job.path.suffix != ".h":
        return job.language
    is_built_as_cpp = entry is not None and not entry.file.endswith((".c", ".h"))
    return "C++" if is_built_as_cpp or (not entry and headers.looks_like_cpp(text)) else "C"


def _tell_of_build(job: CompileJob, entry: Command | None) -> None:
    if entry and os.path.realpath(entry.file) != os.path.realpath(job.path):
        job.tell(f"{NAME} has no entry for {job.path}, so the flags are those of {entry.file}")
    elif not entry and not job.options.get("cflags") and (near := _build_near(job)):
        job.tell(f"these are not the project's flags, so its code may differ; -p {near} uses those")
    if entry and entry.chosen:
        job.tell(f"{NAME} has several entries for the file; taking the most optimised, which builds {entry.chosen}")


def _build_near(job: CompileJob) -> str | None:
    """What -p could name, if it names nothing."""
    near = rust.crate_around(job.path) if job.language == "Rust" else database_near(job.path)
    return os.path.relpath(near) if near and not job.options.get("build_dir") else None


def _hint(job: CompileJob, entry: Command | None, messages: list[str]) -> str:
    near = _build_near(job)
    if job.language == "Rust":
        return f"-p {near} builds it with its crate and dependencies, and runs their build scripts" if near else ""
    if entry and entry.lacks_modules and any(map(modules.NEEDS_ONE.search, messages)):
        return "it uses C++ modules, which the build has not made yet: run the build first"
    if not any(map(_MISSING_INCLUDE.search, messages)):
        return ""
    if job.options.get("build_dir"):
        return "if the build generates that file, run the build first"
    folder = near or "BUILD_DIR"
    return f"-p {folder} takes the include paths from the project's {NAME}, or add them with --cflags -IFOLDER"


def _c_flags(given: str, entry: Command | None) -> list[str]:
    """A project's build is taken as it is, even without optimisation."""
    return ["-S", "-g1"] if entry or " -O" in given else ["-S", "-g1", "-O2"]
