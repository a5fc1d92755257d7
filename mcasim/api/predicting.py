"""`predict`: the cycles of many blocks, with no more analysis than that. `batch` runs on the same code."""

import functools
import itertools
import math
import sys
from array import array
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, Unpack

from ..analysis.blocks import Prediction, programs_from_hex, start_predicting
from ..base.errors import InputError, McasimError, UsageError, attempt_each
from ..base.processes import available_cores, map_in_order, map_on
from ..base.records import no_collection
from ..engine.native import load_kernel
from ..isa import DEFAULT
from ..model.choice import Choice
from ..model.clock import Ghz
from ..read.blocks import Blocks, CsvHeader
from ..read.load import parse_hex, program_from_bytes, read_texts
from ..read.program import Mode, Program
from .analysis import check_instruction_set
from .cores import choose_core
from .settings import Conditions, Cpu, Settings, make_settings, number

if TYPE_CHECKING:
    from concurrent.futures import Executor

    import numpy as np
    from numpy.typing import NDArray

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
# Starts on a chunk, in the background if that is asked for, and returns what finishes it.
_Begin = Callable[[list[_Item], bool], Callable[[], _Result]]
_CHUNK = 250  # blocks that a process gets at once
_CHUNK_BYTES = 1 << 20  # or fewer blocks, if they are this long together
_LARGEST_TASK = 16  # chunks. A cluster's scheduler handles only some thousand tasks a second
_TASKS_AHEAD = 4  # for each worker
_USUAL_WORKERS = 16  # an executor does not tell


class BlockOptions(Conditions, total=False):
    """Those of `Options` that apply to bare blocks."""

    isa: str | None
    mode: Mode | None
    align: int | None
    overrides: dict[str, Any] | None
    ghz: Ghz


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Predictions:
    """Each sequence has an entry for each block."""

    cpu: str
    cpu_reason: str
    cpu_borrows: str
    cycles: "NDArray[np.float64]"  # per iteration; NaN for a bad block
    estimated: tuple[int, ...]  # how many of its instructions have no figures in the model
    errors: tuple[str | None, ...]
    nanoseconds: "NDArray[np.float64] | None" = None  # per iteration; None without a clock
    _causes: "list[str | None] | Callable[[], _Found] | None"

    @functools.cached_property
    def bottlenecks(self) -> tuple[str | None, ...]:
        """Worked out when first asked for, which takes about as long again as the cycles did."""
        if self._causes is None:
            raise UsageError("with an executor the blocks are not kept, so give predict bottlenecks=True")
        return tuple(self._causes().bottlenecks if callable(self._causes) else self._causes)

    def __repr__(self) -> str:
        return f"<Predictions on {self.cpu}: blocks {len(self.errors):,}, bad {sum(map(bool, self.errors)):,}>"


class _Found(NamedTuple):
    """Predictions as columns, which take a word for each entry."""

    cycles: "array[float]"
    estimated: list[int]
    errors: list[str | None]
    bottlenecks: list[str | None]  # empty unless they were asked for


class Scored(NamedTuple):
    """A row of `batch`."""

    row: list[str]
    prediction: Prediction
    measured: float | None = None


def predict(
    blocks: Iterable[str | bytes],
    cpu: Cpu = None,
    *,
    jobs: int = 1,
    executor: "Executor | None" = None,
    bottlenecks: bool = False,
    **options: Unpack[BlockOptions],
) -> Predictions:
    """Cycles per iteration of each block: assembly text (`str`) or machine code (`bytes`).

    A block that branches back to its start runs as a loop, and any other as copies back to back, unless `mode` says
    otherwise. A bad block gets NaN and an error, and does not stop the rest. `jobs` is the number of processes.

    With an `executor`, its workers do the work, and the blocks are taken as they are needed and not kept. `jobs` then
    says how many workers to keep busy, if there are more than 16. `bottlenecks` finds those in the same pass.
    """
    import numpy as np

    if isinstance(blocks, str | bytes):
        raise TypeError("blocks must be a list of texts or byte strings; for one block, pass [block]")
    settings = make_settings(cpu, options, BlockOptions.__optional_keys__)
    choice = block_core(settings)
    run, jobs = functools.partial(_predict_all, choice, settings), number("jobs", jobs)
    kept = None if executor or bottlenecks else list(blocks)
    found = run(blocks if kept is None else kept, jobs, bottlenecks, executor)
    cycles = np.frombuffer(found.cycles, dtype=np.float64)
    causes = None if kept is None else functools.partial(run, kept, jobs, True, None)
    return Predictions(
        cpu=choice.machine.name,
        cpu_reason=choice.reason,
        cpu_borrows=choice.machine.parameters.borrows,
        cycles=cycles,
        nanoseconds=cycles / choice.clock.ghz if choice.clock else None,
        _causes=found.bottlenecks if bottlenecks else causes,
        estimated=tuple(found.estimated),
        errors=tuple(found.errors),
    )


def block_core(settings: Settings) -> Choice:
    """Bare blocks do not show their instruction set."""
    return choose_core(settings, settings.reading.get("isa") or DEFAULT)


def score_rows(
    blocks: Blocks,
    choice: Choice,
    settings: Settings,
    show: Callable[[list[Scored]], _Result],
    *,
    jobs: int,
    measure_seconds: float | None = None,
) -> Generator[_Result, None, None]:
    """`batch`, in flat memory. `show` gets each chunk of rows in the process that scored it, so it must pickle."""
    work = functools.partial(_score_chunk, choice, settings, blocks.columns, measure_seconds, show)
    if measure_seconds:
        yield from (_whole(work, [row]) for row in blocks.rows)  # timing needs a quiet machine
    else:
        yield from _in_chunks(work, _chunks(blocks.rows, lambda row: sum(map(len, row))), jobs)


