"""HotSpot's -XX:+PrintAssembly, with or without a disassembler, and JMH's perfasm."""

import re

from ..program import LINE_BYTES, SourceLine
from ..text.listing import Line, Listing
from .disassembly import add_gap, add_instruction

_INSTRUCTION = re.compile(r"[^a-zA-Z;#]*?0x([0-9a-f]{8,16}):\s*(.*)")
_RAW = re.compile(r"[0-9a-f]{4}(?:[0-9a-f |]*)|[0-9a-f]{2}")
_METHOD = re.compile(r"# \{method\}.*?'(.*?)' '.*' in '(.*?)'")
_REGION = re.compile(r"\s*(?:[cC][12]|JVMCI)[^,]*, level \d, (.*?), (?:version|compile id)")
_FRAME = re.compile(r"; - (?:\(reexecute\) )?(?:[\w$]+\.)*(\w+)\S*::\S+@-?\d+ \(line (\d{1,9})\)")


def read(lines: list[str], listing: Listing) -> None:
    listing.address_alignment = LINE_BYTES
    raw: list[tuple[int, int, bytes]] = []
    for number, line in enumerate(lines, 1):
        line = line.replace("&apos;", "'")
        if found := _INSTRUCTION.match(line):
            text = found[2].partition(";")[0].strip()
            if (_RAW.fullmatch(text) and not text.isalpha()) or "|" in text:
                raw.append((number, int(found[1], 16), _raw_bytes(text)))
            elif not text.startswith("..."):
                add_instruction(listing, number, int(found[1], 16), text)
        elif method := _METHOD.search(line) or _REGION.match(line):
            _add_raw(listing, raw)
            add_gap(listing)
            listing.function(f"{method[2].replace('/', '.')}::{method[1]}" if method.re is _METHOD else method[1])
        elif line.lstrip().startswith(("[Stub Code]", "[Exception Handler]", "[/MachCode]")):
            _add_raw(listing, raw)
        # These follow their instruction, the innermost frame first.
        last = listing.items[-1] if listing.items else None
        if type(last) is Line and last.source is None and (frame := _FRAME.search(line)):
            listing.items[-1] = last._replace(source=SourceLine(f"{frame[1]}.java", int(frame[2])))
    _add_raw(listing, raw)


def _raw_bytes(text: str) -> bytes:
    return bytes.fromhex("".join(re.findall("[0-9a-f]{2}", text)))


def _add_raw(listing: Listing, raw: list[tuple[int, int, bytes]]) -> None:
    """Without a disassembler, lines of bytes break anywhere."""
    if raw:
        listing.instruction(raw[0][0], "", address=raw[0][1], code=b"".join(code for _, _, code in raw))
        raw.clear()
