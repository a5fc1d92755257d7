"""Latencies by pair of operands, from each source, on made-up measurements."""

import random

import pytest

from machine_models.generator.x86.latency import latency_fields
from machine_models.generator.x86.rows import Row
from machine_models.generator.x86.timed_forms import (
    TimedForm,
    read_timed_forms,
    with_least_vector_latency,
    with_timed_forms,
)
from machine_models.generator.x86.uops_info_pairs import read_pairs, with_carried_pairs, with_own_pairs
from mcasim.isa.x86.samples import samples
from mcasim.model.pairs import Pair, condensed, expanded, pairs_of

PAIRS = """\
instruction,operands,latencies
MUL (R64),REG0:r REG1:rw REG2:w REG3:flags:w,REG0>REG1=5 REG0>REG2=6 REG0>REG3=5 REG1>REG1=5 REG1>REG2=6 REG1>REG3=5
"XOR (R32, I8)",REG0:rw IMM0:r REG1:flags:w,REG0>REG0=1 REG0>REG1=2
"PXOR (XMM, XMM)",REG0:rw REG1:r,REG0>REG0=1 REG0.same>REG0=0 REG1>REG0=1 REG1.same>REG0=0
"MOVD (R32, XMM)",REG0:w REG1:r,REG1>REG0=9
"""


def fields(form, rows):
    return latency_fields(samples()[form], rows)


@pytest.fixture
def measured(tmp_path):
    folder = tmp_path / "instructions" / "uops-info-2026"
    folder.mkdir(parents=True)
    (folder / "core.csv").write_text(PAIRS, encoding="utf-8")
    return read_pairs(tmp_path, "core")


def test_any_latencies_survive_their_spelling():
    chance = random.Random(0)
    for sample in chance.sample(list(samples().values()), 500):
        pairs = {pair: chance.choice((1, 1, 3, None)) for pair in pairs_of(sample)}
        timing = condensed(sample, pairs, 1)
        assert expanded(sample, timing["latency"], timing["latencies"]) == pairs


def test_implicit_operands_get_our_roles(measured):
    rows = with_own_pairs({"mul r64": Row("uops.info", 5, 6)}, measured)
    assert fields("mul r64", rows) == {"latency": 5, "latencies": {"*>rdx": 6}}


def test_idioms_and_round_trips_are_not_read(measured):
    assert set(measured["pxor xmm, xmm"].values()) == {1}
    assert "movd r32, xmm" not in measured


def test_a_relative_says_which_pair_is_slow_and_the_core_how_slow(measured):
    rows = {"xor r32, i": Row("uops.info", 1, 3), "xor m32, i": Row("uops.info", 1, 9)}
    rows = with_carried_pairs(rows, [measured])
    assert fields("xor r32, i", rows) == fields("xor m32, i", rows) == {"latency": 1, "latencies": {"*>flags": 3}}


def test_an_idiom_in_a_range_gives_no_input_a_zero():
    assert fields("psubb xmm, xmm", {"psubb xmm, xmm": Row("uops.info", 0, 2)}) == {"latency": 2, "latencies": {}}


def test_a_mask_leaves_the_data_their_latency():
    rows = {"vcvtpd2ps xmm, ymm": Row("uops.info", 7, 7), "vcvtpd2ps xmm{k}, ymm": Row("uops.info", 1, 8)}
    assert fields("vcvtpd2ps xmm{k}, ymm", rows) == {"latency": 7, "latencies": {"0>*": 1, "mask>*": 8}}


def test_loops_that_time_something_else_are_dropped(tmp_path):
    (tmp_path / "core").mkdir()
    forms = ("add r64, i", "add m8, r8", "add r64, r64")
    lines = [f'"{form}",throughput,36,72\n' for form in forms] + ['"add r64, r64",1>0,16,8\n']
    (tmp_path / "core" / "forms.csv").write_text("form,kind,cycles,copies\n" + "".join(lines), encoding="utf-8")
    assert read_timed_forms(tmp_path, "core") == {"add r64, r64": TimedForm(0.5, {"1": 2})}


def test_timed_chains_reach_the_variants_of_a_form():
    forms = ("vscalefps zmm, zmm, zmm", "vscalefps zmm, zmm, m512", "vscalefps zmm{kz}, zmm, zmm")
    timed = {forms[0]: TimedForm(1, {"0": 1, "1": 3.02, "2": 5.9})}
    rows = with_timed_forms(dict.fromkeys(forms, Row("zen4", 4, 4, throughput=2)), timed)
    assert [fields(form, rows) for form in forms] == [{"latency": 6, "latencies": {"1>*": 3}}] * 3
    assert [(row.source, row.throughput) for row in rows.values()] == [("timed forms", 1), *[("timed twin", 1)] * 2]


def test_a_chain_that_ran_at_full_rate_shows_no_latency():
    form = "sqrtss xmm, xmm"
    rows = with_timed_forms({form: Row("zen4", 9, 9)}, {form: TimedForm(4, {"0": 4, "1": 14})})
    assert fields(form, rows) == {"latency": 14, "latencies": {}}


def test_the_least_vector_latency_spares_moves_and_integers():
    forms = ("paddd xmm, xmm", "movaps xmm, xmm", "add r32, r32")
    rows = with_least_vector_latency(dict.fromkeys(forms, Row("zen4", 1, 1)), 2)
    assert [row.pairs.get(Pair("1", "0")) for row in rows.values()] == [2, None, None]
