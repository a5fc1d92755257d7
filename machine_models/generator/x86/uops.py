"""Turns a row into uops, without those of its loads and stores, which each model describes once."""

import re
from typing import Any, NamedTuple

from mcasim.isa.instruction import MERGE_ROLE, Flow, Instruction, Trait
from mcasim.isa.x86.twins import is_x87, register_twin, uses_vector_pipes, vector_bits
from mcasim.model.machine import ESTIMATED

from ..audit.impossible import needs_a_port
from .rows import Ports, Row, Rows
from .timed_forms import TIMED, TIMED_TWIN
from .work import NEARLY_ONE, SLACK, Work, divides, nearest_ports, port_cycles, ports, spelled

_MOST_GUESSED_UOPS = 8  # where a source counts slots but names no ports
_MOVES = re.compile(r"[kv]?(mov\w*|lddqu|p?broadcast\w+)|push|pop|prefetch\w+|fld|fstp?")


def _accesses(sample: Instruction) -> tuple[int, int]:
    return sum(access.reads for access in sample.memory), sum(access.writes for access in sample.memory)


def _needs_no_pipe(sample: Instruction, row: Row, most_slots: int = 2) -> bool:
    """A nop, or a move whose load or store is all that it does."""
    if (row.throughput or 0) > 2.5 or (sample.mnemonic == "vzeroupper" and (row.throughput or 0) > 0.9):
        return False
    if sample.mnemonic in ("nop", "vzeroupper", "endbr32", "endbr64"):
        return True
    merges = any(use.role in (MERGE_ROLE, "mask") for use in sample.reads) or (sample.writes and sample.reads)
    is_move = sample.memory and _MOVES.fullmatch(sample.mnemonic) and row.slots <= most_slots
    return bool(is_move and (not merges or sample.mnemonic in ("push", "fld", "fstp")))


def _timed_alone(sample: Instruction, rows: Rows) -> str:
    """The form whose throughput shows this one's ports: no load, and no shortage of high-byte registers."""
    return (register_twin(sample.form, rows) or sample.form).replace("r8h", "r8")


def _is_simple(sample: Instruction) -> bool:
    """Whether its throughput is that of its ports, and not of the front end or of a chain through fixed registers."""
    has_operands = " " in sample.form and not (sample.memory and sample.mnemonic.startswith(("mov", "set")))
    return has_operands and sample.flow == Flow.NEXT and not re.match(r"mov |lea r\d+, (d|rip|b|b_d)$", sample.form)


def _paced(sample: Instruction, row: Row, work: list[Work], floor: float) -> list[Work]:
    """A vector operation that is faster than one a cycle, but slower than its pipes, holds them that much longer."""
    is_plain = Trait.VECTOR in sample.traits and Trait.COPY not in sample.traits and not _accesses(sample)[1]
    return _held_longer(work, row.throughput, floor) if is_plain else work


def _held_longer(work: list[Work], throughput: float | None, floor: float) -> list[Work]:
    if not (work and throughput and SLACK * max(floor, port_cycles(work)) < throughput <= NEARLY_ONE):
        return work
    return [uop._replace(port_cycles=uop.port_cycles * throughput / port_cycles(work)) for uop in work]


class Intel(NamedTuple):
    """Cores for which uops.info lists every port."""

    integer: str
    loads: str
    store_addresses: str
    store_data: str
    width: int
    vector: str = "p0/p1/p5"

    def fields(self, sample: Instruction, rows: Rows) -> dict[str, Any]:
        row = rows[sample.form]
        addressing, storing = {*ports(self.loads), *ports(self.store_addresses)}, set(ports(self.store_data))
        stores = sum(count for count, used in row.ports if storing.issuperset(used))
        loads = sum(count for count, used in row.ports if addressing.issuperset(used)) - stores
        work = [Work(count, used) for count, used in row.ports if (addressing | storing).isdisjoint(used)]
        is_shortcut = not sample.traits.isdisjoint((Trait.COPY, Trait.SMALL_CONSTANT))
        if not work and (is_shortcut or row.source == ESTIMATED or needs_a_port(sample)):
            vector = "p0/p5" if vector_bits(sample) == 512 else self.vector  # measured as done at rename
            work = [Work(1, ports(vector if Trait.VECTOR in sample.traits else self.integer))]
        fields: dict[str, Any] = {"slots": row.slots}
        own_loads, own_stores = _accesses(sample)
        if loads > own_loads and not sample.form.startswith(("lock", "xchg")):
            fields["loads"] = loads
        if stores > own_stores:
            fields["stores"] = stores
        floor = max(fields.get("loads", 0) / len(ports(self.loads)), stores / len(storing), row.slots / self.width)
        is_slow = divides(sample) or "vm_" in sample.form or row.slots > 4 or (row.throughput or 0) > 2.5
        is_slow |= Trait.VECTOR in sample.traits and (row.throughput or 0) > 1.75 * max(floor, port_cycles(work))
        if Trait.LENGTH_PREFIX in sample.traits and row.slots <= 2:
            is_slow = False  # the time is the predecoder's, which the model has
        if is_slow and not work and (row.throughput or 0) > max(2 * floor, 2):
            work = [Work(1, ports(self.integer))]
        return fields | {"uops": spelled(sample, work, row.throughput if is_slow else None, floor)}


