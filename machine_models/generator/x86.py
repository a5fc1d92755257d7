"""The tables of the x86 cores."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from .output import Entries, write_table
from .uops_info import read_rows
from .x86_latency import latency_fields
from .x86_samples import samples
from .x86_uops import Intel, Zen

SOURCES = {"uops.info": "Measured by Andreas Abel and Jan Reineke, Saarland University (uops.info; ASPLOS 2019)"}

HASWELL = Intel(loads=("p23",), store_addresses=("p237",), store_data=("p4",), width=4)
ZEN3 = Zen(
    integer={
        r"j\w+|call|ret|loop\w*": "ALU0/BR",
        r"i?div": "ALU0",
        r"i?mul|mulx|crc32|pdep|pext": "ALU1",
        r"sh[lr][xd]?|sarx?|ro[lr]x?|rc[lr]|bt[src]?|bextr|bzhi": "ALU1/ALU2",
        r"cmov\w+|set\w+": "ALU0/ALU3",
        ".*": "ALU0/ALU1/ALU2/ALU3",
    },
    store_pipes="FP4/FP5",
    width=6,
)


def from_uops_info(name: str, file: str, rules: Intel | Zen, data: Path) -> None:
    rows = read_rows(data / "instructions" / "uops-info" / f"{file}.csv", samples())
    entries: Entries = {}
    for form, row in rows.items():
        sample = samples()[form]
        entries[form] = rules.fields(sample, row) | latency_fields(sample, rows, samples()) | {"source": "uops.info"}
    write_table(name, SOURCES, entries)


TABLES: dict[str, Callable[[Path], None]] = {
    "haswell": partial(from_uops_info, "haswell", "haswell", HASWELL),
    "skylake": partial(from_uops_info, "skylake", "skylake", HASWELL),
    "znver3": partial(from_uops_info, "znver3", "zen3", ZEN3),
}
