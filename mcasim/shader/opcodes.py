"""What each instruction of shader models 4 and 5 is, after Microsoft's assembly reference."""

import functools
from typing import NamedTuple

KINDS = ("float", "integer", "move", "array", "texture", "buffer", "shared", "flow", "other")


class Opcode(NamedTuple):
    kind: str
    results: int  # how many of its first operands it writes
    by_component: bool  # each component of a result comes from the same component of the sources


UNKNOWN = Opcode("other", 1, False)

_TABLE = {
    Opcode("float", 1, True): "add mul mad div min max eq ne lt ge frc rcp rsq sqrt exp log round deriv"
    " itof utof ftoi ftou f16tof32 f32tof16",
    Opcode("float", 2, True): "sincos",
    Opcode("float", 1, False): "dp2 dp3 dp4 dadd dmul ddiv dfma dmin dmax drcp deq dne dlt dge"
    " dtof ftod dtoi dtou itod utod",
    Opcode("integer", 1, True): "iadd imad umad imin imax umin umax ineg ieq ine ilt ige ult uge and or xor not"
    " ishl ishr ushr bfi bfrev ibfe ubfe countbits firstbit",
    Opcode("integer", 2, True): "imul umul udiv uaddc usubb",
    Opcode("integer", 1, False): "msad",
    Opcode("move", 1, True): "mov movc",
    Opcode("move", 2, True): "swapc",
    Opcode("move", 1, False): "dmov dmovc",
    Opcode("texture", 1, False): "sample gather4 ld ldms ld2dms lod resinfo sampleinfo samplepos",
    Opcode("buffer", 1, False): "ld_raw ld_structured ld_uav bufinfo",
    Opcode("buffer", 0, False): "store atomic",
    Opcode("buffer", 2, False): "imm_atomic",
    Opcode("flow", 0, False): "if else endif loop endloop break breakc continue continuec switch case default"
    " endswitch ret retc call callc fcall label discard abort",
    Opcode("other", 1, False): "eval check_access",
    Opcode("other", 0, False): "sync emit cut emit_then_cut emitthencut nop printf errorf debugbreak",
}
_OPCODES = {name: opcode for opcode, names in _TABLE.items() for name in names.split()}


@functools.lru_cache(maxsize=1024)
def look_up(name: str) -> Opcode | None:
    """By the longest known stem, so that `sample_l_indexable` is a `sample`."""
    stem = name
    while stem and stem not in _OPCODES:
        stem = stem.rpartition("_")[0]
    found = _OPCODES.get(stem)
    is_tiled = found and found.kind in ("texture", "buffer") and found.results == 1 and "s" in name.split("_")
    return found._replace(results=2) if found and is_tiled else found  # such a read also gives a status


def stem(name: str) -> str:
    """`breakc` for `breakc_nz`."""
    return name.partition("_")[0]
