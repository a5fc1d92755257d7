"""Reads the files that `.include` and `.incbin` name."""

from collections.abc import Mapping
from pathlib import Path

from ...base import limits
from ...base.errors import InputError
from ...base.notices import notify_files
from .expressions import evaluate
from .paste import clean_lines, decode_text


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
