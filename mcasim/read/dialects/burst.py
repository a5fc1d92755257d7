"""Unity's Burst Inspector: LLVM's output, with the C# source between the lines."""

import re

from ..program import SourceLine
from ..text.listing import Listing
from .gnu import Reader

_SOURCE = re.compile(r"\s*(?:===|#|//|;) *([^()]*\.cs|unknown)\((\d{1,9}), ?\d+\)(.*)")


def read(lines: list[str], listing: Listing) -> None:
    code = ["" if _SOURCE.match(line) else line for line in lines]  # C# must not vote on the instruction set
    _BurstReader(code, listing).read(lines)


class _BurstReader(Reader):
    def line(self, number: int, line: str) -> None:
        if found := _SOURCE.match(line):
            name, current = found[1], self.listing.source
            file = current.file if current and current.file.endswith(name) else name  # .cv_file has the whole path
            self.listing.source = SourceLine(file, int(found[2]), found[3].strip()) if int(found[2]) else None
        elif not line.lstrip().startswith(("===", "---")):
            super().line(number, line)
