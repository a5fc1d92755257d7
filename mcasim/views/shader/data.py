"""Shader programs, and what grew between two listings, as JSON data."""

from collections.abc import Sequence
from typing import Any

from ...shader.growth import ShaderComparison, UsageChange
from ...shader.usage import ArrayUse, RegisterUsage
from .text import CAVEAT

SCHEMA = 1


def programs_data(programs: Sequence[RegisterUsage]) -> dict[str, Any]:
    return {"schema": SCHEMA, "programs": list(map(_program, programs)), "note": CAVEAT}


def comparison_data(new: Sequence[RegisterUsage], comparison: ShaderComparison) -> dict[str, Any]:
    return programs_data(new) | {
        "pairs": list(map(_change, comparison.changes)),
        "added_programs": list(map(_program, comparison.added)),
        "removed_programs": list(map(_program, comparison.removed)),
    }


def _program(program: RegisterUsage) -> dict[str, Any]:
    return {
        "profile": program.profile,
        "name": program.name,
        "line": program.line,
        "temps": program.temps,
        "peak_live": program.peak._asdict() if program.peak else None,
        "arrays": list(map(_array, program.arrays)),
        "array_copies": [
            {"from": source, "to": destination, "direction": direction, "elements": elements, "lines": lines}
            for source, destination, direction, elements, lines in program.copies
        ],
        "bytes_per_thread": program.bytes_per_thread,
        "thread_group": program.thread_group,
        "bytes_per_group": program.bytes_per_group,
        "shared_bytes": program.shared_bytes,
        "mix": program.mix,
        "loops": [loop._asdict() for loop in program.loops],
        "warnings": program.warnings,
    }


def _array(array: ArrayUse) -> dict[str, Any]:
    return array._asdict()


def _change(change: UsageChange) -> dict[str, Any]:
    return {
        "old": _program(change.old),
        "new": _program(change.new),
        "added": list(map(_array, change.added)),
        "removed": list(map(_array, change.removed)),
        "matched": [
            {"old": old.name, "new": new.name, "growth_bytes": new.size - old.size} for old, new in change.matched
        ],
        "growth_bytes_per_thread": change.new.bytes_per_thread - change.old.bytes_per_thread,
    }
