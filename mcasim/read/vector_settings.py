"""Gives vector instructions the setting that holds for them, in instruction sets where earlier code makes it."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import pairwise

from ..base.errors import InputError
from ..isa import instruction_set
from ..isa.instruction import Flow
from .program import Program, Statement
from .statements import as_columns

Comment = tuple[int, str, str]  # its line, and the name and value after LLVM-MCA-


def with_vector_settings(program: Program, comments: Sequence[Comment] = ()) -> Program:
    settings, statements = instruction_set(program.isa).vector_settings, program.statements
    if settings is None or not any(each.setting for each in as_columns(statements).instructions):
        return program
    instructions = [each.instruction for each in statements]
    found = settings.follow(instructions, _successors(program), _stated(statements, comments, settings.COMMENTS))
    changed = [
        old if old.instruction is new else old._replace(instruction=new)
        for old, new in zip(statements, found, strict=True)
    ]
    return program._replace(statements=as_columns(changed))


def _successors(program: Program) -> list[list[int]]:
    """Within functions. A call leads on to the next instruction."""
    statements = program.statements
    bounds = sorted({0, *(span.start for span in program.functions), len(statements)})
    found = []
    for start, stop in pairwise(bounds):
        positions = {statements[at].address: at for at in range(start, stop)}
        for at in range(start, stop):
            flow, target = statements[at].instruction.flow, statements[at].target
            goes_on = flow in (Flow.NEXT, Flow.BRANCH, Flow.CALL) and at + 1 < stop
            jumps = flow in (Flow.BRANCH, Flow.JUMP) and target is not None and target in positions
            found.append([at + 1] * goes_on + ([positions[target or 0]] if jumps else []))
    return found


def _stated(
    statements: Sequence[Statement], comments: Sequence[Comment], known: Mapping[str, Mapping[str, Mapping[str, int]]]
) -> dict[int, dict[str, int]]:
    """By the position of the statement after each comment."""
    lines = [each.line or 0 for each in statements] if comments else []
    stated: dict[int, dict[str, int]] = {}
    for line, name, value in comments:
        if name not in known:
            continue
        if value not in known[name]:
            raise InputError(f"LLVM-MCA-{name} takes one of {', '.join(known[name])}, not {value!r}", line=line)
        if (position := bisect_right(lines, line)) < len(statements):
            stated.setdefault(position, {}).update(known[name][value])
    return stated
