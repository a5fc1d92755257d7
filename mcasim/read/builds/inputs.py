"""The files that a compiler read or looked for, so that a watch can follow them."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ..program import Family

_PLACE = re.compile(r"(?:In file included from |\s+from |\s*--> )?(\S.*?):\d+[:,]")
_MISSING = re.compile(
    r"(.*?):\d+(?::\d+)?: (?:fatal )?error: "
    r"(?:'(.+)' file not found|(?:unable to open include file `)?(.+?)'?: No such file)"
)
_MISSING_MODULE = re.compile(r'create file "(.+?)" or "(.+?)"')
_SEARCHED = ("-I", "-iquote", "-isystem")


def listing_flags(family: Family | None, rules: Path) -> list[str]:
    """They make the compiler write what it read, as rules for make."""
    return [] if family is None else [f"--emit=dep-info={rules}"] if family == "rustc" else ["-MD", "-MF", str(rules)]


def files_in_rules(rules: Path) -> list[str]:
    with contextlib.suppress(OSError):  # a build that fails may write none
        return prerequisites(os.fsdecode(rules.read_bytes()))
    return []


def prerequisites(rules: str) -> list[str]:
    lines = (line for line in re.sub(r"\\\r?\n", " ", rules).split("\n") if not line.startswith("#"))
    words = (word for line in lines for word in re.findall(r"(?:\\ |[^ \t\r])+", line.partition(": ")[2]))
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]


def files_in_messages(messages: Iterable[str], flags: Sequence[str]) -> Iterator[str]:
    """Those that the messages are about, and each place where a missing one could turn up."""
    for line in messages:
        if place := _PLACE.match(line):
            yield place[1]
        if missing := _MISSING.match(line):
            folders = (os.path.dirname(missing[1]), *_search_path(flags))
            yield from (os.path.join(folder, missing[2] or missing[3]) for folder in folders)
        if module := _MISSING_MODULE.search(line):
            yield from module.groups()


def lasting(files: Iterable[str], place: str | None, scratch: str) -> Iterator[str]:
    """By their whole paths, without those that the build itself made in `scratch`."""
    paths = (os.path.join(place or os.getcwd(), file) for file in dict.fromkeys(files))
    return (path for path in paths if not Path(path).is_relative_to(scratch))


def _search_path(flags: Sequence[str]) -> Iterator[str]:
    for flag, following in zip(flags, [*flags[1:], ""], strict=False):
        if option := next((each for each in _SEARCHED if flag.startswith(each)), None):
            yield flag.removeprefix(option) or following
