"""Where mcasim keeps things for its user, atomic writes, and the cache. Releases stored there, so the folders stay."""

import contextlib
import functools
import hashlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from .errors import InputError

_NAME = "mcasim"


def cache_folder() -> Path:
    if chosen := os.environ.get("MCASIM_CACHE"):
        return Path(chosen)
    if _follows_xdg_on_macos("XDG_CACHE_HOME"):
        return Path.home() / "Library/Caches" / _NAME
    import platformdirs

    return platformdirs.user_cache_path(_NAME, appauthor=False, opinion=False)


def history_folder() -> Path:
    """Not in the cache, which users delete freely."""
    if chosen := os.environ.get("MCASIM_HISTORY"):
        return Path(chosen)
    if _follows_xdg_on_macos("XDG_STATE_HOME"):
        return Path.home() / "Library/Application Support" / _NAME / "history"
    import platformdirs

    return platformdirs.user_state_path(_NAME, appauthor=False, roaming=True) / "history"


def _follows_xdg_on_macos(variable: str) -> bool:
    """platformdirs would, but mcasim never has."""
    return sys.platform == "darwin" and variable in os.environ


_DIGEST_BYTES = 16


@contextlib.contextmanager
def replacing(path: Path, *, is_private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the path's place in one step: no reader sees half of it, and a failure keeps the old one."""
    if path.exists() and not path.is_file():  # /dev/stdout or a pipe cannot be replaced
        with path.open("wb") as file:
            yield file
        return
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".{target.name[:100]}.{os.urandom(6).hex()}.tmp")
    try:
        with open(partial, "xb", opener=functools.partial(os.open, mode=0o600 if is_private else 0o666)) as file:
            yield file
        if not is_private:
            with contextlib.suppress(FileNotFoundError):
                partial.chmod(target.stat().st_mode)
        partial.replace(target)
    except OSError as error:
        if error.filename == str(partial):
            error.filename = str(path)
        raise
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def write_atomically(path: Path, content: bytes, *, is_private: bool = False) -> None:
    with replacing(path, is_private=is_private) as file:
        file.write(content)


def check_writable(path: Path) -> None:
    """Before long work whose result is to go there."""
    folder = Path(os.path.realpath(path)).parent
    if path.is_dir():
        raise InputError("cannot write the file: it is a folder", str(path))
    if not os.access(path if path.exists() else folder, os.W_OK):
        cause = "permission denied" if folder.is_dir() else "its folder does not exist"
        raise InputError(f"cannot write the file: {cause}", str(path))


def content_key(*parts: bytes) -> str:
    return _digest(b"".join(map(_digest, parts))).hex()


def read_cached(name: str) -> bytes | None:
    """A cache entry, or None if it is missing or damaged."""
    try:
        stored = (cache_folder() / name).read_bytes()
    except OSError:
        return None
    content = stored[_DIGEST_BYTES:]
    return content if stored[:_DIGEST_BYTES] == _digest(content) else None


def write_cached(name: str, content: bytes) -> bool:
    """Store a cache entry. A folder that cannot be written only costs time, so that is no error."""
    try:
        cache_folder().mkdir(parents=True, exist_ok=True, mode=0o700)
        write_atomically(cache_folder() / name, _digest(content) + content)
    except OSError:
        return False
    return True


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()[:_DIGEST_BYTES]
