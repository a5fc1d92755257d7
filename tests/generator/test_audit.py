"""The checks on tables: on made-up entries, and on the shipped tables, which need no measurements for it."""

import pytest

from machine_models.generator.aarch64 import samples as aarch64_samples
from machine_models.generator.aarch64 import siblings as aarch64_siblings
from machine_models.generator.aarch64.tables import TABLES as AARCH64_TABLES
from machine_models.generator.audit.disagreements import Excuse, Witness, open_disagreements
from machine_models.generator.audit.figures import Figures, busy_cycles
from machine_models.generator.audit.impossible import impossible, reject_impossible
from machine_models.generator.audit.siblings import divided_families, unified
from machine_models.generator.output import read_table
from machine_models.generator.x86.siblings import family
from machine_models.generator.x86.tables import RECIPES
from machine_models.generator.x86.tables import TABLES as X86_TABLES
from mcasim.isa.x86.samples import samples

FORM = "imul r64, r64"


def entry(source="timed", **fields):
    return {"uops": ["p1"], "latency": 3, "source": source} | fields


@pytest.mark.parametrize("name", [*X86_TABLES, *AARCH64_TABLES])
def test_a_shipped_table_holds_nothing_impossible(name):
    known, entries = samples() if name in X86_TABLES else aarch64_samples.samples(), read_table(name)
    assert len(entries.keys() & known.keys()) > 0.95 * len(entries)
    assert impossible(known, entries) == []


@pytest.mark.parametrize("name", [*RECIPES, *AARCH64_TABLES])  # btver2 has to stay as LLVM has it
def test_a_shipped_table_times_siblings_alike(name):
    assert divided_families(read_table(name), family if name in RECIPES else aarch64_siblings.family) == []


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"latencies": {"1>*": 0}}, "in no time"),
        ({"latencies": {"1>0": None}}, "does not wait"),
        ({"latency": -1}, "negative"),
        ({"uops": []}, "on no port"),
        ({"latency": 17}, "longer than any pipeline"),
    ],
)
def test_an_impossible_entry_stops_the_generator(fields, fault):
    with pytest.raises(SystemExit, match=f"(?s)core was not written.*{FORM}: .*{fault}"):
        reject_impossible("core", samples(), {FORM: entry(**fields)})


def test_what_rename_does_may_take_no_time():
    free = entry(uops=[], latency=0)
    assert impossible(samples(), {"mov r64, r64": free, "xchg r64, r64": free, FORM: entry()}) == []


def test_families():
    assert family("cmovs r32, r32") == family("cmovne r32, r32") != family("cmova r32, r32")
    assert family("vfnmsub231ps ymm, ymm, ymm") == family("vfmadd132ps ymm, ymm, ymm")
    assert family("xor r32, r32") != family("xor r64, r64")
    assert aarch64_siblings.family("umlsl2 v.4s, v.8h, v.8h") == aarch64_siblings.family("smlal2 v.4s, v.8h, v.8h")


def test_siblings_outvote_a_stray_measurement():
    entries = {"and r32, r32": entry(), "or r32, r32": entry(), "xor r32, r32": entry(latency=9)}
    assert unified(entries, family, ["timed"]) == entries | {"xor r32, r32": entry("sibling")}


def test_one_measurement_outvotes_any_guesses():
    entries = {"and r32, r32": entry("llvm"), "or r32, r32": entry("llvm"), "xor r32, r32": entry(latency=2)}
    assert {each["latency"] for each in unified(entries, family, ["timed"]).values()} == {2}


def test_busy_cycles_count_ports_and_units():
    assert busy_cycles({"uops": ["p0", "3*p0/p1"]}) == 2
    assert busy_cycles({"uops": ["p0/p1+divider:4.5"]}) == 4.5


@pytest.mark.parametrize(
    ("measured", "unmeasured", "is_open"),
    [
        pytest.param([3], [3, 3], False, id="all agree"),
        pytest.param([3], [5, 3], False, id="LLVM alone differs"),
        pytest.param([3], [5, 5], True, id="LLVM and the neighbour concur against one measurement"),
        pytest.param([3, 3], [5, 5], False, id="but not against two"),
        pytest.param([3, 5], [], True, id="two measurements differ"),
        pytest.param([3, 5], [3], False, id="and a third voice decides"),
        pytest.param([5], [3, 3], True, id="nothing outvotes the only measurement"),
        pytest.param([], [5], True, id="nothing bears the table out"),
    ],
)
def test_which_disagreements_stay_open(measured, unmeasured, is_open):
    said = [(True, latency) for latency in measured] + [(False, latency) for latency in unmeasured]
    heard = [Witness(f"w{at}", own, {FORM: Figures(latency, 1)}) for at, (own, latency) in enumerate(said)]
    assert bool(list(open_disagreements(samples(), {FORM: entry()}, heard, []))) == is_open


def test_an_excuse_settles_only_what_it_names():
    heard = [Witness("dump", True, {FORM: Figures(5, 2)})]
    found = open_disagreements(samples(), {FORM: entry()}, heard, [Excuse("imul .*", "dump", "latency", "A reason")])
    assert [str(each) for each in found] == [f"{FORM}: throughput 1; dump 2"]
