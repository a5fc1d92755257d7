"""Fills in the program output that the docs show: `python docs/regenerate.py [PAGE...]`.

In a `console` block, each `$ ` line is run from the top of the repository, and its output replaces the lines under it.
A command is `mcasim`, `mcasim-mca` or `cat`, and may end in `| head -n N` or `| tail -n N`.
"""

import contextlib
import importlib
import io
import re
import shlex
import sys
from pathlib import Path

from mcasim.engine.native import load_kernel

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = {"mcasim": "mcasim.cli.main", "mcasim-mca": "mcasim.cli.mca"}
_CONSOLE = re.compile(r"^```console\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_FILTER = re.compile(r" \| (head|tail) -n ?(\d+)$")


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def regenerated(text: str) -> str:
    return _CONSOLE.sub(lambda block: f"```console\n{_session(block[1])}```", text)


def _session(block: str) -> str:
    commands = [line for line in block.splitlines() if line.startswith("$ ")]
    return "".join(f"{line}\n" for command in commands for line in (command, *_output(command[2:])))


def _output(command: str) -> list[str]:
    if cut := _FILTER.search(command):
        lines = _output(command[: cut.start()])
        return lines[: int(cut[2])] if cut[1] == "head" else lines[-int(cut[2]) :]
    program, *words = shlex.split(command, comments=True)
    if program == "cat":
        return [line for name in words for line in (ROOT / name).read_text(encoding="utf-8").splitlines()]
    if program not in PROGRAMS:
        raise ValueError(f"cannot run `{command}`; a command that is only shown belongs in an `sh` block")
    load_kernel()  # or its notice about compiling would land in a page
    printed = io.StringIO()
    with (
        contextlib.chdir(ROOT),
        contextlib.redirect_stdout(printed),
        contextlib.redirect_stderr(printed),
        contextlib.suppress(SystemExit),
    ):
        importlib.import_module(PROGRAMS[program]).main(words)
    return [line.rstrip() for line in printed.getvalue().rstrip().splitlines()]


def main(names: list[str]) -> None:
    for page in map(Path, names) if names else pages():
        old = page.read_text(encoding="utf-8")
        if (new := regenerated(old)) != old:
            page.write_text(new, encoding="utf-8")
            print("rewrote", page)


if __name__ == "__main__":
    main(sys.argv[1:])
