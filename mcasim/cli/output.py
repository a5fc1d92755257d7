"""Standard output, as text or JSON."""

import json
import os
import sys
from collections.abc import Iterable
from typing import Any

from ..views.text import Style


def terminal_style() -> Style:
    return Style(sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb")


def print_lines(lines: Iterable[str]) -> None:
    sys.stdout.write("".join(f"{line}\n" for line in lines))


def print_json(data: Any) -> None:
    print(json.dumps(data))
