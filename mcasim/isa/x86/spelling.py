"""Respells x86-64 instructions for LLVM, which takes less than other assemblers do."""

import re
from collections.abc import Callable

from ...base.records import maker
from ..instruction import Instruction
from ..spelling import Names, Spelling, SpellingError
from .words import PREFIXES, REGISTER

# Stands for a symbol, so that the assembler leaves 32 bits for it.
_PLACEHOLDER = 0x4D430000
_ADDEND_REACH = 1 << 24
_SHORT_VEX, _LONG_VEX = 0xC5, 0xC4
_BRANCHES = ("j", "call", "loop", "xbegin")
_SIZES = {"byte", "word", "dword", "fword", "qword", "mmword", "tbyte", "xword", "oword"}
_SIZES |= {"xmmword", "ymmword", "zmmword"}
_KEYWORDS = {"ptr", "bcst", "cs", "ds", "es", "fs", "gs", "ss", *_SIZES}
_ANY_REGISTER = rf"{REGISTER}|[cd]r\d\d?|bnd\d"
_MISTYPED_REGISTER = rf"(?i){REGISTER}\w?"
_NAME = r""""[^"]*"(?:@\w+)*|\{[^}]*\}|'.'|(?<![\w%.])(?:[^\W\d]|[.?@$](?![\d(-]))(?:[\w.$@?]|::)*"""
_PLAIN_ATT = re.compile(r"(?:%\w+|0x[\da-f]+|[-\d$(), *:])*+")
_PUNCTUATION = str.maketrans(",+-*[]", "      ")
_PLAIN_WORDS = {f"{kind}mm{number}" for kind in "xyz" for number in range(32)} | {"ptr", *_SIZES}
_PLAIN_WORDS |= {f"r{number}{size}" for number in range(8, 16) for size in ("", "d", "w", "b")}
_PLAIN_WORDS |= {size + name for size in "re" for name in ("ax", "bx", "cx", "dx", "si", "di", "sp", "bp")}
_RESPELLINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"^(v?(?:pextr[bw]|extractps|movmskp\w|pmovmskb)) r([a-ds][xi])\b", r"\1 e\2"),
    (r"^(push|pop) e", r"\1 r"),  # 32-bit code, which gets a warning
    # Older .NET leaves out a source that is also the destination, and calls every vector register ymm.
    (r"^(v\w+) ([xy]mm\d+),", r"\1 \2, \2,"),
    (r"^(vp?broadcast\w+ \w+, ?|vextract\w+ |vinsert\w+ \w+, ?\w+, ?|vpmov[sz]x\w+ \w+, ?)ymm", r"\1xmm"),
    (r"^(vmov[dq] .*|v\w+s[sd] .*)", lambda found: found[0].replace("ymm", "xmm")),
)
_NUMBER = r"[-+ ]*(?:0x[\da-f]+|\d[\da-f]*h|\d+)?"
_spelling = maker(Spelling)


def spell(text: str, is_intel: bool, names: Names) -> Spelling:
    prefix = b""
    mnemonic, _, operands = text.partition(" ")
    while operands and (mnemonic.lower() in PREFIXES or mnemonic.startswith("{")):
        if mnemonic.startswith("{"):  # a choice of encoding, such as {vex}
            inner = spell(operands, is_intel, names)
            return inner._replace(text=f"{mnemonic.lower()} {inner.text}", prefix=prefix + inner.prefix)
        prefix += PREFIXES[mnemonic.lower()]
        mnemonic, _, operands = operands.partition(" ")
    mnemonic = mnemonic.lower()
    if mnemonic.startswith(_BRANCHES) and operands:
        mnemonic = mnemonic.partition(",")[0]  # without a hint such as ",pt"
        operands = re.sub(r"(?i)^(short|near)( ptr)? ", "", operands) if " " in operands else operands
        if _is_direct(operands, is_intel):
            mnemonic = {"jmpq": "jmp", "callq": "call"}.get(mnemonic, mnemonic)
            return Spelling(f"{mnemonic} 1f", operands, "", prefix)
    symbol = ""
    if is_intel:
        if not _is_plain_intel(operands.lower()):
            operands, symbol = _intel_operands(operands, names)
        mnemonic, operands = _intel_quirks(mnemonic, operands.lower())
    elif not _PLAIN_ATT.fullmatch(operands):
        operands, symbol = _att_operands(operands)
    if "#" in mnemonic + operands:  # the assembler would take the rest for a comment
        raise SpellingError("this is no instruction")
    return _spelling((f"{mnemonic} {operands.lower()}", "", symbol, prefix, names.is_from_gcc))


