"""Builds a crate with cargo, in its release profile and with its dependencies, in a folder of mcasim's cache."""

import json
import os
import shutil
from pathlib import Path
from typing import Any, NamedTuple

from ...base.errors import InputError
from ...base.files import content_key
from ...base.folders import cache_folder
from ...base.notices import notify_files, wants_files
from ..origin import Variation
from ..toolchain.compiler import compiler_command, split_words, target_machine
from . import inputs, remarks
from .core_flags import build_for_core, names_core
from .job import Built, Done, Job, failure, run_tool, shown

MANIFEST = "Cargo.toml"
_LIBRARIES = {"lib", "rlib", "dylib", "cdylib", "staticlib"}
_PROGRAMS = ("bin", "example", "bench", "test")
# With LTO a crate is optimised only when it is linked, so its own assembly would not be vectorised.
_VARIABLES = {"CARGO_PROFILE_RELEASE_LTO": "off", "CARGO_TERM_COLOR": "never"}


class Target(NamedTuple):
    manifest: Path
    workspace: str
    root: Path  # its first source file
    words: list[str]  # that choose it
    is_library: bool


def target_of(job: Job) -> Target | None:
    """What cargo is to build for a manifest or a Rust file. None for a file that is part of no crate."""
    path = Path(os.path.realpath(job.path))
    if path.name == MANIFEST:
        return _main_target(path, job)
    manifest = next((each / MANIFEST for each in path.parents if os.path.isfile(each / MANIFEST)), None)
    if manifest is None or not shutil.which("cargo"):
        return None
    targets = _targets(manifest, job)
    around = [each for each in targets if each.root.parent in path.parents and each.root.parent != manifest.parent]
    around.sort(key=lambda each: (-len(each.root.parts), not each.is_library))
    return next((each for each in targets if each.root == path), around[0] if around else None)


def build_crate(job: Job, target: Target) -> Built:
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
        command += [f"--emit=asm={output_for(core)}", "-Cdebuginfo=1", "-Ccodegen-units=1"]
        # Otherwise rustc leaves a small public function to be compiled into its callers, and emits nothing for it.
        command += [f"-Cincremental={folder / 'incremental'}"] if target.is_library else []
        command += [*flags, *core, *variation.flags, *asking]
        job.tell(shown(command, place))
        return run_tool(command, job, place, variables=_VARIABLES)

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
    return Built(
        output_for(core).read_bytes(),
        "Rust",
        "rustc",
        [*flags, *core, *variation.flags],
        machine,
        names_core(flags, machine, "Rust"),
        said,
        target.workspace,
        is_part,
    )


def _files_read(target: Target, folder: Path, errors: list[str]) -> list[str]:
    """Without the crates that cargo downloaded, which nobody edits."""
    read = [file for rules in folder.glob("**/deps/*.d") for file in inputs.files_in_rules(rules)]
    named = [MANIFEST, str(target.manifest), *read, *inputs.files_in_messages(errors, [])]
    downloads = os.environ.get("CARGO_HOME") or os.path.expanduser("~/.cargo")
    return [each for each in inputs.lasting(named, target.workspace, str(folder)) if not each.startswith(downloads)]


def _main_target(manifest: Path, job: Job) -> Target:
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


def _targets(manifest: Path, job: Job) -> list[Target]:
    """Of all the workspace."""
    command = ["cargo", "metadata", "--no-deps", "--format-version=1", "--manifest-path", str(manifest)]
    done = run_tool(command, job, str(manifest.parent), keeps_output=True, variables=_VARIABLES)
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
