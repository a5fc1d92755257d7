"""Turns a loop, or a span of statements, into the path that is simulated."""

from array import array
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import compress, count, filterfalse, islice
from operator import attrgetter

from ...base import limits
from ...base.errors import InputError
from ...isa import instruction_set
from ...isa.instruction import Flow, Trait
from ..options import ReadOptions
from ..program import Mode, PathChoice, Region, Span, Statement, Subpath, Unreadable
from .calls import CallFollower, is_call, ways_to_return
from .checks import bounds_checks
from .graph import Graph, is_padding
from .loops import Forest, Loop
from .paths import Path, Ways, from_the_top, is_taken, taken_along, ways_around
from .place import Places
from .shape import blocks_of, way_in, way_out
from .structure import Structure
from .unreadable import refusal, refuse_or_warn, unreadable_in, unreadable_in_blocks

_BRANCHES_DESCRIBED = 4
_flow = attrgetter("instruction.flow")
INNER_LOOPS = "the region holds an inner loop, which is counted at most once; --list shows the loops"


class RegionBuilder:
    def __init__(self, structure: Structure, options: ReadOptions, *, as_written: bool = False) -> None:
        """`as_written` follows no call, and runs a function as it runs any other block."""
        self.structure = structure
        self.program = structure.program
        self.options = options
        self.as_written = as_written or options.get("mode") == "unrolled"
        self._places: Places | None = None  # of the latest function

    def loop(self, forest: Forest, loop: Loop) -> Region:
        lines = unreadable_in_blocks(self.program, map(forest.graph.positions, loop.blocks()))
        return self._around(forest, loop, self.structure.loop_name(forest, loop), lines)

    def function(self, span: Span) -> Region | None:
        """One call of a function, up to its return. None if it has no return, or is to run in another way."""
        if self.as_written or self.options.get("mode"):
            return None
        ways = ways_to_return(self.structure, span.start)
        if not ways.total or ways.graph.bounds[ways.first] != span.start:
            return None
        lines = unreadable_in(self.program, span.start, span.stop)
        template = self._template("block", "unrolled", span.start, lines, self._if_loops(span))
        if self.program.profile:
            template = template._replace(
                share=sum(each.share for each in self.program.statements[span.start : span.stop])
            )
        return self._chosen(ways, lambda path: self._to_return(ways, path, template))

    def subpath(self, span: Span) -> Region:
        """A loop if the span is one or lies in one; otherwise all of its statements, back to back."""
        lines = unreadable_in(self.program, span.start, span.stop)
        if all(position in self.structure.markers.positions for position in range(span.start, span.stop)):
            if error := refusal(self.program, lines):
                function = self.structure.function_at(span.start)
                return Region(span.name or "marked", "loop", (), function=function, file=error.file, unreadable=error)
            raise InputError(f"the marked region {span.name}".strip() + " holds no instructions", self.program.file)
        if cycle := self.as_cycle(span):
            return self._around(*cycle, span.name or self.structure.loop_name(*cycle), lines)
        name = span.name or self.program.labels.get(span.start, "marked")
        local = self.structure.forest_of(span)
        warnings = [INNER_LOOPS] if local.loops else []
        forest = self.structure.forest_at(span.start)
        is_in_loop = span.stop <= forest.graph.bounds[-1] and forest.around(span.start, span.stop - 1) is not None
        blocks = range(len(local.graph.successors))
        if is_in_loop and (ways := Ways(local, blocks, 0, blocks[-1:])).total:
            template = self._template(name, "loop", span.start, lines, warnings)
            return self._looping(ways, template, is_cycle=False)
        return self.straight(span._replace(name=name), lines, warnings, "loop" if is_in_loop else "unrolled")

    def straight(
        self, span: Span, lines: Sequence[Unreadable], warnings: Sequence[str] = (), mode: Mode = "unrolled"
    ) -> Region:
        template = self._template(span.name, mode, span.start, lines, warnings)
        last = self.program.statements[span.stop - 1]
        if template.mode == "unrolled" and last.instruction.flow is Flow.BRANCH and last.target is None:
            note = "It ends in a branch to a label that is not in the input; if that closes a loop, use --mode loop."
            template = template._replace(note=note)
        is_closed = self.options.get("mode") == "loop" and last.instruction.flow in (Flow.BRANCH, Flow.JUMP)
        return self._filled(template, range(span.start, span.stop), {span.stop - 1} if is_closed else set())

    def through(self, function: Span) -> Region:
        """One call of the function if it can run so, and otherwise all of its statements, back to back."""
        lines = unreadable_in(self.program, function.start, function.stop)
        return self.function(function) or self.straight(
            function._replace(name="block"), lines, self._if_loops(function)
        )

    def _if_loops(self, function: Span) -> list[str]:
        return [INNER_LOOPS] if any(self.structure.loops_in(function)) else []

    def scattered(self, positions: Sequence[int]) -> Region:
        """These statements back to back, without those between them."""
        return self._filled(self._template("block", "unrolled", positions[0], (), ()), positions, set())

    def as_cycle(self, span: Span) -> tuple[Forest, Loop] | None:
        """The loop that the span is, apart from markers, padding and the jump into a rotated loop."""
        statements, markers = self.program.statements, self.structure.markers.positions
        start = span.start
        while start - 1 in markers:  # the loop's label may stand before its start marker
            start -= 1
        code = [p for p in range(span.start, span.stop) if p not in markers and not is_padding(statements[p])]
        if len(code) > 1 and statements[code[0]].instruction.flow is Flow.JUMP:
            del code[0]
        if not code:
            return None
        forest = self.structure.forest_of(Span("", start, span.stop))
        loop = forest.around(code[0], code[-1])
        return (forest, loop) if loop else None

    def _around(self, forest: Forest, loop: Loop, name: str, lines: Sequence[Unreadable]) -> Region:
        start = forest.graph.bounds[loop.header]
        template = self._template(name, "loop", start, lines, [INNER_LOOPS] if loop.inner else [])
        if self._places is None or self._places.forest is not forest:
            self._places = Places(forest)
        template = template._replace(
            place=self._places.of(loop), way_in=way_in(forest, loop), way_out=way_out(forest, loop)
        )
        if self.program.profile:
            template = template._replace(share=forest.share_of(loop))
        ways = ways_around(forest, loop)
        return self._looping(ways, template, is_cycle=True)

    def _looping(self, ways: Ways, template: Region, *, is_cycle: bool) -> Region:
        region = self._chosen(ways, lambda path: self._along(ways, path, template, is_cycle=is_cycle))
        if not region.path or region.mode != "loop":
            return region

        def code_of(block: int) -> Subpath:
            filled = self._filled(template, ways.graph.positions(block), set())
            return Subpath(filled.statements, filled.taken, filled.calls)

        chosen = next(islice(ways, region.path.number - 1, None))
        closes = is_cycle or _goes_back(ways.graph.statements[ways.graph.bounds[-1] - 1])
        return region._replace(blocks=blocks_of(ways, chosen, code_of, closes))

    def _template(
        self, name: str, mode: Mode, start: int, lines: Sequence[Unreadable], warnings: Sequence[str]
    ) -> Region:
        """A region that lacks only its statements."""
        skips = self.options.get("skip_unsupported", False)
        self.structure.statements.made_for(start, start + 1)  # reading its source lines may add a warning
        skipped = refuse_or_warn(self.program, lines, skip=True) if skips else []
        return Region(
            name,
            self.options.get("mode") or mode,
            (),
            function=self.structure.function_at(start),
            file=self.program.file,
            origin=self.program.origin,
            warnings=(*self.program.warnings, *self.structure.markers.warnings, *skipped, *warnings),
            prologue=self.structure.prologue_before(start),
            unreadable=None if skips else refusal(self.program, lines),
        )

    def _chosen(self, ways: Ways, region_along: Callable[[Path], Region]) -> Region:
        """The path asked for, or the last if there are fewer, with the likeliest others."""
        number = min(self.options.get("path") or 1, ways.total)
        size = sum(len(ways.graph.positions(block)) for block in ways.choices)
        listed = max(2, min(limits.PATHS, limits.PATH_INSTRUCTIONS // size))
        regions = {}
        for index, path in enumerate(islice(ways, max(number, listed)), 1):
            if index <= listed or index == number:
                region = region_along(path)
                choice = PathChoice(index, ways.total, self._description(ways, path)) if ways.total > 1 else None
                regions[index] = region._replace(path=choice)
        chosen = regions.pop(number)
        return chosen._replace(path=chosen.path._replace(others=tuple(regions.values()))) if chosen.path else chosen

    def _along(self, ways: Ways, path: Path, template: Region, *, is_cycle: bool) -> Region:
        graph = ways.graph
        blocks = from_the_top(path.blocks) if is_cycle else path.blocks
        taken = taken_along(graph, blocks + blocks[:1] if is_cycle else blocks)
        last = graph.last(blocks[-1])
        if not is_cycle and last.instruction.flow in (Flow.BRANCH, Flow.JUMP) and _goes_back(last):
            taken.add(graph.bounds[-1] - 1)
        exits = [block for block in blocks[:-1] if graph.last(block).instruction.flow is Flow.BRANCH]
        if early := sum(len(ways.choices[block]) == 1 for block in exits):
            note = f"{early} early exits are" if early > 1 else "An early exit is"
            template = template._replace(note=f"{note} assumed not to happen.")
        positions = [position for block in blocks for position in graph.positions(block)]
        return self._filled(template, positions, taken, set(bounds_checks(graph, blocks)) if is_cycle else ())

    def _to_return(self, ways: Ways, path: Path, template: Region) -> Region:
        positions = [position for block in path.blocks for position in ways.graph.positions(block)]
        positions = [position for position in positions if position not in self.structure.markers.positions]
        taken = taken_along(ways.graph, path.blocks) | {positions[-1]}
        region = self._with_callees(template, positions, taken, is_function=True)
        *others, last = region.statements
        return region._replace(
            statements=[*others, last._replace(instruction=last.instruction.with_trait(Trait.ENDS_RUN))]
        )

    def _with_callees(self, template: Region, positions: list[int], taken: set[int], *, is_function: bool) -> Region:
        path = self._follower.follow(positions, taken, is_function=is_function)
        own = [at for at, statement in enumerate(path.statements) if not statement.call_depth]
        checks = tuple(own[at] for at in template.bounds_checks)
        return template._replace(
            statements=path.statements,
            taken=frozenset(path.taken),
            calls=path.calls,
            bounds_checks=checks,
            positions=array("i", positions),
        )

    @cached_property
    def _follower(self) -> CallFollower:
        return CallFollower(self.structure)

    def _filled(
        self, template: Region, positions: Sequence[int], taken: set[int], checks: Collection[int] = ()
    ) -> Region:
        positions = list(filterfalse(self.structure.markers.positions.__contains__, positions))
        records = self.structure.statements.made_for(min(positions, default=0), max(positions, default=0) + 1)
        statements = list(map(records.__getitem__, positions))
        if self.program.profile and template.share is None:
            template = template._replace(share=sum(statement.share for statement in statements))
        if checks:
            template = template._replace(bounds_checks=tuple(at for at, each in enumerate(positions) if each in checks))
        if not self.as_written and Flow.CALL in map(_flow, statements) and any(map(is_call, statements)):
            return self._with_callees(template, positions, taken, is_function=False)
        template = template._replace(positions=array("i", positions))
        if template.mode == "loop":
            indices = frozenset(compress(count(), map(taken.__contains__, positions)))
            return template._replace(statements=statements, taken=indices)
        return template._replace(statements=_back_to_back(statements))

    def _description(self, ways: Ways, path: Path) -> str:
        """Its decisions. If there are many, those that set it apart from the likeliest path are kept."""
        following = dict(zip(path.blocks, path.blocks[1:] + path.blocks[:1], strict=True))
        forks = [block for block in path.blocks if len(ways.choices[block]) > 1]
        shown = sorted(sorted(forks, key=lambda block: block not in path.detours)[:_BRANCHES_DESCRIBED])
        parts = [self._decision(ways.graph, block, following[block]) for block in shown]
        return "; ".join(parts) + (f"; and {len(forks) - len(shown)} more" if len(forks) > len(shown) else "")

    def _decision(self, graph: Graph, block: int, following: int) -> str:
        branch = graph.last(block)
        text = branch.text or instruction_set(self.program.isa).decoder.disassemble(branch.instruction, branch.address)
        place = f"at {branch.address:#x}" if branch.line is None else f"line {branch.line}"
        if branch.instruction.flow is Flow.INDIRECT:
            return f"{text} ({place}) goes to {self.structure.name_at(graph.bounds[following])}"
        return f"{text} ({place}) {'taken' if is_taken(graph, block, following) else 'not taken'}"


def _goes_back(statement: Statement) -> bool:
    return statement.target is not None and statement.target <= statement.address


def _back_to_back(statements: list[Statement]) -> list[Statement]:
    """Unrolled code takes no branches, so it can have no gaps."""
    placed = statements[:1]
    for statement in statements[1:]:
        address = placed[-1].address + placed[-1].length
        placed.append(statement if statement.address == address else statement._replace(address=address))
    return placed
