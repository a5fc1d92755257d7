import dataclasses
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import mcasim


def test_text_a_file_and_bytes_agree(toy, tmp_path):
    (tmp_path / "chain.s").write_text("imul %rax, %rax\n")
    for code in ("imul %rax, %rax", tmp_path / "chain.s", bytes.fromhex("480fafc0")):
        report = mcasim.analyze(code, cpu=Path(toy))
        (region,) = report.regions
        assert (report.isa, report.cpu, region.mode) == ("x86-64", "toy", "unrolled")
        assert (region.cycles_per_iteration, region.bottleneck.kind) == (3, "latency")
        assert [(each.hex, each.uops, each.latency) for each in region.instructions] == [("480fafc0", 1, 3)]


def test_the_figure_is_the_steady_state_whatever_the_iterations(toy):
    regions = [mcasim.analyze("imul %rax, %rax", toy, iterations=count).regions[0] for count in (1, 10**9)]
    assert [(each.cycles_per_iteration, each.total_cycles) for each in regions] == [(3, 6), (3, 3 * 10**9 + 3)]


def test_the_default_core_comes_with_a_reason():
    assert "this computer" in mcasim.analyze("imul %rax, %rax").cpu_reason


def test_overrides_last_for_one_call():
    def cycles(**options):
        return mcasim.analyze(b"\x90" * 4, "skylake", **options).regions[0].cycles_per_iteration

    assert [cycles(), cycles(overrides={"dispatch_width": 1}), cycles()] == [1, 4, 1]


def test_errors_share_a_base_class_and_carry_their_place(toy, tmp_path, capsys):
    (tmp_path / "typo.s").write_text("nop\naddd %rax, %rbx\n")
    with pytest.raises(mcasim.McasimError) as caught:
        mcasim.analyze(tmp_path / "typo.s", toy)
    assert (caught.value.file, caught.value.line) == (str(tmp_path / "typo.s"), 2)
    for code, options in [("", {}), (b"\x48", {}), ("nop", {"cpu": "z80"}), ("nop", {"iterations": 0})]:
        with pytest.raises(mcasim.McasimError):
            mcasim.analyze(code, **options)
    assert capsys.readouterr() == ("", "")


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="functoin"):
        mcasim.analyze("nop", functoin="f")


def test_results_are_frozen_values(toy):
    report = mcasim.analyze(b"\x90", toy)
    assert report == mcasim.analyze(b"\x90", toy)
    with pytest.raises(dataclasses.FrozenInstanceError):
        report.cpu = "other"


def test_threads_do_not_disturb_each_other():
    def cycles(count):
        return mcasim.analyze(bytes.fromhex("480fafc0") * count, "skylake").regions[0].cycles_per_iteration

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(cycles, range(1, 20))) == list(range(3, 60, 3))


def test_a_report_and_a_region_show_themselves_in_jupyter(toy):
    report = mcasim.analyze("imul %rax, %rax", toy)
    assert "3.00" in report._repr_html_()
    assert "imul" in report.regions[0]._repr_html_()


def test_every_public_name_exists():
    assert all(hasattr(mcasim, name) for name in mcasim.__all__)
    assert not hasattr(mcasim, "no_such_name")
