"""Expands and assembles NASM source with the user's nasm, and keeps track of the lines.

nasm's macros can paste a directive together from pieces. So unless the user allows other files to be read, nasm runs
only if every `%` in the text begins something harmless, and the expansion is looked at before it is assembled.
"""

import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from ...base.errors import InputError
from ...base.text import to_text
from ..options import ReadOptions
from .bounded import macro_flags, output_of
from .compiler import split_words

LABEL_PREFIX = "..@mcasim"  # with a line's index; such a label leaves the scope of local labels as it is
_LINE_WORD, _COMMENT_WORD = "mcasim_line", "mcasim_comment"
_HARMLESS = (
    r"(?i)%(?:[%$]\$*[a-z_.]|[-+{]?\d|[+?\[]|(?:(?:el)?ifn?(?:def|idni?|id|num|str|macro|ctx|empty|token)?|else|endif"
    r"|i?x?define|undef|i?assign|i?macro|endmacro|unmacro|exitmacro|rep|endrep|exitrep|rotate|push|pop|repl"
    r"|strlen|strcat|substr|i?defstr|use|error|warning|fatal)(?=\s|$))"
)


class Expanded(NamedTuple):
    number: int  # of the user's line that it came from
    text: str
    is_comment: bool = False


def assemble(lines: list[str], file: str | None, options: ReadOptions) -> tuple[list[Expanded], bytes]:
    """The expanded lines, and an ELF object in which a label marks where each one begins."""
    nasm = shutil.which("nasm")
    if nasm is None:
        raise InputError("nasm is not installed; install it, or give mcasim the object that your build makes")
    may_include = bool(options.get("allow_include"))
    marked = _marked(lines)
    if not may_include:
        for line in marked:
            if "%" in re.sub(_HARMLESS, "", line.text) or re.search(r"%\w*\\$", line.text):
                raise InputError(
                    f"line {line.number} could read another file; add --allow-include to let nasm expand it"
                )
    flags = macro_flags(split_words(options.get("cflags"), "--cflags"), ("-I", "-D", "-U", "-P"))
    flags = ["-I" + os.path.join(os.path.abspath(os.path.dirname(file or "")), ""), *flags]
    expanded = _expanded(to_text(_run([nasm, "-E", *flags], marked)), lines)
    if not may_include and (line_with_file := next((each for each in expanded if "incbin" in each.text.lower()), None)):
        raise InputError(f"incbin in line {line_with_file.number} reads another file; add --allow-include")
    labelled = []
    for index, line in enumerate(expanded):
        labelled += [line._replace(text=f"{LABEL_PREFIX}{index}:"), *([] if line.is_comment else [line])]
    return expanded, _run([nasm, "-a"], labelled)


def _marked(lines: list[str]) -> list[Expanded]:
    """Before each line, one that gives its number. That travels with it, also into the expansion of a macro."""
    marked = []
    is_continued = False
    for number, line in enumerate(lines, 1):
        code = re.sub(r"^([^'\"`;]*);.*", r"\1", line).rstrip()
        if code and not is_continued:
            marked.append(Expanded(number, f"{_LINE_WORD} {number}"))
        marked.append(Expanded(number, code))
        is_continued = code.endswith("\\")
        if "CA-" in line[len(code) :].upper():
            marked.append(Expanded(number, f"{_COMMENT_WORD} {number}"))
    return marked


def _expanded(output: str, lines: list[str]) -> list[Expanded]:
    expanded = []
    number = 1
    for line in map(str.strip, output.splitlines()):
        if mark := re.fullmatch(rf"({_LINE_WORD}|{_COMMENT_WORD}) (\d{{1,9}})", line):
            number = min(max(int(mark[2]), 1), len(lines))
            if mark[1] == _COMMENT_WORD:
                expanded.append(Expanded(number, lines[number - 1].partition(";")[2], is_comment=True))
        elif line and not line.startswith("%"):
            expanded.append(Expanded(number, line))
    return expanded


def _run(command: list[str], lines: list[Expanded]) -> bytes:
    with tempfile.TemporaryDirectory(prefix="mcasim-") as folder:
        source, output = Path(folder, "input.asm"), Path(folder, "output")
        source.write_bytes("".join(f"{line.text}\n" for line in lines).encode(errors="replace"))
        try:
            return output_of([*command, "-felf64", str(source), "-o", str(output)], output, ("-MD",))
        except InputError as error:
            cause = error.cause
            if place := re.match(rf"{re.escape(str(source))}:(\d+)", cause):
                cause = f"line {lines[min(int(place[1]), len(lines)) - 1].number}{cause[place.end() :]}"
            raise InputError(f"nasm failed ({cause}); give -I and -D in --cflags") from None
