"""The loops that a calibration times, and the file that keeps their timings."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ..base import limits
from ..base.errors import InputError
from ..base.files import write_atomically

FORMAT = 1
_AFRESH = "--fresh starts again"


class Trial(NamedTuple):
    """A loop that counts r15 down, and the conditions that it runs under."""

    code: bytes
    subject: str  # a form, or what else it shows
    kind: str
    copies: int = 1  # of what is timed, in one iteration
    working_set: int | None = None
    taken: float | None = None

    @property
    def key(self) -> tuple[bytes, int | None, float | None]:
        return self.code, self.working_set, self.taken


@dataclass
class Timings:
    processor: str  # its own name for itself
    core: str  # LLVM's
    cache_kib: dict[int, int]  # by level, as Linux gives them
    date: str
    ghz: float | None = None
    found: dict[tuple[bytes, int | None, float | None], tuple[Trial, float]] = field(default_factory=dict)

    def add(self, trial: Trial, cycles: float) -> None:
        self.found[trial.key] = trial, round(cycles, 3)

    def cycles(self, trial: Trial) -> float | None:
        """For one iteration."""
        return self.found[trial.key][1] if trial.key in self.found else None

    def per_copy(self, trial: Trial) -> float | None:
        cycles = self.cycles(trial)
        return None if cycles is None else cycles / trial.copies

    def is_of_same_processor(self, other: "Timings") -> bool:
        return (self.processor, self.core, self.cache_kib) == (other.processor, other.core, other.cache_kib)


def write_timings(path: Path, timings: Timings) -> None:
    """A loop on each line."""
    head = {"format": FORMAT, **{key: value for key, value in vars(timings).items() if key != "found"}}
    loops = ",\n".join(json.dumps(_row(trial, cycles)) for trial, cycles in timings.found.values())
    write_atomically(path, f'{json.dumps(head).removesuffix("}")}, "loops": [\n{loops}\n]}}\n'.encode())


def _row(trial: Trial, cycles: float) -> dict[str, Any]:
    fields = {key: value for key, value in trial._asdict().items() if key != "code" and value is not None}
    return fields | {"cycles": cycles, "hex": trial.code.hex()}


def read_timings(path: Path) -> Timings:
    if path.stat().st_size > limits.TIMINGS_BYTES:
        raise InputError(f"timings may have at most {limits.TIMINGS_BYTES >> 20} MiB", str(path))
    try:
        data = json.loads(path.read_bytes())
        if data["format"] != FORMAT:
            raise InputError(f"this mcasim reads timings of format {FORMAT}, not {data['format']!r}", str(path))
        cache_kib = {int(level): int(kib) for level, kib in data["cache_kib"].items()}
        ghz = None if data["ghz"] is None else _positive(data["ghz"])
        timings = Timings(str(data["processor"]), str(data["core"]), cache_kib, str(data["date"]), ghz)
        for row in data["loops"]:
            named = (
                bytes.fromhex(row["hex"]),
                str(row["subject"]),
                str(row["kind"]),
                math.ceil(_positive(row["copies"])),
            )
            timings.add(Trial(*named, row.get("working_set"), row.get("taken")), _positive(row["cycles"]))
    except json.JSONDecodeError as error:
        raise InputError(f"the timings are damaged ({error.msg}); {_AFRESH}", str(path), error.lineno) from None
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        raise InputError(f"these are no timings of `mcasim calibrate` ({error!r}); {_AFRESH}", str(path)) from None
    return timings


def _positive(value: Any) -> float:
    if not 0 < float(value) < 1e9:
        raise ValueError(f"{value} is out of range")
    return float(value)
