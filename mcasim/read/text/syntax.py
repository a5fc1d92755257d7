"""Tells the instruction set and the syntax from the registers that a text names."""

import re
from collections import Counter
from collections.abc import Iterable

ATT, INTEL, ARM = "att", "intel", "arm"
X86_REGISTER = (
    r"(?:[re]?(?:[abcd]x|[sd]i|[sb]p|ip)|[re]iz|[abcd][lh]|(?:[sd]i|[sb]p)l|r\d\d?[dwbl]?|[xyzt]?mm\d\d?|k[0-7]|st)"
)
_SIGN = re.compile(
    rf"(?P<att>%[a-z]\w)|[\s,\[{{](?:(?P<intel>{X86_REGISTER}(?<!\Wsp)|ptr)|(?P<arm>[xwqdshvzp]\d\d?|[xw]zr))\b"
)
_ENOUGH_VOTES = 200


def syntax_of(instruction: str) -> str | None:
    text = instruction.lower()
    sign = _SIGN.search(text)
    return sign and (ATT if ", %" in text or ",%" in text or "(%" in text else sign.lastgroup)


def main_syntax(lines: Iterable[str]) -> str | None:
    votes: Counter[str] = Counter()
    for line in lines:
        code = line.partition("#")[0].partition(";")[0].partition("//")[0].strip()
        if code.startswith("."):
            code = code.partition('"')[0].partition(":")[2]
        if code and (syntax := syntax_of(code)):
            votes[syntax] += 1
            if votes[syntax] == _ENOUGH_VOTES:
                break
    return votes.most_common(1)[0][0] if votes else None
