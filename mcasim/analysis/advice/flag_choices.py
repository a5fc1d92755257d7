"""The compiler flags that are worth a try for a loop, and the price of each."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...isa.instruction import Flow
from ...model.choice import host_core
from ...read.program import Origin
from ...read.rejitting import CONTIGUOUS, UNSIGNED
from ...read.toolchain.targets import exact_target
from ..simulation import Simulation
from .checks import find_checks
from .language import optimisation_level
from .reductions import reductions

_MOST_CORE_FLAGS = 3
_FOR_512_BITS = "avx512f"  # compilers keep to 256 bits for most cores that have this


class Candidate(NamedTuple):
    flags: tuple[str, ...]
    price: str = ""  # a sentence
    is_for_core: bool = False  # an older compiler may refuse these flags
    changes_results: bool = False


FAST_MATH = Candidate(
    ("-ffast-math",),
    "-ffast-math changes results: it reorders and approximates floating-point arithmetic, and assumes that there is "
    "no NaN, infinity or negative zero.",
    changes_results=True,
)
UNROLL = Candidate(("-funroll-loops",))
_NO_ERRNO = Candidate(("-fno-math-errno",), "With -fno-math-errno, maths functions no longer set `errno`.")
_WIDE = "512-bit vectors can lower the clock, which is not simulated."


def candidates(simulation: Simulation, origin: Origin) -> Iterator[Candidate]:
    """In the order of a command line, which is also from the most welcome to the least."""
    if origin.family == "numba":
        yield from _for_numba(simulation, origin)
        return
    level, given = optimisation_level(simulation.region), " ".join(["", *origin.flags])
    is_rust = origin.family == "rustc"
    has_floats = _has_floats(simulation)
    for higher in ("2", "3"):
        if level not in ("3", "fast", higher):
            yield Candidate((f"-Copt-level={higher}" if is_rust else f"-O{higher}",))
    may_be_faster = not is_rust and level != "fast" and " -ffast-math" not in given
    if may_be_faster and " -fno-math-errno" not in given:  # for any loop, so that all share one build
        yield _NO_ERRNO
    if not origin.is_for_core:
        yield _for_core(origin, has_floats and not is_rust)
    if may_be_faster and has_floats:
        yield FAST_MATH
    if _FOR_512_BITS in origin.machine.parameters.extensions and not is_rust and "vector-width=512" not in given:
        yield Candidate(("-mprefer-vector-width=512",), _WIDE)
    if is_rust and re.search(r"overflow-checks(?!=(off|no|n|false)\b)", given):
        yield Candidate(("-Coverflow-checks=off",), "Without overflow checks, integers wrap around in silence.")
    if origin.family == "gcc" and " -funroll-" not in given:  # LLVM unrolls by itself
        yield UNROLL


def _for_numba(simulation: Simulation, origin: Origin) -> Iterator[Candidate]:
    """Only what the code shows a need for, since these are tried unasked."""
    checks = {check.kind: check.text for check in find_checks(simulation)}
    if CONTIGUOUS not in origin.flags:
        yield Candidate((CONTIGUOUS,), "Declare the arrays as in `float64[::1]`, or pass `np.ascontiguousarray(x)`.")
    if "negative-index" in checks:
        yield Candidate((UNSIGNED,), checks["negative-index"])
    if "zero-check" in checks:
        yield Candidate(('error_model="numpy"',), checks["zero-check"])
    if "boundscheck=True" in origin.flags:
        yield Candidate(("boundscheck=False",), "A wrong index then reads or overwrites other memory.")
    divides = any(simulation.isa.operations.division(each.instruction) for each in simulation.region.statements)
    if "fastmath=True" not in origin.flags and _has_floats(simulation) and (divides or reductions(simulation)):
        yield FAST_MATH._replace(flags=("fastmath=True",), price=FAST_MATH.price.replace("-ffast-math", "fastmath"))


def _for_core(origin: Origin, may_fuse: bool) -> Candidate:
    price = "Built for one core, the program runs only on processors that have all of its instructions"
    price += ", and a multiply and an add may be fused, which changes the rounding." if may_fuse else "."
    price += " Cargo takes the flag from RUSTFLAGS." if origin.family == "rustc" else ""
    return Candidate(tuple(exact_target(origin.machine, origin.language)), price, is_for_core=True)


def with_accepted_flags(for_core: Candidate, accepted: Sequence[str], origin: Origin) -> Candidate:
    """An older compiler needs a flag for each newer extension, and nobody would type dozens."""
    if len(accepted) <= max(_MOST_CORE_FLAGS, len(for_core.flags)):
        return for_core._replace(flags=tuple(accepted))
    is_host = host_core() == (origin.machine.stands_in_for or origin.machine.name)
    return for_core._replace(flags=(f"{accepted[0].partition('=')[0]}=native" if is_host else accepted[0],))


def _has_floats(simulation: Simulation) -> bool:
    simd = simulation.isa.simd
    instructions = [statement.instruction for statement in simulation.region.statements]
    vector_bytes = simulation.machine.parameters.vector_bytes
    return any(
        each.flow is Flow.CALL
        or simd.simd_class(each) == "scalar"
        or simd.floating_point_operations(each, vector_bytes)
        for each in instructions
    )
