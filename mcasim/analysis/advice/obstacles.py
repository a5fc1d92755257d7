"""Why a loop was not vectorised: what its machine code shows, and the compiler's own reason in plain words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...isa.instruction import Flow
from ...read.program import Remark
from ..simulation import Simulation
from . import aliasing, checks
from .doubts import has_calls, within_one_array
from .language import optimisation_level

_MOST_REASONS = 2
_ONE_ARRAY = (
    "It reads and writes one array, so an iteration may need what an earlier one wrote. A compiler can use vectors "
    "only where those places prove to lie far apart."
)
# By kind: the words of gcc and LLVM, and their meaning. A compiler may give several, of which the first here counts.
_REASONS = {
    "errno": (
        r"library call cannot|clobbers memory: .*\b(__builtin_)?sqrt[fl]? \(",
        "A maths function in the loop has to set `errno` for a bad argument, one element at a time.",
    ),
    "call": (
        r"clobbers memory: (?!.*asm)|contains function calls|call instruction cannot|function is not vectoriz",
        "The loop calls a function that was not inlined, and that has no vector version.",
    ),
    "volatile": (
        r"volatile|atomic|non-simple|clobbers memory: .*asm",
        "A volatile or atomic access, or inline assembly, has to run exactly as it is written.",
    ),
    "order": (
        r"safe to reorder floating|unsafe fp math|in-order|reduc op not supported",
        "Vectors would combine the numbers in another order, which changes floating-point rounding.",
    ),
    "overlap-check": (
        r"would need a runtime alias check",
        "The arrays might overlap, and at this optimisation level the compiler adds no check for that.",
    ),
    "dependence": (
        r"dependence between data-refs|unsafe dependent memory|bad data dependence|possible alias involving",
        "An iteration may read what an earlier one wrote, so they cannot run side by side.",
    ),
    "overlap": (
        r"cannot identify array bounds|safe to reorder memory|cannot check memory dep|too many.*checks",
        "The compiler cannot tell which memory the loop touches, so a store might change what it reads.",
    ),
    "exit": (
        r"(?i)early exit|multiple exits|potentially faulting load|early break",
        "The loop can end early, so the compiler may not read or write elements ahead of the test.",
    ),
    "count": (
        r"number of iterations cannot|number of loop iterations|uncountable loop|induction variable could not",
        "The number of iterations is not known when the loop starts.",
    ),
    "branch": (
        r"control flow|switch statement",
        "The loop has a branch or an early exit that the compiler cannot turn into a choice between two values.",
    ),
    "recurrence": (
        r"identified as reduction|unsupported use in stmt|def-use cycle|scalar dependence cycle",
        "Each iteration needs a value from the one before, which is no plain sum, minimum or the like.",
    ),
    "remainder": (
        r"would need to be peeled|peeling for gaps",
        "Some elements would be left over after the last whole vector, and at this optimisation level the compiler "
        "adds no second loop for them.",
    ),
    "size": (r"optimi[sz]ing for size|-Os", "The compiler was told to keep the code small."),
    "disabled": (
        r"explicitly disabled",
        "Vectorising is switched off for this loop, or it is what a vectorised one leaves over.",
    ),
    "access": (
        r"complicated access|not suitable for (gather|scatter|strided)|data ref analysis failed|bitfield access",
        "The loop does not go through memory in a pattern that the compiler can load as vectors.",
    ),
    "operation": (
        r"stmt not supported|instruction (return type )?cannot be vectorized",
        "One of the loop's operations has no vector instruction on the core that it was compiled for.",
    ),
    "cost": (
        r"vectorization is not beneficial|not profitable|never be profitable|not worthwhile|iteration count.* small",
        "The compiler could do it, but expects no gain.",
    ),
}


class Obstacle(NamedTuple):
    kind: str
    text: str
    remark: str = ""  # the compiler's own words
    instructions: tuple[int, ...] = ()


def find_obstacles(simulation: Simulation) -> Iterator[Obstacle]:
    region = simulation.region
    if (reloads := aliasing.find_reloads(simulation)).positions:
        yield Obstacle("aliasing", aliasing.explained(simulation, reloads), instructions=reloads.positions)
    yield from (Obstacle(each.kind, each.text, instructions=each.positions) for each in checks.find_checks(simulation))
    if within_one_array(simulation):
        yield Obstacle("dependence", _ONE_ARRAY)
        return
    if region.origin is None or region.origin.family is None:
        return
    sources = (each.library_source or each.source for each in region.statements)
    lines = {(source.file, source.line) for source in sources if source}
    remarks = [each for each in region.origin.remarks if (each.file, each.line) in lines]
    reasons = list(_reasons(simulation, remarks))
    # gcc goes on after its first obstacle, and what it then says mostly follows from that.
    yield from reasons[: 1 if region.origin.family == "gcc" else _MOST_REASONS]
    if not remarks and (level := optimisation_level(region)) in ("0", "1", "g", "s", "z"):
        yield Obstacle("level", f"At optimisation level {level} the compiler does not try.")


def _reasons(simulation: Simulation, remarks: list[Remark]) -> Iterator[Obstacle]:
    for kind, (pattern, meaning) in _REASONS.items():
        found = [each for each in remarks if re.search(pattern, each.text) and _can_be(simulation, kind, each)]
        if found:
            remarks = [each for each in remarks if each not in found]
            yield Obstacle(kind, meaning, re.split(r"; allow |\. (?:Use|Try) ", found[0].text)[0].rstrip("."))


def _can_be(simulation: Simulation, kind: str, remark: Remark) -> bool:
    """Whether the code bears it out. A remark that may be about another loop counts only then."""
    instructions = [statement.instruction for statement in simulation.region.statements]
    if kind == "order":
        vector_bytes = simulation.machine.parameters.vector_bytes
        return any(simulation.isa.simd.floating_point_operations(each, vector_bytes) for each in instructions)
    if kind == "call":
        return has_calls(simulation.region)
    if kind == "exit":
        return sum(each.flow is Flow.BRANCH for each in instructions) > 1
    return not remark.is_shared
