"""Loads the kernel's machine code: from the cache through llvmlite alone, compiling it first if need be."""

import contextlib
import ctypes
import functools
import os
import sys
import threading
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

from ..base.errors import McasimError
from ..base.files import cache_folder, content_key, read_cached, write_cached
from ..base.notices import notify
from .linker import FENCE, Buffer, Kernel, address_of, host_processor, link

# Two sets of tasks are compiled apart, so that the first answer does not wait for what only `run` needs.
ENGINE, TRACING = "tasks", "trace_tasks"
_SOURCES = {
    ENGINE: ("kernel/*.py", "lowering/*.py", "tracking/*.py"),
    TRACING: ("recording/*.py", "marking/*.py", "lowering/*.py"),
}
_NAMES = {ENGINE: "the simulation engine", TRACING: "the engine's reader of traces"}
_PLAIN_SECONDS = 3.0
_PLAIN_WORDS = 1 << 17
_SILENT_SECONDS = 20  # after which a detached compiler is taken to be gone
_ENDED_FROM_OUTSIDE = (-1, -2, -9, -15)  # the statuses for SIGHUP, SIGINT, SIGKILL and SIGTERM


class _Sized(Protocol):
    @property
    def size(self) -> int:
        """In words."""


class _BuildFailure(Exception):
    def __init__(self, reason: str, *, would_recur: bool) -> None:
        super().__init__(reason)
        self.would_recur = would_recur


class _FirstRun:
    """Plain Python does small jobs for a while, as a process of its own compiles the engine."""

    def __init__(self) -> None:
        self._seconds_left = _PLAIN_SECONDS

    def run(self, block: Buffer, job: _Sized) -> None:
        if self._seconds_left <= 0 or not self._is_compiling or job.size > _PLAIN_WORDS:
            load_kernel()(block)
            return
        start = time.monotonic()
        _uncompiled(ENGINE)(block)
        self._seconds_left -= time.monotonic() - start

    @functools.cached_property
    def _is_compiling(self) -> bool:
        """There is one try. After that, a run compiles for itself, and says what goes wrong."""
        key = _cache_key(ENGINE)
        if _is_disabled() or any((cache_folder() / name).exists() for name in _entry_names(key)):
            return False
        if not _marker(key).exists() and write_cached(_marker(key).name, b""):
            notify(f"compiling {_NAMES[ENGINE]} in the background; this happens once and takes about 20 seconds")
            _compile_detached(key)
        return _is_under_way(key)


run_task = _FirstRun().run


@functools.cache
def load_kernel(tasks: str = ENGINE) -> Kernel:
    if _is_disabled():
        return _uncompiled(tasks)
    code = _machine_code(tasks)
    return _compiled_by_numba(tasks) if code is None else link(code)


def _is_disabled() -> bool:
    return os.environ.get("NUMBA_DISABLE_JIT", "0") != "0"


def _entry_names(key: str) -> tuple[str, str]:
    return f"engine-{key}.o", f"failed-engine-{key}"


def _marker(key: str) -> Path:
    return cache_folder() / f"compiling-engine-{key}"


def _is_under_way(key: str) -> bool:
    try:
        return 0 <= time.time() - _marker(key).stat().st_mtime < _SILENT_SECONDS
    except OSError:
        return False


def _compile_detached(key: str) -> None:
    import subprocess

    from ..base import forks

    command = [sys.executable, "-P", "-c", f"from {__name__} import fill_cache; fill_cache()"]
    environment = _child_environment() | {"MCASIM_CACHE": str(cache_folder().absolute())}
    streams: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    try:
        with forks.starting:
            process = subprocess.Popen(command, env=environment, start_new_session=True, **streams)
        threading.Thread(target=process.wait, daemon=True).start()
    except OSError:
        os.utime(_marker(key), (0, 0))


def fill_cache() -> None:
    """The work of the detached process. It keeps the marker fresh for as long as that takes."""
    from concurrent.futures import ThreadPoolExecutor, wait

    key = _cache_key(ENGINE)
    try:
        with ThreadPoolExecutor(1) as pool:
            code = pool.submit(_compile_in_child, ENGINE)
            while wait([code], 1).not_done:
                os.utime(_marker(key))
        if write_cached(_entry_names(key)[0], code.result()):
            _marker(key).unlink()
    finally:
        with contextlib.suppress(OSError):
            os.utime(_marker(key), (0, 0))


