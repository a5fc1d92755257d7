"""Merges the sources into one row for each form that a core runs: measurements first, then LLVM's figures."""

import re
from collections import Counter

from mcasim.isa.x86.samples import samples
from mcasim.isa.x86.twins import is_x87, register_twin, unmasked, vector_bits
from mcasim.model.machine import ESTIMATED
from mcasim.model.pairs import Pair

from ..audit.disagreements import KINDS, agrees
from ..audit.figures import Figures
from .instlatx64 import Timed
from .llvm import PLACEHOLDER_CYCLES, Scheduled, read_llvm
from .rows import Ports, Row, Rows

# Forms that no benchmark lists because they are another's under a second name or encoding.
_SYNONYMS = (
    (r"lock (xchg .*)", r"\1"),
    (r"endbr\d+", "nop"),
    (r"fneni|fndisi|fnsetpm|ffreep? st", "fnop"),
    (r"prefetchit\d m8|cldemote m8", "prefetcht0 m8"),
    (r"prefetchwt1 m8", "prefetchw m8"),
    (r"mov(?:sx|zx|sxd) (r16, [rm]16|r32, [rm]32)", r"mov \1"),
    (r"bswap r16", "bswap r32"),
    (r"fcompp", "fucompp"),
    (r"fstpnce st", "fstp st"),
    (r"jecxz rel", "jrcxz rel"),
)
# The dumps' chains of these miss the slow path, depend on values or, for Golden Cove's adds, take a shortcut.
_NO_PLAIN_CHAIN = re.compile(
    r"v?pcmp.str|vextract|[vi]?div|v?sqrt|v?(add|sub|addsub)[ps][sd] |i?mulx? |[ls]ahf|cwd|xadd|xchg|cmov|set|.*, cl$"
)
_MICROCODE_WIDTH = 4
_LLVM_PORT = re.compile(r"[A-Z]+Port(\d+)|Zn\dFPU?(\d)")


def completed(rows: Rows, forms: list[str], llvm_cpu: str) -> Rows:
    """A row for each of `forms`. One that no source knows is marked as estimated."""
    found = {form: rows[form] for form in forms if form in rows and (rows[form].throughput or rows[form].ports)}
    missing = [form for form in forms if form not in found]
    scheduled = read_llvm(llvm_cpu, missing)
    found |= {form: _llvm_row(form, scheduled.get(form)) for form in missing}
    return found | {form: found[same] for form in missing if (same := synonym(form)) in found}


def synonym(form: str) -> str:
    return next((found.expand(name) for pattern, name in _SYNONYMS if (found := re.fullmatch(pattern, form))), form)


def _llvm_row(form: str, scheduled: Scheduled | None) -> Row:
    if scheduled is None or scheduled.latency == PLACEHOLDER_CYCLES:
        return Row(ESTIMATED, PLACEHOLDER_CYCLES, PLACEHOLDER_CYCLES, throughput=PLACEHOLDER_CYCLES)
    memory = samples()[form].memory
    loads, stores = sum(access.reads for access in memory), sum(access.writes for access in memory)
    ports = tuple((cycles, named) for cycles, group in scheduled.resources if (named := _port_names(group)))
    # LLVM counts the uops of Intel's cores before micro-fusion, and AMD's after.
    is_unfused = any(named[0].startswith("p") for _, named in ports)
    slots = max(scheduled.uops - (min(loads, 1) + stores if is_unfused else 0), 1)
    includes_load = bool(loads) and scheduled.register_latency == scheduled.latency
    low, high = scheduled.register_latency, scheduled.latency
    return Row("llvm", low, high, includes_load, bool(loads), scheduled.throughput, slots, ports)


def _port_names(group: Ports) -> Ports:
    """As uops.info names them; nothing for resources that it does not list."""
    found = [_LLVM_PORT.fullmatch(name) for name in group]
    numbered = sorted((int(each[1] or each[2]), "p" if each[1] else "FP") for each in found if each)
    return tuple(f"{prefix}{number}" for number, prefix in numbered) if all(found) else ()


def retimed(rows: Rows, dump: dict[str, Timed], *, overrules: bool) -> Rows:
    """Takes a dump's figures for forms that uops.info lacks or, if it `overrules`, wherever it has any.

    The dumps have few masks and memory operands. Such a form follows its plain twin if both have the same uops.
    """
    changed = {}
    for form, row in rows.items():
        if row.source not in ("llvm", ESTIMATED) and not overrules:
            continue
        twin = register_twin(unmasked(form), rows) or unmasked(form)
        if form in dump:
            changed[form] = _with_times(form, row, dump[form], row, "instlatx64")
        elif twin in dump and twin in rows and rows[twin].ports == row.ports:
            changed[form] = _with_times(twin, row, dump[twin], rows[twin], "instlatx64 twin")
    return rows | changed


def with_majority(rows: Rows, dump: dict[str, Timed], third: dict[str, Figures]) -> Rows:
    """Takes the dump's figures where a third measurement of the core sides with it against uops.info."""
    outvoted = {}
    for form in rows.keys() & dump.keys() & third.keys():
        row, timed = rows[form], Figures(dump[form].latency, dump[form].throughput)
        own = Figures(row.high, row.throughput, row.low)
        for kind in KINDS:
            is_known = all(getattr(each, kind) for each in (own, timed, third[form]))
            if is_known and agrees(kind, timed, third[form]) and not agrees(kind, own, timed):
                outvoted[form] = dump[form]
    return retimed(rows, outvoted, overrules=True)


