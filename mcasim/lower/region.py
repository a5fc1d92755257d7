"""Lowers regions into the engine's workloads, many in one call. The work is done in engine/lowering."""

import functools
from array import array
from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from ..base.errors import UnsupportedError
from ..engine.lowering import rows
from ..engine.packing import Packed
from ..engine.sections import WORD_BYTES, records, words_of, zeros
from ..isa.instruction import LEAST_VECTOR_BYTES, Trait
from ..model.load import cores_with
from ..model.machine import Machine
from ..read.program import LINE_BYTES, Region, Statement
from .columns import STORES, Columns, columns_for, instruction_of
from .inserted import rename_high_bytes, unstack_registers
from .lowered import Lowered
from .reuse import Templates
from .streams import Data, loop_stream
from .template import Template

_length, _call_depth, _latency = map(attrgetter, ("length", "call_depth", "latency"))
_NO_OPERANDS = (-1, -1, -1)


class LoweringRequest(NamedTuple):
    region: Region
    offset: int | None = None  # moves the region so that it starts so many bytes into a cache line
    data: Data | None = None
    is_open: bool = False  # a basic block of a trace, whose stream says where its inputs come from
    apart: Collection[int] = ()  # the positions that do not fuse with the one before


def lower_region(machine: Machine, request: LoweringRequest) -> Lowered:
    found = lower_regions(machine, [request])
    if isinstance(found[0], Lowered):
        return found[0]
    raise found.pop()  # type: ignore[misc]  # with a name, it would form a cycle with this frame


def lower_regions(machine: Machine, requests: Sequence[LoweringRequest]) -> list[Lowered | UnsupportedError]:
    if machine.parameters.vector_bytes != LEAST_VECTOR_BYTES:
        requests = [each._replace(region=at_vector_length(machine, each.region)) for each in requests]
    with columns_for(machine.isa) as columns:
        found = list(_Lowering(columns, machine, requests).results()) if requests else []
    for request, lowered in zip(requests, found, strict=True):
        if (request.data or request.region.loop_trace) and isinstance(lowered, Lowered):
            lowered.add_stream(loop_stream(machine, request.region, lowered, request.data))
    return found


def templates_alone(machine: Machine, statements: Sequence[Statement]) -> list[Template | UnsupportedError]:
    """Without the neighbours that a region would give them. Those that differ only in registers share one."""
    with columns_for(machine.isa) as columns:
        patterns = [columns.patterns[shape] for shape in columns.shapes_of(list(map(instruction_of, statements)))]

    def key(pattern: int, statement: Statement) -> Hashable:
        instruction = statement.instruction
        if not machine.extensions.issuperset(instruction.extensions):
            return id(statement)  # the error quotes it
        is_folded = machine.parameters.rename.folded_constants and Trait.SMALL_CONSTANT in instruction.traits
        return pattern, statement.latency, is_folded and instruction.linear[0].constant

    keys = list(map(key, patterns, statements))
    distinct = dict(zip(keys, statements, strict=True))
    lowered = lower_regions(machine, [LoweringRequest(Region("", "unrolled", [each])) for each in distinct.values()])
    templates = [each.patterns[0] if isinstance(each, Lowered) else each for each in lowered]
    return list(map(dict(zip(distinct, templates, strict=True)).__getitem__, keys))


@functools.lru_cache(maxsize=8)
def bypass_rows(machine: Machine) -> "array[int]":
    """What values lose between the domains that the blocks' rows name."""
    return Templates(machine).sections["bypasses"]


def at_vector_length(machine: Machine, region: Region) -> Region:
    """Scalable vectors are decoded at their least length, which decides the sizes of accesses and of steps."""
    length = machine.parameters.vector_bytes
    if length == LEAST_VECTOR_BYTES:
        return region

    def resized(statement: Statement) -> Statement:
        instruction = machine.isa.decoder.at_vector_length(statement.instruction, length)
        if instruction is statement.instruction:
            return statement
        return statement._replace(instruction=instruction._replace(shape=b"%b at %d" % (instruction.shape, length)))

    return region._replace(statements=list(map(resized, region.statements)))


