"""SharpLab's JIT Asm, where each line starts with its offset in the method."""

import re

from ..text.listing import Listing
from .dotnet import respell

_INSTRUCTION = re.compile(r"[\s*/]*(L([0-9a-f]{4})): (.*)")


def read(lines: list[str], listing: Listing) -> None:
    targets = set(re.findall(r"[a-z] (L[0-9a-f]{4})\b", "\n".join(lines)))
    for number, line in enumerate(lines, 1):
        text = listing.without_comment(number, line).lstrip("*/ \t").partition(" //")[0].rstrip()
        if found := _INSTRUCTION.match(text):
            if found[1] in targets:
                listing.label(found[1])
            listing.instruction(number, found[3], respell(" ".join(found[3].split())), int(found[2], 16))
        elif text.endswith(")"):
            listing.function(text)
