"""Rows for the cores that only the 2026 copy of uops.info has, which lists uops and latencies but no throughput."""

import csv
import re
from pathlib import Path

from mcasim.isa.instruction import Instruction
from mcasim.isa.x86.samples import samples
from mcasim.isa.x86.twins import register_twin, uses_vector_pipes
from mcasim.model.machine import ESTIMATED
from mcasim.model.pairs import crosses_files, pairs_of

from .rows import Ports, Row, Rows
from .siblings import family
from .uops_info import port_names, records_by_form
from .work import SLACK, nearest_ports, ports

OLDER = "older core"
OLDER_THROUGHPUT = "uops.info+older core"
# Lion Cove's counters tell only classes of ports apart.
LION_COVE_CLASSES = {
    "ALU": "p0/p1/p2/p3/p4/p5",
    "JMP": "p0/p2/p4",
    "SHIFT": "p1/p3/p5",
    "INT_OTHER": "p1/p3/p5",
    "SLOW": "p3",
    "LD": "p20/p21/p22",
    "STA": "p25/p26/p27",
    "STD": "p10/p11",
    "V01": "V0/V1",
    "V23": "V2/V3",
}
_GOLDEN_COVE_CLASSES = {"p2/p3/p10": "LD", "p2/p3": "LD", "p7/p8": "STA", "p4/p9": "STD", "p6": "JMP"}
ALL_VECTOR_PORTS = "V0/V1/V2/V3"
_UNKNOWN = ("UNKNOWN",)
_ON_FEW_PIPES = 0.4  # cycles for a uop: more than on three pipes
_PortUse = tuple[tuple[int, Ports], ...]


def _records(data: Path, core: str) -> dict[str, dict[str, str]]:
    with (data / "instructions" / "uops-info-2026" / f"{core}.csv").open(encoding="utf-8", newline="") as file:
        return records_by_form(csv.DictReader(file))


def remeasured(older: Rows, data: Path, core: str) -> Rows:
    """An ancestor's rows, with all that uops.info has of this core in their place.

    The ancestor's throughput stays only for microcode and divides, where uops do not explain it.
    """
    rows = {form: row._replace(source=OLDER) if row.source == "uops.info" else row for form, row in older.items()}
    records = _records(data, core)
    for form in rows.keys() & records.keys():
        record, old, sample = records[form], rows[form], samples()[form]
        used = _port_use(form, record["ports"])
        slots = max(int(record["retire_slots"] if used else record["uops"] or 1), 1)
        throughput = float(record["divider"] or 0) or (old.throughput if int(record["ms_uops"] or 0) else None)
        if throughput is None and old.source == OLDER and (old.throughput or 0) > 2 * max(old.slots, slots):
            throughput = old.throughput
        row = Row("uops.info", throughput=throughput, slots=slots, ports=used)
        rows[form] = _with_range(row, old, sample, record["latencies"])
    return rows


def _port_use(form: str, text: str) -> _PortUse:
    def named(name: str) -> Ports:
        if name in LION_COVE_CLASSES:
            return ports(LION_COVE_CLASSES[name])
        if name == "p6" and form.startswith("j"):  # the copy narrows these by mistake
            return ("p0", "p6")
        return _UNKNOWN if name in _UNKNOWN else port_names(name)

    return tuple((int(count), named(name)) for count, name in re.findall(r"(\d+)\*(\w+)", text))


def _with_range(row: Row, old: Row, sample: Instruction, latencies: str) -> Row:
    """A form that only loads or stores keeps the ancestor's range, as the model has the time of the access."""
    pairs = [(source, int(cycles)) for source, cycles in re.findall(r"(\S+)(?<!same)>REG\d=(\d+)", latencies)]
    cycles = [each for _, each in pairs]
    if all(source.startswith("MEM") for source, _ in pairs) or any(access.writes for access in sample.memory):
        return row._replace(low=old.low, high=old.high, low_is_bound=old.low_is_bound, high_is_bound=old.high_is_bound)
    crossing = [crosses_files(sample, pair) for pair in pairs_of(sample)]
    low = min((each for source, each in pairs if each and not source.startswith("MEM")), default=0)
    return row._replace(
        low=low, high=max(cycles), low_is_bound=any(crossing) and all(crossing), high_is_bound=any(crossing)
    )


