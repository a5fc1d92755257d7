"""The secret in a live page's address. It outlasts a restart, so that an open page can reconnect."""

import contextlib
import hmac
import os
import stat
import sys

from ..base.files import cache_folder, write_atomically

_KEY_BYTES = 32
_TOKEN_DIGITS = 32


def token_for(port: int) -> str:
    """Each port has its own token, so a proof from the server on one port is no use on another."""
    return signed(_key(), str(port))[:_TOKEN_DIGITS]


def signed(key: bytes, text: str) -> str:
    return hmac.new(key, text.encode(), "sha256").hexdigest()


def _key() -> bytes:
    """A key that others may have read or planted is replaced. One that cannot be stored serves for this run."""
    path = cache_folder() / "page-key"
    with contextlib.suppress(OSError):
        if _is_private(path.lstat()) and len(key := path.read_bytes()) == _KEY_BYTES:
            return key
    key = os.urandom(_KEY_BYTES)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.unlink(missing_ok=True)
        write_atomically(path, key, is_private=True)
    return key


def _is_private(status: os.stat_result) -> bool:
    if sys.platform == "win32":  # the user's profile folder is private as a whole
        return True
    return stat.S_ISREG(status.st_mode) and status.st_uid == os.getuid() and not status.st_mode & 0o077
