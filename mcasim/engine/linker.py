"""Machine code for this computer, through llvmlite alone. The kernel's builder and its loader share this."""

import ctypes
import functools
from array import array
from collections.abc import Callable
from typing import Any, TypeAlias

ENTRY_POINT = "mcasim_simulate"
FENCE = b"<mcasim engine>"  # on both sides of the child's machine code, since a site's start-up files may print too
Buffer: TypeAlias = "array[int]"
Kernel = Callable[[Buffer], None]


@functools.cache
def host_processor() -> tuple[str, str]:
    import llvmlite.binding as llvm

    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        return llvm.get_host_cpu_name(), ""


def target_machine() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    cpu, features = host_processor()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(cpu=cpu, features=features, opt=2, jit=True)


def link(code: bytes) -> Kernel:
    import llvmlite.binding as llvm

    llvm.check_jit_execution()  # a system that forbids executable memory gets a message, and no crash
    linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    linker.add_object_file(llvm.ObjectFileRef.from_data(code))
    linker.finalize_object()
    address = linker.get_function_address(ENTRY_POINT)  # LLVM adds the underscore that names have on macOS
    if not address:
        raise RuntimeError(f"the machine code has no {ENTRY_POINT}")
    # numba's calling convention: a place for the result and one for an exception come first.
    function: Any = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * 3)(address)
    function.linker = linker  # the code lives as long as its linker
    unused = ctypes.create_string_buffer(16)
    return lambda block: function(unused, unused, address_of(block))


def address_of(block: Buffer) -> int:
    return block.buffer_info()[0]
