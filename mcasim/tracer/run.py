"""Starts a program under the runtime, and follows it to the end of its last process."""

import contextlib
import errno
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, Any

from ..base import forks
from ..base.errors import InputError, McasimError, UnsupportedError, UsageError
from ..base.notices import notify
from . import build, launchers
from .arena import Arena
from .blocks import load_decoder
from .features import hidden_bits
from .protocol import ISAS, SLOTS, LauncherState
from .reader import StreamReader
from .stream import Ending, Sink

_LOOKING_SECONDS = 0.05  # between searches for processes that were killed
_GRACE_SECONDS = 2.0  # for an interrupted program to end by itself
_PATIENCE_SECONDS = 1.0  # before we say that background processes keep us waiting
_HOSTS = ("x86-64", "aarch64")
_VARIABLE = "MCASIM_TRACER"

_Stream = int | IO[Any] | None


def trace(
    command: Sequence[str],
    sink: Sink,
    *,
    features: Callable[[str], Collection[str] | None] | None = None,
    vector_bytes: Callable[[str], int | None] | None = None,
    environment: Mapping[str, str] | None = None,
    folder: str | os.PathLike[str] | None = None,
    stdin: _Stream = None,
    stdout: _Stream = None,
    stderr: _Stream = None,
) -> Ending:
    """Runs the command until all its processes have ended.

    `features` and `vector_bytes` give the extensions and the length of scalable vectors that programs of an instruction
    set are to see. Each is asked once, before the first such program starts. If that is the command's own, their errors
    are raised, and otherwise noted. The other options are as for `subprocess`.
    """
    host = launchers.host_isa()
    if sys.platform != "linux" or host not in _HOSTS:
        raise UnsupportedError("programs can be traced only on Linux, on x86-64 or AArch64")
    if not command:
        raise UsageError("there is no program to run")
    variables = _own_environment() if environment is None else dict(environment)
    variables.pop(_VARIABLE, None)
    try:
        arena = Arena()
    except OSError as error:
        raise McasimError(f"the tracer needs 20 GB of address space, which `ulimit -v` may deny: {error}") from None
    with contextlib.closing(arena):
        run = _Run(arena, sink, features or (lambda isa: None), vector_bytes or (lambda isa: None))
        arena.header.program = os.fsencode(_found(command[0], variables, folder))
        arena.header.reader_pid = os.getpid()
        executable = run.runtime(host)
        with run.hearing_interruptions():
            with forks.starting:
                run.keeper = subprocess.Popen(
                    command,
                    executable=executable,
                    env=variables | {_VARIABLE: f"{SLOTS} {arena.path}"},
                    cwd=folder,
                    close_fds=False,
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                )
            try:
                run.follow(run.keeper)
            finally:
                run.ask_keeper(signal.SIGKILL)
                run.keeper.wait()
        return run.ending(command[0])


def _own_environment() -> dict[str, str]:
    """Without the UTF-8 locale that Python gives itself in place of C (PEP 538). It would slow down text tools."""
    variables = dict(os.environ)
    if variables.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        del variables["LC_CTYPE"]
        given = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
        variables.update(each.partition("=")[::2] for each in given if each.startswith("LC_CTYPE="))
    return variables


def _found(name: str, variables: Mapping[str, str], folder: str | os.PathLike[str] | None) -> str:
    if len(os.fsencode(name)) >= 4096:
        raise InputError(os.strerror(errno.ENAMETOOLONG), name[:80])
    if "/" in name:
        return name
    places = [os.path.join(folder or "", place) for place in os.get_exec_path(variables)]
    if path := shutil.which(name, path=os.pathsep.join(places)):
        return os.path.abspath(path) if folder else path
    advice = f"; for the one in this folder, write ./{name}" if os.path.isfile(os.path.join(folder or "", name)) else ""
    raise InputError(f"there is no such program on PATH{advice}", name)


