"""Julia's `@code_native`."""

import re

from ..program import SourceLine
from ..text.listing import Listing, Padding
from .gnu import Reader

# Of the frames that are drawn nested, the outermost is the user's own line.
_FRAME = re.compile(r"\s*(?:;|#|//) (?:[\u250c\u2502]? ?@ |Location: )(.+?):(\d{1,9})(?: within [`'](.*)[`'])?")


def read(lines: list[str], listing: Listing) -> None:
    reader = _JuliaReader(lines, listing)
    reader.splitter.has_semicolon_comments = True
    reader.read(lines)


class _JuliaReader(Reader):
    _file = ""
    _is_named = False

    def line(self, number: int, line: str) -> None:
        listing = self.listing
        if line.startswith("julia>"):
            self._is_named = False
        elif frame := _FRAME.match(line):
            if frame[3] and "\u250c" in line and not self._is_named:
                listing.function(frame[3])
            listing.source = SourceLine(frame[1], int(frame[2]))
        elif line.startswith("Filename: "):
            self._file = line.partition(" ")[2].strip()
        elif place := re.match(r"Source line: (\d{1,9})", line):
            listing.source = SourceLine(self._file, int(place[1]))
        else:
            super().line(number, line)

    def label(self, name: str) -> None:
        if re.fullmatch(r"L\d{1,9}", name):  # named after its offset
            self.listing.pad(Padding(offset=int(name[1:])))
        self._is_named |= "julia_" in name
        super().label(name)
