"""What one source says about one x86 form, in terms that all sources share."""

from types import MappingProxyType
from typing import NamedTuple

from mcasim.model.pairs import Pairs

Ports = tuple[str, ...]


class Row(NamedTuple):
    source: str  # a key of the table's `sources`
    low: float | None = None  # the least and the greatest latency over all operand pairs
    high: float | None = None
    low_is_bound: bool = False  # the true figure may be less
    high_is_bound: bool = False
    throughput: float | None = None  # cycles for each of many independent copies
    slots: int = 1
    ports: tuple[tuple[int, Ports], ...] = ()  # how many uops, and where each can run
    pairs: Pairs = MappingProxyType({})  # the latencies that are known one by one


Rows = dict[str, Row]  # by form
