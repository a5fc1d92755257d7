"""What grew between two listings. Arrays are matched by size and use, since their numbers shift."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

from .usage import ArrayUse, RegisterUsage

_Item = TypeVar("_Item")


class UsageChange(NamedTuple):
    old: RegisterUsage
    new: RegisterUsage
    matched: list[tuple[ArrayUse, ArrayUse]]  # with those that changed their size
    added: list[ArrayUse]
    removed: list[ArrayUse]

    @property
    def growth_percent(self) -> float:
        """Of the bytes per thread."""
        before, after = self.old.bytes_per_thread, self.new.bytes_per_thread
        return 100 * (after - before) / before if before else float("inf") if after else 0.0


class ShaderComparison(NamedTuple):
    changes: list[UsageChange]
    added: list[RegisterUsage]
    removed: list[RegisterUsage]


def compare(old: Sequence[RegisterUsage], new: Sequence[RegisterUsage]) -> ShaderComparison:
    keys: list[Callable[[RegisterUsage], Hashable]] = [lambda program: (_stage(program), program.name), _stage]
    if len(old) == len(new) == 1:
        keys.append(lambda program: None)
    pairs, removed, added = _match(old, new, keys)
    return ShaderComparison([_change(*pair) for pair in pairs], added, removed)


def _stage(program: RegisterUsage) -> str:
    return (program.profile or "")[:2]


def _change(old: RegisterUsage, new: RegisterUsage) -> UsageChange:
    def shape(array: ArrayUse) -> Hashable:
        return array.length, array.components

    def is_copy(array: ArrayUse) -> bool:
        return array.copy_of is not None

    def manner(array: ArrayUse) -> Hashable:
        return is_copy(array), array.dynamic, array.components_used

    keys: list[Callable[[ArrayUse], Hashable]] = [
        lambda array: (shape(array), manner(array), array.reads, array.writes),
        lambda array: (shape(array), manner(array)),
        lambda array: (shape(array), is_copy(array)),
        shape,
        lambda array: manner(array) if array.components_used else id(array),  # the same array, resized
    ]
    matched, removed, added = _match(old.arrays, new.arrays, keys)
    return UsageChange(old, new, matched, added, removed)


def _match(
    old: Sequence[_Item], new: Sequence[_Item], keys: Sequence[Callable[[_Item], Hashable]]
) -> tuple[list[tuple[_Item, _Item]], list[_Item], list[_Item]]:
    """Pairs, then what is left of each side. Each key pairs, in order, what the stricter ones before it left."""
    partners: dict[int, int] = {}  # from new to old
    for key in keys:
        taken = set(partners.values())
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for position, item in enumerate(old):
            if position not in taken:
                waiting[key(item)].append(position)
        for position, item in enumerate(new):
            if position not in partners and (candidates := waiting[key(item)]):
                partners[position] = candidates.popleft()
    taken = set(partners.values())
    return (
        [(old[partner], new[position]) for position, partner in sorted(partners.items())],
        [item for position, item in enumerate(old) if position not in taken],
        [item for position, item in enumerate(new) if position not in partners],
    )
