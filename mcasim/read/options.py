"""How to read the input, and which code in it to choose."""

from typing import TypedDict

from .program import Mode


class ReadOptions(TypedDict, total=False):
    isa: str | None  # "x86-64" or "aarch64"; default: recognised, or the core's
    raw: bool  # the file is bare machine code
    function: str | None
    loop: str | None  # a label
    lines: tuple[int, int] | None
    mode: Mode | None
