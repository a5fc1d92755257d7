"""Chooses a compiler and its flags, and runs it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .. import limits
from ..errors import InputError, UsageError
from ..isa import AARCH64, X86_64
from ..model.catalog import shipped_cores
from ..model.choice import choose_machine
from ..model.machine import Machine
from ..notices import notify
from .assembler import host_isa
from .options import ReadOptions

_VARIABLES = {"C": "CC", "C++": "CXX", "Rust": "RUSTC"}
_NATIVE = {"C": ("cc", "gcc", "clang"), "C++": ("c++", "g++", "clang++"), "Rust": ("rustc",)}
_ARCHITECTURES = {X86_64: "x86_64", AARCH64: "aarch64"}
_CLANG_VERSIONS = ("", *(f"-{version}" for version in range(30, 10, -1)))
_X86_LEVELS = {"avx512f": "x86-64-v4", "avx2": "x86-64-v3", "sse4_2": "x86-64-v2"}
_ARM_FEATURES = ("crc", "fp16", "dotprod", "sve", "sve2")


def compile_to_assembly(path: Path, language: str, options: ReadOptions, machine: Machine | None) -> bytes:
    try:
        with path.open("rb") as file:
            text = file.read(limits.TEXT_BYTES)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", str(path)) from None
    named, flags = _words(options.get("compiler"), "--compiler"), _words(options.get("cflags"), "--cflags")
    isa = options.get("isa") or _isa_named_by(named + flags) or host_isa() or X86_64
    machine = machine or choose_machine(None, isa).machine
    compiler = _targeted(named or _default_compiler(language, machine.parameters.isa), flags, machine.parameters.isa)
    given = " ".join(["", *named[1:], *flags])
    source = os.path.join(".", path) if str(path).startswith(("-", "@")) else str(path)
    targets = [] if re.search(r" -m(arch|cpu)=|target[-_]cpu", given) else _target_flags(machine, language)
    with tempfile.TemporaryDirectory(prefix="mcasim-") as folder:
        output = Path(folder, "out.s")
        defaults = _rust_flags(given, text, path, folder) if language == "Rust" else _c_flags(given)
        for target in [*targets, ""]:
            command = [*compiler, *defaults, *filter(None, [target]), *flags, source, "-o", str(output)]
            status, messages = _run(command, path)
            if not (target and _is_rejected(target, messages, source)):
                break
            notify(f"{compiler[0]} does not know {target}; trying a more general target")
        for line in messages:
            notify(line)
        if status or not output.is_file():
            first = next((f": {line.strip()}" for line in messages if "error" in line), "")
            outcome = f"failed with status {status}" if status else "wrote no assembly"
            raise InputError(f"{compiler[0]} {outcome}{first}", str(path))
        return output.read_bytes()


def _words(text: str | None, origin: str) -> list[str]:
    if text and shutil.which(text):  # a path with spaces or backslashes
        return [text]
    try:
        return shlex.split((text or "").replace("\\", "\\\\") if os.name == "nt" else text or "")
    except ValueError as error:
        raise UsageError(f"cannot split {origin} into words: {error}") from None


def _isa_named_by(words: list[str]) -> str | None:
    """As in aarch64-linux-gnu-gcc or --target=x86_64-apple-macos."""
    text = " ".join(["", *map(os.path.basename, words)])
    found = re.search(r"( |target=)(aarch64|arm64|x86_64)[- ]", text + " ")
    return None if found is None else X86_64 if found[2] == "x86_64" else AARCH64


def _default_compiler(language: str, isa: str) -> list[str]:
    variable = _VARIABLES[language]
    candidates = list(_NATIVE[language])
    if isa == host_isa() or language == "Rust":
        if chosen := _words(os.environ.get(variable), f"${variable}"):
            return chosen
    else:
        candidates = [f"{_ARCHITECTURES[isa]}-linux-gnu-{candidates[1]}", candidates[2]]
    versioned = [candidates[-1] + version for version in _CLANG_VERSIONS if language != "Rust"]
    if found := next(filter(shutil.which, candidates + versioned), None):
        return [found]
    raise InputError(f"there is no {language} compiler for {isa}: install {' or '.join(candidates)}, or use --compiler")


def _targeted(compiler: list[str], flags: list[str], isa: str) -> list[str]:
    """clang and rustc serve every instruction set, and must be told which."""
    name = os.path.basename(compiler[0])
    if isa == host_isa() or _isa_named_by(compiler + flags) or not name.startswith(("clang", "rustc")):
        return compiler
    system = {"darwin": "apple-darwin", "win32": "pc-windows-msvc"}.get(sys.platform, "unknown-linux-gnu")
    return [*compiler, f"--target={_ARCHITECTURES[isa]}-{system}"]


def _target_flags(machine: Machine, language: str) -> list[str]:
    """The core's own name, then what a compiler that is older than the core may know."""
    extensions, is_x86 = machine.parameters.extensions, machine.parameters.isa == X86_64
    names = [machine.name] * (machine.name in shipped_cores())
    if is_x86:
        names += [level for extension, level in _X86_LEVELS.items() if extension in extensions]
    if language == "Rust":
        return [f"-Ctarget-cpu={name}" for name in names]
    if is_x86:
        return [f"-march={name}" for name in names]
    base = "armv8.2-a" if "dotprod" in extensions else "armv8-a"
    features = "".join(f"+{feature}" for feature in _ARM_FEATURES if feature in extensions)
    return [*(f"-mcpu={name}" for name in names), f"-march={base}{features}"]


def _c_flags(given: str) -> list[str]:
    return ["-S", "-g1", *["-O2"] * (" -O" not in given)]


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


def _is_rejected(target: str, messages: list[str], source: str) -> bool:
    value = target.rpartition("=")[2]
    return any(value in line and source not in line and not line.startswith(" ") for line in messages)


def _run(command: list[str], path: Path) -> tuple[int, list[str]]:
    notify(f"$ {shlex.join(command)}")
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=limits.COMPILER_SECONDS,
            check=False,
        )
    except OSError as error:
        raise InputError(f"cannot run the compiler {command[0]}: {error.strerror}", str(path)) from None
    except subprocess.TimeoutExpired:
        raise InputError(f"{command[0]} is past the limit of {limits.COMPILER_SECONDS} seconds", str(path)) from None
    return done.returncode, done.stdout.decode(errors="replace").splitlines()