def _chunks(items: Iterable[_Item], length: Callable[[_Item], int]) -> Iterator[list[_Item]]:
    chunk: list[_Item] = []
    size = 0
    for item in items:
        chunk.append(item)
        size += length(item)
        if len(chunk) == _CHUNK or size >= _CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _in_chunks(begin: _Begin[_Item, _Result], chunks: Iterator[list[_Item]], jobs: int) -> Iterator[_Result]:
    load_kernel()  # once here, or every worker would load or even compile it for itself
    if jobs > 1 or available_cores() == 1:
        return map_in_order(functools.partial(_whole, begin), chunks, jobs)
    return _overlapped(begin, chunks)


def _whole(begin: _Begin[_Item, _Result], chunk: list[_Item]) -> _Result:
    with no_collection():
        return begin(chunk, False)()


def _overlapped(begin: _Begin[_Item, _Result], chunks: Iterator[list[_Item]]) -> Iterator[_Result]:
    """One chunk is simulated while the next is read and lowered."""
    waiting: list[Callable[[], _Result]] = []
    for chunk in chunks:
        with no_collection():
            waiting.append(begin(chunk, len(chunk) == _CHUNK))
            finished = [waiting.pop(0)()] if len(waiting) > 1 else []
        yield from finished
    yield from (finish() for finish in waiting)


def _predict_all(
    choice: Choice,
    settings: Settings,
    blocks: Iterable[object],
    jobs: int,
    with_causes: bool,
    executor: "Executor | None",
) -> _Found:
    work = functools.partial(_predict_chunk, choice, settings, with_causes)
    chunks = _chunks(blocks, lambda block: len(block) if isinstance(block, str | bytes | bytearray) else 0)
    if executor is None:
        return _joined(_in_chunks(work, chunks, jobs))
    import pickle

    ahead = _TASKS_AHEAD * max(jobs, _USUAL_WORKERS)
    sizes = (min(1 + number // ahead, _LARGEST_TASK) for number in itertools.count())  # a short list is spread too
    tasks = iter(lambda: list(itertools.islice(chunks, next(sizes))), [])
    return _joined(map_on(executor, functools.partial(_task, pickle.dumps(work)), tasks, ahead))


def _task(work: bytes, chunks: list[list[object]]) -> _Found:
    return _joined(_whole(_unpickled(work), chunk) for chunk in chunks)


@functools.lru_cache(maxsize=4)
def _unpickled(work: bytes) -> _Begin[object, _Found]:
    """Once in each worker, since what is known of each instruction is kept with the machine."""
    import pickle

    begin: _Begin[object, _Found] = pickle.loads(work)
    return begin


def _joined(parts: Iterable[_Found]) -> _Found:
    found = _Found(array("d"), [], [], [])
    for part in parts:
        found.cycles.extend(part.cycles)
        found.estimated.extend(part.estimated)
        found.errors.extend(each and sys.intern(each) for each in part.errors)
        found.bottlenecks.extend(each and sys.intern(each) for each in part.bottlenecks)
    return found


def _predict_chunk(
    choice: Choice, settings: Settings, with_causes: bool, blocks: Sequence[object], in_background: bool
) -> Callable[[], _Found]:
    machine = choice.machine
    isa = settings.reading.get("isa") or machine.parameters.isa

    def read(block: object) -> Program:
        if isinstance(block, bytes | bytearray):
            program = program_from_bytes(bytes(block), isa)
        elif not isinstance(block, str):
            raise InputError(f"a block is text or bytes, not {type(block).__name__}")
        elif isinstance(found := next(texts), McasimError):
            raise found
        else:
            program = found
        check_instruction_set(program, choice)
        return program

    texts = iter(read_texts([block for block in blocks if isinstance(block, str)], settings.reading, isa))
    programs, mode = attempt_each(read, blocks), settings.reading.get("mode")
    finish_all = start_predicting(machine, programs, mode, settings.run, in_background=in_background)

    def finish() -> _Found:
        found = finish_all(with_causes)
        return _Found(
            array("d", [math.nan if each.cycles is None else each.cycles for each in found]),
            [each.estimated for each in found],
            [each.error or None for each in found],
            [each.bottleneck or None for each in found] if with_causes else [],
        )

    return finish


def _score_chunk(
    choice: Choice,
    settings: Settings,
    columns: CsvHeader,
    measure_seconds: float | None,
    show: Callable[[list[Scored]], _Result],
    rows: list[list[str]],
    in_background: bool,
) -> Callable[[], _Result]:
    texts = list(map(columns.block, rows))
    programs, mode = programs_from_hex(texts, choice.machine.parameters.isa), settings.reading.get("mode")
    finish_all = start_predicting(choice.machine, programs, mode, settings.run, in_background=in_background)

    def finish() -> _Result:
        scored = list(map(Scored, rows, finish_all(True)))
        if measure_seconds:
            scored = [
                _measured(each, text, measure_seconds, settings) if isinstance(text, str) else each
                for each, text in zip(scored, texts, strict=True)
            ]
        return show(scored)

    return finish


def _measured(scored: Scored, text: str, seconds: float, settings: Settings) -> Scored:
    from ..timer.batch import measure_block

    try:
        cycles = measure_block(parse_hex(text), seconds, settings.reading.get("mode"), settings.run.align)
    except McasimError as error:
        return scored._replace(prediction=scored.prediction._replace(error=scored.prediction.error or str(error)))
    return scored._replace(measured=cycles)
