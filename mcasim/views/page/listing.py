"""The code that the page shows, with all that holds on any core."""

import bisect
import functools
import itertools
import os.path
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ...analysis.results.instructions import statement_text
from ...analysis.results.profile import report_profile
from ...analysis.simd_classes import simd_classes
from ...api.inspection import Inspection
from ...base import limits
from ...base.errors import InputError
from ...isa import instruction_set
from ...isa.descriptor import InstructionSet, SimdClass
from ...isa.instruction import CARRY, FLAGS, MERGE_ROLE, Instruction, Use
from ...read.flow.outline import outline
from ...read.flow.structure import Structure
from ...read.names import demangle, demangle_operands, dotnet_name
from ...read.program import Program, Region, SourceLine, Span, Statement
from ..report.profile import profile_line
from .flow import RowFlow
from .rows import CodeRows
from .sources import Sources

_SHARE_DIGITS = 5
_LOW_BYTE, _HIGH_BYTE, _WHOLE = 0b001, 0b010, 0b111
_UNNAMED = "(no function)"
_DEBUG_LABEL = re.compile(r"\.?L(BB|BE|BI|VL|VU|FB|FE|CFI|EHB|EHE|tmp|func_begin|func_end|oh)\d+")


class PageCode:
    """The whole of each function: all of them or, if the options choose code, those that hold the regions."""

    def __init__(self, inspection: Inspection) -> None:
        program, regions, options = inspection.program, inspection.regions, inspection.settings.reading
        self._structure = inspection.structure or Structure(program)
        self.program = program
        self.regions = regions
        self.options = options
        self.functions = _sections(program)
        if any(options.get(key) is not None for key in ("function", "loop", "lines", "addresses")):
            self.functions = _holding(self.functions, regions)
        positions = [position for span in self.functions for position in range(span.start, span.stop)]
        if len(positions) > limits.PAGE_INSTRUCTIONS:
            cause = f"the code is past the page's limit of {limits.PAGE_INSTRUCTIONS:,} instructions"
            raise InputError(f"{cause}; choose some with --function", program.file)
        self.rows = CodeRows(program, positions, regions)
        self.statements = [row.statement for row in self.rows.rows]
        # One statement of each kind. Those of a kind differ only in constants, so they share their costs.
        self.kinds = {statement.instruction.shape: statement for statement in self.statements}

    def data(self) -> dict[str, Any]:
        isa = instruction_set(self.program.isa)
        call_sites = self._call_sites()
        named = [*(each.source for each in self.statements if each.source), *itertools.chain(*call_sites.values())]
        sources = Sources(named, self.program.file)
        flow = RowFlow(self._structure, self.rows, self.regions)
        kinds = [_kind_data(isa, statement) for statement in self.kinds.values()]
        functions, loops = self._functions_data(), [_loop_data(region, self.rows) for region in self.regions]
        instructions = self._instructions_data(sources.lines, call_sites)
        for row, facts in flow.by_row.items():
            instructions[row] |= facts
        classes = self._simd_classes(isa, functions, loops)
        for statement, data, simd in zip(self.statements, instructions, classes, strict=True):
            own = {"simd": simd, "description": isa.describe(statement.instruction, statement.text)}
            data |= {key: value for key, value in own.items() if value != kinds[data["kind"]][key]}
        used = {register for kind in kinds for register, _ in (*kind["reads"], *kind["writes"])}
        return {
            "functions": functions,
            "instructions": instructions,
            "kinds": kinds,
            "loops": loops,
            "cycles": flow.cycles,
            **sources.data(),
            "hasAddresses": self.program.is_compiled or all(each.line is None for each in self.statements),
            "registers": {name: number for name, number in isa.decoder.register_spellings().items() if number in used},
            "registerNames": {number: isa.decoder.register_name(number) for number in sorted(used)},
            "flags": [CARRY, FLAGS],
            "profile": self._profile_data(),
            "results": isa.convention.results,
            "furtherResults": isa.convention.further_results,
        }

    def _profile_data(self) -> dict[str, Any] | None:
        if self.program.profile is None:
            return None
        covered = sum(each.share for each in self.statements if not each.call_depth)
        return {"text": profile_line(report_profile(self.program.profile), covered), "covered": covered}

    def _simd_classes(
        self, isa: InstructionSet, functions: list[dict[str, Any]], loops: list[dict[str, Any]]
    ) -> list[SimdClass]:
        """Each row's class, judged within its loop's path or else its function, to agree with the loop's mix."""
        wholes = (range(each["start"], each["stop"]) for each in functions)
        classes: dict[int, SimdClass] = {}
        for rows in (*wholes, *(loop["path"] for loop in reversed(loops))):
            classes.update(zip(rows, simd_classes(isa, [self.statements[row] for row in rows]), strict=True))
        return [classes[row] for row in range(len(self.statements))]

    def _functions_data(self) -> list[dict[str, Any]]:
        found = []
        start = 0
        for span in self.functions:
            stop = bisect.bisect_left(self.rows.rows, span.stop, key=lambda row: row.position)
            name = demangle(span.name)
            found.append(
                {"name": name, "alias": dotnet_name(name), "isNamed": name != _UNNAMED, "start": start, "stop": stop}
            )
            start = stop
        return found

    def _call_sites(self) -> dict[int, list[SourceLine]]:
        """The inlined calls' lines by position, with relative paths matched to the statements' absolute ones."""
        files = {each.source.file for each in self.statements if each.source}

        @functools.cache
        def known(file: str) -> str | None:
            if file in files or not self.program.origin:
                return file
            return next((each for each in files if f"/{each}".endswith("/" + os.path.normpath(file))), None)

        return {
            position: [site._replace(file=file) for site in sites if (file := known(site.file))]
            for position, sites in self.program.find_call_sites().items()
            if position in self.rows.at
        }

    def _instructions_data(
        self, sources: Sequence[SourceLine], call_sites: dict[int, list[SourceLine]]
    ) -> list[dict[str, Any]]:
        program = self.program
        kind_numbers = {shape: number for number, shape in enumerate(self.kinds)}
        source_numbers = {(source.file, source.line): number for number, source in enumerate(sources)}
        starts = {span.start for span in self.functions if span.name != _UNNAMED}
        unreadable: dict[int, list[dict[str, str]]] = {}
        for line in program.unreadable:
            unreadable.setdefault(line.position, []).append({"text": line.text, "cause": line.cause})
        targets = {statement.target for statement in self.statements}
        other_loops = self._other_loops()
        found = []
        for position, statement in self.rows.rows:
            has_line = statement.line is not None and not program.is_compiled
            data: dict[str, Any] = {
                "text": shown_text(statement_text(program.isa, statement)),
                "place": str(statement.line) if has_line else f"{statement.address:x}",
                "kind": kind_numbers[statement.instruction.shape],
                "target": None,
                "source": source_numbers[statement.source.file, statement.source.line] if statement.source else None,
            }
            if statement.share:
                data["samples"] = round(statement.share, _SHARE_DIGITS)
            if statement.call_depth:
                found.append(data | {"depth": statement.call_depth})
                continue
            if sites := call_sites.get(position):
                data["callSites"] = [source_numbers[site.file, site.line] for site in sites]
            label = None if position in starts else program.labels.get(position)
            if label and (statement.address in targets or not _DEBUG_LABEL.fullmatch(label)):
                data["label"] = demangle(label)
            if position in unreadable:
                data["unreadable"] = unreadable[position]
            if position in other_loops:
                data["otherLoop"] = other_loops[position]
            found.append(data)
        return found

    def _other_loops(self) -> dict[int, dict[str, str]]:
        """Those that are not simulated, such as outer ones, by their first statement."""
        simulated = {(region.name, position) for region in self.regions for position in _on_any_path(region)}
        return {
            entry.start: {"name": entry.name, "kind": entry.kind}
            for function in outline(self.program, self.options, self._structure)
            for entry in function.entries
            if entry.kind != "marked" and (entry.name, entry.start) not in simulated
        }


