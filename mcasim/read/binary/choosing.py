"""Divides a binary's code into functions, and chooses those that the options ask for."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...base.errors import InputError
from ..flow.regions import loop_address
from ..names import choose_names, is_whole_name
from ..options import ReadOptions
from .image import CodeSection, Image
from .source_lines import DebugInformation

_LEAST_SHARE = 0.005  # of a profile, for a function to be decoded
_MOST_HOT_FUNCTIONS = 40


class FunctionRange(NamedTuple):
    names: list[str]
    image: int  # an archive or a profile has several
    section: int
    offsets: range
    is_sized: bool  # or else it runs up to the next, padding and all
    addresses: range
    debug_addresses: range
    inlined: Sequence[range] = ()  # the debug addresses that came from the function that the user names


def all_functions(images: Sequence[Image]) -> list[FunctionRange]:
    return [
        function
        for number, image in enumerate(images)
        for index, section in enumerate(image.sections)
        for function in _functions(number, index, section)
    ]


def chosen(
    functions: list[FunctionRange], debug: Sequence[DebugInformation], file: str | None, options: ReadOptions
) -> list[FunctionRange] | None:
    """None if the options choose none."""
    if (wanted := options.get("function")) is not None:
        names = sorted((name for each in functions for name in each.names), key=lambda name: name.startswith("sub_"))
        if not any(wanted in name for name in names) and (found := _holding(functions, wanted)):
            return [each._replace(names=[f"{each.names[0]} ({wanted})"]) for each in found]
        if not is_whole_name(names, wanted) and (found := list(_inlining(functions, debug, wanted))):
            return found
        matching = choose_names(names, wanted, file)
        renamed = (each._replace(names=[name for name in each.names if name in matching]) for each in functions)
        return [each for each in renamed if each.names]
    if addresses := options.get("addresses"):
        first, last = addresses
        if found := [each for each in functions if each.addresses.start <= last and first < each.addresses.stop]:
            return found
        low, high = min(each.addresses.start for each in functions), max(each.addresses.stop for each in functions)
        raise InputError(f"there is no code at {first:#x}-{last:#x}; it lies from {low:#x} to {high - 1:#x}", file)
    return _holding(functions, options.get("loop") or "") or None


def hottest(
    functions: list[FunctionRange], shares: Sequence[Mapping[int, float]], file: str | None
) -> list[FunctionRange]:
    """In their own order. `shares` has each image's, by address."""
    sampled = [sorted(each) for each in shares]

    def share(function: FunctionRange) -> float:
        known, own = sampled[function.image], function.addresses
        return sum(
            shares[function.image][at] for at in known[bisect_left(known, own.start) : bisect_left(known, own.stop)]
        )

    totals = list(map(share, functions))
    if not any(totals):
        raise InputError("none of the profile's samples is in a function here", file)
    ranked = sorted(range(len(functions)), key=lambda index: -totals[index])[:_MOST_HOT_FUNCTIONS]
    return [functions[index] for index in sorted(ranked) if totals[index] >= min(_LEAST_SHARE, totals[ranked[0]])]


def _functions(image: int, index: int, section: CodeSection) -> Iterator[FunctionRange]:
    """Code that no symbol covers is named after its address."""
    names: dict[int, list[str]] = {0: []}
    sizes: dict[int, int] = {}
    for symbol in section.symbols:
        if symbol.is_function and 0 <= symbol.offset < len(section.content):
            names.setdefault(symbol.offset, []).extend([symbol.name] if symbol.name else [])
            sizes[symbol.offset] = sizes.get(symbol.offset) or symbol.size
    labels = {symbol.offset: symbol.name for symbol in section.symbols if not symbol.is_function}

    def function(start: int, stop: int, is_sized: bool) -> FunctionRange:
        own = names.get(start) or [labels.get(start) or f"sub_{section.address + start:x}"]
        addresses, debug = (range(base + start, base + stop) for base in (section.address, section.debug_address))
        return FunctionRange(own, image, index, range(start, stop), is_sized, addresses, debug)

    starts = sorted(names) if section.content else []
    for start, following in zip(starts, [*starts[1:], len(section.content)], strict=False):
        stop = min(start + (sizes.get(start) or following), following)
        yield function(start, stop, bool(sizes.get(start)))
        if stop < following:
            yield function(stop, following, False)


def _holding(functions: list[FunctionRange], text: str) -> list[FunctionRange]:
    """The functions around an address that is written with 0x."""
    address = loop_address(text) if text.startswith("0x") else None
    return [] if address is None else [each for each in functions if address in each.addresses]


def _inlining(functions: list[FunctionRange], debug: Sequence[DebugInformation], name: str) -> Iterator[FunctionRange]:
    """The functions that hold a copy of that one."""
    copies = [sorted(filter(None, each.inlined_copies(name)), key=lambda copy: copy.start) for each in debug]
    for function in functions:
        known, own = copies[function.image], function.debug_addresses
        first, stop = (bisect_left(known, edge, key=lambda copy: copy.start) for edge in (own.start, own.stop))
        if first < stop:
            yield function._replace(inlined=known[first:stop])
