"""`calibrate`: time this processor, and write a model of it.

It works only on x86-64, so its modules are imported only when it is used.
"""

import datetime
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..base import limits
from ..base.errors import InputError, UsageError
from ..base.files import write_atomically
from ..model.choice import choose_machine
from ..model.load import load_machine, model_files
from ..read.flow.regions import choose_regions
from ..read.load import Code
from .reading import read_code
from .settings import Settings

if TYPE_CHECKING:
    from ..calibration.draft import Figure, Unsure
    from ..calibration.held_out import Score
    from ..calibration.timings import Timings


class CalibrationRequest(NamedTuple):
    output: Path
    settings: Settings  # its core is the start, and its reading that of `code`
    seconds: float | None = None
    all_forms: bool = False
    code: Code | None = None  # whose forms are timed in place of the common ones
    fresh: bool = False


class Calibration(NamedTuple):
    processor: str
    processors: str  # which were used, if there are several kinds
    start: str
    timings_file: Path
    reused_loops: int
    loops: int
    figures: "list[Figure]"
    notes: list[str]
    timed_forms: int
    changed_forms: int
    unreached_forms: int
    unsure: "list[Unsure]"
    score: "Score | None"


def timings_file(output: Path) -> Path:
    return output.with_suffix(".timings.json")


def calibrate(request: CalibrationRequest, on_progress: Callable[[str, float], None]) -> Calibration:
    """`on_progress` hears what is being done, and the share that is."""
    from ..timer import choose_processors, require_host

    began = time.monotonic()
    require_host()
    from ..calibration.held_out import score
    from ..calibration.model_file import changed_forms, model_text
    from ..calibration.session import Scope, TrialPlan, start_draft
    from ..calibration.stopwatch import STALL_SECONDS, Stopwatch
    from ..calibration.timings import Timings, write_timings
    from ..timer.processors import processor_name

    output, cpu, seconds = request.output, request.settings.cpu, _seconds(request)
    _check_output(output, cpu)
    processors = choose_processors(load_machine(cpu).name if cpu and cpu != "native" else "")
    start = choose_machine(cpu or _nearest(processors.core), "x86-64").machine
    draft = start_draft(start)
    timings = Timings(processor_name(), processors.core, dict(processors.cache_kib), datetime.date.today().isoformat())
    timings = timings if request.fresh else _resumed(timings_file(output), timings)
    reused = len(timings.found)
    plan = TrialPlan(start, timings, Scope(_forms_in(request), request.all_forms))
    part = ""

    def advance(to: str = "") -> None:
        nonlocal part
        part = to or part
        on_progress(part, min(max((time.monotonic() - began) / seconds, len(plan.begun) / len(plan.forms)), 1))

    def save() -> None:
        write_timings(timings_file(output), timings)

    save()  # a folder that cannot be written should not cost two minutes
    stopwatch = Stopwatch(draft.machine, processors, timings, save)
    try:
        plan.time(stopwatch, began, seconds, advance)
    finally:
        save()
    if stopwatch.has_stalled():
        draft.notes.append(
            f"It stopped early, as the processor was too busy to time anything for {STALL_SECONDS} seconds. "
            "Run the same command again when it is quieter."
        )
    advance("fitting")
    unreached = plan.fit(draft, stopwatch.failures, advance)
    errors = score(timings, start, draft.with_forms(draft.forms))
    write_atomically(output, model_text(draft, timings, _parent(cpu, start.name, output), errors).encode())
    return Calibration(
        processor=timings.processor,
        processors=processors.description,
        start=start.name,
        timings_file=timings_file(output),
        reused_loops=reused,
        loops=len(timings.found),
        figures=list(draft.measured.values()),
        notes=draft.notes,
        timed_forms=len(draft.timed_forms),
        changed_forms=len(changed_forms(draft)),
        unreached_forms=unreached,
        unsure=draft.unsure,
        score=errors,
    )


def _seconds(request: CalibrationRequest) -> float:
    if request.seconds is None:
        return limits.CALIBRATION_SECONDS if request.all_forms else limits.DEFAULT_CALIBRATION_SECONDS
    if not 0 < request.seconds <= limits.CALIBRATION_SECONDS:
        raise UsageError(f"--seconds must be above 0 and at most {limits.CALIBRATION_SECONDS}, not {request.seconds:g}")
    return request.seconds


def _check_output(output: Path, cpu: str | None) -> None:
    if output.suffix.lower() not in (".yaml", ".yml") or output.is_dir():
        raise UsageError(f"-o takes a file that ends in .yaml, not {str(output)!r}")
    if cpu and cpu != "native" and output.resolve() in (path.resolve() for path in model_files(cpu)):
        raise UsageError(f"cannot write {output}, since the starting model is read from it")


def _nearest(core: str) -> str:
    """The model of this core, or the default where it has none. The environment's choice does not count here."""
    from ..model.catalog import known_core

    known = known_core(core)
    return core if known and known.kind != "level" else "native"


def _resumed(path: Path, fresh: "Timings") -> "Timings":
    from ..calibration.timings import read_timings

    if not path.exists():
        return fresh
    earlier = read_timings(path)
    if not earlier.is_of_same_processor(fresh):
        raise InputError(
            f"these timings are of another processor ({earlier.processor}); --fresh replaces them", str(path)
        )
    return earlier


def _forms_in(request: CalibrationRequest) -> list[str] | None:
    from ..timer import require_host

    if request.code is None:
        return None
    program = read_code(request.code, request.settings)
    require_host(program.isa, program.file)
    regions = choose_regions(program, request.settings.reading)
    paths = [path for region in regions for path in (region, *(region.path.others if region.path else ()))]
    return list(dict.fromkeys(statement.instruction.form for path in paths for statement in path.statements))


def _parent(cpu: str | None, name: str, output: Path) -> str:
    """As `extends` has to say it."""
    if not (cpu and os.path.isfile(cpu) and Path(cpu).resolve() == model_files(cpu)[0].resolve()):
        return name
    return os.path.join(".", os.path.relpath(cpu, output.parent))
