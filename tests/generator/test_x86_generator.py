"""The generator's readers and rules, and the round trip, on made-up measurements."""

import pytest

from benchmarks import round_trip_x86
from machine_models.generator.audit.figures import Figures
from machine_models.generator.x86 import llvm as x86_llvm
from machine_models.generator.x86.instlatx64 import Timed, read_instlatx64
from machine_models.generator.x86.latency import latency_fields
from machine_models.generator.x86.rows import Row
from machine_models.generator.x86.sources import retimed, with_majority, with_plain_chains, with_second_fma
from machine_models.generator.x86.tables import GRACEMONT, HASWELL, ZEN3
from machine_models.generator.x86.uops_info import read_uops_info
from mcasim.isa.x86.samples import samples

UOPS_INFO = """\
instruction,family,latency,throughput,uops,ports
"CMP (R16, I16)",BASE,1,0.25 / 3.00,1 / 1,1*p0156
"CMP (R16, I8)",BASE,1,0.25 / 0.25,1 / 1,1*p0156
"CMOVNBE (R64, R64)",BASE,[1;2],1.00 / 1.00,2 / 2,2*p06
"VDIVPS (XMM, XMM, XMM)",AVX,[≤9.0;≤10],1.00 / 2.50,1 / 1,1*p0
"VDIVPS (XMM, XMM, M128)",AVX,[≤9.0;≤17],1.00 / 2.50,1 / 2,1*p0+1*p23
"VPADDD_Z (ZMM, K, ZMM, M32_1to16)",AVX512EVEX,[1;≤9],0.50 / 0.50,1 / 2,1*p05+1*p23A
"SHL (R64, CL)",BASE,[0;17],0.50,1,
"""
INSTLATX64 = """\
id,isa,instruction,latency,rthroughput,note
1,SSE2,"PXOR xmm, xmm",0.17,0.170,
2,SSE2,"PXOR xmm1, xmm2",1.99,0.330,
3,X86,"{REX} ADC r32, r32",1.00,0.995,
4,AMD64,"{REX} LEA r64, [r64 + r64 * 8 + disp8]",2.01,0.450,
5,AVX512F,"{EVEX} VPADDD zmm{k}{z}, zmm, zmm",1.08,0.500,
6,X87,"FADD st(i), st",4.98,0.995,
7,AVX,"VMOVAPS+VADDPS xm, xm, xm",2.08,1.333,
"""


def written(tmp_path, source, text):
    folder = tmp_path / "instructions" / source
    folder.mkdir(parents=True)
    (folder / "core.csv").write_text(text, encoding="utf-8")
    return tmp_path


@pytest.fixture
def rows(tmp_path):
    return read_uops_info(written(tmp_path, "uops-info", UOPS_INFO), "core")


def uops(rules, form, row):
    return rules.fields(samples()[form], {form: row})["uops"]


def latency_range(row):
    return row.source, row.low, row.high


def test_uops_info_rows_get_our_names(rows):
    assert latency_range(rows["cmova r64, r64"]) == ("uops.info", 1, 2)
    assert rows["vpaddd zmm{kz}, zmm, m32bcst"].ports == ((1, ("p0", "p5")), (1, ("p2", "p3", "p10")))
    assert rows["cmp r16, i"].throughput == 0.25  # not the row that stalls the predecoder


def test_a_stall_of_the_benchmark_is_no_latency(rows):
    assert rows["shl r64, cl"].high == 1


def test_a_load_leaves_the_uops_and_the_latency(rows):
    sample = samples()["vdivps xmm, xmm, m128"]
    assert HASWELL.fields(sample, rows) == {"slots": 1, "uops": ["p0+divider:2.5"]}
    assert latency_fields(sample, rows)["latency"] == 9


def test_instlatx64_lines_get_our_names(tmp_path):
    dump = read_instlatx64(written(tmp_path, "instlatx64", INSTLATX64), "core")
    assert {form: timed for form, timed in dump.items() if not form.startswith("f")} == {
        "pxor xmm, xmm": (2, 0.33),
        "lea r64, b_is_d": (2, 0.45),
        "vpaddd zmm{kz}, zmm, zmm": (1, 0.5),
    }
    assert dump["fsubrp st, st"] == (5, 0.995)


