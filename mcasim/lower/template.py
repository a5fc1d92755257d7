"""One lowered instruction, and what its neighbours can change about it."""

from typing import NamedTuple

from ..engine.layout import Fetch, Slot, Uop
from ..model.schema import Timing

ADDRESS_ROLE = "address"
LOADED = "loaded"  # the domain of a value straight from a load
POINTER = "pointer"  # the domain of a base register that can take such a value early
INHERITED = "inherited"  # the domain of an eliminated move's result is that of its source


class Context(NamedTuple):
    """What its neighbours change about an instruction."""

    taken: bool = False
    fused_with: str = ""  # the form that follows in a fused pair
    pair_ports: tuple[str, ...] = ()  # if not its own
    absorbed: bool = False  # the second of a fused pair
    keeps_uops: bool = False  # and shares only the slot
    fed_roles: tuple[str, ...] = ()  # its inputs that the first of that pair writes
    pair_latency: float = 0  # that of the first, with which any other input has to enter
    forwarded: bool = False  # a store supplies what it loads
    renamed: bool = False  # and does so without its load
    closed_ports: int = 0  # a mask of those that it cannot use, unless it has no other
    load: str = ""  # its uop, if not the usual one
    store_address: str = ""  # its uop, if not the usual one
    folded_cycles: float = 0  # what a constant that is added at rename costs all the same
    extra_cycles: int = 0  # on top of its latency
    latency: float | None = None  # set by a comment in the input


PLAIN = Context()


class Input(NamedTuple):
    register: int
    uop: int
    eighths: int  # on top of the producer's latency
    domain: str
    late_eighths: int  # taken off for a producer of the same domain
    role: str


class Output(NamedTuple):
    register: int
    uop: int
    eighths: int
    domain: str


class Template(NamedTuple):
    """Uops are numbered within the instruction."""

    timing: Timing
    fetch: Fetch
    slots: tuple[Slot, ...]
    uops: tuple[Uop, ...]
    inputs: tuple[Input, ...]
    outputs: tuple[Output, ...]
    inner: tuple[tuple[int, int, int], ...]  # producer, consumer, eighths
    latency: float  # the longest from an input to a result
    loads: tuple[int, ...]  # the uops that read the cache
    loaded: int  # the uop at which a forwarded value arrives
    stored: tuple[int, ...]  # the uops of its store: address, data
    note: str  # what renaming does with it, in plain words
    is_absorbed: bool = False  # it travels in the slot of the instruction before