def _is_direct(operand: str, is_intel: bool) -> bool:
    lower = operand.lower()
    if not is_intel:
        return not lower.startswith(("*", "%", "(%"))
    is_memory = (lower.endswith("]") and bool(re.search(rf"^\[|\[(?:{REGISTER}\b|\d)", lower))) or (
        "ptr" in lower and lower.partition(" ")[0] in _SIZES
    )
    return not is_memory and not re.fullmatch(_ANY_REGISTER, lower)


def _is_plain_intel(operands: str) -> bool:
    """Common registers and numbers only, as most lines have, and every size followed by `ptr [`."""
    if operands.count("word") + operands.count("byte") != operands.count("ptr [") or operands.endswith("]]"):
        return False
    others = set(operands.translate(_PUNCTUATION).split()) - _PLAIN_WORDS
    return all([word[0].isdigit() for word in others])  # noqa: C419 (quicker)


def _att_operands(operands: str) -> tuple[str, str]:
    symbol = ""
    if (end := operands.lower().find("(%rip)")) > 0:
        start = re.match(r"(?:(?:[%$][^,]*|\{[^}]*\}), ?)*\*?(?:%\w+:)?", operands[:end])
        assert start
        if not re.fullmatch(_NUMBER, name := operands[start.end() : end], re.I):
            symbol, operands = name.strip(), f"{start[0]}0{operands[end:]}"
    elif "$" in operands and (named := re.fullmatch(r"\$([A-Za-z_][^%]*[ (<][^%]*)(, ?%\w+)", operands)):
        return f"${_PLACEHOLDER}{named[2]}", named[1]  # a demangled name
    operands, other = _without_names(re.sub(r"(?<![\w.])\$", "$ ", operands), is_intel=False)
    return operands, symbol or other


def _intel_operands(operands: str, names: Names) -> tuple[str, str]:
    lower = operands.lower()
    if "[" in lower and (" ptr " not in lower or "[rel " in lower or ":" in lower):
        operands = re.sub(r"(?i)\b(byte|[a-z]*word) ?(?=\[)", r"\1 ptr ", operands)  # as NASM has them
        operands = re.sub(r"(?i)\[(\ws:)", r"\1[", re.sub(r"(?i)\[rel ", "[rip + ", operands))
        lower = operands.lower()
    symbol = ""
    if "rip" in lower:
        operands, symbol = _without_rip_symbol(operands)
    if "offset " in lower and (named := re.search(r"(?i)(?:^|(?<=,)) ?offset (?:flat:)?(.*)", operands)):
        symbol, operands = symbol or named[1], f"{operands[: named.start()]} {_PLACEHOLDER}"
    if lower.startswith("[") and "ptr" in lower and lower.endswith("]") and re.match(r"\[\w+ ptr", lower):
        operands = operands[1:-1]  # gcc's call [QWORD PTR 8[rax]]
    plain, other = _without_names(operands, is_intel=True)
    if other and "[" not in operands and " ptr " not in lower and ":" not in operands:
        if _is_address(other, names):
            return plain, other
        if other not in names.labels:
            raise SpellingError(f"{other!r} is no register, and no label or constant of this file")
    if (other or " ptr " in lower) and "[" not in plain:  # a bare name or address stands for the memory there
        address = r"(?i)(?:(?<=ptr )|(?<=s:))(-?\d[^,]*)" + (rf"|({_PLACEHOLDER}[^,]*)" if other else "")
        plain = re.sub(address, r"[\g<0>]", plain, count=1)
    return plain, symbol or other


def _is_address(bare_name: str, names: Names) -> bool:
    """To the GNU assembler a bare name is the memory there. But Compiler Explorer removes gcc's `OFFSET FLAT:`."""
    if bare_name.startswith((".LC", "_Z")):
        return True
    return names.is_from_gcc and (bare_name in names.labels or not re.fullmatch(_MISTYPED_REGISTER, bare_name))


def _without_rip_symbol(operands: str) -> tuple[str, str]:
    """The name may be demangled, and then holds spaces, commas and brackets."""
    before = rf"(?:{REGISTER}(?: ?\{{\w+\}})*, ?)*(?:\[?\w+ (?:ptr|bcst) )?"
    found = re.fullmatch(rf"(?i)({before})(.*?)\[ ?rip\b(.*)\]([^\]]*)", operands)
    if not found:
        return operands, ""
    start, outer, inner, rest = found.groups()
    if "[" in start:
        start, inner = start.replace("[", ""), inner.removesuffix("]")
    name = (outer + inner).strip(" +")
    if re.fullmatch(rf"(?i)(?:\ws:)?{_NUMBER}", name):
        return operands, ""
    return f"{start}[rip]{rest}", name.replace(" + ", "+")


