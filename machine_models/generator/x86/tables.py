"""The tables of the x86 cores: which sources and which rules make each."""

from collections.abc import Callable, Container
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mcasim.calibration.timings import read_timings
from mcasim.isa.x86.samples import samples
from mcasim.model.load import shipped_data

from ..audit.impossible import reject_impossible
from ..audit.siblings import SIBLING_SOURCE, unified
from ..output import PARENTS, Entries, table_path, write_table
from .instlatx64 import read_instlatx64
from .jaguar import jaguar_entries
from .latency import latency_fields
from .llvm import read_llvm
from .newer import (
    ALL_VECTOR_PORTS,
    LION_COVE_CLASSES,
    OLDER,
    OLDER_THROUGHPUT,
    as_on_lion_cove,
    remeasured,
    with_known_ports,
    with_likely_throughput,
)
from .rows import Rows
from .siblings import family
from .sources import (
    completed,
    from_zen4,
    retimed,
    with_atomics_as_slow_as_xchg,
    with_majority,
    with_plain_chains,
    with_second_fma,
    with_x87_of,
)
from .timed_forms import (
    TIMED,
    TIMED_TWIN,
    read_calibration,
    read_timed_forms,
    with_least_vector_latency,
    with_timed_forms,
)
from .uops import Atom, Intel, Zen
from .uops_info import read_uops_info
from .uops_info_pairs import read_pairs, with_carried_pairs, with_own_pairs
from .winic import read_winic, with_operand_pairs

SOURCES = {
    "uops.info": "Measured by Andreas Abel and Jan Reineke, Saarland University (uops.info; ASPLOS 2019)",
    "uops.info+winic": "uops.info, with latencies by operand from WINIC (RRZE-HPC, University of Erlangen-Nuernberg)",
    "uops.info+instlatx64": "uops.info, with the lower latency that InstLatX64 measures in a plain chain",
    "instlatx64": "Latency and throughput measured by InstLatX64 and contributors, with AIDA64",
    "instlatx64 twin": "InstLatX64's figures for the same operation on registers and without a mask",
    TIMED: "Latency and throughput timed for this project on an EPYC with Zen 5 cores; the uops are Zen 4's",
    TIMED_TWIN: "This project's timings of the same operation without a mask or a broadcast, or on another operand",
    "zen4": "Not measured on this core; uops.info's figures for Zen 4",
    OLDER: "Not measured on this core; uops.info's figures for Alder Lake's core of the same kind",
    OLDER_THROUGHPUT: "Not measured in full: uops.info's latency for this core, with the throughput of the one before",
    "second FMA": "Not measured on this core; uops.info's figures for the client core, with port 5 as on Cascade Lake",
    "x87 of goldencove": "Not measured on this core; InstLatX64's figures for Golden Cove",
    "x87 of zen3": "Not measured on this core; InstLatX64's figures for Zen 3",
    "llvm": "Not measured; the scheduling model of LLVM 22",
    "estimated": "No source has a figure; a guess of 100 cycles",
    **SIBLING_SOURCE,
}
MEASURED = ("uops.info", "uops.info+winic", "uops.info+instlatx64", "instlatx64", TIMED)  # on the core itself

