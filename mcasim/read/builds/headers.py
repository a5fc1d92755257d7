"""A header's functions are mostly inline, and a compiler emits none of those unless it is made to."""

import os
import re
from pathlib import Path

from ..program import Family

SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp")
_ONLY_IN_CPP = re.compile(
    rb"^\s*(?:template\s*<|namespace\b|class\s+\w|#\s*include\s*<\w+>)|\bstd::|\bconstexpr\b", re.M
)
_INLINE = re.compile(rb"\b(?=(?:inline|__inline|__inline__)\s(?!\s*namespace))")


def looks_like_cpp(text: bytes) -> bool:
    return bool(_ONLY_IN_CPP.search(text))


def header_words(path: Path, text: bytes, language: str, family: Family | None, folder: str) -> list[str]:
    """In place of a source file's name. The file that they name is written into the folder."""
    header = os.path.abspath(path)
    unit = Path(folder, "header.cpp" if language == "C++" else "header.c")
    flags = [] if language == "C++" else ["-fgnu89-inline"]
    if family != "clang":
        unit.write_text("\n")
        return [*flags, "-fkeep-inline-functions", "-include", header, str(unit)]
    # clang has no such flag, so it gets a copy in which they are marked as used.
    quoted = os.fsencode(header).replace(b"\\", b"\\\\").replace(b'"', b'\\"')
    marked = _INLINE.sub(b"__attribute__((used)) ", text.removeprefix(b"\xef\xbb\xbf"))
    unit.write_bytes(b'#line 1 "%s"\n%s' % (quoted, marked))
    return [*flags, "-Wno-pragma-once-outside-header", "-iquote", os.path.dirname(header), str(unit)]
