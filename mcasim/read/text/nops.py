"""Fills the padding that control runs through with the nops that an assembler would put there."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Mapping
from itertools import accumulate
from typing import Any

from ...isa.descriptor import Assembler, InstructionSet
from ...isa.instruction import Flow
from ..program import Program, Span
from .columns import TextColumns
from .layout import Layout
from .rows import Rows


def with_nops(
    program: Program,
    columns: TextColumns,
    rows: Rows,
    layout: Layout,
    targets: Mapping[int, int | None],
    isa: InstructionSet,
    assembler: Assembler,
) -> Program:
    """`program` has a statement for each row."""
    entered = {targets[position] for position in rows.branches_into_padding(targets)}
    starts = {function.start for function in program.functions}
    gaps = {position: found for position, found in layout.gaps.items() if 0 < position < len(rows.rows)}
    runs = [
        position
        for position in sorted(gaps.keys() - starts)
        if all(
            each.filler or not (each.is_unknown or each.starts_section or each.size) for each in rows.paddings[position]
        )
        if position in entered or rows.rows[position - 1].instruction.flow in (Flow.NEXT, Flow.BRANCH, Flow.CALL)
    ]
    extensions = {name for row in rows.rows for name in row.instruction.extensions} if runs else set()
    added = [list(_nops(position, layout, isa, assembler, extensions)) for position in runs]
    if not any(added):
        return program
    totals = [0, *accumulate(map(len, added))]

    def after(position: int) -> int:
        return position + totals[bisect_right(runs, position)]

    def before(position: int) -> int:
        return position + totals[bisect_left(runs, position)]

    def moved(span: Span) -> Span:
        return Span(span.name, after(span.start), max(before(span.stop), after(span.start)))

    joined: list[list[Any]] = [[] for _ in columns]
    for start, stop, nops in zip([0, *runs], [*runs, len(rows.rows)], [*added, []], strict=True):
        for field, column in enumerate(joined):
            column += [*columns[field][start:stop], *(each[field] for each in nops)]
    labels = {after(position): name for position, name in program.labels.items()}
    for position in rows.branches_into_padding(targets):
        if (target := targets[position]) is not None and before(target) != after(target):
            labels[before(target)] = rows.rows[position].label.strip('"')
    return program._replace(
        statements=TextColumns(*joined).statements(),
        labels=labels,
        functions=list(map(moved, program.functions)),
        marks=list(map(moved, program.marks)),
        unreadable=[each._replace(position=after(each.position)) for each in program.unreadable],
    )


def _nops(
    position: int,
    layout: Layout,
    isa: InstructionSet,
    assembler: Assembler,
    extensions: Collection[str],
) -> Iterator[tuple[object, ...]]:
    """As rows of the columns."""
    for address, size, line in layout.gaps[position]:
        # Before version 20, clang writes a fill byte that it does not mean.
        is_spelled = line.code and assembler != "clang"
        code = line.code * size if is_spelled else isa.branches.filler(size, assembler, extensions)
        for instruction in isa.decoder.decode(code):
            target = None if instruction.target is None else address + instruction.target
            own = line._replace(text="", latency=None)
            yield own, instruction, address, len(instruction.code), target, "", layout.alignments[position - 1]
            address += len(instruction.code)
