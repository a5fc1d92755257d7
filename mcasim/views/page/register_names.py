"""Every way to spell each register, so that the page can give eax the colour of rax."""

import functools

from ...isa import X86_64, instruction_set
from ...isa.instruction import GENERAL, MASK, VECTOR


@functools.cache
def spellings(isa: str) -> dict[str, int]:
    """Register numbers by lower-case name."""
    if isa == X86_64:
        from ...isa.x86_forms import REGISTER_NAMES
        from ...isa.x86_registers import NUMBERS

        names = {REGISTER_NAMES[register]: number for register, number in NUMBERS.items() if number >= 0}
        return names | {f"r{number}{suffix}": number for number in range(8, 16) for suffix in "bl"}
    files = (("wx", GENERAL[:31]), ("bhsdqvz", VECTOR), (("p", "pn"), MASK))
    names = {f"{prefix}{n}": number for prefixes, file in files for prefix in prefixes for n, number in enumerate(file)}
    stack_pointer = instruction_set(isa).STACK_POINTER
    return names | {"sp": stack_pointer, "wsp": stack_pointer, "fp": GENERAL[29], "lr": GENERAL[30]}