def as_on_lion_cove(rows: Rows) -> Rows:
    """Golden Cove's rows with the ports that do the same work on Lion Cove."""
    return {
        form: row._replace(ports=tuple((count, _successors(samples()[form], used)) for count, used in row.ports))
        for form, row in rows.items()
    }


def _successors(sample: Instruction, used: Ports) -> Ports:
    if name := _GOLDEN_COVE_CLASSES.get("/".join(used)):
        return ports(LION_COVE_CLASSES[name])
    if not uses_vector_pipes(sample):
        return ports(LION_COVE_CLASSES["SLOW" if len(used) == 1 else "SHIFT" if len(used) == 2 else "ALU"])
    if len(used) > 2:
        return ports(ALL_VECTOR_PORTS)
    return ports(LION_COVE_CLASSES["V23" if "p5" in used else "V01"])


def with_known_ports(rows: Rows, older: Rows) -> Rows:
    """Uops of no known class go where the ancestor has such work, unless the throughput shows more ports or fewer."""
    changed = {}
    for form, row in rows.items():
        if unknown := sum(count for count, used in row.ports if used == _UNKNOWN):
            known = tuple(use for use in row.ports if use[1] != _UNKNOWN)
            vector = [used for _, used in older[form].ports if used[0].startswith("V")]
            usual = min(vector, key=len, default=ports(ALL_VECTOR_PORTS))
            if not uses_vector_pipes(samples()[form]):
                usual = ports(LION_COVE_CLASSES["ALU"])
            elif throughput := rows.get(register_twin(form, rows) or "", row).throughput:
                usual = nearest_ports([usual, ports(ALL_VECTOR_PORTS), usual[:2], usual[:1]], unknown, throughput)
            changed[form] = row._replace(ports=(*known, (unknown, usual)))
        elif narrowed := _by_throughput(form, rows):
            changed[form] = row._replace(ports=narrowed)
    return rows | changed


def _by_throughput(form: str, rows: Rows) -> _PortUse:
    """The counters tell integer classes apart only roughly: `andn` counts as any ALU's, and runs three a cycle."""
    choices = [ports(LION_COVE_CLASSES[name]) for name in ("ALU", "SHIFT", "SLOW")]
    plain = rows[register_twin(form, rows) or form]
    work = [use for use in rows[form].ports if use[1] in choices]
    is_single = len(work) == 1 and work[0][0] == 1 and plain.ports == tuple(work)
    if not (is_single and plain.source == "instlatx64" and plain.throughput and plain.throughput < SLACK):
        return ()
    chosen = nearest_ports(choices, 1, plain.throughput)
    if len(chosen) == 1:  # such a run waits for the flags or for the rest of a register
        return ()
    return (*(use for use in rows[form].ports if use not in work), (1, chosen))


def with_likely_throughput(rows: Rows, older: Rows, more_pipes: int) -> Rows:
    """For a small core, whose ports only a throughput shows. A form without one takes a sibling's, or the ancestor's.

    It would otherwise be taken to run on every pipe. The core has `more_pipes` times the ancestor's for simple work.
    """
    timed = {family(form): row.throughput for form, row in rows.items() if row.source == "instlatx64"}
    changed = {}
    for form, row in rows.items():
        if row.throughput or samples()[form].memory:
            continue
        if throughput := timed.get(family(form)):
            changed[form] = row._replace(throughput=throughput, source="instlatx64 twin")
        elif (old := older.get(form)) and old.source != ESTIMATED and old.slots == row.slots and old.throughput:
            is_simple = old.throughput < SLACK * old.slots and not re.match("i?mul|crc32", form)
            if old.throughput > _ON_FEW_PIPES * old.slots:
                throughput = old.throughput / (more_pipes if is_simple else 1)
                changed[form] = row._replace(throughput=throughput, source=OLDER_THROUGHPUT)
    return rows | changed
