"""`predict`: the cycles of many blocks, with no more analysis than that. `batch` runs on the same code."""

import functools
import itertools
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, Unpack

from ..analysis.blocks import Predicting, Prediction, programs_from_hex
from ..base.errors import InputError, McasimError, attempt_each
from ..base.processes import available_cores, map_in_order
from ..base.records import no_collection
from ..engine.native import load_kernel
from ..isa import DEFAULT
from ..model.choice import Choice
from ..model.clock import Ghz
from ..read.load import parse_hex, program_from_bytes, read_texts
from ..read.program import Mode, Program
from .analysis import check_instruction_set
from .cores import choose_core
from .settings import Conditions, Cpu, Settings, make_settings, number

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
# Starts on a chunk, in the background if that is asked for, and returns what finishes it.
_Begin = Callable[[list[_Item], bool], Callable[[], _Result]]
_CHUNK = 250  # blocks that a process gets at once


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
    _find_causes: Callable[[], list[Prediction]]

    @functools.cached_property
    def bottlenecks(self) -> tuple[str | None, ...]:
        """Worked out when first asked for, which takes about as long again as the cycles did."""
        return tuple(each.bottleneck or None for each in self._find_causes())

    def __repr__(self) -> str:
        return f"<Predictions on {self.cpu}: blocks {len(self.errors):,}, bad {sum(map(bool, self.errors)):,}>"


class Scored(NamedTuple):
    """A row of `batch`."""

    row: list[str]
    prediction: Prediction
    measured: float | None = None


def predict(
    blocks: Iterable[str | bytes], cpu: Cpu = None, *, jobs: int = 1, **options: Unpack[BlockOptions]
) -> Predictions:
    """Cycles per iteration of each block: assembly text (`str`) or machine code (`bytes`).

    A block that branches back to its start runs as a loop, and any other as copies back to back, unless `mode` says
    otherwise. A bad block gets NaN and an error, and does not stop the rest. `jobs` is the number of processes.
    """
    import numpy as np

    if isinstance(blocks, str | bytes):
        raise TypeError("blocks must be a list of texts or byte strings; for one block, pass [block]")
    settings = make_settings(cpu, options, BlockOptions.__optional_keys__)
    choice = block_core(settings)
    run = functools.partial(_predict_all, choice, settings, list(blocks), number("jobs", jobs))
    found = run(False)
    cycles = np.array([np.nan if each.cycles is None else each.cycles for each in found], dtype=np.float64)
    return Predictions(
        cpu=choice.machine.name,
        cpu_reason=choice.reason,
        cpu_borrows=choice.machine.parameters.borrows,
        cycles=cycles,
        nanoseconds=cycles / choice.clock.ghz if choice.clock else None,
        _find_causes=functools.partial(run, True),
        estimated=tuple(each.estimated for each in found),
        errors=tuple(each.error or None for each in found),
    )


def block_core(settings: Settings) -> Choice:
    """Bare blocks do not show their instruction set."""
    return choose_core(settings, settings.reading.get("isa") or DEFAULT)


def score_rows(
    rows: Iterable[list[str]],
    hex_position: int,
    choice: Choice,
    settings: Settings,
    show: Callable[[list[Scored]], _Result],
    *,
    jobs: int,
    measure_seconds: float | None = None,
) -> Generator[_Result, None, None]:
    """`batch`, in flat memory. `show` gets each chunk of rows in the process that scored it, so it must pickle."""
    work = functools.partial(_score_chunk, choice, settings, hex_position, measure_seconds, show)
    if measure_seconds:
        yield from (_whole(work, [row]) for row in rows)  # timing needs a quiet machine
    else:
        yield from _in_chunks(work, rows, jobs)


def _in_chunks(begin: _Begin[_Item, _Result], items: Iterable[_Item], jobs: int) -> Iterator[_Result]:
    load_kernel()  # once here, or every worker would load or even compile it for itself
    rest = iter(items)
    chunks = iter(lambda: list(itertools.islice(rest, _CHUNK)), [])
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
    choice: Choice, settings: Settings, blocks: list[object], jobs: int, with_causes: bool
) -> list[Prediction]:
    work = functools.partial(_predict_chunk, choice, settings, with_causes)
    return [each for chunk in _in_chunks(work, blocks, jobs) for each in chunk]


def _predict_chunk(
    choice: Choice, settings: Settings, with_causes: bool, blocks: Sequence[object], in_background: bool
) -> Callable[[], list[Prediction]]:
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
    begun = Predicting(machine, programs, mode, settings.run, in_background=in_background)
    return functools.partial(begun.finish, with_causes=with_causes)


def _score_chunk(
    choice: Choice,
    settings: Settings,
    hex_position: int,
    measure_seconds: float | None,
    show: Callable[[list[Scored]], _Result],
    rows: list[list[str]],
    in_background: bool,
) -> Callable[[], _Result]:
    texts = [row[hex_position] if hex_position < len(row) else "" for row in rows]
    programs, mode = programs_from_hex(texts, choice.machine.parameters.isa), settings.reading.get("mode")
    begun = Predicting(choice.machine, programs, mode, settings.run, in_background=in_background)

    def finish() -> _Result:
        scored = list(map(Scored, rows, begun.finish()))
        if measure_seconds:
            scored = [
                _measured(each, text, measure_seconds, settings) for each, text in zip(scored, texts, strict=True)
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
