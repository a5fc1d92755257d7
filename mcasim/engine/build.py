"""Compiles the kernel. As a program, it writes machine code that runs without numba to standard output."""

import sys
from typing import Any

from .native import ENTRY_POINT, target_machine

_LIBC = {"memset", "memcpy", "memmove"}


def compile_kernel() -> Any:
    from .jit import entry_point
    from .kernel.pipeline import simulate

    return entry_point(simulate)


def object_code() -> bytes:
    import llvmlite.binding as llvm

    kernel = compile_kernel()
    module = llvm.parse_assembly(kernel.inspect_llvm())
    for symbol in (*module.functions, *module.global_variables):
        # numba's C wrapper reports errors through Python, so the function inside it becomes the entry point.
        if symbol.name == kernel.native_name.removeprefix("cfunc."):
            symbol.name = ENTRY_POINT
        elif not symbol.is_declaration:
            symbol.linkage = llvm.Linkage.internal
    machine = target_machine()
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = False  # every loop is short
    options.slp_vectorization = True
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    outside = {f.name for f in module.functions if f.is_declaration and not f.name.startswith("llvm.")} - _LIBC
    if outside:
        raise RuntimeError(f"the kernel needs numba's runtime: {sorted(outside)}")
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    sys.stdout.buffer.write(object_code())
