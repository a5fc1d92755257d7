"""Reads the queue of the traced processes, and hands their streams to the sink."""

import os
from collections.abc import Callable
from dataclasses import dataclass

from ..base.records import no_collection
from .arena import Arena
from .blocks import described
from .protocol import EVENT, ISAS, MESSAGE, QUEUE_BYTES, QUEUE_OFFSET, Message, Progress
from .stream import Sink

_WRAP = 1 << 32  # of the counters in shared memory


@dataclass
class _Thread:
    number: int
    process: int
    progress: Progress
    chunks: int  # that were read from its slot
    has_ended: bool = False  # its slot is still in use until it has gone


class StreamReader:
    def __init__(self, arena: Arena, sink: Sink, prepare_launcher: Callable[[int], None]) -> None:
        self._arena, self._sink, self._prepare_launcher = arena, sink, prepare_launcher
        self._threads: dict[int, _Thread] = {}  # by slot
        self._leaving: set[int] = set()
        self._blocks = 0
        self.notes: dict[str, None] = {}
        self.failure: tuple[int, str] | None = None  # an errno or 0, and what is missing or in the way

    @no_collection()
    def read(self) -> bool:
        """All messages that are there now. Says if there were any."""
        arena, header = self._arena, self._arena.header
        head, tail = header.head, header.tail
        if head == tail:
            return False
        arena.wake(header, "tail")  # for the barrier
        while tail != head:
            start = QUEUE_OFFSET + tail % QUEUE_BYTES
            kind, size, slot = MESSAGE.unpack_from(arena.memory, start)
            if kind == Message.BLOCK:
                self._sink.add_block(described(arena.memory, start, start + size, self._blocks))
                self._blocks += 1
            else:
                text = os.fsdecode(arena.memory[start + EVENT.size : start + size])
                self._on_event(kind, slot, text, *EVENT.unpack_from(arena.memory, start))
            tail = (tail + (size + 7 & -8)) % _WRAP
        header.tail = tail
        arena.wake(header, "tail")
        for slot in [slot for slot in self._leaving if self._threads[slot].progress.is_gone]:
            self._retire(slot)
        return True

    def retire_dead(self, *, all_are_dead: bool = False) -> None:
        """Finds the threads that were ended from outside, and so could not say so."""
        header = self._arena.header
        pids = {thread.progress.pid for thread in self._threads.values()} - {0}
        dead = set() if header.has_foreign_pids or all_are_dead else set(filter(_is_dead, pids))
        doomed = {slot: each for slot, each in self._threads.items() if all_are_dead or each.progress.pid in dead}
        self.read()
        for slot in list(self._threads) if all_are_dead else doomed:
            thread = self._threads.get(slot)
            # An exec may have put another thread in its place, and a new process another thread in its slot.
            if thread is None or not (all_are_dead or thread is doomed[slot]):
                continue
            if header.lock // 2 == slot + 1:
                header.lock = 0
            self._retire(slot)

    def _on_event(self, kind: int, slot: int, text: str, number: int, process: int, parent: int, value: int) -> None:
        if kind == Message.CHUNK:
            thread = self._threads[slot]
            self._consume(slot, value)
            thread.progress.consumed = thread.chunks = (thread.chunks + 1) % _WRAP
            self._arena.wake(thread.progress, "consumed")
        elif kind == Message.START:
            before = self._threads.get(slot)  # there is one after an exec, which ends its siblings
            self._sink.start_thread(number, process, ISAS[value], text, parent if parent >= 0 else None)
            if before:
                for other in [
                    at for at, each in self._threads.items() if each.process == before.process and at != slot
                ]:
                    self._retire(other)
                self._sink.end_thread(before.number)
            self._threads[slot] = _Thread(number, process, self._arena.progress(slot), before.chunks if before else 0)
        elif kind == Message.END:
            self._end(slot)
            self._leaving.add(slot)
        elif kind == Message.NEED:
            self._prepare_launcher(value)
        elif kind == Message.NOTE:
            self.notes[text] = None
        else:
            self.failure = value, text

    def _consume(self, slot: int, words: int) -> None:
        thread = self._threads[slot]
        if words:
            self._sink.consume(thread.number, self._arena.chunk_address(slot, thread.chunks), words)

    def _end(self, slot: int) -> None:
        thread = self._threads[slot]
        if thread.has_ended:
            return
        thread.has_ended = True
        progress = thread.progress
        if progress.filled == thread.chunks:  # otherwise it died while it moved to the next chunk
            self._consume(slot, (progress.cursor - progress.chunk) // 8)
        if progress.untraced:
            self.notes[os.fsdecode(progress.untraced)] = None
        self._sink.end_thread(thread.number)

    def _retire(self, slot: int) -> None:
        self._end(slot)
        del self._threads[slot]
        self._leaving.discard(slot)
        self._arena.free(slot)


def _is_dead(pid: int) -> bool:
    try:
        with open(f"/proc/{pid}/stat", "rb") as file:
            fields = file.read().rpartition(b")")[2].split()
    except (FileNotFoundError, ProcessLookupError):
        try:  # /proc may hide the processes of other users
            os.kill(pid, 0)
        except OSError as error:
            return isinstance(error, ProcessLookupError)
        return False
    return not fields or (fields[0] in b"ZX" and int(fields[17]) <= 1)  # a main thread may end before the others
