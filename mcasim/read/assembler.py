"""Runs the LLVM inside llvmlite as an assembler, in a child, since it ends the process on an error."""

import os
import re
import tempfile

_TRIPLE = "x86_64-unknown-linux-gnu"
_ERROR = re.compile(r"<inline asm>:(\d+):\d+: error: (.*)")


class AssemblerError(Exception):
    def __init__(self, errors: dict[int, str]) -> None:
        super().__init__(errors)
        self.errors = errors  # by line of the text that was assembled


def assemble(text: str) -> bytes:
    """An object file."""
    import llvmlite.binding as llvm

    with tempfile.TemporaryFile() as result, tempfile.TemporaryFile() as messages:
        child = os.fork()
        if child == 0:
            try:
                os.dup2(messages.fileno(), 2)
                llvm.initialize_native_target()
                llvm.initialize_native_asmprinter()
                llvm.initialize_native_asmparser()
                escaped = re.sub(r"[^ !#-\[\]-~]", lambda found: "".join(f"\\{b:02x}" for b in found[0].encode()), text)
                module = llvm.parse_assembly(f'module asm "{escaped}"')
                result.write(llvm.Target.from_triple(_TRIPLE).create_target_machine().emit_object(module))
                result.flush()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        messages.seek(0)
        result.seek(0)
        said, code = messages.read().decode(errors="replace"), result.read()
    errors = {int(line): cause for line, cause in _ERROR.findall(said)}
    if errors or not code:
        raise AssemblerError(errors or {0: said.strip()})
    return code