def test_a_dump_retimes_a_form_and_its_variants():
    pipes = ((1, ("FP2", "FP3")),)
    plain, loading = "vaddps zmm, zmm, zmm", "vaddps zmm{k}, zmm, m512"
    old = {plain: Row("zen4", 3, 3, ports=pipes), loading: Row("zen4", 3, 11, False, True, ports=pipes)}
    new = retimed(old, {plain: Timed(2, 0.5)}, overrules=True)
    assert [latency_range(row) for row in new.values()] == [("instlatx64", 2, 2), ("instlatx64 twin", 2, 10)]


def test_a_plain_chain_lowers_a_latency_but_never_raises_one():
    forms = ("vshufps ymm, ymm, ymm, i", "vpermq ymm, ymm, i")
    dump = dict(zip(forms, (Timed(1, 0.5), Timed(4, 0.5)), strict=True))
    rows = with_plain_chains(dict.fromkeys(forms, Row("uops.info", 3, 3)), dump)
    assert [latency_range(row) for row in rows.values()] == [("uops.info+instlatx64", 1, 1), ("uops.info", 3, 3)]


def test_two_measurements_outvote_a_third():
    forms = ("vshufps ymm, ymm, ymm, i", "vpermq ymm, ymm, i")
    third = dict(zip(forms, (Figures(3, 0.5), Figures(1, 0.5)), strict=True))
    rows = with_majority(dict.fromkeys(forms, Row("uops.info", 1, 1)), dict.fromkeys(forms, Timed(3, 0.5)), third)
    assert [latency_range(row) for row in rows.values()] == [("instlatx64", 3, 3), ("uops.info", 1, 1)]


def test_only_512_bit_forms_get_the_second_fma_unit():
    forms = ("vmulps zmm, zmm, zmm", "vmulps ymm, ymm, ymm")
    client, server = (dict.fromkeys(forms, Row("uops.info", ports=((1, used),))) for used in (("p0",), ("p0", "p5")))
    assert [row.ports for row in with_second_fma(client, server).values()] == [((1, ("p0", "p5")),), ((1, ("p0",)),)]


def test_wide_vectors_run_in_halves():
    row = Row("uops.info", throughput=1, ports=((1, ("FP0", "FP1")),))
    assert uops(ZEN3, "vmulps zmm, zmm, zmm", row) == ["FP0/FP1:2"]
    assert uops(GRACEMONT, "vmulps ymm, ymm, ymm", Row("uops.info", throughput=1, slots=2)) == ["2*V0/V1"]


def test_a_throughput_that_ports_do_not_explain_holds_a_unit():
    assert uops(ZEN3, "rep movsb", Row("uops.info", throughput=16))[0] == "ALU0/ALU1/ALU2/ALU3+sequencer:16"


def test_llvm_groups_lose_the_cycles_of_their_members():
    members = {"A": frozenset("A"), "B": frozenset("B"), "AB": frozenset("AB"), "Same": frozenset("AB")}
    assert x86_llvm._own_use("A[2],AB[3],Same[3]", members) == ((2, ("A",)), (1, ("A", "B")))


def test_the_round_trip_tells_right_figures_from_wrong(monkeypatch):
    rows = {
        "imul r64, r64": Row("uops.info", 3, 3, throughput=1),
        "imul r32, r32": Row("uops.info", 5, 5, throughput=1),
        "vmulps ymm, ymm, ymm": Row("uops.info", 4, 4, throughput=2),
        "ret": Row("llvm", throughput=1),
    }
    monkeypatch.setattr(round_trip_x86, "source_rows", lambda data, cpu: rows)
    result = round_trip_x86.round_trip(None, "cascadelake")
    assert (result.forms, result.agreeing, result.untested) == (3, 1, {"not measured on this core": 1})
    assert result.misses == [("imul r32, r32", "latency", 5, 3), ("vmulps ymm, ymm, ymm", "throughput", 2, 0.5)]