def shown_text(text: str) -> str:
    return demangle_operands(" ".join(text.split()))


def _on_any_path(region: Region) -> Iterator[int]:
    for path in (region, *(region.path.others if region.path else ())):
        yield from path.positions


def _loop_data(region: Region, rows: CodeRows) -> dict[str, Any]:
    """It reaches from the first to the last instruction on any of its paths."""
    path = rows.path_of(region)
    reach = [row for row in (*path, *map(rows.at.get, _on_any_path(region))) if row is not None]
    return {
        "name": region.name,
        "mode": region.mode,
        "isFunction": region.is_function,
        "path": path,
        "first": min(reach),
        "last": max(reach),
        "samples": region.share,
    }


def _sections(program: Program) -> list[Span]:
    """The functions, and the code between them, so that each statement is in exactly one."""
    sections: list[Span] = []
    done = 0
    total = len(program.statements)
    for name, start, stop in [*sorted(program.functions, key=lambda span: span.start), Span("", total, total)]:
        if start > done:
            sections.append(Span(_UNNAMED, done, start))
        if stop > max(start, done):
            sections.append(Span(name, max(start, done), stop))
        done = max(done, start, stop)
    return sections


def _holding(sections: list[Span], regions: Sequence[Region]) -> list[Span]:
    starts = [span.start for span in sections]
    positions = (position for region in regions for position in region.positions)
    return [sections[number] for number in sorted({bisect.bisect(starts, position) - 1 for position in positions})]


def _kind_data(isa: InstructionSet, statement: Statement) -> dict[str, Any]:
    instruction = statement.instruction
    reads = () if isa.operations.ignores_sources(instruction) else instruction.reads
    writes = _parts(isa, instruction, instruction.writes)
    reads = tuple(use for use in reads if use.role != MERGE_ROLE or writes.get(use.register, _WHOLE) == _WHOLE)
    return {
        "flow": str(instruction.flow),
        "simd": isa.simd.simd_class(instruction),
        "description": isa.describe(instruction, statement.text),
        "reads": [*(_parts(isa, instruction, reads) | dict.fromkeys(instruction.address_registers, _WHOLE)).items()],
        "writes": [*writes.items()],
    }


def _parts(isa: InstructionSet, instruction: Instruction, uses: Sequence[Use]) -> dict[int, int]:
    """By register, a bit for each part that is used, since `al` and `ah` have nothing to do with each other."""
    found: dict[int, int] = {}
    for use in uses:
        part = _HIGH_BYTE if use.high_byte else _LOW_BYTE if isa.operations.is_low_byte(instruction, use) else _WHOLE
        found[use.register] = found.get(use.register, 0) | part
    return found
