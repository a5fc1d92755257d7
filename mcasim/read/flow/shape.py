"""All the ways through a loop and the code around it, for runs that do not keep to one endless path."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice

from ...base.graphs import breadth_first
from ...isa.instruction import Flow
from ..program import LOOP_END, Block, Call, Program, Span, Statement, Subpath, Successor
from ..statements import as_columns
from .calls import is_call
from .graph import Graph, build_graph
from .loops import Forest, Loop, find_loops
from .paths import Path, Ways, is_taken, ways_around

_BLOCKS_SEARCHED = 60
_MOST_STATEMENTS = 200  # before a loop, and after it


def blocks_of(ways: Ways, chosen: Path, subpath: Callable[[int], Subpath], closes: bool) -> Mapping[int, Block]:
    """The first is where an iteration starts. `closes` is whether the way from the last block back is a branch."""
    on_path = dict(zip(chosen.blocks, [*chosen.blocks[1:], LOOP_END], strict=True))

    def successor(block: int, following: int) -> Successor:
        if following == LOOP_END:
            return Successor(LOOP_END, closes and is_taken(ways.graph, block, ways.first))
        return Successor(following, is_taken(ways.graph, block, following))

    def successors(block: int) -> list[Successor]:
        onward = sorted((each for _, each in ways.choices[block]), key=lambda each: each != on_path.get(block))
        return [successor(block, following) for following in onward]

    return {block: Block(subpath(block), successors(block)) for block in (ways.first, *ways.choices)}


def blocks_of_bare_loop(program: Program) -> Mapping[int, Block]:
    """For a program that is one loop and nothing else. Empty if there is only one way through it."""
    statements = program.statements
    if all(each.target is None or each.instruction.flow is not Flow.BRANCH for each in statements[:-1]):
        return {}
    forest = find_loops(build_graph(as_columns(statements), Span("", 0, len(statements))))
    loop = forest.around(0, len(statements) - 1)
    if loop is None or (ways := ways_around(forest, loop)).total < 2:
        return {}
    bounds = forest.graph.bounds
    return blocks_of(ways, next(iter(ways)), lambda at: Subpath(statements[bounds[at] : bounds[at + 1]]), closes=True)


def way_in(forest: Forest, loop: Loop) -> Subpath:
    """The shortest way to the loop from the top of the loop around it, the function's entry or the loop before."""
    top = loop.outer.header if loop.outer else 0
    predecessors = forest.graph.predecessors
    blocks = _shortest(forest, loop, predecessors[loop.header], predecessors.__getitem__, lambda block: block == top)
    return _along(forest.graph, blocks[::-1], loop.header)


def way_out(forest: Forest, loop: Loop) -> Subpath:
    """The shortest way from its end to the top of the loop around it, a return or the next loop."""
    graph = forest.graph
    top = loop.outer.header if loop.outer else None
    lasts = [block for block in graph.predecessors[loop.header] if forest.innermost.get(block) is loop]
    exits = [following for block in (*lasts, loop.header) for following in graph.successors[block]]

    def is_end(block: int) -> bool:
        return top in graph.successors[block] if top is not None else not graph.successors[block]

    return _along(
        graph,
        _shortest(forest, loop, [each for each in exits if each != top], graph.successors.__getitem__, is_end),
        top,
    )


def _shortest(
    forest: Forest,
    loop: Loop,
    starts: Iterable[int],
    neighbours: Callable[[int], Iterable[int]],
    is_end: Callable[[int], bool],
) -> list[int]:
    """Through blocks that are as deep as the loop's surroundings. Without an end in reach, as far as they go."""
    ways: dict[int | None, list[int]] = {None: []}
    first_dead_end: list[int] = []
    search = breadth_first(starts, lambda block: neighbours(block) if block in ways else ())
    for block, before in islice(search, _BLOCKS_SEARCHED):
        if forest.innermost.get(block) is not loop.outer:
            first_dead_end = first_dead_end or ways[before]
        elif is_end(block):
            return [*ways[before], block]
        else:
            ways[block] = [*ways[before], block]
    return first_dead_end


def _along(graph: Graph, blocks: Sequence[int], then: int | None) -> Subpath:
    statements: list[Statement] = []
    taken = set()
    for block, following in zip(blocks, [*blocks[1:], then], strict=False):
        statements += graph.statements[graph.bounds[block] : graph.bounds[block + 1]]
        flow = graph.last(block).instruction.flow
        if flow is Flow.RETURN or (
            flow is not Flow.NEXT and following is not None and is_taken(graph, block, following)
        ):
            taken.add(len(statements) - 1)
    if len(statements) > _MOST_STATEMENTS:
        return Subpath()
    calls = [Call(at, "", "it is outside the loop") for at, statement in enumerate(statements) if is_call(statement)]
    return Subpath(statements, frozenset(taken), calls)
