"""Runs the LLVM inside llvmlite as an assembler, in a child, since it ends the process on an error.

The child is kept for the next call, until it has been idle for a while. Where forking is not safe, this file is its
script, so what runs there imports nothing from mcasim.
"""

import contextlib
import functools
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable
from typing import Any, BinaryIO

_IDLE_SECONDS = 20  # a forked child holds on to the memory that its parent had
_LENGTH_BYTES = 8
_DONE = b"\0mcasim\0"  # starts an answer, where LLVM's messages would otherwise be
_TAKEN = b"\1"  # the child has the request, so it was not ended for being idle


class _Child:
    def __init__(self) -> None:
        self._process: Any = None
        if sys.platform == "linux" and not _has_threads():
            self._requests, self._answers = self._fork()
            _living.add(self)
        else:
            import subprocess

            from ...base import forks

            command, pipe = [sys.executable, "-P", __file__], subprocess.PIPE
            with forks.starting:
                self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT)
                self._requests, self._answers = self._process.stdin, self._process.stdout
                _living.add(self)

    def _fork(self) -> tuple[BinaryIO, BinaryIO]:
        import llvmlite.binding  # noqa: F401  # before the fork, since the engine and later children need it too

        (requested, requests), (answers, answering) = os.pipe(), os.pipe()
        with warnings.catch_warnings(action="ignore"):  # of threads in native libraries, which the child never calls
            self._pid = os.fork()
        if self._pid == 0:
            try:
                _keep_only(requested, answering)
                _serve()
            finally:
                os._exit(0)
        os.close(requested)
        os.close(answering)
        return open(requests, "wb"), open(answers, "rb")

    def ask(self, request: bytes, seconds: int, meanwhile: Callable[[], object]) -> tuple[bytes | None, bool]:
        """What it said, or None if it was gone already, and whether it can be asked again."""
        try:
            self._requests.write(len(request).to_bytes(_LENGTH_BYTES, "little") + request)
            self._requests.flush()
        except OSError:
            return None, False
        meanwhile()
        with self._ended_after(seconds):
            if not self._read_past(_TAKEN).endswith(_TAKEN):
                return None, False
            said = self._read_past(_DONE)
            if not said.endswith(_DONE):
                return said, False
            return self._answers.read(int.from_bytes(self._answers.read(_LENGTH_BYTES), "little")), True

    def _read_past(self, mark: bytes) -> bytes:
        """Warnings, or a site's start-up files, may say something first."""
        said = bytearray()
        while not said.endswith(mark) and (byte := self._answers.read(1)):
            said += byte
        return bytes(said)

    def _ended_after(self, seconds: int) -> contextlib.AbstractContextManager[object]:
        """Elsewhere than on Windows the child sets an alarm for itself."""
        stack = contextlib.ExitStack()
        if not hasattr(signal, "alarm"):
            timer = threading.Timer(seconds, self._process.kill)
            timer.start()
            stack.callback(timer.cancel)
        return stack

    def close(self) -> None:
        """Beneath the buffers: in a forked process they may be locked, or hold half of another thread's request."""
        pipes: tuple[Any, Any] = self._requests, self._answers
        for pipe in pipes:
            with contextlib.suppress(OSError):
                pipe.raw.close()

    def end(self) -> None:
        """The host program may have children reaped for it, so only a living one is killed."""
        _living.discard(self)
        self.close()
        if self._process:
            self._process.kill()
            self._process.wait()
            return
        with contextlib.suppress(ProcessLookupError, ChildProcessError):
            if os.waitpid(self._pid, os.WNOHANG) == (0, 0):
                os.kill(self._pid, signal.SIGKILL)
                os.waitpid(self._pid, 0)


_living: set[_Child] = set()
_idle: list[_Child] = []  # a thread takes one out while it uses it
_inherited: list[_Child] = []


def assemble(source: str, triple: str, features: str, seconds: int, meanwhile: Callable[[], object] = object) -> bytes:
    """An object file, or LLVM's messages. The source is ASCII, without quotes or backslashes.

    `meanwhile` is called while the child works.
    """
    request = f"{seconds}\n{triple}\n{features}\n{source}".encode()
    while True:
        child, is_new = _take_child()
        can_go_on = False
        try:
            said, can_go_on = child.ask(request, seconds, meanwhile)
        finally:
            if can_go_on:
                _idle.append(child)
            else:
                child.end()
        if said is not None or is_new:
            return said or b""


def _take_child() -> tuple[_Child, bool]:
    try:
        return _idle.pop(), False
    except IndexError:
        return _Child(), True


def _has_threads() -> bool:
    return sum(thread.name != "mcasim engine" for thread in threading.enumerate()) > 1  # see engine/run.py


def _leave_to_parent() -> None:
    for child in _living:
        child.close()
    _inherited.extend(_living)  # so that nothing here waits for them
    _living.clear()
    _idle.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_to_parent)


def _keep_only(requested: int, answering: int) -> None:
    """Or whoever waits for the parent to close a file would wait for this child too."""
    import fcntl
    import gc

    gc.disable()  # the parent's garbage may have files to flush or remove
    requested, answering = (fcntl.fcntl(each, fcntl.F_DUPFD, 3) for each in (requested, answering))
    for source, target in ((requested, 0), (answering, 1), (answering, 2)):
        os.dup2(source, target)
    os.closerange(3, 2**31 - 1)
    signal.set_wakeup_fd(-1)
    for number in (signal.SIGALRM, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def _serve() -> None:
    alarm = getattr(signal, "alarm", lambda seconds: 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with open(0, "rb") as requests, open(1, "wb") as answers:
        while length := int.from_bytes(requests.read(_LENGTH_BYTES), "little"):
            seconds, triple, features, source = requests.read(length).decode().split("\n", 3)
            alarm(int(seconds))
            answers.write(_TAKEN)
            answers.flush()
            code = _object_file(source, triple, features)
            alarm(0)
            answers.write(_DONE + len(code).to_bytes(_LENGTH_BYTES, "little") + code)
            answers.flush()
            alarm(_IDLE_SECONDS)


@functools.cache
def _target_machine(triple: str, features: str) -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    llvm.initialize_native_asmparser()
    return llvm.Target.from_triple(triple).create_target_machine(features=features, opt=0)


def _object_file(source: str, triple: str, features: str) -> bytes:
    import llvmlite.binding as llvm

    with llvm.parse_assembly(f'module asm "{source}"') as module:
        return bytes(_target_machine(triple, features).emit_object(module))


if __name__ == "__main__":
    _serve()
