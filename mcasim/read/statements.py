"""A program's statements as columns."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, repeat
from operator import attrgetter, is_not
from typing import Any, overload

from ..isa.instruction import Flow, Instruction
from .program import Statement

_flow = attrgetter("flow")


class Statements(Sequence[Statement]):
    """Most code lies in no loop, so the records are made chunk by chunk, when one of them is first looked at."""

    def __init__(
        self,
        instructions: list[Instruction],
        addresses: list[int],
        targets: list[int | None],
        chunks: Sequence[int],
        make: Callable[[int, int], list[Statement]],
    ) -> None:
        """`chunks` are the positions at which they start, and `make` gets the start and the stop of one."""
        self.instructions, self.addresses, self.targets = instructions, addresses, targets
        self._bounds, self._make = [*chunks, len(instructions)], make
        self._records: list[Any] = [None] * len(instructions)
        self._is_made = bytearray(len(chunks))

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self[:],)

    def __len__(self) -> int:
        return len(self._records)

    def __iter__(self) -> Iterator[Statement]:
        return iter(self.made_for(0, len(self)))

    @overload
    def __getitem__(self, index: int) -> Statement: ...

    @overload
    def __getitem__(self, index: slice) -> list[Statement]: ...

    def __getitem__(self, index: Any) -> Any:
        if type(index) is slice:
            start, stop, step = index.indices(len(self))
            return (self.made_for(start, stop) if step > 0 else self.made_for(stop + 1, start + 1))[index]
        return self._records[index] or self.made_for(index % len(self), index % len(self) + 1)[index]

    def made_for(self, start: int, stop: int) -> list[Statement]:
        """A list of them all, which is quicker to index. Only those from `start` up to `stop` are sure to be in it."""
        bounds = self._bounds
        chunk, end = max(bisect_right(bounds, start) - 1, 0), bisect_right(bounds, stop - 1)
        while start < stop and (chunk := self._is_made.find(0, chunk, end)) >= 0:
            self._records[bounds[chunk] : bounds[chunk + 1]] = self._make(bounds[chunk], bounds[chunk + 1])
            self._is_made[chunk] = True
        return self._records

    def branches(self, start: int, stop: int) -> Iterator[int]:
        """The positions of the instructions after which control may not go straight on."""
        return compress(range(start, stop), map(is_not, map(_flow, self.instructions[start:stop]), repeat(Flow.NEXT)))

    def may_loop(self, start: int, stop: int) -> bool:
        addresses = self.addresses[start:stop]
        for at in self.branches(start, stop):
            flow, target = self.instructions[at].flow, self.targets[at]
            if flow is Flow.INDIRECT or (
                flow is not Flow.CALL and target is not None and addresses[0] <= target <= self.addresses[at]
            ):
                return True
        return addresses != sorted(addresses)


def as_columns(statements: Sequence[Statement]) -> Statements:
    if isinstance(statements, Statements):
        return statements
    records = list(statements)
    instructions, addresses, targets = (
        list(map(attrgetter(name), records)) for name in ("instruction", "address", "target")
    )
    return Statements(instructions, addresses, targets, [0], lambda start, stop: records)
