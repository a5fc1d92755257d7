"""Chooses the command, and turns errors into messages and exit statuses."""

import argparse
import importlib
import os
import sys
from collections.abc import Callable, Sequence

from .. import notices
from ..errors import McasimError, UsageError
from ..version import __version__
from ..views.text import printable

# Each is a module beside this one, with `add_arguments(parser)` and `run(arguments) -> int`.
COMMANDS = {
    "analyze": "cycles per iteration of each loop, and why (the default)",
    "compare": "one table across cores",
    "batch": "many blocks in one process",
    "cpus": "the machine models",
    "diff": "what changed between two builds, loop by loop",
    "inspect": "the page in the browser",
    "measure": "time the loop on this processor, beside the prediction",
    "shader": "register use of a Direct3D shader listing",
}


def main(words: Sequence[str] | None = None) -> int:
    return guarded(lambda: _run(list(sys.argv[1:] if words is None else words)))


def guarded(action: Callable[[], int]) -> int:
    """Run a command so that it ends in a status and at most a message."""
    notices.listeners[:] = [warn]
    try:
        status = action()
        sys.stdout.flush()
    except McasimError as error:
        print("error:", *map(printable, str(error).split("\n")), sep=" ", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the final flush complains again
        return 141
    return status


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def _run(words: list[str]) -> int:
    name = words.pop(0) if words and words[0] in COMMANDS else "analyze"
    command = importlib.import_module(f".{name}", __package__)
    parser = argparse.ArgumentParser(f"mcasim {name}", description=COMMANDS[name], allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"mcasim {__version__}")
    command.add_arguments(parser)
    return int(command.run(parser.parse_args(words)))
