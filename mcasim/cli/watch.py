"""--watch: what `inspect` and `analyze` share, and the report in a terminal pane."""

import argparse
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..analysis.diff.pair import is_unchanged
from ..analysis.results.report import Report
from ..base import notices
from ..base.errors import InputError, McasimError, UsageError
from ..base.files import content_key, history_folder
from ..live.changes import diff_since, regions_of
from ..live.history import History
from ..live.target import target_change, target_flags
from ..live.watcher import Watcher
from ..read.load import Code
from ..read.program import Statement
from ..read.source import is_source, system_path
from ..views.diff.text import pair_label, version_label
from ..views.labels import region_label
from ..views.text import printable
from .options.watch import built_code
from .output import print_lines, terminal_style

_CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J"
_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*[mK]")


class FailedBuild(NamedTuple):
    """Printable lines."""

    notices: list[str]  # such as a compiler's messages
    error: list[str]


def input_identity(arguments: argparse.Namespace) -> str:
    """A file name that is the same in every run on this input and this choice of code, whatever the flags."""
    name = arguments.input or ("command" if arguments.command else "code")
    origin = os.path.abspath(name) if arguments.input else (os.getcwd(), arguments.command, arguments.hex)
    key = content_key(ascii((origin, arguments.function, arguments.loop, arguments.lines)).encode())
    return f"{re.sub(r'[^A-Za-z0-9.]+', '-', os.path.basename(name))[:40].lstrip('.-')}-{key[:12]}"


def open_history(arguments: argparse.Namespace) -> History:
    return History((arguments.history or history_folder()) / input_identity(arguments), arguments.keep)


def build_label(arguments: argparse.Namespace) -> str:
    return str(arguments.command or " ".join(filter(None, (arguments.compiler, arguments.cflags))))


def make_watcher(arguments: argparse.Namespace) -> Watcher:
    if arguments.input == "-" or arguments.hex is not None or (arguments.input or arguments.command) is None:
        raise UsageError("--watch needs a file, or a --command that prints the listing")
    named = [Path(arguments.input)] if arguments.input else []
    products = [path for path in named if arguments.command and not is_source(path)]
    for path in [*arguments.watch_path, *(() if arguments.command else named)]:
        if not path.exists():
            raise InputError("cannot watch it: there is no such file", str(path))
    paths = arguments.watch_path or ([Path.cwd()] if arguments.command else [])
    models = [Path(arguments.cpu)] if os.path.isfile(arguments.cpu or "") else []
    files = [path for path in [*named, *models, *paths] if path not in products and not path.is_dir()]
    return Watcher(files, [path for path in paths if path.is_dir()], products)


def included_files(arguments: argparse.Namespace, statements: Iterable[Statement]) -> Iterator[Path]:
    """The files that the code's lines name. Under --command or an unknown compiler, no other list is known."""
    if arguments.input and is_source(Path(arguments.input)):
        yield from map(Path, sorted({system_path(each.source.file) for each in statements if each.source}))


def attempt(build: Callable[[], None], watcher: Watcher) -> FailedBuild | None:
    """Only wrong usage ends a watch, since the next save may mend anything else."""
    messages: list[str] = []
    notices.listeners.append(messages.append)
    notices.file_listeners.append(watcher.follow)
    try:
        build()
    except UsageError:
        raise
    except McasimError as error:
        return FailedBuild(_plain(messages), _plain([f"error: {error}"]))
    except Exception as error:
        if os.environ.get("MCASIM_DEBUG"):
            raise
        return FailedBuild([], _plain([f"error: a fault in mcasim itself: {error!r}; MCASIM_DEBUG=1 shows where"]))
    finally:
        notices.listeners.remove(messages.append)
        notices.file_listeners.remove(watcher.follow)
    return None


def _plain(messages: Iterable[str]) -> list[str]:
    return [printable(line.expandtabs()) for line in _COLOUR_CODES.sub("", "\n".join(messages)).splitlines()]


def watch_in_terminal(
    arguments: argparse.Namespace, analyse: Callable[[Code], Report], render: Callable[[Report], list[str]]
) -> int:
    """Runs until it is interrupted."""
    watcher = make_watcher(arguments)
    history = open_history(arguments)
    style = terminal_style()
    last_good: list[str] = []

    def build() -> None:
        report = analyse(built_code(arguments))
        regions = regions_of(report)
        label = build_label(arguments)
        is_new = history.add(report.isa, regions, label, target_flags(regions[0].origin, label))
        watcher.follow(included_files(arguments, (each for region in regions for each in region.statements)))
        is_idle = watcher.is_new_save and not is_new
        since = ["The last save changed no loop.", ""] if is_idle else _since_previous(report, history)
        last_good[:] = [*render(report), "", *since]

    for _ in watcher.builds():
        failure = attempt(build, watcher)
        if failure is None:
            errors, state = [], f"build {history.builds[-1].number}"
        elif watcher.is_outdated():
            continue
        else:
            errors = [*failure.notices, *(style.paint(line, "red") for line in failure.error)]
            state = "the build failed" + ("; above is the last good result" if last_good else "")
        sys.stdout.write(_CLEAR_SCREEN if sys.stdout.isatty() and os.environ.get("TERM") != "dumb" else "\n")
        print_lines([*last_good, *errors, style.paint(status_line(state), "dim")])  # a short pane shows the end
        sys.stdout.flush()
    return 0


def status_line(state: str) -> str:
    return f"{time.strftime('%H:%M:%S')} {state}. Watching; Ctrl-C stops."


def _since_previous(report: Report, history: History) -> list[str]:
    if len(history.builds) < 2:
        return []
    previous, current = history.builds[-2:]
    retargeted = [printable(f"  {change}")] if (change := target_change(previous, current)) else []
    if previous.isa != report.isa:
        return [f"Since build {previous.number}:", *retargeted, ""]
    diff = diff_since(previous, current, report)
    lines = []
    for pair in (pair for pair in diff.pairs if not is_unchanged(pair)):
        removed = sorted([*pair.removed, *(old for old, _ in pair.changed)])
        added = sorted([*pair.added, *(new for _, new in pair.changed)])
        lines.append(f"  {pair_label(pair)}: {pair.summary}")
        lines += [f"    - {pair.old.instructions[position].text}" for position in removed]
        lines += [f"    + {pair.new.instructions[position].text}" for position in added]
    lines += [f"  {region_label(pair.new)}: left out" for pair in diff.left_out if pair.old and pair.new]
    for regions, fate in ((diff.only_old, "gone"), (diff.only_new, "new")):
        lines += [f"  {version_label(region)}: {fate}" for region in regions]
    return [
        f"Since build {previous.number}:" + (" no loop has changed." if not lines else ""),
        *retargeted,
        *map(printable, lines),
        "",
    ]
