"""The slowest loop-carried chain: the cycle of edges with the greatest latency per distance."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.chains import Chains, Found
from ...engine.jobs import Pool
from ...engine.layout import CYCLE, Edge
from ...engine.sections import FIND_CHAIN, row_bytes


class Chain(NamedTuple):
    cycles: float  # per iteration
    edges: tuple[int, ...]  # positions in the program's edges, in the order that the value flows


NO_CHAIN = Chain(0.0, ())
_jobs = Pool(FIND_CHAIN, Chains)


def critical_chain(edges: Sequence[Edge], usable: Sequence[int]) -> Chain:
    """Over the edges at the `usable` positions."""
    cycles, found = chain_in_rows(row_bytes(map(edges.__getitem__, usable)))
    return Chain(cycles, tuple(map(usable.__getitem__, found)))


def chain_in_rows(edges: bytes) -> Chain:
    if not edges:
        return NO_CHAIN
    job = _jobs.take()
    job["edges"] = words = array("q", edges)
    job["found"] = array("q", Found(len(words) // len(Edge._fields)))
    job.run()
    _, length, eighths, distance = job["found"]
    chain = Chain(eighths / distance / CYCLE, tuple(job.words("cycle", length)))
    _jobs.give_back(job)
    return chain
