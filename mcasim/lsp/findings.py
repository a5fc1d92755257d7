"""Analyses one file, for the editor."""

import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ..analysis.results.instructions import InstructionReport, statement_text
from ..analysis.results.report import RegionReport, Report
from ..api.inspection import Inspection
from ..base import limits
from ..base.errors import BuildError, McasimError, NoCodeError, UnsupportedError
from ..base.text import to_text
from ..isa import instruction_set
from ..read.names import demangle_operands
from ..views.labels import ports_label
from ..views.report.notes import notes
from ..views.report.summary import figure_text
from ..views.text import counted
from .messages import Failure, Findings, Hint, LineRemark, Request
from .trust import permitted

_HOVERED_INSTRUCTIONS = 8


def analyse(request: Request) -> Findings | Failure:
    allowed = permitted(request)
    try:
        with request.path.open("rb") as file:
            text = to_text(file.read(limits.TEXT_BYTES))
        return _findings(Inspection(request.path, allowed.settings), request, text, allowed.withheld)
    except OSError as error:
        return Failure(None, f"cannot read the file: {error.strerror}")
    except NoCodeError:
        return Findings(text)
    except BuildError as error:
        cause = error.outcome if allowed.withheld else error.cause
        return Failure(error.source_line, f"{cause}.{_how_to_trust(allowed.withheld)}")
    except McasimError as error:
        return Failure(error.line, f"{error.cause}.{_how_to_trust(allowed.withheld)}")


def _how_to_trust(withheld: Path | None) -> str:
    return f" The build in {withheld} is not used unless `mcasim lsp --trust FOLDER` covers it." if withheld else ""


def _findings(inspection: Inspection, request: Request, text: str, withheld: Path | None) -> Findings:
    """Code without a loop is left alone, unless the user marked it."""
    program = inspection.program
    loops = [at for at, region in enumerate(inspection.regions) if region.mode == "loop" or program.marks]
    report = inspection.report(0, loops)
    hints, remarks = [], []
    for note in notes(report, tries_flags=request.tries_flags):
        if note.place.file != report.file or (note.region and note.region.role not in (None, "main")):
            continue
        if note.region and note.kind == "loop":
            warnings = (f"Warning: {each}." for each in note.region.warnings)
            details = [note.text, *warnings, report.cpu_accuracy, _how_to_trust(withheld).strip()]
            hints.append(Hint(note.place.line, _label(note.region, withheld), "\n".join(filter(None, details))))
        elif note.kind != "warning" or not note.region:
            remarks.append(LineRemark(note.place.line, note.kind, note.text))
    hovers: dict[int, list[str]] = defaultdict(list)
    for line, paragraph in (*((hint.line, hint.details) for hint in hints), *_instructions(inspection, report)):
        hovers[line].append(paragraph)
    return Findings(
        text,
        list({(hint.line, hint.label): hint for hint in hints}.values()),
        list(dict.fromkeys(remarks)),
        {line: _joined(list(dict.fromkeys(paragraphs))) for line, paragraphs in hovers.items()},
        frozenset(map(os.path.realpath, {each.source.file for each in program.statements if each.source})),
    )


def _label(region: RegionReport, withheld: Path | None) -> str:
    caveats = [
        "estimated" if region.estimated else counted(len(region.warnings), "warning") if region.warnings else "",
        "without the project's flags" if withheld else "",
    ]
    return " · ".join(filter(None, [figure_text(region), region.bottleneck.label, *caveats]))


def _joined(paragraphs: list[str]) -> str:
    rest = len(paragraphs) - _HOVERED_INSTRUCTIONS
    return "\n\n".join([*paragraphs[:_HOVERED_INSTRUCTIONS], *([f"and {rest:,} more"] if rest > 0 else [])])


def _instructions(inspection: Inspection, report: Report) -> Iterator[tuple[int, str]]:
    """A line of a loop shows what it costs there. Any other shows its instructions' own figures."""
    in_loops: set[int] = set()
    for region in report.regions:
        shown = set(in_loops)
        for instruction, description in zip(region.instructions, region.descriptions, strict=True):
            if instruction.line and instruction.line not in shown:
                in_loops.add(instruction.line)
                yield instruction.line, _paragraph(instruction.text, description, _cost(instruction, report.cpu))
    others = [each for each in inspection.program.statements if each.line and each.line not in in_loops]
    costs = inspection.costs_alone(0, others, lambda instruction: _cost(instruction, report.cpu))
    for statement, cost in zip(others, costs, strict=True):
        description = instruction_set(report.isa).describe(statement.instruction, statement.text)
        figures = cost.cause if isinstance(cost, UnsupportedError) else cost
        yield statement.line or 0, _paragraph(statement_text(report.isa, statement), description, figures)


def _paragraph(text: str, description: str | None, cost: str) -> str:
    return "\n".join(filter(None, (demangle_operands(text), description, cost)))


def _cost(instruction: InstructionReport, cpu: str) -> str:
    parts = [
        counted(instruction.uops, "uop"),
        f"latency {instruction.latency:g}",
        f"reciprocal throughput {instruction.reciprocal_throughput:.2f}",
        f"ports {ports_label(instruction.ports)}" if instruction.ports else "",
        instruction.note,
        "all estimated" if instruction.estimated else "",
    ]
    return f"On {cpu}: {', '.join(filter(None, parts))}."
