"""Builds a crate with cargo, in its release profile and with its dependencies, in a folder of mcasim's cache."""

import json
import os
import re
import shlex
import sys
from pathlib import Path
from typing import Any, NamedTuple

from ...base.errors import InputError
from ...base.files import cache_folder, content_key, write_atomically
from ...base.notices import notify_files, wants_files
from ..program import Variation
from ..toolchain.compiler import compiler_command, split_words, target_machine
from . import inputs, remarks, rustc_wrapper
from .core_flags import build_for_core, names_core
from .job import Built, CompileJob, Done, failure, run_tool, shown
from .rust import MANIFEST

_LIBRARIES = {"lib", "rlib", "dylib", "cdylib", "staticlib"}
_PROGRAMS = ("bin", "example", "bench", "test")
# With LTO a crate is optimised only when it is linked, so its own assembly would not be vectorised.
_VARIABLES = {"CARGO_PROFILE_RELEASE_LTO": "off", "CARGO_TERM_COLOR": "never"}
_NEEDED = ("-Cdebuginfo=1", "-Ccodegen-units=1")
_SHAPES_CODE = re.compile(r"(?:^| )(?:-C ?|--codegen[ =])((?:opt[-_]level|target[-_](?:cpu|feature)|llvm[-_]args)=\S*)")


class Target(NamedTuple):
    manifest: Path
    workspace: str
    root: Path  # its first source file
    words: list[str]  # that choose it
    is_library: bool


def targets_for(job: CompileJob) -> list[Target]:
    """What cargo may have to build, the likeliest first. cargo is not even asked unless the user named the build."""
    path, named = Path(os.path.realpath(job.path)), job.options.get("build_dir")
    if job.path.name == MANIFEST:
        return [_main_target(path, job)]
    if not named or job.options.get("compiler") or job.options.get("language"):
        return []
    manifest = Path(named, MANIFEST) if os.path.isdir(named) else Path(named)
    if manifest.name != MANIFEST or not manifest.is_file():
        raise InputError(f"for a Rust file, -p takes the crate's folder, and there is no {MANIFEST} here", str(named))
    targets = _targets(Path(os.path.realpath(manifest)), job)
    around = [each for each in targets if each.root.parent in path.parents]
    around.sort(key=lambda each: (-len(each.root.parts), not each.is_library))
    if not around and not any(Path(os.path.realpath(each.workspace)) in path.parents for each in targets):
        raise InputError(f"the file is no part of what {manifest} builds", str(job.path))
    if not around:
        job.tell(f"no target of {manifest} holds {job.path}, so it is compiled alone")
    return [each for each in around if each.root == path] or around


def build_crate(job: CompileJob, target: Target) -> Built:
    variation, place = job.variation or Variation(), str(target.manifest.parent)
    flags = split_words(job.options.get("cflags"), "--cflags")
    machine = target_machine(job.machine, job.options.get("isa"), flags)
    _, *triple = compiler_command(["rustc"], [], "Rust", machine.parameters.isa)
    folder = cache_folder().absolute() / "cargo" / content_key(os.fsencode(target.workspace))
    asking = [] if job.variation else remarks.remark_flags("rustc", "", " ".join(["", *flags]))

    def output_for(core: list[str]) -> Path:
        """The same each time, as cargo does not run rustc while nothing has changed."""
        words = [str(target.root), *triple, *flags, *core, *variation.flags, *asking]
        return folder / f"{content_key(*map(os.fsencode, words))}.s"

    def build(core: list[str]) -> Done:
        command = ["cargo", "rustc", "--release", *target.words, *triple, "--target-dir", str(folder), "--"]
        command += [f"{rustc_wrapper.EMIT}{output_for(core)}", *_NEEDED, *asking]
        # Otherwise rustc leaves a small public function to be compiled into its callers, and emits nothing for it.
        command += [f"-Cincremental={folder / 'incremental'}"] if target.is_library else []
        last = [*flags, *core, *variation.flags]
        job.tell(shown([*command, *last], place))
        return run_tool(command, job._replace(variables=_VARIABLES | _wrapping(folder, last)), place)

    core, done = (
        build_for_core(build, job, machine, ["rustc", *triple], [], place) if variation.for_core else ([], build([]))
    )
    said, messages = remarks.separated(done.messages) if asking else ([], done.messages)
    for line in messages:
        job.tell(line)
    if wants_files() and not job.variation:
        notify_files(_files_read(target, folder, messages if done.status else []))
    if done.status or not output_for(core).is_file():
        raise failure("cargo", done._replace(messages=messages), job, "" if done.status else f"delete {folder}")
    is_part = job.path.name != MANIFEST
    # With those of the profile and of `rustflags`, so that no advice is to add what the build has.
    used = [f"-C{each}" for each in _SHAPES_CODE.findall(" ".join(rustc_wrapper.last_command(output_for(core))))]
    own = [*flags, *core, *variation.flags]
    used = [*(each for each in used if each not in own), *own]
    return Built(
        output_for(core).read_bytes(),
        "Rust",
        "rustc",
        used,
        machine,
        names_core([each for each in used if "target-cpu=" in each][-1:], machine, "Rust"),
        said,
        target.workspace,
        is_part,
    )


