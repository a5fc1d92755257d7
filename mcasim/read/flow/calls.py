"""Follows the calls on a path: the likeliest way through each callee becomes part of the path."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ...base import limits
from ...base.graphs import reachable
from ...isa.instruction import Flow, Trait
from ..names import demangle
from ..program import Call, Callee, Statement
from .callees import Callees, called_name
from .paths import Ways, taken_along
from .structure import Structure
from .unreadable import unreadable_in_blocks

_JUMPS = (Flow.JUMP, Flow.INDIRECT)


class Followed(NamedTuple):
    """A path with its callees, in the terms of a `Region`."""

    statements: list[Statement]
    taken: set[int]
    calls: list[Call]


class _Body(NamedTuple):
    """The likeliest way through a function."""

    positions: list[int]
    taken: set[int]
    paths: int
    has_loop: bool


def ways_to_return(structure: Structure, entry: int) -> Ways:
    """From a function's entry to a return, or to a jump that takes the place of a call and a return."""
    forest = structure.forest_at(entry)
    graph = forest.graph
    first = graph.block_at(entry)
    reached = set(reachable([first], graph.successors.__getitem__))
    ends = {block for block in reached if graph.last(block).instruction.flow in (Flow.RETURN, *_JUMPS)}
    return Ways(forest, reached, first, {block for block in ends if not graph.successors[block]})


class CallFollower:
    """Of one program. The callees in a binary may be programs of their own."""

    def __init__(self, structure: Structure) -> None:
        self._own = _Code(structure)
        self._codes = {id(structure.program.statements): self._own}

    def follow(self, positions: Sequence[int], taken: Collection[int], *, is_function: bool) -> Followed:
        """`taken` are positions in the program. A jump at the end of a function counts as a call."""
        walk = _Walk(self._code_of)
        own = self._own.structure.function_around(positions[0])
        callers = ((self._own, own.start),) if own else ()
        walk.add(self._own, positions, taken, callers, 0, is_function=is_function)
        return walk.path

    def reached_from(self, position: int) -> tuple[Callee | None, str]:
        return self._own.reached_from(position)

    def structure_of(self, callee: Callee) -> Structure:
        return self._code_of(callee).structure

    def _code_of(self, callee: Callee) -> "_Code":
        if (key := id(callee.program.statements)) not in self._codes:
            self._codes[key] = _Code(Structure(callee.program))
        return self._codes[key]


class _Code:
    """What is known of one program's calls and bodies."""

    def __init__(self, structure: Structure) -> None:
        self.structure = structure
        self.program = structure.program
        self._callees = Callees(structure)
        self._reached: dict[int, tuple[Callee | None, str]] = {}
        self.followed: dict[tuple[int, int], tuple[Followed, int]] = {}  # by call and caller; with its size
        self._bodies: dict[int, _Body | str] = {}
        self._placed: dict[tuple[int, int, Trait | None], Statement] = {}

    def placed(self, position: int, depth: int, trait: Trait | None = None) -> Statement:
        """A statement as it stands on a path. The paths through a library share these, or they would fill memory."""
        statement = self.program.statements[position]
        if not depth and trait is None:
            return statement
        key = position, depth, trait
        if key not in self._placed:
            instruction = statement.instruction if trait is None else statement.instruction.with_trait(trait)
            self._placed[key] = statement._replace(instruction=instruction, call_depth=depth)
        return self._placed[key]

    def reached_from(self, position: int) -> tuple[Callee | None, str]:
        """The callee if the input holds it, and its name if the input gives that."""
        if position not in self._reached:
            origin = self._callees.origin(position)
            callee = self._callees.at(origin)
            name = callee.name if callee else demangle(called_name(self.program.statements[origin]))
            self._reached[position] = callee, name
        return self._reached[position]

    def body_at(self, entry: int) -> _Body | str:
        """Or why there is none."""
        if entry not in self._bodies:
            self._bodies[entry] = self._find_body(entry)
        return self._bodies[entry]

    def _find_body(self, entry: int) -> _Body | str:
        forest = self.structure.forest_at(entry)
        ways, graph = ways_to_return(self.structure, entry), forest.graph
        if not ways.total:
            return "the input shows no way to its return"
        blocks = next(iter(ways)).blocks
        if unreadable_in_blocks(self.program, map(graph.positions, sorted(blocks))):
            return "some of its code cannot be read"
        positions = [position for block in blocks for position in graph.positions(block)]
        positions = [at for at in positions[positions.index(entry) :] if at not in self.structure.markers.positions]
        has_loop = not forest.innermost.keys().isdisjoint(reachable([ways.first], graph.successors.__getitem__))
        return _Body(positions, taken_along(graph, blocks) | {positions[-1]}, ways.total, has_loop)


