"""Compiles the kernel. As a program, it writes machine code that runs without numba to standard output."""

import sys
from importlib import import_module
from typing import Any

from .linker import ENTRY_POINT, FENCE, link, target_machine

# The only calls that LLVM may leave in the machine code: to fill and copy memory, and to probe a large stack frame.
_SYSTEM_FUNCTIONS = {"memset", "memcpy", "memmove", "bzero", "__bzero", "memset_pattern16", "__chkstk"}


def compile_kernel(tasks: str) -> Any:
    """`tasks` names the module of the entry point."""
    from .compiler import entry_point

    return entry_point(import_module(f".{tasks}", __package__).run_task)


def object_code(tasks: str) -> bytes:
    import llvmlite.binding as llvm

    kernel = compile_kernel(tasks)
    # numba promises LLVM that signed arithmetic never overflows, which hashes and addresses do.
    module = llvm.parse_assembly(kernel.inspect_llvm().replace(" nsw ", " "))
    for symbol in (*module.functions, *module.global_variables):
        # numba's C wrapper reports errors through Python, so the function inside it becomes the entry point.
        if symbol.name == kernel.native_name.removeprefix("cfunc."):
            symbol.name = ENTRY_POINT
        elif not symbol.is_declaration:
            symbol.linkage = llvm.Linkage.internal
            if symbol.name.startswith("_ZN6mcasim") and b"alwaysinline" not in b"".join(symbol.attributes):
                symbol.add_function_attribute("noinline")  # a hot loop keeps its registers to itself
    machine = target_machine()
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = options.loop_unrolling = False  # every loop is short
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    return bytes(machine.emit_object(module))


def check_loadable(code: bytes) -> None:
    """LLVM links code with a missing symbol in silence, and the first call then crashes. So look before it is kept."""
    import llvmlite.binding as llvm

    needed = needed_symbols(code)
    if outside := needed - _SYSTEM_FUNCTIONS:
        raise RuntimeError(f"the kernel needs more than the C library: {', '.join(sorted(outside))}")
    link(code)  # this also makes the process's own symbols known to LLVM
    if missing := [name for name in sorted(needed) if not llvm.address_of_symbol(name)]:
        raise RuntimeError(f"this system lacks {', '.join(missing)}")


def needed_symbols(code: bytes) -> set[str]:
    """By their names in C. LLVM loads Mach-O objects on macOS, and ELF elsewhere, on Windows too."""
    import lief

    parsed = lief.parse(code)
    if isinstance(parsed, lief.MachO.Binary):
        undefined = [each for each in parsed.symbols if each.type == lief.MachO.Symbol.TYPE.UNDEFINED]
        return {str(each.name).removeprefix("_") for each in undefined}
    assert isinstance(parsed, lief.ELF.Binary)
    names = {str(each.name) for each in parsed.symbols if each.shndx == 0}
    return names - {"", "_GLOBAL_OFFSET_TABLE_"}  # the linker makes that table itself


def main() -> None:
    try:
        code = object_code(sys.argv[1])
        check_loadable(code)
    except Exception as error:
        sys.exit(reason_for(error))
    sys.stdout.buffer.write(FENCE + code + FENCE)


def reason_for(error: Exception) -> str:
    """One line, as numba's messages run to pages."""
    first_line = str(error).strip().partition("\n")[0]
    return f"{type(error).__name__}: {first_line}"


if __name__ == "__main__":
    main()
