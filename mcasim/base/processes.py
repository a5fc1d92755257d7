"""Spreads work over processes, in order and in flat memory. No worker outlives its use, or its parent.

The standard library's pools are of no use here: ending a worker while it writes its result can hang them for good.
"""

import itertools
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from .errors import McasimError
from .notices import progress_listeners

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

Item = TypeVar("Item")
Result = TypeVar("Result")
_AHEAD = 3  # results for each worker that may wait for an earlier, slower one
_TIDYING_SECONDS = 0.5  # for a worker to stop its compiler and remove its temporary files
_PR_SET_PDEATHSIG = 1  # from linux/prctl.h
_WORKER_LOST = "a worker process was ended from outside, perhaps for lack of memory"


class _Worker(NamedTuple):
    process: "BaseProcess"
    pipe: "Connection"


class _Answer(NamedTuple):
    result: Any
    error: Exception | None


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    work: Callable[[Item], Result], items: Iterable[Item], jobs: int, ahead: int = _AHEAD
) -> Generator[Result, None, None]:
    """`work` must be picklable. A single item is not worth a process."""
    items = iter(items)
    first = list(itertools.islice(items, jobs))
    items = itertools.chain(first, items)
    if len(first) < 2:
        yield from map(work, items)
        return
    workers: list[_Worker] = []
    try:
        for _ in first:
            workers.append(_start(work))
        for answer in _answers([worker.pipe for worker in workers], items, ahead):
            if answer.error is not None:
                raise answer.error
            yield answer.result
    finally:
        _end(workers)


def map_on(executor: "Executor", work: Callable[[Item], Result], items: Iterable[Item], ahead: int) -> Iterator[Result]:
    """As `executor.map`, which would take all the items at once. At most `ahead` are under way."""
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(executor.submit(work, item))
            if len(pending) >= ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _start(work: Callable[[Any], Any]) -> _Worker:
    import multiprocessing

    # Forked workers start with the engine and the model loaded.
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    ours, theirs = context.Pipe()
    with theirs:
        process = context.Process(target=_serve, args=(work, theirs, os.getpid()), daemon=True)
        process.start()
    return _Worker(process, ours)


def _answers(pipes: list["Connection"], items: Iterator[Any], ahead: int) -> Iterator[_Answer]:
    """A worker has one item at a time, so the two ends of a pipe never both wait to write."""
    from multiprocessing.connection import wait

    numbered = enumerate(items)
    idle = list(pipes)
    busy: dict[Any, int] = {}  # by pipe: the number of its item
    early: dict[int, _Answer] = {}
    for wanted in itertools.count():
        while True:
            while idle and len(early) < ahead * len(pipes) and (task := next(numbered, None)):
                number, item = task
                pipe = idle.pop()
                _send(pipe, item)
                busy[pipe] = number
            if wanted in early:
                break
            if not busy:
                return
            ready: list[Any] = wait(busy)
            early |= {busy.pop(pipe): _receive(pipe) for pipe in ready}
            idle += ready
        yield early.pop(wanted)


def _send(pipe: "Connection", item: Any) -> None:
    try:
        pipe.send(item)
    except OSError:
        raise McasimError(_WORKER_LOST) from None


def _receive(pipe: "Connection") -> _Answer:
    try:
        answer: _Answer = pipe.recv()
    except (EOFError, OSError):
        raise McasimError(_WORKER_LOST) from None
    return answer


def _end(workers: list[_Worker]) -> None:
    """A worker that is inside the engine's machine code does not hear the request to end, and is killed."""
    try:
        for worker in workers:
            worker.process.terminate()
        deadline = time.monotonic() + _TIDYING_SECONDS
        for worker in workers:
            worker.process.join(max(deadline - time.monotonic(), 0))
    finally:  # also on a second Ctrl-C
        for worker in workers:
            worker.process.kill()
        for worker in workers:
            worker.process.join()
            worker.pipe.close()


def _serve(work: Callable[[Any], Any], pipe: "Connection", parent_id: int) -> None:
    """All that a worker does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and is the parent's to handle
    signal.signal(signal.SIGTERM, _unwind)
    progress_listeners.clear()  # a forked one would draw over its parent's bar
    _end_with_parent(parent_id)
    try:
        while True:
            pipe.send(_answer(work, pipe.recv()))
    except (EOFError, ConnectionError):  # the parent is gone
        return


def _unwind(signal_number: int, frame: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second request must not cut the tidying short
    sys.exit(1)


def _answer(work: Callable[[Any], Any], item: Any) -> _Answer:
    try:
        return _Answer(work(item), None)
    except McasimError as error:
        return _Answer(None, error)
    except Exception as error:
        import traceback

        error.add_note(f"In a worker process:\n{traceback.format_exc()}")  # pickling drops the traceback
        return _Answer(None, error)


def _end_with_parent(parent_id: int) -> None:
    """For a parent that is killed outright, and so ends nobody.

    Linux can do it without a thread, which would keep the assembler from forking.
    """
    import ctypes
    import threading

    if sys.platform == "linux" and ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL)) == 0:
        if os.getppid() != parent_id:  # it was gone before we asked
            os._exit(1)
    else:
        threading.Thread(target=_wait_for_parent, daemon=True).start()


def _wait_for_parent() -> None:
    import multiprocessing

    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
