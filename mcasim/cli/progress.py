"""A progress bar on standard error, where that is a terminal."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

_REFRESH_SECONDS = 0.1


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[str, float | None], None]]:
    """Gives a function that takes what is being done, and the share that is, if that is known."""
    if not sys.stderr.isatty():
        yield lambda what, share: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # No refreshing thread: it would disturb a timing, and workers are forked.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)
        shown_at = 0.0

        def show(what: str, share: float | None) -> None:
            nonlocal shown_at
            if time.monotonic() > shown_at + _REFRESH_SECONDS:
                bar.update(task, description=what, completed=share, total=None if share is None else 1, refresh=True)
                shown_at = time.monotonic()

        yield show
