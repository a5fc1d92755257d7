"""A long address, perhaps bytes, then the instruction: otool, dumpbin, ndisasm, WinDbg and Visual Studio."""

import re

from ..program import LINE_BYTES
from ..text.listing import Listing
from .disassembly import add_instruction, split_bytes

_INSTRUCTION = re.compile(r"\s*([0-9][0-9A-Fa-f`]{7,16}):?\s+(.*)")
_JOINED_BYTES = re.compile(r"((?:[0-9A-Fa-f]{2})+)\s+(?=[a-z]+(?:\s|$))")
_NAMED_TARGET = re.compile(r"((?:j\w+|call)\s+)[^\[]*\(([0-9A-Fa-f`]+)h?\)")  # jne main+10h (07FF6A1B21010h)
_NAMED_ADDRESS = re.compile(r"\[[^\[\]]* \(([0-9A-Fa-f`]+)h?\)\]")


def read(lines: list[str], listing: Listing) -> None:
    for number, line in enumerate(lines, 1):
        if found := _INSTRUCTION.match(line):
            address = int(found[1].replace("`", ""), 16)
            listing.address_alignment = LINE_BYTES if address >> 12 else 1
            if (joined := _JOINED_BYTES.match(found[2])) and not joined[1].isalpha() and "," not in found[2][:14]:
                code, text = bytes.fromhex(joined[1]), found[2][joined.end() :]
                code = b"" if len(code) == 4 else code  # it could be an AArch64 word
            else:
                code, text = split_bytes(found[2].strip())
            text = _NAMED_ADDRESS.sub(r"[rip+at_\1]", _NAMED_TARGET.sub(r"\1\2", text.replace("`", "")))
            add_instruction(listing, number, address, text, code)
        elif re.fullmatch(r"\s+(?:[0-9A-F]{2} ?)+\s*|\s+-[0-9A-F]{2}(?:[0-9A-F]{2})*\s*", line):
            add_instruction(listing, number, None, "", bytes.fromhex(line.replace("-", "")))
        elif label := re.fullmatch(r"(\S.*):\s*", line):
            listing.label(label[1], is_function=None)
