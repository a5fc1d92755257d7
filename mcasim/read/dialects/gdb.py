"""gdb's `disassemble`, also with /m, /s and /r, and `x/i`."""

import re

from ..program import LINE_BYTES, SourceLine
from ..text.listing import Listing
from .disassembly import add_gap, add_instruction, sort_by_address, split_bytes

_INSTRUCTION = re.compile(r"[^\w]*(?:[bB][+-]?>? *)?0x([0-9a-fA-F]+)(?: <(.*?)>)?:?\s+(.*)")
_SOURCE = re.compile(r"\s*(\d{1,9})(?:\s+(.*))?")


def read(lines: list[str], listing: Listing) -> None:
    listing.address_alignment = LINE_BYTES
    file, function, start = "", "", 0
    for number, line in enumerate(lines, 1):
        if found := _INSTRUCTION.match(line):
            name = re.sub(r"\+\d+$", "", found[2] or "")
            if name and name != function:
                listing.function(function := name)
            code, text = split_bytes(found[3].strip())
            add_instruction(listing, number, int(found[1], 16), text, code)
        elif found := re.search(r"Dump of assembler code (?:for function (.*):|from)", line):
            add_gap(listing)
            if found[1]:
                listing.function(function := found[1])
            start = len(listing.items)
        elif "End of assembler dump" in line or "Address range" in line:
            sort_by_address(listing, start)
            start = len(listing.items)
        elif found := _SOURCE.fullmatch(line.rstrip()):
            text = found[2] or ""
            is_missing = text.startswith("in ") or text.endswith("No such file or directory.")
            listing.source = SourceLine(file, int(found[1]), "" if is_missing else text)
        elif found := re.fullmatch(r"\s*(\S+\.\w+):\s*", line):
            file = found[1]
    if any("Dump of assembler code" in line for line in lines):  # the paste may stop short of the end
        sort_by_address(listing, start)
