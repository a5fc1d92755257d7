"""The few things that the kernel needs from numba, each with a plain meaning under NUMBA_DISABLE_JIT=1.

numba's own arrays carry a shape, strides and a reference count through every call and test every index for a sign.
The kernel gets one bare pointer instead, whose attributes are the sections of the memory block. That makes it
quicker both to compile and to run.
"""

import ctypes
import operator
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.core import types
from numba.core.types.misc import CPointer
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import lower_builtin, lower_getattr_generic, models, register_model, type_callable

from .memory import SECTIONS

Sim: TypeAlias = Any  # has an attribute for each of memory.SECTIONS
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_rewrites": True, "no_cpython_wrapper": True}
_DTYPES = {
    name: np.dtype([(field, np.int64) for field in section.fields], align=True)
    for name, section in SECTIONS.items()
    if section.fields
}


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(forceinline=True, no_cfunc_wrapper=True, **_OPTIONS)(function))


def entry_point(function: Callable[[Sim], None]) -> Any:
    """Compile a function that C can call with the address of a block."""
    return numba.cfunc(numba.void(_BLOCK), **_OPTIONS)(function)


def plain_view(block: bytearray) -> Sim:
    """The sections as Python objects that check every index, for the uncompiled kernel."""
    words = memoryview(block).cast("q")
    ends = [*words[1 : len(SECTIONS)], len(words)]
    views = {}
    for (name, section), start, end in zip(SECTIONS.items(), words, ends, strict=False):
        view: Any = words[start:end]
        if section.fields:
            row = type(name, (ctypes.Structure,), {"_fields_": [(field, ctypes.c_int64) for field in section.fields]})
            offsets = range(8 * start, 8 * end, ctypes.sizeof(row))
            view = dict(enumerate(cast(Any, row).from_buffer(block, offset) for offset in offsets))
        views[name] = view[0] if section.single else view
    return SimpleNamespace(**views)


def _plain_lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


lowest_bit: Callable[[int], int] = _plain_lowest_bit if numba.config.DISABLE_JIT else trailing_zeros


class _Pointer(types.Type):  # type: ignore[misc]
    def __init__(self, name: str, pointee: Any) -> None:
        self.pointee = pointee
        super().__init__(name)


class _Block(_Pointer):
    """A pointer to the block, which starts with the offsets of its sections."""


class _Rows(_Pointer):
    """A pointer to records."""


@register_model(_Block)
@register_model(_Rows)
class _PointerModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, pointer: _Pointer) -> None:
        super().__init__(manager, pointer, manager.lookup(pointer.pointee).get_data_type().as_pointer())


def _section_type(name: str) -> Any:
    if name not in _DTYPES:
        return CPointer(types.int64)
    record = numba.from_dtype(_DTYPES[name])
    return record if SECTIONS[name].single else _Rows(name, record)


_BLOCK = _Block("Block", types.int64)
_SECTION_TYPES = {name: _section_type(name) for name in SECTIONS}


@infer_getattr
class _BlockAttributes(AttributeTemplate):  # type: ignore[misc]
    key = _Block

    def generic_resolve(self, block: _Block, name: str) -> Any:
        return _SECTION_TYPES.get(name)


def _lower_section(context: Any, builder: Any, block: _Block, pointer: Any, name: str) -> Any:
    offset = builder.load(builder.gep(pointer, [context.get_constant(types.int64, list(SECTIONS).index(name))]))
    offset.set_metadata("invariant.load", builder.module.add_metadata([]))  # lets LLVM read each offset once
    return builder.bitcast(builder.gep(pointer, [offset], inbounds=True), context.get_value_type(_SECTION_TYPES[name]))


def _type_row(context: Any) -> Any:
    return lambda rows, index: rows.pointee if isinstance(rows, _Rows) else None


def _lower_row(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    index = context.cast(builder, arguments[1], signature.args[1], types.int64)
    return builder.gep(arguments[0], [index], inbounds=True)


lower_getattr_generic(_Block)(_lower_section)
type_callable(operator.getitem)(_type_row)
lower_builtin(operator.getitem, _Rows, types.Integer)(_lower_row)
