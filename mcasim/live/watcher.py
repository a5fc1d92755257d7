"""Says when to build: at the start, and after each save."""

import contextlib
import os
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import watchfiles

from ..base import limits
from ..base.files import content_key
from ..read.source_text import SOURCE_SUFFIXES

_QUIET_MS = 30  # a save is over when nothing has changed for this long
_LONGEST_SAVE_MS = 1000
_CHECK_MS = 200
_RETURN_SECONDS = 0.3  # an editor that saves by renaming leaves a file missing, or empty, for less than this
_EDITED = {*SOURCE_SUFFIXES, ".asm"}
_NEVER_EDITED = frozenset((".o", ".obj", ".a", ".so", ".d", ".log", ".tmp", ".swp", ".swx", ".pyc", ".pdb", ".rlib"))
_BUILD_FOLDERS = frozenset(("target", "obj", "node_modules", "__pycache__", "CMakeFiles"))

Stamp = tuple[int, int, int] | None


class Watcher:
    """Follows `files` by name, so that one may be replaced or lose its folder for a while, and all under `trees`."""

    def __init__(self, files: Iterable[Path], trees: Sequence[Path] = (), products: Iterable[Path] = ()) -> None:
        """`products` are written by the build, so only a change between builds counts for them."""
        self._products = {path.absolute() for path in products}
        self._stamps: dict[Path, Stamp] = {}
        self._trees = [tree.resolve() for tree in trees]
        self._contents: dict[Path, str] = {}
        self._built_at_ns = 0
        self._began_at_ns: int | None = None
        self.follow([*files, *self._products])

    def follow(self, files: Iterable[str | Path]) -> None:
        """Also watch these, such as the headers that a build turned out to use."""
        for path in {Path(file).absolute() for file in files} - self._stamps.keys():
            stamp = _stamp(path)
            is_newer_than_build = stamp and self._began_at_ns and stamp[-1] >= self._began_at_ns
            self._stamps[path] = None if is_newer_than_build else stamp

    def builds(self, stop: threading.Event | None = None) -> Iterator[None]:
        """Yields whenever a build is due; the build is taken to last until the next item is asked for."""
        folders = self._trees or {path.resolve().parent for path in self._stamps if path.exists()} or {Path.cwd()}
        batches = watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=bool(self._trees),
            step=_QUIET_MS,
            debounce=_LONGEST_SAVE_MS,
            rust_timeout=_CHECK_MS,
            yield_on_timeout=True,
            stop_event=stop,
            ignore_permission_denied=True,
        )
        for number, batch in enumerate(batches):  # the first comes once the watch is set up, so no save is missed
            in_trees = [Path(name) for _, name in batch if self._is_in_trees(Path(name))]
            edited = [path for path in set(in_trees) if self._was_edited(path)]
            if self._named_files_changed() or edited or number == 0:
                self._began_at_ns = time.time_ns()
                yield
                self._built_at_ns = time.time_ns()
                self._stamps |= {path: _stamp(path) for path in self._products}

    def is_outdated(self) -> bool:
        """Whether a file has changed since the build began, which may then have read half of it."""
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items() if path not in self._products)

    def _named_files_changed(self) -> bool:
        changed = [path for path, stamp in self._stamps.items() if _stamp(path) != stamp]
        deadline = time.monotonic() + _RETURN_SECONDS
        while any(map(_is_blank, changed)) and time.monotonic() < deadline:
            time.sleep(_QUIET_MS / 1000)
        self._stamps |= {path: _stamp(path) for path in changed}
        return bool(changed)

    def _is_in_trees(self, path: Path) -> bool:
        if path.suffix.lower() in _NEVER_EDITED or path.name.endswith(("~", "#")):
            return False
        if any(path == named.resolve() for named in self._stamps if named.name == path.name):
            return False
        inside = (path.relative_to(tree).parts for tree in self._trees if path.is_relative_to(tree))
        return any(not any(part.startswith(".") or part in _BUILD_FOLDERS for part in parts) for parts in inside)

    def _was_edited(self, path: Path) -> bool:
        """What the build itself writes must not start another, but a source file saved during a build must."""
        with contextlib.suppress(OSError):
            status = path.stat()
            if not path.is_file() or status.st_size > limits.TEXT_BYTES:
                return False
            if status.st_ctime_ns >= self._built_at_ns:
                self._contents.pop(path, None)
                return True
            if path.suffix.lower() in _EDITED:
                before, self._contents[path] = self._contents.get(path), content_key(path.read_bytes())
                return self._contents[path] != before
        return False


def _stamp(path: Path) -> Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _is_blank(path: Path) -> bool:
    stamp = _stamp(path)
    return stamp is None or stamp[1] == 0
