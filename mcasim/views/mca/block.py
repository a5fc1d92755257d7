"""What every view starts from: one region, its instructions as they are to be printed, and the options."""

import re
from typing import NamedTuple

from ...analysis.results.mca import McaFigures, mca_figures
from ...analysis.results.report import RegionReport
from ...analysis.wording import ESTIMATED_MARK
from ...isa.descriptor import InstructionSet
from ..text import printable

_OPERAND_COMMA = re.compile(r",\s*(?![^(,]*(,[^(,]*)?\))")  # not within an AT&T address


class PrintOptions(NamedTuple):
    views: frozenset[str]  # by the names of their flags
    tables: str = "none"  # or, for static tables in place of a simulation, "normal" or "full"
    show_encoding: bool = False
    show_barriers: bool = False
    timeline_iterations: int = 10
    timeline_cycles: int = 80
    intel: bool | None = None  # None: as the input has it
    hexadecimal: bool = False


class McaRegion(NamedTuple):
    region: RegionReport
    name: str
    texts: list[str]
    options: PrintOptions
    figures: McaFigures


def make_block(region: RegionReport, name: str, isa: InstructionSet, options: PrintOptions) -> McaRegion:
    figures = mca_figures(region)
    is_intel = options.intel
    if is_intel is None:
        is_intel = not any("%" in instruction.text for instruction in region.instructions)
    texts = []
    for (statement, _, _), instruction in zip(figures.instructions, region.instructions, strict=True):
        text = instruction.text
        names_something = statement.symbol or statement.instruction.target is not None  # the bytes do not hold the name
        if (options.intel is not None or options.hexadecimal) and not names_something:
            text = isa.decoder.restyled(statement.instruction, text, intel=is_intel, hexadecimal=options.hexadecimal)
        tabbed = "\t".join(map(printable, _OPERAND_COMMA.sub(", ", text).split(None, 1)))
        texts.append(f"{tabbed}  {ESTIMATED_MARK}" if instruction.estimated else tabbed)
    return McaRegion(region, name, texts, options, figures)


def columns(*cells: tuple[object, int]) -> str:
    """Each cell padded to its width, and followed by at least one space. A tab counts as a terminal shows it."""
    line = ""
    end = 0
    for cell, width in cells:
        line += str(cell)
        end += width
        line += " " * max(end - len(line.expandtabs()), 1)
    return line
