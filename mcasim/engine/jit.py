"""Marks the functions that are compiled. They stay plain Python, and `compiler.py` hands copies to numba."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
IS_INLINED: dict[Callable[..., Any], bool] = {}  # for each marked function


def compiled(function: Function) -> Function:
    IS_INLINED[function] = True
    return function


def called(function: Function) -> Function:
    """Compiled, but not copied into each of its callers."""
    IS_INLINED[function] = False
    return function


@compiled
def power_of_two_above(number: int) -> int:
    power = 1
    while power <= number:
        power *= 2
    return power


@compiled
def rounded(numerator: int, denominator: int) -> int:
    """As Python's `round` has it, to the even one of two that are equally near."""
    nearest = (2 * numerator + denominator) // (2 * denominator)
    return nearest - (nearest & 1 if (2 * numerator + denominator) % (2 * denominator) == 0 else 0)


# The machine code has its own forms of these.


def wrapped(number: int) -> int:
    """Arithmetic that may overflow goes through this, as machine words wrap round and Python's integers do not."""
    return (number + (1 << 63)) % (1 << 64) - (1 << 63)


def lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def uops_between_pauses() -> int:
    """Some tens of milliseconds."""
    return 1 << 10


def reserve(job: Any, section: Any, first: int, count: int) -> bool:
    """Sets so many rows to zero. If the section lacks them, the task must return, and is called again with more."""
    return bool(job.reserve(section, first, count))


def overlay(job: Any, section: Any, words: Any, start: int, count: int) -> int:
    """Makes the section so many rows in another, which is of bare words. Returns where they end in that."""
    return int(job.overlay(section, words, start, count))


def copy_rows(job: Any, target: Any, at: int, source: Any, start: int, count: int) -> int:
    """`count` is in the source's rows, and the other numbers each in their own section's. Returns `at` after them."""
    return int(job.copy_rows(target, at, source, start, count))
