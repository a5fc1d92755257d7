"""Functions that numba has compiled. They are recognised by their attributes, so that numba need not be imported."""

import re
import warnings
from collections.abc import Callable
from typing import Any, Protocol, runtime_checkable

from ..base.errors import InputError
from ..model.choice import choose_machine
from ..model.machine import Machine
from .program import Origin, Program, Span, Variation
from .rejitting import options_of, rejitted

_RUNTIME = ("nrt_", "numba_")  # reference counting, and other helpers that numba links into every function


@runtime_checkable
class Dispatcher(Protocol):
    """What `numba.njit` returns."""

    overloads: Any
    py_func: Any


@runtime_checkable
class Overload(Protocol):
    """Its code for one signature."""

    fndesc: Any
    library: Any


Jitted = Dispatcher | Overload


ReadText = Callable[[str, str], Program]


def read_jitted(function: Jitted, read_text: ReadText, machine: Machine | None) -> Program:
    if not isinstance(function, Dispatcher):
        return _read_overload(function, read_text)
    program = _read_overload(_only_overload(function), read_text)
    origin = Origin(
        language="Python",
        family="numba",
        flags=options_of(function),
        machine=machine or choose_machine(None, program.isa).machine,
        is_for_core=True,
        remarks=(),
        rebuild=_Rebuild(function, read_text),
    )
    return program._replace(origin=origin)


class _Rebuild:
    def __init__(self, function: Dispatcher | None = None, read_text: ReadText | None = None) -> None:
        self.function, self.read_text = function, read_text

    def __call__(self, variation: Variation) -> Program:
        if self.function is None or self.read_text is None:
            raise InputError("the function stayed in the process that analysed it")
        return _read_overload(rejitted(self.function, variation.flags), self.read_text)

    def __reduce__(self) -> tuple[type["_Rebuild"], tuple[()]]:
        """A report can be pickled even if the function cannot."""
        return _Rebuild, ()


def _read_overload(overload: Overload, read_text: ReadText) -> Program:
    """numba's listing also holds the wrappers that Python and C call, each with a copy of the body."""
    name, symbol = f"<numba {overload.fndesc.qualname}>", overload.fndesc.mangled_name
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # numba warns about cached code, which the error below explains
        text = overload.library.get_asm_str()
    program = read_text(text, name) if symbol in text else None
    bodies = [span for span in program.functions if span.name in (symbol, f"_{symbol}")] if program else []
    if not program or not bodies:
        cause = "numba loaded this function from its cache, which keeps no listing; call its `recompile()` first"
        raise InputError(cause, name)
    body = bodies[0]._replace(name=overload.fndesc.qualname)  # the symbol spells out every flag and type
    program = program._replace(functions=[body if span in bodies else span for span in program.functions])
    return program._replace(subjects=_with_callees(program, body))


def _only_overload(function: Dispatcher) -> Overload:
    name, overloads = function.py_func.__name__, list(function.overloads.values())
    if not overloads:
        raise InputError(f"numba has not compiled {name} yet; call it once, or give it a signature")
    if len(overloads) > 1:
        raise InputError(
            f"numba has compiled {name} for {len(overloads)} signatures; "
            f"choose one, as in {name}.overloads[{name}.signatures[0]]"
        )
    only: Overload = overloads[0]
    return only


def _with_callees(program: Program, body: Span) -> list[Span]:
    """The loops may be in a function that was not inlined, as they are with `parallel=True`."""
    others = {
        span.name: span
        for span in program.functions
        if span != body and span.start < span.stop and not span.name.lstrip("_").lower().startswith(_RUNTIME)
    }
    found = [body]
    for span in found:  # grows as it goes
        text = " ".join(statement.text for statement in program.statements[span.start : span.stop])
        found += [others.pop(word) for word in re.findall(r"[\w.]+", text) if word in others]
    return sorted(found, key=lambda span: span.start)
