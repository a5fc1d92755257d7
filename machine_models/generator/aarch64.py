"""The tables of the AArch64 cores."""

from collections.abc import Callable
from pathlib import Path

TABLES: dict[str, Callable[[Path], None]] = {}
