"""What the listings of .NET's JIT share."""

import re

_MANAGED_SIZE = re.compile(r"\b[gb]word ptr")
_FAR_ADDRESS = re.compile(r"\[(0x(?:[0-9A-Fa-f]{9,16}|[89A-Fa-f][0-9A-Fa-f]{7}))\]")
_NAMED_ADDRESS = re.compile(r"\[([A-Z][^\[\]]*[.:].*)\]")
_METHOD_CELL = re.compile(r"(call|jmp) \[(?!r\w\w?\w?[-+\]]|0x)(.*)\]")


def respell(text: str) -> str:
    """An address is shown in full where the instruction has it relative to itself, and a method's cell by name."""
    text = _MANAGED_SIZE.sub("qword ptr", text)
    if _METHOD_CELL.fullmatch(text):
        return f"{text.partition(' ')[0]} qword ptr [rip + method]"
    if text.startswith(("call", "jmp")) and "[" not in text[: text.find(".")]:
        return text
    return _FAR_ADDRESS.sub(
        r"[rip + at_\1]", _NAMED_ADDRESS.sub(r"[rip + \1]", text, count=1) if "offset" not in text else text
    )
