"""Hands the marked functions to numba, and teaches it to see a workspace.

numba's own arrays carry a shape, strides and a reference count through every call, test every index for a sign, and
may overlap as far as LLVM knows. The kernel gets one bare pointer instead, whose attributes are the sections of the
memory block, and LLVM is told that no two fields overlap. That makes it quicker both to compile and to run.
"""

import operator
from collections.abc import Callable
from types import FunctionType
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr, infer_global, signature
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import (
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
)

from . import jit
from .sections import WORD_BYTES
from .workspace import TASK_SECTIONS, TASKS, Workspace

_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_rewrites": True, "no_cpython_wrapper": True}
_WORD = ir.IntType(64)


def entry_point(run_task: Callable[[Workspace], None]) -> Any:
    """Compiles it so that C can call it with the address of a block. It calls copies of the plain functions."""
    spaces: dict[str, dict[str, Any]] = {}

    def copied(function: Any) -> FunctionType:
        space = spaces.setdefault(function.__module__, dict(function.__globals__))
        return FunctionType(function.__code__, space)

    def marked(function: Any, is_inlined: bool = True) -> Any:
        return numba.njit(forceinline=is_inlined, no_cfunc_wrapper=True, **_OPTIONS)(function)

    forms = {function: marked(copied(function), is_inlined) for function, is_inlined in jit.IS_INLINED.items()}
    forms[jit.wrapped], forms[jit.lowest_bit] = marked(lambda number: number), trailing_zeros
    forms[jit.uops_between_pauses] = marked(lambda: 1 << 20)
    forms |= {jit.reserve: intrinsic(_reserve), jit.overlay: intrinsic(_overlay), jit.copy_rows: intrinsic(_copy_rows)}
    entry = copied(run_task)
    for space in spaces.values():
        space |= {name: forms.get(each, each) for name, each in space.items() if isinstance(each, FunctionType)}
    return numba.cfunc(numba.void(_Workspace()), **_OPTIONS)(entry)


class _Pointer(types.Type):  # type: ignore[misc]
    def __init__(self, task: int = -1, section: str = "") -> None:
        self.task = task
        self.sections = TASK_SECTIONS.get(task, {})
        self.section = section
        self.fields = self.sections[section].fields if section else ()
        super().__init__(f"{type(self).__name__}_{task}_{section}")


class _Workspace(_Pointer):
    """The whole block. Without a task, it is as the entry point gets it."""


class _Rows(_Pointer):
    """A section, whose rows are records or bare words."""


class _Row(_Pointer):
    """One record."""


@register_model(_Workspace)
@register_model(_Rows)
@register_model(_Row)
class _PointerModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, pointer: _Pointer) -> None:
        super().__init__(manager, pointer, _WORD.as_pointer())


@infer_getattr
class _Attributes(AttributeTemplate):  # type: ignore[misc]
    key = _Pointer

    def generic_resolve(self, pointer: _Pointer, name: str) -> Any:
        if isinstance(pointer, _Workspace) and not pointer.sections:
            return _Workspace(TASKS[name]) if name in TASKS else types.int64
        if isinstance(pointer, _Workspace) and name in pointer.sections:
            return (_Row if pointer.sections[name].rows == 1 else _Rows)(pointer.task, name)
        if not isinstance(pointer, _Row):
            return None
        if marked := pointer.sections[pointer.section].marked.get(name):
            return types.UniTuple(types.int64, len(marked))
        return types.int64 if name in pointer.fields else None


class _Items(AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, keywords: Any) -> Any:
        rows = arguments[0]
        if not isinstance(rows, _Rows):
            return None
        if len(arguments) == 3:
            return signature(types.none, rows, types.int64, types.int64)
        return signature(_Row(rows.task, rows.section) if rows.fields else types.int64, rows, types.int64)


def _alone(builder: Any, access: Any, name: str) -> Any:
    """Type-based alias information: this load or store can only meet others of the same name."""
    module = builder.module
    root = module.add_metadata([ir.MetaDataString(module, "block")])
    kind = module.add_metadata([ir.MetaDataString(module, name), root, _WORD(0)])
    access.set_metadata("tbaa", module.add_metadata([kind, kind, _WORD(0)]))
    return access


def _get_section(context: Any, builder: Any, block: _Workspace, pointer: Any, name: str) -> Any:
    if not block.sections:
        return pointer if name in TASKS else builder.load(pointer)
    section = block.sections[name]
    place = builder.gep(pointer, [_WORD(section.start)], inbounds=True)
    if section.is_inline:
        return place
    return builder.inttoptr(_alone(builder, builder.load(place), "addresses of sections"), pointer.type)


