"""What the server and its worker tell each other. Lines count from 1, in the text that was analysed."""

import pickle
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..api.settings import Settings

LENGTH_BYTES = 8


class Request(NamedTuple):
    path: Path
    settings: Settings
    trusted: Sequence[Path]  # the folders whose builds may run
    tries_flags: bool = False


class Hint(NamedTuple):
    line: int
    label: str
    details: str


class LineRemark(NamedTuple):
    line: int
    kind: str
    text: str


class Findings(NamedTuple):
    text: str = ""
    hints: Sequence[Hint] = ()
    remarks: Sequence[LineRemark] = ()
    hovers: Mapping[int, str] = {}
    files: frozenset[str] = frozenset()  # the real paths of those that its code came from


class Failure(NamedTuple):
    line: int | None
    cause: str


def packed(message: Request | Findings | Failure) -> bytes:
    content = pickle.dumps(message)
    return len(content).to_bytes(LENGTH_BYTES, "little") + content