_BRANCHES, _SHIFTS = r"j\w+|call|ret|loop\w*", r"sh[lr][xd]?|sarx?|ro[lr]x?|rc[lr]|bt[src]?|bextr|bzhi"
HASWELL = Intel(integer="p0/p1/p5/p6", loads="p2/p3", store_addresses="p2/p3/p7", store_data="p4", width=4)
SUNNY_COVE = HASWELL._replace(store_addresses="p7/p8", store_data="p4/p9", width=5)
GOLDEN_COVE = SUNNY_COVE._replace(integer="p0/p1/p5/p6/p11", loads="p2/p3/p10", width=6)
GRACEMONT = Atom(
    branch="BR0/BR1", integer=("ALU0/ALU1/ALU2/ALU3", "ALU1/ALU2", "ALU1"), vector=("V0/V1/V2", "V0/V1", "V0"), width=5
)
CRESTMONT = GRACEMONT._replace(width=6)
SKYMONT = Atom(
    branch="BR0/BR1/BR2",
    integer=("ALU0/ALU1/ALU2/ALU3/ALU4/ALU5/ALU6/ALU7", "ALU0/ALU1/ALU2/ALU3", "ALU1/ALU2", "ALU1"),
    vector=("V0/V1/V2/V3", "V0/V1", "V0"),
    width=8,
    loads=3,
)
LION_COVE = Intel(*(LION_COVE_CLASSES[name] for name in ("ALU", "LD", "STA", "STD")), width=8, vector=ALL_VECTOR_PORTS)
ZEN2 = Zen(
    integer={
        _BRANCHES: "ALU0/ALU3",
        r"i?div": "ALU2",
        r"i?mul|mulx|crc32": "ALU1",
        _SHIFTS: "ALU1/ALU2",
        r"set\w+": "ALU0/ALU3",
        ".*": "ALU0/ALU1/ALU2/ALU3",
    },
    half="ALU0/ALU3",
    store_pipes="FP2",
    width=5,
)
ZEN3 = Zen(
    integer={
        _BRANCHES: "ALU0/BR",
        r"i?div": "ALU0",
        r"i?mul|mulx|crc32|pdep|pext": "ALU1",
        _SHIFTS: "ALU1/ALU2",
        r"cmov\w+|set\w+": "ALU0/ALU3",
        ".*": "ALU0/ALU1/ALU2/ALU3",
    },
    half="ALU0/ALU3",
    store_pipes="FP4/FP5",
    width=6,
)
ZEN5 = Zen(
    integer={
        r"i?div": "ALU5",
        r"i?mul|mulx|crc32": "ALU0/ALU1/ALU2",
        rf"{_BRANCHES}|{_SHIFTS}|pdep|pext|tzcnt|bs[fr]": "ALU3/ALU4/ALU5",
        ".*": "ALU0/ALU1/ALU2/ALU3/ALU4/ALU5",
    },
    half="ALU3/ALU4/ALU5",
    store_pipes="FP4/FP5",
    width=8,
    pipe_bits=512,
    is_retimed=True,
)


class Recipe(NamedTuple):
    rules: Intel | Zen | Atom
    uops_info: str  # the file, without its ending
    llvm: str  # the -mcpu that fills gaps
    instlatx64: str = ""
    dump_overrules: bool = False
    relatives: tuple[str, ...] = ()  # the cores that lend their patterns of latencies; none if it has its own
    newer: str = ""  # the core's file in the 2026 copy of uops.info, if `uops_info` is an ancestor's


_COVES = ("meteorlake-p", "skylake")
RECIPES = {
    "haswell": Recipe(HASWELL, "haswell", "haswell"),
    "skylake": Recipe(HASWELL, "skylake", "skylake"),
    "skylake-avx512": Recipe(HASWELL, "skylakex", "skylake-avx512", relatives=("skylake",)),
    "cascadelake": Recipe(HASWELL, "cascadelake", "cascadelake", relatives=("skylake",)),
    "icelake-client": Recipe(SUNNY_COVE, "icelake", "icelake-client", relatives=_COVES[::-1]),
    "icelake-server": Recipe(SUNNY_COVE, "icelake", "icelake-server", relatives=_COVES[::-1]),
    "tigerlake": Recipe(SUNNY_COVE, "tigerlake", "tigerlake", relatives=_COVES[::-1]),
    "alderlake": Recipe(GOLDEN_COVE, "alderlake-p", "alderlake", "goldencove", relatives=_COVES),
    "sapphirerapids": Recipe(GOLDEN_COVE, "alderlake-p", "sapphirerapids", "goldencove", relatives=_COVES),
    # uops.info's vector latencies for Gracemont can include a bypass delay, which a plain chain does not have.
    "gracemont": Recipe(GRACEMONT, "alderlake-e", "gracemont", "gracemont", dump_overrules=True),
    "meteorlake": Recipe(GOLDEN_COVE, "alderlake-p", "meteorlake", "redwoodcove", True, newer="meteorlake-p"),
    "arrowlake": Recipe(LION_COVE, "alderlake-p", "arrowlake-s", "lioncove", True, newer="arrowlake-p"),
    "crestmont": Recipe(CRESTMONT, "alderlake-e", "sierraforest", "crestmont", True, newer="meteorlake-e"),
    "skymont": Recipe(SKYMONT, "alderlake-e", "arrowlake-s", "skymont", True, newer="arrowlake-e"),
    "znver2": Recipe(ZEN2, "zen2", "znver3"),  # LLVM's znver2 has placeholders for much of x87
    "znver3": Recipe(ZEN3, "zen3", "znver3", "zen3"),
    "znver4": Recipe(ZEN3, "zen4", "znver4", "zen4", relatives=("zen3",)),
    "znver5": Recipe(ZEN5, "zen4", "znver5", "zen5", dump_overrules=True, relatives=("zen3",)),
}
_ZEN5_LEAST_VECTOR_LATENCY = 2
_ATOM_BEFORE = {"crestmont": ("gracemont", 1), "skymont": ("crestmont", 2)}