class _Run:
    def __init__(
        self,
        arena: Arena,
        sink: Sink,
        features: Callable[[str], Collection[str] | None],
        vector_bytes: Callable[[str], int | None],
    ) -> None:
        self._arena, self._features, self._vector_bytes = arena, features, vector_bytes
        self._reader = StreamReader(arena, sink, self._prepare_launcher)
        self._runtimes: dict[str, str] = {}
        self._asked: dict[str, McasimError | None] = {}  # by instruction set
        self._interrupted_at: float | None = None
        self.keeper: subprocess.Popen[bytes] | None = None

    def runtime(self, isa: str) -> str:
        if isa not in self._runtimes:
            self._runtimes[isa] = self._arena.publish(build.runtime(isa))
        return self._runtimes[isa]

    def follow(self, keeper: "subprocess.Popen[bytes]") -> None:
        header = self._arena.header
        looked_at = time.monotonic()
        alone_since: float | None = None
        while not header.is_over:
            bell = header.bell
            if not self._reader.read() and not header.is_over:
                self._arena.wait_for_bell(bell, _LOOKING_SECONDS)
            if (now := time.monotonic()) - looked_at < _LOOKING_SECONDS:
                continue
            self._reader.retire_dead()
            looked_at = time.monotonic()
            if keeper.poll() is not None:
                break
            if self._interrupted_at is not None and now - self._interrupted_at > _GRACE_SECONDS:
                self.ask_keeper(signal.SIGKILL)
            if header.has_status and now - (alone_since := alone_since or now) > _PATIENCE_SECONDS:
                notify("the program has ended; waiting for its background processes, which Ctrl-C would end")
                alone_since = float("inf")
        self._reader.retire_dead(all_are_dead=True)

    def ask_keeper(self, number: int) -> None:
        """To pass a signal on to the program, or with SIGKILL to end all processes."""
        self._arena.header.request = number
        if self.keeper is not None:
            self.keeper.send_signal(signal.SIGWINCH)  # any would do, and this one is harmless while it starts

    @contextlib.contextmanager
    def hearing_interruptions(self) -> Iterator[None]:
        """An exception in the middle of a chunk would leave the sink in no state for a report."""

        def on_signal(number: int, frame: object) -> None:
            self.ask_keeper(number if self._interrupted_at is None else signal.SIGKILL)
            self._interrupted_at = self._interrupted_at or time.monotonic()

        is_main = threading.current_thread() is threading.main_thread()
        numbers = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP) if is_main else ()
        heard = [number for number in numbers if signal.getsignal(number) not in (signal.SIG_IGN, None)]
        before = {number: signal.signal(number, on_signal) for number in heard}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def ending(self, name: str) -> Ending:
        header = self._arena.header
        if not header.threads and self._interrupted_at is not None:
            raise KeyboardInterrupt
        if self._reader.failure:
            raise self._error(name, *self._reader.failure)
        if not header.threads:
            raise McasimError("the tracer could not start the program", name)
        status = os.waitstatus_to_exitcode(header.status) if header.has_status else -signal.SIGKILL
        missed = [f"{isa} programs were not traced: {error}" for isa, error in self._asked.items() if error]
        if status in (-signal.SIGILL, 128 + signal.SIGILL) and any(isa != launchers.host_isa() for isa in self._asked):
            missed.append("the rest of the run, if it ended at an instruction that only a newer QEMU has")
        return Ending(status, self._interrupted_at is not None, (*missed, *self._reader.notes))

    def _error(self, name: str, number: int, text: str) -> McasimError:
        isa, error = next(iter(self._asked.items()), ("", None))
        if error:
            return error
        if not number:
            return InputError(f"cannot be traced: {text}", name)
        cause = f"its interpreter {text}: {os.strerror(number)}" if text else os.strerror(number)
        if text and isa not in ("", launchers.host_isa()):
            cause += f"; {launchers.libraries_advice(isa)}"
        return InputError(cause, name)

    def _prepare_launcher(self, index: int) -> None:
        isa, launcher = ISAS[index], self._arena.header.launchers[index]
        if isa in self._asked:
            return
        self._asked[isa] = None
        try:
            extensions, length = self._features(isa), self._vector_bytes(isa)
            load_decoder(isa)
            emulator = None if isa == launchers.host_isa() else launchers.emulator(isa, extensions, length)
            words = [*(emulator.command if emulator else ()), self.runtime(isa)]
            launcher.sysroot = os.fsencode(emulator.sysroot if emulator else "")
            launcher.vector_bytes = length or 0
            for at, mask in enumerate(hidden_bits(isa, extensions)):
                launcher.hidden[at] = mask
        except McasimError as error:
            self._asked[isa], words = error, []
        text = b"\0".join(map(os.fsencode, words))[: len(launcher.words) - 1]
        launcher.words[: len(text)] = text
        launcher.word_count = len(words)
        self._arena.wake(launcher, "state")  # for the barrier
        launcher.state = LauncherState.MISSING if self._asked[isa] else LauncherState.READY
        self._arena.wake(launcher, "state")
