"""cargo-asm, which scatters commas through operands, and cargo-show-asm; both with or without Rust source."""

import re

from ..program import SourceLine
from ..text.listing import Listing
from ..text.syntax import syntax_of
from .gnu import Reader

_FUNCTION = re.compile(r"(\S.*) \((.*):(\d{1,9})\):\s*")
_PLACE = re.compile(r"\s*// (.*\.rs) ?: ?(\d{1,9})\s*")
_SOURCE_WITH_PLACE = re.compile(r"\s*(.*?) ?\((\S+\.rs):(\d{1,9})\)\s*")
_STRAY_COMMA = re.compile(r",(?= ptr\b| [-+] ?,)|(?:(?<= ptr)|(?<= [-+])|(?<=\boffset)),")
_RUST = re.compile(
    r"[;{}]\s*$|\s[-+*/|&^<>=!]?=>? |^\s*(?:pub|fn|let|if|for|while|match|return|unsafe|#\[)|^\s*\.?[\w:.]+!?\("
)


def read(lines: list[str], listing: Listing) -> None:
    reader = _CargoReader(lines, listing)
    reader.has_bare_source = any(map(_FUNCTION.fullmatch, lines))
    reader.read(lines)


class _CargoReader(Reader):
    has_bare_source = False
    _source_follows = False

    def line(self, number: int, line: str) -> None:
        listing = self.listing
        source_follows, self._source_follows = self._source_follows, False
        if found := _FUNCTION.fullmatch(line):
            listing.function(found[1])
        elif found := _PLACE.fullmatch(line):
            listing.source, self._source_follows = SourceLine(found[1], int(found[2])), True
        elif source_follows and listing.source and (line.startswith("\t\t") or _is_rust(line)):
            listing.source = listing.source._replace(text=line.strip())
        elif found := _SOURCE_WITH_PLACE.fullmatch(line):
            listing.source = SourceLine(found[2], int(found[3]), found[1])
        elif self.has_bare_source and _is_rust(line):
            listing.source = None
        else:
            super().line(number, _STRAY_COMMA.sub("", line))


def _is_rust(line: str) -> bool:
    words = line.split()
    if not words or (words[0].startswith(("j", "call")) and words[0].isalpha()) or re.fullmatch(r"\S+:", line.strip()):
        return False
    is_instruction = words[0].replace(".", "").isalnum() and syntax_of(line) is not None and " = " not in line
    return not is_instruction and (bool(_RUST.search(line)) or not re.match(r"\.?[a-z][\w.]*$", words[0]))
