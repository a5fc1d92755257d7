"""GNU assembler syntax, as gcc, clang, Apple clang and rustc write it, and as people do. Other dialects extend it."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ...base import limits
from ...base.errors import InputError
from ...base.notices import notify_files
from ...base.records import maker
from ..program import SourceLine
from ..text.comments import Splitter
from ..text.directives import Directives
from ..text.expressions import evaluate, substitute
from ..text.listing import Line, Listing
from ..text.paste import clean_lines, decode_text
from ..text.syntax import PREFIXES, isa_of, main_syntax
from .preprocessed import numbered_lines

if TYPE_CHECKING:
    from ..text.macros import Expander

_line = maker(Line)
_LABEL = re.compile(r'("[^"]*"|[\w.$@?]+) ?:(?!:) ?')
_UNUSUAL = re.compile(r'["#;/<\u2190:=]|\.req')
_EXPANDING = (".macro", ".if", ".rep", ".irp", ".else", ".endif")
_ASSIGNMENT = r'("[^"]*"|[\w.$@]+) ?(?:==?| \.req ) ?(.*)'
_SOURCE_COMMENT = r" ?(\S+\.\w+):(\d{1,9}): (.*)"  # from -fverbose-asm
_PROMPT = r"(?:\S+@\S+ ?)?[$%>\u276f] |\(\w+\) |\w+> |PS \S+> "


def read(lines: list[str], listing: Listing) -> None:
    numbered = list(numbered_lines(lines, listing))
    try:
        Reader([line for _, line in numbered], listing).read_numbered(numbered)
    except InputError as error:
        if listing.macro_advice and "needs a constant" in error.cause:
            raise InputError(f"{error.cause}; {listing.macro_advice}", line=error.line) from None
        raise


class Reader:
    def __init__(self, lines: list[str], listing: Listing) -> None:
        self.listing = listing
        syntax = main_syntax(lines, listing.likely_isa)
        listing.isa = listing.isa or isa_of(syntax) or listing.likely_isa
        has_semicolon_comments = any(line.lstrip().startswith(";") for line in lines if ";" in line)
        self.splitter = Splitter(syntax, listing.rules.hash_marks_constants, has_semicolon_comments)
        self.directives = Directives(listing)
        self._expander: Expander | None = None
        self._labels: set[str] = set()
        self._data_label = ""  # the last label, if it is outside the code
        self._prefix: tuple[int, str] | None = None  # one that stood alone, and its line
        self._includes: list[str] = []
        self._included_bytes = 0

    def read(self, lines: list[str]) -> None:
        self.read_numbered(enumerate(lines, 1))

    def read_numbered(self, lines: Iterable[tuple[int, str]]) -> None:
        for number, line in lines:
            if line:
                self.line(number, line)
        if self._expander:
            self._expander.finish()
        if self._prefix:
            self.listing.instruction(*self._prefix)
        self.directives.finish()

    def line(self, number: int, line: str) -> None:
        """Dialects override this, to take their own kinds of line first."""
        if not (_UNUSUAL.search(line) or self._expander or self.splitter.in_block_comment):  # most lines
            if not (text := " ".join(line.split())):
                return
            if text[0] == ".":
                self._directive(number, text)
            else:
                self.instruction(number, text)
            return
        statements, comments = self.splitter.split(line)
        for statement in statements:
            self.statement(number, " ".join(statement.split()))
        for comment in comments:
            if "CA-" in comment.upper():  # as a statement, so that macros and conditions apply to it
                self.statement(number, f"# {comment}")
            elif not statements[0].strip():
                self.comment(number, comment)

    def comment(self, number: int, comment: str) -> None:
        """One that has a line to itself."""
        if ":" in comment and (source := re.match(_SOURCE_COMMENT, comment)):
            current = self.listing.source
            file = current.file if current and current.file.endswith(source[1]) else source[1]
            self.listing.source = SourceLine(file, int(source[2]), source[3].strip())
        elif comment.startswith("define") and (macro := re.match(r"define\s+(\w+)\s+([^/]+)", comment)):
            self.directives.assign(macro[1], macro[2].strip())

    def statement(self, number: int, text: str) -> None:
        expander = self._expander
        if ":" in text and not (expander and expander.is_holding):
            text = self._take_labels(text)
        if not text or (expander and expander.consumes(number, text)):
            return
        if text[0] == "#":
            self.listing.comment(number, text)
        elif ("=" in text or ".req" in text) and (assignment := re.fullmatch(_ASSIGNMENT, text)):
            self.directives.assign(assignment[1], assignment[2])
        elif text[0] == ".":
            self._directive(number, text)
        else:
            self.instruction(number, text)

    def instruction(self, number: int, text: str, spelling: str = "") -> None:
        listing = self.listing
        spelling = spelling or text
        if len(text) < 9 and text.lower() in PREFIXES:
            self._prefix = (self._prefix[0], f"{self._prefix[1]} {text}") if self._prefix else (number, text)
            return
        if (not text[0].isalpha() or "> " in text or "@" in text) and re.match(_PROMPT, text):
            return
        if not self.directives.in_code:  # a paste may lack its `.text`, and a section its flags
            self.directives.in_code = True
            if self._data_label:
                self.label(self._data_label)
        if self._prefix:
            text, spelling, self._prefix = f"{self._prefix[1]} {text}", f"{self._prefix[1]} {spelling}", None
        if "\\()" in spelling:
            text = spelling = spelling.replace("\\()", "")
        if listing.constants:  # now, since a name may be set again later
            spelling = substitute(spelling, listing.constants)
        listing.items.append(
            _line((number, text, spelling, listing.is_intel, listing.source, listing.latency, None, b"", None))
        )

    def _take_labels(self, text: str) -> str:
        position = 0
        while label := _LABEL.match(text, position):
            self.label(label[1].strip('"'))
            position = label.end()
        if not position and text.endswith(":") and text[0] not in ".#":  # a demangled name, as Compiler Explorer has
            self.label(text[:-1])
            return ""
        return text[position:] if text[position:] != "..." or not position else ""

    def label(self, name: str) -> None:
        self._labels.add(name)
        if self.directives.in_code:
            self.listing.label(name, is_function=None)
        else:
            self.listing.data_labels.add(name)
        self._data_label = "" if self.directives.in_code else name

    def _directive(self, number: int, text: str) -> None:
        word, _, operands = text.partition(" ")
        word = word.lower()
        if self._expander is None and word.startswith(_EXPANDING):
            from ..text.macros import Expander

            self._expander = Expander(self.statement, self.listing.constants, self._labels)
            self._expander.consumes(number, text)
        elif word in (".include", ".incbin"):
            self._include(number, word, operands)
        elif word in (".error", ".err"):
            raise InputError(f"the file stops itself: {text}", line=number)
        elif word.startswith("..."):
            self.listing.warnings.append(f"line {number}: the listing leaves code out here")
        else:
            self.splitter.may_space_separators |= word == ".intel_syntax"
            self.directives.run(number, word, operands)

    def _include(self, number: int, word: str, operands: str) -> None:
        if word == ".incbin" and not self.directives.in_code:
            return
        if not self.listing.options.get("allow_include"):
            raise InputError(f"{word} reads another file, which only --allow-include permits", line=number)

        folder = os.path.dirname(self._includes[-1] if self._includes else self.listing.file or "")
        path, content = included_bytes(number, operands, folder, self.listing.constants)
        self._included_bytes += len(content) + limits.TEXT_BYTES // limits.INCLUDED_FILES
        if self._included_bytes > limits.TEXT_BYTES or len(self._includes) >= limits.MACRO_DEPTH:
            raise InputError(f"{word} goes past the limit on included files; does one include itself?", line=number)
        if word == ".incbin":
            self.listing.instruction(number, f"{word} {operands}", code=content)
            return
        self._includes.append(path)
        for line in included_lines(path, content):
            self.line(number, line)
        self._includes.pop()


def included_bytes(number: int, operands: str, folder: str, constants: Mapping[str, str]) -> tuple[str, bytes]:
    """The file's path and content. It is looked for beside the file that names it, then in the current folder."""
    name, _, rest = operands.removeprefix('"').partition('"')
    skip, count = [*(evaluate(each.strip(), constants) for each in rest.split(",")[1:]), None, None][:2]
    notify_files([str(Path(folder, name)), name])
    try:
        path = next((each for each in (Path(folder, name), Path(name)) if each.is_file()), None)
        if path is None:
            raise InputError(f"cannot include {name}: there is no such file", line=number)
        with path.open("rb") as file:
            return str(path), file.read(limits.TEXT_BYTES + 1)[skip:][:count]
    except OSError as error:
        raise InputError(f"cannot include {name}: {error.strerror}", line=number) from None


def included_lines(path: str, content: bytes) -> list[str]:
    return clean_lines(decode_text(content, path))
