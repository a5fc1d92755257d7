"""Finds the branches of a loop that depend on loaded data, and draws their outcomes."""

import random
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..isa.descriptor import InstructionSet
from ..isa.instruction import WRITEBACK_ROLE, Flow
from ..read.program import LOOP_END, Block, Region, Statement, Subpath, joined
from .tracker import Tracker, Value

# The chance that a branch is taken: by its line, and under None for any other that depends on loaded data.
Chances = tuple[tuple[int | None, float], ...]
COIN_TOSS: Chances = ((None, 0.5),)

_SEED = 1
_SURVEYED_ITERATIONS = 6


class Iteration(NamedTuple):
    code: Subpath
    mispredicted: tuple[int, ...] = ()  # positions in it


def forks(region: Region) -> dict[int, Statement]:
    """By block, the branches that stay in the loop either way."""
    return {number: block.code.statements[-1] for number, block in region.blocks.items() if len(block.successors) > 1}


def line_of(statement: Statement) -> int | None:
    """In assembly text its own line, and otherwise that of its source."""
    return statement.source.line if statement.line is None and statement.source else statement.line


def chances_by_block(isa: InstructionSet, region: Region, chances: Chances) -> dict[int, float]:
    by_line = dict(chances)
    general = by_line.pop(None, None)
    found = {} if general is None else dict.fromkeys(forks_on_data(isa, region), general)
    for number, branch in forks(region).items():
        if line_of(branch) in by_line:
            found[number] = by_line[line_of(branch)]
    return found


def forks_on_data(isa: InstructionSet, region: Region) -> list[int]:
    """A value is data if it was loaded from an address that moves, or returned by a call, or is made from data."""
    candidates = forks(region)
    if not candidates:
        return []
    walk = draw(region.blocks, dict.fromkeys(candidates, 0.5), _SURVEYED_ITERATIONS)
    statements = joined(iteration.code for iteration in walk * 2).statements
    tracker = Tracker(isa, statements)
    addresses: dict[tuple[int, int], Value] = {}  # by instruction and access: where it went the last time
    data: set[int] = set()  # registers
    stored_data: set[int] = set()  # positions of stores
    steered = set()
    for position, statement in enumerate(statements):
        instruction = statement.instruction
        is_data = any(use.register in data for use in instruction.reads) and not isa.operations.ignores_sources(
            instruction
        )
        is_data |= not instruction.memory and any(
            step.base in data or step.index in data for step in instruction.linear
        )
        for number, touch in enumerate(tracker.execute(position)):
            has_moved = addresses.setdefault((statement.address, number), touch.address) != touch.address
            if touch.loaded:
                is_data |= touch.source in stored_data if touch.source is not None and not has_moved else has_moved
        if is_data and instruction.flow in (Flow.BRANCH, Flow.INDIRECT):
            steered.add(statement.address)
        if is_data:
            stored_data.add(position)
        written = {use.register for use in instruction.writes if use.role != WRITEBACK_ROLE}
        data = data | written if is_data else data - written
        data |= tracker.changed_at(position) if instruction.is_unfollowed_call else set()
    return [number for number, branch in candidates.items() if branch.address in steered]


def draw(blocks: Mapping[int, Block], chances: Mapping[int, float], count: int) -> list[Iteration]:
    """The same input gives the same iterations. A predictor bets on the commoner outcome, and misses the other."""
    chance = random.Random(_SEED)
    outcomes = {number: _outcomes(chance, chances[number], count) for number in sorted(chances)}
    known: dict[tuple[tuple[int, int], ...], Iteration] = {}
    drawn = []
    for _ in range(count):
        way, number = [], next(iter(blocks))
        while number != LOOP_END:
            choice = _choice(chance, blocks[number], next(outcomes[number])) if number in outcomes else 0
            way.append((number, choice))
            number = blocks[number].successors[choice].block
        if tuple(way) not in known:
            known[tuple(way)] = _iteration(blocks, way, chances)
        drawn.append(known[tuple(way)])
    return drawn


def _outcomes(chance: random.Random, probability: float, count: int) -> Iterator[bool]:
    """Shuffled, with the exact share taken, so that a short run has no sampling error in its rate."""
    taken = round(probability * count)
    return iter(chance.sample([True, False], counts=[taken, count - taken], k=count))


def _choice(chance: random.Random, block: Block, is_taken: bool) -> int:
    return chance.choice([at for at in range(len(block.successors)) if _counts_as_taken(block, at) == is_taken])


def _counts_as_taken(block: Block, choice: int) -> bool:
    """A jump through a table is always taken, so for it this means leaving its likeliest target."""
    if len({successor.is_taken for successor in block.successors}) == 1:
        return choice > 0
    return block.successors[choice].is_taken


def _iteration(blocks: Mapping[int, Block], way: list[tuple[int, int]], chances: Mapping[int, float]) -> Iteration:
    parts, mispredicted, length = [], [], 0
    for number, choice in way:
        block = blocks[number]
        length += len(block.code.statements)
        parts.append(block.code.ending_taken() if block.successors[choice].is_taken else block.code)
        if number in chances and _counts_as_taken(block, choice) != (chances[number] > 0.5):
            mispredicted.append(length - 1)
    return Iteration(joined(parts), tuple(mispredicted))
