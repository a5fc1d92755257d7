"""The loop finder and the paths, against slow and obvious versions, on random control flow."""

import random
import struct

import pytest

from mcasim.base.errors import InputError
from mcasim.isa.instruction import Flow
from mcasim.read.flow.graph import build_graph
from mcasim.read.flow.loops import find_loops
from mcasim.read.flow.paths import ways_around
from mcasim.read.flow.regions import find_regions
from mcasim.read.load import program_from_bytes
from mcasim.read.program import Span
from mcasim.read.statements import as_columns

BLOCK_BYTES = 9
ADD = bytes.fromhex("4801d8")


def block(kind, distance=0):
    """An add and six more bytes. `distance` is in blocks."""
    offset = struct.pack("<i", (distance - 1) * BLOCK_BYTES)
    endings = {
        "branch": b"\x0f\x85" + offset,
        "jump": b"\x3e\xe9" + offset,
        "next": ADD * 2,
        "return": ADD + b"\xc2\0\0",
    }
    return ADD + endings[kind]


def random_program(seed):
    rng = random.Random(seed)
    count = rng.randint(1, 14)
    kinds = rng.choices(["branch", "jump", "next", "return"], [7, 2, 1, 1], k=count)
    code = b"".join(block(kind, rng.randint(-1, count) - index) for index, kind in enumerate(kinds))
    return program_from_bytes(code, "x86-64")


def forest_of(program):
    return find_loops(build_graph(as_columns(program.statements), Span("", 0, len(program.statements))))


def reachable(graph, start, within):
    found, pending = set(), [start]
    while pending:
        fresh = set(graph.successors[pending.pop()]) & within - found
        found |= fresh
        pending += fresh
    return found


def cycles(graph, within):
    """The strongly connected components that hold a cycle."""
    reach = {each: reachable(graph, each, within) for each in within}
    return {frozenset(b for b in reach[a] if a in reach[b]) for a in within if a in reach[a]}


def simple_cycles(graph, path, within):
    for successor in graph.successors[path[-1]]:
        if successor == path[0]:
            yield tuple(path)
        elif successor in within and successor not in path:
            yield from simple_cycles(graph, [*path, successor], within)


@pytest.mark.parametrize("first_seed", range(0, 1000, 250))
def test_loops_are_the_cycles_that_remain_without_each_header(first_seed):
    for seed in range(first_seed, first_seed + 250):
        forest = forest_of(random_program(seed))
        everything = set(range(len(forest.graph.successors)))
        outermost = {frozenset(loop.blocks()) for loop in forest.loops if loop.outer is None}
        assert outermost == cycles(forest.graph, everything), seed
        for loop in forest.loops:
            inner = {frozenset(each.blocks()) for each in loop.inner if each.header != loop.header}
            assert cycles(forest.graph, set(loop.blocks())) == {frozenset(loop.blocks())}, seed
            assert inner == cycles(forest.graph, set(loop.blocks()) - {loop.header}), seed


def test_the_paths_of_an_innermost_loop_are_all_its_cycles_once_each():
    most = 0
    for seed in range(600):
        forest = forest_of(random_program(seed))
        for loop in (loop for loop in forest.loops if not loop.inner):
            ways = ways_around(forest, loop)
            paths = [tuple(path.blocks) for path in ways]
            assert sorted(paths) == sorted(simple_cycles(forest.graph, [loop.header], set(loop.blocks()))), seed
            assert len(paths) == ways.total
            most = max(most, len(paths))
    assert most > 4


def test_every_region_is_a_path_that_the_processor_could_take():
    for seed in range(400):
        program = random_program(seed)
        regions = find_regions(program, {})
        for statement in program.statements[::3]:
            try:
                regions += find_regions(program, {"loop": hex(statement.address)})
            except InputError as error:
                assert "there is no loop" in str(error)
        regions += [other for region in regions if region.path for other in region.path.others]
        for region in (region for region in regions if region.mode == "loop"):
            statements = region.statements
            assert len(statements) - 1 in region.taken, seed
            for position, (here, there) in enumerate(zip(statements, statements[1:] + statements[:1], strict=True)):
                is_taken = position in region.taken
                assert there.address == (here.target if is_taken else here.address + here.length), seed
                assert is_taken or here.instruction.flow in (Flow.NEXT, Flow.BRANCH), seed


def test_a_loop_with_more_paths_than_can_be_listed():
    code = (block("branch", 2) + block("next")) * 300 + block("branch", -600)
    (region,) = find_regions(program_from_bytes(code, "x86-64"), {})
    assert (region.path.total, len(region.statements)) == (10**9, 1502)
    assert 1 <= len(region.path.others) <= 15


def test_deep_nesting_needs_no_recursion():
    depth = 3000
    code = block("next") * depth + b"".join(block("branch", -2 * level - 1) for level in range(depth))
    (region,) = find_regions(program_from_bytes(code, "x86-64"), {})
    assert len(region.statements) == 5


def test_code_is_passed_over_only_if_it_has_no_loop():
    passed_over = 0
    for seed in range(500):
        program = random_program(seed)
        if not as_columns(program.statements).may_loop(0, len(program.statements)):
            passed_over += 1
            assert not forest_of(program).loops
    assert passed_over > 20