class Zen(NamedTuple):
    """uops.info lists only the vector pipes of Zen, so integer ports go by mnemonic."""

    integer: dict[str, str]  # ports by mnemonic pattern; the first match counts
    half: str  # the ports of any other operation that runs at half the full rate
    store_pipes: str
    width: int
    pipe_bits: int = 256
    is_retimed: bool = False  # the pipes are those of an older core, and the throughput is this one's

    def fields(self, sample: Instruction, rows: Rows) -> dict[str, Any]:
        row = rows[sample.form]
        loads, stores = _accesses(sample)
        passes = max(vector_bits(sample) // self.pipe_bits, 1)
        is_vector = uses_vector_pipes(sample)
        if is_vector and loads and not row.ports:
            row = row._replace(ports=rows.get(_timed_alone(sample, rows), row).ports)
        plain = rows.get(_timed_alone(sample, rows), row)
        # The loads hide how many pipes there are.
        piped = plain if self.is_retimed and loads and plain.ports == row.ports else row
        work = self._vector(sample, piped, passes) if is_vector or row.ports else self._integer(sample, rows)
        floor = max(row.slots / self.width, 1 if stores else passes / 2 if loads else 0)
        is_timed = row.source in (TIMED, TIMED_TWIN)
        if is_timed and not is_vector:
            work = self._paced_integer(sample, row, work)
        work = _paced(sample, row, work, floor)
        is_cracked = row.slots == 2 and not sample.memory and sample.mnemonic.startswith("bt")
        is_trusted = is_timed or is_vector or is_cracked or row.slots > 2 or (row.throughput or 0) > 2
        return {"slots": row.slots, "uops": spelled(sample, work, row.throughput if is_trusted else None, floor)}

    def _paced_integer(self, sample: Instruction, row: Row, work: list[Work]) -> list[Work]:
        """As `_paced`. Rates near that of the loads, the stores or dispatch are theirs, and not the operation's."""
        floor = 1 / 2 if _accesses(sample)[1] else 1 / 3
        return _held_longer(work, row.throughput, floor)

    def _vector(self, sample: Instruction, row: Row, passes: int) -> list[Work]:
        pipes = list(row.ports)
        if _accesses(sample)[1] and (1, ports(self.store_pipes)) in pipes:
            pipes.remove((1, ports(self.store_pipes)))
        elif not pipes and not _needs_no_pipe(sample, row):
            pipes = [(1, ports("FP0/FP1/FP2/FP3"))]
        work = [Work(count, used) for count, used in pipes]
        if not (work and row.throughput) or Trait.COPY in sample.traits:
            return [uop._replace(port_cycles=passes) for uop in work]
        if divides(sample) or (is_x87(sample) and row.source != "llvm"):
            work = [work[0]._replace(copies=1)]
        if port_cycles(work) > SLACK * row.throughput and (self.is_retimed or is_x87(sample)):
            return [self._widened(work[0].ports, row.throughput)]
        # A vector wider than the pipes goes through them in halves, unless the throughput shows that it does not.
        is_halved = passes * port_cycles(work) <= SLACK * row.throughput
        return [uop._replace(port_cycles=passes if is_halved else 1) for uop in work]

    def _widened(self, used: Ports, throughput: float) -> Work:
        groups = map(ports, ("FP0/FP1", "FP2/FP3", "FP4/FP5", "FP0/FP1/FP2/FP3"))
        chosen = nearest_ports([used, *(group for group in groups if set(used) < set(group))], 1, throughput)
        return Work(max(int(SLACK * throughput * len(chosen)), 1), chosen)

    def _integer(self, sample: Instruction, rows: Rows) -> list[Work]:
        row = rows[sample.form]
        if _needs_no_pipe(sample, row) or (sample.mnemonic == "xchg" and row.high == 0):  # done at rename
            return []
        used = ports(next(used for pattern, used in self.integer.items() if re.fullmatch(pattern, sample.mnemonic)))
        every = ports(self.integer[".*"])
        plain = rows.get(_timed_alone(sample, rows), row)
        if (
            plain.slots == 1
            and plain.throughput
            and plain.source != "llvm"
            and (_is_simple(sample) or plain.source in (TIMED, TIMED_TWIN))
        ):
            used = nearest_ports([used, every, ports(self.half)], 1, plain.throughput)
        elif plain.slots == 2 and plain.throughput and plain.throughput < SLACK * 2 / len(every):
            used = every
        more = 0 if sample.memory or "mul" in sample.mnemonic else min(row.slots - 1, _MOST_GUESSED_UOPS)
        return [Work(1, used), Work(more, every)]


class Atom(NamedTuple):
    """No source lists the ports of these cores, so a form takes the group of pipes that explains its throughput."""

    branch: str
    integer: tuple[str, ...]  # the widest first
    vector: tuple[str, ...]
    width: int
    loads: int = 2  # of 128 bits, in a cycle

    def fields(self, sample: Instruction, rows: Rows) -> dict[str, Any]:
        row = rows[sample.form]
        halves = max(vector_bits(sample) // 128, 1)
        floor = max(
            row.slots / self.width, halves / (2 if _accesses(sample)[1] else self.loads) if sample.memory else 0
        )
        work = _paced(sample, row, self._work(sample, rows.get(_timed_alone(sample, rows), row), halves), floor)
        is_trusted = uses_vector_pipes(sample) or row.slots > 2 or (row.throughput or 0) > 2
        return {"slots": row.slots, "uops": spelled(sample, work, row.throughput if is_trusted else None, floor)}

    def _work(self, sample: Instruction, row: Row, halves: int) -> list[Work]:
        if re.fullmatch(r"j\w+|call|ret|loop\w*", sample.mnemonic):
            return [Work(1, ports(self.branch))]
        if _needs_no_pipe(sample, row, halves):
            return []
        groups = [ports(group) for group in (self.vector if uses_vector_pipes(sample) else self.integer)]
        count = min(row.slots, _MOST_GUESSED_UOPS)
        if not row.throughput or row.slots > 2:
            return [Work(count, groups[0])]
        chosen = nearest_ports(groups, count, row.throughput)
        return [Work(count, chosen)]
