"""lldb's `disassemble`, also with --bytes and --mixed, and Xcode's view of it."""

import re

from ..program import LINE_BYTES, SourceLine
from ..text.listing import Listing
from .disassembly import add_instruction, split_bytes

_INSTRUCTION = re.compile(r"\s*(?:-> )?\s*(?:\S+\[)?0x([0-9a-f]+)\]?(?: <.*?>)?:\s+(.*)")
_FUNCTION = re.compile(r"\s*[^\s`]+`(.*?)(?: \+ \d+)?(?: at (\S+?):(\d{1,9})(?::\d+)?)?:?\s*")
_SOURCE = re.compile(r"\s*(?:\*\*|->) +(\d{1,9})\s(.*)")


def read(lines: list[str], listing: Listing) -> None:
    listing.address_alignment = LINE_BYTES
    file = function = ""
    for number, line in enumerate(lines, 1):
        if found := _INSTRUCTION.match(line):
            code, text = split_bytes(re.sub(r"^0x(?=[0-9a-f]{8}\s)", "", found[2]).strip())
            add_instruction(listing, number, int(found[1], 16), text, code)
        elif found := _FUNCTION.fullmatch(line):
            if found[1] != function:
                listing.label(function := found[1], is_function=True)  # its first source line may precede it
            if found[2]:
                listing.source = SourceLine(file := found[2], int(found[3]))
        elif found := _SOURCE.match(line):
            listing.source = SourceLine(file, int(found[1]), found[2].strip())
