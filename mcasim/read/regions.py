"""Chooses the regions of a program: the marked ones, else its innermost loops, else all of it."""

from .options import ReadOptions
from .program import Program, Region, Span


def find_regions(program: Program, options: ReadOptions) -> list[Region]:
    spans = list(program.marks) or _innermost_loops(program) or [Span("block", 0, len(program.statements))]
    return [_region(program, span, options) for span in spans]


def whole_block(program: Program, options: ReadOptions) -> Region:
    """All of the program as one region: a loop if it ends in a branch to its start."""
    return _region(program, Span("block", 0, len(program.statements)), options)


def _innermost_loops(program: Program) -> list[Span]:
    positions = {statement.address: position for position, statement in enumerate(program.statements)}
    loops: list[Span] = []
    for position, statement in enumerate(program.statements):
        start = positions.get(statement.target) if statement.target is not None else None
        if start is not None and start <= position and not (loops and start < loops[-1].stop):
            loops.append(Span(program.labels.get(start, hex(program.statements[start].address)), start, position + 1))
    return loops


def _region(program: Program, span: Span, options: ReadOptions) -> Region:
    statements = program.statements[span.start : span.stop]
    is_closed = statements[-1].target == statements[0].address
    function = next((each.name for each in program.functions if each.start <= span.start < each.stop), None)
    mode = options.get("mode") or ("loop" if is_closed else "unrolled")
    taken = frozenset([len(statements) - 1] if is_closed and mode == "loop" else [])
    return Region(span.name, mode, statements, taken, function, program.file, program.warnings)