_Callers = tuple[tuple[_Code, int], ...]  # the functions that have not yet returned, by their entries


class _Walk:
    def __init__(self, code_of: Callable[[Callee], _Code]) -> None:
        self._code_of = code_of
        self.path = Followed([], set(), [])
        self._room = limits.CALLED_INSTRUCTIONS

    def add(
        self,
        code: _Code,
        positions: Sequence[int],
        taken: Collection[int],
        callers: _Callers,
        depth: int,
        *,
        is_function: bool,
    ) -> None:
        own, statements = code.structure.statements.made_for(min(positions), max(positions) + 1), self.path.statements
        for position in positions:
            statement = code.placed(position, depth) if depth else own[position]
            if position in taken:
                self.path.taken.add(len(statements))
            statements.append(statement)
            if statement.instruction.flow is not Flow.NEXT:
                is_tail_call = is_function and position == positions[-1] and statement.instruction.flow in _JUMPS
                if is_tail_call or is_call(statement):
                    (self._call if depth else self._own_call)(code, position, callers, depth)

    def _own_call(self, code: _Code, position: int, callers: _Callers, depth: int) -> None:
        """A loop's paths share their calls, so each is followed once if there is room for all that it leads to."""
        if (key := (position, len(callers) and callers[0][1])) not in code.followed:
            alone = _Walk(self._code_of)
            alone.path.statements.append(self.path.statements[-1])
            alone._call(code, position, callers, depth)
            code.followed[key] = alone.path, limits.CALLED_INSTRUCTIONS - alone._room
        (statements, taken, calls), size = code.followed[key]
        if size > self._room:
            self._call(code, position, callers, depth)
            return
        at = len(self.path.statements) - 1
        self._room -= size
        self.path.statements[at:] = statements
        self.path.taken.update(map(at.__add__, taken))
        self.path.calls.extend(Call(at + each.position, *each[1:]) for each in calls)

    def _call(self, code: _Code, position: int, callers: _Callers, depth: int) -> None:
        """It is the latest statement on the path."""
        callee, name = code.reached_from(position)
        at, statement = len(self.path.statements) - 1, self.path.statements[-1]
        body = self._body(callee, callers, depth) if callee else _why_not_found(statement, name)
        if isinstance(body, str):
            self.path.statements[at] = code.placed(position, depth, None if is_call(statement) else Trait.TAIL_CALL)
            self.path.calls.append(Call(at, name, body))
        elif callee:
            self.path.statements[at] = code.placed(position, depth, Trait.FOLLOWED)
            self._enter(callee, body, depth + 1)
            inner = self._code_of(callee)
            self.add(inner, body.positions, body.taken, (*callers, (inner, callee.entry)), depth + 1, is_function=True)

    def _body(self, callee: Callee, callers: _Callers, depth: int) -> _Body | str:
        """Or why the call is not followed."""
        inner = self._code_of(callee)
        if (inner, callee.entry) in callers:
            return "it is recursive"
        if depth == limits.CALL_DEPTH:
            return f"it is past the limit of {limits.CALL_DEPTH} calls within each other"
        body = inner.body_at(callee.entry)
        if not isinstance(body, str) and len(callee.stub) + len(body.positions) > self._room:
            return f"it is past the limit of {limits.CALLED_INSTRUCTIONS:,} called instructions"
        return body

    def _enter(self, callee: Callee, body: _Body, depth: int) -> None:
        at = len(self.path.statements) - 1
        self.path.taken.add(at)
        self.path.calls.append(Call(at, callee.name, paths=body.paths, meets_loop=body.has_loop))
        self._room -= len(callee.stub) + len(body.positions)
        self.path.statements.extend(statement._replace(call_depth=depth) for statement in callee.stub)
        self.path.taken.add(len(self.path.statements) - 1)


def _why_not_found(call: Statement, name: str) -> str:
    if name:
        return "the input does not hold it"
    return "it goes through a pointer" if call.instruction.target is None else "the input does not show where it goes"


def is_call(statement: Statement) -> bool:
    return statement.instruction.flow is Flow.CALL and Trait.SYSTEM_CALL not in statement.instruction.traits
