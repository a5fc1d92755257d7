"""Our end of the shared memory, and the futexes by which both ends sleep."""

import ctypes
import mmap
import os
from typing import Any

from . import protocol
from .launchers import host_isa
from .protocol import Header, Progress

_FUTEX_CALLS = {"x86-64": 202, "aarch64": 98}
_WAIT, _WAKE = 0, 1


class Arena:
    """It has no name, so nothing is left behind. Traced processes open it, and their runtime, through our /proc."""

    def __init__(self) -> None:
        self._files: list[int] = []
        self.path = self.publish(b"")
        try:
            os.ftruncate(self._files[0], protocol.ARENA_BYTES)
            self.memory = mmap.mmap(self._files[0], protocol.ARENA_BYTES)
        except OSError:
            os.close(self._files[0])
            raise
        self.memory.madvise(mmap.MADV_DONTDUMP)
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self.memory))
        self.header = Header.from_address(self.address)
        self._futex = _FUTEX_CALLS[host_isa() or ""]
        self._call = ctypes.CDLL(None).syscall
        self._call.argtypes = [ctypes.c_long, ctypes.c_void_p, ctypes.c_long, ctypes.c_long, ctypes.c_void_p]

    def publish(self, content: bytes) -> str:
        """A path to the content, which can be executed even where the cache's folder allows none of that."""
        self._files.append(file := os.memfd_create("mcasim"))
        with open(file, "wb", closefd=False) as stream:
            stream.write(content)
        return f"/proc/{os.getpid()}/fd/{file}"

    def close(self) -> None:
        self.memory.close()
        for file in self._files:
            os.close(file)

    def progress(self, slot: int) -> Progress:
        return Progress.from_address(
            self.address + _slot_offset(slot) + protocol.THREAD_OFFSET + protocol.PROGRESS_OFFSET
        )

    def chunk_address(self, slot: int, number: int) -> int:
        start = self.address + _slot_offset(slot) + protocol.CHUNKS_OFFSET
        return start + number % protocol.CHUNKS * (protocol.CHUNK_BYTES + protocol.GUARD_BYTES)

    def free(self, slot: int) -> None:
        self.memory.madvise(mmap.MADV_REMOVE, _slot_offset(slot), protocol.SLOT_BYTES)
        self.header.is_taken[slot] = False

    def wake(self, record: Any, field: str) -> None:
        """As a system call, it is also a barrier for the order of memory accesses."""
        self._call(self._futex, ctypes.addressof(record) + getattr(type(record), field).offset, _WAKE, 1 << 30, None)

    def wait_for_bell(self, seen: int, seconds: float) -> None:
        self._call(self._futex, self.address, _WAIT, seen, (ctypes.c_long * 2)(0, int(seconds * 1e9)))


def _slot_offset(slot: int) -> int:
    return protocol.SLOTS_OFFSET + slot * protocol.SLOT_BYTES