class _Lowering:
    """Gives the engine the columns of all the regions, and answers its questions until it has lowered them."""

    def __init__(self, columns: Columns, machine: Machine, requests: Sequence[LoweringRequest]) -> None:
        self._columns, self._machine, self._requests, self._job = columns, machine, requests, columns.job
        self._templates: Templates = columns.cores.get(machine) or columns.cores.keep(machine, Templates(machine))
        if columns.core is not self._templates:
            self._job["working"], columns.core = zeros(len(rows.Working.__annotations__)), self._templates
            self._templates.give_to(self._job)
        self._statements = statements = list(chain.from_iterable([each.region.statements for each in requests]))
        self._instructions = list(map(instruction_of, statements))
        self._shapes = columns.shapes_of(self._instructions)
        self._renamed = self._instructions.copy()
        columns.give_places(statements, self._shapes)
        self._job["renamed_shapes"] = self._job["shape_numbers"][:]
        self._job["lengths"] = array("q", [*map(_length, statements)])
        self._job["call_depths"] = array("q", [*map(_call_depth, statements)])
        self._refused: dict[int, UnsupportedError] = {}
        self._give_regions()

    def _give_regions(self) -> None:
        having, parameters = self._columns.having, self._machine.parameters
        storing, folding = having[STORES], having[Trait.SMALL_CONSTANT] if parameters.rename.folded_constants else set()
        merged = having[Trait.HIGH_BYTE] if parameters.rename.high_byte_merge else set()
        is_renamed = not (merged.isdisjoint(self._shapes) and having[Trait.REGISTER_STACK].isdisjoint(self._shapes))
        has_latencies = {*map(_latency, self._statements)} != {None}
        notes: list[tuple[int, int, int]] = []
        seen: list[tuple[int, int, int]] = []
        followed, places, end = [], [], 0
        for region, offset, _, is_open, apart in self._requests:
            first, end, first_note, first_seen = end, end + len(region.statements), len(notes), len(seen)
            shapes, loop_trace = self._shapes[first:end], region.loop_trace
            notes += [(position, rows.TAKEN, 0) for position in region.taken]
            if apart or loop_trace or has_latencies:
                notes += self._rare_notes(region, apart)
            if is_renamed:
                notes += self._rename(first, end, has_high_bytes=not merged.isdisjoint(shapes))
            if is_followed := not (storing.isdisjoint(shapes) and folding.isdisjoint(shapes)):
                followed.append(self._first_elements(region.statements))
            observed = loop_trace and loop_trace.observed
            seen += observed.forwards if observed else ()
            rest = (
                first_note,
                len(notes),
                first_seen,
                len(seen) if observed else -1,
                region.fed_as == "unrolled",
                is_open,
            )
            places.append((first, end - first, is_followed, *rest, -1 if offset is None else offset % LINE_BYTES))
        starts = iter(self._columns.give_operands(followed))
        table = [
            (first, count, *(next(starts) if is_followed else _NO_OPERANDS), *rest)
            for first, count, is_followed, *rest in places
        ]
        self._firsts = [each[0] for each in places]
        for name, own in (("regions", table), ("notes", notes), ("seen", seen)):
            self._job[name] = words_of(own)

    def _rare_notes(self, region: Region, apart: Collection[int]) -> Iterator[rows.ContextNote]:
        latencies = self._templates.latencies
        for position, statement in enumerate(region.statements):
            if statement.latency is not None:
                yield rows.ContextNote(
                    position, latencies.setdefault(statement.latency, len(latencies)) << rows.LATENCY_SHIFT, 0
                )
        yield from (rows.ContextNote(position, 0, rows.STAYS_APART) for position in apart)
        if loop_trace := region.loop_trace:
            yield from (
                rows.ContextNote(span.start, 0, rows.STAYS_APART | rows.STARTS_SPAN)
                for span in loop_trace.spans
                if span
            )
            yield from (rows.ContextNote(position, 0, rows.LAST_OF_RUN) for position in loop_trace.run_ends)

    def _rename(self, first: int, end: int, *, has_high_bytes: bool) -> list[rows.ContextNote]:
        """Few regions have registers that the core names in ways of its own."""
        renamed, merges = self._instructions[first:end], dict[int, int]()
        if not self._columns.having[Trait.REGISTER_STACK].isdisjoint(self._shapes[first:end]):
            renamed = unstack_registers(renamed)
        elif not has_high_bytes:
            return []
        if has_high_bytes:
            renamed, merges = rename_high_bytes(renamed)
        self._renamed[first:end] = renamed
        self._job["renamed_shapes"][first:end] = array("q", self._columns.shapes_of(renamed))
        return [
            rows.ContextNote(position, 0, (register + 1) << rows.MERGE_SHIFT) for position, register in merges.items()
        ]

    def _first_elements(self, statements: Sequence[Statement]) -> Sequence[Statement]:
        """Of strided accesses, whose other elements may lie anywhere."""
        isa = self._machine.isa

        def first_element(statement: Statement) -> Statement:
            size = isa.simd.lanes(statement.instruction, LEAST_VECTOR_BYTES).source_bytes
            memory = tuple(access._replace(size=size) for access in statement.instruction.memory)
            return statement._replace(instruction=statement.instruction._replace(memory=memory))

        if not isa.vector_settings:
            return statements
        return [first_element(each) if Trait.STRIDED in each.instruction.traits else each for each in statements]

    def results(self) -> Iterator[Lowered | UnsupportedError]:
        job, templates = self._job, self._templates
        series = rows.LoweringProgress(len(self._requests), 0)
        while series.done < series.regions:
            job["series"] = array("q", series._replace(answers=len(templates.sections["answers"]) // 2))
            job.run()
            series = rows.LoweringProgress._make(job["series"])
            if series.questions:
                try:
                    self._answer(series)
                except UnsupportedError as error:
                    self._refused[series.done] = error.with_traceback(None)  # which would hold on to all of this
                    series = series._replace(done=series.done + 1)
                finally:
                    templates.give_to(job)
        programs, details = (
            job.words("programs", series.program_words).tobytes(),
            job.words("details", series.detail_words).tobytes(),
        )
        program_start = detail_start = 0
        for number, summary in enumerate(records(rows.Summary, job.words("summaries", series.regions).tobytes())):
            if number in self._refused:
                yield self._refused[number]
                continue
            program_end, detail_end = summary.program_end * WORD_BYTES, summary.detail_end * WORD_BYTES
            packed = Packed(programs[program_start:program_end])
            yield Lowered(templates, self._columns.registers, summary, packed, details[detail_start:detail_end])
            program_start, detail_start = program_end, detail_end

    def _answer(self, series: rows.LoweringProgress) -> None:
        job = self._job
        questions = list(records(rows.Question, job.words("questions", series.questions).tobytes()))
        for key, kind, position, context in {each.key: each for each in questions}.values():
            at = self._firsts[series.done] + position
            if kind == rows.PAIR:
                self._templates.answer_pair(key, self._instructions[at - 1], self._instructions[at], bool(context))
            elif self._machine.extensions.issuperset(self._instructions[at].extensions):
                shape, instruction = job["renamed_shapes"][at], self._renamed[at]
                if kind == rows.PLAIN:
                    shape, instruction = job["shape_numbers"][at], self._instructions[at]
                self._templates.answer_template(key, instruction, self._columns.registers[shape], context)
        for question in questions if questions[0].kind == rows.PLAIN else ():
            self._make_runnable(self._firsts[series.done] + question.position, self._requests[series.done].region)

    def _make_runnable(self, at: int, region: Region) -> None:
        machine, statement, instruction = self._machine, self._statements[at], self._instructions[at]
        if not (missing := [name for name in instruction.extensions if name not in machine.extensions]):
            return
        if older := machine.isa.decoder.older_meaning(instruction, machine.extensions):
            self._instructions[at] = self._renamed[at] = older
            self._job["shape_numbers"][at] = self._job["renamed_shapes"][at] = self._columns.shapes_of([older])[0]
            return
        text = " ".join((statement.text or machine.isa.decoder.disassemble(instruction)).split())
        able = cores_with(machine.parameters.isa, instruction.extensions)
        others = f"these cores can: {', '.join(able)}" if able else "no shipped core can"
        core = machine.stands_in_for or machine.name
        cause = f"{core} cannot run `{text}`, which needs {' and '.join(missing).upper()}; {others}"
        raise UnsupportedError(cause, region.file, statement.line)
