"""Figures that no core can have. The generator writes no table that holds one."""

import re
from collections.abc import Iterator, Mapping

from mcasim.isa.instruction import LOAD_ROLE, WRITEBACK_ROLE, Instruction, Trait
from mcasim.model.machine import ESTIMATED
from mcasim.model.pairs import MASK_ROLE, Pair
from mcasim.model.syntax import parse_uop

from .figures import Entry, pair_latencies

LONGEST_PIPELINE = 10  # cycles; a longer operation loops, and so holds a port or a unit
# What a core can do by renaming registers, besides plain copies.
_RENAMED = re.compile(r"(fxch|xchg|xadd) .*|lea r\d+, b")
_NO_WORK = re.compile(r"clc|vzeroall|chkfeat .*|mov[nz]? [wx], i")


def takes_time(sample: Instruction, pair: Pair) -> bool:
    """Whether a cycle has to pass between this input and this result. A load's own time is the model's."""
    is_renamed = Trait.COPY in sample.traits or _RENAMED.fullmatch(sample.form)
    return not is_renamed and not sample.memory and pair.source != LOAD_ROLE


def needs_a_port(sample: Instruction) -> bool:
    computes = any(use.role != WRITEBACK_ROLE for use in sample.writes) and not sample.memory
    is_renamed = Trait.COPY in sample.traits or _RENAMED.fullmatch(sample.form) or _NO_WORK.fullmatch(sample.form)
    return computes and not is_renamed


def faults(sample: Instruction, entry: Entry) -> Iterator[str]:
    if entry["source"] == ESTIMATED:
        return
    pairs = pair_latencies(sample, entry)
    known = {pair: cycles for pair, cycles in pairs.items() if cycles is not None}
    uops = [parse_uop(text) for text in entry.get("uops", ())]
    if any(cycles < 1 and takes_time(sample, pair) for pair, cycles in known.items()):
        yield "it computes in no time"
    if any(cycles < 0 for cycles in known.values()):
        yield "a latency is negative"
    if any(pair.source.isdecimal() and pair.result == "0" and pair not in known for pair in pairs):
        yield "its result does not wait for one of its operands"
    if not uops and needs_a_port(sample):
        yield "it computes on no port"
    is_pipelined = len(uops) == 1 and uops[0].copies == uops[0].port_cycles == 1 and not uops[0].units
    is_single = entry.get("slots", 1) == 1 and not any(access.writes for access in sample.memory)
    longest = max((cycles for pair, cycles in known.items() if pair.source != MASK_ROLE), default=0)
    if is_pipelined and is_single and longest > LONGEST_PIPELINE:
        yield "one pipelined uop takes longer than any pipeline"


def impossible(samples: Mapping[str, Instruction], entries: Mapping[str, Entry]) -> list[str]:
    return [f"{form}: {fault}" for form in entries if form in samples for fault in faults(samples[form], entries[form])]


def reject_impossible(name: str, samples: Mapping[str, Instruction], entries: Mapping[str, Entry]) -> None:
    if found := impossible(samples, entries):
        raise SystemExit("\n    ".join((f"{name} was not written, as it holds impossible figures:", *found)))
