"""The process that runs the code. It holds nothing of the parent's: no Python, files or environment."""

import contextlib
import math
import os
import select
import signal
import struct
import subprocess
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from ..base import forks
from ..base.errors import McasimError
from . import image
from .probes import ProbeCall

_CALL = struct.Struct("<2Q")
_OUTCOME = struct.Struct("<2q3Q")
_WAIT_FACTOR = 10  # on a crowded machine, the child gets only a share of the time


class MeasureError(McasimError):
    """The code cannot be timed."""


class Fault(Exception):
    """The code went wrong while it ran."""

    def __init__(self, cause: str, instruction: int = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        self.instruction = instruction  # its address, or 0


class TooMuchMemory(Fault):
    """It touched more pages than the limit."""


class Hang(Fault):
    """It did not finish in time."""


class Readings(NamedTuple):
    ticks: list[int]  # of the time-stamp counter, by call
    pages: int  # mapped so far


class Child:
    def __init__(self, code: Mapping[int, bytes], memory: image.PageFill, seconds: float) -> None:
        """`code` is by address. The kernel ends the child once it has computed for about `seconds`."""
        self._cpu_seconds = math.ceil(seconds) + 1
        self._most_pages = memory.most_pages
        try:
            self._process = _start(image.executable(code, memory, self._cpu_seconds))
        except OSError as error:
            raise MeasureError(f"cannot start the process that runs the code: {error.strerror}") from None
        self.pid = self._process.pid

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        with self._process:
            self._process.kill()

    def move_to(self, processor: int) -> None:
        with contextlib.suppress(OSError):
            os.sched_setaffinity(self.pid, [processor])

    def time(self, calls: Sequence[ProbeCall]) -> Readings:
        assert self._process.stdin and len(calls) < image.CALLS_BYTES // _CALL.size
        request = b"".join(_CALL.pack(*call) for call in calls).ljust(image.CALLS_BYTES, b"\0")
        with contextlib.suppress(BrokenPipeError):  # its answer says why
            self._process.stdin.write(request)
        answer = self._read()
        number, code, address, instruction, pages = _OUTCOME.unpack_from(answer)
        if number == image.SETUP_FAILED:
            call = next((name for name, known in image.SYSTEM_CALLS.items() if known == address), address)
            raise MeasureError(f"the code is not run, as the kernel will not confine it ({call}: {os.strerror(-code)})")
        if number:
            raise _fault(number, code, address, instruction, pages >= self._most_pages)
        return Readings([ticks for _, ticks in _CALL.iter_unpack(answer[image.CALLS :])][: len(calls)], pages)

    def _read(self) -> bytes:
        assert self._process.stdout
        deadline = time.monotonic() + _WAIT_FACTOR * self._cpu_seconds
        waiting = select.poll()
        waiting.register(self._process.stdout, select.POLLIN)
        answer = b""
        while len(answer) < image.ANSWER_BYTES:
            if not waiting.poll(1000 * max(deadline - time.monotonic(), 0)):
                raise self._ending(-signal.SIGKILL)
            part = self._process.stdout.read(image.ANSWER_BYTES - len(answer))
            if not part:
                raise self._ending(self._process.wait())
            answer += part
        return answer

    def _ending(self, status: int) -> Fault:
        if status in (-signal.SIGKILL, -signal.SIGXCPU):
            return Hang(f"did not finish within {self._cpu_seconds} s")
        if status == -signal.SIGSYS:
            return Fault("made a system call, and the kernel ended it")
        return Fault(f"ended its process ({signal.strsignal(-status) if status < 0 else f'status {status}'})")


def _start(executable: bytes) -> "subprocess.Popen[bytes]":
    with open(os.memfd_create("mcasim-measure"), "w+b") as file, forks.starting:
        file.write(executable)
        file.flush()
        return subprocess.Popen(
            ["mcasim-measure"],
            executable=f"/proc/self/fd/{file.fileno()}",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            pass_fds=[file.fileno()],
            env={},
            start_new_session=True,
        )


def _fault(number: int, code: int, address: int, instruction: int, is_full: bool) -> Fault:
    from_kernel = 0x80  # a general protection fault, which gives no address
    if number == signal.SIGFPE:
        return Fault("divided by zero or overflowed; --init REG=VALUE sets its inputs", instruction)
    if number == signal.SIGILL:
        return Fault("is illegal on this processor", instruction)
    if number == signal.SIGTRAP:
        return Fault("trapped", instruction)
    if number == signal.SIGSEGV and code == image.SEGV_MAPERR and is_full:
        return TooMuchMemory("touched too much memory", instruction)
    what = (
        "a misaligned or impossible address, or a forbidden value" if code == from_kernel else f"address {address:#x}"
    )
    return Fault(f"faulted on {what}; --init REG=VALUE sets a register", instruction)
