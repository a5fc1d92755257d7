"""Finds the figures behind a bottleneck that were not measured on its core."""

import functools
from collections.abc import Iterator

from ...engine.layout import POOLS
from ...lower.carriers import FAILED_FORWARD, FORWARDED, RENAMED, SAME_WORD
from ...lower.lowered import FeedSource
from ...model.machine import Machine
from ...model.schema import BORROWED, GUESS
from ..simulation import Simulation
from ..wording import first_few
from .bottleneck import Kind
from .naming import figure_label
from .stalls import stalls as in_order_stalls

_UNMEASURED = "Not measured"  # how a table begins the text of such a source
_CARRIER_KEYS = {
    FORWARDED: "memory.forward_latency",
    FAILED_FORWARD: "memory.failed_forward_latency",
    RENAMED: "memory.renamed_latency",
    SAME_WORD: "memory.narrow_store_latency",
}
_QUEUE_KEYS = {pool: f"memory.{pool}" if pool.endswith("queue") else f"pipeline.{pool}_registers" for pool in POOLS} | {
    "reorder_buffer": "pipeline.reorder_buffer",
    "scheduler": "schedulers",
}
_FEEDING_KEYS = {
    FeedSource.CACHE: ("front_end.cache_width",),
    FeedSource.LOOP_BUFFER: ("front_end.loop_buffer_unrolling",),
    FeedSource.DECODERS: ("front_end.decoders", "front_end.predecode_width"),
    FeedSource.MIXED: ("front_end.decoders", "front_end.cache_width"),
}


def borrowed_figures(simulation: Simulation, kind: Kind) -> tuple[str, ...]:
    """Keys of the model, and forms of its table."""
    machine, templates = simulation.machine, simulation.lowered.patterns
    keys = [key for key in _keys(simulation, kind) if is_borrowed(machine, key)]
    forms = [
        simulation.region.statements[position].instruction.form
        for position in _positions(simulation, kind)
        if machine.table.sources.get(templates[position].timing.source, "").startswith(_UNMEASURED)
    ]
    return tuple(dict.fromkeys([*keys, *forms]))


def borrowed_text(figures: tuple[str, ...]) -> str:
    named = list(dict.fromkeys(map(figure_label, figures)))
    return f" This rests on figures not measured on this core: {first_few(named, 2)}." if figures else ""


@functools.lru_cache(maxsize=1024)
def is_borrowed(machine: Machine, key: str) -> bool:
    """A whole section is, if any of its keys is."""
    provenance = machine.parameters.provenance
    within = (source for each, source in provenance.items() if each.startswith(f"{key}."))
    return not {GUESS, BORROWED}.isdisjoint([provenance.get(key, provenance.get(key.partition(".")[0])), *within])


def _keys(simulation: Simulation, kind: Kind) -> Iterator[str]:
    lowered, stalls = simulation.lowered, simulation.steady.stalls
    if kind == "dispatch":
        yield "pipeline.dispatch_width"
        if stalls["group"] and simulation.machine.parameters.pipeline.dispatch_limits:
            yield "pipeline.dispatch_limits"
    elif kind == "front-end":
        yield from _FEEDING_KEYS.get(lowered.fed_by, ())
        if len(simulation.region.taken) > 1:
            yield "front_end.taken_per_cycle"
    elif kind == "window":
        yield _QUEUE_KEYS[max(_QUEUE_KEYS, key=stalls.__getitem__)]
    elif kind == "memory":
        carriers = (lowered.carriers[index] for index in simulation.chain.edges)
        yield from (_CARRIER_KEYS[carrier] for carrier in carriers if carrier in _CARRIER_KEYS)
    elif kind == "resources" and simulation.port_bound.resources.bit_count() > 1:
        yield "ports"


def _positions(simulation: Simulation, kind: Kind) -> list[int]:
    """The instructions whose own figures set the pace."""
    if kind in ("latency", "memory"):
        return [simulation.lowered.owners[simulation.edges[index].producer] for index in simulation.chain.edges]
    if kind == "order":
        return [stall.producer for stall in in_order_stalls(simulation) if stall.producer is not None]
    if kind != "resources":
        return []
    busiest = simulation.port_bound.resources
    return [
        owner
        for uop, owner in zip(simulation.lowered.uops, simulation.lowered.owners, strict=True)
        if any(wanted and not (wanted & ~busiest) for wanted in (uop.ports, uop.units))
        and simulation.lowered.patterns[owner].timing.uops
    ]
