"""Puts the offset into a branch that was assembled without its target."""

_ARM_FIELDS = (  # mask and value of the opcode, then the offset's lowest bit and width
    (0x7C000000, 0x14000000, 0, 26),
    (0x7E000000, 0x36000000, 5, 14),
    (0, 0, 5, 19),
)


def aim_aarch64(code: bytes, distance: int) -> bytes:
    word = int.from_bytes(code, "little")
    shift, width = next((shift, width) for mask, value, shift, width in _ARM_FIELDS if word & mask == value)
    return (word | (distance >> 2) % (1 << width) << shift).to_bytes(4, "little")


def reaches(code: bytes, distance: int) -> bool:
    """Whether an x86 branch can go so far from its own start."""
    return not _is_short(code) or -128 <= distance - len(code) < 128


def lengthen(code: bytes) -> bytes:
    """The x86 branch with a 32-bit offset, if it has such a form."""
    if not _is_short(code):
        return code
    if code[-2] == 0xEB:
        return code[:-2] + b"\xe9\0\0\0\0"
    return code[:-2] + bytes([0x0F, code[-2] + 0x10, 0, 0, 0, 0]) if code[-2] >> 4 == 7 else code


def aim_x86(code: bytes, distance: int) -> bytes:
    size = 1 if _is_short(code) else 4
    return code[:-size] + ((distance - len(code)) % (1 << 8 * size)).to_bytes(size, "little")


def _is_short(code: bytes) -> bool:
    return len(code.lstrip(b"\xf2\xf3\x2e\x3e\x66\x67\x48")) == 2
