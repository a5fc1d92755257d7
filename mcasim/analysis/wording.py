"""Small pieces of the sentences that findings are told in."""

from collections import Counter
from collections.abc import Iterable, Sequence

from .simulation import Simulation


def listed(names: Sequence[str], most: int = 4) -> str:
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def plural(noun: str, count: float) -> str:
    return noun if count == 1 else f"{noun}s"


def mnemonics(simulation: Simulation, positions: Iterable[int]) -> list[str]:
    """Of these instructions, the commonest first."""
    counts = Counter(simulation.region.statements[position].instruction.mnemonic for position in positions)
    return [mnemonic for mnemonic, _ in counts.most_common()]