def _machine_code(tasks: str) -> bytes | None:
    """From the cache, or compiled and stored there. The cache remembers a failure too, so that it is told once."""
    key = _cache_key(tasks)
    name, failure_name = _entry_names(key)
    code = read_cached(name)
    if code is None and _is_under_way(key):
        notify(f"waiting for {_NAMES[tasks]} to be compiled")
        while _is_under_way(key):
            time.sleep(0.05)
        code = read_cached(name)
    if code is not None or read_cached(failure_name) is not None:
        return code
    advice = f"the cache folder {cache_folder()} cannot be written; set MCASIM_CACHE to another"
    can_keep = write_cached("writable", b"")
    if can_keep:
        notify(f"compiling {_NAMES[tasks]}; this happens once and takes about 20 seconds")
    else:
        notify(f"compiling {_NAMES[tasks]}, as every run will while {advice}")
    try:
        code = _compile_in_child(tasks)
    except _BuildFailure as failure:
        if failure.would_recur and write_cached(failure_name, str(failure).encode()):
            outcome = f"every run will compile it in memory; to try again, delete {cache_folder() / failure_name}"
        else:
            outcome = "this run compiles it in memory"
        notify(f"the engine could not be built for the cache ({failure}), so {outcome}")
        return None
    if can_keep and not write_cached(name, code):
        notify(f"the engine could not be kept, as {advice}")
    return code


@functools.cache
def _cache_key(tasks: str) -> str:
    import llvmlite
    import llvmlite.binding as llvm

    folder = Path(__file__).parent
    sources = sorted(path for pattern in ("*.py", *_SOURCES[tasks]) for path in folder.glob(pattern))
    numba = find_spec("numba")
    if numba and numba.origin:  # its version, without the time that importing it takes
        sources += Path(numba.origin).parent.glob("_version.py")
    facts = (tasks, llvmlite.__version__, llvm.get_process_triple(), *host_processor())
    return content_key(repr(facts).encode(), *(source.read_bytes() for source in sources))


def _child_environment() -> dict[str, str]:
    environment = {key: value for key, value in os.environ.items() if not key.startswith("NUMBA_")}
    return environment | {"NUMBA_OPT": "0", "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}


def _compile_in_child(tasks: str) -> bytes:
    """A child keeps numba's memory out of this process, and lets us put off optimising until all is inlined."""
    from ..base import programs

    command = [sys.executable, "-P", "-m", f"{__package__}.build", tasks]
    try:
        done = programs.output_of(command, None, env=_child_environment())
    except OSError as error:
        raise _BuildFailure(f"cannot start Python: {error}", would_recur=False) from None
    if done.returncode == 0 and done.stdout.count(FENCE) == 2:
        return done.stdout.split(FENCE)[1]
    if done.returncode in _ENDED_FROM_OUTSIDE:
        raise _BuildFailure("the compiler was ended from outside", would_recur=False)
    last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    raise _BuildFailure(last_line or f"the compiler ended with status {done.returncode}", would_recur=True)


def _compiled_by_numba(tasks: str) -> Kernel:
    """The fallback: the same results, but compiled anew in each process."""
    from .build import compile_kernel, reason_for

    try:
        kernel = compile_kernel(tasks)
    except Exception as error:
        raise McasimError(
            f"numba cannot compile the simulation engine ({reason_for(error)}); install mcasim again in a new virtual "
            "environment, or set NUMBA_DISABLE_JIT=1 to run the engine as plain, slow Python"
        ) from error
    return lambda block: ctypes.CFUNCTYPE(None, ctypes.c_void_p)(kernel.address)(address_of(block))


@functools.cache
def _uncompiled(tasks: str) -> Kernel:
    from .workspace import plain_view

    run_task = import_module(f".{tasks}", __package__).run_task
    return lambda block: run_task(plain_view(block))
