"""The text of the source lines that instructions came from."""

import functools
import os.path
import re
from collections.abc import Sequence
from operator import attrgetter

from ..base.text import to_text
from .program import SourceLine, Statement

# Debug information can name any file. Only these are opened, so that a report never quotes anything but source.
SOURCE_SUFFIXES = (
    *(".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hh", ".hpp", ".hxx", ".inl", ".ipp", ".tcc", ".m", ".mm", ".cu"),
    *(".rs", ".zig", ".cs", ".fs", ".jl", ".java", ".f", ".f90", ".d", ".swift", ".ispc", ".go", ".s"),
)
_LARGEST_BYTES = 16 << 20


class SourceTexts(dict[SourceLine | None, SourceLine | None]):
    """By a source line, the same with its text. Each file is read once."""

    def __init__(self) -> None:
        self._lines_of = functools.cache(source_file_lines)

    def __missing__(self, source: SourceLine | None) -> SourceLine | None:
        lines = self._lines_of(source.file) if source and not source.text else ()
        is_known = source and 0 < source.line <= len(lines)
        self[source] = filled = source._replace(text=lines[source.line - 1].strip()) if source and is_known else source
        return filled


def with_source_text(statements: Sequence[Statement], texts: SourceTexts | None = None) -> list[Statement]:
    sources = map((SourceTexts() if texts is None else texts).__getitem__, map(attrgetter("source"), statements))
    return [
        each if each.source == source else each._replace(source=source)
        for each, source in zip(statements, sources, strict=True)
    ]


def source_file_lines(path: str) -> list[str]:
    try:
        if os.path.realpath(path).lower().endswith(SOURCE_SUFFIXES) and os.path.isfile(path):
            with open(path, "rb") as file:
                text = to_text(file.read(_LARGEST_BYTES))
            lines = re.split(r"\r\n?|\n", text)  # unlike splitlines, compilers do not count a form feed
            return lines if lines[-1] else lines[:-1]
    except (OSError, ValueError):
        pass  # built elsewhere: file and line are still shown
    return []