def with_plain_chains(rows: Rows, dump: dict[str, Timed]) -> Rows:
    """Lowers a latency of uops.info to that of the form feeding itself, which is what the dumps time.

    uops.info chains through a second instruction, and at times keeps the delay to and from it: 3 for vshufps on Zen 3.
    """
    changed = {}
    for form, row in rows.items():
        twin = register_twin(unmasked(form), rows) or unmasked(form)
        if (
            twin not in dump
            or twin not in rows
            or not row.source.startswith("uops.info")
            or _NO_PLAIN_CHAIN.match(twin)
        ):
            continue
        latency, high = dump[twin].latency, rows[twin].high
        high = _plain_chain(rows[twin], twin) or high
        if latency and high and row.low is not None and row.high and latency < high:
            changed[form] = row._replace(
                low=min(row.low, latency if form == unmasked(form) else max(row.low - (high - latency), latency)),
                high=max(row.high - (high - latency), latency),
                pairs={pair: cycles and min(cycles, latency) for pair, cycles in row.pairs.items()},
                source="uops.info+instlatx64",
            )
    return rows | changed


def _plain_chain(row: Row, form: str) -> float | None:
    """What the row's pairs give for the form with one register as all its operands."""
    sources = [str(position) for position, operand in enumerate(form.split(", ")) if operand != "cl"]
    return max(filter(None, (row.pairs.get(Pair(source, "0")) for source in sources)), default=None)


def with_x87_of(rows: Rows, dump: dict[str, Timed], source: str) -> Rows:
    """Takes a related core's x87 figures where LLVM has none, or is far off.

    It has no divider and no renamed fxch, and gives Zen's x87 arithmetic the shorter latencies of SSE.
    """
    wanted = (form for form in dump if form in rows and is_x87(samples()[form]))
    far_off = "fxch|fdiv|fsqrt|fadd|fsub|fmul" if "zen" in source else "fxch|fdiv|fsqrt"
    doubtful = {form for form in wanted if rows[form].source == ESTIMATED or re.match(far_off, form)}
    changed = retimed(rows, {form: dump[form] for form in doubtful}, overrules=False)
    return {form: row._replace(source=source) if row != rows[form] else row for form, row in changed.items()}


def with_throughput(row: Row, throughput: float) -> Row:
    """A measured throughput. It voids a guess that was far slower, and slots that could not be supplied that fast."""
    if row.source == ESTIMATED or (row.source == "llvm" and (row.throughput or 0) > 2 * throughput):
        row = Row(row.source)
    return row._replace(throughput=throughput, slots=min(row.slots, max(int(throughput * _MICROCODE_WIDTH), 2)))


def _with_times(form: str, row: Row, timed: Timed, old: Row, source: str) -> Row:
    """`old` is the row that `timed` replaces. A range of latencies moves with it, unless it holds the new figure."""
    row = with_throughput(row, timed.throughput)._replace(source=source)
    if timed.latency is None or timed.latency == _plain_chain(old, form):
        return row
    row = row._replace(pairs={})
    if old.low is None or old.high is None or row.low is None or row.high is None or old.source == "llvm":
        return row._replace(low=timed.latency, high=timed.latency, low_is_bound=False, high_is_bound=False)
    if old.low < timed.latency <= old.high and not old.high_is_bound:
        return row
    shift = timed.latency - old.low
    is_bound = row.low_is_bound and source != "instlatx64"
    return row._replace(low=max(row.low + shift, 0), high=max(row.high + shift, 0), low_is_bound=is_bound)


def from_zen4(rows: Rows) -> Rows:
    """Zen 4's rows as Zen 5 starts from them: its pipes are 512 bits wide, so the halves' throughput does not apply."""

    def borrowed(form: str, row: Row) -> Row:
        is_halved = vector_bits(samples()[form]) == 512 and row.slots <= 2
        source = "zen4" if row.source.startswith("uops.info") else row.source
        return row._replace(source=source, throughput=row.throughput and row.throughput / (2 if is_halved else 1))

    return {form: borrowed(form, row) for form, row in rows.items()}


def with_atomics_as_slow_as_xchg(rows: Rows) -> Rows:
    """`xchg` with memory is the plainest locked instruction, so a borrowed figure cannot be faster than its own."""
    least = rows["xchg m32, r32"].throughput or 0
    borrowed = (form for form, row in rows.items() if form.startswith("lock ") and row.source == "zen4")
    return rows | {form: rows[form]._replace(throughput=max(rows[form].throughput or 0, least)) for form in borrowed}


def with_second_fma(rows: Rows, server: Rows) -> Rows:
    """Gives a client core's 512-bit uops port 5 as well, wherever an older server core with two FMA units has it."""
    changed = {}
    for form in rows.keys() & server.keys():
        own, other = (Counter({ports: count for count, ports in each[form].ports}) for each in (rows, server))
        moved = min(own["p0",] - other["p0",], other["p0", "p5"] - own["p0", "p5"])
        if moved > 0 and vector_bits(samples()[form]) == 512:
            own.update({("p0",): -moved, ("p0", "p5"): moved})
            ports = tuple((count, ports) for ports, count in own.items() if count)
            changed[form] = rows[form]._replace(ports=ports, throughput=None, source="second FMA")
    return rows | changed
