"""Names the code that ran, from the files that it was mapped from."""

import contextlib
import os
import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import BinaryIO

from ..base import limits
from ..base.errors import McasimError
from ..read import binary
from ..read.binary.choosing import FunctionRange, all_functions
from ..read.binary.image import Image
from ..read.binary.source_lines import DebugInformation
from ..read.names import bare_name, demangle
from ..read.profile.placing import Loadable
from ..read.program import SourceLine, Statement
from ..read.source_text import with_source_text

GENERATED = "[generated code]"
_STUBS = "[calls into other files]"
_SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")  # their lines take long to find, and help nobody


class MappedFile:
    def __init__(self, path: str, may_stay_open: bool) -> None:
        """It is opened at once, since the program may delete or replace it before it ends."""
        self.path, self.name = path, os.path.basename(path) or GENERATED
        self._file: BinaryIO | None = None
        if may_stay_open and path.startswith("/"):
            with contextlib.suppress(OSError):
                self._file = open(path, "rb")  # noqa: SIM115

    def close(self) -> None:
        if self._file:
            self._file.close()

    def address_of(self, offset: int, address: int) -> int:
        """As a disassembler shows it."""
        found = self._parsed[0].address_at(offset) if self._parsed else None
        return address if found is None else found

    def function_at(self, address: int) -> tuple[int, str]:
        """Where it starts, and its name."""
        at = bisect_right(self._starts, address) - 1
        if at >= 0 and address in self._functions[at].addresses:
            return self._starts[at], demangle(self._functions[at].names[0])
        return 0, _STUBS if self._functions else self.name

    def entries_of(self, wanted: str) -> set[int]:
        """Of all functions of that name: overloads, and the copies that a compiler has specialised."""
        word = "".join(re.findall(r"\w+", bare_name(wanted))[-1:])  # mangling leaves it whole, and demangling is slow
        return {
            each.addresses.start
            for each in self._functions
            if any(word in name and _is_called(name, wanted) for name in each.names)
        }

    def sources(self, statements: Mapping[int, Statement]) -> dict[int, SourceLine]:
        """For these instructions, by address and in order."""
        if not self._parsed or self.path.startswith(_SYSTEM_FOLDERS):
            return {}
        debug = DebugInformation(self._parsed[1])
        pairs = zip(statements.values(), debug.sources(list(statements)), strict=True)
        placed = [each._replace(source=source) for each, source in pairs]
        found = with_source_text(debug.credited(placed, list(statements)))
        return {address: each.source for address, each in zip(statements, found, strict=True) if each.source}

    @property
    def has_lines(self) -> bool:
        return bool(self._functions and self._parsed and not self.path.startswith(_SYSTEM_FOLDERS))

    @cached_property
    def _parsed(self) -> tuple[Loadable, Image] | None:
        """None for what is no ELF file: its code then goes by the file's name."""
        if not self.path.startswith("/"):
            return None
        try:
            with self._file or open(self.path, "rb") as file:
                if os.fstat(file.fileno()).st_size > limits.BINARY_BYTES:
                    return None
                content = file.read()
            image = binary.read_single(content, self.path)
        except (OSError, McasimError):
            return None
        return (Loadable(content), image) if content.startswith(b"\x7fELF") else None

    @cached_property
    def _functions(self) -> Sequence[FunctionRange]:
        return sorted(all_functions([self._parsed[1]]), key=lambda each: each.addresses.start) if self._parsed else []

    @cached_property
    def _starts(self) -> list[int]:
        return [each.addresses.start for each in self._functions]


def _is_called(symbol: str, wanted: str) -> bool:
    plain = demangle(symbol)
    bare = bare_name(plain)
    is_named = wanted in (symbol, plain, bare) or bare.endswith((f":{wanted}", f".{wanted}"))
    return is_named and not re.search(r"\.cold\b", symbol)
