"""Times chases and streams over data of many sizes, and finds each level's size, latency and bandwidth."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from ..model.caches import LABELS, LevelName
from ..timer.refusals import host_has
from ..timer.spread import bytes_in
from .draft import NO_FIGURE, Draft, Keys, Unsure
from .timings import Timings, Trial
from .trials import predicted, repeated

_NAMES: Mapping[int, LevelName] = {1: "l1", 2: "l2", 3: "l3"}
_STEP = 1.5  # the least ratio of one level's latency to that of the one before
_LINES = 2  # in an iteration of a stream
_WORST_FIT = 0.15
_FIT_ROUNDS = 5
_LEAST_CHANGE = 0.1


class _Level(NamedTuple):
    name: LevelName
    latency: float
    kib: int = 0


def chase(size: int) -> Trial:
    return repeated("mov rax, [rax]", 1, "caches", "a chase")._replace(working_set=size)


def sizes_to_chase(cache_kib: Mapping[int, int]) -> list[int]:
    """Powers of two and the sizes halfway between, to beyond the last cache."""
    powers = range(14, (1024 * max(cache_kib.values())).bit_length() + 1)
    return [size for power in powers for size in (1 << power, 3 << power - 1)]


def memory_chase(cache_kib: Mapping[int, int]) -> Trial:
    return chase(bytes_in("memory", cache_kib))


def has_left_caches(timings: Timings, cache_kib: Mapping[int, int], size: int) -> bool:
    """Whether two smaller chases were nearly as slow as memory, so that this one would show nothing new."""
    memory = timings.cycles(memory_chase(cache_kib))
    smaller = [cycles for each in sizes_to_chase(cache_kib) if each < size and (cycles := timings.cycles(chase(each)))]
    return bool(memory and len(smaller) > 2 and min(smaller[-2:]) > 0.6 * memory)


def _streams(size: int) -> dict[str, Trial]:
    width, move, register = (32, "vmovups", "ymm") if host_has("avx") else (16, "movups", "xmm")
    places = [f"[rsi + {offset}]" for offset in range(0, 64 * _LINES, width)]
    reads = [f"{move} {register}0, {place}" for place in places]
    updates = [f"{read};{move} {place}, {register}1" for read, place in zip(reads, places, strict=True)]
    texts = {"reads": reads, "updates": updates, "each read twice": 2 * reads}
    return {
        kind: repeated(";".join([*text, f"add rsi, {64 * _LINES}"]), 1, "caches", kind)._replace(working_set=size)
        for kind, text in texts.items()
    }


def stream_trials(cache_kib: Mapping[int, int]) -> dict[LevelName, dict[str, Trial]]:
    names: list[LevelName] = [*(_NAMES[level] for level in sorted(cache_kib) if level in (2, 3)), "memory"]
    return {name: _streams(bytes_in(name, cache_kib)) for name in names}


def fit_caches(draft: Draft, timings: Timings, cache_kib: Mapping[int, int]) -> None:
    """`cache_kib` says where to look for each level."""
    found = _levels(timings, cache_kib)
    streams = stream_trials(cache_kib)
    for name in ("l1", *streams):
        level = found.get(name)
        if not level:
            draft.unsure.append(Unsure(f"the latency of {LABELS[name]}", NO_FIGURE))
            draft.guessed |= {f"caches.{name}"} - {"caches.l1"}
        elif name != "l1":
            draft.measure({f"caches.{name}.latency": round(level.latency)})
        if level and level.kib:
            draft.measure({"caches.l1_kib" if name == "l1" else f"caches.{name}.kib": level.kib})
        elif name != "memory":
            draft.unsure.append(Unsure(f"the size of {LABELS[name]}", NO_FIGURE))
    if "l3" in found and 0 < found["l3"].kib < cache_kib[3]:
        share = f"Of the {cache_kib[3]:,} KiB of L3, one core could keep {found['l3'].kib:,}"
        draft.notes += [f"{share}; other programs may hold the rest."] if timings.cache_kib else []
    if 3 not in cache_kib and "memory" in found:
        draft.measure({"caches.l3.kib": 0})
    if not (draft.value("caches.l1_kib") and draft.value("caches.memory.latency")):
        return
    overlap = draft.value("caches.transfers_overlap")
    nearest = dict([next(iter(streams.items()))])  # the others are too unsteady to tell by
    kept, changed = (_fit_paths(draft, timings, nearest, each)[1] for each in (overlap, not overlap))
    keys, _ = _fit_paths(draft, timings, streams, overlap != (changed < kept - _WORST_FIT))
    draft.measure(keys)
    if keys and not keys["caches.transfers_overlap"] and "caches.l2.read_cycles" not in keys:
        draft.notes.append("L2's path was not timed, so the further ones only make up the totals that were.")
    for name in streams:
        if missing := [each for each in ("read", "write") if f"caches.{name}.{each}_cycles" not in keys]:
            draft.guessed.add(f"caches.{name}")
            draft.unsure.append(Unsure(f"the bandwidth of {LABELS[name]} ({' and '.join(missing)})", NO_FIGURE))


def _levels(timings: Timings, cache_kib: Mapping[int, int]) -> dict[LevelName, _Level]:
    """A level's latency is that of the chases well inside it, and it ends where they are halfway to the next."""
    curve = {size: cycles for size in sizes_to_chase(cache_kib) if (cycles := timings.cycles(chase(size)))}
    memory = timings.cycles(memory_chase(cache_kib))
    plateaus: dict[int, float] = {}
    for level in sorted(cache_kib.keys() & _NAMES.keys()):
        least, most = 2 * 1024 * cache_kib.get(level - 1, 0), 1024 * cache_kib[level] // 2
        slowest = (memory or 0) / 3 if level == max(cache_kib) else math.inf  # other programs may have taken L3
        inside = [cycles for size, cycles in curve.items() if least <= size <= max(most, least) and cycles < slowest]
        latency = sorted(inside)[len(inside) // 4] if inside else 0  # others' use of the cache only ever adds time
        if latency > _STEP * max(plateaus.values(), default=0):
            plateaus[level] = latency
    found: dict[LevelName, _Level] = {"memory": _Level("memory", memory)} if memory else {}
    for level, latency in plateaus.items():
        following = plateaus.get(level + 1) or (memory if level + 1 not in cache_kib else None)
        halfway = (latency + min(following or 3 * latency, 5 * latency)) / 2
        end = max(size for size, cycles in curve.items() if cycles < halfway) // 1024
        is_bounded = any(1024 * end < size <= 2048 * end for size in curve)
        agrees = cache_kib[level] / 2 <= end <= 2 * cache_kib[level]  # then Linux's figure is the more exact
        found[_NAMES[level]] = _Level(_NAMES[level], latency, cache_kib[level] if agrees else end if is_bounded else 0)
    return found


def _fit_paths(
    draft: Draft, timings: Timings, streams: Mapping[LevelName, Mapping[str, Trial]], overlap: bool
) -> tuple[Keys, float]:
    """The cycles for a line on each path, from L2 out, and how far the streams then are from their timings."""
    keys: dict[str, object] = {"caches.transfers_overlap": overlap}
    error = 0.0
    for name, trials in streams.items():
        for kind, key in (("reads", f"caches.{name}.read_cycles"), ("updates", f"caches.{name}.write_cycles")):
            cycles, value = timings.cycles(trials[kind]), draft.value(key)
            if not cycles:
                break
            for _ in range(_FIT_ROUNDS):
                gap = cycles - predicted(draft.trying(keys | {key: value}), trials[kind], name)
                if abs(gap) > _LEAST_CHANGE / 2 * cycles:
                    value = max(round(8 * (value + gap / _LINES)) / 8, 0)
            if abs(gap) <= _WORST_FIT * cycles:
                keys[key] = value
        machine = draft.trying(keys)
        timed = ((trial, timings.cycles(trial)) for trial in trials.values())
        error += sum(abs(math.log(predicted(machine, trial, name) / cycles)) for trial, cycles in timed if cycles)
    return keys if len(keys) > 1 else {}, error
