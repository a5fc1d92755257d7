"""Chooses the regions of a program: the marked ones, else its innermost loops, else all of it."""

import contextlib
from collections.abc import Sequence

from ...base import limits
from ...base.errors import InputError, NoCodeError
from ...isa.instruction import Flow
from ..names import choose_names, demangle
from ..options import ReadOptions
from ..program import Program, Region, Span
from .graph import is_padding
from .loops import Forest, Loop
from .region_builder import RegionBuilder
from .shape import blocks_of_bare_loop
from .structure import Structure
from .unreadable import refuse_or_warn

_LOOPS_SHOWN = 10


def find_regions(program: Program, options: ReadOptions, *, as_written: bool = False) -> list[Region]:
    """For a caller that needs them all: an unreadable line in any of them is an error."""
    regions = choose_regions(program, options, as_written=as_written)
    for region in regions:
        if region.unreadable:
            raise region.unreadable
    return regions


def choose_regions(
    program: Program, options: ReadOptions, *, as_written: bool = False, structure: Structure | None = None
) -> list[Region]:
    """With those that hold unreadable lines, which say so in `Region.unreadable`."""
    if not program.statements:
        refuse_or_warn(program, program.unreadable, False)
        raise NoCodeError("there are no instructions to analyse", program.file)
    builder = RegionBuilder(structure or Structure(program), options, as_written=as_written)
    scopes = chosen_functions(program, options)
    if (label := options.get("loop")) is not None:
        regions = _labelled(builder, scopes, label)
    elif lines := options.get("lines"):
        from .ranges import on_lines

        regions = on_lines(builder, scopes, range(lines[0], lines[1] + 1), options.get("lines_file"))
    elif addresses := options.get("addresses"):
        from .ranges import at_addresses

        regions = at_addresses(builder, scopes, *addresses)
    elif program.inlined:
        regions = inlined_regions(builder, scopes, options.get("function") or "")
    else:
        regions = _marked(builder, scopes) or _hot(builder, scopes) or _innermost(builder, scopes)
        regions = regions or _loop_free(builder, scopes)
    most = max(region.path.total if region.path else 1 for region in regions)
    if (options.get("path") or 1) > most:
        known = f"are only {most} ways" if most > 1 else "is only one way"
        raise InputError(f"there is no path {options.get('path')}: there {known} through the code", program.file)
    return regions


def innermost_loops(program: Program, options: ReadOptions) -> list[Region]:
    if not program.statements:
        return []
    return _innermost(RegionBuilder(Structure(program), options), [Span("", 0, len(program.statements))])


def whole_block(program: Program, options: ReadOptions) -> Region:
    """All of the program as one region, whatever its branches: a loop if it ends in a branch to its start."""
    statements = program.statements
    warnings = program.warnings
    if program.unreadable:
        skip = bool(statements) and options.get("skip_unsupported", False)
        warnings = [*warnings, *refuse_or_warn(program, program.unreadable, skip)]
    if not statements:
        raise NoCodeError("there are no instructions to analyse", program.file)
    if len(statements) > limits.REGION_INSTRUCTIONS:
        raise InputError(f"the block is past the limit of {limits.REGION_INSTRUCTIONS:,} instructions", program.file)
    is_closed = statements[-1].target == statements[0].address and statements[-1].instruction.flow is not Flow.CALL
    mode = options.get("mode") or ("loop" if is_closed else "unrolled")
    taken = frozenset([len(statements) - 1] if is_closed and mode == "loop" else [])
    blocks = blocks_of_bare_loop(program) if taken else {}
    return Region("block", mode, statements, taken, None, program.file, warnings, blocks=blocks)


def chosen_functions(program: Program, options: ReadOptions) -> list[Span]:
    """Those that the options name; without a name, the program's subjects, or all of it as one nameless span."""
    wanted = options.get("function")
    if wanted is None:
        return list(program.subjects) or [Span("", 0, len(program.statements))]
    functions = [span for span in program.functions if span.start < span.stop]
    if program.inlined:
        return [span for span in functions if not program.inlined.isdisjoint(range(span.start, span.stop))]
    names = choose_names([span.name for span in functions], wanted, program.file)
    return [span for span in functions if span.name in names]


def function_regions(structure: Structure, options: ReadOptions, functions: Sequence[Span]) -> list[Region]:
    """Each of these functions, which have no loops, as a whole."""
    builder = RegionBuilder(structure, options)
    return [_block(builder, function) for function in functions]


def loop_address(label: str) -> int | None:
    """The address that a --loop value stands for, if it reads as one."""
    with contextlib.suppress(ValueError):
        return int(label, 16)
    return None


def _marked(builder: RegionBuilder, scopes: Sequence[Span]) -> list[Region]:
    marks = builder.structure.marks
    if scopes[0].name:
        marks = [mark for mark in marks if any(scope.start <= mark.start < scope.stop for scope in scopes)]
    return [builder.subpath(mark) for mark in marks]


