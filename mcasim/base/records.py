"""Named tuples by the hundred thousand."""

import contextlib
import functools
import gc
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

Record = TypeVar("Record", bound=tuple[Any, ...])


def maker(record: type[Record]) -> Callable[[Iterable[Any]], Record]:
    """Makes a record from all of its fields, in a third of the time that calling its class takes."""
    return functools.partial(tuple.__new__, record)


@contextlib.contextmanager
def no_collection() -> Iterator[None]:
    """Such work makes a million tuples and no cycles, and looking for cycles would double its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