def _get_field(context: Any, builder: Any, row: _Row, pointer: Any, name: str) -> Any:
    if marked := row.sections[row.section].marked.get(name):
        values = [_get_field(context, builder, row, pointer, each) for each in marked]
        return context.make_tuple(builder, types.UniTuple(types.int64, len(values)), values)
    field = builder.gep(pointer, [_WORD(row.fields.index(name))], inbounds=True)
    return _alone(builder, builder.load(field), f"{row.section}.{name}")


def _set_field(context: Any, builder: Any, call: Any, arguments: Any, name: str) -> None:
    row, given = call.args
    field = builder.gep(arguments[0], [_WORD(row.fields.index(name))], inbounds=True)
    value = context.cast(builder, arguments[1], given, types.int64)
    _alone(builder, builder.store(value, field), f"{row.section}.{name}")


def _get_item(context: Any, builder: Any, call: Any, arguments: Any) -> Any:
    rows = call.args[0]
    item = builder.gep(arguments[0], [builder.mul(arguments[1], _WORD(len(rows.fields) or 1))], inbounds=True)
    return item if rows.fields else _alone(builder, builder.load(item), rows.section)


def _set_item(context: Any, builder: Any, call: Any, arguments: Any) -> None:
    pointer, index, value = arguments
    _alone(builder, builder.store(value, builder.gep(pointer, [index], inbounds=True)), call.args[0].section)


infer_global(operator.getitem)(_Items)
infer_global(operator.setitem)(_Items)
lower_getattr_generic(_Workspace)(_get_section)
lower_getattr_generic(_Row)(_get_field)
lower_setattr_generic(_Row)(_set_field)
lower_builtin(operator.getitem, _Rows, types.int64)(_get_item)
lower_builtin(operator.setitem, _Rows, types.int64, types.int64)(_set_item)


def _words(builder: Any, rows: _Pointer, count: Any) -> Any:
    return builder.mul(count, _WORD(rows.sections[rows.section].row_words))


def _reserve(typing: Any, job: _Workspace, rows: _Pointer, first: Any, count: Any) -> Any:
    def lower(context: Any, builder: Any, call: Any, arguments: Any) -> Any:
        block, pointer, first, count = arguments
        section, start, size = job.sections[rows.section], _words(builder, rows, first), _words(builder, rows, count)
        fits = cgutils.true_bit
        if not section.is_inline:
            length, end = builder.gep(block, [_WORD(section.start + 1)]), builder.add(start, size)
            fits = builder.icmp_signed("<=", end, builder.load(length))
            with builder.if_then(builder.not_(fits), likely=False):
                wanted, earlier = builder.neg(end), builder.load(length)
                builder.store(builder.select(builder.icmp_signed("<", wanted, earlier), wanted, earlier), length)
        with builder.if_then(fits):
            cgutils.memset(builder, builder.gep(pointer, [start]), builder.mul(size, _WORD(WORD_BYTES)), 0)
        return fits

    return types.boolean(job, rows, types.int64, types.int64), lower


def _overlay(typing: Any, job: _Workspace, rows: _Rows, words: _Rows, start: Any, count: Any) -> Any:
    def lower(context: Any, builder: Any, call: Any, arguments: Any) -> Any:
        block, _, source, start, count = arguments
        place, size = job.sections[rows.section].start, _words(builder, rows, count)
        builder.store(builder.ptrtoint(builder.gep(source, [start]), _WORD), builder.gep(block, [_WORD(place)]))
        builder.store(size, builder.gep(block, [_WORD(place + 1)]))
        return builder.add(start, size)

    return types.int64(job, rows, words, types.int64, types.int64), lower


def _copy_rows(
    typing: Any, job: _Workspace, target: _Pointer, at: Any, source: _Pointer, start: Any, count: Any
) -> Any:
    def lower(context: Any, builder: Any, call: Any, arguments: Any) -> Any:
        _, room, at, words, start, count = arguments
        room, words = (
            builder.gep(room, [_words(builder, target, at)]),
            builder.gep(words, [_words(builder, source, start)]),
        )
        size = _words(builder, source, count)
        cgutils.raw_memcpy(builder, room, words, size, WORD_BYTES)
        return builder.add(at, builder.udiv(size, _WORD(target.sections[target.section].row_words)))

    return types.int64(job, target, types.int64, source, types.int64, types.int64), lower