def _without_names(operands: str, is_intel: bool) -> tuple[str, str]:
    names = []

    def replace(found: re.Match[str]) -> str:
        name = found[0]
        lower = name.lower()
        if name[0] in "{'" or (is_intel and (lower in _KEYWORDS or re.fullmatch(_ANY_REGISTER, lower))):
            return str(ord(name[1])) if name[0] == "'" else name
        if name == "$" and not is_intel:
            return name
        names.append(name)
        return str(_PLACEHOLDER)

    plain = re.sub(_NAME, replace, operands)
    if len(names) > 1 and f"{_PLACEHOLDER} {_PLACEHOLDER}" in plain:
        raise SpellingError("this is no instruction")
    return plain, names[-1] if names else ""


def _intel_quirks(mnemonic: str, operands: str) -> tuple[str, str]:
    if "h" in operands:
        operands = re.sub(r"\b(\d[\da-f]*)h\b", r"0x\1", operands)
    if "sae}" in operands:
        operands = re.sub(r"(?<=\w)(?=\{[a-z-]*sae\})", ", ", operands)
    if "bcst" in operands:
        widest = max((16 << "xyz".index(letter) for letter in re.findall(r"([xyz])mm\d", operands)), default=16)
        element = 8 if "qword" in operands else 4 if "dword" in operands else 2
        operands = re.sub(r"bcst ([^\]]*\])(?!\{1to)", rf"ptr \1{{1to{widest // element}}}", operands)
        operands = operands.replace("bcst", "ptr")
    if mnemonic == "movsx" and re.search(r", ?(e\w\w|r\d+d|dword.*)$", operands):
        mnemonic = "movsxd"
    elif mnemonic in ("ret", "retn") and operands in ("", "0"):
        mnemonic, operands = "ret", ""
    elif mnemonic == "lea" or mnemonic.startswith(("prefetch", "vgather", "vpgather", "vscatter", "vpscatter")):
        operands = _without_size(operands)
    return mnemonic, operands


def _without_size(operands: str) -> str:
    return re.sub(r"\w+ ptr ", "", operands) if " ptr " in operands else operands


def other_spellings(text: str, is_intel: bool) -> list[str]:
    """What to try for a spelling that was rejected: producers disagree on the sizes of operands."""
    if not is_intel:
        return [re.sub(r"^(v\w+?)[xyzlq] ", r"\1 ", text), re.sub(r"^(push|pop)l? %e", r"\1 %r", text)]
    if text.startswith(("nop [", "call [", "jmp [", "push [", "pop [")):
        return [text.replace("[", "dword ptr [" if text.startswith("nop") else "qword ptr [", 1)]
    return [
        re.sub(r"^(call|jmp|push|pop) dword", r"\1 qword", text),
        _without_size(text),
        *(re.sub(pattern, replacement, text) for pattern, replacement in _RESPELLINGS),
    ]


def self_contained(text: str) -> str:
    return f"{text}; 1:" if text.endswith(" 1f") else text


def finish(code: bytes, spelling: Spelling) -> bytes:
    """Leaves only the addend where a symbol stood."""
    if spelling.symbol:
        for start in range(len(code) - 4, 0, -1):
            addend = int.from_bytes(code[start : start + 4], "little") - _PLACEHOLDER
            if abs(addend) < _ADDEND_REACH and code[start + 3] == (_PLACEHOLDER + addend) >> 24:
                code = code[:start] + addend.to_bytes(4, "little", signed=True) + code[start + 4 :]
    if spelling.is_for_gnu_as and code[0] == _SHORT_VEX:
        code = _in_written_order(code, spelling.text)
    return spelling.prefix + code


def _in_written_order(code: bytes, text: str) -> bytes:
    """LLVM swaps two sources if a shorter prefix then does. The GNU assembler does not, so what follows lies later."""
    registers = [int(number) for number in re.findall(r"[xy]mm(\d+)", text)]
    if len(registers) != 3:
        return code
    _, first, second = reversed(registers) if "%" in text else registers
    _, fields, opcode, modrm, *immediate = code
    if second < 8 or first >= 8 or ((~fields >> 3) & 15) != second:
        return code
    extensions = (fields & 0x80) | 0x41  # R as it was, B for the second source, and the opcode map 0F
    fields = ((~first & 15) << 3) | (fields & 7)
    return bytes([_LONG_VEX, extensions, fields, opcode, (modrm & 0xF8) | (second & 7), *immediate])


def symbol_matters(instruction: Instruction, text: str) -> bool:
    return not instruction.memory or not re.search(rf"\$ ?{_PLACEHOLDER}|(, ?|push) +{_PLACEHOLDER}$", text)
