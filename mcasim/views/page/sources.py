"""The source lines that a listing names, with a few around each where the file is at hand."""

from collections.abc import Iterable
from pathlib import Path

from ... import limits
from ...read.program import SourceLine

CONTEXT_LINES = 4
# A listing can name any file, and a page is mailed on, so nothing but source code is ever read for it.
SOURCE_SUFFIXES = frozenset(
    f".{suffix}"
    for suffix in [
        "c",
        "h",
        "cc",
        "cpp",
        "cxx",
        "c++",
        "hh",
        "hpp",
        "hxx",
        "inl",
        "ipp",
        "m",
        "mm",
        "cu",
        "rs",
        "cs",
        "jl",
        "zig",
        "go",
        "swift",
        "d",
        "f90",
        "ispc",
    ]
)


def source_lines(named: Iterable[SourceLine], listing: str | None) -> list[SourceLine]:
    """In order within each file. A relative path counts from the current folder, or else from the listing's."""
    files: dict[str, dict[int, str]] = {}
    for source in named:
        texts = files.setdefault(source.file, {})
        texts[source.line] = texts.get(source.line) or source.text
    return [
        SourceLine(file, line, text)
        for file, texts in files.items()
        for line, text in sorted(_with_context(texts, _read_source(file, listing)).items())
    ]


def _with_context(texts: dict[int, str], on_disk: list[str]) -> dict[int, str]:
    """A file that disagrees with the listing is another version, and is not used."""
    known = dict(enumerate(on_disk, 1))
    if any(text.strip() and text.split() != known.get(line, "").split() for line, text in texts.items()):
        return texts
    near = {line + offset for line in texts for offset in range(-CONTEXT_LINES, CONTEXT_LINES + 1)}
    return texts | {line: known[line] for line in near & known.keys()}


def _read_source(file: str, listing: str | None) -> list[str]:
    for path in (Path(file), Path(listing or "").parent / file):
        try:
            path = path.resolve()
            if path.suffix.lower() in SOURCE_SUFFIXES and path.is_file() and path.stat().st_size <= limits.TEXT_BYTES:
                return path.read_text(encoding="utf-8-sig", errors="replace").removesuffix("\n").split("\n")
        except (OSError, ValueError, RuntimeError):
            continue
    return []
