"""Atomic writes, and the cache in the user's cache folder."""

import contextlib
import hashlib
import os
import sys
from pathlib import Path

_DIGEST_BYTES = 16


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that no reader sees half of it and a failure keeps the old one."""
    if path.exists() and not path.is_file():  # /dev/stdout or a pipe cannot be replaced
        path.write_bytes(content)
        return
    path = Path(os.path.realpath(path))
    partial = path.with_name(f".{path.name[:100]}.{os.urandom(6).hex()}.tmp")
    try:
        partial.write_bytes(content)
        with contextlib.suppress(FileNotFoundError):
            partial.chmod(path.stat().st_mode)
        partial.replace(path)
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def cache_folder() -> Path:
    if chosen := os.environ.get("MCASIM_CACHE"):
        return Path(chosen)
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    elif sys.platform == "darwin":
        base = "~/Library/Caches"
    else:
        base = os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    return Path(os.path.expanduser(base), "mcasim")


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