def _hot(builder: RegionBuilder, scopes: Sequence[Span]) -> list[Region]:
    """An annotated listing or a named function is the user's own choice, so none of its loops is left out."""
    profile = builder.program.profile
    if profile is None:
        return []
    from .hot import hot_regions

    is_chosen = not profile.binaries or builder.options.get("function") is not None
    return hot_regions(builder, scopes, keeps_cold_loops=is_chosen)


def _innermost(builder: RegionBuilder, scopes: Sequence[Span]) -> list[Region]:
    return [builder.loop(*found) for found in _innermost_loops(builder, scopes)]


def _innermost_loops(builder: RegionBuilder, scopes: Sequence[Span]) -> list[tuple[Forest, Loop]]:
    structure = builder.structure
    return [found for scope in scopes for found in structure.loops_in(scope) if structure.is_innermost(*found)]


def _loop_free(builder: RegionBuilder, scopes: Sequence[Span]) -> list[Region]:
    """Each function by itself, if the input is nothing but functions. Rarely run parts of them are left out."""
    structure = builder.structure
    if not scopes[0].name:
        statements = enumerate(builder.program.statements)
        if all(structure.function_around(position) or is_padding(each) for position, each in statements):
            functions = [span for span in structure.functions if ".cold" not in span.name]
            regions = [builder.function(span) for span in functions]
            if any(regions):
                return [region or _block(builder, span) for region, span in zip(regions, functions, strict=True)]
    return [_block(builder, span) for span in scopes]


def _block(builder: RegionBuilder, scope: Span) -> Region:
    program = builder.program
    if scope.name:
        return builder.through(scope)
    several = len(builder.structure.units) > 1 and len(program.functions) > 1
    warning = "there is no loop, so all the functions run as one block; --function chooses one"
    if len(builder.structure.units) > 1:  # the block holds its callees already
        builder = RegionBuilder(builder.structure, builder.options, as_written=True)
    region = builder.straight(scope._replace(name="block"), program.unreadable, [warning] if several else [])
    return region._replace(function=None) if several else region


def _labelled(builder: RegionBuilder, scopes: Sequence[Span], label: str) -> list[Region]:
    """The marked regions of that name, or else the smallest loop around each such label or address."""
    program, structure = builder.program, builder.structure

    def in_scope(position: int) -> bool:
        return any(scope.start <= position < scope.stop for scope in scopes)

    if marks := [mark for mark in structure.marks if label and mark.name == label and in_scope(mark.start)]:
        return [builder.subpath(mark) for mark in marks]
    address = loop_address(label)
    positions = (
        [position for position, name in program.labels.items() if name == label]
        or [position for position, name in program.labels.items() if _loosely(name) == _loosely(label)]
        or [position for position, statement in enumerate(program.statements) if statement.address == address]
    )
    loops: dict[Loop, Forest] = {}
    for position in filter(in_scope, sorted(positions)):
        forest = structure.forest_at(position)
        if loop := forest.around(position, position):
            is_a_path = loop.outer and loop.outer.header == loop.header and not structure.is_innermost(forest, loop)
            loops[loop.outer if loop.outer and is_a_path else loop] = forest
    if loops:
        return [builder.loop(forest, loop) for loop, forest in loops.items()]
    known = [found for scope in scopes for found in structure.loops_in(scope)]
    names = ", ".join(structure.loop_name(*found) for found in known[:_LOOPS_SHOWN])
    hint = (
        f"the loops are {names}{', ... (see --list)' if len(known) > _LOOPS_SHOWN else ''}"
        if known
        else "there are none"
    )
    raise InputError(f"there is no loop at {label!r}; {hint}", program.file)


def _loosely(label: str) -> str:
    return demangle(label).strip(".$:").lower()


def inlined_regions(builder: RegionBuilder, scopes: Sequence[Span], name: str) -> list[Region]:
    """Its own loops; else the loops that it became a part of; else its instructions in each function."""
    inlined = builder.program.inlined
    own, around = [], []
    for forest, loop in (found for scope in scopes for found in builder.structure.loops_in(scope)):
        graph = forest.graph
        positions = [position for block in loop.own_blocks for position in graph.positions(block)]
        latches = [block for block in graph.predecessors[loop.header] if block in loop.own_blocks]
        is_own = all(graph.bounds[block + 1] - 1 in inlined for block in latches) and 2 * len(
            inlined.intersection(positions)
        ) > len(positions)
        if is_own and builder.structure.is_innermost(forest, loop):
            own.append(_noted(builder.loop(forest, loop), f"This is the loop of {name}, which was inlined here."))
        elif not is_own and not inlined.isdisjoint(positions):
            around.append((forest, loop))
    if own or around:
        return own or [_noted(builder.loop(*found), f"{name} was inlined into this loop.") for found in around]
    note = f"These are the instructions that came from {name}, which was inlined here."
    return [
        _noted(builder.scattered(sorted(inlined.intersection(range(each.start, each.stop)))), note) for each in scopes
    ]


def _noted(region: Region, note: str) -> Region:
    return region._replace(note=f"{note} {region.note}".strip())
