"""A program's functions, loops and marks, each worked out when first asked for."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property

from ...isa import instruction_set
from ..names import demangle
from ..program import Program, Span, Statement
from ..statements import as_columns
from .graph import build_graph, flow_units, is_padding
from .guards import skips_inner_loops
from .loops import Forest, Loop, find_loops
from .markers import find_markers
from .paths import ways_around

_PROLOGUE_STATEMENTS = 40


class Structure:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.statements = as_columns(program.statements)
        self.markers = find_markers(program, self.statements.instructions)
        self.units = flow_units(self.statements, program.functions)
        self._forests: dict[Span, Forest] = {}

    @cached_property
    def marks(self) -> list[Span]:
        """In the order that they begin. Code that is marked both by comments and by bytes counts once."""
        commented = {self._code_in(span) for span in self.program.marks} if self.markers.spans else set()
        by_bytes = [span for span in self.markers.spans if self._code_in(span) not in commented]
        return sorted([*self.program.marks, *by_bytes], key=lambda span: span.start)

    def _code_in(self, span: Span) -> tuple[int, ...]:
        statements, markers = self.program.statements, self.markers.positions
        return tuple(at for at in range(span.start, span.stop) if at not in markers and not is_padding(statements[at]))

    @cached_property
    def functions(self) -> list[Span]:
        return sorted((span for span in self.program.functions if span.start < span.stop), key=lambda span: span.start)

    def function_at(self, position: int) -> str | None:
        function = self.function_around(position)
        return demangle(function.name) if function else None

    def prologue_before(self, position: int) -> Sequence[Statement]:
        start = (self.function_around(position) or self.units[self._unit_index(position)]).start
        return self.program.statements[start : min(position, start + _PROLOGUE_STATEMENTS)]

    def forest_of(self, span: Span) -> Forest:
        return find_loops(build_graph(self.statements, span, bool(self.program.profile)))

    def forest_at(self, position: int) -> Forest:
        unit = self.units[self._unit_index(position)]
        if unit not in self._forests:
            self._forests[unit] = self.forest_of(unit)
        return self._forests[unit]

    def loops_in(self, span: Span) -> Iterator[tuple[Forest, Loop]]:
        """The loops, inner and outer, that begin in the span."""
        for unit in self.units[self._unit_index(span.start) : self._unit_index(span.stop - 1) + 1]:
            if unit not in self._forests and not self.statements.may_loop(unit.start, unit.stop):
                continue
            forest = self.forest_at(unit.start)
            for loop in forest.loops:
                if span.start <= forest.graph.bounds[min(loop.own_blocks)] < span.stop:
                    yield forest, loop

    def is_innermost(self, forest: Forest, loop: Loop) -> bool:
        stack_pointer = instruction_set(self.program.isa).convention.stack_pointer
        return not loop.inner and not skips_inner_loops(forest, loop, stack_pointer)

    def name_at(self, position: int) -> str:
        return self.program.labels.get(position) or hex(self.statements.addresses[position])

    def loop_name(self, forest: Forest, loop: Loop) -> str:
        """After the top of its likeliest path, leaving out inner loops, which have names of their own."""
        own = set(loop.own_blocks)
        blocks = next(iter(ways_around(forest, loop))).blocks if len(own) > 1 else own
        tops = sorted(forest.graph.bounds[block] for block in own.intersection(blocks))
        return self.name_at(next((top for top in tops if top in self.program.labels), tops[0]))

    def function_around(self, position: int) -> Span | None:
        index = bisect_right(self.functions, position, key=lambda span: span.start) - 1
        return self.functions[index] if index >= 0 and position < self.functions[index].stop else None

    def _unit_index(self, position: int) -> int:
        return bisect_right(self.units, position, key=lambda span: span.start) - 1
