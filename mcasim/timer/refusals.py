"""What is never run: checked by name before any child starts. The kernel enforces the same in the child."""

import functools
import re
from collections.abc import Callable

from ..isa.instruction import Flow, Instruction, Trait
from ..isa.x86.decoder import disassemble
from ..read.program import Region, Statement
from .child import MeasureError
from .host import require_host as require_host

_SYSTEM_CALLS = ("syscall", "sysenter", "int")
_TRAPPING = (
    *("getsec", "rdpmc", "sgdt", "sidt", "sldt", "smsw", "str", "rsm"),
    *("monitor", "mwait", "umonitor", "umwait", "tpause", "xbegin", "xabort", "xend", "senduipi", "uiret"),
)
_TRAPPING_FAMILIES = ("vmcall", "vmmcall", "vmfunc", "vmgexit", "encl", "seam", "tdcall")
_CHANGING_THE_PROCESS = (
    "iret",
    "retf",
    "popf",
    "wrfsbase",
    "wrgsbase",
    "wrpkru",
    "xrstor",
    "fxrstor",
    "lfs",
    "lgs",
    "lss",
)
# The extensions that LLVM spells otherwise than iced-x86, apart from punctuation.
_LLVM_SPELLINGS = {"bmi1": "bmi", "pclmulqdq": "pclmul", "rdrand": "rdrnd", "cmpxchg16b": "cx16", "hleorrtm": "rtm"}
_EXTINCT = ("d3now", "padlock", "knc", "cyrix")
_HARMLESS_WITHOUT = ("tzcnt", "lzcnt", "rdsspd", "rdsspq")  # older cores run these under another meaning


def check_runnable(region: Region) -> None:
    _refuse(region, _danger)
    check_extensions(region)


def reason_to_refuse(instruction: Instruction) -> str | None:
    return _danger(instruction) or _lack(instruction)


def check_extensions(region: Region) -> None:
    _refuse(region, _lack)


def _refuse(region: Region, reason_for: Callable[[Instruction], str | None]) -> None:
    for statement in region.statements:
        if reason := reason_for(statement.instruction):
            raise MeasureError(f"refused to run `{quoted(statement)}`: {reason}", region.file, statement.line)


def quoted(statement: Statement) -> str:
    return " ".join((statement.text or disassemble(statement.instruction, statement.address)).split())


def _danger(instruction: Instruction) -> str | None:
    name = instruction.mnemonic
    if name in _SYSTEM_CALLS:
        return f"{name} is a system call"
    if Trait.PRIVILEGED in instruction.traits:
        return f"{name} is privileged"
    if instruction.flow == Flow.TRAP or name.startswith(_TRAPPING_FAMILIES) or name.removesuffix("x") in _TRAPPING:
        return f"{name} traps or waits"
    if instruction.flow == Flow.CALL:
        return "a call leaves the region"
    if name.startswith(_CHANGING_THE_PROCESS) or instruction.form.startswith(("mov sreg", "pop sreg")):
        return f"{name} changes the state that the timer relies on"
    return None


def _lack(instruction: Instruction) -> str | None:
    lacking = [extension.upper() for extension in instruction.extensions if not host_has(extension)]
    is_runnable = not lacking or instruction.mnemonic in _HARMLESS_WITHOUT
    return None if is_runnable else f"this processor lacks {' and '.join(lacking)}"


def host_has(extension: str) -> bool:
    """An extension that LLVM does not know is given a try: at worst, the child meets an illegal instruction."""
    name = _bare(extension)
    return _host_features().get(_LLVM_SPELLINGS.get(name, name), not name.startswith(_EXTINCT))


def is_known_extension(extension: str) -> bool:
    """Whether `host_has` is sure of its answer."""
    name = _bare(extension)
    return _LLVM_SPELLINGS.get(name, name) in _host_features()


@functools.cache
def _host_features() -> dict[str, bool]:
    import llvmlite.binding as llvm

    return {_bare(name): bool(present) for name, present in llvm.get_host_cpu_features().items()}


def _bare(name: str) -> str:
    return re.sub("[^a-z0-9]", "", name)