def _wrapping(folder: Path, flags: list[str]) -> dict[str, str]:
    """The variables that have rustc take these flags last."""
    words = [sys.executable, "-I", "-S", rustc_wrapper.__file__]
    if os.name != "nt":
        launcher, text = folder / "rustc-wrapper", f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n'
    elif flags:
        launcher, text = folder / "rustc-wrapper.cmd", "@" + "".join(f'"{word}" ' for word in words) + "%*\r\n"
    else:  # a batch file takes only short commands
        return {}
    folder.mkdir(parents=True, exist_ok=True)
    if not launcher.is_file() or launcher.read_bytes() != os.fsencode(text):
        write_atomically(launcher, os.fsencode(text))
    launcher.chmod(0o700)
    return {"RUSTC_WORKSPACE_WRAPPER": str(launcher), rustc_wrapper.FLAGS_VARIABLE: json.dumps([*_NEEDED, *flags])}


def _files_read(target: Target, folder: Path, errors: list[str]) -> list[str]:
    """Without the crates that cargo downloaded, which nobody edits."""
    read = [file for rules in folder.glob("**/deps/*.d") for file in inputs.files_in_rules(rules)]
    named = [MANIFEST, str(target.manifest), *read, *inputs.files_in_messages(errors, [])]
    downloads = os.environ.get("CARGO_HOME") or os.path.expanduser("~/.cargo")
    return [each for each in inputs.lasting(named, target.workspace, str(folder)) if not each.startswith(downloads)]


def _main_target(manifest: Path, job: CompileJob) -> Target:
    """The library, or else the first program."""
    everything = [each for each in _targets(manifest, job) if each.is_library or each.words[0] == "--bin"]
    targets = [each for each in everything if each.manifest == manifest] or everything
    packages = list(dict.fromkeys(os.path.relpath(each.manifest) for each in targets))
    if len(packages) > 1:
        raise InputError(f"this is a workspace; give one of {', '.join(packages)}", str(job.path))
    if not targets:
        raise InputError("the package has no library and no program", str(job.path))
    chosen, *others = sorted(targets, key=lambda each: not each.is_library)
    if others:
        roots = ", ".join(os.path.relpath(each.root) for each in others)
        job.tell(f"building {os.path.relpath(chosen.root)}; for another target, give its file: {roots}")
    return chosen


def _targets(manifest: Path, job: CompileJob) -> list[Target]:
    """Of all the workspace."""
    command = ["cargo", "metadata", "--no-deps", "--format-version=1", "--manifest-path", str(manifest)]
    done = run_tool(command, job._replace(variables=_VARIABLES), str(manifest.parent), keeps_output=True)
    if done.status:
        for line in done.messages:
            job.tell(line)
        raise failure("cargo", done, job)
    metadata = json.loads(done.output)
    return [
        Target(
            Path(os.path.realpath(package["manifest_path"])),
            metadata["workspace_root"],
            Path(os.path.realpath(target["src_path"])),
            words,
            is_library=words[0] == "--lib",
        )
        for package in metadata["packages"]
        for target in package["targets"]
        if (words := _choosing_words(target))
    ]


def _choosing_words(target: dict[str, Any]) -> list[str]:
    """None for a build script or a macro, whose speed is nobody's concern."""
    kind, needed = target["kind"][0], target.get("required-features")
    features = ["--features", ",".join(needed)] if needed else []
    return ["--lib"] if kind in _LIBRARIES else [f"--{kind}", target["name"], *features] if kind in _PROGRAMS else []