def forms_of(core: str) -> list[str]:
    """All unprivileged forms that the core's extensions allow."""
    extensions = set(shipped_data(core)["extensions"])
    return [form for form, sample in samples().items() if extensions.issuperset(sample.extensions)]


def source_rows(data: Path, core: str, held_out: Container[str] = ()) -> Rows:
    """Our own timings of the forms in `held_out` are not used, so that they can test the result."""
    recipe = RECIPES[core]
    rows = completed(read_uops_info(data, recipe.uops_info), forms_of(core), recipe.llvm)
    older = as_on_lion_cove(rows) if core == "arrowlake" else rows
    if recipe.newer:
        rows = remeasured(older, data, recipe.newer)
    if recipe.relatives:
        rows = with_carried_pairs(rows, [read_pairs(data, relative) for relative in recipe.relatives])
    else:
        rows = with_own_pairs(rows, read_pairs(data, recipe.newer or recipe.uops_info))
    if recipe.uops_info == "zen4":
        rows = with_operand_pairs(rows, data, "zen4", "znver4")
    if core == "znver5":
        rows = from_zen4(rows)
    if core in ("icelake-server", "sapphirerapids"):
        rows = with_second_fma(rows, read_uops_info(data, "cascadelake"))
    dump = read_instlatx64(data, recipe.instlatx64) if recipe.instlatx64 else {}
    if core == "znver4":
        rows = with_majority(rows, dump, read_winic(data, "zen4", read_llvm(recipe.llvm, dump)))
    rows = with_plain_chains(retimed(rows, dump, overrules=recipe.dump_overrules), dump)
    if core == "arrowlake":
        rows = with_known_ports(rows, older)
    if core in _ATOM_BEFORE:
        before, more_pipes = _ATOM_BEFORE[core]
        rows = with_likely_throughput(rows, source_rows(data, before), more_pipes)
    if "fadd st, st" not in dump and not isinstance(recipe.rules, Atom):
        relative = "zen3" if isinstance(recipe.rules, Zen) else "goldencove"
        rows = with_x87_of(rows, read_instlatx64(data, relative), f"x87 of {relative}")
    if core == "znver5":
        timed = {form: each for form, each in read_timed_forms(data, "zen5").items() if form not in held_out}
        rows = with_least_vector_latency(with_timed_forms(rows, timed), _ZEN5_LEAST_VECTOR_LATENCY)
        rows = with_atomics_as_slow_as_xchg(rows)
    return rows


def entries_from(rows: Rows, core: str) -> Entries:
    entries: Entries = {}
    for form, row in rows.items():
        sample = samples()[form]
        entries[form] = RECIPES[core].rules.fields(sample, rows) | latency_fields(sample, rows) | {"source": row.source}
    return unified(entries, family, MEASURED)


def _write_measured(core: str, data: Path) -> None:
    _write(core, entries_from(source_rows(data, core), core))


def write_calibrated(data: Path, like: str, timings: Path, name: str) -> Path:
    """A table for a new core: the uops of the core that it is like, with the times of a calibration."""
    entries = entries_from(with_timed_forms(source_rows(data, like), read_calibration(timings)), like)
    reject_impossible(like, samples(), entries)
    credit = f"Timed by mcasim calibrate on {read_timings(timings).processor}; the uops are those of {like}"
    write_table(table_path(name), SOURCES | {TIMED: credit}, entries, like)
    return table_path(name)


def _write(core: str, entries: Entries) -> None:
    reject_impossible(core, samples(), entries)
    write_table(table_path(core), SOURCES, entries, PARENTS.get(core, ""))


TABLES: dict[str, Callable[[Path], None]] = {
    "btver2": lambda data: _write("btver2", jaguar_entries(forms_of("btver2"))),
    **{core: partial(_write_measured, core) for core in RECIPES},
}
