"""Each instruction's uops, latency and throughput."""

import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ...analysis.results.instructions import InstructionReport
from ...isa.instruction import Flow, Instruction, Trait
from .block import McaRegion, PrintOptions, columns
from .resource_pressure import groups_text, resources_used

_LOAD_BARRIERS = ("lfence", "mfence", "dmb", "dsb")
_STORE_BARRIERS = ("sfence", "mfence", "dmb", "dsb")


class _Row(NamedTuple):
    report: InstructionReport
    instruction: Instruction
    latency: float  # without any load
    resources: str

    @property
    def loads(self) -> bool:
        return any(access.reads for access in self.instruction.memory)

    @property
    def stores(self) -> bool:
        return any(access.writes for access in self.instruction.memory)

    @property
    def has_side_effects(self) -> bool:
        """Whether it does something that the simulation leaves out."""
        instruction = self.instruction
        leaves = instruction.flow in (Flow.RETURN, Flow.TRAP)
        return (
            leaves or Trait.PRIVILEGED in instruction.traits or instruction.mnemonic in _LOAD_BARRIERS + _STORE_BARRIERS
        )

    @property
    def bypass_latency(self) -> int:
        """From a register operand, which need not wait for the load."""
        is_past_load = self.loads and self.instruction.reads
        return math.ceil(self.latency if is_past_load else self.report.latency)


class _Column(NamedTuple):
    legend: str
    cell: Callable[[_Row], str]
    width: int = 7


def _mark(is_set: bool, mark: str = "*") -> str:
    return f" {mark}" if is_set else ""


_PLAIN = (
    _Column("#uOps", lambda row: f" {row.report.uops}"),
    _Column("Latency", lambda row: f" {math.ceil(row.report.latency)}"),
    _Column("RThroughput", lambda row: f"{row.report.reciprocal_throughput:.2f}"),
    _Column("MayLoad", lambda row: _mark(row.loads)),
    _Column("MayStore", lambda row: _mark(row.stores)),
    _Column("HasSideEffects (U)", lambda row: _mark(row.has_side_effects, "U")),
)
_FULL = (
    _Column("Bypass Latency", lambda row: f" {row.bypass_latency}"),
    _Column(
        "Resources (<Name> | <Name>[<ReleaseAtCycle>] | <Name>[<AcquireAtCycle>,<ReleaseAtCycle])",
        lambda row: row.resources,
        43,
    ),
    _Column("LLVM Opcode Name", lambda row: re.sub(r",? ", "_", row.instruction.form), 27),
)
_BARRIERS = (
    _Column("LoadBarrier", lambda row: _mark(row.instruction.mnemonic in _LOAD_BARRIERS)),
    _Column("StoreBarrier", lambda row: _mark(row.instruction.mnemonic in _STORE_BARRIERS)),
)
_SIZE = (_Column("Encoding Size", lambda row: f" {len(row.instruction.code)}"),)
_ENCODING_WIDTH = 30


def data(block: McaRegion) -> dict[str, Any]:
    listed = [
        {
            "Instruction": position,
            "NumMicroOpcodes": row.report.uops,
            "Latency": math.ceil(row.report.latency),
            "RThroughput": row.report.reciprocal_throughput,
            "mayLoad": row.loads,
            "mayStore": row.stores,
            "hasUnmodeledSideEffects": row.has_side_effects,
        }
        for position, row in enumerate(_rows(block))
    ]
    return {"InstructionList": listed}


def text(block: McaRegion) -> list[str]:
    options = block.options
    shown = _columns(options)
    numbers = [(f"[{number}]", column.width) for number, column in enumerate(shown, 1)]
    lines = ["", "", *groups_text(block)] if options.tables == "full" else []
    lines += ["", "", "Instruction Info:"]
    lines += [f"[{number}]: {column.legend}" for number, column in enumerate(shown, 1)]
    lines += [
        "",
        columns(*numbers, *([("Encodings:", _ENCODING_WIDTH)] if options.show_encoding else [])) + "Instructions:",
    ]
    for row, spelled in zip(_rows(block), block.texts, strict=True):
        encoding = [(row.instruction.code.hex(" "), _ENCODING_WIDTH)] if options.show_encoding else []
        lines.append(columns(*((column.cell(row), column.width) for column in shown), *encoding) + spelled)
    return lines


def _columns(options: PrintOptions) -> tuple[_Column, ...]:
    return (
        _PLAIN
        + (_FULL if options.tables == "full" else ())
        + (_BARRIERS if options.show_barriers else ())
        + (_SIZE if options.show_encoding else ())
    )


def _rows(block: McaRegion) -> list[_Row]:
    return [
        _Row(report, each.statement.instruction, each.latency, resources_used(each))
        for report, each in zip(block.region.instructions, block.figures.instructions, strict=True)
    ]
