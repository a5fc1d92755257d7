"""Turns single instructions, free of symbols, into bytes."""

import os
import re
import sys
import time
from collections.abc import Callable, Collection

from ...base import limits
from ...base.errors import InputError
from ...isa import instruction_set, set_called
from . import host_llvm

Assembler = Callable[[str], bytes]  # from source to an object file, or to error messages
Encoded = bytes | str  # an instruction's bytes, or why it was rejected

# This stands between the instructions, so that the object file needs no parsing.
_FENCE = bytes.fromhex("9d27e1064bd6f35a")
_FENCE_DIRECTIVE = f".quad {int.from_bytes(_FENCE, 'little')}"
_ERROR = r"(?m)^(?:error: [^:\n]+:(\d+):\d+:|[^:\n]+:(\d+):(?:\d+:)? [Ee]rror:) (.*)"
_RETRY_LINES = 1000
_REMEMBERED = 1 << 17

_known: dict[tuple[str, str], dict[str, Encoded]] = {}  # a watched file changes only a few lines at a time


def encode(
    instructions: Collection[str], isa: str, preamble: str = "", meanwhile: Callable[[], object] = object
) -> dict[str, Encoded]:
    """The bytes of each instruction, or the assembler's complaint about it. `meanwhile` may be called as it works."""
    known = _known.get((isa, preamble))
    if known is None or len(known) > _REMEMBERED:
        known = _known[isa, preamble] = {}
    if missing := [each for each in dict.fromkeys(instructions) if each not in known]:
        lines = list(map(instruction_set(isa).speller.self_contained, missing))
        codes = _encode_all(lines, assembler_for(isa, meanwhile), preamble)
        known.update(zip(missing, map(codes.__getitem__, lines), strict=True))
    return {each: known[each] for each in instructions}


def assembler_for(isa: str, meanwhile: Callable[[], object] = object) -> Assembler:
    toolchain = instruction_set(isa).toolchain
    if isa == host_isa():
        features = ",".join(f"+{name}" for name in toolchain.llvm_features)

        def beside() -> object:
            meanwhile()
            return instruction_set(isa).decoder  # importing it takes as long as assembling a small file

        return lambda source: host_llvm.assemble(source, toolchain.triple, features, limits.ASSEMBLER_SECONDS, beside)
    from .cross import cross_assembler

    return cross_assembler(isa)


def host_isa() -> str | None:
    """That of this Python, and so of llvmlite's one target, even if it is emulated."""
    if sys.platform == "win32":
        return set_called("arm64" if "ARM64" in sys.version else "amd64")
    return set_called(os.uname().machine)


def _encode_all(instructions: list[str], assemble: Assembler, preamble: str) -> dict[str, Encoded]:
    """llvmlite stops at the first error, so the lines after one go round again, in short batches."""
    deadline = time.monotonic() + limits.ASSEMBLER_SECONDS
    found: dict[str, Encoded] = {}
    unknown_mnemonics: dict[str, str] = {}
    batches = [instructions]
    accepted: list[str] = []
    while batches or accepted:
        if not batches:
            batches, accepted = [accepted], []
        batch = batches.pop()
        if unknown_mnemonics:
            found |= {each: cause for each in batch if (cause := unknown_mnemonics.get(each.partition(" ")[0]))}
            batch = [each for each in batch if each not in found]
        codes, errors = _run(batch, assemble, preamble) if batch else ([], {})
        if time.monotonic() > deadline:
            raise InputError(f"assembling ran past the limit of {limits.ASSEMBLER_SECONDS} seconds")
        if not errors:
            found.update(zip(batch, codes, strict=True))
            continue
        for position, cause in errors.items():
            found[batch[position]] = cause
            if cause.startswith("invalid instruction mnemonic"):
                unknown_mnemonics[batch[position].partition(" ")[0]] = cause
        last = max(errors)
        accepted += [each for each in batch[:last] if each not in found]
        batches += [batch[start : start + _RETRY_LINES] for start in range(last + 1, len(batch), _RETRY_LINES)]
    return found


def _run(batch: list[str], assemble: Assembler, preamble: str) -> tuple[list[bytes], dict[int, str]]:
    """The bytes of all the instructions, or errors by position."""
    output = assemble(f"; {_FENCE_DIRECTIVE}\n".join([preamble, *batch, ""]))
    codes = output.split(_FENCE)[1:-1]
    if len(codes) == len(batch):
        return codes, {}
    said = output.decode(errors="replace")
    errors = {int(line or other) - 2: cause.strip() for line, other, cause in reversed(re.findall(_ERROR, said))}
    if errors := {position: cause for position, cause in errors.items() if 0 <= position < len(batch)}:
        return [], errors
    if len(batch) == 1:
        return [], {0: "the assembler failed on it"}
    # No line is named, as when LLVM crashes: halve the batch until the culprit stands alone.
    half = len(batch) // 2
    first, errors = _run(batch[:half], assemble, preamble)
    if errors:
        return [], errors
    second, errors = _run(batch[half:], assemble, preamble)
    return first + second, {half + position: cause for position, cause in errors.items()}
